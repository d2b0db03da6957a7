//! A remark that stands apart from the comparison of boards.

use serde::Serialize;

/// One or two whole sentences about the student's file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Note {
    /// Free of control characters, even where it quotes the file.
    pub message: String,
    /// The line of the file that it is about.
    pub line: Option<usize>,
}
