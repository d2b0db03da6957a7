//! A file as the lines that a person would see.

mod listing;
mod numbering;
mod screen;
mod sums;
mod tags;

use std::ops::Range;

pub use self::numbering::mark_generations;
pub use self::screen::{Color, is_painted};
pub use self::sums::without_sums;
pub use self::tags::without_tags;
use crate::{MAX_LINES, Place, Refusal, Remark, crash};

/// The lines of a file, less screen codes and any source listing. They are indexed from 0.
#[derive(Clone, Default)]
pub struct Text {
    /// Every line, each followed by a line feed.
    chars: String,
    pub lines: Vec<Line>,
    /// The first run-time error.
    pub crash: Option<Remark>,
    pub has_listing: bool,
    pub has_color: bool,
    /// Whether the cursor is sent to many columns.
    pub is_animated: bool,
    /// Whether the last line has no line end.
    pub is_unfinished: bool,
}

/// Where a line is in the text, and where it was in the file.
#[derive(Debug, Clone, Copy)]
pub struct Line {
    /// Its first byte in the text.
    pub start: u32,
    len: u32,
    number: u32,
    /// The characters before it in its line of the file, where a screen clear has split that.
    indent: u32,
    /// The bytes of a row number or a tag on the left.
    lead: u8,
    /// The bytes of a row number on the right.
    trail: u8,
}

impl Text {
    pub fn new(decoded: &str, color: Color) -> Result<Self, Refusal> {
        let count = |end: u8| decoded.bytes().filter(|&byte| byte == end).count();
        let (feeds, returns) = (count(b'\n'), count(b'\r'));
        // Old Macs end lines with a return alone. Windows may put two before each feed.
        let (end, ends) = if returns > 3 * feeds { ('\r', returns) } else { ('\n', feeds) };
        if ends > MAX_LINES {
            return Err(Refusal::TooManyLines);
        }
        let lines = decoded.split_terminator(end).map(|line| line.trim_matches(['\r', '\n']));
        let mut text = screen::show(lines, decoded.len(), color)?;
        text.is_unfinished = !decoded.ends_with(['\r', '\n']);
        text.crash = crash::find(&text);
        text.has_listing = listing::remove(&mut text);
        numbering::mark(&mut text);
        Ok(text)
    }

    /// The part of the text above a line of the file.
    pub fn above(&self, number: usize) -> Self {
        self.head(self.lines.iter().take_while(|line| (line.number as usize) < number).count())
    }

    /// The first lines of the text.
    pub fn head(&self, count: usize) -> Self {
        let end = self.lines.get(count).map_or(self.chars.len(), |line| line.start as usize);
        let (chars, lines) = (self.chars[..end].to_owned(), self.lines[..count].to_vec());
        Self { chars, lines, ..Self::default() }
    }

    /// A text made of these columns of these lines.
    pub fn cut(&self, pieces: Vec<(usize, Range<usize>)>) -> Self {
        let mut text = Self { crash: self.crash.clone(), ..Self::default() };
        for (index, columns) in pieces {
            let piece: String =
                self.line(index).chars().take(columns.end).skip(columns.start).collect();
            // A short last band is not padded as the others are.
            text.push(piece.trim_end(), self.number(index), columns.start);
        }
        numbering::mark(&mut text);
        text
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn contains(&self, c: char) -> bool {
        self.chars.contains(c)
    }

    pub fn bytes(&self) -> usize {
        self.chars.len()
    }

    pub fn line(&self, index: usize) -> &str {
        &self.chars[self.lines[index].range()]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.lines.iter().map(|line| &self.chars[line.range()])
    }

    /// A line without its row numbers, and the column at which that begins.
    pub fn body(&self, index: usize) -> (usize, &str) {
        let (line, whole) = (self.lines[index], self.line(index));
        let (lead, rest) =
            whole[..whole.len() - usize::from(line.trail)].split_at(line.lead.into());
        (lead.chars().count(), rest)
    }

    pub fn has_row_number(&self, index: usize) -> bool {
        self.lines[index].lead > 0 || self.lines[index].trail > 0
    }

    /// The line of the file, counted from 1.
    pub fn number(&self, index: usize) -> usize {
        self.lines[index].number as usize
    }

    /// Where a position is in the file.
    pub fn place(&self, position: u32) -> Place {
        self.lines[line_of(&self.lines, position)].place(position)
    }

    pub fn char_at(&self, position: u32) -> Option<char> {
        let index = line_of(&self.lines, position);
        self.line(index).chars().nth((position - self.lines[index].start) as usize)
    }

    /// Whether any of these lines holds a letter or a digit.
    pub fn has_words(&self, mut lines: Range<usize>) -> bool {
        lines.any(|index| self.line(index).chars().any(char::is_alphanumeric))
    }

    /// Whether the program may have been stopped right after it printed this line.
    pub fn may_stop_after(&self, index: usize) -> bool {
        let whole_lines = self.len() - usize::from(self.is_unfinished);
        self.crash.is_some() || (index + 1..whole_lines).all(|at| self.line(at).trim().is_empty())
    }

    fn push(&mut self, line: &str, number: usize, indent: usize) {
        let (start, len) = (self.chars.len() as u32, line.len() as u32);
        let (number, indent) = (number as u32, indent as u32);
        self.lines.push(Line { start, len, number, indent, lead: 0, trail: 0 });
        self.chars.push_str(line);
        self.chars.push('\n');
    }
}

impl Line {
    /// Names the character `column` places from the left by one number. Columns past the end of
    /// the line are its end.
    pub fn position(self, column: usize) -> u32 {
        self.start + column.min(self.len as usize) as u32
    }

    /// Where a position in this line is in the file.
    pub fn place(self, position: u32) -> Place {
        let column = (self.indent + position - self.start) as usize + 1;
        Place { line: self.number as usize, column }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// The index of the line that holds a position.
pub fn line_of(lines: &[Line], position: u32) -> usize {
    lines.partition_point(|line| line.start <= position) - 1
}

/// Whether `c` is no text at all, as what an unset CHARACTER prints is apt to be.
pub fn is_junk(c: char) -> bool {
    (c.is_control() && c != '\t') || c == char::REPLACEMENT_CHARACTER
}

/// The commonest item and its count. Of equals, it is the least.
pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}
