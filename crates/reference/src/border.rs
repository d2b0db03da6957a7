//! What happens at the edge of the board.

use std::fmt;

use crate::{Cell, Size};

/// How the cells in the outermost ring are treated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Border {
    /// Nothing is born or survives in the outermost ring.
    Infertile,
    /// The outermost ring is like any other cell, and nothing lives beyond it.
    Dead,
    /// Each edge is joined to the opposite one.
    Wrap,
}

impl Border {
    /// Whether nothing may live in this `cell` of a board of this `size`.
    pub fn forbids(self, size: Size, cell: Cell) -> bool {
        self == Self::Infertile && size.is_on_border(cell)
    }
}

impl fmt::Display for Border {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Infertile => "infertile",
            Self::Dead => "dead",
            Self::Wrap => "wrap",
        })
    }
}
