//! Takes cells and margins from the front of a text, in the symbols of one alphabet.

use crate::rows::{Ink, Pair};
use crate::symbol::is_filler;
use crate::tally::commonest;
use crate::text::Text;
use crate::thresholds::TOP_LINES;
use crate::tokenize::alphabet::Alphabet;
use crate::tokenize::lexer::Lexer;

/// A list-directed REAL takes 17 columns.
pub const LONGEST_DIVIDER: usize = 17;

pub struct Matcher<'a> {
    pub pair: &'a Pair,
    joint: Option<char>,
    lexer: Lexer<'a>,
    /// The blanks of an empty cell, where it does not show.
    blanks: Option<String>,
    /// Whether blanks do not count, since they pad symbols of two widths: ` True False`.
    pub is_loose: bool,
    /// The most bytes between two cells.
    pub longest_divider: usize,
}

impl<'a> Matcher<'a> {
    pub fn new(alphabet: &'a Alphabet, text: &Text) -> Self {
        let pair = &alphabet.pair;
        let width = pair.figure().map_or(1, |figure| figure.chars().count());
        let blanks = pair.is_on_blanks().then(|| " ".repeat(width));
        let is_loose = blanks.is_none() && !pair.has_even_symbols();
        let longest_divider = usual_distance(pair, text).unwrap_or(usize::MAX).min(LONGEST_DIVIDER);
        Self {
            pair,
            joint: alphabet.joint,
            lexer: Lexer::new(alphabet, false),
            blanks,
            is_loose,
            longest_divider,
        }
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
}

/// The commonest distance from an organism among blanks to the next in its line. Cells are no further apart.
fn usual_distance(pair: &Pair, text: &Text) -> Option<usize> {
    // Digits also touch in headings and row numbers.
    let figure = pair.figure().filter(|_| pair.is_on_blanks() && !pair.has_digits())?;
    // The lid of a banner may be drawn with the organism.
    let lines =
        (0..text.len().min(TOP_LINES)).filter(|&at| !text.is_erased(at)).map(|at| text.whole(at));
    let between =
        lines.flat_map(|line| line.rsplit_once(figure).map_or("", |it| it.0).split(figure).skip(1));
    commonest(between.filter(|it| it.chars().all(is_filler)).map(str::len)).map(|it| it.0)
}

/// What follows the number at the front of `text`, and the blanks that pad it.
pub fn after_number(text: &str) -> Option<&str> {
    let digits = text.trim_start_matches(' ');
    Some(digits.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|it| it.len() < digits.len())
}
