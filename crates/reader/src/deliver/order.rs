//! Settles whether boards that stand side by side run along the bands or down the columns.

use crate::continuity::orphans;
use crate::printed::PrintedBoard;
use crate::remark::Remark;

/// Puts the boards in the order in which they are meant to be read. `bands` has the number that
/// stand in each.
pub fn settle(boards: &mut Vec<PrintedBoard>, bands: &[usize]) -> Option<Remark> {
    if bands.len() == boards.len() {
        return None;
    }
    let along: Vec<usize> = (0..boards.len()).collect();
    let mut columns: Vec<(usize, usize)> =
        bands.iter().flat_map(|&across| 0..across).zip(0..).collect();
    columns.sort_unstable();
    let down: Vec<usize> = columns.into_iter().map(|(_, board)| board).collect();

    let counts_up = |order: &[usize]| {
        let numbers: Vec<usize> = order.iter().filter_map(|&board| boards[board].label).collect();
        numbers.len() * 2 > order.len() && numbers.is_sorted_by(|a, b| a < b)
    };
    let is_unbroken = |order: &[usize]| {
        order.windows(2).all(|pair| orphans(&boards[pair[0]].board, &boards[pair[1]].board) == 0)
    };
    // Boards that run along fill every band but the last.
    let has_short_band = bands.iter().rev().skip(1).any(|&across| across < bands[0]);
    let (is_down, is_sure) = match (counts_up(&along), counts_up(&down)) {
        (true, false) => (false, true),
        (false, true) => (true, true),
        _ if along == down => (false, true),
        _ => (has_short_band || (is_unbroken(&down) && !is_unbroken(&along)), false),
    };
    if is_down {
        *boards = down.into_iter().map(|index| boards[index].clone()).collect();
    }
    (!is_sure).then_some(Remark::SideBySide { is_down })
}
