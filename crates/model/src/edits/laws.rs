//! Slips in the laws. Any wrong test of the sum comes to another table, so the table is the slip.

use crate::laws::{Entry, Table};
use crate::mistake::{Mistake, Part};
use crate::slip::{Change, Edit, Slip};
use crate::style::Style;

/// The slip that makes `table` of the `right` laws. Only the entries in `met` have come up.
///
/// One wrong comparison changes a run of sums, so each run costs the same however long it is.
pub fn other_laws(table: Table, right: Table, met: Table) -> Slip {
    let is_changed = |entry: Entry| table.lives(entry) != right.lives(entry);
    let (mut runs, mut previous) = (0, None);
    for entry in Entry::all().filter(|&entry| met.lives(entry)) {
        let change = is_changed(entry).then_some(entry.alive);
        runs += u32::from(change.is_some() && change != previous);
        previous = change;
    }
    // A test of the sum alone is one comparison, though it changes a sum for both states.
    let mut changed = Entry::all().filter(|&entry| met.lives(entry) && is_changed(entry));
    if let (Some(empty), Some(alive), None) = (changed.next(), changed.next(), changed.next())
        && empty.sum == alive.sum
        && table.lives(empty) == table.lives(alive)
    {
        runs = 1;
    }
    // So is `and` for the `or` between too few and too many, after which nothing dies.
    let never_dies = |entry: Entry| table.lives(entry) == (entry.alive || right.lives(entry));
    if Entry::all().filter(|&entry| met.lives(entry)).all(never_dies) {
        runs = 1;
    }
    // And so is a test that always holds, such as `sum == 2 or 3`, for an empty cell or for any.
    let always_holds = |for_organisms: bool| {
        Entry::all().filter(|&entry| met.lives(entry)).all(|entry| {
            table.lives(entry) == (for_organisms || !entry.alive || right.lives(entry))
        })
    };
    if always_holds(false) || always_holds(true) {
        runs = 1;
    }
    // Loops over a list of the organisms never come to an empty cell.
    let is_barren =
        Entry::all().all(|entry| table.lives(entry) == (entry.alive && right.lives(entry)));
    // A count that stops once it is enough for a birth never finds a cell overcrowded.
    let enough = Entry::all().filter(|&entry| right.lives(entry)).map(|entry| entry.sum).max();
    let as_capped =
        |entry: Entry| right.lives(Entry { sum: entry.sum.min(enough.unwrap_or(0)), ..entry });
    let is_capped = Entry::all()
        .filter(|&entry| met.lives(entry))
        .all(|entry| table.lives(entry) == as_capped(entry));
    // A sum that is always off by the same moves every law along, which no one wrong test does.
    let is_moved_by = |alive: bool, by: isize| {
        Entry::all().filter(|&entry| entry.alive == alive && met.lives(entry)).all(|entry| {
            let moved = entry.sum.checked_add_signed(by).map(|sum| Entry::new(alive, sum));
            table.lives(entry) == moved.is_some_and(|moved| right.lives(moved))
        })
    };
    let is_moved = [-1, 1].into_iter().any(|by| {
        // It may also count the cell itself, or take it off.
        is_moved_by(false, by) && (by - 1..=by + 1).any(|by| is_moved_by(true, by))
    });
    let other_parts = [(is_barren, Part::Loops), (is_capped || is_moved && runs > 1, Part::Sum)];
    Slip {
        edit: Edit::OtherLaws,
        mistake: Mistake::WrongRule,
        parts: [Part::Laws]
            .into_iter()
            .chain(other_parts.into_iter().filter_map(|(may_be, part)| may_be.then_some(part)))
            .collect(),
        cost: 2 + 3 * runs,
        style: Style::plain(),
        changes: vec![Change::Table(table)],
        is_local: false,
    }
}

/// The laws that one wrong comparison gives, for an output that they cannot be read off.
pub fn nearby_laws(right: Table) -> Vec<Slip> {
    let changed = |alive, sums: std::ops::RangeInclusive<usize>, lives| {
        sums.fold(right, |table, sum| table.with(Entry::new(alive, sum), lives))
    };
    // A test such as `sum == 2 || 3` always holds.
    let mut tables = vec![Table::FULL];
    for alive in [false, true] {
        for sum in 0..=5 {
            for sums in [sum..=sum, 0..=sum, sum..=Entry::OVER_EIGHT] {
                tables.extend([false, true].map(|lives| changed(alive, sums.clone(), lives)));
            }
        }
        // The cell's own state is ignored.
        let ignoring =
            |table: Table, entry: Entry| table.with(entry, right.lives(Entry { alive, ..entry }));
        tables.push(Entry::all().fold(right, ignoring));
    }
    let mut slips: Vec<Slip> = Vec::new();
    for table in tables.into_iter().filter(|&table| table != right) {
        let slip = other_laws(table, right, Table::FULL);
        if !slips.contains(&slip) {
            slips.push(slip);
        }
    }
    slips
}
