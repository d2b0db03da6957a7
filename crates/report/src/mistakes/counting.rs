//! Mistakes in the sum.

use lifeteach_check::Mistake;
use lifeteach_trace::{Counter, Offset};

use super::{Case, Telling, Witness};
use crate::words::list;

pub fn counts_itself(witness: &Witness) -> Telling {
    Telling {
        doing: "adding the cell itself to its sum".to_owned(),
        detail: format!(
            "At {} the organism adds 1 for itself, so {}.",
            witness.place(),
            witness.count_and_outcome()
        ),
        look_at: "a cell has eight neighbors. Does your sum also take in the cell in the middle?",
    }
}

pub fn counter_not_reset(case: &Case, witness: &Witness) -> Telling {
    let method = &case.diagnosis.method;
    let when = match method.counter {
        _ if case.is_ambiguous => "not setting the sum back to 0 for each cell",
        Counter::EachLine if method.scan.by_column => "setting the sum to 0 only once a column",
        Counter::EachLine => "setting the sum to 0 only once a row",
        Counter::EachGeneration => "setting the sum to 0 only once a generation",
        _ => "setting the sum to 0 only when the program starts",
    };
    Telling {
        doing: when.to_owned(),
        detail: format!(
            "At {} the sum already holds {} from earlier cells, so {}.",
            witness.place(),
            witness.theirs.carried,
            witness.count_and_outcome()
        ),
        look_at: if method.counter == Counter::Once {
            "is the sum set to 0 for every cell? In Fortran, a value given in a declaration is set only once."
        } else {
            "is the sum set to 0 inside the inner loop, before each cell is counted?"
        },
    }
}

pub fn wrong_neighbors(case: &Case, witness: &Witness) -> Telling {
    let look_at =
        "write out the eight neighbors of one cell. Is each of them in your sum exactly once?";
    if case.is_ambiguous {
        return Telling {
            doing: "adding the wrong cells".to_owned(),
            detail: format!(
                "More than one wrong sum fits, so the output cannot show which terms are at fault. With one of \
                 them, at {} {}.",
                witness.place(),
                witness.count_and_outcome()
            ),
            look_at,
        };
    }
    let addends = case.diagnosis.method.addends;
    let added = |times| -> Vec<Offset> {
        Offset::neighbors().filter(|&offset| addends.times(offset) == times).collect()
    };
    let (left_out, twice) = (added(0), added(2));
    let adds_itself = addends.times(Offset::ITSELF) > 0
        && !case.diagnosis.mistakes.contains(&Mistake::CountsItself);
    let mut parts = Vec::new();
    parts.extend((!twice.is_empty()).then(|| format!("counting {} twice", named(&twice))));
    parts.extend(adds_itself.then(|| "adding the cell itself".to_owned()));
    parts.extend((!left_out.is_empty()).then(|| format!("leaving out {}", named(&left_out))));

    let cells = |offsets: &[Offset]| {
        let live = witness
            .mended
            .addends
            .iter()
            .filter(|addend| addend.alive && offsets.contains(&addend.offset));
        Some(list(live.filter_map(|addend| addend.cell), "and")).filter(|cells| !cells.is_empty())
    };
    let mut slips = Vec::new();
    slips.extend(cells(&twice).map(|cells| format!("adds {cells} twice")));
    slips.extend(
        (addends.times(Offset::ITSELF) > 0 && witness.theirs.was_alive)
            .then(|| "adds the cell itself".to_owned()),
    );
    slips.extend(cells(&left_out).map(|cells| format!("misses {cells}")));
    let because =
        if slips.is_empty() { String::new() } else { format!("that {}, so ", slips.join(" and ")) };
    let detail = format!("At {} {because}{}.", witness.place(), witness.count_and_outcome());
    Telling { doing: parts.join(" and "), detail, look_at }
}

/// "the upper left neighbor", "the four diagonal neighbors" and so on, as the board is printed.
fn named(offsets: &[Offset]) -> String {
    let are = |is_one: &dyn Fn(&Offset) -> bool| {
        Offset::neighbors().filter(is_one).eq(offsets.iter().copied())
    };
    let group = if are(&|_| true) {
        "all eight neighbors"
    } else if are(&|offset| offset.down != 0 && offset.right != 0) {
        "the four diagonal neighbors"
    } else if are(&|offset| offset.down == 0 || offset.right == 0) {
        "the four neighbors in the cell's own row and column"
    } else if are(&|offset| offset.down < 0) {
        "the three neighbors in the row above"
    } else if are(&|offset| offset.down > 0) {
        "the three neighbors in the row below"
    } else if are(&|offset| offset.right < 0) {
        "the three neighbors in the column to the left"
    } else if are(&|offset| offset.right > 0) {
        "the three neighbors in the column to the right"
    } else {
        let plural = if offsets.len() == 1 { "" } else { "s" };
        return format!(
            "the {} neighbor{plural}",
            list(offsets.iter().map(|&offset| direction(offset)), "and")
        );
    };
    group.to_owned()
}

fn direction(offset: Offset) -> &'static str {
    match (offset.down, offset.right) {
        (-1, -1) => "upper left",
        (-1, 0) => "upper",
        (-1, _) => "upper right",
        (0, -1) => "left-hand",
        (0, _) => "right-hand",
        (_, -1) => "lower left",
        (_, 0) => "lower",
        _ => "lower right",
    }
}
