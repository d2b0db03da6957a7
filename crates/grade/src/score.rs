//! From findings to a score. Credit follows the cause: a mistake costs once, whatever it spoils.

use std::collections::BTreeSet;

use lifeteach_assignment::{Case, Rubric};
use lifeteach_check::{ComparedBoard, Findings, Mistake, Verdict};
use lifeteach_reference::{Board, generations};
use serde::Serialize;

/// The most for the start alone. The ceiling rises evenly to 100 with each generation shown.
const START_ALONE: f64 = 20.0;
/// The most for boards that after the first are all empty, or all the same as it.
const NO_STEP: f64 = 30.0;
/// The least that an unexplained difference costs, as a share of the most. By default that is a
/// little more than a named slip in the steps, unless nearly all of the boards are right.
const LEAST_UNEXPLAINED: f64 = 3.0 / 7.0;
const LEAST_IF_NEARLY_RIGHT: f64 = 1.0 / 7.0;
/// Nearly all of the boards are right if at most one in so many is wrong.
const BOARDS_PER_WRONG_ONE: usize = 5;

/// A score, and how it came about.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Score {
    /// From 0 to 100.
    pub percent: u8,
    /// What was taken off 100.
    pub costs: Vec<Cost>,
    /// What the costs leave of 100. It may be a fraction, or below 0.
    pub left: f64,
    /// Why the score is lower than the costs alone would leave it, if it is.
    pub ceiling: Option<Ceiling>,
}

/// What one cause takes off.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Cost {
    /// Its key in the rubric.
    pub id: &'static str,
    /// Its name for people. Unexplained steps have none.
    pub name: Option<&'static str>,
    pub percent: f64,
}

/// An output cannot earn more than the work that it shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ceiling {
    NoOrganisms,
    NoStep,
    FewGenerations,
}

impl Score {
    /// `None` for an unreadable output, which is not known to be wrong.
    pub fn of(findings: &Findings, rubric: &Rubric) -> Option<Self> {
        match findings.verdict {
            Verdict::Unreadable => return None,
            Verdict::Correct => {
                return Some(Self { percent: 100, costs: vec![], left: 100.0, ceiling: None });
            }
            Verdict::Incorrect => {}
        }
        let costs = match findings.diagnoses.first() {
            Some(best) => best.mistakes.iter().map(|&mistake| cost(rubric, mistake)).collect(),
            None => unexplained_costs(findings, rubric),
        };
        let left = 100.0 - costs.iter().map(|cost| cost.percent).sum::<f64>();
        let (ceiling, most) = ceiling(findings);
        // Rounded down, so that the smallest cost still shows.
        let percent = left.min(most).max(0.0) as u8;
        Some(Self { percent, costs, left, ceiling: (most < left).then_some(ceiling) })
    }
}

/// `percent` of `points`, to two decimals.
pub fn in_points(percent: u8, points: f64) -> f64 {
    (f64::from(percent) * points).round() / 100.0
}

fn cost(rubric: &Rubric, mistake: Mistake) -> Cost {
    Cost {
        id: mistake.id(),
        name: Some(lifeteach_report::mistakes::name(mistake)),
        percent: rubric.cost(mistake.id()).expect("each mistake has a cost"),
    }
}

/// With no diagnosis, the start is judged by itself and each step from the student's own board.
fn unexplained_costs(findings: &Findings, rubric: &Rubric) -> Vec<Cost> {
    let Findings { case, boards, .. } = findings;
    let mut costs = Vec::new();
    if boards.first().is_some_and(|first| first.generation == 0 && !first.wrong.is_empty()) {
        costs.push(cost(rubric, Mistake::WrongStart));
    }
    if boards.len() != case.printed_generations().len() {
        costs.push(cost(rubric, Mistake::WrongBoardCount));
    }
    let steps = boards.windows(2).map(|pair| step_credit(case, &pair[0], &pair[1]));
    let credit = steps.sum::<f64>() / boards.len().saturating_sub(1).max(1) as f64;
    let most = rubric.cost(Rubric::UNEXPLAINED).expect("it has a default");
    let wrong = boards.iter().filter(|board| !board.wrong.is_empty()).count();
    let is_nearly_right = wrong * BOARDS_PER_WRONG_ONE <= boards.len();
    let least = if is_nearly_right { LEAST_IF_NEARLY_RIGHT } else { LEAST_UNEXPLAINED };
    let percent = (most * (1.0 - credit).max(least)).round();
    costs.push(Cost { id: Rubric::UNEXPLAINED, name: None, percent });
    costs
}

/// From 0 to 1: how nearly `after` follows from `before`.
fn step_credit(case: &Case, before: &ComparedBoard, after: &ComparedBoard) -> f64 {
    // The board after a misprinted one is right, although it does not follow from it.
    if after.wrong.is_empty() {
        return 1.0;
    }
    let mut run = generations(&before.placed, case.rule, case.border);
    let due = run.nth(after.generation.saturating_sub(before.generation));
    due.map_or(0.0, |due| overlap(&due, &after.placed))
}

/// Of the cells alive on either board, the share alive on both. Two empty boards show no work.
pub fn overlap(one: &Board, other: &Board) -> f64 {
    let both = one.organisms().filter(|&cell| other.is_alive(cell)).count();
    both as f64 / (one.population() + other.population() - both).max(1) as f64
}

fn ceiling(findings: &Findings) -> (Ceiling, f64) {
    let Findings { case, boards, .. } = findings;
    let printed = || boards.iter().map(|board| &board.printed.board);
    if printed().all(|board| board.population() == 0) {
        return (Ceiling::NoOrganisms, 0.0);
    }
    // One board that nothing accounts for is no evidence of the generation it was taken for.
    let is_guess = |board: &&ComparedBoard| boards.len() == 1 && !board.wrong.is_empty();
    let shown = boards.iter().filter(|board| board.generation > 0 && !is_guess(board));
    let shown: BTreeSet<usize> = shown.map(|board| board.generation).collect();
    let share = match case.generations {
        0 => 1.0,
        assigned => shown.len().min(assigned) as f64 / assigned as f64,
    };
    let most = START_ALONE + (100.0 - START_ALONE) * share;
    let expected = boards.iter().map(|board| &board.expected);
    if most > NO_STEP && !shows_a_step(printed()) && shows_a_step(expected) {
        return (Ceiling::NoStep, NO_STEP);
    }
    (Ceiling::FewGenerations, most)
}

fn shows_a_step<'a>(mut boards: impl Iterator<Item = &'a Board>) -> bool {
    let first = boards.next();
    boards.any(|board| Some(board) != first && board.population() > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_has_a_default_cost() {
        for mistake in Mistake::ALL {
            assert!(Rubric::default().cost(mistake.id()).is_some(), "{}", mistake.id());
        }
    }
}
