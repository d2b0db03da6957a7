//! How much of a file is read. The limits grow with the assignment.

use lifeteach_reference::Size;

/// The most bytes that are read for a small assignment.
pub const MAX_BYTES: usize = 16 << 20;
/// The most lines that are read for a small assignment.
pub const MAX_LINES: usize = 1_200_000;
/// The most boards that are read.
pub const MAX_BOARDS: usize = 100_000;

/// A symbol with a comma and a blank takes three, and a block character with a blank takes four.
const BYTES_PER_CELL: usize = 4;
/// Room for a row number, a frame and the line end.
const BYTES_PER_ROW: usize = 16;
/// Room for headings, rules and empty lines.
const LINES_PER_BOARD: usize = 8;
/// Positions in a file are kept in 32 bits, and a byte that is not text decodes to three.
const BYTES_AT_MOST: usize = 512 << 20;

/// The most that is read of one output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// A caller need pass no more than one byte beyond this.
    pub bytes: usize,
    /// The most lines.
    pub lines: usize,
}

impl Limits {
    /// With no size to go by, there is room for the largest run that an assignment may ask for.
    pub const ANY_SIZE: Self = Self { bytes: 128 << 20, lines: 12_000_000 };

    /// The limits for an assignment that asks for so many boards of this size.
    pub fn new(size: Size, boards: usize) -> Self {
        let lines = (size.rows + LINES_PER_BOARD).saturating_mul(boards);
        let bytes = lines.saturating_mul(size.cols * BYTES_PER_CELL + BYTES_PER_ROW);
        Self {
            bytes: bytes.min(BYTES_AT_MOST).next_multiple_of(1 << 20).max(MAX_BYTES),
            // The rows may be double-spaced.
            lines: lines.saturating_mul(2).max(MAX_LINES),
        }
    }
}
