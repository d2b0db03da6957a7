//! The order in which the two loops reach the cells.

use std::ops::Range;

use lifeteach_reference::Cell;

/// An order of cells. The default is reading order: row by row, each from left to right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Scan {
    /// The outer loop runs over columns.
    pub by_column: bool,
    /// Rows are taken from the bottom.
    pub upward: bool,
    /// Columns are taken from the right.
    pub leftward: bool,
}

impl Scan {
    /// The eight orders, those that programs use most first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            by_column: bits & 1 != 0,
            upward: bits & 2 != 0,
            leftward: bits & 4 != 0,
        })
    }

    /// The cells of these rows and columns, in this order.
    pub fn cells(
        self,
        (rows, cols): (Range<usize>, Range<usize>),
    ) -> impl Iterator<Item = Cell> + Clone {
        let nth = |lines: &Range<usize>, backward: bool, n: usize| {
            if backward { lines.end - 1 - n } else { lines.start + n }
        };
        let (outer, inner) =
            if self.by_column { (cols.len(), rows.len()) } else { (rows.len(), cols.len()) };
        (0..outer).flat_map(move |line| (0..inner).map(move |along| (line, along))).map(
            move |(line, along)| {
                let (row, col) = if self.by_column { (along, line) } else { (line, along) };
                Cell { row: nth(&rows, self.upward, row), col: nth(&cols, self.leftward, col) }
            },
        )
    }

    /// Sorts cells into this order: the place in the outer loop, then in the inner one.
    #[inline]
    pub fn rank(self, cell: Cell) -> (isize, isize) {
        let row = if self.upward { -(cell.row as isize) } else { cell.row as isize };
        let col = if self.leftward { -(cell.col as isize) } else { cell.col as isize };
        if self.by_column { (col, row) } else { (row, col) }
    }
}
