//! Blanks out the neighbor sum that stands beside each cell, where the only boards are printed so.
//!
//! ```text
//! .(1) X(2) .(3)        0/1 1/2 0/3        .:1 X:2 .:3
//! ```

use lifeteach_reference::Size;

use super::margin_kinds::LEAST_ROWS;
use crate::sum_table::SumTable;
use crate::text::Text;

/// The first row is within so many lines of the top, below a title and some prompts.
const FIRST_LINES: usize = 60;

/// A sum, and where it stands in its line with the marks around it.
type Sum = (i32, std::ops::Range<usize>);

/// Gives each table with the index of its last line, since the sums are those of that board.
pub fn blank_out(text: &mut Text) -> Vec<(usize, SumTable)> {
    if !text.iter().take(FIRST_LINES).any(|line| sums(line).is_some()) {
        return Vec::new();
    }
    let rows: Vec<(usize, Vec<Sum>)> =
        (0..text.len()).filter_map(|index| Some((index, sums(text.line(index))?))).collect();
    // Any other boards have as many lines as these, and are the ones that count.
    let others = (0..text.len()).filter(|&at| may_be_row(text.line(at), rows[0].1.len()));
    if others.count() * 2 >= rows.len() {
        return Vec::new();
    }
    let mut tables = Vec::new();
    for board in rows.chunk_by(|a, b| a.0 + 1 == b.0 && a.1.len() == b.1.len()) {
        let values = board.iter().flat_map(|(_, sums)| sums).map(|sum| Some(sum.0)).collect();
        let (line, size) = (text.number(board[0].0), Size::new(board.len(), board[0].1.len()));
        tables.push((board[board.len() - 1].0, SumTable { line, after: None, size, values }));
    }
    for (index, sums) in rows {
        sums.into_iter().for_each(|(_, bytes)| text.blank_out(index, bytes));
    }
    tables
}

fn may_be_row(line: &str, cols: usize) -> bool {
    let inked = line.trim_ascii();
    inked.len() >= cols
        && !inked.starts_with(['=', '+'])
        && crate::symbol::prose(line).next().is_none()
        && sums(line).is_none()
}

/// The sums of a line whose words are all cells with their sums, but for a margin.
fn sums(line: &str) -> Option<Vec<Sum>> {
    let (mut sums, mut end) = (Vec::new(), 0);
    for word in line.split([' ', '\t']) {
        end += word.len() + 1;
        let (digit, len) = match *word.as_bytes() {
            [_, b'(', digit, b')'] | [_, b'[', digit, b']'] => (digit, 3),
            [_, b':' | b'/', digit] => (digit, 2),
            _ => continue,
        };
        digit
            .is_ascii_digit()
            .then(|| sums.push((i32::from(digit - b'0'), end - 1 - len..end - 1)))?;
    }
    (sums.len() >= LEAST_ROWS).then_some(sums)
}
