//! Tells what may stand beside the rows of a stencil. All rows have the same margins, so a cell
//! that passed for one would hide a column too many.

use std::iter::successors;

use super::matcher::{Matcher, after_number};
use crate::symbol::{has_prose, is_filler, is_junk};
use crate::text::Side;

/// The bytes of a logger's words, a tag and a row number.
pub const LONGEST_MARGIN: usize = 80;

impl Matcher<'_> {
    /// Whether `text` may stand beside a row, with cells on these `sides` of it. A symbol by itself may
    /// belong to a label, unless it is the word nearest to the cells. Numbers are judged row by row.
    ///
    /// ```text
    /// # 1. X . X        INFO - X - X        dead dead (0 alive)
    /// ```
    pub fn is_margin(&self, text: &str, sides: &[Side]) -> bool {
        let mut backward = words(text).rev();
        let (last, before) = (backward.next(), backward.next().unwrap_or(""));
        let ends_label = |word: &str| {
            word == "-" && has_prose(before) && !text.contains(&format!("{before}:"))
                || text.contains(&format!("({before} {word})"))
        };
        let nearest = |side: &Side| match side {
            Side::Left => words(text)
                .next()
                .filter(|word| *word != "#" || !text.contains(". ") && !text.contains(".\n")),
            Side::Right => last.filter(|word| !ends_label(word)),
        };
        // Half of a wide symbol is no margin, nor is a symbol that touches a mark: `-/`.
        let is_of_cells = |word: &str| {
            let leads_word = self.cell(word).is_some_and(|(_, rest)| {
                rest.starts_with(|c: char| !c.is_alphanumeric())
                    && !is_grid_line(word)
                    && !has_prose(word)
            });
            leads_word
                || self.cells(word) > 0
                || !is_number(word) && self.symbols().any(|it| it.contains(word))
        };
        // The first digit of a date, or the hours of a time, are no cell.
        let goes_on = sides.contains(&Side::Left)
            && text.trim_start_matches(':').starts_with(char::is_numeric);
        !goes_on && !self.has_row(text) && !sides.iter().filter_map(nearest).any(is_of_cells)
    }

    /// Whether `text` holds junk or several cells together, so that no margin begins with it.
    ///
    /// ```text
    /// Row 3: |        Row 3: | X .        XX
    /// no              yes                 yes
    /// ```
    pub fn has_row(&self, text: &str) -> bool {
        let mut pairs = words(text).zip(words(text).skip(1));
        words(text).any(|word| self.cells(word) > 1)
            || pairs.any(|(one, next)| self.cells(one).min(self.cells(next)) > 0)
            || text.contains(|c| is_junk(c) && c != '\n')
            || self.symbols().any(|it| it.contains(is_filler) && text.contains(it))
    }

    /// How many cells a `word` is made of, if of nothing else. It may also be a number or a grid line.
    pub fn cells(&self, word: &str) -> usize {
        let rests = successors(Some(word), |rest| Some(self.cell(rest)?.1)).enumerate();
        let (count, rest) = rests.last().unwrap_or_default();

        if rest.is_empty() && !is_grid_line(word) && !(self.pair.has_digits() && is_number(word)) {
            count
        } else {
            0
        }
    }

    fn symbols(&self) -> impl Iterator<Item = &str> {
        self.pair.symbols().filter(|it| *it != " ")
    }

    /// The numbers in a margin that could be cells.
    pub fn numbers<'t>(&self, margin: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
        words(if self.pair.has_digits() { margin } else { "" }).filter(|word| is_number(word))
    }

    /// Whether a `line` has organisms among its blanks, and nothing else that no margin has.
    pub fn is_drawn(&self, line: &str) -> bool {
        let is_label = |word: &str| word.starts_with(char::is_alphanumeric) || word == "#";
        let (cells, others): (Vec<&str>, Vec<&str>) = line
            .split(is_filler)
            .filter(|word| !word.is_empty())
            .partition(|word| self.cells(word) > 0 || self.pair.has_digits() && is_number(word));
        cells.iter().any(|word| !has_prose(word)) && others.into_iter().all(is_label)
            || line.contains("[]")
    }
}

fn is_grid_line(word: &str) -> bool {
    word.starts_with("+-") && word.ends_with("-+")
}

fn is_number(word: &str) -> bool {
    after_number(word) == Some("")
}

/// The words of a margin. Times and R's tag are left out, since their digits are no cells.
pub fn words(margin: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let is_time = |word: &str| {
        word.as_bytes()
            .windows(4)
            .any(|it| matches!(it, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9']))
    };
    let words =
        margin.split_ascii_whitespace().filter(move |word| !is_time(word) && *word != "[1]");
    // The point of `# 1.` is no cell either.
    let is_item = margin.contains('#');
    let unpointed = move |word| {
        str::strip_suffix(word, '.').filter(|it| is_item && is_number(it)).unwrap_or(word)
    };
    words.flat_map(|word| word.split(is_filler)).filter(|word| !word.is_empty()).map(unpointed)
}
