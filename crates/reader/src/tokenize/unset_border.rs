//! Boards whose border was never set, and so prints as whatever was in memory.
//!
//! Junk may look like anything: a letter, a cell, even a line end. So only the inside of the board
//! is searched for, and the ring around it is taken as it comes.
//!
//! ```text
//! ^@q^[�^@
//! �.X.k
//! ```

use std::rc::Rc;

use lifeteach_reference::{Cell, Size};

use super::scan::{Cells, Scan};
use crate::rows::{Ink, Mark, Marks, Row, RowKind, Rows};
use crate::symbol::is_junk;
use crate::tally::commonest;
use crate::thresholds::RING;

/// The inside of a smaller board is too little to find it by.
const LEAST_SIDE: usize = 4;

pub fn rows(scan: &Scan, size: Size) -> Option<Rows> {
    let text = scan.text;
    if size.rows.min(size.cols) < LEAST_SIDE || scan.pair.symbols().any(|it| it.chars().count() > 1)
    {
        return None;
    }
    let inner = scan.lines.iter().filter_map(|cells| {
        (size.cols - RING..=size.cols)
            .contains(&cells.len())
            .then_some(cells)
            .filter(|it| it.is_one_strip())
    });
    let inner: Vec<&Cells> = inner.collect();
    let place = |cells: &&Cells| {
        let [first, second] = [0, 1].map(|index| scan.marks(cells)[index].column());
        (cells.len(), first, second - first)
    };
    let ((len, first, pitch), _) = commonest(inner.iter().map(place))?;
    let has_junk_at =
        |line: usize, column| text.line(line).chars().nth(column).is_some_and(is_junk);
    // With one side set, the junk tells which.
    let has_junk_on_left = || {
        first >= pitch
            && inner.iter().take(size.rows).any(|row| has_junk_at(row.line(), first - pitch))
    };
    let is_left_unset = len + RING == size.cols || (len < size.cols && has_junk_on_left());
    let is_right_unset = len + usize::from(is_left_unset) < size.cols;
    let origin = if is_left_unset { first.checked_sub(pitch)? } else { first };

    // Junk that is a line end leaves a short line between two rows.
    let follows = |above: &&Cells, below: &&Cells| {
        let is_scrap = |line: usize| text.line(line).trim().chars().count() <= 1;
        (above.line() + 1..below.line()).all(|line| is_scrap(line) && len < size.cols)
    };
    let (mut marks, mut rows, mut has_junk) = (Marks::default(), Vec::new(), false);
    for run in inner.chunk_by(follows) {
        for (row, (line, cells)) in (1..).zip(with_top_and_bottom(scan, run, size.rows)?) {
            rows.push(Row::new(line, marks.begin_line(line), 1, RowKind::Certain));
            for col in 1..=size.cols {
                let column = origin + (col - 1) * pitch;
                let found = cells.and_then(|cells| match scan.marks(cells) {
                    inside if inside.len() + RING == size.cols => inside.get(col.wrapping_sub(2)),
                    marks => marks.iter().find(|mark| mark.column() == column),
                });
                // On a side that is unset, a symbol is there by chance.
                let is_unset = (col == 1 && is_left_unset) || (col == size.cols && is_right_unset);
                let unset =
                    size.is_on_border(Cell { row, col }).then(|| Mark::new(column, Ink::Unset));
                let mark = found.copied().filter(|_| !is_unset).or(unset)?;
                has_junk = has_junk || (mark.is(Ink::Unset) && has_junk_at(line, column));
                marks.all.push(mark);
            }
        }
    }
    let rows = Rows::new(scan.pair, Rc::new(marks), rows, size.cols);
    has_junk.then_some(Rows { height: Some(size.rows), assumptions: 1, ..rows })
}

/// The lines of a board, of which the first and the last may be all junk.
fn with_top_and_bottom<'a>(
    scan: &Scan,
    run: &[&'a Cells],
    height: usize,
) -> Option<Vec<(usize, Option<&'a Cells>)>> {
    let above = run[0].line().checked_sub(1);
    let lacks_top = match height.checked_sub(run.len())? {
        0 => false,
        1 => above.is_some_and(|line| scan.text.line(line).contains(is_junk)),
        2 => true,
        _ => return None,
    };
    let mut lines: Vec<_> = run.iter().map(|&row| (row.line(), Some(row))).collect();
    if lacks_top {
        lines.insert(0, (above?, None));
    }
    lines.resize(height, ((run[run.len() - 1].line() + 1).min(scan.text.len() - 1), None));
    Some(lines)
}
