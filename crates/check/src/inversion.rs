//! Chooses which symbol is the organism, where the reader had to leave that open.

use lifeteach_assignment::Case;
use lifeteach_reader::{PrintedBoard, Reading, negative};
use lifeteach_reference::{Board, step};

/// Whether the output makes more sense with its symbols exchanged. `first` is the first board that
/// is due, with its generation.
pub fn is_better(reading: &Reading, case: &Case, first: &(usize, Board)) -> bool {
    let Some(printed) = reading.boards.as_ref().ok().filter(|_| reading.may_be_inverted) else {
        return false;
    };
    match first {
        _ if printed[0].board.size() != case.size() => false,
        (0, _) => case.printed_generations().contains(&1) && steps_as_negative(printed, case),
        (_, first) => is_nearer_as_negative(&printed[0].board, first, &case.start),
    }
}

/// Whether only the negative of the first step is right. The program has then read its start
/// inverted, and printed what it read.
fn steps_as_negative(printed: &[PrintedBoard], case: &Case) -> bool {
    let [first, second, ..] = printed else { return false };
    let size = case.size();
    let follows = |before: &Board, after: &Board| {
        let next = step(before, case.rule, case.border);
        // A program need not clear the organisms that such a start has on an infertile border.
        let is_decided = |cell: &_| !case.border.forbids(size, *cell);
        size.cells().filter(is_decided).all(|it| next.is_alive(it) == after.is_alive(it))
    };
    let (before, after) = (&first.board, &second.board);
    !follows(before, after) && follows(&negative(before), &negative(after))
}

/// Whether the negative of `board` is much nearer to the assigned `first` one, or to a `start` that
/// was not asked for. Where the file has both readings, the student gets the better.
fn is_nearer_as_negative(board: &Board, first: &Board, start: &Board) -> bool {
    let size = board.size();
    let differing =
        |right: &Board| size.cells().filter(|&it| board.is_alive(it) != right.is_alive(it)).count();
    let [of_first, of_start] = [first, start].map(differing);
    let (as_read, inverted) = (of_first.min(of_start), size.area() - of_first.max(of_start));
    of_first == size.area() || 2 * inverted < as_read
}
