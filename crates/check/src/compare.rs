//! Printed boards beside the reference, cell for cell.

use lifeteach_assignment::Case;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, generations};

use crate::printout::Printout;
use crate::{ComparedBoard, Mistake, Shift};

/// Whether these are exactly the assigned boards.
pub fn is_exact(printed: &[PrintedBoard], case: &Case) -> bool {
    let same = |(printed, expected): (&PrintedBoard, Board)| {
        printed.unset.is_empty() && printed.board == expected
    };
    let expected = case.expected().map(|(_, board)| board);
    printed.len() == case.printed_generations().len() && printed.iter().zip(expected).all(same)
}

/// The comparison of boards that are known to be exact, without running the reference again.
pub fn exact(printed: Vec<PrintedBoard>) -> Vec<ComparedBoard> {
    let compared = |(generation, printed): (usize, PrintedBoard)| ComparedBoard {
        generation,
        shift: Shift::default(),
        placed: printed.board.clone(),
        expected: printed.board.clone(),
        wrong: Vec::new(),
        printed,
    };
    printed.into_iter().enumerate().map(compared).collect()
}

/// Each board beside the reference for its generation. The `numbers` never go down.
pub fn compare(
    printed: Vec<PrintedBoard>,
    numbers: &[usize],
    shift: Shift,
    case: &Case,
) -> Vec<ComparedBoard> {
    let last = numbers.last().copied().unwrap_or(0);
    let reference: Vec<Board> =
        generations(&case.start, case.rule, case.border).take(last + 1).collect();
    let compared = |(printed, &generation): (PrintedBoard, &usize)| {
        let expected = reference[generation].clone();
        let placed = Board::from_fn(expected.size(), |cell| match shift.shown_as(cell, &printed) {
            Some(shown) => printed.board.is_alive(shown),
            None => expected.is_alive(cell),
        });
        let differs = |cell: &_| placed.is_alive(*cell) != expected.is_alive(*cell);
        let wrong = expected.size().cells().filter(differs).collect();
        ComparedBoard { printed, generation, shift, placed, expected, wrong }
    };
    printed.into_iter().zip(numbers).map(compared).collect()
}

/// The generation of each board in an output that nothing explains: the numbering under which
/// most boards are right, and plain counting from 0 where none does better.
pub fn likeliest_generations(printouts: &[Printout], boards: usize) -> Vec<usize> {
    let is_credible = |printout: &&Printout| {
        // Repeats and gaps can make a few boards match by chance.
        let is_regular = printout.generations.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let least = if is_regular { 1 } else { boards / 2 + 1 };
        printout.right_boards >= least && !printout.mistakes.contains(&Mistake::WrongStart)
    };
    // Of equal maxima the last is returned, and the plainest printout comes first.
    let best =
        printouts.iter().filter(is_credible).rev().max_by_key(|printout| printout.right_boards);
    best.map_or_else(|| (0..boards).collect(), |best| best.generations.clone())
}

/// Whether the output begins nearer to the transposed assignment than to the assignment.
pub fn fits_transposed(printed: &[PrintedBoard], case: &Case) -> bool {
    let first = &printed[0].board;
    let distance = |start: &Board| {
        let shaped_otherwise = start.size() != first.size();
        let opening = generations(start, case.rule, case.border).take(2);
        let shift = Shift::centered(first.size(), start.size());
        (shaped_otherwise, opening.map(|board| shift.distance(first, &board)).collect::<Vec<_>>())
    };
    // The start decides a tie, since generation 1 only stands in for a start that is missing.
    let rank = |(shaped_otherwise, distances): (bool, Vec<usize>)| {
        (shaped_otherwise, distances[0].min(distances[1]), distances[0])
    };
    rank(distance(&case.start.transposed())) < rank(distance(&case.start))
}
