//! Mistakes in how one generation becomes the next.

use lifeteach_trace::{Handover, Restart, Scan, Stale};

use super::{Case, Telling, Witness};
use crate::laws;
use crate::words::list;

/// Any mistake that lies in the method's [`Handover`].
pub fn handover(case: &Case, witness: &Witness) -> Telling {
    let (place, outcome) = (witness.place(), laws::outcome(&witness.theirs));
    let lost = format!("At {place} the laws say that {outcome}, but");
    match case.diagnosis.method.handover {
        Handover::NeverCopied => Telling {
            doing: "printing the start over and over".to_owned(),
            detail: format!("{lost} the printed board never takes that over."),
            look_at: "once a generation is complete, is the work array copied to the board that you print?",
        },
        Handover::AlwaysFromStart => Telling {
            doing: "computing every generation from the start".to_owned(),
            detail: format!(
                "That makes generation 1 again and again. At {place} it still reads the start, so {}.",
                witness.count_and_outcome()
            ),
            look_at: "once a generation is complete, is it copied to the board that the next sums read?",
        },
        Handover::Wiped => Telling {
            doing: "losing every result".to_owned(),
            detail: format!(
                "{lost} the board comes out empty. Empty boards cannot show why. The usual causes are a copy \
                 inside one of the loops or the wrong way round, two arrays passed in the wrong order, or laws \
                 that stand outside the loops."
            ),
            look_at: "which array is copied to which, and does that happen only after both loops have ended?",
        },
        Handover::Transposed => Telling {
            doing: "writing each result with its row and column exchanged".to_owned(),
            detail: format!(
                "The result for {place} goes to {}. That flips the board in each generation, so every other \
                 one comes out right.",
                witness.cell.transposed()
            ),
            look_at: "are the two subscripts in the same order where you write a cell as where you read it?",
        },
        Handover::StaleWork { stale, swapped } => stale_work_array(case, stale, swapped, witness),
        _ => in_place(case, witness),
    }
}

fn in_place(case: &Case, witness: &Witness) -> Telling {
    let method = &case.diagnosis.method;
    let order = if case.is_ambiguous { String::new() } else { order(method.scan) };
    let line = if method.scan.by_column { "column" } else { "row" };
    let (doing, look_at) = match method.handover {
        Handover::InPlaceLater => (
            format!("updating one array{order} from generation 2 on"),
            "after generation 1, are the board and the work array still two arrays, or two names for one?",
        ),
        Handover::LineByLine => (
            format!("copying each {line} back as soon as it is done"),
            "does the copy to the board wait until both loops have ended?",
        ),
        _ => (
            format!("updating one array{order}"),
            "does your sum read the array that your results go into?",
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
        format!("Nothing is written to {place}, so it keeps what it had.")
    } else {
        format!(
            "When that reaches {place}, it has already {}, so it counts {}.",
            changes.join(" and "),
            witness.theirs.sum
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

fn stale_work_array(case: &Case, stale: Stale, swapped: bool, witness: &Witness) -> Telling {
    let doing = match stale {
        Stale::OnlyOrganismsWritten => "writing only births and survivals to the work array",
        Stale::StaysEmptyUnwritten => "writing nothing for a cell that stays empty",
        Stale::SurvivalUnwritten => "writing nothing for an organism that survives",
        Stale::OnlyChangesWritten => "writing only births and deaths to the work array",
        _ => "taking a cell's own state from the work array",
    };
    let held = |alive| match case.diagnosis.method.generation_in_work_array(witness.generation) {
        Some(generation) if alive => {
            format!("still has an organism there from generation {generation}")
        }
        _ => "is empty there".to_owned(),
    };
    let (place, theirs) = (witness.place(), &witness.theirs);
    let (detail, look_at) = if stale == Stale::OwnState {
        (
            format!(
                "At {place} the work array {}, so with a sum of {} {}.",
                held(theirs.was_alive),
                theirs.sum,
                laws::outcome(theirs)
            ),
            "with two neighbors a cell stays as it was. Which array does your program take that from?",
        )
    } else {
        (
            format!(
                "At {place} {}, but nothing is written, and the work array {}.",
                laws::outcome(theirs),
                held(theirs.alive)
            ),
            "does every cell of the work array get a value in every generation, whichever law applies?",
        )
    };
    let arrays = if swapped { ", with two arrays that trade places," } else { "" };
    let detail = if case.is_ambiguous {
        detail + " Other gaps in writing the work array fit too."
    } else {
        detail
    };
    Telling { doing: format!("{doing}{arrays}"), detail, look_at }
}

pub fn start_reapplied(case: &Case, witness: &Witness) -> Telling {
    let place = witness.place();
    let detail = if case.diagnosis.method.restart == Restart::BeforePrinting {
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
            "The board is empty at {}, but the picture still has the mark of an earlier generation.",
            witness.place()
        ),
        look_at: "does each empty cell get its dot again, every time the print array is filled?",
    }
}
