//! Finds the message with which a program was stopped.

use crate::remark::Remark;
use crate::text::Text;

/// What compilers' libraries, interpreters and shells say.
const PHRASES: [&str; 19] = [
    "runtime error",
    "Runtime Error",
    "Program received signal",
    "forrtl: ",
    "ERROR STOP",
    "Error termination",
    "Segmentation fault",
    "Bus error",
    "Floating point exception",
    "core dumped",
    "Abort trap",
    "stack smashing detected",
    "terminate called",
    "AddressSanitizer",
    "Exception in thread",
    "Unhandled exception",
    "panicked at",
    "error: index",
    PYTHON,
];
const PYTHON: &str = "Traceback (most recent call last)";
/// The most characters of a message that are kept.
const LONGEST: usize = 200;

/// The first run-time error.
///
/// ```text
/// At line 39 of file mp3.f90
/// Fortran runtime error: Index '0' of dimension 1 of array 'a' below lower bound of 1
/// ```
pub fn find(text: &Text) -> Option<Remark> {
    let mut index = text.iter().position(is_error)?;
    if text.line(index).contains(PYTHON) {
        // The error follows the indented calls that led to it.
        index =
            (index + 1..text.len()).find(|&at| !text.line(at).starts_with(' ')).unwrap_or(index);
    }
    let mut message: String = text.line(index).trim().chars().take(LONGEST).collect();
    // gfortran names the place on the line before.
    let above = text.line(index.saturating_sub(1));
    if let Some(at) = above.find("At line ").filter(|_| index > 0) {
        let place: String = above[at..].trim().chars().take(LONGEST).collect();
        message = format!("{place}: {message}");
    }
    Some(Remark::RuntimeError { line: text.number(index), text: message })
}

fn is_error(line: &str) -> bool {
    // Every phrase has one of these letters, and next to no row does.
    let may_be =
        line.bytes().fold(false, |seen, byte| seen | matches!(byte, b'n' | b'r' | b'R' | b'i'));
    // In a listing, the words are in a string or a comment.
    let is_said =
        |at: usize| !line[..at].contains(['"', '\'', '!', '#']) && !line[..at].contains("//");
    may_be
        && PHRASES
            .iter()
            .any(|phrase| line.contains(phrase) && line.find(phrase).is_some_and(is_said))
}
