//! The boards that the reader hands over.

use std::fmt;
use std::sync::Arc;

use lifeteach_reference::{Board, Cell};

use crate::attempt::Attempt;
use crate::hint::Hint;
use crate::lattice::{Ink, Lattice, is_uniform};
use crate::text::{Line, Text, is_painted, line_of};
use crate::{MAX_BOARDS, Refusal, Remark, Symbols, labels, order, polarity};

/// A board as it stands in the file.
#[derive(Debug, Clone)]
pub struct PrintedBoard {
    /// The cells. Those in `unset` are empty.
    pub board: Board,
    /// The line of its first row, counted from 1.
    pub line: usize,
    /// The number in its heading. Only a hint: programs count from 0, from 1, or not at all.
    pub label: Option<usize>,
    /// The cells printed as neither symbol because the print array was never set there, sorted.
    pub unset: Vec<Cell>,
    source: Option<Arc<Source>>,
    /// Its place in the source's lattice.
    index: usize,
}

/// A position in the file, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line. Screen codes, which do not show, are not counted.
    pub column: usize,
}

/// Where all the cells of a file are.
struct Source {
    lines: Vec<Line>,
    lattice: Lattice,
}

impl PrintedBoard {
    /// Where `cell` is printed. For a cell off the board, that is the nearest one on it.
    pub fn place(&self, cell: Cell) -> Place {
        let Some(Source { lines, lattice }) = self.source.as_deref() else {
            return Place { line: self.line + cell.row.max(1) - 1, column: cell.col.max(1) };
        };
        let cell =
            Cell::new(cell.row.clamp(1, lattice.size.rows), cell.col.clamp(1, lattice.size.cols));
        let position = lattice.mark(self.index, cell).position();
        lines[line_of(lines, position)].place(position)
    }

    /// The boards among which it was found.
    pub(crate) fn lattice(&self) -> &Lattice {
        &self.source.as_ref().expect("it was read from a file").lattice
    }
}

/// A board as if it were printed at the top of a file, a character to a cell.
impl From<Board> for PrintedBoard {
    fn from(board: Board) -> Self {
        Self { board, line: 1, label: None, unset: Vec::new(), source: None, index: 0 }
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

/// Turns the chosen attempt into boards, and adds what it assumed to `remarks`.
pub(crate) fn boards(
    text: &Text,
    attempt: Attempt,
    hint: &Hint,
    named: &Symbols,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<PrintedBoard>, Refusal> {
    let mut lattice = attempt.outcome?;
    let Attempt { ground, figure, .. } = attempt;
    if lattice.count() > MAX_BOARDS {
        return Err(Refusal::TooManyBoards);
    }
    // Two symbols of an old code page decode to one and the same character.
    let are_alike = text.char_at(lattice.marks[0].position()) == Some(char::REPLACEMENT_CHARACTER)
        && is_uniform(&lattice.marks);
    if are_alike || (ground.contains(char::is_control) && !hint.recognizes(&lattice)) {
        return Err(Refusal::Garbled { line: text.place(lattice.marks[0].position()).line });
    }
    let living = polarity::living_ink((&ground, figure.as_deref()), &lattice, hint, named)?;
    let labels = labels::find(text, &lattice);
    let (order, order_remark) = order::find(&lattice, &labels);

    remarks.append(&mut lattice.remarks);
    remarks.extend(order_remark);
    if *named == Symbols::default() {
        let ground = Some(ground).filter(|_| lattice.has(Ink::Ground));
        let figure = figure.filter(|_| lattice.has(Ink::Figure));
        remarks.extend(if living == Ink::Figure {
            symbols_remark(figure, ground)
        } else {
            symbols_remark(ground, figure)
        });
    }

    let has_unset = lattice.has(Ink::Unset);
    let source = Arc::new(Source { lines: text.lines.clone(), lattice });
    let size = source.lattice.size;
    let printed = |index: usize| {
        let marks = source.lattice.board(index);
        let cells = size.cells().zip(marks).take_while(|_| has_unset);
        PrintedBoard {
            board: Board::from_fn(size, |cell| {
                marks[(cell.row - 1) * size.cols + cell.col - 1].is(living)
            }),
            line: text.place(marks[0].position()).line,
            label: labels[index],
            unset: cells.filter(|(_, mark)| mark.is(Ink::Unset)).map(|(cell, _)| cell).collect(),
            source: Some(Arc::clone(&source)),
            index,
        }
    };
    Ok(order.into_iter().map(printed).collect())
}

fn symbols_remark(alive: Option<String>, dead: Option<String>) -> Option<Remark> {
    let is_assigned = matches!(alive.as_deref(), None | Some("X" | "x"))
        && matches!(dead.as_deref(), None | Some("."));
    if alive.iter().chain(&dead).any(|symbol| symbol.contains(is_painted)) {
        Some(Remark::Colors)
    } else {
        (!is_assigned).then_some(Remark::Symbols { alive, dead })
    }
}
