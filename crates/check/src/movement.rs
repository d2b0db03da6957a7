//! A start that has the assigned shape in another place.

use lifeteach_reference::{Board, Cell};

/// How far down and to the right `theirs` lies, if it is the `assigned` start moved. Where it is off by
/// one, as when counting from 0, what goes over an edge may come back at the other or be lost.
pub fn movement(theirs: &Board, assigned: &Board) -> Option<(isize, isize)> {
    if 2 * theirs.population() <= assigned.population() {
        return None;
    }
    let is_moved_by = |by| {
        [false, true]
            .into_iter()
            .any(|wraps| moved(assigned, by, wraps).organisms().eq(theirs.organisms()))
    };
    let of_first = theirs.organisms().zip(assigned.organisms()).take(1).map(|(to, from)| {
        (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
    });
    let by_one = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
    of_first.chain(by_one).filter(|&by| by != (0, 0)).find(|&by| is_moved_by(by))
}

/// The `board` so far down and to the right. What goes over an edge is lost, unless it `wraps`.
pub fn moved(board: &Board, (down, right): (isize, isize), wraps: bool) -> Board {
    let size = board.size();
    let line = |at: usize, by: isize, lines: usize| match at as isize + by {
        moved if wraps => (moved - 1).rem_euclid(lines as isize) as usize + 1,
        moved => moved.max(0) as usize,
    };
    let place =
        |cell: Cell| Cell::new(line(cell.row, down, size.rows), line(cell.col, right, size.cols));
    Board::with_organisms(size, board.organisms().map(place))
}

/// The lines of a board that come in the opposite order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mirror {
    /// It is upside down.
    Rows,
    /// Its left and right are exchanged.
    Columns,
}

/// How `theirs` is mirrored, if it is a mirror image of the `assigned` start.
pub fn mirroring(theirs: &Board, assigned: &Board) -> Option<Mirror> {
    let size = assigned.size();
    let shows = |mirror, Cell { row, col }| match mirror {
        Mirror::Rows => theirs.is_alive(Cell::new(size.rows + 1 - row, col)),
        Mirror::Columns => theirs.is_alive(Cell::new(row, size.cols + 1 - col)),
    };
    [Mirror::Rows, Mirror::Columns].into_iter().find(|&mirror| {
        theirs.population() == assigned.population()
            && assigned.organisms().all(|cell| shows(mirror, cell))
    })
}
