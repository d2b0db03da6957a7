//! Finds the cells in each line.
//!
//! A strip is a series of symbols with only fillers between them. A line's cells are its strips,
//! less the short ones that any sentence has by chance.

use std::ops::Range;

use super::{Alphabet, is_filler};
use crate::hint::Hint;
use crate::lattice::{Ink, Mark, is_uniform};
use crate::text::{Text, commonest, is_junk};

/// The lines that hold a symbol.
pub struct Scan<'a> {
    pub text: &'a Text,
    pub alphabet: &'a Alphabet,
    pub hint: &'a Hint<'a>,
    pub lines: Vec<Cells>,
    pub has_junk: bool,
    /// The commonest number of cells in a line.
    pub usual: usize,
    marks: Vec<Mark>,
}

/// What one line holds.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cells {
    line: u32,
    first: u32,
    len: u32,
    /// The greatest length that divides all its strips.
    pub unit: u32,
    /// The symbols, including those in no strip.
    pub symbols: u32,
    /// The characters that are neither symbols nor fillers, and the letters among those.
    pub others: u32,
    pub letters: u32,
}

/// A strip's cells among the marks, and its bytes in the line.
struct Strip {
    marks: Range<u32>,
    bytes: Range<u32>,
}

impl Cells {
    pub fn line(&self) -> usize {
        self.line as usize
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn has_words(&self) -> bool {
        self.letters >= 3
    }
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a Text, alphabet: &'a Alphabet, hint: &'a Hint) -> Self {
        let (lines, marks) = (Vec::new(), Vec::with_capacity(text.bytes().min(1 << 20)));
        let mut scan = Self { text, alphabet, hint, lines, has_junk: false, usual: 0, marks };
        let mut strips = Vec::new();
        for index in 0..text.len() {
            let mut cells = scan.find_strips(index, &mut strips);
            if cells.symbols > 0 {
                scan.keep_strips(&mut cells, &mut strips);
                scan.lines.push(cells);
            }
        }
        // A rule is as likely to be met as a row of a tiny board, but holds only one symbol.
        let votes = scan.filled().take(4000).flat_map(|cells| {
            std::iter::repeat_n(cells.len(), if is_uniform(scan.marks(cells)) { 1 } else { 2 })
        });
        scan.usual = commonest(votes.map(std::cmp::Reverse)).map_or(0, |(len, _)| len.0);
        scan
    }

    pub fn marks(&self, cells: &Cells) -> &[Mark] {
        &self.marks[cells.first as usize..][..cells.len()]
    }

    /// The column of a mark in its line, counted from 0.
    pub fn column(&self, cells: &Cells, mark: Mark) -> usize {
        (mark.position() - self.text.lines[cells.line()].start) as usize
    }

    /// The lines that hold a strip.
    pub fn filled(&self) -> impl Iterator<Item = &Cells> + Clone {
        self.lines.iter().filter(|cells| cells.len > 0)
    }

    /// Whether the lines are plainly not the rows.
    pub fn is_wrapped(&self) -> bool {
        let usual = self.filled().filter(|cells| cells.len() == self.usual).count();
        let is_row = (self.hint.least().cols..self.hint.size.area()).contains(&self.usual);
        !is_row || (self.usual < self.hint.size.cols && usual * 4 < self.filled().count() * 3)
    }

    /// How many times over each cell is printed, as it often is to make it square.
    pub fn repetition(&self) -> Option<usize> {
        let rows = self.filled().filter(|cells| cells.len() == self.usual);
        let is_repeated = |times: usize, cells: &Cells| {
            self.marks(cells).chunks(times).all(|cell| {
                let width = cell[cell.len() - 1].position() - cell[0].position();
                is_uniform(cell) && width as usize == times - 1
            })
        };
        let least = self.hint.size.cols.min(self.hint.size.rows).saturating_sub(2).max(1);
        // One damaged row must not hide how the others are printed.
        (2..=4).filter(|times| self.usual % times == 0 && self.usual / times >= least).find(
            |&times| {
                self.usual != self.hint.size.cols
                    && rows
                        .clone()
                        .take(2000)
                        .filter(|cells| !is_repeated(times, cells))
                        .nth(1)
                        .is_none()
            },
        )
    }

    fn find_strips(&mut self, index: usize, strips: &mut Vec<Strip>) -> Cells {
        let (column, body) = self.text.body(index);
        let alphabet = self.alphabet;
        // The longer symbol is tried first, in case the other is a part of it.
        let mut symbols = [Ink::Ground, Ink::Figure].map(|ink| {
            let symbol = alphabet.symbols().nth(ink as usize).unwrap_or("\n");
            (symbol.as_bytes(), symbol.chars().count() as u32, ink)
        });
        if symbols[1].0.len() > symbols[0].0.len() {
            symbols.swap(0, 1);
        }
        let first = self.marks.len() as u32;
        let mut cells = Cells { line: index as u32, first, ..Cells::default() };
        let mut position = self.text.lines[index].position(column);
        let (mut at, mut is_open) = (0, false);
        strips.clear();
        while let Some(&byte) = body.as_bytes().get(at) {
            let is_here = |symbol: &[u8]| {
                symbol[0] == byte
                    && (symbol.len() == 1 || body.as_bytes()[at..].starts_with(symbol))
            };
            let (ink, bytes, width) = if is_here(symbols[0].0) {
                (Some(symbols[0].2), symbols[0].0.len(), symbols[0].1)
            } else if is_here(symbols[1].0) {
                (Some(symbols[1].2), symbols[1].0.len(), symbols[1].1)
            } else if byte == b' ' {
                (None, 1, 1)
            } else {
                let c = body[at..].chars().next().unwrap_or(' ');
                let is_unset = is_junk(c) && alphabet.has_unset;
                self.has_junk |= is_junk(c);
                if !is_unset && !is_filler(c) && !alphabet.joint.starts_with(c) {
                    cells.others += 1;
                    cells.letters += u32::from(c.is_alphabetic());
                    is_open = false;
                }
                (is_unset.then_some(Ink::Unset), c.len_utf8(), 1)
            };
            if let Some(ink) = ink {
                self.marks.push(Mark::new(position, ink));
                let (mark, end) = (self.marks.len() as u32, (at + bytes) as u32);
                match strips.last_mut() {
                    Some(strip) if is_open => (strip.marks.end, strip.bytes.end) = (mark, end),
                    _ => strips.push(Strip { marks: mark - 1..mark, bytes: at as u32..end }),
                }
                is_open = true;
            }
            at += bytes;
            position += width;
        }
        cells.symbols = self.marks.len() as u32 - first;
        cells
    }

    /// Leaves only the marks of the strips that are not there by chance.
    fn keep_strips(&mut self, cells: &mut Cells, strips: &mut [Strip]) {
        let least = match cells {
            Cells { others: 0, .. } => 1,
            _ if cells.has_words() => self.hint.size.cols.clamp(4, 6),
            _ => self.hint.least().cols,
        };
        let mut end = cells.first as usize;
        for strip in strips {
            if cells.letters > 0 {
                self.give_back_to_words(cells, strip);
            }
            if strip.marks.len() >= least {
                self.marks.copy_within(strip.marks.start as usize..strip.marks.end as usize, end);
                end += strip.marks.len();
                cells.unit = gcd(cells.unit as usize, strip.marks.len()) as u32;
            }
        }
        self.marks.truncate(end);
        cells.len = end as u32 - cells.first;
    }

    /// A prompt may end in dots, and a heading in a number, just where a row begins.
    fn give_back_to_words(&self, cells: &Cells, strip: &mut Strip) {
        let cols = self.hint.size.cols;
        let surplus = strip.marks.len() % cols;
        if strip.marks.len() < cols || !(1..=3).contains(&surplus) {
            return;
        }
        let body = self.text.body(cells.line()).1;
        let (before, after) =
            (&body[..strip.bytes.start as usize], &body[strip.bytes.end as usize..]);
        let inside = &body[strip.bytes.start as usize..strip.bytes.end as usize];
        let follows_word =
            before.trim_end_matches([' ', ':', '=', '#']).ends_with(char::is_alphabetic);
        let is_number = self.alphabet.is_digits() && inside.find([' ', ':']) == Some(surplus);
        let is_ellipsis = surplus == 3 && inside.starts_with("...");
        if before.ends_with(char::is_alphabetic) || (follows_word && (is_number || is_ellipsis)) {
            strip.marks.start += surplus as u32;
        } else if after.starts_with(char::is_alphabetic)
            || (surplus == 1 && after.trim_start().starts_with('='))
        {
            strip.marks.end -= surplus as u32;
        }
    }
}

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
