//! The laws in the assignment's words, for any rule.

use lifeteach_trace::{Entry, Law, Record, Table};

use crate::words::{count, list};

/// The law as a noun: "birth", "overcrowding".
pub fn name(law: Law) -> &'static str {
    match law {
        Law::Birth => "birth",
        Law::Survival => "survival",
        Law::Loneliness => "loneliness",
        Law::Overcrowding => "overcrowding",
        Law::StaysEmpty => "stays empty",
        Law::Infertile => "infertile border",
        Law::Start => "start",
    }
}

/// The law that decided a cell, as a sentence that holds for every such cell.
pub fn reason(record: &Record, table: Table) -> String {
    let sums_of = |law| -> Vec<usize> {
        let entries = Entry::all().filter(|&entry| entry.sum <= 8 && table.law(entry) == law);
        entries.map(|entry| entry.sum).collect()
    };
    let with = neighbors(&sums_of(record.law));
    match record.law {
        Law::Birth => format!("An organism is born in an empty cell with {with}."),
        Law::Survival => format!("An organism with {with} survives."),
        Law::Loneliness => format!("An organism with {with} dies of loneliness."),
        Law::Overcrowding => format!("An organism with {with} dies of overcrowding."),
        Law::StaysEmpty if sums_of(Law::Birth).is_empty() => {
            "Under these laws nothing is ever born.".to_owned()
        }
        Law::StaysEmpty => {
            format!("An empty cell stays empty unless it has {}.", neighbors(&sums_of(Law::Birth)))
        }
        Law::Infertile => {
            "The border is infertile: nothing is born there, and nothing survives.".to_owned()
        }
        Law::Start => "The start is given by the assignment. No law makes it.".to_owned(),
    }
}

/// Rising sums in words: "exactly 3 neighbors", "2 or 3 neighbors", "4 or more neighbors".
pub fn neighbors(sums: &[usize]) -> String {
    let is_unbroken = sums.windows(2).all(|pair| pair[1] == pair[0] + 1);
    match *sums {
        [0] => "no neighbors".to_owned(),
        [Entry::OVER_EIGHT] => "a sum above 8".to_owned(),
        [only] => format!("exactly {}", count(only, "neighbor")),
        [0, .., last] if is_unbroken && last >= 8 => "any number of neighbors".to_owned(),
        [0, .., last] if is_unbroken => format!("fewer than {} neighbors", last + 1),
        [first, _, .., last] if is_unbroken && last >= 8 => format!("{first} or more neighbors"),
        [.., 8, Entry::OVER_EIGHT] => neighbors(&sums[..sums.len() - 1]),
        _ => format!("{} neighbors", list(sums, "or")),
    }
}

/// The live addends by name: "3 neighbors: (3,4), (5,3) and (5,4)", or "no neighbors".
pub fn named_neighbors(record: &Record) -> String {
    match record.neighbors() {
        cells if cells.is_empty() => "no neighbors".to_owned(),
        cells => format!("{}: {}", count(cells.len(), "neighbor"), list(cells, "and")),
    }
}

/// What was decided, as a clause: "an organism is born".
pub fn outcome(record: &Record) -> &'static str {
    match record.law {
        Law::Birth => "an organism is born",
        Law::Survival => "the organism survives",
        Law::Loneliness | Law::Overcrowding => "the organism dies",
        Law::StaysEmpty => "the cell stays empty",
        Law::Infertile | Law::Start if record.alive => "the cell holds an organism",
        Law::Infertile | Law::Start => "the cell is empty",
    }
}

#[cfg(test)]
mod tests {
    use super::neighbors;

    #[test]
    fn sums_are_worded_as_the_laws_word_them() {
        assert_eq!(neighbors(&[0, 1]), "fewer than 2 neighbors");
        assert_eq!(neighbors(&[1]), "exactly 1 neighbor");
        assert_eq!(neighbors(&[2, 3]), "2 or 3 neighbors");
        assert_eq!(neighbors(&[4, 5, 6, 7, 8]), "4 or more neighbors");
        assert_eq!(neighbors(&[0, 5, 6, 7, 8]), "0, 5, 6, 7 or 8 neighbors");
    }
}
