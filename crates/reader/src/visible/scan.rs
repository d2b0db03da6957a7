//! Finds the cells in each line.
//!
//! A line's cells are its strips of symbols, less the short ones that any sentence has by chance.

use super::Alphabet;
use super::strips::{Finder, Strip};
use crate::hint::Hint;
use crate::lattice::{Mark, is_uniform};
use crate::text::{Text, commonest};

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
#[derive(Debug, Clone, Copy)]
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
        let (finder, mut strips) = (Finder::new(alphabet), Vec::new());
        for index in 0..text.len() {
            let ((column, body), first) = (text.body(index), scan.marks.len() as u32);
            let others =
                finder.find(body, text.lines[index].position(column), &mut scan.marks, &mut strips);
            scan.has_junk |= others.has_junk;
            if !strips.is_empty() {
                let (line, symbols) = (index as u32, scan.marks.len() as u32 - first);
                let (others, letters) = (others.count, others.letters);
                let mut cells = Cells { line, first, len: 0, unit: 0, symbols, others, letters };
                scan.keep_strips(&mut cells, &mut strips);
                scan.lines.push(cells);
                strips.clear();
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
