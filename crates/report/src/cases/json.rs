//! The published JSON of `check`, for one file or several.

use lifeteach_assignment::Assignment;
use lifeteach_check::{Findings, Output, Unmatched, Verdict, joint_verdict};
use serde::Serialize;
use serde_json::{Value, json};

use super::missing_names;
use super::output::{about_other_start, why_unmatched};
use crate::check;
use crate::json::document;

#[derive(Serialize)]
struct Several<'a> {
    verdict: &'static str,
    cases: Vec<Value>,
    diagnoses: Vec<Value>,
    missing: Vec<&'a str>,
}

/// All the findings, whatever the assignment withholds from students.
pub fn json(outputs: &[Output], assignment: &Assignment) -> String {
    if let [only] = outputs {
        return document(&object(only, assignment));
    }
    let judged = outputs.iter().filter(|output| output.verdict().is_some());
    let cases: Vec<Value> = judged.map(|output| object(output, assignment)).collect();
    document(&Several {
        verdict: joint_verdict(outputs).id(),
        diagnoses: Vec::new(),
        missing: missing_names(outputs, assignment),
        cases,
    })
}

/// The fields of one output's findings.
pub(super) fn fields(findings: &Findings) -> Value {
    let mut fields: Value = serde_json::from_str(&check::json(findings)).expect("it is JSON");
    fields.as_object_mut().expect("it is an object").remove("schema");
    fields
}

fn object(output: &Output, assignment: &Assignment) -> Value {
    let mut object = match &output.findings {
        Ok(findings) => fields(findings),
        Err(Unmatched::Unreadable(findings)) => fields(findings),
        Err(Unmatched::UnknownCase | Unmatched::InputFile) => json!({
            "verdict": Verdict::Unreadable.id(), "boards": [], "first_wrong": null,
            "diagnoses": [], "observations": [], "look_at": [], "format": [], "cut_short": false,
            "notes": [{"message": why_unmatched(output, assignment), "line": null}],
        }),
    };
    object["file"] = json!(output.file);
    object["case"] = json!(output.case().map(|case| &case.name));
    if let Some(other) = &output.other_start {
        object["other_start"] = json!({"assignment": other.assignment, "case": other.case, "verdict": other.verdict.id()});
        if output.findings.is_ok()
            && let Some(notes) = object["notes"].as_array_mut()
        {
            notes.insert(0, json!({"message": about_other_start(other), "line": null}));
        }
    }
    object
}
