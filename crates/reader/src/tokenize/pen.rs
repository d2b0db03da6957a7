//! Takes cells and margins from the front of a text, in the symbols of one alphabet.

use super::alphabet::Alphabet;
use super::lexer::Lexer;
use crate::rows::{Ink, Pair};
use crate::symbol::{is_filler, is_junk};
use crate::text::Side;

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
        match (self.lexer.token(text.get(..).filter(|it| !it.is_empty())?).ok()?, &self.blanks) {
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

    /// Whether `text` may stand beside rows. Numbers are judged row by row. A symbol by itself may
    /// belong to a label, unless it is the word nearest to the cells.
    ///
    /// ```text
    /// # 1. X . X        INFO - X - X        dead dead (0 alive)
    /// ```
    pub fn is_margin(&self, text: &str, cells: &[Side]) -> bool {
        let is_label = |word: &str, before: &str| match word {
            "-" => before.ends_with(char::is_alphabetic) && text.contains(&format!("{before} -")),
            _ => {
                word.starts_with(char::is_alphabetic)
                    && text.contains(&format!("({before} {word})"))
            }
        };
        let words: Vec<&str> = words(text).collect();
        let is_cell = |at: usize| {
            words.get(at).is_some_and(|word| {
                self.is_cells(word) && !(at > 0 && is_label(word, words[at - 1]))
            })
        };
        let nearest =
            |side: &Side| if *side == Side::Left { 0 } else { words.len().wrapping_sub(1) };
        // The hours of a time are no cell.
        !matches!(text.as_bytes(), [b':', b'0'..=b'9', ..])
            && !self.has_row(text)
            && !cells.iter().map(nearest).any(is_cell)
    }

    /// Whether `text` holds junk or several cells together, so that no margin begins with it.
    pub fn has_row(&self, text: &str) -> bool {
        let mut was_cell = false;
        let is_row = |word: &str| {
            let is_cell = self.is_cells(word);
            let is_one = self.symbols().any(|it| it.contains(word));
            is_cell && (std::mem::replace(&mut was_cell, true) || !is_one) || {
                was_cell = is_cell;
                false
            }
        };
        words(text).any(is_row)
            || text.contains(|c| is_junk(c) && c != '\n')
            || self.symbols().any(|it| it.contains(is_filler) && text.contains(it))
    }

    fn is_cells(&self, word: &str) -> bool {
        word.chars().all(|c| self.symbols().any(|it| it.contains(c)))
            && after_number(word) != Some("")
    }

    fn symbols(&self) -> impl Iterator<Item = &str> {
        self.pair.symbols().filter(|it| *it != " ")
    }

    /// The numbers in a margin that could be cells. Times and R's tag are not among them.
    pub fn numbers<'t>(&self, margin: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
        let is_time = |word: &str| {
            word.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b':', b'0'..=b'9']))
        };
        let words = if self.pair.has_digits() { margin } else { "" }.split_ascii_whitespace();
        let words = words.filter(move |word| *word != "[1]" && !is_time(word));
        words.flat_map(|word| word.split(is_filler)).filter(|word| after_number(word) == Some(""))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_filler(c) || c == '\n').filter(|word| !word.is_empty())
}

/// What follows the number at the front of `text`, and the blanks that pad it.
fn after_number(text: &str) -> Option<&str> {
    let digits = text.trim_start_matches(' ');
    Some(digits.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|it| it.len() < digits.len())
}
