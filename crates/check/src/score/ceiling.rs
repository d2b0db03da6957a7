//! An output cannot earn more than the work that it shows.

use lifeteach_reference::{Board, step};

use crate::matching::prints_start;
use crate::{ComparedBoard, Findings};

/// The most for the start alone. The ceiling rises evenly to 100 with each generation shown.
const START_ALONE: f64 = 20.0;
/// The most for boards that after the first are all empty, or all the same as it.
const NO_STEP: f64 = 30.0;

/// What an output lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ceiling {
    /// Every board is empty.
    NoOrganisms,
    /// Every board is the start, which was not asked for.
    Echo,
    /// No board after the first differs from it and holds an organism.
    NoStep,
    /// Some generations are not there.
    FewGenerations,
}

impl Ceiling {
    /// The lowest that holds for an incorrect output, and the score that it allows.
    pub(super) fn of(findings: &Findings) -> (Self, f64) {
        let Findings { case, boards, .. } = findings;
        let printed = || boards.iter().map(|board| &board.printed.board);
        let is_never_due = |board: &Board| case.expected().all(|(_, due)| due != *board);
        let is_empty = |board: &Board| board.population() == 0;
        if printed().all(is_empty) && !case.expected().all(|(_, due)| is_empty(&due)) {
            return (Self::NoOrganisms, 0.0);
        }
        let is_start =
            |board: &ComparedBoard| board.printed.board == case.start || board.placed == case.start;
        if boards.iter().all(is_start) && is_never_due(&case.start) {
            return (Self::Echo, 0.0);
        }

        let due = case.accepted_generations().pop().unwrap_or_default();
        // Where several are due, one wrong board is no evidence of the generation it was taken for.
        let is_guess =
            |board: &&ComparedBoard| boards.len() == 1 && due.len() > 1 && !board.wrong.is_empty();
        let shown = boards.iter().filter(|board| board.generation > 0 && !is_guess(board));
        let mut shown: Vec<usize> = shown.map(|board| board.generation).collect();
        shown.sort_unstable();
        shown.dedup();
        let share = match due.iter().filter(|&&generation| generation > 0).count() {
            0 => 1.0,
            _ if ends_at_own_stable_board(findings) => 1.0,
            due => shown.len().min(due) as f64 / due as f64,
        };
        let most = START_ALONE + (100.0 - START_ALONE) * share;
        let start = || (!prints_start(case)).then_some(&case.start).into_iter();
        let expected = boards.iter().map(|board| &board.expected);
        if most > NO_STEP
            && !shows_a_step(start().chain(printed()))
            && shows_a_step(start().chain(expected))
        {
            return (Self::NoStep, NO_STEP);
        }
        (Self::FewGenerations, most)
    }
}

/// Whether a wrong run has all its boards up to one that stays as it is, and stops there as assigned.
fn ends_at_own_stable_board(findings: &Findings) -> bool {
    let (case, [earlier @ .., last]) = (&findings.case, &findings.boards[..]) else { return false };
    let repeats = earlier.last().is_some_and(|before| before.placed == last.placed);
    let numbers = findings.boards.iter().map(|board| board.generation);
    // The board that repeats may be left out.
    let next = || match findings.replay() {
        Some(replay) => replay.printed(last.generation + 1),
        None => Some(step(&last.placed, case.rule, case.border)),
    };
    case.stop_when_stable
        && !last.wrong.is_empty()
        && numbers.eq(case.printed.generations(last.generation))
        && (repeats || next().as_ref() == Some(&last.placed))
}

fn shows_a_step<'a>(mut boards: impl Iterator<Item = &'a Board>) -> bool {
    let first = boards.next();
    boards.any(|board| Some(board) != first && board.population() > 0)
}
