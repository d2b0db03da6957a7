//! What the student's program did at a cell, as far as their output shows.

use lifeteach_assignment::Feedback;
use lifeteach_check::{Findings, Observation};
use lifeteach_model::Array;
use lifeteach_reference::{Border, Cell};
use lifeteach_trace::{Record, Run};

use super::right::{was_and_had, written_sum};
use crate::step::backing::{Backing, Owner};
use crate::step::progress::Progress;
use crate::step::{afterward, deciding, listing, stray};
use crate::view::{Account, Grid};
use crate::{laws, observations};

/// More slipped lines than this are left to the debugger.
const MOST_LINES_QUOTED: usize = 3;

/// Whether the output has an organism at `cell` in `generation`, if it shows that cell.
pub fn printed(findings: &Findings, cell: Cell, generation: usize) -> Option<bool> {
    findings
        .board(generation)
        .filter(|board| board.shows(cell))
        .map(|board| board.placed.is_alive(cell))
}

/// The student's side, beside the `right` run's `record`, and the same worded for a lesson.
pub fn accounts(
    findings: &Findings,
    feedback: Feedback,
    right: &Run,
    record: &Record,
) -> [Account; 2] {
    let (owner, mut replay) = Owner::of(findings);
    let mut owner = owner.in_generation(record.generation);
    // A diagnosis of the printing alone has a right program, which would tell nothing.
    if feedback < Feedback::Diagnosis || findings.first_wrong().is_none() {
        (owner.backing, owner.cause, replay) = (Backing::Boards, None, None);
    }
    let is_told = feedback >= Feedback::Diagnosis && replay.is_none();
    let observations = if is_told { &findings.observations[..] } else { &[] };
    [false, true].map(|is_example| {
        account(
            findings,
            &Owner { is_example, ..owner.clone() },
            replay.as_ref(),
            observations,
            right,
            record,
        )
    })
}

fn account(
    findings: &Findings,
    owner: &Owner,
    replay: Option<&Run>,
    observations: &[Observation],
    right: &Run,
    record: &Record,
) -> Account {
    let (cell, generation) = (record.cell, record.generation);
    let done = |run| Progress::done(run, cell, generation);
    let replayed = replay.and_then(done).zip(done(right));
    let alive = printed(findings, cell, generation);
    let is_wrong = alive == Some(!record.alive);
    let is_replayed = replayed.is_some() || replay.is_some() && generation == 0 && is_wrong;
    let heading = match owner.backing {
        Backing::PastTheEnd if is_replayed => {
            format!("What {} would do if it went on", owner.subject().to_lowercase())
        }
        Backing::Replay if is_replayed => {
            format!("What {} did", owner.subject().to_lowercase())
        }
        _ if is_replayed => format!("What {} does", owner.subject().to_lowercase()),
        _ => format!("What {} shows", owner.output().to_lowercase()),
    };
    let mut account = Account {
        heading: Some(heading),
        neighborhood: None,
        sum: None,
        law: None,
        paragraphs: Vec::new(),
    };
    match (&replayed, replay) {
        (Some((theirs, right)), _) => from_replay(&mut account, owner, right, theirs),
        (None, Some(run)) if is_replayed => {
            let remarks = afterward::misprinted_start("It", run, right, cell);
            account.paragraphs = vec![owner.note(), stray::tidied(&remarks.sentences.join(" "))];
        }
        _ if alive.is_some() => from_printed_board(&mut account, findings, owner, record),
        _ => {}
    }
    let output = owner.output();
    let Some(alive) = alive else {
        account
            .paragraphs
            .push(format!("{output} does not show {cell} in generation {generation}."));
        return account;
    };
    let place = findings.board(generation).and_then(|board| board.place(cell));
    account.paragraphs.push(format!(
        "{output} has {} there{}, which is {}.",
        if alive { "an organism" } else { "an empty cell" },
        place
            .map(|place| format!(" (line {}, column {})", place.line, place.column))
            .unwrap_or_default(),
        if is_wrong { "wrong" } else { "right" },
    ));
    let is_about_it = |observation: &&Observation| observation.cells.contains(&(generation, cell));
    account.paragraphs.extend(observations.iter().filter(is_about_it).map(observations::message));
    account
}

fn from_replay(account: &mut Account, owner: &Owner, right: &Progress, theirs: &Progress) {
    account.paragraphs.push(owner.note());
    let code = listing::of_run(theirs.run, right.run, 0);
    let slipped =
        code.iter().filter_map(|line| Some((line.text.trim(), line.right.as_ref()?.trim())));
    let quoted = |(own, right): (&str, &str)| {
        // A text in parentheses tells of a line, and is none itself.
        let [own, right] = [own, right].map(|text| text.trim_end_matches(':'));
        (!own.starts_with('(') && !right.starts_with('(')).then(|| {
            [format!("Its line, in pseudocode: `{own}`"), format!("The right line: `{right}`")]
        })
    };
    account.paragraphs.extend(slipped.filter_map(quoted).take(MOST_LINES_QUOTED).flatten());
    let remarks = deciding::decided("It", right, theirs);
    account.paragraphs.push(stray::tidied(&remarks.sentences.join(" ")));
    account.paragraphs.extend(earlier_fault(right, theirs));
    if !theirs.visits() {
        return;
    }
    let wraps = theirs.run.program().edges == Border::Wrap.into();
    account.neighborhood = Some(Grid::neighborhood(
        &theirs.visit.before.board(Array::Board),
        if wraps { Border::Wrap } else { Border::Dead }.into(),
        theirs.cell(),
        "on its board".to_owned(),
    ));
    account.sum = Some(theirs.working()).filter(|_| theirs.added.len() > 1);
    account.law = Some(deciding::law(theirs).to_string());
}

/// Where the replay first goes wrong, if that is in a generation before the one asked about.
fn earlier_fault(right: &Progress, theirs: &Progress) -> Option<String> {
    (0..right.record().generation).find_map(|generation| {
        let (should, printed) = (right.run.board(generation)?, theirs.run.printed(generation)?);
        let wrong =
            should.size().cells().filter(|&cell| should.is_alive(cell) != printed.is_alive(cell));
        let cell = wrong.min_by_key(|&cell| theirs.run.method().scan.rank(cell))?;
        Some(format!("It first goes wrong earlier, at {cell} in generation {generation}."))
    })
}

/// With nothing to replay, the right laws are applied to the student's own board before.
fn from_printed_board(account: &mut Account, findings: &Findings, owner: &Owner, right: &Record) {
    let (cell, Some(before)) = (right.cell, right.generation.checked_sub(1)) else { return };
    let Some(board) = findings.board(before) else { return };
    let run = Run::new(&board.placed, findings.right_method(), 1);
    let Some(record) = run.record(cell, 1) else { return };
    let caption = format!("{} generation {before}", owner.whose());
    account.sum = written_sum(&record);
    account.paragraphs.push(format!(
        "{} By the laws, {}.",
        was_and_had(&record, &caption),
        laws::outcome(&record)
    ));
    if record.alive != right.alive {
        account.paragraphs.push("But that board is already wrong.".to_owned());
    }
    account.neighborhood =
        Some(Grid::neighborhood(&board.placed, run.method().edges, cell, caption));
}
