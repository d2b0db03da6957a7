//! The `{cells}` field of a start file.

use super::layout::{Field, Piece};
use super::text::{Cursor, Fault};
use crate::limits;

/// A row and a column as they were written.
pub(super) struct Pair {
    pub line: usize,
    pub row: i64,
    pub col: i64,
}

/// Pairs up to the stated `count`, or else up to what the layout has `after` them.
pub(super) fn read(
    cursor: &mut Cursor,
    count: Option<usize>,
    after: &[Piece],
) -> Result<Vec<Pair>, Fault> {
    let mut pairs = Vec::new();
    while count.map_or_else(|| has_pair_before(*cursor, after), |count| pairs.len() < count) {
        let wanted = |part| match count {
            Some(count) => format!("the {part} of organism {} of {count}", pairs.len() + 1),
            None => format!("the {part} of an organism"),
        };
        let mut take = |part| cursor.take_number().ok_or_else(|| cursor.expected(&wanted(part)));
        let (row, col) = (take("row")?, take("column")?);
        if pairs.len() == limits::PATTERN_ORGANISMS {
            let message = format!("a start may list at most {} organisms", pairs.len());
            return Err(Fault::at(cursor.line, message));
        }
        pairs.push(Pair { line: cursor.line, row, col });
    }
    Ok(pairs)
}

/// Whether a number comes next that the `rest` of the layout does not need.
fn has_pair_before(mut cursor: Cursor, rest: &[Piece]) -> bool {
    for piece in rest.iter().filter(|piece| piece.is_visible()) {
        match piece {
            Piece::Literal(literal) if { cursor }.take_literal(literal) => return false,
            Piece::Literal(_) | Piece::Field(Field::Text) => break,
            Piece::Field(_) => drop(cursor.take_number()),
        }
    }
    cursor.take_number().is_some()
}

/// The number of the next line that is a pair and nothing else.
pub(super) fn next_line_with_one(mut cursor: Cursor) -> Option<usize> {
    loop {
        let number = cursor.line;
        let mut line = Cursor::new(cursor.take_line()?);
        let is_pair = (0..2).all(|_| line.take_number().is_some_and(|part| part >= 0));
        line.skip_to_number();
        if is_pair && line.rest.is_empty() {
            return Some(number);
        }
    }
}
