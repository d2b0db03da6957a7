//! Gives words to the headings that have none, since their numbers could pass for cells. They are
//! known by counting up through the whole text.
//!
//! ```text
//! [0]        *** 1 ***        99         become        Generation 99
//! 010        010              010                      010
//! [1]        *** 2 ***        100                      Generation 100
//! ```

use crate::hints::Hints;
use crate::symbol::{is_bar, is_packed_row};
use crate::text::Text;
use crate::thresholds::TITLE_LINES;

/// A longer line is a row with one number in it.
const LONGEST_LINE: usize = 60;

/// Answers to prompts, which look otherwise, may stand above the first heading.
const MOST_FIRSTS: usize = 4;

/// A line with one number and no letter.
#[derive(Clone, Copy)]
struct Numbered<'a> {
    index: usize,
    digits: &'a str,
    /// What stands before the number, and after it.
    around: [&'a str; 2],
    /// The columns at which all that begins and ends.
    ends: [usize; 2],
}

pub fn spell_out(text: &mut Text, hints: &Hints) {
    // What counts up inside the only board is its rows.
    let top = if hints.boards == 1 { 0 } else { text.len().min(TITLE_LINES) };
    let firsts = (0..top)
        .filter_map(|at| Numbered::of(text, at))
        .filter(|it| matches!(it.digits, "0" | "1"));
    let headings = firsts.take(MOST_FIRSTS).find_map(|first| count(text, first, hints));
    for (index, number) in headings.unwrap_or_default() {
        text.rewrite(index, &format!("Generation {number}"));
    }
}

/// The line and the number of each heading from the `first` on, if no other line is like them.
fn count(text: &Text, first: Numbered, hints: &Hints) -> Option<Vec<(usize, usize)>> {
    let is_bare = first.around == ["", ""];
    let others =
        (0..text.len()).filter(|&at| at != first.index).filter_map(|at| Numbered::of(text, at));
    let mut headings = vec![(first.index, usize::from(first.digits == "1"))];

    for line in others.filter(|it| it.is_like(&first)) {
        let (above, number) = headings[headings.len() - 1];
        // The heading `100` is told from a row by its distance from the one before.
        let is_due =
            || matches!(headings[..], [.., (before, _), _] if line.index - above == above - before);
        let is_next = line.digits.parse() == Ok(number + 1) && line.index > above + 1;
        if is_packed_row(line.digits) && !(is_next && (!is_bare || is_due())) {
            continue;
        }
        if !is_next {
            return None;
        }
        headings.push((line.index, number + 1));
    }

    // The age of an organism that is alone in its row counts up too.
    let may_be_age = |dead: &str| match is_bare {
        true => first.digits == "1" && dead.is_empty(),
        false => !dead.is_empty() && first.around.concat().contains(dead),
    };
    let is_by_chance = headings.len() == 1 || is_bare && matches!(headings[..], [(_, 0), _]);
    (!is_by_chance && !hints.empty_cell_for_ages().is_some_and(may_be_age)).then_some(headings)
}

impl<'a> Numbered<'a> {
    fn of(text: &'a Text, index: usize) -> Option<Self> {
        let line = Some(text.line(index).trim_ascii()).filter(|it| it.len() <= LONGEST_LINE)?;
        let digits = line.trim_matches(|c: char| c.is_ascii_punctuation() || c == ' ');
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let (before, after) = is_number.then(|| line.split_once(digits))??;
        // The blanks that pad a number shrink as it grows.
        let around = [before.trim_ascii_end(), after];
        let is_row =
            |it: &str| it.contains(|c| is_bar(c) || ".,;".contains(c)) || it.contains("  ");
        // A row number has more on one side, since the cells follow it: `3: ----`.
        let (is_mark, is_even) = (
            line.len() <= digits.len() + 1 && !line.contains(is_bar),
            before.len().abs_diff(after.len()) <= 1,
        );
        let indent = text.line(index).len() - text.line(index).trim_ascii_start().len();
        let ends = [indent, indent + line.len()];
        (is_mark || is_even && !around.into_iter().any(is_row)).then_some(Self {
            index,
            digits,
            around,
            ends,
        })
    }

    /// Whether the two have the same marks, and line up at one end.
    fn is_like(&self, other: &Self) -> bool {
        self.around == other.around
            && (self.ends[0] == other.ends[0] || self.ends[1] == other.ends[1])
    }
}
