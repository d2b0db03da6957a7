//! Notices a column or a row that is no part of the boards, and may be the spare one of an array.
//!
//! ```text
//! 0.X.        [0 1 0 -1]         0  1  0
//! 0.X.        [0 1 0 -1]        -1 -1 -1
//! ```

use crate::grouping::Grouping;
use crate::remark::Remark;
use crate::symbol::has_numbers;
use crate::text::Text;
use crate::thresholds::LEAST_SIDE;

/// What stands beside the rows of the first board, if it is always one number or nothing set.
pub fn column(text: &Text, grouping: &Grouping) -> Option<Remark> {
    let (rows, place) = (&grouping.rows, grouping.places().next()?);
    let height = grouping.size().rows;
    if height < 2 || place.0 + height > rows.rows.len() || rows.pair.is_on_blanks() {
        return None;
    }
    let line = |row: usize| rows.rows[place.0 + row].line();
    let beside = |row: usize| {
        let marks = grouping.row(place, row);
        let last = marks.last()?;
        let cells = marks[0].column()..last.column() + rows.pair.symbol(last.ink()).chars().count();
        let outside =
            text.line(line(row)).chars().enumerate().filter(|(at, _)| !cells.contains(at));
        let outside: String = outside.map(|(_, it)| it).collect();
        Some(outside.trim_matches(|it: char| it.is_whitespace() || "[],|".contains(it)).to_owned())
    };
    let field = beside(0).filter(|field| field.parse::<i64>().is_ok() || field == "\0")?;
    (1..height)
        .all(|row| beside(row).as_ref() == Some(&field))
        .then(|| Remark::Beside { line: text.number(line(0)), text: field })
}

/// A line just above or below the first board, with a number for each of its columns.
pub fn row(text: &Text, grouping: &Grouping) -> Option<Remark> {
    let (lines, cols) = (grouping.lines(grouping.places().next()?), grouping.size().cols);
    let is_row = |&index: &usize| {
        let line = text.line(index).trim();
        has_numbers::<f64>(line, cols) || {
            let digits = line.replace("-", "");
            digits.len() == cols && digits.bytes().all(|byte| byte.is_ascii_digit())
        }
    };
    let is_other_row = |index| grouping.rows.rows.iter().any(|row| row.line() == index);
    let beside = text.lines_beside(lines);
    let found = beside.filter(|&index| cols >= LEAST_SIDE && !is_other_row(index)).find(is_row);
    found.map(|index| Remark::RowBeside { line: text.number(index) })
}
