//! The report on all the files, as data that is already worded.

use lifeteach_assignment::{Assignment, Feedback};
use lifeteach_check::{Findings, Mistake, Output, Verdict, joint_verdict};
use serde::Serialize;

use super::output::{OutputView, missing_names};
use crate::words::{count, list, printable};

/// The report on one file or several.
#[derive(Debug, Clone, Serialize)]
pub struct CasesView {
    /// The title of the assignment.
    pub assignment: String,
    /// `correct`, `incorrect` or `unreadable`, for all the files together.
    pub verdict: &'static str,
    /// In lower case with no full stop: "1 of 3 outputs is right".
    pub headline: String,
    /// One for each file, in the order given.
    pub outputs: Vec<OutputView>,
    /// A sentence, where one cause accounts for several wrong outputs.
    pub shared_cause: Option<String>,
    /// A sentence that names the cases for which no file was given.
    pub missing: Option<String>,
}

/// The report, without what the assignment withholds. With `all`, nothing else is left out.
pub fn view(outputs: &[Output], assignment: &Assignment, all: bool) -> CasesView {
    let mut views: Vec<OutputView> =
        outputs.iter().map(|output| OutputView::of(output, assignment, all)).collect();
    let mut told: Vec<&[Mistake]> = Vec::new();
    for (view, output) in views.iter_mut().zip(outputs) {
        let cause = visible_cause(output).filter(|_| assignment.feedback >= Feedback::Diagnosis);
        let is_told = cause.is_some_and(|cause| told.contains(&cause));
        view.is_shown =
            view.report.is_some() && (all || outputs.len() == 1 || (view.is_shown && !is_told));
        told.extend(cause);
    }
    let is_shared = told.len() > 1 && told.iter().all(|cause| *cause == told[0]);
    let wrong =
        outputs.iter().filter(|output| output.verdict() == Some(Verdict::Incorrect)).count();
    CasesView {
        assignment: printable(&assignment.title),
        verdict: joint_verdict(outputs).id(),
        headline: headline(outputs),
        outputs: views,
        shared_cause: is_shared.then(|| shared_cause(told.len(), wrong)),
        missing: missing(outputs, assignment),
    }
}

/// The mistakes of the best diagnosis of an output that a student may read about.
fn visible_cause(output: &Output) -> Option<&[Mistake]> {
    let Findings { case, diagnoses, .. } = output.findings.as_ref().ok()?;
    let best = diagnoses.first().filter(|_| !case.hidden && output.other_start.is_none())?;
    Some(&best.mistakes)
}

fn headline(outputs: &[Output]) -> String {
    let verdicts: Vec<Verdict> = outputs.iter().filter_map(Output::verdict).collect();
    let right = verdicts.iter().filter(|&&verdict| verdict == Verdict::Correct).count();
    match (right, verdicts.len()) {
        (_, 0) => "these are input files, not outputs".to_owned(),
        (0, _) if !verdicts.contains(&Verdict::Incorrect) => "nothing could be checked".to_owned(),
        (1, 1) => "the output is right".to_owned(),
        (2, 2) => "both outputs are right".to_owned(),
        (right, all) if right == all => format!("all {all} outputs are right"),
        (1, all) => format!("1 of {all} outputs is right"),
        (right, all) => format!("{right} of {} are right", count(all, "output")),
    }
}

fn shared_cause(explained: usize, wrong: usize) -> String {
    match explained {
        2 if wrong == 2 => "The same cause explains both wrong outputs.".to_owned(),
        _ if explained == wrong => format!("The same cause explains all {wrong} wrong outputs."),
        _ => format!("The same cause explains {explained} of the wrong outputs."),
    }
}

fn missing(outputs: &[Output], assignment: &Assignment) -> Option<String> {
    let names = missing_names(outputs, assignment);
    let cases = if names.len() == 1 { "the case" } else { "the cases" };
    let has_checked = outputs.iter().any(|output| output.case().is_some());
    (has_checked && !names.is_empty())
        .then(|| format!("No output was given for {cases} {}.", printable(&list(&names, "and"))))
}
