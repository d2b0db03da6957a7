//! The starts that a program may hold in place of the assigned one, where it never prints it.

use lifeteach_assignment::Case;
use lifeteach_reference::{Board, Cell, Size, step};
use lifeteach_trace::{Edges, Offset};

use crate::movement::moved;
use crate::partial_board::PartialBoard;

/// Rows and columns are counted from 0 for 1 or the other way, a line is read too early or too
/// late, or 1 is added where it should be taken off.
const MOVES: [(isize, isize); 9] =
    [(1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1), (2, 2), (2, 0), (0, 2)];

/// The start as the usual slips in placing or reading it leave it.
pub fn misread_starts(case: &Case) -> Vec<Board> {
    let (start, size) = (&case.start, case.size());
    let without = |is_lost: &dyn Fn(Cell) -> bool| {
        Board::with_organisms(size, start.organisms().filter(|&cell| !is_lost(cell)))
    };
    let mut starts = vec![Board::with_organisms(size, start.organisms().map(Cell::transposed))];
    for by in MOVES {
        starts.extend([false, true].map(|wraps| moved(start, by, wraps)));
    }
    if case.is_start_read {
        // A loop that reads begins a round late, or ends a round early.
        for lost in [start.organisms().next(), start.organisms().last()] {
            starts.push(without(&|cell| Some(cell) == lost));
        }
        starts.push(without(&|cell| cell.row == size.rows));
        starts.push(without(&|cell| cell.col == size.cols));
        starts.extend(with_line_ends_for_cells(start));
        starts.extend((size.rows != size.cols).then(|| by_columns(start)));
    }
    starts.dedup();
    starts
}

/// The start without one organism, if a right step from that gives this `first` board. So it is
/// where a pair is left out, or mistyped for a cell that has no neighbors.
pub fn lacking_one(case: &Case, first: &PartialBoard) -> Vec<Board> {
    let next = |board: &Board| step(board, case.rule, case.border);
    let (right, size) = (next(&case.start), case.size());
    let is_wrong = |&cell: &Cell| first.get(cell) == Some(!right.is_alive(cell));
    let Some(wrong) = size.cells().find(is_wrong) else { return Vec::new() };
    let edges = Edges::from(case.border);
    let near = Offset::BLOCK.into_iter().filter_map(|offset| edges.source(size, wrong, offset));
    let without =
        |lost| Board::with_organisms(size, case.start.organisms().filter(|&it| it != lost));
    // An organism at the edge is likelier to be overlooked by the sum.
    near.filter(|&cell| case.start.is_alive(cell) && !size.is_on_border(cell))
        .map(without)
        .filter(|it| first.fits(&next(it)))
        .collect()
}

/// The `start` as it is read if its cells fill one column after another, as they do a whole array in
/// Fortran.
pub fn by_columns(start: &Board) -> Board {
    let Size { rows, cols } = start.size();
    let places = start.organisms().map(|it| (it.row - 1) * cols + it.col - 1);
    Board::with_organisms(start.size(), places.map(|at| Cell::new(at % rows + 1, at / rows + 1)))
}

/// The `start` as it is read if each line end is taken for a cell, with and without the line end
/// that comes before the first row.
pub fn with_line_ends_for_cells(start: &Board) -> [Board; 2] {
    let cols = start.size().cols;
    [0, 1].map(|before| {
        let places = start.organisms().map(|it| before + (it.row - 1) * (cols + 1) + it.col - 1);
        Board::with_organisms(
            start.size(),
            places.map(|at| Cell::new(at / cols + 1, at % cols + 1)),
        )
    })
}
