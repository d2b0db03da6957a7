//! What a program does at each of the four edges.

use std::ops::Range;

use lifeteach_reference::{Border, Cell, Size};

use crate::Offset;

/// What a sum finds when it looks toward an edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Beyond {
    /// Nothing lives past the edge.
    Nothing,
    /// Past the edge lies the opposite one.
    Wraps,
    /// Past the edge it reads the edge again.
    Repeats,
    /// Its test for the edge is off by one, so it never counts the outermost line.
    Blind,
}

/// One side of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edge {
    /// How many lines on this side the loops leave out.
    pub skipped: u8,
    /// What a sum finds on this side.
    pub beyond: Beyond,
}

/// The four sides of the board. A [`Border`] is the same [`Edge`] on each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edges {
    /// Top, bottom, left and right.
    pub sides: [Edge; 4],
    /// Whether a cell that the loops leave out keeps its organism. Otherwise it is emptied.
    pub keeps_skipped: bool,
}

impl From<Border> for Edges {
    fn from(border: Border) -> Self {
        let edge = match border {
            Border::Infertile => Edge { skipped: 1, beyond: Beyond::Nothing },
            Border::Dead => Edge { skipped: 0, beyond: Beyond::Nothing },
            Border::Wrap => Edge { skipped: 0, beyond: Beyond::Wraps },
        };
        Self { sides: [edge; 4], keeps_skipped: false }
    }
}

impl Edges {
    /// The rows and the columns that the loops run over.
    #[inline]
    pub fn visited(self, size: Size) -> (Range<usize>, Range<usize>) {
        let [top, bottom, left, right] = self.sides.map(|side| usize::from(side.skipped));
        (
            1 + top..(size.rows + 1).saturating_sub(bottom),
            1 + left..(size.cols + 1).saturating_sub(right),
        )
    }

    /// Whether the loops reach `cell`.
    #[inline]
    pub fn visits(self, size: Size, cell: Cell) -> bool {
        let (rows, cols) = self.visited(size);
        rows.contains(&cell.row) && cols.contains(&cell.col)
    }

    /// The cell that a sum at `cell` reads for `offset`, if it reads any.
    #[inline]
    pub fn source(self, size: Size, cell: Cell, offset: Offset) -> Option<Cell> {
        let [top, bottom, left, right] = self.sides;
        let row = line_read(cell.row, offset.down, size.rows, top.beyond, bottom.beyond)?;
        let col = line_read(cell.col, offset.right, size.cols, left.beyond, right.beyond)?;
        Some(Cell { row, col })
    }
}

/// The row or column that is read one `step` from `line`, among the lines from 1 to `last`.
#[inline]
fn line_read(line: usize, step: i8, last: usize, before: Beyond, after: Beyond) -> Option<usize> {
    let past_edge = |beyond, this_edge, opposite| match beyond {
        Beyond::Wraps => Some(opposite),
        Beyond::Repeats => Some(this_edge),
        Beyond::Nothing | Beyond::Blind => None,
    };
    match line.wrapping_add_signed(step.into()) {
        0 => past_edge(before, 1, last),
        target if target > last => past_edge(after, last, 1),
        1 if before == Beyond::Blind => None,
        target if target == last && after == Beyond::Blind => None,
        target => Some(target),
    }
}
