//! The published JSON of `test`.

use lifeteach_assignment::Rubric;
use serde::Serialize;

use super::failure::Place;
use super::outcome::{CaseRun, Outcome};
use super::symptom;
use super::warning::Warning;
use crate::check::{self, JsonDiagnosis, JsonReport};
use crate::json::document;

#[derive(Serialize)]
struct Report<'a> {
    verdict: &'static str,
    score: u8,
    cases: Vec<Case<'a>>,
    diagnoses: Vec<JsonDiagnosis>,
    stepwise: Option<JsonReport>,
    smallest: Option<Smallest>,
    reads_unset_memory: Option<bool>,
    experiments: usize,
    right_on_square: bool,
    warning: Option<&'a Warning>,
}

#[derive(Serialize)]
struct Case<'a> {
    case: &'a str,
    ended: &'static str,
    passed: bool,
    score: u8,
    hidden: bool,
    ignores_start: bool,
    error: Option<Error<'a>>,
    #[serde(flatten)]
    check: JsonReport,
}

#[derive(Serialize)]
struct Error<'a> {
    message: &'a str,
    #[serde(flatten)]
    place: Option<&'a Place>,
}

#[derive(Serialize)]
struct Smallest {
    rows: Vec<String>,
    generation: usize,
}

/// All that was found, whatever the assignment withholds from students.
pub fn json(outcome: &Outcome, rubric: &Rubric) -> String {
    let cases: Vec<_> = outcome.runs.iter().map(|run| case(run, rubric)).collect();
    let smallest = outcome.smallest.as_ref().and_then(|findings| {
        let generation = findings.first_wrong()?.generation;
        Some(Smallest { rows: findings.case.start.rows().collect(), generation })
    });
    let diagnoses = match outcome.first_to_mend().and_then(|run| run.symptom.as_ref()) {
        Some(it) => vec![check::without_slips(it, symptom::title(it))],
        None => check::diagnoses(&outcome.diagnoses),
    };
    document(&Report {
        verdict: if outcome.is_correct() { "correct" } else { "incorrect" },
        score: outcome.percent(rubric),
        cases,
        diagnoses,
        stepwise: outcome.stepwise.as_ref().map(|run| check::report(&run.findings)),
        smallest,
        reads_unset_memory: outcome.reads_unset_memory,
        experiments: outcome.experiments,
        right_on_square: outcome.shapes.is_some(),
        warning: outcome.warning.as_ref(),
    })
}

fn case<'a>(run: &'a CaseRun, rubric: &Rubric) -> Case<'a> {
    let error = run.ending.failure().map(|failure| Error {
        message: failure.message.as_deref().or(failure.log.lines().last()).unwrap_or_default(),
        place: failure.place.as_ref(),
    });
    Case {
        case: &run.findings.case.name,
        ended: run.ending.id(),
        passed: run.is_correct(),
        score: run.percent(rubric),
        hidden: run.findings.case.hidden,
        ignores_start: run.ignores_start,
        error,
        check: check::report(&run.findings),
    }
}
