//! The page for one student. It is made from that student's own submission and nothing else.

use lifeteach_assignment::Feedback;
use lifeteach_report::html::TemplateError;
use lifeteach_report::view::CheckView;
use lifeteach_report::words::printable;
use serde::Serialize;

use crate::Grader;
use crate::grade::Examined;
use crate::replay::Replay;
use crate::roster::Student;
use crate::score::Score;

#[derive(Serialize)]
struct Page {
    student: String,
    assignment: String,
    verdict: &'static str,
    file: Option<String>,
    /// Why the file was not read at all.
    trouble: Option<String>,
    report: Option<CheckView>,
    score: Option<Score>,
    replay: Option<Replay>,
}

pub fn page(
    grader: &Grader,
    student: &Student,
    examined: &Examined,
) -> Result<String, TemplateError> {
    let file = examined.choice.output.map(|file| printable(&file.name));
    let findings = examined.findings();
    let report = findings.zip(file.as_ref());
    let report = report.map(|(findings, file)| {
        lifeteach_report::check::view(findings, grader.assignment.feedback, file, false)
    });
    // A score tells which mistake was made to anyone who knows the rubric.
    let shows_score = grader.assignment.feedback >= Feedback::Diagnosis;
    let can_replay = report.as_ref().is_some_and(|report| report.can_replay);
    let page = Page {
        student: printable(&student.name),
        assignment: printable(&grader.assignment.title),
        verdict: examined.verdict(),
        file,
        trouble: examined.findings.as_ref().and_then(|read| Some(read.as_ref().err()?.to_string())),
        report,
        score: findings
            .filter(|_| shows_score)
            .and_then(|findings| Score::of(findings, &grader.assignment.rubric)),
        replay: findings.filter(|_| can_replay).and_then(|findings| Replay::of(findings, "yours")),
    };
    grader.templates.render("grade/feedback.html", &page)
}
