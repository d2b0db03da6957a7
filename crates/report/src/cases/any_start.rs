//! The report on an output that was held to its own first board.

use lifeteach_assignment::Feedback;
use lifeteach_check::{AnyStart, Verdict};
use lifeteach_reference::Border;
use serde::Serialize;

use crate::json::document;
use crate::view::CheckView;
use crate::words::list;
use crate::{Note, check};

const LONE_BOARD: &str = "The file has one board. It is taken for the start, which leaves no step \
                          to check. Print the start and at least one generation after it.";

/// The report. With `all`, it has every wrong generation.
pub fn any_start_view(checked: &AnyStart, file: &str, all: bool) -> CheckView {
    let mut view = check::view(&checked.findings, Feedback::Everything, file, all);
    // The advice on what was not tested is about assignments, and there is none.
    view.untested = None;
    if is_lone_board(checked) {
        view.headline = "one board is too few".to_owned();
        view.alerts.push(Note { message: LONE_BOARD.to_owned(), line: None });
    }
    view.notes.extend(assumed(checked).map(|message| Note { message, line: None }));
    view
}

/// The same as published JSON.
pub fn any_start_json(checked: &AnyStart) -> String {
    #[derive(Serialize)]
    struct Report {
        #[serde(flatten)]
        findings: check::JsonReport,
        case: Option<()>,
        border: Option<String>,
        borders: Vec<String>,
    }
    let mut findings = check::report(&checked.findings);
    let lone = is_lone_board(checked).then(|| LONE_BOARD.to_owned());
    findings.notes.extend(lone.or(assumed(checked)).map(|message| Note { message, line: None }));
    let is_judged = checked.findings.verdict != Verdict::Unreadable;
    document(&Report {
        findings,
        case: None,
        border: is_judged.then(|| checked.findings.case.border.to_string()),
        borders: checked.borders.iter().map(Border::to_string).collect(),
    })
}

fn is_lone_board(checked: &AnyStart) -> bool {
    checked.findings.verdict == Verdict::Unreadable && checked.findings.refusal.is_none()
}

/// What the output was held to, in the place of an assignment.
fn assumed(checked: &AnyStart) -> Option<String> {
    let case = &checked.findings.case;
    if checked.findings.verdict == Verdict::Unreadable {
        return None;
    }
    let border = match &checked.borders[..] {
        _ if checked.is_border_given => format!("The border is {}.", described(case.border)),
        [] => format!("No border fits every board. The nearest is {}.", described(case.border)),
        [only] => format!("The border that fits is {}.", described(*only)),
        several => format!(
            "These boards fit the borders {} alike, so they do not show which your program has.",
            list(several, "and")
        ),
    };
    Some(format!(
        "Your first board, {}, was taken for the start, and the rule is {}. {border}",
        case.size(),
        case.rule
    ))
}

fn described(border: Border) -> &'static str {
    match border {
        Border::Infertile => "infertile: the outer ring stays empty",
        Border::Dead => "dead: nothing lives beyond the edge",
        Border::Wrap => "wrap: each edge joins the opposite one",
    }
}
