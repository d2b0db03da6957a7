//! Erases the line that adds up the columns, where each board of 0s and 1s has one below it.
//!
//! ```text
//! 0 1 1
//! 0 1 0
//! -----
//! 0 2 1
//! ```

use super::numbers::{self, has_high_digit};
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, TOP_LINES};

type Line = (usize, Vec<i32>);

pub fn erase(text: &mut Text) {
    if !totals(text, text.len().min(TOP_LINES)).first().is_some_and(Option::is_some) {
        return;
    }
    let lines: Vec<usize> = Option::from_iter(totals(text, text.len())).unwrap_or_default();
    // Totals of 0 and 1 are a row too many, unless a rule sets them apart.
    let is_sure = |&at: &usize| {
        has_high_digit(text.line(at)) || text.line(at).contains('1') && is_rule(text, at - 1)
    };
    if lines.iter().any(is_sure) {
        lines.into_iter().for_each(|index| text.erase(index));
    }
}

/// For each block of numbers above this `end`, its line of totals.
fn totals(text: &Text, end: usize) -> Vec<Option<usize>> {
    let values = |index: usize| {
        let line = Some(text.line(index)).filter(|line| numbers::may_begin(line))?;
        Some((index, numbers::values(line).filter(|it| it.len() >= LEAST_SIDE)?))
    };
    let lines: Vec<Line> = (0..end).filter_map(values).collect();
    let follows = |a: &Line, b: &Line| (a.0 + 1..b.0).all(|index| is_rule(text, index));
    lines.chunk_by(follows).filter(|block| block.len() > LEAST_SIDE).map(line_of_totals).collect()
}

fn is_rule(text: &Text, index: usize) -> bool {
    !text.is_blank(index) && !text.has_writing(index..index + 1)
}

fn line_of_totals(block: &[Line]) -> Option<usize> {
    let ((index, totals), rows) = block.split_last()?;
    let ones = |col: usize| rows.iter().filter(|(_, row)| row.get(col) == Some(&1)).count();
    (0..totals.len()).all(|col| totals[col] == ones(col) as i32).then_some(*index)
}
