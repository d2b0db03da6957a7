//! The text with one byte to a column, so that lines can be laid over one another.

use std::ops::Range;

use crate::hint::Hint;
use crate::text::{Text, commonest};

/// Stands in the first column of an organism.
pub const FIGURE: u8 = 1;

pub struct Picture<'a> {
    pub text: &'a Text,
    pub figure: &'a str,
    /// The columns of an organism, and how many more those are than its characters.
    pub width: usize,
    pub widening: usize,
    cols: usize,
    bytes: Vec<u8>,
    starts: Vec<u32>,
}

impl<'a> Picture<'a> {
    /// Row numbers become blanks. Other characters become bytes that mostly keep them apart.
    pub fn new(text: &'a Text, figure: &'a str, width: usize, hint: &Hint) -> Self {
        let (mut bytes, mut starts) = (Vec::with_capacity(text.bytes()), vec![0]);
        let byte = |c: char| match c {
            '\t' => b' ',
            ' '..='~' => c as u8,
            _ => c as u8 | 0x80,
        };
        for index in 0..text.len() {
            let (column, body) = text.body(index);
            bytes.resize(bytes.len() + column, b' ');
            for (count, piece) in body.split(figure).enumerate() {
                if count > 0 {
                    bytes.push(FIGURE);
                    bytes.resize(bytes.len() + width - 1, b' ');
                }
                bytes.extend(piece.chars().map(byte));
            }
            starts.push(bytes.len() as u32);
        }
        let widening = width.saturating_sub(figure.chars().count());
        let mut picture =
            Self { text, figure, width, widening, cols: hint.size.cols, bytes, starts };
        picture.redraw_frame();
        picture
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
