//! The published JSON of `check`, for one file or several.

use lifeteach_assignment::Assignment;
use lifeteach_check::{Output, Unmatched, Verdict, joint_verdict};
use serde::Serialize;

use super::output::{about_other_start, missing_names, why_unmatched};
use crate::json::document;
use crate::{Note, check};

#[derive(Serialize)]
struct Several<'a, Diagnoses> {
    verdict: &'static str,
    cases: Vec<OneFile<'a>>,
    diagnoses: Diagnoses,
    missing: Vec<&'a str>,
}

#[derive(Serialize)]
struct OneFile<'a> {
    #[serde(flatten)]
    findings: Option<check::JsonReport>,
    #[serde(flatten)]
    no_findings: Option<NoFindings>,
    file: &'a str,
    case: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_start: Option<OtherStart<'a>>,
}

/// The fields of [`check::JsonReport`] for a file that was held to no case.
#[derive(Default, Serialize)]
struct NoFindings {
    verdict: &'static str,
    boards: [(); 0],
    first_wrong: Option<()>,
    diagnoses: [(); 0],
    observations: [(); 0],
    look_at: [(); 0],
    format: [(); 0],
    notes: Vec<Note>,
    cut_short: bool,
}

#[derive(Serialize)]
struct OtherStart<'a> {
    assignment: &'a str,
    case: &'a str,
    verdict: &'static str,
}

/// All the findings, whatever the assignment withholds from students.
pub fn json(outputs: &[Output], assignment: &Assignment) -> String {
    if let [only] = outputs {
        return document(&one_file(only, assignment));
    }
    let judged = outputs.iter().filter(|output| output.verdict().is_some());
    document(&Several {
        verdict: joint_verdict(outputs).id(),
        cases: judged.map(|output| one_file(output, assignment)).collect(),
        diagnoses: check::diagnoses(outputs.first().map_or(&[], |any| &any.joint_diagnoses)),
        missing: missing_names(outputs, assignment),
    })
}

fn one_file<'a>(output: &'a Output, assignment: &Assignment) -> OneFile<'a> {
    let note = |message| Note { message, line: None };
    let mut findings = match &output.findings {
        Ok(findings) => Some(check::report(findings)),
        Err(Unmatched::Unreadable(findings)) => Some(check::report(findings)),
        Err(Unmatched::UnknownCase | Unmatched::InputFile) => None,
    };
    if let (Some(findings), Some(other)) = (&mut findings, &output.other_start) {
        findings.notes.insert(0, note(about_other_start(other)));
    }
    OneFile {
        no_findings: findings.is_none().then(|| NoFindings {
            verdict: Verdict::Unreadable.id(),
            notes: vec![note(why_unmatched(output, assignment))],
            ..NoFindings::default()
        }),
        findings,
        file: &output.file,
        case: output.case().map(|case| case.name.as_str()),
        other_start: output.other_start.as_ref().map(|other| OtherStart {
            assignment: &other.assignment,
            case: &other.case,
            verdict: other.verdict.id(),
        }),
    }
}
