//! Making the [`Grid`] that shows a board, a part of one, or a cell's neighborhood.

use std::ops::Range;

use lifeteach_reference::{Board, Cell, Size};
use lifeteach_trace::{Edges, Offset};

use crate::view::{Grid, GridRow, Mark};

impl Grid {
    /// A whole board.
    pub fn of(board: &Board, caption: impl Into<String>) -> Self {
        Self::part(board.size(), board.size(), Cell::new(1, 1), caption.into(), |cell| {
            Mark::of(board.is_alive(cell))
        })
    }

    /// At most `most` rows and columns of a board, with `middle` as near their middle as can be.
    pub fn part(
        size: Size,
        most: Size,
        middle: Cell,
        caption: String,
        mark: impl Fn(Cell) -> Mark,
    ) -> Self {
        let numbers =
            |middle: usize, lines, most| around(middle - 1, lines, most).map(|index| index + 1);
        let cols = numbers(middle.col, size.cols, most.cols);
        let row = |row| GridRow {
            number: Some(row),
            marks: cols.clone().map(|col| mark(Cell { row, col })).collect(),
        };
        Self {
            caption,
            rows: numbers(middle.row, size.rows, most.rows).map(row).collect(),
            cols: cols.map(Some).collect(),
            focus: None,
            cropped: size.rows > most.rows || size.cols > most.cols,
        }
    }

    /// The 3 by 3 block that a sum at `cell` reads.
    pub(crate) fn neighborhood(board: &Board, edges: Edges, cell: Cell, caption: String) -> Self {
        let source = |down, right| edges.source(board.size(), cell, Offset { down, right });
        let mark = |source: Option<Cell>| {
            source.map_or(Mark::Absent, |source| Mark::of(board.is_alive(source)))
        };
        let row = |down| GridRow {
            number: (-1..=1).find_map(|right| source(down, right)).map(|source| source.row),
            marks: (-1..=1).map(|right| mark(source(down, right))).collect(),
        };
        let col = |right| (-1..=1).find_map(|down| source(down, right)).map(|source| source.col);
        Self {
            caption,
            cols: (-1..=1).map(col).collect(),
            rows: (-1..=1).map(row).collect(),
            focus: Some([cell.row, cell.col]),
            cropped: false,
        }
    }
}

impl Mark {
    /// `Alive` or `Empty`.
    pub fn of(alive: bool) -> Self {
        if alive { Self::Alive } else { Self::Empty }
    }
}

/// At most `most` of the indexes below `len`, with `middle` as near their middle as can be.
pub(crate) fn around(middle: usize, len: usize, most: usize) -> Range<usize> {
    let first = middle.saturating_sub(most / 2).min(len.saturating_sub(most));
    first..len.min(first + most)
}
