//! What the other program does otherwise than the right one, in words.

use lifeteach_trace::cursor::{Cursor, Stage};
use lifeteach_trace::{Handover, Offset, Restart};

use super::Other;
use super::miscount::{changed, miscount};
use super::narration::state;
use super::program::Program;
use crate::laws;
use crate::words::count;

/// The sentences that follow those on the right program. `programs` has the right one first.
pub fn remarks(
    cursor: &Cursor,
    other: Other,
    programs: Option<(&Program, &Program)>,
) -> Vec<String> {
    let who = match other {
        Other::Replay => "Your program",
        Other::Guess => "The replay",
        Other::Output => "Your output",
        Other::Example => "The mistaken program",
    };
    let remarks = match (cursor.stage(), programs) {
        (Stage::HandOver, _) => [Some(whole_board(cursor, who)), None],
        (Stage::Given | Stage::Decide, None) => [Some(printed_cell(cursor, who)), None],
        (_, None) => [None, None],
        (Stage::Decide, Some((right, theirs))) => {
            [Some(decided(cursor, who, right, theirs)), afterward(cursor, theirs)]
        }
        (_, Some((right, theirs))) if !theirs.visits() => {
            [right.visits().then(|| format!("{who} leaves this cell out.")), None]
        }
        (Stage::Begin, Some((right, theirs))) => {
            [begun(who, right, theirs), own_state(who, right, theirs)]
        }
        (_, Some((right, theirs))) => [added(who, right, theirs), None],
    };
    remarks.into_iter().flatten().collect()
}

/// What the other side prints for the cell in hand, if that is wrong.
pub fn misprinted(cursor: &Cursor) -> Option<bool> {
    let (cell, generation) = (cursor.cell()?, cursor.generation());
    let printed = cursor.other_board(generation)?.is_alive(cell);
    (printed != cursor.run().board(generation)?.is_alive(cell)).then_some(printed)
}

fn whole_board(cursor: &Cursor, who: &str) -> String {
    let generation = cursor.generation();
    let Some((right, theirs)) = cursor.run().board(generation).zip(cursor.other_board(generation))
    else {
        return format!("{who} has no board for it.");
    };
    match right.size().cells().filter(|&cell| right.is_alive(cell) != theirs.is_alive(cell)).count()
    {
        0 => format!("{who} has no wrong cell in it."),
        wrong => format!("{who} gets {} wrong.", count(wrong, "cell")),
    }
}

fn printed_cell(cursor: &Cursor, who: &str) -> String {
    match misprinted(cursor) {
        Some(alive) => format!("{who} has {} there.", content(alive)),
        None if cursor.other_board(cursor.generation()).is_none() => {
            format!("{who} has no board for this generation.")
        }
        None => format!("{who} does not differ here."),
    }
}

fn begun(who: &str, right: &Program, theirs: &Program) -> Option<String> {
    match theirs.record.carried {
        0 => (!right.visits()).then(|| format!("{who} counts it all the same.")),
        carried => Some(format!("{who} starts at {carried}, left over from earlier cells.")),
    }
}

fn own_state(who: &str, right: &Program, theirs: &Program) -> Option<String> {
    let array = if theirs.method().reads_state_from_work_array() { "new array" } else { "board" };
    let was_alive = theirs.record.was_alive;
    (was_alive != right.record.was_alive)
        .then(|| format!("{who} looks at its {array}, where the cell {}.", state(was_alive)))
}

fn added(who: &str, right: &Program, theirs: &Program) -> Option<String> {
    let sum = theirs.sum();
    let Some(addend) = theirs.current else {
        return right
            .current
            .map(|_| format!("{who} leaves this neighbor out: its sum stays at {sum}."));
    };
    let value = u8::from(addend.alive);
    let place = addend.cell.map_or("no cell there".to_owned(), |cell| cell.to_string());
    let is_repeat =
        theirs.added.iter().filter(|earlier| earlier.offset == addend.offset).count() > 1;
    let does = match right.current {
        _ if is_repeat => format!("reads {place} again and adds {value}"),
        _ if addend.offset == Offset::ITSELF => format!("adds the cell itself, which is {value}"),
        _ if addend.changed_early => format!("{}, so it adds {value}", changed(&[addend])),
        Some(right) if right.cell == addend.cell && right.alive != addend.alive => {
            format!("has {} there, so it adds {value}", content(addend.alive))
        }
        Some(same) if same.cell == addend.cell && sum == right.sum() => return None,
        Some(same) if same.cell == addend.cell => format!("adds {value} too"),
        _ => format!("reads {place} and adds {value}"),
    };
    Some(format!("{who} {does}: its sum is {sum}."))
}

fn decided(cursor: &Cursor, who: &str, right: &Program, theirs: &Program) -> String {
    let (record, sum) = (&theirs.record, theirs.record.sum);
    // Which law a mistaken table kills by is more than its boards can show.
    let result = laws::outcome(record);
    if !theirs.visits() {
        let too = if right.visits() { "" } else { " too" };
        format!("{who} leaves it out{too}.")
    } else if !right.visits() {
        format!("{who} counts it all the same, and gets {sum}: {result}.")
    } else if record.was_alive != right.record.was_alive {
        let was = if record.was_alive { "alive" } else { "empty" };
        format!("{who} finds the cell {was} and counts {sum}: {result}.")
    } else if sum != right.record.sum {
        format!("{who} counts {sum}, because {}: {result}.", miscount(right, theirs))
    } else if theirs.lives() != right.lives() {
        format!("{who} counts {sum} too, but decides that {result}.")
    } else if misprinted(cursor).is_some() {
        format!("{who} decides the same.")
    } else {
        format!("{who} agrees.")
    }
}

/// What comes between a decision and the printed board, where that matters for this cell.
fn afterward(cursor: &Cursor, theirs: &Program) -> Option<String> {
    let (method, record) = (theirs.method(), &theirs.record);
    let printed = cursor.other_board(record.generation)?.is_alive(record.cell);
    let shows = format!("it prints {} here", content(printed));
    if theirs.target() != record.cell {
        let and = misprinted(cursor).map(|_| format!(", and {shows}")).unwrap_or_default();
        return Some(format!("But it writes the result to {}{and}.", theirs.target()));
    }
    let reason = match method.handover {
        _ if printed == theirs.lives() => return None,
        _ if printed != record.alive => "it never clears its picture",
        _ if printed
            && method.restart == Restart::BeforePrinting
            && theirs.run.start().is_alive(record.cell) =>
        {
            "it sets the start cells again"
        }
        Handover::NeverCopied => "it never copies its results",
        Handover::Wiped => "its results are lost",
        Handover::Transposed
            if method.edges.visits(theirs.run.size(), record.cell.transposed()) =>
        {
            "it exchanges rows and columns"
        }
        _ => "it writes nothing over the old value",
    };
    Some(format!("But {reason}, so {shows}."))
}

fn content(alive: bool) -> &'static str {
    if alive { "an organism" } else { "an empty cell" }
}
