//! How well one printed board follows from another, under any rule that a course would set.

use lifeteach_reference::{Board, Cell};

/// The organisms of `after` that have none near them in `before`.
pub fn orphans(before: &Board, after: &Board) -> usize {
    let size = before.size();
    // The board may wrap.
    let around = |at: usize, count: usize| [at + count - 2, at - 1, at].map(|at| at % count + 1);
    let has_parent = |cell: &Cell| {
        let cols = around(cell.col, size.cols);
        let mut near = around(cell.row, size.rows)
            .into_iter()
            .flat_map(|row| cols.map(|col| Cell::new(row, col)));
        near.any(|cell| before.is_alive(cell))
    };
    after.organisms().filter(|cell| !has_parent(cell)).count()
}

/// The cells that differ. Boards that are cut in the wrong places drift, and so differ more.
pub fn changes(before: &Board, after: &Board) -> usize {
    before.size().cells().filter(|&cell| before.is_alive(cell) != after.is_alive(cell)).count()
}
