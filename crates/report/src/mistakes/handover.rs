//! Mistakes in how one generation becomes the next.

use lifeteach_model::{Edit, Law, Part, Place, Scan, Slip, Statement};

use super::telling::{Context, Telling};
use super::witness::Witness;
use crate::laws;
use crate::words::list;

/// `None` where the board does change later, which takes another slip.
pub fn not_copied_back(context: &Context, witness: &Witness) -> Option<Telling> {
    let pictures: Vec<_> = context.diagnosis.replay.pictures().take(3).collect();
    let place = witness.place();
    match &pictures[..] {
        [start, first, _] if start == first => Some(Telling {
            doing: "printing the start over and over".to_owned(),
            detail: format!(
                "At {place} the laws say that {}, but the printed board stays as it was.",
                laws::outcome(&witness.theirs)
            ),
            look_at: "once a generation is complete, is it copied to the board that you print? If a function returns it, do you keep the result? And do your laws store each result, with = and not ==?",
        }),
        [_, first, second] if first == second => Some(Telling {
            doing: "computing every generation from the start".to_owned(),
            detail: format!(
                "That makes generation 1 again and again. At {place} it still reads the start, so {}.",
                witness.count_and_outcome()
            ),
            look_at: "once a generation is complete, is it copied to the board that the next sums read?",
        }),
        _ => None,
    }
}

pub fn wiped(witness: &Witness) -> Telling {
    Telling {
        doing: "losing every result".to_owned(),
        detail: format!(
            "At {} the laws say that {}, but the board comes out empty. Empty boards cannot show why. The \
             usual causes are a copy inside one of the loops or the wrong way round, two arrays passed in \
             the wrong order, loops that miss the colony, laws that stand outside the loops, = and == mixed up, a test that compares \
             text with a number, or a sum that ends after one neighbor, never adds up or is never set \
             back to 0. A very small colony can also die of a wrong sum or law, or of an update in place.",
            witness.place(),
            laws::outcome(&witness.mended)
        ),
        look_at: "what is your sum for that cell? If it is right, which array is copied to which, and does that happen only after both loops have ended?",
    }
}

pub fn transposed(witness: &Witness) -> Telling {
    let (cell, mirrored) = (witness.cell, witness.cell.transposed());
    let (from, to) = if witness.is_printed_alive() { (mirrored, cell) } else { (cell, mirrored) };
    Telling {
        doing: "writing each result with its row and column exchanged".to_owned(),
        detail: format!(
            "The result for {from} goes to {to}. That flips the board in each generation, so every other one comes out right."
        ),
        look_at: "are the two subscripts in the same order where you write a cell as where you read it? If you append the results, is the outer loop over the rows?",
    }
}

pub fn in_place(context: &Context, slip: &Slip, witness: &Witness) -> Telling {
    let scan = context.diagnosis.recipe.scan;
    let order = if context.is_ambiguous { String::new() } else { order(scan) };
    let line = if scan.by_column { "column" } else { "row" };
    let (doing, look_at) = match (slip.edit, slip.destination()) {
        (Edit::OneArray, _) => (
            format!("updating one array{order}"),
            "does your sum read the array that your results go into?",
        ),
        (Edit::SecondName, _)
            if slip.statements().is_some_and(|(_, wrong)| wrong == Statement::RebindNew) =>
        {
            (
                format!("updating one array{order}, in which nothing dies,"),
                "is the work array an array of its own, or a second name for the board?",
            )
        }
        (_, None | Some(Place::Once)) => (
            format!("updating one array{order} from generation 2 on"),
            "after generation 1, are the board and the work array still two arrays, or two names for one?",
        ),
        (_, Some(place)) => (
            match place {
                Place::LineEnd => format!("copying each {line} back as soon as it is done"),
                Place::Begin => "copying each cell back just before it is counted".to_owned(),
                _ => "copying each cell back as soon as it is decided".to_owned(),
            },
            "does the copy to the board wait until both loops have ended?",
        ),
    };
    let changed = |verb: &str, alive| {
        let early = witness
            .theirs
            .addends
            .iter()
            .filter(|addend| addend.changed_early && addend.alive == alive);
        let mut cells: Vec<_> = early.filter_map(|addend| addend.cell).collect();
        cells.dedup();
        (!cells.is_empty()).then(|| format!("{verb} {}", list(cells, "and")))
    };
    let changes: Vec<String> =
        changed("emptied", false).into_iter().chain(changed("filled", true)).collect();
    let place = witness.place();
    let detail = if changes.is_empty() {
        format!("Nothing is written to {place}, and in that one array it keeps what it had.")
    } else {
        format!(
            "When that reaches {place}, it has already {}, so it counts {}.",
            changes.join(" and "),
            witness.theirs.last_sum()
        )
    };
    Telling { doing, detail, look_at }
}

/// " row by row", " column by column from the bottom" and so on.
fn order(scan: Scan) -> String {
    let lines = if scan.by_column { "column by column" } else { "row by row" };
    let corner = match (scan.upward, scan.leftward) {
        (false, false) => "",
        (false, true) => " from the top right",
        (true, false) => " from the bottom left",
        (true, true) => " from the bottom right",
    };
    format!(" {lines}{corner}")
}

/// `None` where the cell that shows it is not one for which nothing was written.
pub fn stale_work_array(context: &Context, slip: &Slip, witness: &Witness) -> Option<Telling> {
    if slip.style.lists_changes() || slip.edit == Edit::OtherWholeArray {
        return None;
    }
    let (place, theirs) = (witness.place(), &witness.theirs);
    let is_swapped =
        witness.run.program().lines().iter().any(|line| line.statement == Statement::Swap);
    let tests_the_state = witness.run.program().cell_lines().iter().any(|line| {
        let is_test = matches!(line.statement, Statement::If(_) | Statement::ElseIf(_));
        line.part == Part::Laws && is_test && line.statement.source().is_some()
    });
    let for_its_sum = format!("writing nothing for a sum such as {}", theirs.last_sum());
    let held =
        match witness.run.frame(witness.cell, witness.generation)?.writing.is_alive(witness.cell) {
            true => "still has an organism there from an earlier generation",
            false => "is empty there",
        };
    let (doing, detail, look_at) = if slip.edit == Edit::ReadsOtherArray {
        let result =
            if witness.is_printed_alive() { "it is taken to live" } else { "it is left empty" };
        (
            "taking a cell's own state from the work array",
            format!(
                "At {place} the work array {held}, so with a sum of {} {result}.",
                theirs.last_sum()
            ),
            "with two neighbors a cell stays as it was. Which array does your program take that from?",
        )
    } else {
        let doing = match witness.mended.law {
            _ if theirs.written => return None,
            _ if slip.parts[0] == Part::Copy => {
                "never setting up the work array before the results go in"
            }
            _ if slip.statements().is_some_and(|(right, _)| right.source().is_some()) => {
                "writing nothing for a sum that leaves a cell as it is"
            }
            _ if !tests_the_state => &for_its_sum,
            Law::StaysEmpty => "writing nothing for a cell that stays empty",
            Law::Survival => "writing nothing for an organism that survives",
            Law::Birth => "writing nothing for a birth",
            _ => "writing nothing to the work array for an organism that dies",
        };
        (
            doing,
            format!(
                "At {place} {}, but nothing is written, and the work array {held}.",
                laws::outcome(&witness.mended)
            ),
            "does every cell of the work array get a value in every generation, whichever law applies?",
        )
    };
    let arrays = if is_swapped { ", with two arrays that trade places," } else { "" };
    let unsure =
        if context.is_ambiguous { " Other gaps in writing the work array fit too." } else { "" };
    Some(Telling { doing: format!("{doing}{arrays}"), detail: detail + unsure, look_at })
}

pub fn start_reapplied(slip: &Slip, witness: &Witness) -> Telling {
    let place = witness.place();
    let detail = if slip.destination() == Some(Place::First) {
        format!(
            "At {place} {}, and then the start puts an organism back.",
            laws::outcome(&witness.theirs)
        )
    } else {
        format!(
            "They are back on the board when {place} is decided, so {}.",
            witness.count_and_outcome()
        )
    };
    Telling {
        doing: "placing the start cells again in each generation".to_owned(),
        detail,
        look_at: "are the start cells placed before the loop over the generations, or inside it?",
    }
}

pub fn stale_print_array(witness: &Witness) -> Telling {
    Telling {
        doing: "marking each organism in the print array and never clearing it".to_owned(),
        detail: format!(
            "The board is empty at {}, but the picture still has an earlier mark there.",
            witness.place()
        ),
        look_at: "does each empty cell get its dot again, every time the print array is filled?",
    }
}
