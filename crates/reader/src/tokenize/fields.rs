//! What stands between two rows that are not lines: a number, a letter, a time or the side of a frame.
//!
//! ```text
//! Row 12:        # 3.        B        (4 alive)        10:15:07        |
//! ```

use crate::symbol::{is_bar, is_filler, prose};

/// The letters of a label such as `Row` or `total`.
const LONGEST_LABEL: usize = 8;
/// A line with more digits than `Row 12:` may be a row: `|010|`.
const MOST_DIGITS: usize = 2;
/// The bytes of `│  (12 alive)`.
const LONGEST_MARGIN: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Field<'a> {
    pub label: &'a str,
    /// The letter `A` is 0. A time has no value.
    pub value: Option<usize>,
}

/// The label of a field that is a letter.
pub const LETTER: &str = "A";

impl<'a> Field<'a> {
    /// The field at the front of `text`, and what follows it.
    pub fn split_off(text: &'a str) -> Option<(Self, &'a str)> {
        let (opening, rest) = text.split_at(fillers(text));
        let (label, rest) = take(rest, |c| c.is_alphabetic() || c == '#');
        if let [letter @ b'A'..=b'Z'] = label.as_bytes() {
            return Some((Self { label: LETTER, value: Some(usize::from(letter - b'A')) }, rest));
        }
        let (digits, rest) = take(take(rest, |c| " =:".contains(c)).1, |c| c.is_ascii_digit());
        let number = digits.parse().ok().filter(|_| label.len() <= LONGEST_LABEL)?;
        let (value, rest) = if matches!(rest.as_bytes(), [b':', b'0'..=b'9', _, b':', ..]) {
            (None, take(rest, |c| c.is_ascii_digit() || c == ':').1)
        } else if label == "#" {
            (Some(number), rest.strip_prefix('.').unwrap_or(rest))
        } else if opening.ends_with('(') {
            (Some(number), take(rest, |c| c.is_lowercase() || c == ' ').1)
        } else {
            (Some(number), rest)
        };
        Some((Self { label, value }, rest))
    }
}

/// The bytes of the fillers at the front of `text`. Brackets with nothing between them are a cell.
pub fn fillers(text: &str) -> usize {
    let fillers = take(text, is_filler).0;
    fillers.as_bytes().windows(2).position(|pair| pair == b"[]").unwrap_or(fillers.len())
}

/// Whether the line is nothing but a field, with some mark that no cell has.
pub fn is_margin(line: &str) -> bool {
    let inked = line.trim_ascii();
    // `|  1  |` is a row of blanks with one organism.
    inked.len() <= LONGEST_MARGIN
        && !(inked.starts_with(is_bar) && inked.ends_with(is_bar))
        && Field::split_off(line).is_some_and(|(field, rest)| {
            fillers(rest) == rest.len()
                && field.label != LETTER
                && (field.value.is_none() || line.matches(char::is_numeric).count() <= MOST_DIGITS)
                && line.contains(|c| is_bar(c) || ":(#".contains(c))
                && !line.contains([',', ';', '\t'])
        })
}

/// The words of a line that cannot be cells, but for the label of a row.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    prose(line).filter(|word| !word.eq_ignore_ascii_case("row"))
}

/// Whether the line is nothing but one side of a frame.
pub fn is_side(line: &str) -> bool {
    line.trim_ascii().parse().is_ok_and(|c: char| is_bar(c) || matches!(c, '[' | ']'))
}

fn take(text: &str, is_taken: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(is_taken).len())
}
