//! A board that seems to lack its outer ring may have it printed as something else.

use lifeteach_reference::{Cell, Size};

use crate::Remark;
use crate::hint::Hint;
use crate::lattice::{Ink, Lattice, Mark};
use crate::text::{Text, is_junk, line_of};

/// Adds the ring to boards that are the inside of the assigned size, if one symbol stands in the
/// place of each of its cells. A frame of corners, bars and dashes is not a ring.
pub fn widen(text: &Text, mut inner: Lattice, hint: &Hint) -> Lattice {
    let size = Size::new(inner.size.rows + 2, inner.size.cols + 2);
    if hint.fits(inner.size) || !hint.fits(size) || inner.size.cols < 2 {
        return inner;
    }
    let Some((symbol, marks)) = with_ring(text, &inner, size) else {
        inner.remarks.extend(is_framed(text, &inner).then_some(Remark::Frame));
        return inner;
    };
    let mut lattice = Lattice { size, marks, ..inner };
    if lattice.marks[0].ink() == Ink::Border {
        lattice.remarks.push(Remark::Border { symbol });
    }
    lattice
}

fn with_ring(text: &Text, inner: &Lattice, size: Size) -> Option<(char, Vec<Mark>)> {
    let pitch = inner.marks[1].position().checked_sub(inner.marks[0].position())? as usize;
    let mut ring = None;
    let mut marks = Vec::new();
    for board in 0..inner.count() {
        let corner = inner.board(board)[0].position();
        let top = line_of(&text.lines, corner);
        let left = ((corner - text.lines[top].start) as usize).checked_sub(pitch)?;
        for row in 1..=size.rows {
            let line = (top + row).checked_sub(2).filter(|&line| line < text.len())?;
            let mut chars = text.line(line).chars().skip(left).step_by(pitch.max(1));
            for col in 1..=size.cols {
                let c = chars.next()?;
                if !size.is_on_border(Cell { row, col }) {
                    marks.push(inner.mark(board, Cell::new(row - 1, col - 1)));
                    continue;
                }
                if *ring.get_or_insert(c) != c {
                    return None;
                }
                let ink = if is_junk(c) { Ink::Unset } else { Ink::Border };
                marks.push(Mark::new(text.lines[line].position(left + (col - 1) * pitch), ink));
            }
        }
    }
    Some((ring?, marks))
}

/// Whether lines are drawn above the first cell and to its left.
fn is_framed(text: &Text, inner: &Lattice) -> bool {
    let corner = inner.marks[0].position();
    let top = line_of(&text.lines, corner);
    let column = (corner - text.lines[top].start) as usize;
    let is_drawn = |c: char| !c.is_alphanumeric() && !is_junk(c) && !" \t[('\":".contains(c);
    top > 0
        && !text.has_words(top - 1..top)
        && text.line(top - 1).chars().nth(column).is_some_and(is_drawn)
        && text.line(top).chars().take(column).any(is_drawn)
}
