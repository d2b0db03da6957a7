//! One generation from the one before.

use crate::{Board, Border, Cell, Rule};

/// Every generation in turn and without end, beginning with `start` as generation 0.
pub fn generations(
    start: &Board,
    rule: Rule,
    border: Border,
) -> impl Iterator<Item = Board> + use<> {
    std::iter::successors(Some(start.clone()), move |board| Some(step(board, rule, border)))
}

/// The next generation. It is a new board, so every cell is decided from the old one.
pub fn step(board: &Board, rule: Rule, border: Border) -> Board {
    Board::from_fn(board.size(), |cell| {
        let infertile = border == Border::Infertile && board.size().is_on_border(cell);
        !infertile && rule.lives(board.is_alive(cell), neighbors(board, cell, border))
    })
}

/// How many of the eight cells around `cell` hold an organism.
#[rustfmt::skip]
fn neighbors(board: &Board, cell: Cell, border: Border) -> usize {
    let Cell { row, col } = cell;
    let (above, below) = either_side(row, board.size().rows, border);
    let (left, right) = either_side(col, board.size().cols, border);
    let at = |row, col| usize::from(board.is_alive(Cell { row, col }));

    at(above, left) + at(above, col) + at(above, right)
    + at(row, left)                  + at(row, right)
    + at(below, left) + at(below, col) + at(below, right)
}

/// The rows, or the columns, on either side of `line`. Those off the board read as empty.
fn either_side(line: usize, last: usize, border: Border) -> (usize, usize) {
    let wraps = border == Border::Wrap;
    let before = if wraps && line == 1 { last } else { line - 1 };
    let after = if wraps && line == last { 1 } else { line + 1 };
    (before, after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_steps(border: Border, before: &str, after: &str) {
        let next = step(&Board::from_picture(before), Rule::CONWAY, border);
        assert_eq!(next, Board::from_picture(after));
    }

    #[test]
    fn nothing_is_born_on_an_infertile_border() {
        assert_steps(Border::Infertile, "..... .XXX. ..... .....", "..... ..X.. ..X.. .....");
    }

    #[test]
    fn the_edge_of_a_dead_border_is_fertile() {
        assert_steps(Border::Dead, "XXX. .... .... ....", ".X.. .X.. .... ....");
    }

    #[test]
    fn a_wrapping_border_joins_opposite_edges() {
        assert_steps(Border::Wrap, "XX..X ..... ..... .....", "X.... X.... ..... X....");
    }

    #[test]
    fn a_board_with_no_cells_has_a_next_generation() {
        assert_steps(Border::Wrap, "", "");
    }
}
