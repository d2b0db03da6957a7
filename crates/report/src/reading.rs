//! What the reader assumed or refused, in words.

use lifeteach_reader::{Refusal, Remark};

use crate::Note;
use crate::words::printable;

/// What the file looks like, and what to do about it.
pub fn refusal(refusal: &Refusal) -> Note {
    match refusal {
        Refusal::Empty => Note { message: "The file is empty.".to_owned(), line: None },
    }
}

/// What the reader assumed or noticed.
pub fn remark(remark: &Remark) -> Note {
    match remark {
        Remark::RuntimeError { line, text } => Note { message: printable(text), line: Some(*line) },
    }
}
