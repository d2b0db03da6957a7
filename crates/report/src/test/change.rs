//! What has changed between two tests of a program, for `--watch`.

use lifeteach_assignment::Feedback;

use super::outcome::{CaseRun, Outcome};
use super::text::headline;
use crate::picture::BOLD;
use crate::words::{paragraph, printable};

/// The last paragraph under `--watch`: mended, the same, or what is wrong now. After a first run it
/// repeats the verdict, which may have left the screen.
pub fn change(before: Option<&Outcome>, now: &Outcome, feedback: Feedback) -> String {
    let text = match (before, now.first_to_mend()) {
        (Some(before), _) => format!("Since the last run: {}", since(before, now, feedback)),
        (None, Some(run)) => format!("First run: {}.", headline(run, feedback)),
        (None, None) => return String::new(),
    };
    format!("\n{BOLD}{}{BOLD:#}\n", paragraph(&text, "").trim_end())
}

fn since(before: &Outcome, now: &Outcome, feedback: Feedback) -> String {
    match (before.first_to_mend(), now.first_to_mend()) {
        (None, None) if now.is_correct() && before.is_correct() => {
            "the same, still correct.".into()
        }
        (_, None) if now.is_correct() => "mended. It is correct now.".into(),
        (None, None) if before.is_correct() => "a hidden case has gone wrong.".into(),
        (None, None) => "the same, a hidden case is still wrong.".into(),
        (Some(_), None) => "mended, in the cases that are not hidden.".into(),
        (None, Some(run)) => match first_wrong_cell(run, feedback) {
            Some(cell) => format!("a new first wrong cell, {cell}. There was none before."),
            None => format!("it was right, and now {}.", headline(run, feedback)),
        },
        (Some(earlier), Some(run)) => {
            let case = &earlier.findings.case.name;
            let is_mended = |run: &CaseRun| run.findings.case.name == *case && run.is_correct();
            if now.runs.iter().any(is_mended) {
                let (case, next) = (printable(case), printable(&run.findings.case.name));
                format!("case {case} is mended. Next is {next}: {}.", headline(run, feedback))
            } else {
                in_changed_case(before, now, feedback)
                    .unwrap_or_else(|| between_failures(earlier, run, feedback))
            }
        }
    }
}

/// Where the case to mend first prints as before, or is another one now: what changed in some case.
fn in_changed_case(before: &Outcome, now: &Outcome, feedback: Feedback) -> Option<String> {
    let (earlier, run) = before.first_to_mend().zip(now.first_to_mend())?;
    let name = |run: &CaseRun| printable(&run.findings.case.name);
    if name(earlier) == name(run) && !earlier.prints_the_same_as(run) {
        return None;
    }
    let is_changed =
        |(old, new): &(&CaseRun, &CaseRun)| name(old) == name(new) && !old.prints_the_same_as(new);
    let (old, new) = before.visible_runs().zip(now.visible_runs()).find(is_changed)?;
    Some(match new.is_correct() {
        true => format!("case {} is mended.", name(new)),
        false => format!("in case {}, {}", name(new), between_failures(old, new, feedback)),
    })
}

fn between_failures(earlier: &CaseRun, run: &CaseRun, feedback: Feedback) -> String {
    let message = |run: &CaseRun| run.ending.failure().and_then(|failure| failure.message.clone());
    let (was, is) = (headline(earlier, feedback), headline(run, feedback));
    match (first_wrong_cell(earlier, feedback), first_wrong_cell(run, feedback)) {
        (Some(_), Some(_)) if earlier.prints_the_same_as(run) => {
            "the same boards as before.".to_owned()
        }
        (Some(old), Some(new)) if old == new => {
            format!("the same first wrong cell, {new}, though the boards have changed.")
        }
        (Some(old), Some(new)) => format!("a new first wrong cell, {new}. It was {old}."),
        (None, Some(new)) => format!("a new first wrong cell, {new}. The last run said: {was}."),
        _ if was != is => format!("now {is}. The last run said: {was}."),
        _ if message(earlier) != message(run) => "a new error.".to_owned(),
        _ => format!("the same, {is}."),
    }
}

/// Such as "(4,3) in generation 1", where wrong boards are all that is the matter.
fn first_wrong_cell(run: &CaseRun, feedback: Feedback) -> Option<String> {
    let is_about_boards = run.ending.is_exit() && run.unset_memory.is_none();
    let worked = crate::check::view(&run.findings, feedback, "", false).worked_cell;
    let worked = worked.filter(|_| is_about_boards)?;
    Some(format!("({},{}) in generation {}", worked.cell[0], worked.cell[1], worked.generation))
}
