//! The boards that the reader hands over.

use std::fmt;
use std::sync::Arc;

use lifeteach_reference::{Board, Cell};

use crate::place::Place;
use crate::rows::{Ink, Mark};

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
    pub(crate) source: Option<Arc<Source>>,
    /// The index of each row's first mark in the source.
    pub(crate) rows: Vec<u32>,
}

/// Where all the cells of a file are.
pub(crate) struct Source {
    pub marks: Vec<Mark>,
    /// The first mark of each stretch that is from one line, and where that line begins.
    pub lines: Vec<(u32, Place)>,
}

/// The board with an organism wherever this one has none.
pub fn negative(board: &Board) -> Board {
    Board::from_fn(board.size(), |cell| !board.is_alive(cell))
}

impl PrintedBoard {
    /// Exchanges its organisms and its empty cells.
    pub fn invert(&mut self) {
        self.board = negative(&self.board);
    }

    /// Where `cell` is printed. For a cell off the board, that is the nearest one on it.
    pub fn place(&self, cell: Cell) -> Place {
        let size = self.board.size();
        let (row, col) = (cell.row.clamp(1, size.rows.max(1)), cell.col.clamp(1, size.cols.max(1)));
        let (Some(source), Some(first)) = (&self.source, self.rows.get(row - 1)) else {
            return Place { line: self.line + row - 1, column: col };
        };
        let mark = (*first as usize + col - 1).min(source.marks.len() - 1);
        let (_, line) = source.lines[source.lines.partition_point(|it| it.0 as usize <= mark) - 1];
        Place { column: line.column + source.marks[mark].column(), ..line }
    }

    /// Puts its cells back where they stood before they were `gathered` into rows.
    pub(crate) fn scatter(&mut self, gathered: &[Vec<Place>]) {
        let (mut lines, mut rows) = (Vec::new(), Vec::new());
        for row in 1..=self.board.size().rows {
            let line = self.place(Cell::new(row, 1)).line;
            let Ok(at) = gathered.binary_search_by_key(&line, |cells| cells[0].line) else {
                return;
            };
            rows.push(lines.len() as u32);
            lines.extend((lines.len() as u32..).zip(gathered[at].iter().copied()));
        }
        let marks = vec![Mark::new(0, Ink::Ground); lines.len()];
        (self.source, self.rows) = (Some(Arc::new(Source { marks, lines })), rows);
    }
}

/// A board as if it were printed at the top of a file, a character to a cell.
impl From<Board> for PrintedBoard {
    fn from(board: Board) -> Self {
        Self { board, line: 1, label: None, unset: Vec::new(), source: None, rows: Vec::new() }
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}
