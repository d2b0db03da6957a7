//! The `results.json` of a Gradescope autograder.

use lifeteach_assignment::{Assignment, Feedback};
use lifeteach_check::{Findings, Symbols, Verdict};
use lifeteach_report::words::capitalized;
use serde_json::json;

use crate::grade::Examined;
use crate::score::{Score, in_points};
use crate::{Download, roster};

/// The results for one student's upload, or `None` if no file in it can be opened as an output.
pub fn of_upload(upload: &Download, assignment: &Assignment, symbols: &Symbols) -> Option<String> {
    let submission = roster::single(upload);
    let examined = Examined::of(upload, &submission, assignment, symbols);
    Some(results(examined.findings()?, assignment, &examined.choice.output?.entry.path))
}

/// The report on `file` as Gradescope's JSON, with the score in the rubric's points.
///
/// Gradescope demands a score, so an unreadable output gets 0. Its report says what to upload.
pub fn results(findings: &Findings, assignment: &Assignment, file: &str) -> String {
    let view = lifeteach_report::check::view(findings, assignment.feedback, file, false);
    let report =
        anstream::adapter::strip_str(&lifeteach_report::check::text(&view, None)).to_string();
    let points = assignment.rubric.points;
    let score = Score::of(findings, &assignment.rubric)
        .map_or(0.0, |score| in_points(score.percent, points));
    let status = if findings.verdict == Verdict::Correct { "passed" } else { "failed" };
    // A score tells which mistake was made to anyone who knows the rubric. A test that is held
    // back holds the total back with it.
    let visibility = match assignment.feedback {
        Feedback::Verdict | Feedback::FirstWrongCell => "after_published",
        Feedback::Diagnosis | Feedback::Everything => "visible",
    };
    let results = json!({
        "score": score,
        "output": format!("{}: {}", view.file, view.headline),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": [
            {
                "name": capitalized(&view.headline),
                "status": status,
                "output": report,
                "visibility": "visible",
            },
            {
                "name": view.assignment,
                "score": score,
                "max_score": points,
                "visibility": visibility,
            },
        ],
    });
    format!("{results}\n")
}
