//! The report on an output that was held to its own first board.

use lifeteach_assignment::{Feedback, Printed};
use lifeteach_check::{AnyStart, ComparedBoard, OtherBorder, Undecided, Verdict};
use lifeteach_reference::Border;
use serde::Serialize;

use crate::json::document;
use crate::view::CheckView;
use crate::words::{count, list};
use crate::{Note, check, mistakes};

const LONE_BOARD: &str = "One board was found. It is taken for the start, which leaves no step to \
    check. Print the start and at least one generation after it. If there are several with nothing \
    between them, print a heading above each.";

const GUESSED_GENERATION: &str = "Your second board has no number, and is no later generation that \
    lifeteach found, so it was taken for generation 1. If it is meant for another, print a heading \
    such as \"Generation 5\" above it, or print every generation.";

const MOST_LISTED: usize = 12;

/// The report. With `all`, it has every wrong generation.
pub fn any_start_view(checked: &AnyStart, file: &str, all: bool) -> CheckView {
    let mut view = check::view(&checked.findings, Feedback::Everything, file, all);
    // The advice on what was not tested is about assignments, and there is none.
    view.untested = None;
    match checked.undecided {
        Some(Undecided::LoneBoard) => view.headline = "one board is too few".to_owned(),
        Some(Undecided::Unnumbered(..)) => view.headline = "the boards need numbers".to_owned(),
        None => {}
    }
    view.alerts.extend(alert(checked));
    view.notes.extend(assumptions(checked));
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
    findings.notes.extend(alert(checked).into_iter().chain(assumptions(checked)));
    let (border, borders) = match checked.other_border {
        Some(other) => (other.id().to_owned(), vec![other.id().to_owned()]),
        None => (
            checked.findings.case.border.to_string(),
            checked.borders.iter().map(Border::to_string).collect(),
        ),
    };
    let border = (checked.findings.verdict != Verdict::Unreadable).then_some(border);
    document(&Report { findings, case: None, border, borders })
}

fn alert(checked: &AnyStart) -> Option<Note> {
    let message = match &checked.undecided {
        Some(Undecided::LoneBoard) => LONE_BOARD.to_owned(),
        Some(Undecided::Unnumbered(generations, slip)) => format!(
            "These boards are right if they are generations {}. If each is meant to be one step after the one before, they are wrong, and it may be that {}. Print a heading such as \"Generation 5\" above each board, and check again.",
            some_of(generations),
            mistakes::summary(slip)
        ),
        None => checked.has_guessed_generation().then_some(GUESSED_GENERATION)?.to_owned(),
    };
    Some(Note { message, line: None })
}

fn some_of(generations: &[usize]) -> String {
    let (shown, rest) = generations.split_at(generations.len().min(MOST_LISTED));
    let more = (!rest.is_empty()).then(|| format!("{} more", rest.len()));
    list(shown.iter().map(usize::to_string).chain(more), "and")
}

/// What the output was held to, in the place of an assignment, and which boards were passed over.
fn assumptions(checked: &AnyStart) -> Vec<Note> {
    let Some(first) = checked.findings.boards.first() else { return Vec::new() };
    let (case, line) = (&checked.findings.case, first.printed.line);
    let mut messages = Vec::new();
    if checked.runs > 1 {
        let runs = checked.runs;
        messages.push(match checked.findings.verdict {
            Verdict::Correct => format!("The headings begin again, so the file holds {runs} runs. Each is right from its own first board, and this report is on the first."),
            _ => format!("The headings begin again, so the file holds {runs} runs. This report is on the first that goes wrong."),
        });
    }
    messages.extend(match checked.set_up[..] {
        [] => None,
        [line] => {
            Some(format!("The board at line {line} stands before the start, and was passed over."))
        }
        [line, ..] => Some(format!(
            "The {} boards from line {line} show the start being set up, and were passed over.",
            checked.set_up.len()
        )),
    });
    let start = match checked.runs > 1 || !checked.set_up.is_empty() {
        true => format!("The board at line {line}"),
        false => "Your first board".to_owned(),
    };
    messages.push(format!(
        "{start}, {}, was taken for the start, and the rule is {}. {}",
        case.size(),
        case.rule,
        on_border(checked)
    ));
    if case.printed != Printed::All {
        let listed: Vec<usize> = checked.findings.boards.iter().map(|it| it.generation).collect();
        let shown = some_of(&listed);
        messages.push(format!("With the start as 0, the boards were taken for generations {shown}. If you meant to print others, count the steps between two boards."));
    }
    messages.extend(on_heading(&checked.findings.boards));
    messages.extend(match checked.repeats[..] {
        [] => None,
        [line] => Some(format!("The board at line {line} shows the one before it again, and was passed over.")),
        [line, ..] => Some(format!("{} boards show the one before them again, and were passed over. The first is at line {line}.", checked.repeats.len())),
    });
    messages.into_iter().map(|message| Note { message, line: None }).collect()
}

/// A start with no number may count as 1 or as -1. A loop that runs once too few or too many times
/// prints the same, so the report says which was taken.
fn on_heading(boards: &[ComparedBoard]) -> Option<String> {
    let [start, next, ..] = boards else { return None };
    let label = next.printed.label.filter(|_| start.printed.label.is_none())?;
    (label.abs_diff(next.generation) == 1 && next.wrong.is_empty()).then(|| {
        format!(
            "The board that is headed {label} is {} from the start. Is that how you count?",
            count(next.generation, "step")
        )
    })
}

fn on_border(checked: &AnyStart) -> String {
    let case = &checked.findings.case;
    if let Some(other) = checked.other_border {
        let how = match other {
            OtherBorder::Unbounded => "your organisms live on beyond what is printed",
            OtherBorder::Frozen => "the cells of your outer ring never change",
            OtherBorder::Cleared => "your outer ring is emptied by the first step, and stays so",
            OtherBorder::PrintedRing => {
                "the inside of your board wraps, and a ring of spare cells is printed around it"
            }
        };
        return format!(
            "None of the usual borders fits, but the steps are right if {how}. Is that what you mean?"
        );
    }
    match &checked.borders[..] {
        _ if checked.is_border_given => format!("The border is {}.", described(case.border)),
        [] if checked.findings.first_wrong().is_none() => {
            format!("The border was taken to be {}.", described(case.border))
        }
        [] => format!("No border fits every board. The nearest is {}.", described(case.border)),
        [only] => format!("The border that fits is {}.", described(*only)),
        several => format!(
            "These boards fit the borders {} alike, so they do not show which your program has.",
            list(several, "and")
        ),
    }
}

fn described(border: Border) -> &'static str {
    match border {
        Border::Infertile => "infertile: the outer ring stays empty",
        Border::Dead => "dead: nothing lives beyond the edge",
        Border::Wrap => "wrap: each edge joins the opposite one",
    }
}
