//! The sentences that serve for any slip: its clause, and what it did at the first cell that shows it.

use lifeteach_check::{Mistake, Part};
use lifeteach_model::{Action, Array, Edit, Event, Landing, Slip, Statement};
use lifeteach_reference::Border;

use super::border::{LOOP_BOUNDS, ONE_LENGTH, look_past_edge};
use super::clause::array;
use super::telling::{Context, Telling};
use super::witness::Witness;
use crate::words::list;

pub fn tell(context: &Context, witness: &Witness) -> Telling {
    let clauses = list(context.slips().map(|slip| context.clause(slip)), "and");
    let slip = context.slips().next().expect("a witness has a slip");
    let names_variables = clauses
        .split([' ', '"'])
        .any(|word| word.split(['+', '-', ',']).any(|name| ["i", "j", "di", "dj"].contains(&name)));
    let key = match (
        names_variables,
        clauses.contains("di ") || clauses.contains("dj") || clauses.contains("+di"),
    ) {
        (false, _) => "",
        (true, false) if ["\"r ", " r+", " r-"].iter().any(|it| clauses.contains(it)) => {
            "Here i is the row, j the column, and r and c those of a neighbor. "
        }
        (true, false) => "Here i is the row and j the column, counted from 1. ",
        (true, true) => "Here i is the row, j the column, and di and dj the offsets. ",
    };
    let unsure = if context.is_ambiguous {
        " Other slips of this kind print the same, so this one is only an example."
    } else {
        ""
    };
    Telling {
        doing: clauses,
        detail: format!("{key}{}{unsure}", at_witness(context, slip, witness)),
        look_at: look_at(slip, context.findings.case.border),
    }
}

fn at_witness(context: &Context, slip: &Slip, witness: &Witness) -> String {
    let place = witness.place();
    let shown = if witness.is_printed_alive() { "an organism" } else { "an empty cell" };
    let reads: Vec<&Event> =
        witness.slipped_events(context).filter(|event| event.action != Action::Write).collect();
    let is_misread = matches!(slip.edit, Edit::ReadsElsewhere | Edit::ReadsOtherArray);
    let is_counted =
        witness.generation > 0 && witness.theirs.last_sum() != witness.mended.last_sum();
    match (slip.parts[0], &reads[..]) {
        (Part::Sum, [only]) if is_misread && is_counted => format!(
            "At {place} it reads {}, so {}.",
            what_was_read(only),
            witness.count_and_outcome()
        ),
        (Part::Start | Part::Sum, _) if is_counted => {
            format!("At {place} {}.", witness.count_and_outcome())
        }
        (Part::Laws, [.., Event { action: Action::Count, access: Some(access), value, .. }]) => {
            let (row, col) = access.subscripts;
            format!("At {place} it takes the {value} of ({row},{col}), and so {shown} is printed.")
        }
        (Part::Laws, [first, ..]) if is_misread => {
            format!(
                "At {place} it takes the cell's state from {}, and so {shown} is printed.",
                what_was_read(first)
            )
        }
        _ => match witness.written_from(context).filter(|_| slip.edit == Edit::WritesElsewhere) {
            Some(source) => {
                format!("What is meant for {source} goes to {place}, where {shown} is printed.")
            }
            None => format!("That first shows at {place}, where {shown} is printed."),
        },
    }
}

/// "(4,7), which is empty".
fn what_was_read(event: &Event) -> String {
    let Some(access) = event.access else { return event.value.to_string() };
    let (row, col) = access.subscripts;
    let holds = if event.value == 0 { "which is empty" } else { "which holds an organism" };
    let of = if access.array == Array::Board {
        String::new()
    } else {
        format!(" of {}", array(access.array))
    };
    match access.landing {
        Landing::Cell(cell) if (cell.row as i32, cell.col as i32) == (row, col) => {
            format!("{cell}{of}, {holds}")
        }
        Landing::Cell(cell) => {
            format!("({row},{col}), off the board, and gets {cell}{of}, {holds}")
        }
        _ => format!("({row},{col}), which is off the board"),
    }
}

/// The question that leads to this slip, without giving the line away.
pub fn look_at(slip: &Slip, border: Border) -> &'static str {
    if let Some(edges) = slip.edges().filter(|_| slip.edit != Edit::SetsInTest) {
        return if slip.mixes_up_lengths() { ONE_LENGTH } else { look_past_edge(edges, border) };
    }
    match (slip.parts[0], slip.edit) {
        (Part::Sum, _) if slip.style.has_ring => {
            "if you keep a ring of spare cells around the board, does each side of it get the opposite edge in every generation, corners included?"
        }
        _ if slip.mistake == Mistake::InPlace => {
            "does your sum read the array that your results go into?"
        }
        _ if slip.mistake == Mistake::CountsItself => {
            "does your sum also take in the cell in the middle?"
        }
        _ if slip.mistake == Mistake::CounterNotReset => {
            "does every count begin at 0, for each cell and in each generation?"
        }
        _ if slip.mistake == Mistake::StaleWorkArray && slip.style.lists_changes() => {
            "do you note births and deaths, to make them later? Is each list emptied in every generation?"
        }
        (Part::Copy, Edit::OtherWholeArray) if slip.mistake == Mistake::StaleWorkArray => {
            "what does the work array hold before the laws are applied? Is that right for each cell that they leave alone?"
        }
        _ if slip.mistake == Mistake::StaleWorkArray => {
            "does every cell of the work array get a new value before it is read?"
        }
        (_, Edit::SharedRows) => {
            "is each row made by itself? In Python, multiplying a list of rows repeats one row."
        }
        (_, Edit::Moved) => {
            "where does each loop begin and end, and which statements stand inside it?"
        }
        (_, Edit::SetsInTest) => "does each test compare, or does one of them assign?",
        (_, Edit::OtherLaws) => {
            "follow your tests by hand for the first wrong cell. Which one decides it?"
        }
        (Part::Sum, Edit::ReadsOtherLine) => {
            "does that row or column have a name or a loop of its own? Read the line that sets it, letter by letter."
        }
        (Part::Sum, _) if slip.style.stores_sums() => {
            "do you keep sums in an array? Does each line that builds them read the array that you mean, and write to the cell in hand?"
        }
        (Part::Sum, Edit::ReadsOtherArray) => {
            "does every term read the board, or a finished copy of it?"
        }
        (Part::Sum, Edit::OtherNumber | Edit::OtherOperator) => {
            "does your sum begin at 0, and add 1 for each organism and nothing else?"
        }
        (Part::Sum, Edit::LeftOut) if slip.mistake == Mistake::WrongBorder => {
            "for a cell at the edge, which rows and which columns does your sum read?"
        }
        (Part::Sum, Edit::LeftOut) if matches!(slip.statements(), Some((Statement::If(_), _))) => {
            "does your count ask whether each neighbor is an organism, and can that test fail? A character or a text is true by itself, even the one for an empty cell."
        }
        (Part::Sum, Edit::OtherTest) => "which cells do the tests in your sum let through?",
        (Part::Sum, Edit::OtherBounds) => {
            "what are the first and the last value of each loop that counts?"
        }
        (Part::Sum, _) => {
            "read the subscripts in your sum letter by letter. Is each neighbor there exactly once?"
        }
        (
            Part::Laws,
            Edit::ReadsElsewhere | Edit::ReadsOtherArray | Edit::AsksOtherSum | Edit::OtherTest,
        ) => "does each test ask about the very cell that is being decided?",
        (Part::Laws, Edit::LeftOut) if slip.mistake == Mistake::WrongTest => {
            "is there a test for each law, and can each of them come true?"
        }
        (Part::Laws, Edit::OtherNumber)
            if slip.replacements().any(|(_, wrong)| wrong.source().is_some()) =>
        {
            "do you keep a cell's result in a variable? Is that set back inside the inner loop?"
        }
        (Part::Laws, Edit::WritesElsewhere) if slip.style.lists_changes() => {
            "do you note births and deaths, to make them later? Is it the same row and column where each is noted, and where it is made?"
        }
        (Part::Laws, Edit::WritesOtherArray) if slip.parts.contains(&Part::Copy) => {
            "does each result go to the work array? If a function takes the two arrays, which ones do you give it?"
        }
        (Part::Laws, _) => {
            "does each branch write 0 or 1, to the work array, at the cell that is being decided?"
        }
        (Part::Copy, Edit::SecondName) => {
            "after the copy, are the board and the work array still two arrays? In Python and Java, = only gives a second name."
        }
        (Part::Copy, Edit::OtherOperator) => "does the copy replace each cell of the board?",
        (Part::Copy, Edit::OtherNumber) => {
            "is every cell of the work array empty until a law gives it an organism?"
        }
        (Part::Copy, Edit::OtherBounds) => "does the copy reach every row and every column?",
        (Part::Copy, _) => {
            "does each cell of the work array go to the same cell of the board, once both loops have ended?"
        }
        (Part::Print, Edit::OtherWholeArray | Edit::ReadsOtherArray) => {
            "which array is printed, and does it hold the newest generation just then?"
        }
        (Part::Print, _) => "does each place in the picture show the same place on the board?",
        (Part::Loops, _) if slip.replacements().any(|(_, wrong)| wrong.is_never_set_back()) => {
            "is the counter of each loop over the cells set back in every generation? A while loop does not do that by itself."
        }
        (Part::Loops, _) => LOOP_BOUNDS,
        (Part::Start, Edit::LeftOut) => {
            "is every cell of the board given the symbol for an empty cell, before the start is placed?"
        }
        (Part::Start, Edit::OtherNumber) => "does an organism of the start get the value 1?",
        (Part::Start, _) => {
            "are the start cells placed once, before the loop over the generations?"
        }
    }
}
