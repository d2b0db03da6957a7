//! What the other program does otherwise than the right one as it decides a cell, in words.

use lifeteach_model::{Access, Action, Array, Landing, Line, Part, Statement};
use lifeteach_trace::Law;

use super::afterward::afterward;
use super::miscount::{miscount, miscounted_places};
use super::narration::{self, content};
use super::progress::{Progress, work_array};
use super::stray::{self, Remarks};

/// All that there is to say of the decision, and of what becomes of it.
pub fn decided(who: &str, right: &Progress, theirs: &Progress) -> Remarks {
    let (mut remarks, mut is_misplaced) = (Remarks::default(), false);
    if theirs.visits() {
        for offset in miscounted_places(right, theirs) {
            let strays =
                theirs.terms_at(offset).filter_map(|term| stray::of_term(term, theirs, right));
            remarks.strays.extend(strays);
        }
        remarks.sentences.push(counted(who, right, theirs));
        remarks.sentences.extend(changed_unseen(right, theirs));
        tested(theirs, &mut remarks);
        is_misplaced = written(right, theirs, &mut remarks);
    } else {
        let too = if right.visits() { "" } else { " too" };
        remarks.sentences.push(format!("{who} leaves it out{too}."));
    }
    let later = afterward(right, theirs, is_misplaced);
    remarks.sentences.extend(later.sentences);
    remarks.strays.extend(later.strays);
    remarks
}

/// The law that the program's result falls under.
pub fn law(theirs: &Progress) -> Law {
    let was_alive = theirs.visit.before.get(Array::Board, theirs.cell()) != 0;
    match (was_alive, theirs.lives(), theirs.record().law) {
        (.., Law::Infertile) => Law::Infertile,
        (false, true, _) => Law::Birth,
        (true, true, _) => Law::Survival,
        (false, false, _) => Law::StaysEmpty,
        (true, false, Law::Loneliness) => Law::Loneliness,
        (true, false, _) => Law::Overcrowding,
    }
}

/// That law in a word or two. Why a mistaken program kills is more than its boards can show.
pub fn outcome(right: &Progress, theirs: &Progress) -> &'static str {
    match law(theirs) {
        _ if theirs.visits() && theirs.result().is_none() && theirs.lives() != right.lives() => {
            "not written"
        }
        law @ (Law::Loneliness | Law::Overcrowding) if law != right.record().law => "dies",
        law => narration::outcome(law),
    }
}

fn counted(who: &str, right: &Progress, theirs: &Progress) -> String {
    let sum = theirs.sum();
    let result = match law(theirs) {
        Law::Birth => "an organism is born",
        Law::Survival => "the organism survives",
        Law::Loneliness | Law::Overcrowding => "the organism dies",
        _ => "the cell stays empty",
    };
    let was_alive = theirs.visit.before.get(Array::Board, theirs.cell()) != 0;
    let is_written = theirs.result().is_some();
    let then = if is_written { format!(": {result}") } else { String::new() };
    let finds = if was_alive == right.record().was_alive {
        String::new()
    } else {
        format!("finds the cell {}, and ", if was_alive { "alive" } else { "empty" })
    };
    if !right.visits() {
        format!("{who} counts it all the same, and gets {sum}{then}.")
    } else if sum != right.sum() {
        let because =
            miscount(right, theirs).map(|why| format!(", because {why}")).unwrap_or_default();
        format!("{who} {finds}counts {sum}{because}{then}.")
    } else if !finds.is_empty() {
        format!("{who} {finds}counts {sum}{then}.")
    } else if theirs.lives() == right.lives() {
        format!("{who} counts {sum} too, and decides the same.")
    } else if is_written {
        format!("{who} counts {sum} too, but decides that {result}.")
    } else {
        format!("{who} counts {sum} too.")
    }
}

/// Says so where the last board was printed rightly, and yet the loops begin with another.
fn changed_unseen(right: &Progress, theirs: &Progress) -> Option<String> {
    let should = right.visit.at_beginning.board(Array::Board);
    let printed = theirs.run.printed(theirs.record().generation - 1)?;
    (printed == should && theirs.visit.at_beginning.board(Array::Board) != should)
        .then(|| "Its board is not the one that it printed last.".to_owned())
}

/// What went into the decision, other than the finished sum and the cell's own state.
fn tested(theirs: &Progress, remarks: &mut Remarks) {
    let mut terms = theirs.record().addends.iter();
    if terms.any(|term| term.event.access.is_some_and(|access| access.landing == Landing::Unknown))
    {
        remarks.sentences.push("That takes 0 for memory past the array.".to_owned());
    }
    if let Some((step, _)) = theirs.result().filter(|(step, _)| step.sum != theirs.sum()) {
        remarks.sentences.push(format!("It decides too early, while its sum is {}.", step.sum));
    }
    // Laws that stand in a loop over the offsets are run many times, and the last time counts.
    let (mut asked, mut set) = (None, None);
    for step in theirs.deciding() {
        let line = theirs.line(step.line);
        asked =
            stray::of_step(step, line).find(|(event, _)| event.action == Action::Read).or(asked);
        let is_test = line.statement.target().is_none();
        set = step.events.iter().find(|event| is_test && event.action == Action::Write).or(set);
    }
    if let Some((event, access)) = asked {
        let place = stray::place(access, Array::Board);
        let found = match access.landing {
            Landing::Unknown => "takes 0 for it".to_owned(),
            _ => format!("finds {}", content(event.value != 0)),
        };
        remarks.sentences.push(format!("For the cell's own state it reads {place} and {found}."));
        remarks.strays.push(access);
    }
    let mut events = theirs.deciding().flat_map(|step| &step.events);
    let count = events.rfind(|event| event.action == Action::Count);
    if let Some((access, sum)) = count.and_then(|event| Some((event.access?, event.value))) {
        let place = stray::place(access, Array::Board);
        remarks.sentences.push(format!("One test takes the sum of {place}, which is {sum}."));
        remarks.strays.push(access);
    }
    if let Some(event) = set {
        remarks
            .sentences
            .push(format!("Its test sets the cell to {} instead of asking.", event.value));
    }
}

/// Where the result goes, if that is not as it should be. The answer is whether it goes elsewhere.
fn written(right: &Progress, theirs: &Progress, remarks: &mut Remarks) -> bool {
    let array = work_array(theirs.run.program());
    let Some((step, write)) = theirs.result() else {
        let lines = theirs.run.program().cell_lines();
        let is_moved = |line: &Line| line.part == Part::Laws && line.slip.is_some();
        let why = if theirs.deciding().next().is_none() && lines.iter().any(is_moved) {
            "It decides nothing here"
        } else {
            "It writes no result"
        };
        if theirs.sum() != right.sum() || theirs.lives() != right.lives() {
            remarks
                .sentences
                .push(format!("{why}, so `{array}` keeps {}.", content(theirs.lives())));
        }
        return false;
    };
    if !(0..=1).contains(&write.value) {
        let is_lost = theirs
            .run
            .program()
            .lines()
            .iter()
            .any(|line| matches!(line.statement, Statement::Print(_)));
        let yet = if is_lost { ", and prints an organism only for 1" } else { "" };
        remarks.sentences.push(format!("It writes that as {}{yet}.", write.value));
    }
    let mut strays = stray::of_step(step, theirs.line(step.line));
    // A program with one array writes every result to the board, which the panels show anyway.
    let is_elsewhere =
        |access: &Access| access.array != array || stray::cell_of(*access) != Some(theirs.cell());
    let write = strays.find(|(event, _)| event.action == Action::Write);
    let elsewhere = write.map(|(_, access)| access).filter(is_elsewhere);
    if let Some(access) = elsewhere {
        remarks
            .sentences
            .push(format!("But it writes the result to {}.", stray::place(access, array)));
        remarks.strays.push(access);
    }
    elsewhere.is_some()
}
