//! A heading that comes several times along its line, above boards that stand side by side.
//!
//! ```text
//! Gen 0      Gen 1        t=0    t=1        0      1
//! ```

use crate::symbol::{has_prose, prose, root};
use crate::text::Text;
use crate::thresholds::{HEADING_DIGITS, MAX_STEP};

/// The most bytes in a line of boards that stand side by side.
pub const LONGEST_LINE: usize = 4000;
/// A board is at least three cells wide, and has a gap after it.
pub const LEAST_STRIDE: usize = 4;
/// A bare heading with more digits is a packed row.
const LONGEST_NUMBER: usize = 3;
/// Centered headings drift by this much as their numbers grow.
const DRIFT: usize = 2;

/// The shape of a heading that this line holds several of, and the columns at which they begin.
///
/// ```text
/// Gen 0      Gen 1        Before     Before        0      1        0  1  2
/// headings                headings                 headings        a ruler
/// ```
pub fn repeated_heading(line: &str, least_stride: usize) -> Option<(Vec<String>, Vec<usize>)> {
    if line.len() > LONGEST_LINE || !line.contains(' ') || !may_repeat(line) {
        return None;
    }
    let words = words(line);
    let shape = |len: usize| words[..len].iter().map(|word| word.shape.clone()).collect::<Vec<_>>();
    let (shape, columns) = (1..=words.len() / 2)
        .map(shape)
        .find_map(|shape| columns_of(&shape, line).map(|columns| (shape, columns)))?;
    let stride = columns[1] - columns[0];
    let is_even = columns.windows(2).all(|pair| (pair[1] - pair[0]).abs_diff(stride) <= DRIFT);
    // The first number of each heading tells it from the others. Cells and rulers fail this.
    let numbers =
        words.chunks(shape.len()).map(|heading| heading.iter().find_map(|word| word.number));
    let counts_up = numbers.clone().all(|it| it.is_some()) && numbers.is_sorted_by(|a, b| a < b);
    let is_heading = match shape.concat() {
        all if has_prose(&all) && !all.contains('0') => has_gap(line),
        all if all.contains(char::is_alphabetic)
            || shape.len() > 1 && all.contains(['-', '=', '*', '#']) =>
        {
            counts_up
        }
        _ => shape.len() == 1 && counts_up && is_far_apart(line, stride),
    };
    // Where no typing is echoed, prompts follow one another: `Cell 1: Cell 2: Cell 3: `.
    let are_prompts = !has_gap(line) && line.trim_ascii_end().ends_with([':', '?', '=', '>']);
    (stride >= least_stride && is_even && is_heading && !are_prompts).then_some((shape, columns))
}

/// A quick test that most lines fail: a word comes twice, or else numbers only go up.
fn may_repeat(line: &str) -> bool {
    let name = line.trim_ascii_start().get(..2).filter(|name| name.ends_with('='));
    let word = prose(line).next().or(name);
    let numbers =
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<usize>().ok());
    match word {
        Some(word) => line.matches(word).nth(1).is_some(),
        None => {
            has_gap(line)
                && line.bytes().any(|it| it.is_ascii_digit())
                && numbers.clone().is_sorted_by(|a, b| a < b)
                && numbers.count() > 1
        }
    }
}

/// Whether two blanks stand together inside the line.
pub fn has_gap(line: &str) -> bool {
    line.contains(' ') && line.trim_ascii().as_bytes().windows(2).any(|pair| pair == b"  ")
}

/// Whether bare numbers begin at the left, as headings do. The fields of a ruler or a row of
/// numbers are filled from the right.
fn is_far_apart(line: &str, stride: usize) -> bool {
    let is_short = line.split_ascii_whitespace().all(|number| number.len() <= HEADING_DIGITS);
    is_short && line.len() - line.trim_start().len() + 1 < stride && stride > LEAST_STRIDE
}

/// The column of each heading, if the line holds nothing but headings of this shape.
pub fn columns_of(shape: &[String], line: &str) -> Option<Vec<usize>> {
    let begins_alike = shape_of(line.split_ascii_whitespace().next()?) == shape[0];
    let words = begins_alike.then(|| words(line))?;
    let is_heading = |words: &[Word]| words.iter().map(|word| &word.shape).eq(shape);
    let is_bare = shape.iter().all(|word| word == "0");
    let is_packed =
        |word: &str| word.len() > if word.starts_with('0') { 1 } else { LONGEST_NUMBER };
    let is_row = is_bare && line.split(' ').any(is_packed);
    let counts_up = || words.iter().map(|word| word.number).is_sorted_by(|a, b| a < b);
    (words.chunks(shape.len()).all(is_heading) && !is_row && (!is_bare || counts_up()))
        .then(|| words.iter().step_by(shape.len()).map(|word| word.column).collect())
}

struct Word {
    column: usize,
    shape: String,
    number: Option<usize>,
}

fn words(line: &str) -> Vec<Word> {
    let mut column = 0;
    let word = |word: &str| {
        let digits = word.split(|c: char| !c.is_ascii_digit()).find(|it| !it.is_empty());
        let (shape, number) = (shape_of(word), digits.and_then(|digits| digits.parse().ok()));
        let found = (!word.is_empty()).then_some(Word { column, shape, number });
        column += word.chars().count() + 1;
        found
    };
    line.split(' ').filter_map(word).collect()
}

/// A word with each number turned to 0, and each stretch of one character to one.
pub fn shape_of(word: &str) -> String {
    let mut shape: Vec<char> = word.chars().map(|c| if c.is_numeric() { '0' } else { c }).collect();
    shape.dedup();
    shape.into_iter().collect()
}

/// Whether this line is a row, whose margins repeat along it as headings do. Its tag comes again in
/// the next row. Beside blanks, its number and its total end just where the next row does.
///
/// ```text
/// row .X.    row ...        1         0
/// row .X.    row XXX        2  X X    2
/// ```
pub fn is_tagged(text: &Text, index: usize) -> bool {
    let near = (index + 1).saturating_sub(MAX_STEP)..(index + MAX_STEP).min(text.len());
    let mut near = near.filter(|&other| other != index).map(|other| text.line(other));
    let words = |line| str::split(line, |c: char| !c.is_alphabetic());
    let end = |line: &str| {
        let before = line.trim_end().strip_suffix(char::is_numeric)?;
        (!has_prose(before) && !before.contains('=')).then(|| before.chars().count())
    };
    let line = text.line(index);
    match words(line).find(|word| root(word).len() > 1) {
        Some(word) => near.any(|other| words(other).any(|it| it == word)),
        None => end(line).is_some() && near.any(|other| end(other) == end(line)),
    }
}
