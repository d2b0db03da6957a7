//! The text of a start file, read from the top, and faults that know their line.

use crate::limits;
use crate::suggest::excerpt;

/// What is wrong or doubtful in a start file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fault {
    /// Counted from 1.
    pub line: Option<usize>,
    pub message: String,
}

impl Fault {
    pub fn at(line: impl Into<Option<usize>>, message: impl Into<String>) -> Self {
        Self { line: line.into(), message: message.into() }
    }

    /// The message, with the file's name and the line before it.
    pub fn in_file(&self, name: &str) -> String {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        format!("{name}{line}: {}", self.message)
    }
}

/// A file's text, in which every line ends in a line feed alone.
pub(super) fn decoded(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > limits::START_BYTES {
        let most = limits::START_BYTES >> 20;
        return Err(Fault::at(None, format!("a start file may have at most {most} MB")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Fault::at(None, "this is not a text file. Save it as plain text."));
    }
    // Old DOS editors end a file with Ctrl-Z.
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// A place in the text. A copy serves to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    /// What has not been read.
    pub rest: &'a str,
    /// The line of the first character of `rest`, from 1.
    pub line: usize,
    /// Whether a part of that line has been read.
    is_mid_line: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, is_mid_line: false }
    }

    pub fn advance(&mut self, bytes: usize) {
        let (read, rest) = self.rest.split_at(bytes);
        self.line += read.matches('\n').count();
        self.is_mid_line = if read.is_empty() { self.is_mid_line } else { !read.ends_with('\n') };
        self.rest = rest;
    }

    pub fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.advance(self.rest.len() - self.rest.trim_start_matches(is_skipped).len());
    }

    /// The rest of this line, which is not taken.
    pub fn peek_line(&self) -> Option<&'a str> {
        self.rest.split('\n').next().filter(|_| !self.rest.is_empty())
    }

    /// Takes the rest of this line, and its line end.
    pub fn take_line(&mut self) -> Option<&'a str> {
        let line = self.peek_line()?;
        self.advance((line.len() + 1).min(self.rest.len()));
        Some(line)
    }

    /// Moves to the beginning of a line, if only blanks or a comment lie before that.
    pub fn finish_line(&mut self) -> bool {
        let is_spent = |line: &str| line.chars().all(is_separator) || is_comment(line);
        if self.is_mid_line && self.peek_line().is_none_or(is_spent) {
            self.take_line();
            return true;
        }
        !self.is_mid_line
    }

    /// Takes `literal` if it comes next, whatever its blanks and its letter case.
    pub fn take_literal(&mut self, literal: &str) -> bool {
        let mut ahead = *self;
        for wanted in literal.chars().filter(|c| !c.is_whitespace()) {
            ahead.skip(char::is_whitespace);
            match ahead.rest.chars().next() {
                Some(found) if found.eq_ignore_ascii_case(&wanted) => {
                    ahead.advance(found.len_utf8())
                }
                _ => return false,
            }
        }
        *self = ahead;
        true
    }

    /// Skips what may stand between numbers: blanks, commas, brackets and comments.
    pub fn skip_to_number(&mut self) {
        loop {
            self.skip(|c| is_separator(c) || "()[]".contains(c));
            if !is_comment(self.rest) {
                return;
            }
            self.take_line();
        }
    }

    /// Takes a whole number if one comes next. One that is too long for any use is the largest.
    pub fn take_number(&mut self) -> Option<i64> {
        let mut ahead = *self;
        ahead.skip_to_number();
        let unsigned = ahead.rest.strip_prefix(['-', '+']).unwrap_or(ahead.rest);
        let after = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_fraction = after
            .strip_prefix('.')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        if after.len() == unsigned.len() || is_fraction {
            return None;
        }
        let digits = &ahead.rest[..ahead.rest.len() - after.len()];
        ahead.advance(digits.len());
        *self = ahead;
        Some(digits.parse().unwrap_or(i64::MAX))
    }

    /// The fault of finding something else where `wanted` should come next.
    pub fn expected(mut self, wanted: &str) -> Fault {
        let last_line = self.line;
        self.skip(char::is_whitespace);
        match self.peek_line() {
            Some(found) => {
                let found = excerpt(found.trim_end());
                Fault::at(self.line, format!("expected {wanted}, but found `{found}`"))
            }
            None => Fault::at(last_line, format!("expected {wanted}, but the file ends")),
        }
    }
}

/// What spreadsheets and people put between numbers and between cells.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('#') || text.starts_with("//")
}
