//! Blanks out the words that stand to the right of some rows of a board, but not of all.
//!
//! ```text
//! . X .    Generation: 3
//! . X .    Alive: 3
//! . X .
//! ```

use crate::symbol::{has_letters, has_prose};
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, TITLE_LINES};

/// A note has so many lines at most, so a row without one is as near.
const MOST_LINES: usize = 8;

pub fn blank_out(text: &mut Text) {
    if !(0..text.len().min(TITLE_LINES)).any(|index| note(text, index).is_some()) {
        return;
    }
    let notes: Vec<_> = (0..text.len()).filter_map(|at| Some((at, note(text, at)?))).collect();
    for (index, from) in notes {
        text.blank_out(index, from..text.line(index).len());
    }
}

/// Where the note of this line begins, if a line of the same board is as long without one.
fn note(text: &Text, index: usize) -> Option<usize> {
    let row = before_note(text.line(index))?;
    let bare_row = |lines: &mut dyn Iterator<Item = usize>| {
        let mut near = lines.take(MOST_LINES).map(|at| text.line(at).trim_ascii_end());
        near.find(|line| before_note(line).is_none())
            .is_some_and(|line| line.chars().count() == row.chars().count() && !has_prose(line))
    };
    (bare_row(&mut (index + 1..text.len())) || bare_row(&mut (0..index).rev())).then_some(row.len())
}

/// What stands before a wide gap and some words, if that may be a row.
fn before_note(line: &str) -> Option<&str> {
    let line = Some(line).filter(|line| has_letters(line))?;
    let is_named = |(at, _): &(usize, &str)| {
        let after = &line[at + 2..];
        let name = after.split([' ', ':', '=']).next().unwrap_or("");
        name.starts_with(char::is_alphabetic)
            && (has_prose(name) || after[name.len()..].starts_with([':', '=']))
    };
    let (at, _) = line.rmatch_indices("  ").filter(is_named).last()?;
    Some(line[..at].trim_ascii_end())
        .filter(|row| row.trim_ascii().len() >= LEAST_SIDE && !has_prose(row))
}
