//! A board that seems to lack its outer ring may have it printed as something else.

use lifeteach_reference::{Cell, Size};

use crate::Remark;
use crate::hint::Hint;
use crate::lattice::{Ink, Lattice, Mark};
use crate::text::{Text, is_junk, line_of};

/// Adds the ring to boards that are the inside of the assigned size, if one symbol stands in the
/// place of each of its cells. A frame of corners, bars and dashes is not a ring.
pub fn widen(text: &Text, inner: Lattice, hint: &Hint) -> Lattice {
    let size = Size::new(inner.size.rows + 2, inner.size.cols + 2);
    if hint.fits(inner.size) || !hint.fits(size) || inner.size.cols < 2 {
        return inner;
    }
    let Some((symbol, marks)) = with_ring(text, &inner, size) else { return inner };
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
                let ink = if c == ' ' || is_junk(c) { Ink::Unset } else { Ink::Border };
                marks.push(Mark::new(text.lines[line].position(left + (col - 1) * pitch), ink));
            }
        }
    }
    Some((ring?, marks))
}
