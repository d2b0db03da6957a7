//! Where the runs of a file begin.

use lifeteach_reader::PrintedBoard;

/// How many boards at the top show the start being set up: an empty one, or one for each organism
/// that is typed in. A heading that counts a board makes it a generation.
pub fn before_start(printed: &[PrintedBoard]) -> usize {
    let is_set_up = |pair: &&[PrintedBoard]| {
        let (board, next) = (&pair[0].board, &pair[1].board);
        let added = next.population().saturating_sub(board.population());
        (added == 1 || added > 1 && board.population() == 0)
            && board.organisms().all(|cell| next.is_alive(cell))
            && pair[0].label.is_none_or(|label| Some(label) >= pair[1].label)
    };
    // The start needs a board after it.
    let pairs = printed[..printed.len() - 1].windows(2);
    if printed[0].board.population() > 1 { 0 } else { pairs.take_while(is_set_up).count() }
}

/// Splits the boards wherever the headings begin again, as in 0, 1, 2, 0, 1. Each run has a step.
pub fn split(printed: &[PrintedBoard]) -> Vec<&[PrintedBoard]> {
    let labels = |index: usize| [printed[index].label, printed[index + 1].label];
    let is_first = |&index: &usize| labels(0)[0] < labels(0)[1] && labels(index) == labels(0);
    let mut firsts = vec![0];
    firsts.extend((2..printed.len() - 1).filter(is_first));
    firsts.push(printed.len());
    firsts.windows(2).map(|pair| &printed[pair[0]..pair[1]]).collect()
}
