//! Settles whether boards that stand side by side run along the bands or down the columns.

use crate::continuity::orphans;
use crate::printed::PrintedBoard;
use crate::remark::Remark;
use crate::thresholds::is_most;

/// Puts the boards in the order in which they are meant to be read. Those that begin on one line of
/// the file are a band, and stand from left to right.
///
/// ```text
/// Gen 0   Gen 1        Gen 0   Gen 2
/// Gen 2   Gen 3        Gen 1   Gen 3
/// along                down
/// ```
pub fn settle(boards: &mut Vec<PrintedBoard>) -> Option<Remark> {
    let mut lines: Vec<(usize, usize)> = boards.iter().map(|board| board.line).zip(0..).collect();
    lines.sort_unstable();
    let bands: Vec<&[(usize, usize)]> = lines.chunk_by(|a, b| a.0 == b.0).collect();
    if bands.len() == boards.len() || bands.len() == 1 {
        return None;
    }
    let along: Vec<usize> = lines.iter().map(|&(_, board)| board).collect();
    let mut columns: Vec<(usize, usize)> =
        bands.iter().flat_map(|it| 0..it.len()).zip(0..).collect();
    columns.sort_unstable();
    let down: Vec<usize> = columns.into_iter().map(|(_, at)| along[at]).collect();

    let counts_up = |order: &[usize]| {
        let numbers: Vec<usize> = order.iter().filter_map(|&board| boards[board].label).collect();
        is_most(numbers.len(), order.len()) && numbers.is_sorted_by(|a, b| a < b)
    };
    let orphans = |order: &[usize]| -> usize {
        order.windows(2).map(|pair| orphans(&boards[pair[0]].board, &boards[pair[1]].board)).sum()
    };
    // Boards that run along fill every band but the last.
    let has_short_band = bands.iter().rev().skip(1).any(|band| band.len() < bands[0].len());
    let (is_down, is_sure) = match (counts_up(&along), counts_up(&down)) {
        (true, false) => (false, true),
        (false, true) => (true, true),
        _ if along == down => (false, true),
        // One stray organism is a mistake, and no sign of the order.
        _ => (has_short_band || (orphans(&down) == 0 && orphans(&along) > 1), false),
    };
    let order = if is_down { down } else { along };
    *boards = order.into_iter().map(|index| boards[index].clone()).collect();
    (!is_sure).then_some(Remark::SideBySide { is_down })
}
