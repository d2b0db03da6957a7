//! How a score was reached, as the lines of a sum in the assignment's points.

use lifeteach_assignment::{Assignment, Case};
use lifeteach_check::score::{Cause, Ceiling, Change, Marking, Score, in_points};
use serde::Serialize;

use super::attempt::Attempt;
use crate::mistakes;
use crate::words::printable;

/// One line of a sum.
#[derive(Debug, Clone, Serialize)]
pub struct Line {
    label: String,
    amount: String,
    is_total: bool,
}

impl Line {
    fn new(label: impl Into<String>, amount: impl ToString) -> Self {
        Self { label: label.into(), amount: amount.to_string(), is_total: false }
    }

    fn total(label: impl Into<String>, amount: f64) -> Self {
        Self { is_total: true, ..Self::new(label, amount) }
    }
}

/// The points that `case` is worth.
pub fn worth(assignment: &Assignment, case: &Case) -> f64 {
    let weights: f64 = assignment.cases.iter().map(|case| case.weight).sum();
    if weights > 0.0 { assignment.rubric.points * case.weight / weights } else { 0.0 }
}

/// The lines from full marks to the score that is entered, or none where nothing was taken off.
pub fn of_student(assignment: &Assignment, attempts: &[Attempt], marking: &Marking) -> Vec<Line> {
    let Some(earned) = marking.earned else { return Vec::new() };
    let points = assignment.rubric.points;
    let after = of_marking(marking, points);
    let total = if after.is_empty() { "Score" } else { "Score for the boards" };
    let lines = match (attempts, attempts[0].score()) {
        ([_], Some(score)) if score.costs.is_empty() && after.is_empty() => Vec::new(),
        ([only], Some(score)) if !only.case.hidden => of_output(score, points, total),
        _ => of_cases(assignment, attempts, earned, total),
    };
    [lines, after].concat()
}

/// A line for each case that a student may see, and one for all the others.
fn of_cases(assignment: &Assignment, attempts: &[Attempt], earned: u8, total: &str) -> Vec<Line> {
    let worth = |attempt: &&Attempt| worth(assignment, attempt.case);
    let reached = |some: &[&Attempt]| {
        in_points(some.iter().map(|one| f64::from(one.percent()) * worth(one)).sum::<f64>(), 1.0)
    };
    let line = |label: &str, some: &[&Attempt]| {
        let most = in_points(100, some.iter().map(worth).sum());
        Line::new(label, format!("{} of {most}", reached(some)))
    };
    let (hidden, visible): (Vec<_>, Vec<_>) = attempts.iter().partition(|one| one.case.hidden);
    let named = |&one: &&Attempt| line(&format!("Case {}", printable(&one.case.name)), &[one]);
    let mut lines: Vec<Line> = visible.iter().map(named).collect();
    if !hidden.is_empty() {
        lines.push(line("Work that is not shown here", &hidden));
    }
    let earned = in_points(earned, assignment.rubric.points);
    let remark = if reached(&[visible, hidden].concat()) > earned { ", rounded down" } else { "" };
    lines.push(Line::total(format!("{total}{remark}"), earned));
    lines
}

/// The sum for one output that is worth `points`. Its last line is called `total`.
pub fn of_output(score: &Score, points: f64, total: &str) -> Vec<Line> {
    let mut lines = vec![Line::new("Full marks", in_points(100, points))];
    for &(cause, cost) in &score.costs {
        let label = match cause {
            Cause::Mistake(mistake) => mistakes::name(mistake),
            Cause::Unexplained => "Steps that no known mistake explains (an estimate)",
            Cause::Format => "Not in the format that was asked for",
        };
        lines.push(Line::new(label, signed(-cost, points)));
    }
    let (percent, reached) = (f64::from(score.percent), in_points(score.percent, points));
    if let Some(ceiling) = score.ceiling {
        let lack = match ceiling {
            Ceiling::NoOrganisms => "shows no organism",
            Ceiling::Echo => "only repeats the start",
            Ceiling::NoStep => "shows no step of Life",
            Ceiling::FewGenerations => "shows so few generations",
        };
        let label = format!("Held to {reached}, the most for an output that {lack}");
        lines.push(Line::new(label, signed(percent - score.left, points)));
    }
    let remark = match score.ceiling {
        None if score.left < 0.0 => ", which is never below 0",
        None if score.left > percent => ", rounded down",
        _ => "",
    };
    lines.push(Line::total(format!("{total}{remark}"), reached));
    lines
}

/// What follows the score for the outputs, down to the one that is entered. It may be nothing.
fn of_marking(marking: &Marking, points: f64) -> Vec<Line> {
    let mut score = marking.unadjusted();
    let late = score.zip(marking.earned).filter(|_| marking.late.is_some_and(|cost| cost > 0.0));
    let late = late.map(|(after, earned)| signed(after - f64::from(earned), points));
    let mut lines = Vec::from_iter(late.map(|cost| Line::new("Handed in late", cost)));
    for adjustment in &marking.adjustments {
        let after = adjustment.apply(score);
        if let (Some(change), Some(after)) = (adjustment.change, after) {
            let label = match change {
                Change::Set(_) => format!("Set to {} by your instructor", in_points(after, points)),
                Change::Add(_) => "Adjusted by your instructor".to_owned(),
            };
            lines.push(Line::new(label, signed(after - score.unwrap_or(0.0), points)));
        }
        score = after;
    }
    let total = score.filter(|_| !lines.is_empty());
    lines.extend(total.map(|total| Line::total("Score", in_points(total, points))));
    lines
}

/// `percent` of `points` as "+1.5", "−2" or "0".
pub fn signed(percent: f64, points: f64) -> String {
    match in_points(percent.abs(), points) {
        0.0 => "0".to_owned(),
        amount => format!("{}{amount}", if percent < 0.0 { '−' } else { '+' }),
    }
}
