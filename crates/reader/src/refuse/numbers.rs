//! What is wrong with a text of numbers that holds no whole boards.

use std::ops::Range;

use crate::hints::Hints;
use crate::refusal::{Refusal, Shorthand};
use crate::symbol::{has_prose, is_packed_row};
use crate::text::Text;
use crate::thresholds::{SAMPLE_LINES, is_most};

/// A row has this many zeros beside its junk. A line of statistics has fewer.
const LEAST_ZEROS: usize = 4;
/// The numbers that a program may mean to print: cells, sums, times and counts.
const MEANT: Range<f64> = 0.001..1000.0;

/// No board has a row or a column whose number is longer.
const DIGITS_OF_A_LINE: usize = 3;

/// A line with so many cells in parentheses is a list of them, whatever else it says.
const LEAST_LISTED_CELLS: usize = 3;

/// Java leaves the leading zeros off an address.
const LEAST_ADDRESS_DIGITS: usize = 5;

/// Fewer lines of addresses may be printed for debugging, beside whole boards.
const LEAST_ADDRESS_LINES: usize = 3;

type IsWrittenSo = fn(&str) -> bool;

/// Fewer lines with `...` or `3*0` may be sentences.
const LEAST_SHORT_ROWS: usize = 4;

/// A program that reads its start may echo fewer coordinates than this.
const LEAST_COORDINATES: usize = 12;

/// Each shorthand, and the lines that must be written in it.
const SHORTHANDS: [(Shorthand, IsWrittenSo, usize); 4] = [
    (Shorthand::Addresses, is_address, 1),
    (Shorthand::Elided, is_elided, LEAST_SHORT_ROWS),
    (Shorthand::RepeatCounts, has_repeat_count, LEAST_SHORT_ROWS),
    (Shorthand::Coordinates, is_coordinates, LEAST_COORDINATES),
];

/// The shorthand that more lines are written in than the `rows` that were found.
pub fn shorthand(text: &Text, rows: usize) -> Option<Refusal> {
    SHORTHANDS.into_iter().find_map(|(form, is_form, least)| {
        let mut lines =
            (0..text.len().min(SAMPLE_LINES)).filter(|&index| is_form(text.whole(index)));
        let line = text.number(lines.next()?);
        let count = 1 + lines.count();
        (count >= least && is_most(count, rows.min(SAMPLE_LINES)))
            .then_some(Refusal::Shorthand { form, line })
    })
}

/// As many lines of addresses as a board has rows. Two of their letters could pass for its symbols.
pub fn addresses(text: &Text, hints: &Hints) -> Option<Refusal> {
    let rows = hints.size()?.rows.max(LEAST_ADDRESS_LINES);
    let mut top = 0;
    (0..text.len().min(SAMPLE_LINES)).find_map(|index| {
        top = if is_address(text.whole(index)) { top } else { index + 1 };
        let refusal = || Refusal::Shorthand { form: Shorthand::Addresses, line: text.number(top) };
        (index + 1 - top == rows).then(refusal)
    })
}

/// A text that lists cells between its headings, and has no other line that could be a row.
///
/// ```text
/// Generation 0                Step 0: (3,4) (4,5) (5,3)
/// (3,4) (4,5) (5,3)           Step 1: (4,3) (4,5) (5,4)
/// ```
pub fn lists_of_cells(text: &Text) -> Option<Refusal> {
    let is_cell = |text: &&str| {
        let pair = text.split_once(')').and_then(|(pair, _)| pair.split_once(','));
        pair.is_some_and(|(row, col)| [row, col].iter().all(|it| it.trim().parse::<i16>().is_ok()))
    };
    let cells = |index| text.whole(index).split('(').skip(1).filter(is_cell).count();
    let may_be_row =
        |index| cells(index) == 0 && !text.is_blank(index) && !has_prose(text.whole(index));
    let mut lines = 0..text.len().min(SAMPLE_LINES);
    let line = text.number(lines.clone().find(|&index| cells(index) >= LEAST_LISTED_CELLS)?);
    (!lines.any(may_be_row)).then_some(Refusal::Shorthand { form: Shorthand::Coordinates, line })
}

pub fn has_elided_rows(text: &Text) -> bool {
    text.iter().take(SAMPLE_LINES).any(is_elided)
}

/// The first row of numbers in which some are printed as stars.
///
/// ```text
/// ** 0 0 1 0**
/// ```
pub fn overflow(text: &Text) -> Option<Refusal> {
    let is_overflow = |line: &str| {
        line.contains("**")
            && !line.contains("..")
            && line.matches('0').count() >= LEAST_ZEROS
            && line.chars().all(|c| c.is_ascii_digit() || " *-.".contains(c))
            && (line.contains("0 ") || line.contains(" 0"))
    };
    let index = text.iter().take(SAMPLE_LINES).position(is_overflow)?;
    Some(Refusal::Overflow { line: text.number(index) })
}

/// The first row of numbers in these lines that is mostly zeros, but for what was left in memory.
///
/// ```text
/// 1481589310 0 0 1 0 0 -69634
/// ```
pub fn junk_number(text: &Text, lines: Range<usize>) -> Option<Refusal> {
    lines.take(SAMPLE_LINES).find_map(|index| {
        let (mut zeros, mut others, mut junk) = (0, 0, None);
        for field in text.line(index).split_ascii_whitespace() {
            match field.parse::<f64>().ok()?.abs() {
                0.0 => zeros += 1,
                value if MEANT.contains(&value) || is_packed_row(field) => others += 1,
                _ => junk = junk.or(Some(field)),
            }
        }
        let is_junk = |junk: &&str| {
            zeros >= others.max(LEAST_ZEROS) && junk.len() <= crate::symbol::LONGEST_SYMBOL
        };
        Some(Refusal::JunkNumber {
            line: text.number(index),
            number: junk.filter(is_junk)?.to_owned(),
        })
    })
}

/// `[0 0 0 ... 0 0 0]`
fn is_elided(line: &str) -> bool {
    line.split_once(" ...").is_some_and(|(before, after)| {
        let is_values = |part: &str| part.contains(['0', '1', '\'', 'e']) && !part.contains("..");
        is_values(before) && is_values(after) && after.starts_with([' ', ','])
    })
}

/// `[I@20a4199b`, `Cell@18b4aac2`, `0x7ffd5e8c1a40` or `<Board object at 0x7f3a1c2d9e50>`
fn is_address(line: &str) -> bool {
    let line = line.trim_end_matches([' ', '>', ']', ',', '|']);
    let before = line.trim_end_matches(|c: char| c.is_ascii_hexdigit());
    line.len() - before.len() >= LEAST_ADDRESS_DIGITS
        && (before.trim_start() == "0x"
            || before.ends_with(" object at 0x")
            || before.ends_with('@'))
}

/// `3*0,  1,  11*0`
fn has_repeat_count(line: &str) -> bool {
    let is_repeat = |word: &str| {
        word.split_once('*').is_some_and(|(count, value)| {
            count.parse::<u16>().is_ok()
                && value.starts_with(|c: char| c.is_alphanumeric() || c == '.')
        })
    };
    line.split([' ', ',']).any(is_repeat)
}

/// `3 4`, `(3,4) -> 1` or `[(3, 4), (4, 5)]`
fn is_coordinates(line: &str) -> bool {
    let is_plain = line
        .split("->")
        .flat_map(str::chars)
        .all(|c| c.is_ascii_digit() || " \t,()[]{}".contains(c));
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    // A numbered row of packed digits is two numbers too.
    let is_plain = is_plain && numbers.clone().all(|number| number.len() <= DIGITS_OF_A_LINE);
    let is_far_in = |number: &str| !matches!(number, "0" | "1");
    is_plain
        && (matches!(numbers.clone().count(), 2 | 3) || line.contains("), ("))
        && numbers.into_iter().any(is_far_in)
}
