//! What the student's program did at a cell, as far as their output shows.

use lifeteach_assignment::Feedback;
use lifeteach_check::Findings;
use lifeteach_reference::Cell;
use lifeteach_trace::{Law, Record, Run};

use super::{was_and_had, written_sum};
use crate::view::{Account, Grid};
use crate::words::list;
use crate::{laws, mistakes};

/// Whether the output has an organism at `cell` in `generation`, if it shows that cell.
pub fn printed(findings: &Findings, cell: Cell, generation: usize) -> Option<bool> {
    findings
        .board(generation)
        .filter(|board| board.shows(cell))
        .map(|board| board.placed.is_alive(cell))
}

/// The student's side, beside the `right` record.
pub fn account(findings: &Findings, feedback: Feedback, right: &Record) -> Account {
    let (cell, generation) = (right.cell, right.generation);
    let mut account = Account {
        heading: Some("What your program did".to_owned()),
        neighborhood: None,
        sum: None,
        law: None,
        paragraphs: Vec::new(),
    };
    let Some(alive) = printed(findings, cell, generation) else {
        account
            .paragraphs
            .push(format!("Your output does not show {cell} in generation {generation}."));
        return account;
    };
    let replay = findings.replay().filter(|run| *run.method() != findings.right_method());
    match replay.filter(|_| feedback >= Feedback::Diagnosis) {
        _ if generation == 0 => {}
        Some(run) => from_replay(&mut account, findings, feedback, &run, right),
        None => from_printed_board(&mut account, findings, feedback, right),
    }
    let place = findings.board(generation).and_then(|board| board.place(cell));
    account.paragraphs.push(format!(
        "Your output has {} there{}, which is {}.",
        if alive { "an organism" } else { "an empty cell" },
        place
            .map(|place| format!(" (line {}, column {})", place.line, place.column))
            .unwrap_or_default(),
        if alive == right.alive { "right" } else { "wrong" },
    ));
    account
}

fn from_replay(
    account: &mut Account,
    findings: &Findings,
    feedback: Feedback,
    run: &Run,
    right: &Record,
) {
    let (cell, generation) = (right.cell, right.generation);
    let Some((record, frame)) = run.record(cell, generation).zip(run.frame(cell, generation))
    else {
        return;
    };
    account.paragraphs.extend(
        cause(findings, feedback).map(|cause| format!("This replays the likely cause: {cause}.")),
    );
    if record.law == Law::Infertile {
        account.paragraphs.push(format!("Its loops never reach {cell}."));
        return;
    }
    account.neighborhood = Some(Grid::neighborhood(
        &frame.reading,
        run.method().edges,
        cell,
        "as it read them".to_owned(),
    ));
    account.sum = written_sum(&record);
    account.law = Some(record.law.to_string());

    let early = record
        .addends
        .iter()
        .filter(|addend| addend.changed_early)
        .filter_map(|addend| addend.cell);
    let early = Some(list(early, "and")).filter(|cells| !cells.is_empty());
    let added = Some(list(record.neighbors(), "and")).filter(|cells| !cells.is_empty());
    let decided_alive = matches!(record.law, Law::Birth | Law::Survival);
    account.paragraphs.push(format!(
        "{}It finds {}, so its sum is {} and {}.{}",
        early.map(|cells| format!("It has already changed {cells}. ")).unwrap_or_default(),
        added.map_or("no organisms".to_owned(), |cells| format!("organisms at {cells}")),
        record.sum,
        laws::outcome(&record),
        if printed(findings, cell, generation) == Some(decided_alive) {
            ""
        } else {
            " But that result is not what gets printed."
        },
    ));
}

/// With no method to replay, the right laws are applied to the student's own board before.
fn from_printed_board(
    account: &mut Account,
    findings: &Findings,
    feedback: Feedback,
    right: &Record,
) {
    let (cell, before) = (right.cell, right.generation - 1);
    let Some(board) = findings.board(before) else { return };
    let run = Run::new(&board.placed, findings.right_method(), 1);
    let Some(record) = run.record(cell, 1) else { return };
    let caption = format!("your generation {before}");
    account.sum = written_sum(&record);
    account.paragraphs.push(format!(
        "{} By the laws, {}.",
        was_and_had(&record, &caption),
        laws::outcome(&record)
    ));
    if record.alive != right.alive {
        let because =
            cause(findings, feedback).map(|cause| format!(", because {cause}")).unwrap_or_default();
        account.paragraphs.push(format!("But that board is already wrong{because}."));
    }
    account.neighborhood =
        Some(Grid::neighborhood(&board.placed, run.method().edges, cell, caption));
}

/// The best diagnosis as a clause, unless the assignment withholds it.
fn cause(findings: &Findings, feedback: Feedback) -> Option<String> {
    let best = findings.diagnoses.first().filter(|_| feedback >= Feedback::Diagnosis)?;
    Some(list(best.mistakes.iter().map(|&mistake| mistakes::title(mistake)), "and"))
}
