//! Boards as they were found, before it is settled which symbol is alive.

use std::ops::Range;

use lifeteach_reference::{Cell, Size};

use crate::Remark;
use crate::text::{Text, line_of};

/// The most that [`variety`] counts up to.
pub const VARIETY_ROWS: usize = 500;

/// What a cell is printed as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    /// The symbol that is likelier to be the empty cell.
    Ground,
    /// The other one.
    Figure,
    /// Junk, from a print array that was never set.
    Unset,
    /// A symbol kept for the border.
    Border,
}

/// A printed cell: its ink, and its position in the text. A file may hold millions.
#[derive(Debug, Clone, Copy)]
pub struct Mark(u32);

/// Boards of one size, in the order in which they stand.
#[derive(Debug)]
pub struct Lattice {
    pub size: Size,
    /// Board by board, and row by row.
    pub marks: Vec<Mark>,
    /// How many boards stand side by side in each band.
    pub bands: Vec<usize>,
    /// How they stood in the file, if the text has been cut up to set them one below another.
    pub stood: Option<Vec<usize>>,
    pub remarks: Vec<Remark>,
}

impl Mark {
    pub fn new(position: u32, ink: Ink) -> Self {
        Self(position << 2 | ink as u32)
    }

    pub fn position(self) -> u32 {
        self.0 >> 2
    }

    pub fn ink(self) -> Ink {
        [Ink::Ground, Ink::Figure, Ink::Unset, Ink::Border][self.0 as usize & 3]
    }

    pub fn is_figure(self) -> bool {
        self.is(Ink::Figure)
    }

    pub fn is(self, ink: Ink) -> bool {
        self.0 & 3 == ink as u32
    }
}

impl Lattice {
    /// Boards that stand one below another.
    pub fn stacked(size: Size, marks: Vec<Mark>) -> Self {
        Self {
            size,
            bands: vec![1; marks.len() / size.area()],
            marks,
            stood: None,
            remarks: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.marks.len() / self.size.area()
    }

    pub fn board(&self, index: usize) -> &[Mark] {
        &self.marks[index * self.size.area()..][..self.size.area()]
    }

    pub fn mark(&self, board: usize, cell: Cell) -> Mark {
        self.board(board)[(cell.row - 1) * self.size.cols + cell.col - 1]
    }

    /// The lines of each band.
    pub fn spans(&self, text: &Text) -> Vec<Range<usize>> {
        let mut first = 0;
        let span = |across: &usize| {
            let board = self.board(first);
            first += across;
            let [top, bottom] = [board[0], board[board.len() - 1]]
                .map(|mark| line_of(&text.lines, mark.position()));
            top..bottom + 1
        };
        self.bands.iter().map(span).collect()
    }

    /// Whether its rows are not the lines of the file.
    pub fn is_rejoined(&self) -> bool {
        self.remarks.iter().any(|remark| matches!(remark, Remark::Rejoined { .. }))
    }

    pub fn has(&self, ink: Ink) -> bool {
        // Each piece is searched whole, which the compiler does many marks at a time.
        self.marks.chunks(256).any(|marks| marks.iter().fold(false, |has, mark| has | mark.is(ink)))
    }

    /// The figures of board `after` that have none near them in board `before`. Under any rule
    /// that a course would set, a board has no such orphans beside the one that it came from.
    pub fn orphans(&self, before: usize, after: usize) -> usize {
        let Size { rows, cols } = self.size;
        let (before, after) = (self.board(before), self.board(after));
        let around = |at: usize, count: usize| [at + count - 1, at, at + 1].map(|at| at % count);
        let has_parent = |at: usize| {
            let is_in = |row: usize| around(at % cols, cols).map(|col| before[row * cols + col]);
            around(at / cols, rows).into_iter().flat_map(is_in).any(Mark::is_figure)
        };
        (0..after.len()).filter(|&at| after[at].is_figure() && !has_parent(at)).count()
    }

    /// Whether a good part of the figures in the first boards are orphans.
    pub fn is_disjointed(&self) -> bool {
        let boards = 1..self.count().min(16);
        let orphans: usize = boards.clone().map(|after| self.orphans(after - 1, after)).sum();
        let figures = boards.flat_map(|board| self.board(board)).filter(|mark| mark.is_figure());
        orphans * 5 > figures.count()
    }

    /// How much the boards jump from one to the next. Boards cut in the wrong place jump more.
    pub fn jumpiness(&self) -> usize {
        let jump = |after: usize| {
            let pairs = self.board(after - 1).iter().zip(self.board(after));
            pairs.filter(|(a, b)| a.ink() != b.ink()).count() + 2 * self.orphans(after - 1, after)
        };
        (1..self.count()).map(jump).sum()
    }
}

/// Whether these cells are all of one ink.
pub fn is_uniform(marks: &[Mark]) -> bool {
    marks.iter().all(|mark| mark.ink() == marks[0].ink())
}

/// How much rows look like Life: the number that hold both symbols and differ from the last one
/// that did. Frames, rules and rulers repeat themselves, and so come to next to nothing.
pub fn variety<'a>(rows: impl Iterator<Item = &'a [Mark]>) -> usize {
    let mut last: &[Mark] = &[];
    let is_new = |row: &&'a [Mark]| {
        let last = std::mem::replace(&mut last, row);
        !last.iter().map(|mark| mark.ink()).eq(row.iter().map(|mark| mark.ink()))
    };
    rows.filter(|row| !is_uniform(row)).filter(is_new).take(VARIETY_ROWS).count()
}
