//! Blanks out the slashes between the rows of a board that is all on one line.
//!
//! ```text
//! gen 2: .X./.X./.X.        0 1 0 / 0 1 0 / 0 1 0
//! ```

use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, TITLE_LINES};

pub fn blank_out(text: &mut Text) {
    if !text.contains("/") || !text.iter().take(TITLE_LINES).any(has_rows) {
        return;
    }
    for index in 0..text.len() {
        let line = Some(text.line(index)).filter(|line| has_rows(line)).unwrap_or("");
        let slashes: Vec<usize> = line.match_indices('/').map(|(at, _)| at).collect();
        slashes.into_iter().for_each(|at| text.blank_out(index, at..at + 1));
    }
}

/// Whether slashes part the line into rows that are alike in length, and so are not its cells. The
/// first and the last may have a label beside them.
fn has_rows(line: &str) -> bool {
    let Some(cols) = line.split('/').nth(1).map(|row| row.chars().count()) else { return false };
    let lengths: Vec<usize> = line.split('/').map(|row| row.chars().count()).collect();
    let inner = &lengths[1..lengths.len() - 1];
    cols >= LEAST_SIDE
        && !inner.is_empty()
        && inner.iter().all(|&length| length == cols)
        && lengths.iter().all(|&length| length + 1 >= cols)
}
