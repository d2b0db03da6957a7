//! Takes cells and margins from the front of a text, in the symbols of one alphabet.

use std::iter::successors;

use crate::rows::{Ink, Pair};
use crate::symbol::{has_prose, is_filler, is_junk};
use crate::text::Side;
use crate::tokenize::alphabet::Alphabet;
use crate::tokenize::lexer::Lexer;

pub struct Pen<'a> {
    pub pair: &'a Pair,
    joint: Option<char>,
    lexer: Lexer<'a>,
    /// The blanks of an empty cell, where it does not show.
    blanks: Option<String>,
    /// Whether blanks do not count, since they pad symbols of two widths: ` True False`.
    pub is_loose: bool,
}

impl<'a> Pen<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        let pair = &alphabet.pair;
        let width = pair.figure().map_or(1, |figure| figure.chars().count());
        let blanks = pair.is_on_blanks().then(|| " ".repeat(width));
        let is_loose = blanks.is_none() && !pair.has_even_symbols();
        Self { pair, joint: alphabet.joint, lexer: Lexer::new(alphabet, false), blanks, is_loose }
    }

    /// The cell at the front of `text`, and what follows it.
    pub fn cell<'t>(&self, text: &'t str) -> Option<(Ink, &'t str)> {
        let token = (!text.is_empty()).then(|| self.lexer.token(text))?.ok()?;
        match (token, &self.blanks) {
            ((Some(Ink::Ground), _), Some(blanks)) => {
                Some((Ink::Ground, text.strip_prefix(blanks)?))
            }
            ((ink, token), _) => Some((ink?, &text[token.len()..])),
        }
    }

    /// What follows the `margin` at the front of `text`. Its numbers and row letters may be any.
    ///
    /// ```text
    /// Row  9:        A |
    /// Row 10:        B |
    /// ```
    pub fn skip<'t>(&self, mut margin: &str, mut text: &'t str) -> Option<&'t str> {
        loop {
            if self.is_loose {
                (margin, text) = (margin.trim_start_matches(' '), text.trim_start_matches(' '));
            }
            if let Some(rest) = after_number(margin) {
                (margin, text) = (rest, after_number(text)?);
                continue;
            }
            let Some(c) = margin.chars().next() else { return Some(text) };
            margin = &margin[c.len_utf8()..];
            let is_row_letter = c.is_ascii_uppercase() && !margin.starts_with(char::is_alphabetic);
            text =
                text.strip_prefix(|it: char| it == c || is_row_letter && it.is_ascii_uppercase())?;
        }
    }

    /// Whether `text` may stand between two cells of a row.
    pub fn is_divider(&self, text: &str) -> bool {
        text.chars().all(|c| is_filler(c) || Some(c) == self.joint) && !text.contains("[]")
    }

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
            Side::Left => words(text).next().filter(|word| *word != "#" || !text.contains(". ")),
            Side::Right => last.filter(|word| !ends_label(word)),
        };
        // Half of a wide symbol is no margin either.
        let is_of_cells = |word: &str| {
            self.cells(word) > 0 || !is_number(word) && self.symbols().any(|it| it.contains(word))
        };
        // The first digit of a date, or the hours of a time, are no cell.
        let goes_on = sides.contains(&Side::Left)
            && text.trim_start_matches(':').starts_with(char::is_numeric);
        !goes_on && !self.has_row(text) && !sides.iter().filter_map(nearest).any(is_of_cells)
    }

    /// Whether `text` holds junk or several cells together, so that no margin begins with it.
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
        let is_grid_line = word.starts_with("+-") && word.ends_with("-+");
        if rest.is_empty() && !is_grid_line && !(self.pair.has_digits() && is_number(word)) {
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

/// What follows the number at the front of `text`, and the blanks that pad it.
fn after_number(text: &str) -> Option<&str> {
    let digits = text.trim_start_matches(' ');
    Some(digits.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|it| it.len() < digits.len())
}
