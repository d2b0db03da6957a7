//! Knows a board that changes its size in the first step. The lines that print are not to blame for
//! that, since they have printed the start.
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

/// The refusal for a `start` that is followed by a board of another size, with that board's last line.
pub fn find(top: &[Line], start: &Board) -> Option<(Refusal, usize)> {
    let is_row = |line: &Line| line.cells().is_some_and(|cells| cells >= LEAST);
    let blocks =
        top.chunk_by(|one, next| one.number + 1 == next.number && is_row(one) && is_row(next));
    let mut blocks = blocks.filter(|block| block.len() >= LEAST);
    let symbols = blocks.find_map(|block| symbols_of(block, start))?;
    let (second, third) = (blocks.next()?, blocks.next());
    let (expected, found) = (start.size(), size_of(second, symbols)?);
    let is_turned = found == expected.transposed();
    let is_only_damaged = !is_turned && third.and_then(|it| size_of(it, symbols)) == Some(expected);
    let breaks_off = third.is_none() && found.cols == expected.cols && found.rows < expected.rows;
    // Boards with no line between them make one block.
    let are_several = found.cols == expected.cols && found.rows.is_multiple_of(expected.rows);
    let refusal = Refusal::Resized { line: second[0].number, found, expected };
    (!is_only_damaged && !breaks_off && !are_several).then_some((refusal, second.last()?.number))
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
