//! A start that has the assigned shape in another place.

use lifeteach_reference::{Board, Cell};

/// How far down and to the right `theirs` lies, if it is the `assigned` start moved. Where it is off by
/// one, as when counting from 0, what goes over an edge may come back at the other or be lost.
pub fn movement(theirs: &Board, assigned: &Board) -> Option<(isize, isize)> {
    let size = assigned.size();
    let is_moved_by = |(down, right): (isize, isize)| {
        [false, true].into_iter().any(|wraps| {
            let line = |at: usize, by: isize, lines: usize| match at as isize + by {
                moved if wraps => (moved - 1).rem_euclid(lines as isize) as usize + 1,
                moved => moved.max(0) as usize,
            };
            let moved = assigned.organisms().map(|cell| {
                Cell::new(line(cell.row, down, size.rows), line(cell.col, right, size.cols))
            });
            let mut kept = moved.filter(|&cell| size.contains(cell));
            let found = kept.try_fold(0, |count, cell| theirs.is_alive(cell).then_some(count + 1));
            found.is_some_and(|count| {
                count == theirs.population() && 2 * count > assigned.population()
            })
        })
    };
    let of_first = theirs.organisms().zip(assigned.organisms()).take(1).map(|(to, from)| {
        (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
    });
    let by_one = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
    of_first.chain(by_one).filter(|&by| by != (0, 0)).find(|&by| is_moved_by(by))
}
