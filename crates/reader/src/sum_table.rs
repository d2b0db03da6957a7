//! The tables of neighbor sums that a student prints while debugging.

use lifeteach_reference::{Cell, Size};

/// A table of numbers that stands among the boards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SumTable {
    /// The line of its first row, counted from 1.
    pub line: usize,
    /// The index of the printed board that it follows, unless it comes before them all. A program
    /// may print the sums of a board after that board, or before it.
    pub after: Option<usize>,
    /// The size of the boards, or two less each way where the border has no sums.
    pub size: Size,
    /// The numbers, row by row. A program may print only some.
    pub values: Vec<Option<i32>>,
}

impl SumTable {
    /// The number at a place in the table, counted from 1.
    pub fn get(&self, cell: Cell) -> Option<i32> {
        let index = || (cell.row - 1) * self.size.cols + cell.col - 1;
        self.size.contains(cell).then(|| self.values[index()]).flatten()
    }
}
