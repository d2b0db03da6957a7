//! The text with one byte to a column, so that lines can be laid over one another.

use std::ops::Range;

use crate::hint::Hint;
use crate::text::{Text, commonest};

/// Stands in the first column of an organism.
pub const FIGURE: u8 = 1;

/// The organisms in a stretch of a drawn line.
pub fn figures(drawn: &[u8]) -> usize {
    drawn.iter().filter(|&&byte| byte == FIGURE).count()
}

/// What a tab stands for.
#[derive(Debug, Clone, Copy)]
pub enum Tab {
    /// The step from one cell to the next.
    Separator,
    /// The blanks up to a multiple of this many columns, as a terminal or an editor saves them.
    Stop(usize),
}

impl Tab {
    /// What the tabs of this text may stand for. Without any, one reading is enough.
    pub fn likely(text: &Text) -> &'static [Self] {
        if text.contains('\t') {
            &[Self::Separator, Self::Stop(8), Self::Stop(4)]
        } else {
            &[Self::Separator]
        }
    }
}

pub struct Picture<'a> {
    pub text: &'a Text,
    pub figure: &'a str,
    /// The columns of an organism.
    pub width: usize,
    tab: Tab,
    cols: usize,
    bytes: Vec<u8>,
    starts: Vec<u32>,
}

impl<'a> Picture<'a> {
    pub fn new(text: &'a Text, figure: &'a str, width: usize, tab: Tab, hint: &Hint) -> Self {
        let (mut bytes, mut starts) = (Vec::with_capacity(text.bytes()), vec![0]);
        let mut picture = Self {
            text,
            figure,
            width,
            tab,
            cols: hint.size.cols,
            bytes: Vec::new(),
            starts: Vec::new(),
        };
        for index in 0..text.len() {
            picture.draw(index, |byte, _| bytes.push(byte));
            starts.push(bytes.len() as u32);
        }
        (picture.bytes, picture.starts) = (bytes, starts);
        picture.redraw_frame();
        picture
    }

    /// The character of a line that stands in each column, unless each stands in its own.
    pub fn characters(&self, index: usize) -> Option<Vec<usize>> {
        let is_wide = self.width != self.figure.chars().count();
        (is_wide || self.text.line(index).contains('\t')).then(|| {
            let mut characters = Vec::new();
            self.draw(index, |_, character| characters.push(character));
            characters
        })
    }

    pub fn line(&self, index: usize) -> &[u8] {
        &self.bytes[self.range(index)]
    }

    /// Whether the line holds an organism, and is neither a sentence nor a rule.
    pub fn may_be_row(&self, index: usize) -> bool {
        let line = self.line(index);
        line.contains(&FIGURE)
            && line.iter().filter(|byte| byte.is_ascii_alphabetic()).nth(2).is_none()
            && !self.is_solid(index)
    }

    /// Whether the line is an unbroken stretch of the organism's symbol, as a rule would be.
    pub fn is_solid(&self, index: usize) -> bool {
        let line = self.text.line(index);
        let inked = line.trim_ascii();
        let least = if line.starts_with("  ") || line.ends_with(' ') {
            self.cols.max(5)
        } else {
            self.cols.clamp(5, 8)
        };
        inked.trim_start_matches(self.figure).is_empty()
            && (inked.len() >= least * self.figure.len()
                || line.chars().count() == self.cols && inked == line)
    }

    /// Gives `put` the byte for each column of a line, and the character that it stands for. Row
    /// numbers become blanks. Other characters become bytes that mostly keep them apart.
    fn draw(&self, index: usize, mut put: impl FnMut(u8, usize)) {
        let (mut character, body) = self.text.body(index);
        (0..character).for_each(|character| put(b' ', character));
        let (mut rest, mut column) = (body, character);
        let (first, characters) = (self.figure.chars().next(), self.figure.chars().count());
        while let Some(c) = rest.chars().next() {
            let is_figure = Some(c) == first && (characters == 1 || rest.starts_with(self.figure));
            let (byte, width) = match (c, self.tab) {
                _ if is_figure => (FIGURE, self.width),
                ('\t', Tab::Stop(stop)) => (b' ', stop - column % stop),
                // Nothing at all beside a tab is an empty cell.
                ('\t', Tab::Separator) => {
                    let empty_cells =
                        [rest.len() == body.len(), rest == "\t" || rest.starts_with("\t\t")];
                    (b' ', 1 + empty_cells.into_iter().map(usize::from).sum::<usize>())
                }
                (' '..='~', _) => (c as u8, 1),
                _ => (c as u8 | 0x80, 1),
            };
            put(byte, character);
            (1..width).for_each(|_| put(b' ', character));

            column += width;
            character += if is_figure { characters } else { 1 };
            rest = &rest[if is_figure { self.figure.len() } else { c.len_utf8() }..];
        }
    }

    /// A frame may be drawn with the organism's symbol. Its sides become bars.
    fn redraw_frame(&mut self) {
        let ends = |line: &[u8]| {
            let is_figure = |&byte: &u8| byte == FIGURE;
            Some((line.iter().position(is_figure)?, line.iter().rposition(is_figure)?))
        };
        let rows = (0..self.text.len()).filter(|&index| self.may_be_row(index)).take(2000);
        let rows: Vec<_> = rows.filter_map(|index| ends(self.line(index))).collect();
        let Some((&(left, right), count)) = commonest(&rows) else { return };
        // On a board with no frame, organisms may sit on both edges for good.
        let are_edges = (right - left) % (self.cols - 1).max(1) == 0;
        if right - left <= self.cols * self.width || count * 10 < rows.len() * 9 || are_edges {
            return;
        }
        for index in 0..self.text.len() {
            if ends(self.line(index)) == Some((left, right)) && !self.is_solid(index) {
                let start = self.range(index).start;
                (self.bytes[start + left], self.bytes[start + right]) = (b'|', b'|');
            }
        }
    }

    fn range(&self, index: usize) -> Range<usize> {
        self.starts[index] as usize..self.starts[index + 1] as usize
    }
}
