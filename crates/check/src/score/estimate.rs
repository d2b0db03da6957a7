//! With no diagnosis, the start is judged by itself and each step from the student's own board.

use lifeteach_assignment::{Case, Rubric};
use lifeteach_reference::{Board, generations};

use crate::matching::prints_start;
use crate::{ComparedBoard, Findings, Mistake};

/// The least that an unexplained difference costs, as a share of the most. By default that is a
/// little more than a named slip in the steps, unless nearly all of the boards are right.
const LEAST_UNEXPLAINED: f64 = 3.0 / 7.0;
const LEAST_IF_NEARLY_RIGHT: f64 = 1.0 / 7.0;
/// Nearly all of the boards are right if at most one in so many is wrong.
const BOARDS_PER_WRONG_ONE: usize = 5;

/// The mistakes that show without a diagnosis.
pub fn plain_mistakes(Findings { case, boards, .. }: &Findings) -> impl Iterator<Item = Mistake> {
    let has_wrong_start =
        boards.first().is_some_and(|first| first.generation == 0 && !first.wrong.is_empty());
    let has_right_count = case.accepted_generations().iter().any(|due| due.len() == boards.len());
    let start = has_wrong_start.then_some(Mistake::WrongStart);
    start.into_iter().chain((!has_right_count).then_some(Mistake::WrongBoardCount))
}

pub fn cost_of_steps(Findings { case, boards, .. }: &Findings, rubric: &Rubric) -> f64 {
    // Where the start is not asked for, the first board is judged from the assigned one.
    let from_start = boards.first().filter(|first| first.generation > 0 && !prints_start(case));
    let from_start = from_start.map(|first| step_credit(case, &case.start, 0, first));
    let steps = boards
        .windows(2)
        .map(|pair| step_credit(case, &pair[0].placed, pair[0].generation, &pair[1]));
    let credits: Vec<f64> = from_start.into_iter().chain(steps).collect();
    let credit = credits.iter().sum::<f64>() / credits.len().max(1) as f64;

    let wrong = boards.iter().filter(|board| !board.wrong.is_empty()).count();
    let is_nearly_right = wrong * BOARDS_PER_WRONG_ONE <= boards.len();
    let least = if is_nearly_right { LEAST_IF_NEARLY_RIGHT } else { LEAST_UNEXPLAINED };
    let most = rubric.cost(Rubric::UNEXPLAINED).expect("it has a default");
    (most * (1.0 - credit).max(least)).round()
}

/// From 0 to 1: how nearly `after` follows from `before`, which is that `generation`.
fn step_credit(case: &Case, before: &Board, generation: usize, after: &ComparedBoard) -> f64 {
    // The board after a misprinted one is right, although it does not follow from it.
    if after.wrong.is_empty() {
        return 1.0;
    }
    let due = generations(before, case.rule, case.border)
        .nth(after.generation.saturating_sub(generation));
    due.map_or(0.0, |due| overlap(&due, &after.placed))
}

/// Of the cells alive on either board, the share alive on both. Two empty boards show no work.
fn overlap(one: &Board, other: &Board) -> f64 {
    let both = one.organisms().filter(|&cell| other.is_alive(cell)).count();
    both as f64 / (one.population() + other.population() - both).max(1) as f64
}
