//! The part of a board that there is room to show.

use std::ops::RangeInclusive;

use lifeteach_reference::{Cell, Size};
use serde::Serialize;

/// A rectangle of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Window {
    /// The first and the last row shown.
    pub rows: [usize; 2],
    /// The first and the last column shown.
    pub cols: [usize; 2],
    /// The rows and columns of the whole board.
    pub size: [usize; 2],
}

impl Window {
    /// As much of a board as fits `room`, with `cell` and its neighbors in it, or else the middle.
    pub fn around(cell: Option<Cell>, size: Size, room: Size) -> Self {
        let cell = cell.unwrap_or(Cell::new(size.rows.div_ceil(2), size.cols.div_ceil(2)));
        Self {
            rows: lines_around(cell.row, size.rows, room.rows),
            cols: lines_around(cell.col, size.cols, room.cols),
            size: [size.rows, size.cols],
        }
    }

    /// Whether `cell` is shown.
    pub fn contains(self, cell: Cell) -> bool {
        self.row_numbers().contains(&cell.row) && self.col_numbers().contains(&cell.col)
    }

    /// The same, moved just far enough to show `cell`, which is on the board.
    pub(super) fn moved_to(self, cell: Cell) -> Self {
        let moved = |[first, last]: [usize; 2], line: usize| {
            let moved_first = first.min(line) + line.saturating_sub(last);
            [moved_first, moved_first + last - first]
        };
        Self { rows: moved(self.rows, cell.row), cols: moved(self.cols, cell.col), ..self }
    }

    /// The numbers of the rows shown.
    pub fn row_numbers(self) -> RangeInclusive<usize> {
        self.rows[0]..=self.rows[1]
    }

    /// The numbers of the columns shown.
    pub fn col_numbers(self) -> RangeInclusive<usize> {
        self.cols[0]..=self.cols[1]
    }

    /// A value for each cell shown, row by row.
    pub(super) fn map<T>(self, value: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let row = |row| self.col_numbers().map(|col| value(Cell { row, col })).collect();
        self.row_numbers().map(row).collect()
    }
}

/// It scrolls half a window at a time, so that the board holds still for most steps.
fn lines_around(line: usize, all: usize, room: usize) -> [usize; 2] {
    let shown = room.max(1).min(all);
    let stride = (shown / 2).min(shown.saturating_sub(2)).max(1);
    let margin = shown.saturating_sub(stride) / 2;
    let hidden = (line.saturating_sub(1) / stride * stride).saturating_sub(margin).min(all - shown);
    [hidden + 1, hidden + shown]
}
