//! Steps through the cells and the numbers of a text, whatever lines they are in.

use super::fields::{Field, fillers, is_side};
use super::lexer::Lexer;
use crate::appearance::Lines;
use crate::rows::{Ink, Mark, Pair};
use crate::text::{Cleaning, Text};

/// The lines from one cell or number to the next. Two sides of a frame and a rule may lie between.
const LONGEST_STEP: usize = 4;

pub struct Cursor<'a> {
    text: &'a Text,
    pub line: usize,
    /// The line of the last cell or number.
    last: usize,
    /// The characters of the line that are behind it, and those of them that are in its margin.
    column: usize,
    margin: usize,
    rest: &'a str,
}

/// Where the cells are, if the empty ones are blanks.
#[derive(Clone, Copy)]
pub struct Spacing {
    pub lines: Lines,
    /// The columns of a cell, and those between two.
    pub width: usize,
    pub gap: usize,
    /// The columns before the first cell of a row, and of a line that begins otherwise.
    pub lead: usize,
    pub indent: usize,
}

impl<'a> Cursor<'a> {
    /// At the start of a line, unless that is empty. It may have been erased, since the row numbers of
    /// an empty board of blanks pass for a ruler.
    pub fn new(text: &'a Text, line: usize) -> Option<Self> {
        let (rest, margin) = text.with_numbers(line);
        (!rest.is_empty()).then_some(Self { text, line, last: line, column: 0, margin, rest })
    }

    pub fn is_at_line_end(&self) -> bool {
        fillers(self.rest) == self.rest.len()
    }

    /// The next characters of the line, up to so many.
    pub fn ahead(&self, chars: usize) -> &'a str {
        &self.rest[..self.rest.char_indices().nth(chars).map_or(self.rest.len(), |(at, _)| at)]
    }

    /// Whether no more is left of the line than a `gap` and one side of a frame.
    pub fn has_no_room(&self, gap: usize) -> bool {
        let beyond = self.rest.trim_start_matches(' ');
        let blanks = self.rest.len() - beyond.len();
        blanks <= gap + usize::from(!beyond.is_empty()) && beyond.chars().count() <= gap + 2
    }

    /// Goes on to the next line, if nothing is left of this one.
    pub fn end_line(&mut self) -> Option<()> {
        let line = self.line + 1;
        if !self.is_at_line_end() || line == self.text.len() || line > self.last + LONGEST_STEP {
            return None;
        }
        let is_erased = self.text.lines[line].cleaning == Cleaning::Erased;
        (self.rest, self.margin) = if is_erased { ("", 0) } else { self.text.with_numbers(line) };
        (self.line, self.column) = (line, 0);
        Some(())
    }

    /// Takes the next cell, if only fillers come before it.
    pub fn cell(&mut self, lexer: &Lexer) -> Option<Mark> {
        loop {
            while self.rest.is_empty() {
                self.end_line()?;
            }
            match lexer.token(self.rest).ok()? {
                (Some(ink), token) => return Some(self.mark(ink, token.len())),
                (None, filler) => self.advance(filler.len()),
            }
        }
    }

    /// Takes the cell that is `skip` characters on, where an empty one is blanks. If the line has no
    /// room for it there, it is the first of the next line that has.
    pub fn cell_after(&mut self, mut skip: usize, spacing: &Spacing, pair: &Pair) -> Option<Mark> {
        let Spacing { lines, width, indent, .. } = *spacing;
        while self.rest.chars().nth(skip + width - 1).is_none()
            || lines == Lines::CellPerLine && (self.column > 0 || is_side(self.rest))
        {
            // A rule that was erased does not begin the row.
            skip = if self.column == 0 && self.rest.is_empty() { skip } else { indent };
            self.end_line()?;
        }
        let (between, _) = self.rest.char_indices().nth(skip)?;
        (fillers(&self.rest[..between]) == between).then(|| self.advance(between))?;
        match pair.figure() {
            Some(figure) if self.rest.starts_with(figure) => {
                Some(self.mark(Ink::Figure, figure.len()))
            }
            None if self.rest.starts_with(|c: char| c.is_ascii_digit()) => {
                Some(self.mark(Ink::Figure, 1))
            }
            _ if self.rest.bytes().take(width).all(|byte| byte == b' ') => {
                Some(self.mark(Ink::Ground, width))
            }
            _ => None,
        }
    }

    /// Takes the next number or row letter, with what belongs to it.
    pub fn field(&mut self) -> Option<Field<'a>> {
        while self.is_at_line_end() {
            self.end_line()?;
        }
        let (field, rest) = Field::split_off(self.rest)?;
        self.advance(self.rest.len() - rest.len());
        self.last = self.line;
        Some(field)
    }

    fn mark(&mut self, ink: Ink, bytes: usize) -> Mark {
        let mark = Mark::new(self.column.saturating_sub(self.margin), ink);
        self.advance(bytes);
        self.last = self.line;
        mark
    }

    fn advance(&mut self, bytes: usize) {
        let (taken, rest) = self.rest.split_at(bytes);
        (self.rest, self.column) = (rest, self.column + taken.chars().count());
    }
}
