//! Finds neighbor sums that are printed a cell to a line, each with its row and column.
//!
//! ```text
//! cell 2 3 nbrs 1        i=2 j=3 sum=1        (2,3): 1 neighbors
//! ```

use lifeteach_reference::{Cell, Size};

use crate::sum_table::SumTable;
use crate::symbol::has_letters;
use crate::text::Text;

/// One of these says that the last number is a sum, and not the state of the cell.
const WORDS: [&str; 7] = ["neigh", "nbr", "nb", "sum", "count", "total", "n="];
/// A longer line says something else.
const LONGEST_LINE: usize = 100;

/// Erases those lines, and gives each table with the index of its first line.
pub fn erase(text: &mut Text, size: Size) -> Vec<(usize, SumTable)> {
    let entries: Vec<(usize, [i32; 3])> =
        (0..text.len()).filter_map(|index| Some((index, entry(text.line(index), size)?))).collect();
    // The cells may be counted from 0.
    let shift = usize::from(entries.iter().any(|(_, [row, col, _])| *row == 0 || *col == 0));
    let mut tables = Vec::new();
    // A heading with three numbers in it stands alone.
    for run in entries.chunk_by(|above, below| below.0 == above.0 + 1).filter(|run| run.len() > 1) {
        // Few lines could otherwise take up the memory of many large boards.
        if tables.len() * size.area() > text.bytes() {
            break;
        }
        let mut values = vec![None; size.area()];
        for &(index, [row, col, sum]) in run {
            let cell = Cell::new(row as usize + shift, col as usize + shift);
            if size.contains(cell) {
                values[(cell.row - 1) * size.cols + cell.col - 1].get_or_insert(sum);
            }
            text.erase(index);
        }
        tables
            .push((run[0].0, SumTable { line: text.number(run[0].0), after: None, size, values }));
    }
    tables
}

fn entry(line: &str, size: Size) -> Option<[i32; 3]> {
    // An entry is told from most rows by its first character alone.
    let is_written = |byte: Option<u8>| {
        byte.is_some_and(|it| it.is_ascii_alphanumeric() || b"()[]".contains(&it))
    };
    let inked = line.trim_ascii();
    if !is_written(inked.bytes().next()) || line.len() > LONGEST_LINE || !has_letters(line) {
        return None;
    }
    let numbers = line.split(|c: char| !c.is_ascii_digit() && c != '-');
    let mut numbers = numbers.filter_map(|number| number.parse::<i32>().ok());
    let [row, col, sum] = [numbers.next()?, numbers.next()?, numbers.next()?];
    let is_near_board = |at: i32| (0..=size.rows.max(size.cols) as i32).contains(&at);
    (numbers.next().is_none() && is_near_board(row) && is_near_board(col) && names_sum(line))
        .then_some([row, col, sum])
}

pub fn names_sum(line: &str) -> bool {
    let words = line.to_lowercase().replace(' ', "");
    WORDS.iter().any(|word| words.contains(word))
}
