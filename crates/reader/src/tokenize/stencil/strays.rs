//! Tells what looks like cells in the lines that a stencil leaves between its boards.

use std::ops::{Range, RangeInclusive};

use super::shape::{Stencil, lines_of_gap};
use crate::refusal::Refusal;
use crate::symbol::{SURE_CELLS, is_filler, is_plain_rule, is_written};
use crate::text::{Cleaning, Text};
use crate::thresholds::{LEAST_SIDE, SAMPLE_LINES, is_most};

/// A fault, and how many lines hold cells from there on.
type Fault = (Refusal, usize);

pub struct Strays<'a> {
    text: &'a Text,
    stencil: &'a Stencil<'a>,
    /// Among blanks, how the lines of a row look when they are empty.
    looks: Vec<String>,
    /// The lines between two rows that have a number.
    numbered: Vec<&'a str>,
    boards: usize,
    /// How many such lines have been passed since the last board.
    numbers: usize,
    /// Whether the first board has a bare number for a heading, and whether the next may still get one.
    has_headings: bool,
    may_be_headed: bool,
}

impl<'a> Strays<'a> {
    pub fn new(text: &'a Text, stencil: &'a Stencil, first_row: RangeInclusive<usize>) -> Self {
        let mut looks: Vec<_> = first_row.filter_map(|at| look(stencil, text.whole(at))).collect();
        looks.dedup();
        let numbered =
            lines_of_gap(stencil.gap).filter(|it| it.contains(char::is_alphanumeric)).collect();
        Self {
            text,
            stencil,
            looks,
            numbered,
            boards: 0,
            numbers: 0,
            has_headings: false,
            may_be_headed: true,
        }
    }

    pub fn pass_board(&mut self) {
        (self.boards, self.numbers, self.may_be_headed) = (self.boards + 1, 0, self.has_headings);
    }

    /// The fault above the first board. A title may hold a few symbols, if it does not touch the board.
    ///
    /// ```text
    /// X = alive, . = dead        . X .
    ///                            . X . . X . . X .
    /// a title                    a row too many
    /// ```
    pub fn above(&mut self, top: usize) -> Option<Fault> {
        let cells: Vec<usize> = (0..top).map(|line| self.pass(line)).collect();
        let first = cells.iter().position(|&cells| cells > 0)?;
        let has_row =
            (first..top).any(|at| cells[at] > 0 && self.stencil.fits_line(self.text.whole(at)));
        let is_title = !has_row
            && cells[top - 1] == 0
            && !is_most(cells.iter().sum(), self.stencil.size.area());
        (!is_title).then(|| self.fault(first..top))
    }

    /// The fault that begins with this line, which is in no board.
    pub fn from(&mut self, line: usize) -> Option<Fault> {
        (self.pass(line) > 0).then(|| self.fault(line..self.text.len()))
    }

    fn fault(&self, lines: Range<usize>) -> Fault {
        let (line, size) = (self.text.number(lines.start), self.stencil.size);
        (
            Refusal::UnlikeRows { line, size },
            lines.take(SAMPLE_LINES).filter(|&at| self.cells(at) > 0).count().max(1),
        )
    }

    /// The cells in the next line. There is room for one heading, and for the numbers of one row.
    fn pass(&mut self, index: usize) -> usize {
        let line = self.text.whole(index);
        let is_numbered = |it: &&str| self.stencil.matcher.skip(it, line) == Some("");
        let is_heading = [self.boards, self.boards + 1]
            .iter()
            .any(|number| self.text.line(index).trim() == number.to_string());
        if self.text.is_erased(index) {
            0
        } else if is_heading && self.may_be_headed {
            (self.may_be_headed, self.has_headings) = (false, true);
            0
        } else if self.numbered.iter().any(is_numbered) {
            self.numbers += 1;
            usize::from(
                self.numbers > self.numbered.len() && self.stencil.matcher.pair.has_digits(),
            )
        } else {
            self.cells(index)
        }
    }

    /// The cells in a line that is in no board. A rule has none, nor does a line that is mostly words.
    ///
    /// ```text
    /// . X . X        --------        Press Enter...
    /// ```
    fn cells(&self, index: usize) -> usize {
        let (text, pair) = (self.text, self.stencil.matcher.pair);
        let (line, whole) = (text.line(index).trim(), text.whole(index));
        let is_numbered =
            text.lines[index].cleaning == Cleaning::Unnumbered || text.has_total(index);
        let is_rule = !is_numbered && is_plain_rule(line) && line.len() >= LEAST_SIDE;
        if is_rule && !self.stencil.fits_line(whole) || text.is_erased(index) {
            return 0;
        }
        if !pair.is_on_blanks() && self.stencil.fits_line(whole) {
            return self.stencil.size.cols;
        }
        let has_letters = line.contains(|c: char| c.is_alphabetic() && pair.is_strange(c));
        let has_words = is_written(line) || has_letters && is_written(whole);
        // The dashes around a heading are no cells: `--- gen 1 ---`.
        let line = if has_words { line.trim_matches('-') } else { line };
        let symbols = pair.symbols().filter(|&it| it != " ").map(|it| line.matches(it).count());
        let ages = line.matches(char::is_numeric).filter(|_| pair.has_ages()).count();
        let found = symbols.sum::<usize>().max(ages);
        if has_words
            && (found < SURE_CELLS || !is_most(found, line.matches(|c| !is_filler(c)).count()))
        {
            return 0;
        }
        found.max(usize::from(look(self.stencil, whole).is_some_and(|it| self.looks.contains(&it))))
    }
}

/// A line among blanks with its organisms and its numbers rubbed out.
fn look(stencil: &Stencil, line: &str) -> Option<String> {
    let pair = Some(stencil.matcher.pair).filter(|pair| pair.is_on_blanks())?;
    let figure = pair.figure().unwrap_or(" ");
    let line = line.replace(figure, &" ".repeat(figure.chars().count()));
    let has_digits =
        pair.has_ages() || [stencil.lead, stencil.tail].concat().contains(char::is_numeric);
    Some(line.replace(|c: char| has_digits && c.is_ascii_digit(), " "))
}
