//! Takes out the neighbor sum that stands beside each cell. Beside other boards, the cells go too.
//!
//! The sums are not kept, since they may as well be those that made the board as those that it has.
//!
//! ```text
//! .(1) X(2) .(3)        0/1 1/2 0/3        .:1 X:2 .:3
//! ```

use std::ops::Range;

use crate::symbol::has_prose;
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, TITLE_LINES, is_half, is_most};

/// Gives the first line that had some.
pub fn take_out(text: &mut Text) -> Option<usize> {
    let cols = text.iter().take(TITLE_LINES).find_map(sums)?.len();
    let rows: Vec<_> = (0..text.len()).filter_map(|at| Some((at, sums(text.line(at))?))).collect();
    // Any other boards have as many lines as these, and are the ones that count.
    let drawn = text.iter().filter(|line| may_be_row(line, cols)).count();
    let has_other_boards = is_half(drawn, rows.len()) || !is_most(rows.len(), text.inked_lines());
    let first = text.number(rows[0].0);
    for (index, sums) in rows {
        match has_other_boards {
            true => text.erase(index),
            false => sums.into_iter().for_each(|bytes| text.blank_out(index, bytes)),
        }
    }
    Some(first)
}

/// Whether the line is as long as a row, and is no heading or rule.
fn may_be_row(line: &str, cols: usize) -> bool {
    let inked = line.trim_ascii();
    inked.len() >= cols
        && !inked.starts_with(['=', '+'])
        && !has_prose(line)
        && sums(line).is_none()
}

/// Where the sums stand in a row, with the marks around them.
fn sums(line: &str) -> Option<Vec<Range<usize>>> {
    let (mut sums, mut end) = (Vec::new(), 0);
    for word in line.split([' ', '\t']) {
        end += word.len();
        let after_cell = &word.as_bytes()[word.ceil_char_boundary(1)..];
        if let [b'(', b'0'..=b'9', b')'] | [b':' | b'/', b'0'..=b'9'] = after_cell {
            sums.push(end - after_cell.len()..end);
        }
        end += 1;
    }
    (sums.len() >= LEAST_SIDE).then_some(sums)
}
