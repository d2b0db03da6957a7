//! The first field at one end of a line.

use crate::symbol::{is_bar, is_filler, is_packed_row, prose};
use crate::text::Side;

/// No row number or total has more digits, and a packed row of digits is soon told by this.
const LONGEST_NUMBER: usize = 4;
/// No tag or time has more characters.
const LONGEST_FIELD: usize = 32;

/// As in `0.25` and `9:41`.
const SHORTEST_TIME: usize = 4;
/// What a line may begin with, as a comment or an item of a list does: `# 1. 0 1 0`.
const BULLETS: [&str; 8] = ["# ", "% ", "! ", "// ", "* ", "- ", "-- ", "#"];

/// ```text
/// [ 12] | . X .
///   ^^          the field
///     ^^^^      the gap
///         ^^^^^ the rest
/// ```
#[derive(Clone, Copy)]
pub struct Edge<'a> {
    pub side: Side,
    /// What stands outside the field, but for the blanks that pad a number on the left.
    pub outside: &'a str,
    pub field: &'a str,
    pub kind: FieldKind,
    pub gap: &'a str,
    pub rest: &'a str,
    /// The bytes from the end of the line to the far side of the field.
    pub reach: usize,
    /// The first word of the rest, by which a heading differs from the rows below it.
    pub word: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldKind {
    Number(u32),
    /// What cannot be cells: a date, a time of day, a count of seconds, or a total with its name.
    Label,
    Word,
}

impl<'a> Edge<'a> {
    /// The outermost field on this `side`, if the line has one there.
    ///
    /// ```text
    /// [3] .X.        row: .X.        .X. 10:15:07        .X. (1 alive)
    ///  ^ a number    ^^^ a word          ^^^^^^^^ a label     ^^^^^^^ a label
    /// ```
    pub fn of(line: &'a str, side: Side) -> Option<Self> {
        let inner = from_field(line, side)?;
        let time =
            take(inner, side, LONGEST_FIELD, |c| c.is_ascii_digit() || ":.,-/+TZ".contains(c)).0;
        // The colon of a tag is no part of the time, nor are the cells that touch it.
        let time = match side {
            Side::Left => time.trim_end_matches([':', ',']),
            Side::Right => time.trim_start_matches([':', ',']),
        };
        let number = take(inner, side, LONGEST_NUMBER + 1, |c| c.is_ascii_digit()).0;
        let word = take(inner, side, LONGEST_FIELD, char::is_alphabetic).0;
        let (field, kind) = if is_time(time, split(inner, side, time.len()).1) {
            (time, FieldKind::Label)
        } else if let Some(total) = (side == Side::Right && line.trim_ascii_end().ends_with(')'))
            .then(|| named_total(inner))
            .flatten()
        {
            (total, FieldKind::Label)
        } else if (1..=LONGEST_NUMBER).contains(&number.len()) {
            (number, FieldKind::Number(number.parse().ok()?))
        } else if (1..LONGEST_FIELD).contains(&word.len()) {
            (word, FieldKind::Word)
        } else {
            return None;
        };
        let beyond = split(inner, side, field.len()).1;
        let reach = line.len() - beyond.len();
        let outside = split(line, side, reach - field.len()).0;
        // That is the frame of another board in a row of blanks, or the last cell of a wrapped list.
        let is_in_row = outside.matches(is_bar).nth(1).is_some() && outside.trim().contains("   ");
        if is_in_row || side == Side::Left && beyond == "]" && !outside.contains('[') {
            return None;
        }
        let outside = if side == Side::Left { outside.trim_ascii() } else { outside };
        // After a bullet, the point of `# 1. ` is no cell.
        let is_item = side == Side::Left
            && !outside.chars().all(is_filler)
            && (beyond.starts_with(". ") || beyond == ".");
        let rest = punctuation(&beyond[usize::from(is_item)..], side).1;
        let gap = split(beyond, side, beyond.len() - rest.len()).0;
        // `Alive: 3` and `t=3` have no word that could not be cells.
        let is_name = side == Side::Right
            && gap.starts_with([':', '='])
            && rest.trim_ascii().bytes().all(|byte| byte.is_ascii_alphabetic());
        let word = if is_name && !rest.is_empty() { Some(rest) } else { prose(rest).next() };
        Some(Self { side, outside, field, kind, gap, rest, reach, word })
    }

    pub fn number(&self) -> Option<u32> {
        if let FieldKind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// The nearest character of the gap that is not a blank.
    pub fn mark(&self) -> Option<char> {
        nearest(self.gap.trim_matches(' '), self.side)
    }

    /// Whether the line holds nothing but the field, as a heading or a row of blanks may.
    pub fn is_bare(&self) -> bool {
        self.rest.is_empty() && self.mark().is_none()
    }

    /// Whether the field may be a row, as `101` is unless a colon follows it or so many organisms have
    /// room beside it.
    pub fn is_row(&self) -> bool {
        let is_total = |total: u32| total as usize <= self.rest.len() + self.gap.len();
        is_packed_row(self.field)
            && !(self.side == Side::Left && self.gap.starts_with(':'))
            && (self.field.starts_with('0') || !self.number().is_some_and(is_total))
    }

    pub fn is_beside_digit(&self) -> bool {
        nearest(self.rest, self.side).is_some_and(char::is_numeric)
    }

    /// Whether all the rest is a small number, as in `Population: 12`.
    pub fn is_count(&self) -> bool {
        let rest = self.rest.trim_matches(is_filler);
        rest.parse::<u8>().is_ok()
            && (rest.len() == 1 || !rest.starts_with('0'))
            && !self.rest.contains("[]")
    }

    /// Whether a bar stands only beside the field, and so is no frame or grid.
    pub fn has_one_bar(&self) -> bool {
        self.gap.matches(is_bar).count() == 1
            && !self.rest.contains(is_bar)
            && self.reach <= self.field.len() + 2
    }

    /// The bytes that go with the field. They include `]:` after a tag, and `  (` or ` = ` before a
    /// total, which move as the number grows.
    pub fn bytes(&self) -> usize {
        let kept = match self.side {
            Side::Left => self.gap.trim_start_matches([']', ')', '>', ':', '=', '.']),
            Side::Right => {
                let before = self.gap.strip_suffix(' ').unwrap_or(self.gap);
                let is_own = |c: char| "([=<".contains(c) || (is_bar(c) && self.has_one_bar());
                before.strip_suffix(is_own).unwrap_or(before).trim_end_matches(' ')
            }
        };
        self.reach + self.gap.len() - kept.len()
    }
}

/// The line from its outermost field inward, if it has one at this end. Most rows have none.
pub fn from_field(line: &str, side: Side) -> Option<&str> {
    nearest(line.trim_ascii(), side).filter(|&outermost| outermost != '.')?;
    let inner = punctuation(line, side).1;
    let bullet = BULLETS.iter().find_map(|bullet| inner.strip_prefix(bullet));
    // A number that stands further off is the total of a row with one organism, unless it has a point.
    let has_point = |it: &&str| it.trim_start_matches(char::is_numeric).starts_with('.');
    let numbered = bullet.map(|it| {
        Some(it.trim_ascii_start()).filter(has_point).or(it.strip_prefix(' ')).unwrap_or(it)
    });
    let numbered = numbered.filter(|it| side == Side::Left && it.starts_with(char::is_numeric));
    numbered.or(Some(inner).filter(|it| nearest(it, side).is_some_and(char::is_alphanumeric)))
}

/// Splits off the punctuation at one end. Brackets with nothing between them are a cell.
fn punctuation(text: &str, side: Side) -> (&str, &str) {
    let is_punctuation = |c: char| is_filler(c) || matches!(c, '=' | '<' | '>');
    let inked = match side {
        Side::Left => text.trim_ascii_start(),
        Side::Right => text.trim_ascii_end(),
    };
    let marks = take(inked, side, usize::MAX, is_punctuation).0;
    let bytes = match side {
        _ if marks.len() < 2 => None,
        Side::Left => marks.find("[]"),
        Side::Right => marks.rfind("[]").map(|at| marks.len() - at - 2),
    };
    split(text, side, text.len() - inked.len() + bytes.unwrap_or(marks.len()))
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
    field.len() >= SHORTEST_TIME
        && field.starts_with(char::is_numeric)
        && (is_clock() || is_date() || is_seconds() || is_epoch())
}

/// The `3 alive` at the end of `.XXX. (3 alive`.
fn named_total(line: &str) -> Option<&str> {
    let (_, total) = line.rsplit_once('(')?;
    let (number, name) = total.split_once(' ')?;
    (number.parse::<u16>().is_ok() && name.chars().all(char::is_alphabetic)).then_some(total)
}

/// The length of a text that is all digits.
fn digits(text: &str) -> Option<usize> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then_some(text.len())
}

fn nearest(text: &str, side: Side) -> Option<char> {
    if side == Side::Left { text.chars().next() } else { text.chars().next_back() }
}

/// Splits off at most so many characters of one kind from an end of `text`.
fn take(text: &str, side: Side, most: usize, is_taken: fn(char) -> bool) -> (&str, &str) {
    let mut chars = text.chars();
    let inward =
        std::iter::from_fn(|| if side == Side::Left { chars.next() } else { chars.next_back() });
    split(text, side, inward.take(most).take_while(|&c| is_taken(c)).map(char::len_utf8).sum())
}

/// So many bytes from one end of `text`, and what is left.
fn split(text: &str, side: Side, bytes: usize) -> (&str, &str) {
    match side {
        Side::Left => text.split_at(bytes),
        Side::Right => (&text[text.len() - bytes..], &text[..text.len() - bytes]),
    }
}
