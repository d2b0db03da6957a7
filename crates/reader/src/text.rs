//! A file as the lines that a person would see. Cleaning changes it, and later stages only read it.

use std::ops::Range;

use crate::place::Place;

/// The lines of a file, indexed from 0.
#[derive(Clone, Default)]
pub struct Text {
    /// Every line, each followed by a line feed.
    chars: String,
    pub lines: Vec<Line>,
    /// Whether the program reported a run-time error.
    pub has_crashed: bool,
    /// Whether some characters are not text at all.
    pub has_junk: bool,
    /// Whether the last line has no line end.
    pub is_unfinished: bool,
    /// Whether the file is meant for a printer, since it has a form feed.
    pub has_pages: bool,
}

/// Where a line is in the text, and where it was in the file.
#[derive(Debug, Clone)]
pub struct Line {
    whole: Range<u32>,
    /// What is left when the margins are peeled off.
    body: Range<u32>,

    number: u32,
    /// The characters before it in its line of the file, where that was split.
    indent: u32,
    pub cleaning: Cleaning,
}

/// What cleaning has done to a line. Of two, the later in this list is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cleaning {
    Untouched,
    /// A tag, a time or a total is gone.
    Untagged,
    /// A row number is gone, so the line is a row even if nothing is left.
    Unnumbered,
    /// It was a ruler or a row of sums.
    Erased,
}

/// One end of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Text {
    pub fn with_capacity(bytes: usize) -> Self {
        Self { chars: String::with_capacity(bytes + 1), ..Self::default() }
    }

    /// A text with these lines alone.
    pub fn part(&self, lines: Range<usize>) -> Self {
        Self { lines: self.lines[lines].to_vec(), chars: self.chars.clone(), ..*self }
    }

    /// A text with no lines yet, that knows of the file what this one does.
    pub fn emptied(&self) -> Self {
        Self { chars: String::with_capacity(self.chars.len()), lines: Vec::new(), ..*self }
    }

    pub fn push(&mut self, line: &str, number: usize, indent: usize) {
        let whole = self.chars.len() as u32..(self.chars.len() + line.len()) as u32;
        let (number, indent, cleaning) = (number as u32, indent as u32, Cleaning::Untouched);
        self.lines.push(Line { body: whole.clone(), whole, number, indent, cleaning });
        self.chars.push_str(line);
        self.chars.push('\n');
    }

    /// Takes so many bytes from one end of a line.
    pub fn peel(&mut self, index: usize, side: Side, bytes: usize, cleaning: Cleaning) {
        let line = &mut self.lines[index];
        match side {
            Side::Left => line.body.start += bytes as u32,
            Side::Right => line.body.end -= bytes as u32,
        }
        line.cleaning = line.cleaning.max(cleaning);
    }

    /// Divides each of these lines in two, after so many bytes. The lines are given in order.
    pub fn split(&mut self, cuts: &[(usize, usize)]) {
        if cuts.is_empty() {
            return;
        }
        let mut cuts = cuts.iter().peekable();
        let mut lines = Vec::with_capacity(self.len() + cuts.len());
        for (index, mut line) in self.lines.iter().cloned().enumerate() {
            if let Some((_, bytes)) = cuts.next_if(|cut| cut.0 == index) {
                let cut = line.body.start + *bytes as u32;
                let (whole, body) = (line.whole.start..cut, line.body.start..cut);
                lines.push(Line { whole: whole.clone(), body, ..line });
                line.indent += self.slice(&whole).chars().count() as u32;
                (line.whole.start, line.body.start) = (cut, cut);
            }
            lines.push(line);
        }
        self.lines = lines;
    }

    /// Puts blanks in the place of these bytes of a line.
    pub fn blank_out(&mut self, index: usize, bytes: Range<usize>) {
        let start = self.lines[index].body.start as usize;
        self.chars.replace_range(start + bytes.start..start + bytes.end, &" ".repeat(bytes.len()));
    }

    /// Puts other words in the place of a line.
    pub fn rewrite(&mut self, index: usize, line: &str) {
        let whole = self.chars.len() as u32..(self.chars.len() + line.len()) as u32;
        (self.lines[index].whole, self.lines[index].body) = (whole.clone(), whole);
        self.chars.extend([line, "\n"]);
    }

    pub fn erase(&mut self, index: usize) {
        self.peel(index, Side::Right, self.line(index).len(), Cleaning::Erased);
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn bytes(&self) -> usize {
        self.chars.len()
    }

    pub fn contains(&self, pattern: &str) -> bool {
        self.chars.contains(pattern)
    }

    /// A line without its margins.
    pub fn line(&self, index: usize) -> &str {
        self.slice(&self.lines[index].body)
    }

    /// A line as it was printed.
    pub fn whole(&self, index: usize) -> &str {
        self.slice(&self.lines[index].whole)
    }

    /// What was peeled from the left of a line.
    pub fn left_margin(&self, index: usize) -> &str {
        let Line { whole, body, .. } = &self.lines[index];
        self.slice(&(whole.start..body.start))
    }

    pub fn right_margin(&self, index: usize) -> &str {
        let Line { whole, body, .. } = &self.lines[index];
        self.slice(&(body.end..whole.end))
    }

    /// Whether a number was peeled from the right of a line.
    pub fn has_total(&self, index: usize) -> bool {
        let margin = self.right_margin(index);
        margin.contains(char::is_numeric) && !margin.contains(':')
    }

    /// The lines without their margins.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.lines.iter().map(|line| self.slice(&line.body))
    }

    /// The line just above these and the line just below, where there is one.
    pub fn lines_beside(&self, lines: Range<usize>) -> impl Iterator<Item = usize> + use<> {
        let count = self.len();
        [lines.start.wrapping_sub(1), lines.end].into_iter().filter(move |&index| index < count)
    }

    /// The line of the file, counted from 1.
    pub fn number(&self, index: usize) -> usize {
        self.lines[index].number as usize
    }

    /// Where a line begins in the file.
    pub fn place_of_whole(&self, index: usize) -> Place {
        Place { line: self.number(index), column: self.lines[index].indent as usize + 1 }
    }

    /// Where a line without its margins begins in the file.
    pub fn place(&self, index: usize) -> Place {
        let whole = self.place_of_whole(index);
        Place { column: whole.column + self.left_margin(index).chars().count(), ..whole }
    }

    pub fn is_erased(&self, index: usize) -> bool {
        self.lines[index].cleaning == Cleaning::Erased
    }

    pub fn is_blank(&self, index: usize) -> bool {
        self.line(index).trim_ascii().is_empty()
    }

    /// How many lines are not blank.
    pub fn inked_lines(&self) -> usize {
        (0..self.len()).filter(|&index| !self.is_blank(index)).count()
    }

    /// Whether any of these lines holds a letter or a digit.
    pub fn has_writing(&self, mut lines: Range<usize>) -> bool {
        let may_be = |line: &str| {
            line.bytes().fold(false, |may, it| may | it.is_ascii_alphanumeric() | !it.is_ascii())
        };
        lines.any(|index| {
            may_be(self.line(index)) && self.line(index).contains(char::is_alphanumeric)
        })
    }

    /// The letters of a line, by which headings with different numbers are alike.
    pub fn letters(&self, index: usize) -> impl Iterator<Item = char> {
        self.line(index).chars().filter(|c| c.is_alphabetic())
    }

    fn slice(&self, range: &Range<u32>) -> &str {
        &self.chars[range.start as usize..range.end as usize]
    }
}
