//! One file's part of the report on several.

use lifeteach_assignment::{Assignment, Feedback};
use lifeteach_check::{Findings, OtherStart, Output, Unmatched, Verdict, is_far_from_start};
use lifeteach_reader::Refusal;
use lifeteach_reference::Size;
use serde::Serialize;

use crate::view::CheckView;
use crate::words::{list, printable};
use crate::{Note, check};

const INPUT_TEXT: &str = "This is the very text of an input file. Is it the file that you meant? \
    What gets checked is what your program prints.";

const SEVERAL_RUNS: &str = "A board here has the size of another case. If this is the output for \
    several cases, check each by itself.";

/// One file.
#[derive(Debug, Clone, Serialize)]
pub struct OutputView {
    /// Its name.
    pub file: String,
    /// The name of its case, unless it has none or that is hidden.
    pub case: Option<String>,
    /// `correct`, `incorrect` or `unreadable`; or `skipped` for a file that is no output.
    pub verdict: &'static str,
    /// What happened, in lower case with no full stop.
    pub headline: String,
    /// Sentences that stand in the place of a report, where there is none.
    pub explanation: Option<String>,
    /// Whether the file has boards, but its case has to be named.
    pub needs_case: bool,
    /// The whole report, unless the file has no case or a hidden one.
    pub report: Option<CheckView>,
    /// Whether `report` says more than its headline and the reports before it do.
    pub is_shown: bool,
    /// The other assignment whose start it has. The report or the explanation already says so.
    pub other_start: Option<OtherStartView>,
    /// Whether to offer a check from the file's own first board.
    pub suggests_any_start: bool,
}

/// An assignment to switch to.
#[derive(Debug, Clone, Serialize)]
pub struct OtherStartView {
    /// The name under which it is offered.
    pub assignment: String,
    /// The title of the case.
    pub title: String,
}

impl OutputView {
    pub(super) fn of(output: &Output, assignment: &Assignment, all: bool) -> Self {
        let other_start = output.other_start.as_ref();
        let view = Self {
            file: printable(&output.file),
            case: None,
            verdict: output.verdict().map_or("skipped", Verdict::id),
            headline: String::new(),
            explanation: None,
            needs_case: false,
            report: None,
            is_shown: false,
            other_start: other_start.map(|other| OtherStartView {
                assignment: other.assignment.clone(),
                title: printable(&other.title),
            }),
            suggests_any_start: false,
        };
        let headed = |headline: &str| Self { headline: headline.to_owned(), ..view.clone() };
        match &output.findings {
            Ok(findings) if findings.case.hidden => headed(match findings.verdict {
                Verdict::Correct => "a hidden case, and right",
                Verdict::Incorrect => "a hidden case, and not right",
                Verdict::Unreadable => "a hidden case, and the boards could not be read",
            }),
            Ok(findings) => {
                let report = report(findings, output, assignment, all);
                Self {
                    case: Some(printable(&findings.case.name)),
                    is_shown: findings.verdict != Verdict::Correct || has_remarks(&report),
                    suggests_any_start: other_start.is_none()
                        && assignment.feedback == Feedback::Everything
                        && is_far_from_start(findings),
                    headline: report.headline.clone(),
                    report: Some(report),
                    ..view
                }
            }
            Err(Unmatched::Unreadable(findings)) => {
                let mut report = report(findings, output, assignment, all);
                report.assignment = printable(&assignment.title);
                Self {
                    headline: report.headline.clone(),
                    report: Some(report),
                    is_shown: true,
                    ..view
                }
            }
            Err(Unmatched::InputFile) => headed("an input file, not an output"),
            Err(Unmatched::UnknownCase) => Self {
                explanation: Some(why_unmatched(output, assignment)),
                needs_case: other_start.is_none(),
                suggests_any_start: other_start.is_none()
                    && assignment.feedback == Feedback::Everything,
                ..headed("its case could not be told")
            },
        }
    }
}

fn report(findings: &Findings, output: &Output, assignment: &Assignment, all: bool) -> CheckView {
    let Some(other) = &output.other_start else {
        let mut view = check::view(findings, assignment.feedback, &output.file, all);
        // What one start leaves untested, the other cases are there to test.
        view.untested.take_if(|_| findings.case.title != assignment.title);
        let mut alert =
            |text: &str| view.alerts.insert(0, Note { message: text.to_owned(), line: None });
        if output.is_input_text {
            alert(INPUT_TEXT);
        } else if has_size_of_another_case(findings, assignment) {
            alert(SEVERAL_RUNS);
        }
        return view;
    };
    // Beside the assigned boards, every cell of another start would be marked, to no purpose.
    let mut view = check::view(findings, Feedback::Verdict, &output.file, false);
    view.alerts.push(Note { message: about_other_start(other), line: None });
    view
}

/// Whether the output was refused for rows that would suit two different cases.
fn has_size_of_another_case(findings: &Findings, assignment: &Assignment) -> bool {
    let (lengths, of_size): (_, fn(Size) -> usize) = match findings.refusal {
        Some(Refusal::RaggedRow { found, expected, .. }) => ([found, expected], |it| it.cols),
        Some(Refusal::UnevenRows { found, expected, .. }) => ([found, expected], |it| it.rows),
        _ => return false,
    };
    lengths.iter().all(|&it| assignment.visible_cases().any(|case| of_size(case.size()) == it))
}

/// Whether the report on a correct output has something to act on.
fn has_remarks(report: &CheckView) -> bool {
    !report.alerts.is_empty() || !report.format.is_empty()
}

/// Why a file with boards was held to no case.
pub(super) fn why_unmatched(output: &Output, assignment: &Assignment) -> String {
    if let Some(other) = &output.other_start {
        return about_other_start(other);
    }
    let names: Vec<String> = assignment.visible_cases().map(|case| printable(&case.name)).collect();
    let cases = match &names[..] {
        [] => String::new(),
        names => format!(": {}", list(names, "or")),
    };
    format!(
        "Neither its first board nor its name tells which case this output is for. Put the name \
         of the case in the name of the file{cases}."
    )
}

pub(super) fn about_other_start(other: &OtherStart) -> String {
    let whose = match other.is_probe {
        true => "the probe's boards".to_owned(),
        false => format!("the boards of {}", printable(&other.title)),
    };
    match other.verdict {
        Verdict::Correct => format!(
            "These are {whose}, and they are right. Put the assigned start back before you hand in."
        ),
        _ => format!(
            "These are {whose}, and they are not right either. Check them against that start to \
             see why, and put the assigned start back before you hand in."
        ),
    }
}

/// The names of the cases that a student can see and has given no file for.
pub(super) fn missing_names<'a>(outputs: &[Output], assignment: &'a Assignment) -> Vec<&'a str> {
    let is_given = |name| outputs.iter().filter_map(Output::case).any(|case| case.name == name);
    let names = assignment.visible_cases().map(|case| case.name.as_str());
    names.filter(|&name| assignment.cases.len() > 1 && !is_given(name)).collect()
}
