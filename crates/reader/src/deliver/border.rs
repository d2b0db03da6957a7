//! A board that seems to lack its outer ring may have it printed as something else.
//!
//! ```text
//! #####        +---+
//! #.X.#        |.X.|
//! #####        +---+
//! a ring       a frame, which lies outside the board
//! ```

use std::rc::Rc;

use lifeteach_reference::{Cell, Size};

use crate::grouping::{Boards, Grouping};
use crate::hints::Hints;
use crate::remark::Remark;
use crate::rows::{Ink, Mark, Marks, Row, RowKind, Rows};
use crate::symbol::is_junk;
use crate::text::Text;
use crate::thresholds::RING;

/// Adds the ring to boards that are the inside of the assigned size, if one symbol stands in the
/// place of each of its cells.
pub fn widen(text: &Text, inner: Grouping, hints: &Hints) -> (Grouping, Option<Remark>) {
    let size = Size::new(inner.size().rows + RING, inner.size().cols + RING);
    if hints.fits(inner.size()) || !hints.fits(size) || inner.size().cols < 2 {
        return (inner, None);
    }
    match with_ring(text, &inner, size) {
        Some((symbol, outer)) => (outer, (!is_junk(symbol)).then_some(Remark::Border { symbol })),
        None => {
            let remark = is_framed(text, &inner).then_some(Remark::Frame);
            (inner, remark)
        }
    }
}

fn with_ring(text: &Text, inner: &Grouping, size: Size) -> Option<(char, Grouping)> {
    let (mut ring, mut marks, mut rows) = (None, Marks::default(), Vec::new());
    for place in inner.places() {
        let [first, second, ..] = inner.row(place, 0) else { return None };
        let pitch = second.column().checked_sub(first.column()).filter(|&pitch| pitch > 0)?;
        let left = first.column().checked_sub(pitch)?;
        for row in 1..=size.rows {
            let line =
                (inner.lines(place).start + row).checked_sub(2).filter(|&it| it < text.len())?;
            rows.push(Row::new(line, marks.begin_line(line), 1, RowKind::Certain));
            let mut chars = text.line(line).chars().skip(left).step_by(pitch);
            for col in 1..=size.cols {
                let c = chars.next()?;
                marks.all.push(if size.is_on_border(Cell { row, col }) {
                    (*ring.get_or_insert(c) == c).then_some(())?;
                    Mark::new(
                        left + (col - 1) * pitch,
                        if is_junk(c) { Ink::Unset } else { Ink::Border },
                    )
                } else {
                    *inner.row(place, row - 2).get(col - 2)?
                });
            }
        }
    }
    let tops = (0..rows.len()).step_by(size.rows).collect();
    let boards = Boards {
        height: size.rows,
        step: 1,
        tops,
        unfinished: inner.boards.unfinished,
        ..Boards::default()
    };
    let rows = Rows::new(&inner.rows.pair, Rc::new(marks), rows, size.cols);
    Some((
        ring?,
        Grouping { window: rows.windows[0], rows: Rc::new(rows), boards: Rc::new(boards) },
    ))
}

/// Whether lines are drawn above the first cell and to its left.
///
/// ```text
/// +---+
/// |.X.|
/// ```
fn is_framed(text: &Text, inner: &Grouping) -> bool {
    let Some(place) = inner.places().next() else { return false };
    let (top, column) = (inner.lines(place).start, inner.row(place, 0)[0].column());
    let is_drawn = |c: char| !c.is_alphanumeric() && !is_junk(c) && !" \t[('\":".contains(c);
    top > 0
        && !text.has_writing(top - 1..top)
        && text.whole(top - 1).chars().nth(column).is_some_and(is_drawn)
        && text.line(top).chars().take(column).any(is_drawn)
}
