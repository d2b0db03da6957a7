//! Positions in a file.

/// A position in the file, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line. Screen codes, which do not show, are not counted.
    pub column: usize,
}
