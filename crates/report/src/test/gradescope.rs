//! The result of `test` for a Gradescope autograder.

use lifeteach_assignment::Assignment;

use super::outcome::Outcome;
use super::text::{Options, case_report};
use crate::grading::gradescope::{CaseResult, results};
use crate::words::count;

/// One test for each case. What a student can see of it tells of no hidden case.
pub fn gradescope(outcome: &Outcome, assignment: &Assignment) -> String {
    let options = Options {
        title: &assignment.title,
        feedback: assignment.feedback,
        all: false,
        debug_command: None,
        has_other_cases: assignment.cases.len() > 1,
    };
    let cases = assignment.cases.iter().filter_map(|case| {
        let run = outcome.runs.iter().find(|run| run.findings.case.name == case.name)?;
        Some(CaseResult {
            case,
            percent: run.percent(&assignment.rubric),
            is_correct: run.is_correct(),
            report: case_report(run, &outcome.program, options),
        })
    });
    let right = outcome.visible_runs().filter(|run| run.is_correct()).count();
    let headline = match outcome.visible_runs().count() {
        0 => "Every case is hidden.".to_owned(),
        visible => format!("Right in {right} of {}.", count(visible, "case")),
    };
    results(assignment, &headline, &cases.collect::<Vec<_>>())
}
