//! The first field at one end of a line.

use crate::symbol::{is_filler, prose};
use crate::text::Side;

/// No row number or total has more digits, and a packed row of digits is soon told by this.
const LONGEST_NUMBER: usize = 4;
/// No tag or time has more characters.
const LONGEST_FIELD: usize = 32;

/// ```text
/// [ 12] | . X .
///   ^^          the field
///     ^^^^      the gap
///         ^^^^^ the rest
/// ```
#[derive(Clone, Copy)]
pub struct Edge<'a> {
    pub field: &'a str,
    pub kind: FieldKind,
    pub gap: &'a str,
    pub rest: &'a str,
    /// The bytes from the end of the line to the far side of the field.
    pub reach: usize,
    /// Whether the rest has words, as a heading does.
    pub is_in_prose: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldKind {
    Number(u32),
    /// A date, a time of day, or a count of seconds.
    Time,
    Word,
}

impl<'a> Edge<'a> {
    pub fn of(line: &'a str, side: Side) -> Option<Self> {
        let (_, inner) = take(line, side, usize::MAX, is_punctuation);
        let (time, after_time) =
            take(inner, side, LONGEST_FIELD, |c| c.is_ascii_digit() || ":.,-/+TZ".contains(c));
        // The colon of a tag is no part of the time, nor are the cells that touch it.
        let time = match side {
            Side::Left => time.trim_end_matches([':', ',']),
            Side::Right => time.trim_start_matches([':', ',']),
        };
        let after_time = if time.len() + after_time.len() == inner.len() {
            after_time
        } else {
            take(inner, side, time.len(), |_| true).1
        };
        let (number, after_number) = take(inner, side, LONGEST_NUMBER + 1, |c| c.is_ascii_digit());
        let (word, after_word) = take(inner, side, LONGEST_FIELD, char::is_alphabetic);
        let (field, kind, beyond) = if !number.is_empty() && is_time(time, after_time)
            || (word == "Z" && is_time(time, after_time))
        {
            (time, FieldKind::Time, after_time)
        } else if (1..=LONGEST_NUMBER).contains(&number.len()) {
            (number, FieldKind::Number(number.parse().ok()?), after_number)
        } else if (1..LONGEST_FIELD).contains(&word.len()) {
            (word, FieldKind::Word, after_word)
        } else {
            return None;
        };
        let (gap, rest) = take(beyond, side, usize::MAX, is_punctuation);
        Some(Self {
            field,
            kind,
            gap,
            rest,
            reach: line.len() - beyond.len(),
            is_in_prose: prose(rest).next().is_some(),
        })
    }

    pub fn number(&self) -> Option<u32> {
        if let FieldKind::Number(number) = self.kind { Some(number) } else { None }
    }
}

/// Whether the line may have a field at this end. Most rows are passed over by this alone.
pub fn may_have_field(line: &str, side: Side) -> bool {
    let inner = take(line, side, usize::MAX, is_punctuation).1;
    !take(inner, side, 1, char::is_alphanumeric).0.is_empty()
}

fn is_punctuation(c: char) -> bool {
    is_filler(c) || matches!(c, '=' | '<' | '>')
}

/// `10:15:07`, `2026-02-03`, or `0.0042` and `1770113707` beside cells that are not like it.
fn is_time(field: &str, beyond: &str) -> bool {
    let parts = |mark: char| field.split(mark).map(digits).collect::<Vec<_>>();
    let is_clock = || matches!(parts(':')[..], [Some(1 | 2) | None, Some(2), ..]);
    let is_date = || {
        matches!(parts('-')[..], [Some(4), Some(2), ..])
            || matches!(parts('/')[..], [Some(1 | 2), Some(1 | 2), Some(4)] | [Some(4), Some(2), _])
    };
    let has_no = |cells: &str| !beyond.contains(cells);
    let is_seconds = || matches!(parts('.')[..], [Some(1..), Some(2..)]) && has_no(".0");
    let is_epoch =
        || field.starts_with("17") && matches!(digits(field), Some(10 | 13)) && has_no(" 0 0 0");
    field.len() > 3
        && field.starts_with(char::is_numeric)
        && (is_clock() || is_date() || is_seconds() || is_epoch())
}

/// The length of a text that is all digits.
fn digits(text: &str) -> Option<usize> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then_some(text.len())
}

/// Splits off at most so many characters of one kind from an end of `text`.
fn take(text: &str, side: Side, most: usize, is_taken: impl Fn(char) -> bool) -> (&str, &str) {
    let add = |bytes: usize, c: char| bytes + c.len_utf8();
    match side {
        Side::Left => {
            text.split_at(text.chars().take(most).take_while(|&c| is_taken(c)).fold(0, add))
        }
        Side::Right => {
            let bytes = text.chars().rev().take(most).take_while(|&c| is_taken(c)).fold(0, add);
            let (rest, taken) = text.split_at(text.len() - bytes);
            (taken, rest)
        }
    }
}
