//! Settles whether boards that stand side by side run along the bands or down the columns.

use crate::Remark;
use crate::lattice::Lattice;

/// The boards' places in the lattice, in the order in which they are meant to be read.
pub fn find(lattice: &Lattice, labels: &[Option<usize>]) -> (Vec<usize>, Option<Remark>) {
    let along: Vec<usize> = (0..lattice.count()).collect();
    let bands = lattice.stood.as_ref().unwrap_or(&lattice.bands);
    if bands.len() == lattice.count() {
        return (along, None);
    }
    let mut columns: Vec<(usize, usize)> =
        bands.iter().flat_map(|&across| 0..across).zip(0..).collect();
    columns.sort_unstable();
    let down: Vec<usize> = columns.into_iter().map(|(_, board)| board).collect();

    let counts_up = |order: &[usize]| {
        let numbers: Vec<usize> = order.iter().filter_map(|&board| labels[board]).collect();
        numbers.len() * 2 > order.len() && numbers.is_sorted_by(|a, b| a < b)
    };
    match (counts_up(&along), counts_up(&down)) {
        (true, false) => return (along, None),
        (false, true) => return (down, None),
        _ if along == down => return (along, None),
        _ => {}
    }
    // Boards that run along fill every band but the last.
    let has_short_band = bands.iter().rev().skip(1).any(|&across| across < bands[0]);
    let is_unbroken =
        |order: &[usize]| order.windows(2).all(|pair| lattice.orphans(pair[0], pair[1]) == 0);
    let is_down = has_short_band || (is_unbroken(&down) && !is_unbroken(&along));
    (if is_down { down } else { along }, Some(Remark::SideBySide { is_down }))
}
