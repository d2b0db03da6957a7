//! A board as the widgets draw it, with all that may lie on a cell.

use std::ops::RangeInclusive;

use lifeteach_reference::{Board, Border, Cell, Size};
use lifeteach_report::step::Mark;
use serde::Serialize;

/// A board, or a rectangle of one.
#[derive(Serialize)]
pub struct Sheet {
    cols: Vec<usize>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    number: usize,
    squares: Vec<Square>,
}

/// One cell of a [`Sheet`].
#[derive(Serialize)]
pub struct Square {
    pub mark: Mark,
    /// Whether it lies on an infertile border.
    pub infertile: bool,
    /// Whether the text is about it.
    pub focus: bool,
    /// Whether it is among the cells that have been counted, or added to.
    pub lit: bool,
    /// Whether it is the last of those.
    pub current: bool,
    /// Whether a slip reaches it, or an observation is about it.
    pub pointed: bool,
    /// Whether an organism was here a generation ago.
    pub was_alive: bool,
    /// Its neighbors, where they are shown in the article's colors.
    pub count: Option<usize>,
}

impl Sheet {
    pub fn part(
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
        square: impl Fn(Cell) -> Square,
    ) -> Self {
        let row = |row| Row {
            number: row,
            squares: cols.clone().map(|col| square(Cell { row, col })).collect(),
        };
        Self { rows: rows.map(row).collect(), cols: cols.collect() }
    }

    pub fn whole(size: Size, square: impl Fn(Cell) -> Square) -> Self {
        Self::part(1..=size.rows, 1..=size.cols, square)
    }
}

impl Square {
    pub fn marked(mark: Mark, infertile: bool) -> Self {
        let (focus, lit, current, was_alive) = (false, false, false, false);
        Self { mark, infertile, focus, lit, current, pointed: false, was_alive, count: None }
    }

    /// `cell` as it is on `board`.
    pub fn on(board: &Board, border: Border, cell: Cell) -> Self {
        let mark = if board.is_alive(cell) { Mark::Alive } else { Mark::Empty };
        Self::marked(mark, border.forbids(board.size(), cell))
    }
}
