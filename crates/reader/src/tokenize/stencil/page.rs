//! The lines as they were printed, in one string. Nothing that cleaning has peeled or erased is left out.

use std::cell::Cell;

use crate::text::Text;

pub struct Page<'a> {
    pub text: &'a Text,
    chars: String,
    /// The byte at which each line begins, and then the end.
    starts: Vec<usize>,
    /// The byte and the column of the last place that was asked for, so that a long line is counted once.
    counted: Cell<(usize, usize)>,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a Text) -> Self {
        let (mut chars, mut starts) = (String::with_capacity(text.bytes()), vec![0]);
        for index in 0..text.len() {
            chars.extend([text.whole(index), "\n"]);
            starts.push(chars.len());
        }
        Self { text, chars, starts, counted: Cell::default() }
    }

    /// All the text from the start of this line on.
    pub fn onward(&self, line: usize) -> &str {
        &self.chars[self.starts[line]..]
    }

    /// The line in which `rest` begins, which is the text from some place to the end.
    pub fn line_of(&self, rest: &str) -> usize {
        self.starts.partition_point(|&start| start + rest.len() <= self.chars.len()) - 1
    }

    /// The same line, and the characters before `rest` in it.
    pub fn place_of(&self, rest: &str) -> (usize, usize) {
        let (line, at) = (self.line_of(rest), self.chars.len() - rest.len());
        let counted =
            Some(self.counted.get()).filter(|it| (self.starts[line]..=at).contains(&it.0));
        let (from, before) = counted.unwrap_or((self.starts[line], 0));
        let column = before + self.chars[from..at].chars().count();
        self.counted.set((at, column));
        (line, column)
    }
}

/// What is left of the line in which `rest` begins.
pub fn rest_of_line(rest: &str) -> &str {
    &rest[..rest.find('\n').unwrap_or(rest.len())]
}

/// The same, unless that has more than so many bytes.
pub fn short_rest_of_line(rest: &str, most: usize) -> Option<&str> {
    Some(rest_of_line(&rest[..rest.ceil_char_boundary(most + 1)])).filter(|end| end.len() <= most)
}

/// The text from where `from` begins to where `to` does.
pub fn between<'a>(from: &'a str, to: &str) -> &'a str {
    &from[..from.len() - to.len()]
}
