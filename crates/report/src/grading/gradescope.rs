//! The `results.json` of a Gradescope autograder.

use lifeteach_assignment::{Assignment, Case, Feedback};
use lifeteach_check::score::{Score, in_points, weighted};
use lifeteach_check::{Findings, Output, Verdict};
use serde_json::{Value, json};

use super::attempt::Attempt;
use super::reckoning::worth;
use crate::words::{capitalized, count, printable};

const NO_OUTPUT: &str = "No output was found for this case. Put the case's name in the file's.";

/// How a program did on one case.
pub struct CaseResult<'a> {
    /// The case.
    pub case: &'a Case,
    /// Its score. Gradescope demands one, so it is 0 where no boards were read.
    pub percent: u8,
    /// Whether it passed.
    pub is_correct: bool,
    /// What the student is told, as for a terminal.
    pub report: String,
}

impl<'a> CaseResult<'a> {
    /// The result of checking `file` against `case`.
    pub fn of(findings: &Findings, case: &'a Case, assignment: &Assignment, file: &str) -> Self {
        let view = crate::check::view(findings, assignment.feedback, file, false);
        Self {
            case,
            percent: Score::of(findings, &assignment.rubric).map_or(0, |score| score.percent),
            is_correct: findings.verdict == Verdict::Correct,
            report: crate::check::text(&view, None),
        }
    }

    fn failed(case: &'a Case, why: &str) -> Self {
        Self { case, percent: 0, is_correct: false, report: printable(why) }
    }
}

/// One test for each of `cases`, in the rubric's points. `headline` must tell of no hidden case.
pub fn results(assignment: &Assignment, headline: &str, cases: &[CaseResult]) -> String {
    let test = |result: &CaseResult| {
        let name = if cases.len() > 1 { &result.case.name } else { &result.case.title };
        let mut test = report_test(name, result);
        if shows_score(assignment) {
            let worth = worth(assignment, result.case);
            test["score"] = in_points(result.percent, worth).into();
            test["max_score"] = in_points(100, worth).into();
        }
        test
    };
    let percent = weighted(cases.iter().map(|result| (result.case.weight, result.percent)));
    let held_back = (!shows_score(assignment)).then(|| points_test(assignment, percent));
    document(assignment, headline, percent, cases.iter().map(test).chain(held_back).collect())
}

/// The same for the outputs that a student has uploaded, one of `attempts` for each case.
pub fn of_attempts(assignment: &Assignment, attempts: &[Attempt]) -> String {
    let results = attempts.iter().map(|attempt| match attempt.output {
        Some((file, Ok(checked))) => {
            CaseResult::of(&checked.findings, attempt.case, assignment, file)
        }
        Some((file, Err(why))) => CaseResult::failed(attempt.case, &format!("{file}: {why}.")),
        None => CaseResult::failed(attempt.case, NO_OUTPUT),
    });
    counted(assignment, results.collect())
}

/// The same for files that are matched to their cases. Of two for one case, the worse counts.
pub fn of_outputs(outputs: &[Output], assignment: &Assignment) -> String {
    if let ([Output { file, findings: Ok(findings), .. }], [_]) = (outputs, &assignment.cases[..]) {
        return of_output(findings, assignment, file);
    }
    let results = assignment.cases.iter().map(|case| {
        let own = outputs.iter().filter_map(|output| {
            let findings =
                output.findings.as_ref().ok().filter(|found| found.case.name == case.name)?;
            Some(CaseResult::of(findings, case, assignment, &output.file))
        });
        own.min_by_key(|result| result.percent)
            .unwrap_or_else(|| CaseResult::failed(case, NO_OUTPUT))
    });
    counted(assignment, results.collect())
}

fn counted(assignment: &Assignment, cases: Vec<CaseResult>) -> String {
    let visible = cases.iter().filter(|result| !result.case.hidden);
    let right = visible.clone().filter(|result| result.is_correct).count();
    results(assignment, &format!("Right in {right} of {}.", count(visible.count(), "case")), &cases)
}

/// For one output alone: its report, which passes or fails, and then the points.
pub fn of_output(findings: &Findings, assignment: &Assignment, file: &str) -> String {
    let view = crate::check::view(findings, assignment.feedback, file, false);
    let result = CaseResult::of(findings, &findings.case, assignment, file);
    let tests = vec![
        report_test(&capitalized(&view.headline), &result),
        points_test(assignment, result.percent),
    ];
    let headline = if result.case.hidden { "received" } else { &view.headline };
    document(assignment, &format!("{}: {headline}", view.file), result.percent, tests)
}

/// A score tells which mistake was made to anyone who knows the rubric.
fn shows_score(assignment: &Assignment) -> bool {
    assignment.feedback >= Feedback::Diagnosis
}

fn report_test(name: &str, result: &CaseResult) -> Value {
    json!({
        "name": name,
        "status": if result.is_correct { "passed" } else { "failed" },
        "output": anstream::adapter::strip_str(&result.report).to_string(),
        "visibility": if result.case.hidden { "hidden" } else { "visible" },
    })
}

/// A test that is held back holds the total back with it.
fn points_test(assignment: &Assignment, percent: u8) -> Value {
    let points = assignment.rubric.points;
    json!({
        "name": printable(&assignment.title),
        "score": in_points(percent, points),
        "max_score": points,
        "visibility": if shows_score(assignment) { "visible" } else { "after_published" },
    })
}

fn document(assignment: &Assignment, headline: &str, percent: u8, tests: Vec<Value>) -> String {
    let results = json!({
        "score": in_points(percent, assignment.rubric.points),
        "output": headline,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    });
    format!("{results}\n")
}
