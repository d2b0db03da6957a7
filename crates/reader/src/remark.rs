//! What the reader says of a file besides its boards.

use crate::place::Place;

/// Something that the reader assumed or noticed. Lines are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remark {
    /// The program, or the system, reported that it stopped.
    RuntimeError {
        /// Where the message stands.
        line: usize,
        /// The message as printed.
        text: String,
    },
    /// The output stops inside a board, which is left out.
    CutShort {
        /// Where that board begins.
        line: usize,
    },
    /// The output stops under the heading of a board that is still due.
    BareHeading {
        /// Where that heading stands.
        line: usize,
    },
    /// The symbols are not `.` and `X`. A symbol that no board holds is missing.
    Symbols {
        /// What was read as an organism.
        alive: Option<String>,
        /// What was read as an empty cell.
        dead: Option<String>,
    },
    /// Every cell is the customary organism, and no start shows that it is one.
    OneSymbol {
        /// As it is printed.
        symbol: String,
    },
    /// Cells differ only in their color.
    Colors,
    /// Organisms are printed as numbers.
    Ages {
        /// What was read as an empty cell.
        dead: String,
    },
    /// A line that is just like a row was taken for a rule or a margin.
    Rule {
        /// The first such line.
        line: usize,
        /// What it is drawn with.
        symbol: String,
    },
    /// Lines that are shaped like a board, but drawn otherwise, were not checked.
    PassedOver {
        /// The first of them.
        line: usize,
    },
    /// The boards could begin in more than one place.
    Margin {
        /// Where the first cell of the first board was taken to be.
        corner: Place,
    },
    /// Each row has the same number or unset character beside it, which was not taken for a cell.
    Beside {
        /// The first row.
        line: usize,
        /// What stands there.
        text: String,
    },
    /// A line beside the first board has a number for each column, and was not taken for a row.
    RowBeside {
        /// That line.
        line: usize,
    },
    /// The lines are not the rows, so the cells were counted off.
    Rejoined {
        /// The cells to a row.
        cols: usize,
    },
    /// Each row takes several lines.
    Tall {
        /// How many.
        lines: usize,
    },
    /// The boards stand side by side, and were not read in the order of their headings.
    SideBySide {
        /// Whether they were read down each column, and not along each band.
        is_down: bool,
    },
    /// The outer ring is printed in a symbol of its own, and was read as empty cells.
    Border {
        /// That symbol.
        symbol: char,
    },
    /// A frame could be cells: it has their symbol, or would give the boards the assigned size.
    Frame,
    /// Tables of numbers take turns with the boards, and were not read as boards.
    Sums {
        /// Where the first table begins.
        line: usize,
    },
    /// The first board is drawn otherwise than the rest.
    StartApart {
        /// Its first row.
        line: usize,
    },
    /// The start stands above the run as the input, and is not one of the boards.
    Echo {
        /// Its first row.
        line: usize,
    },
    /// The board is shown while the start is typed in, and those are not among the boards.
    Previews {
        /// The first row of the first.
        line: usize,
        /// How many there are.
        count: usize,
    },
    /// The last board is shown again as the result, and is counted once.
    Result {
        /// The first row of the repeat.
        line: usize,
    },
}

impl Remark {
    /// The line that it is about.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::RuntimeError { line, .. }
            | Self::CutShort { line }
            | Self::BareHeading { line }
            | Self::Rule { line, .. }
            | Self::Beside { line, .. }
            | Self::RowBeside { line }
            | Self::PassedOver { line }
            | Self::Sums { line }
            | Self::Echo { line }
            | Self::Previews { line, .. }
            | Self::Result { line }
            | Self::StartApart { line } => Some(line),
            Self::Margin { corner } => Some(corner.line),
            _ => None,
        }
    }
}
