//! Boards whose border was never set, and so prints as whatever was in memory.
//!
//! Junk may look like anything: a letter, a cell, even a line end. So only the inside of the board
//! is searched for, and the ring around it is taken as it comes.

use lifeteach_reference::{Cell, Size};

use super::scan::{Cells, Scan};
use crate::lattice::{Ink, Lattice, Mark};
use crate::text::{commonest, is_junk};

pub fn read_inside(scan: &Scan) -> Option<Lattice> {
    let size = scan.hint.size;
    [size, size.transposed()].into_iter().find_map(|size| read_at(scan, size))
}

fn read_at(scan: &Scan, size: Size) -> Option<Lattice> {
    if size.rows.min(size.cols) < 4
        || scan.alphabet.symbols().any(|symbol| symbol.chars().count() > 1)
    {
        return None;
    }
    let is_row = |cells: &&Cells| {
        (size.cols - 2..=size.cols).contains(&cells.len()) && cells.unit as usize == cells.len()
    };
    let rows: Vec<&Cells> = scan.filled().filter(is_row).collect();
    let shape = |cells: &&Cells| {
        let [first, second] = [0, 1].map(|index| scan.column(cells, scan.marks(cells)[index]));
        (cells.len(), first, second - first)
    };
    let ((len, first, pitch), _) = commonest(rows.iter().map(shape))?;
    // With one side set, the junk tells which.
    let has_junk_at = |column: usize| {
        rows.iter()
            .take(size.rows)
            .any(|row| char_at(scan, row.line(), column).is_some_and(is_junk))
    };
    let is_left_unset =
        len + 2 == size.cols || (len < size.cols && first >= pitch && has_junk_at(first - pitch));
    let origin = if is_left_unset { first.checked_sub(pitch)? } else { first };

    let mut marks = Vec::new();
    // Junk that is a line end leaves a short line between two rows.
    let follows = |above: &&Cells, below: &&Cells| {
        (above.line() + 1..below.line())
            .all(|line| scan.text.line(line).trim().chars().count() <= 1 && len < size.cols)
    };
    for run in rows.chunk_by(follows) {
        let (top, bottom) = (run[0].line(), run[run.len() - 1].line());
        let is_junk_line =
            |line: usize| line < scan.text.len() && scan.text.line(line).contains(is_junk);
        let has_top = match size.rows.checked_sub(run.len())? {
            0 => true,
            1 => !is_junk_line(top.wrapping_sub(1)),
            2 => false,
            _ => return None,
        };
        let mut lines: Vec<(usize, Option<&Cells>)> =
            run.iter().map(|&row| (row.line(), Some(row))).collect();
        if !has_top {
            lines.insert(0, (top.checked_sub(1)?, None));
        }
        lines.resize(size.rows, ((bottom + 1).min(scan.text.len() - 1), None));
        for Cell { row, col } in size.cells() {
            let (line, cells) = lines[row - 1];
            let column = origin + (col - 1) * pitch;
            let found = cells.and_then(|cells| match scan.marks(cells) {
                inside if inside.len() + 2 == size.cols => inside.get(col.wrapping_sub(2)).copied(),
                marks => marks.iter().copied().find(|&mark| scan.column(cells, mark) == column),
            });
            // On a side that is unset, a symbol is there by chance.
            let is_right_unset = len + usize::from(is_left_unset) < size.cols;
            let is_unset = (col == 1 && is_left_unset) || (col == size.cols && is_right_unset);
            marks.push(match found.filter(|_| !is_unset) {
                Some(mark) => mark,
                None if size.is_on_border(Cell { row, col }) => {
                    Mark::new(scan.text.lines[line].position(column), Ink::Unset)
                }
                None => return None,
            });
        }
    }
    let is_junk_at = |mark: &Mark| {
        mark.ink() == Ink::Unset && scan.text.char_at(mark.position()).is_some_and(is_junk)
    };
    let has_junk = marks.iter().take(size.area()).any(is_junk_at);
    has_junk.then(|| Lattice::stacked(size, marks))
}

fn char_at(scan: &Scan, line: usize, column: usize) -> Option<char> {
    scan.text.line(line).chars().nth(column)
}
