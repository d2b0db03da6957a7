//! Why an assignment or a pattern cannot be used.

use std::ops::Range;

/// What is wrong and what to do, with the place in the file where there is one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// It may quote the user's text, control characters and all.
    pub message: String,
    /// The bytes at fault, in the text that `encoding_rs::UTF_8.decode` makes of the file.
    pub span: Option<Range<usize>>,
}

impl Error {
    /// The line of the file at fault, counted from 1. `bytes` are those that were parsed.
    pub fn line(&self, bytes: &[u8]) -> Option<usize> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let before = text.get(..self.span.as_ref()?.start)?;
        Some(before.replace("\r\n", "\n").matches(['\n', '\r']).count() + 1)
    }

    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), span: None }
    }

    pub(crate) fn at(span: impl Into<Option<Range<usize>>>, message: impl Into<String>) -> Self {
        Self { message: message.into(), span: span.into() }
    }
}
