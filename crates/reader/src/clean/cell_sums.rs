//! Takes out the neighbor sum that stands beside each cell. Beside other boards, the cells go too.
//!
//! ```text
//! .(1) X(2) .(3)        0/1 1/2 0/3        .:1 X:2 .:3
//! ```

use std::ops::Range;

use lifeteach_reference::Size;

use super::margin_kinds::LEAST_ROWS;
use crate::sum_table::SumTable;
use crate::symbol::has_prose;
use crate::text::{TITLE_LINES, Text};

/// A sum, and where it stands in its line with the marks around it.
type Sum = (i32, Range<usize>);

/// Gives each table with the index of its last line, since the sums are those of that board.
pub fn take_out(text: &mut Text) -> Vec<(usize, SumTable)> {
    if !text.iter().take(TITLE_LINES).any(|line| sums(line).is_some()) {
        return Vec::new();
    }
    let rows: Vec<(usize, Vec<Sum>)> =
        (0..text.len()).filter_map(|index| Some((index, sums(text.line(index))?))).collect();
    // Any other boards have as many lines as these, and are the ones that count.
    let drawn = text.iter().filter(|line| may_be_row(line, rows[0].1.len())).count();
    let has_other_boards = drawn * 2 >= rows.len() || text.inked_lines() >= rows.len() * 2;
    let mut tables = Vec::new();
    for board in rows.chunk_by(|a, b| a.0 + 1 == b.0 && a.1.len() == b.1.len()) {
        let values = board.iter().flat_map(|(_, sums)| sums).map(|sum| Some(sum.0)).collect();
        let (line, size) = (text.number(board[0].0), Size::new(board.len(), board[0].1.len()));
        tables.push((board[board.len() - 1].0, SumTable { line, after: None, size, values }));
    }
    for (index, sums) in rows {
        match has_other_boards {
            true => text.erase(index),
            false => sums.into_iter().for_each(|(_, bytes)| text.blank_out(index, bytes)),
        }
    }
    tables
}

fn may_be_row(line: &str, cols: usize) -> bool {
    let inked = line.trim_ascii();
    inked.len() >= cols
        && !inked.starts_with(['=', '+'])
        && !has_prose(line)
        && sums(line).is_none()
}

/// The sums of a line whose words are all cells with their sums, but for a margin.
fn sums(line: &str) -> Option<Vec<Sum>> {
    let (mut sums, mut end) = (Vec::new(), 0);
    for word in line.split([' ', '\t']) {
        end += word.len();
        let after_cell = &word.as_bytes()[word.ceil_char_boundary(1)..];
        if let [b'(', digit @ b'0'..=b'9', b')'] | [b':' | b'/', digit @ b'0'..=b'9'] = after_cell {
            sums.push((i32::from(digit - b'0'), end - after_cell.len()..end));
        }
        end += 1;
    }
    (sums.len() >= LEAST_ROWS).then_some(sums)
}
