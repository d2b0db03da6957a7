//! What a report says besides the comparison and the cause.

use lifeteach_check::{
    Damaged, Fact, Findings, Observation, ShortfallKind, Symptom, Verdict, prints_start,
};
use lifeteach_reader::{Refusal, Remark};

use crate::words::count;
use crate::{Note, audit, mistakes, observations, reading};

const DAMAGED_BY_A_STEP: &str = " The start is printed rightly. So if the same lines print \
    every board, look at the step first: does it give each cell one of the two values, and keep the size?";

const STABLE_AT_ONCE: &str = "A program also prints no board if it takes the start for stable. Does \
    your test compare the new board with the old before one is copied over the other? Two names for \
    one array always compare equal.";

/// What has to be read first: a run-time error, and why the file is unreadable.
pub fn alerts(findings: &Findings) -> Vec<Note> {
    let errors = findings.remarks.iter().filter(|remark| is_alert(remark)).map(reading::remark);
    let may_have_stopped_at_once = findings.case.stop_when_stable
        && !prints_start(&findings.case)
        && matches!(findings.refusal, Some(Refusal::NoBoards | Refusal::Empty));
    let stopped = may_have_stopped_at_once.then(|| unplaced(STABLE_AT_ONCE.to_owned()));
    let refusal = findings.refusal.as_ref().map(reading::refusal).map(|mut note| {
        note.message +=
            if findings.damaged == Some(Damaged::Later) { DAMAGED_BY_A_STEP } else { "" };
        note
    });
    errors.chain(refusal).chain(stopped).collect()
}

/// What was assumed in reading the file. If the shortfalls of format `are_listed`, what they say is
/// not said again.
pub fn assumptions(findings: &Findings, are_listed: bool) -> Vec<Note> {
    let is_said =
        |remark: &Remark| are_listed && findings.format.iter().any(|it| says(&it.kind, remark));
    let remarks = findings
        .remarks
        .iter()
        .filter(|remark| !is_alert(remark) && !is_said(remark))
        .map(reading::remark);
    let transposed = "Your boards have rows and columns exchanged, which this assignment accepts. \
                      Cells are named here as you print them.";
    remarks.chain(findings.taken_transposed.then(|| unplaced(transposed.to_owned()))).collect()
}

fn says(shortfall: &ShortfallKind, remark: &Remark) -> bool {
    use ShortfallKind::{ExchangedSymbols, OtherSymbols, RowsNotLines};
    matches!(
        (shortfall, remark),
        (ExchangedSymbols | OtherSymbols { .. }, Remark::Symbols { .. })
            | (RowsNotLines(_), Remark::Rejoined { .. })
    )
}

/// A layout puts the line before a message, unless the message says "line 40" itself. "Line 400"
/// and "line 40 of file life.f90" are other lines.
pub fn give_line_once(note: &mut Note) {
    let is_whole = |rest: &str| {
        !rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.starts_with(" of file")
    };
    let message = note.message.to_lowercase();
    note.line =
        note.line.filter(|line| !message.split(&format!("line {line}")).skip(1).any(is_whole));
}

fn is_alert(remark: &Remark) -> bool {
    matches!(remark, Remark::RuntimeError { .. })
}

/// The limits of the diagnosis, or all that is said where there is none.
pub fn caveats(findings: &Findings) -> Vec<String> {
    observations::unexplained(findings)
        .map_or_else(|| mistakes::limits(findings), |it| it.paragraphs())
}

/// What a diagnosis leaves open; or with none, what is plainly amiss in the printing.
pub fn questions(findings: &Findings) -> Vec<Note> {
    if findings.diagnoses.is_empty() {
        return findings.first_wrong().map(|_| printing_facts(findings)).unwrap_or_default();
    }
    // The diagnosis of a wrong start has said how it differs.
    let is_news = |observation: &&Observation| {
        !matches!(observation.fact, Fact::OtherStart | Fact::StartMoved(_))
    };
    findings
        .observations
        .iter()
        .filter(is_news)
        .map(|observation| observations::note(observation, findings))
        .collect()
}

fn printing_facts(findings: &Findings) -> Vec<Note> {
    let (first, case) = (&findings.boards[0], &findings.case);
    let (size, printed, assigned) =
        (first.printed.board.size(), findings.boards.len(), case.printed_generations().len());
    let mut facts = Vec::new();
    let is_observed = findings.observations.iter().any(|it| it.fact == Fact::OtherSize(size));
    if size != case.size() && !is_observed {
        facts.push(format!("Your boards are {size}. The assignment asks for {}.", case.size()));
    }
    if first.generation > 0 && case.printed_generations()[0] == 0 {
        facts.push(format!(
            "The start is not printed: your first board is taken for generation {}.",
            first.generation
        ));
    }
    if printed != assigned && !case.stop_when_stable {
        facts.push(format!(
            "The output has {}. The assignment asks for {assigned}.",
            count(printed, "board")
        ));
    }
    if findings.boards.iter().any(|board| !board.printed.unset.is_empty()) {
        let question = match Symptom::of(findings) {
            Some(Symptom::NoResult(..)) => "Does every cell get a result?",
            _ => "Is every element of the print array set?",
        };
        facts.push(format!("Some cells are printed as neither symbol. {question}"));
    }
    facts.into_iter().map(unplaced).collect()
}

/// What a correct output did not test.
pub fn untested(findings: &Findings) -> Option<String> {
    (findings.verdict == Verdict::Correct).then(|| audit::one_line(&[findings]))?
}

pub fn unplaced(message: String) -> Note {
    Note { message, line: None }
}
