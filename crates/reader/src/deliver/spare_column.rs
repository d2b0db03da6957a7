//! Notices a column that may be the spare one of an array, since it holds one number or nothing set.
//!
//! ```text
//! 0.X.        [0 1 0 -1]
//! 0.X.        [0 1 0 -1]
//! ```

use crate::grouping::Grouping;
use crate::remark::Remark;
use crate::text::Text;

/// What stands beside the rows of the first board, if it is always the same and such a value.
pub fn find(text: &Text, grouping: &Grouping) -> Option<Remark> {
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
