//! Takes off the blank that `print(heading, "\n", board)` puts before the first row alone. Where
//! empty cells are blanks, it would pass for one.
//!
//! ```text
//!  * *·        the dots stand for the line ends
//!  * ·
//!    ·
//! ```

use crate::symbol::has_prose;
use crate::text::{Cleaning, Side, Text};
use crate::thresholds::LEAST_SIDE;

/// Acts only if every block of lines of one length has such a line on top.
pub fn unindent(text: &mut Text) {
    let width = |index: usize| text.line(index).chars().count();
    let is_drawn = |index: usize| !has_prose(text.line(index));
    let is_second = |&index: &usize| {
        let cols = width(index);
        cols >= LEAST_SIDE
            && width(index + 1) == cols
            && (index == 0 || width(index - 1) != cols)
            && is_drawn(index)
    };
    let indented = |second: usize| {
        second.checked_sub(1).filter(|&first| {
            text.line(first).starts_with(' ')
                && width(first) == width(second) + 1
                && is_drawn(first)
        })
    };
    let seconds = (0..text.len().saturating_sub(1)).filter(is_second);
    let firsts: Option<Vec<usize>> = seconds.map(indented).collect();
    // Rows that have lost their last blanks may be of one length by chance.
    let is_padded = |first: usize| {
        let mut rows = (first + 1..text.len()).take_while(|&at| width(at) + 1 == width(first));
        rows.any(|at| text.line(at).ends_with(' '))
    };
    let firsts = firsts.filter(|all| all.len() > 1 && all.iter().copied().any(is_padded));
    for index in firsts.unwrap_or_default() {
        text.peel(index, Side::Left, 1, Cleaning::Untouched);
    }
}
