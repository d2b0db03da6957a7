//! What a language does with a subscript that is off the array and that nobody has tested.

use lifeteach_reference::Size;

use crate::edges::{Edges, Landing};

/// The languages of first courses, with the two ways to declare an array in them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    /// The array lies column after column.
    Fortran,
    /// The array lies row after row.
    C,
    /// A negative subscript counts from the end, and one that is too large stops the program.
    Python,
    /// Fortran, with a ring of spare cells around the board that stands for the border.
    FortranWithRing,
    /// C, with such a ring.
    CWithRing,
}

/// How the subscripts of a run have left the array, where the language could make a difference.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Overrun {
    /// On a line that does not mind the border.
    pub untested: bool,
    /// By more than one row or column, which is past a ring of spare cells too.
    pub past_ring: bool,
}

impl Language {
    /// What lies past the edges of its arrays.
    pub fn edges(self) -> Edges {
        match self {
            Self::Fortran | Self::FortranWithRing => Edges::ColumnAfterColumn,
            Self::C | Self::CWithRing => Edges::RowAfterRow,
            Self::Python => Edges::PYTHON,
        }
    }

    /// Whether its arrays are larger than the board.
    pub fn has_ring(self) -> bool {
        matches!(self, Self::FortranWithRing | Self::CWithRing)
    }

    /// Where `[row,col]` lands on a board of this `size`, whose ring holds what `ring` says.
    pub(crate) fn landing_with_ring(self, ring: Edges, size: Size, row: i32, col: i32) -> Landing {
        match self.edges().landing(Size::new(size.rows + 2, size.cols + 2), row + 1, col + 1) {
            Landing::Cell(cell) => ring.landing(size, cell.row as i32 - 1, cell.col as i32 - 1),
            elsewhere => elsewhere,
        }
    }
}

impl Overrun {
    /// Both together.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self {
            untested: self.untested | other.untested,
            past_ring: self.past_ring | other.past_ring,
        }
    }

    /// The languages in which the run may have gone otherwise.
    pub fn languages(self) -> impl Iterator<Item = Language> {
        use Language::*;
        [Fortran, C, Python, FortranWithRing, CWithRing].into_iter().filter(move |language| {
            if language.has_ring() { self.past_ring } else { self.untested }
        })
    }
}
