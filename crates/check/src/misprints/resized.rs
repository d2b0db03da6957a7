//! Knows a board whose numbers of rows and columns get mixed up in the first step. The lines that print
//! are hardly to blame for that, since they have printed the start.
//!
//! ```text
//! Generation 0    Generation 1
//! .X..            ...
//! .X..            XXX
//! .X..            ...
//!                 ...
//! ```

use lifeteach_reader::Refusal;
use lifeteach_reference::{Board, Size};

use super::{LEAST, Line};

/// There is room for a heading and some empty lines, and not for a board that is beyond knowing.
const MOST_LINES_APART: usize = 5;

const MOST_SYMBOLS: usize = 3;

/// The refusal for a `start` that is followed by a board of another size. A `fault` that the reader
/// has found in some other line shows that it has another account of those two.
pub fn find(top: &[Line], start: &Board, fault: Option<usize>) -> Option<Refusal> {
    let belong_together =
        |one: &Line, next: &Line| one.number + 1 == next.number && is_row(one) && is_row(next);
    let mut blocks = top.chunk_by(belong_together).filter(|block| block.len() >= LEAST);
    let (first, symbols) = blocks.find_map(|block| Some((block, symbols_of(block, start)?)))?;
    let (second, third) = (blocks.next()?, blocks.next());
    let is_next = second[0].number - first.last()?.number <= MOST_LINES_APART;
    let both = first[0].number..=second.last()?.number;
    if !is_next || fault.is_some_and(|fault| !both.contains(&fault)) {
        return None;
    }
    let (expected, found) = (start.size(), size_of(second, symbols)?);
    // Any other size may come of a rule or a message that touches the board.
    let is_mixed_up =
        [found.rows, found.cols].iter().all(|it| [expected.rows, expected.cols].contains(it));
    let is_turned = found == expected.transposed();
    let is_only_damaged = !is_turned && third.and_then(|it| size_of(it, symbols)) == Some(expected);
    let breaks_off = third.is_none() && found.cols == expected.cols && found.rows < expected.rows;
    // Boards with no line between them make one block.
    let are_several = found.cols == expected.cols && found.rows.is_multiple_of(expected.rows);
    let refusal = Refusal::Resized { line: second[0].number, found, expected };
    (is_mixed_up && !is_only_damaged && !breaks_off && !are_several).then_some(refusal)
}

/// A row may have a third symbol or a wrong length, and still belongs to its board. A heading has
/// more kinds of character.
fn is_row(line: &Line) -> bool {
    let mut kinds = Vec::new();
    for mark in line.marks() {
        if !kinds.contains(&mark) && kinds.len() <= MOST_SYMBOLS {
            kinds.push(mark);
        }
    }
    kinds.len() <= MOST_SYMBOLS && line.marks().count() >= LEAST
}

/// What an empty cell and an organism are printed as, if the `block` is the `start`.
fn symbols_of(block: &[Line], start: &Board) -> Option<[char; 2]> {
    let mut symbols = [None; 2];
    for (mark, cell) in block.iter().flat_map(Line::marks).zip(start.size().cells()) {
        if *symbols[usize::from(start.is_alive(cell))].get_or_insert(mark) != mark {
            return None;
        }
    }
    let symbols = [symbols[0]?, symbols[1]?];
    (symbols[0] != symbols[1] && size_of(block, symbols)? == start.size()).then_some(symbols)
}

/// The size of a `block` that is a lattice of the two `symbols`.
fn size_of(block: &[Line], symbols: [char; 2]) -> Option<Size> {
    let cols = block[0].cells()?;
    let is_row =
        |line: &Line| line.cells() == Some(cols) && line.marks().all(|it| symbols.contains(&it));
    block.iter().all(is_row).then_some(Size::new(block.len(), cols))
}
