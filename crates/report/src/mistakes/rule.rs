//! A mistake in the laws, said in the laws' own words.

use lifeteach_check::Part;
use lifeteach_reference::Rule;
use lifeteach_trace::{Entry, Table};

use super::telling::{Context, Telling};
use super::witness::Witness;
use crate::laws;
use crate::words::list;

pub fn wrong_rule(context: &Context, witness: &Witness) -> Telling {
    let (table, right) =
        (context.diagnosis.replay.program.table, context.findings.right_method().table);
    let doing =
        if context.is_ambiguous { "applying other laws".to_owned() } else { doing(table, right) };
    let example = if context.is_ambiguous {
        "More than one set of laws fits. With one of them, at"
    } else {
        "At"
    };
    let mut lawful = witness.theirs.clone();
    lawful.law = right.law(Entry::new(lawful.was_alive, lawful.sum));
    let detail = format!(
        "{example} {} {}. {}",
        witness.place(),
        witness.count_and_outcome(),
        laws::reason(&lawful, right).replacen("An", "By the laws, an", 1),
    );
    // Beside a slip that mislays results, the first cell that differs need not be one that it decides.
    let entry = Entry::new(lawful.was_alive, lawful.sum);
    if table.lives(entry) == right.lives(entry) {
        let look_at = "follow your tests by hand with each sum from 0 to 8, for an organism and for an empty cell. Which one goes against the laws?";
        return Telling { doing, detail: String::new(), look_at };
    }
    let look_at = match context.slips().any(|slip| slip.parts.contains(&Part::Sum)) {
        true => {
            "what is your sum for that cell? If it is wrong, does the counting begin at 0 and go on to the last neighbor? If it is right, follow your tests by hand with it."
        }
        false => look_at(table, right, witness),
    };
    Telling { doing, detail, look_at }
}

/// Such as "giving birth with 2 neighbors".
pub fn doing(table: Table, right: Table) -> String {
    // Only cases that the output showed differ from the right table, so only those are claimed.
    let changed = |alive, lives| -> Vec<usize> {
        let is_changed = |entry: &Entry| {
            entry.alive == alive && table.lives(*entry) == lives && right.lives(*entry) != lives
        };
        Entry::all().filter(is_changed).map(|entry| entry.sum).collect()
    };
    let clause = |before: &str, sums: Vec<usize>, after: &str| {
        (!sums.is_empty()).then(|| {
            format!("{before} with {}{after}", laws::neighbors(&sums).replace("exactly ", ""))
        })
    };
    let clauses = [
        clause("giving birth", changed(false, true), ""),
        clause("giving no birth", changed(false, false), ""),
        clause("letting an organism", changed(true, true), " survive"),
        clause("letting an organism", changed(true, false), " die"),
    ];
    list(clauses.into_iter().flatten(), "and")
}

fn look_at(table: Table, right: Table, witness: &Witness) -> &'static str {
    let is_born = |table: Table, sum| table.lives(Entry::new(false, sum));
    let survives = |table: Table, sum| table.lives(Entry::new(true, sum));
    let sum = witness.theirs.sum;
    let ignores_own_state =
        is_born(table, sum) == survives(table, sum) && is_born(right, sum) != survives(right, sum);
    match (witness.theirs.was_alive, witness.theirs.alive) {
        _ if table == Rule::CONWAY.into() => {
            "your boards follow Conway's own rule, B3/S23, and this assignment has another. Do your tests have its numbers?"
        }
        _ if ignores_own_state
            && is_born(right, sum) != is_born(table, sum)
            && survives(right, sum) =>
        {
            "does your test ask whether the cell is alive? That sum should let an organism survive, but give no birth."
        }
        (false, true) if is_born(table, 0) && is_born(table, 1) => {
            "does one of your tests always hold, or nearly? One does with an \"or\" for an \"and\", in the form \"sum == 2 or 3\", and in C with = for == or a semicolon after it. Follow them by hand for an empty cell with no neighbors."
        }
        (false, true) => {
            "follow your tests by hand for an empty cell with that sum. Which one lets it be born?"
        }
        (false, false) => {
            "do your loops come to the empty cells too? If so, follow your tests by hand for one with that sum. Is the test for a birth reached?"
        }
        (true, true) => {
            "follow your tests by hand for an organism with that sum. Which one should end its life?"
        }
        (true, false) => {
            "follow your tests by hand for an organism with that sum. Which one should keep it alive?"
        }
    }
}
