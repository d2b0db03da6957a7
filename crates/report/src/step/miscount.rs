//! Why another program's sum is not the right one.

use lifeteach_model::{Access, Array, Landing, Part, Statement};
use lifeteach_reference::Cell;
use lifeteach_trace::{Addend, Offset};

use super::progress::Progress;
use super::stray;
use crate::words::{count, list};

/// More cells than this are counted and not named, so that a sentence stays short.
const MOST_NAMED: usize = 3;

/// Every reason that bears on this sum, as a clause that follows "because".
pub fn miscount(right: &Progress, theirs: &Progress) -> Option<String> {
    if let Some(access) = theirs.looked_up().and_then(|count| count.event.access) {
        return Some(from_table(theirs, access));
    }
    if theirs.added.iter().any(Addend::replaces_sum) {
        return Some("a term takes the place of the sum so far".to_owned());
    }
    if theirs.added.iter().any(|term| theirs.line(term.event.line).statement.adds_sum_to_itself()) {
        return Some("it adds the sum so far to itself".to_owned());
    }
    let mut reasons = Vec::from_iter(match theirs.first_sum() {
        0 => None,
        sum if theirs.reset().is_some() => Some(format!("its sum starts at {sum}")),
        sum => Some(format!("{sum} was left in the sum")),
    });
    let (mut strays, mut early, mut left_out, mut unlike) = (vec![], vec![], vec![], vec![]);
    let mut empty = Vec::new();
    for offset in miscounted_places(right, theirs) {
        let meant = right.terms_at(offset).next().and_then(|term| term.cell);
        let terms = theirs.terms_at(offset);
        let added: i32 = terms.clone().map(|term| term.event.value).sum();
        let Some(term) = terms.clone().next() else {
            left_out.extend(meant);
            continue;
        };
        let stray = terms.clone().find_map(|term| stray::of_term(term, theirs, right));
        let held = term.cell.map(|cell| i32::from(theirs.visit.before.get(Array::Board, cell)));
        match (stray, term.cell) {
            _ if terms.clone().any(|term| term.event.access.is_none()) => {
                reasons.push("it adds a number where it should add a cell".to_owned());
            }
            (Some(access), _) => strays.push((access, meant)),
            (_, None) => left_out.extend(meant),
            _ if added < 0 && offset == Offset::ITSELF => {
                reasons.push("it takes the cell itself off".to_owned());
            }
            _ if offset == Offset::ITSELF => reasons.push("it adds the cell itself".to_owned()),
            _ if term.changed_early => early.push(*term),
            (_, Some(cell)) if held == Some(added) && added > 1 => {
                reasons.push(format!("{cell} holds {added}"));
            }
            (_, Some(cell)) if held == Some(added) => unlike.push(cell),
            (_, Some(cell)) if added == 0 => left_out.push(cell),
            (_, Some(cell)) if held == Some(0) => empty.push(cell),
            (_, Some(cell)) if added < 0 => reasons.push(format!("it takes {cell} off")),
            (_, Some(cell)) => reasons.push(format!("it adds {cell} more than once")),
        }
    }
    reasons.dedup();
    reasons.extend(misread(&strays));
    reasons.extend((!early.is_empty()).then(|| format!("it {}", changed(&early))));
    reasons.extend(named(&empty).map(|cells| format!("it counts {cells} though empty")));
    reasons.extend(named(&left_out).map(|cells| format!("it leaves out {cells}")));
    reasons.extend(named(&unlike).map(|cells| format!("its board already differs at {cells}")));
    (!reasons.is_empty()).then(|| list(reasons, "and"))
}

/// The places for which the two programs add different amounts.
pub fn miscounted_places(right: &Progress, theirs: &Progress) -> Vec<Offset> {
    let added = |program: &Progress, offset| -> i32 {
        program.terms_at(offset).map(|term| term.event.value).sum()
    };
    let mut places: Vec<Offset> =
        right.added.iter().chain(&theirs.added).map(|term| term.offset).collect();
    // Row by row. The key is a `u32`, since each other type that is sorted enlarges the page's module.
    let position = |place: &Offset| 256 * i32::from(place.down) + i32::from(place.right);
    places.sort_by_cached_key(|place| position(place).abs_diff(i32::MIN));
    places.dedup();
    places.retain(|&offset| added(right, offset) != added(theirs, offset));
    places
}

/// Such as "has already emptied (3,4) and filled (4,2)".
pub fn changed(terms: &[Addend]) -> String {
    let made = |alive: bool, verb: &str| {
        let terms = terms.iter().filter(|term| (term.event.value != 0) == alive);
        let cells: Vec<Cell> = terms.filter_map(|term| term.cell).collect();
        named(&cells).map(|cells| format!("{verb} {cells}"))
    };
    let changes = [made(false, "emptied"), made(true, "filled")];
    format!("has already {}", list(changes.into_iter().flatten(), "and"))
}

fn misread(strays: &[(Access, Option<Cell>)]) -> Option<String> {
    let place = |access| stray::place(access, Array::Board);
    let skipped =
        |&(access, meant): &(_, Option<_>)| meant.filter(|&it| stray::is_skipped(access, it));
    if let Some(cells) = strays.iter().map(skipped).collect::<Option<Vec<Cell>>>() {
        return named(&cells).map(|cells| format!("it takes {cells} to be off the board"));
    }
    match *strays {
        [(Access { landing: Landing::Number(number), .. }, _), ..] => {
            Some(format!("it adds {number} for each place off the board"))
        }
        [(access, Some(meant))] if stray::cell_of(access) == Some(meant) => {
            Some(format!("it reads {meant} from `{}` and not from `board`", access.array))
        }
        [(access, Some(meant))] => {
            Some(format!("it reads {} in the place of {meant}", place(access)))
        }
        [(access, None)] => Some(format!("it also adds {}", place(access))),
        _ => Some(format!("reading the wrong place changes {} of its terms", strays.len())),
    }
}

/// How the count that is looked up at `access` came about.
fn from_table(theirs: &Progress, access: Access) -> String {
    let Some(cell) = stray::cell_of(access).filter(|&cell| cell == theirs.cell()) else {
        return format!("it looks up the count of {}", stray::place(access, Array::Counts));
    };
    let (run, generation) = (theirs.run, theirs.record().generation);
    if run.program().lines().iter().any(|line| line.right.stores_sum()) {
        return "its table of counts was filled wrongly beforehand".to_owned();
    }
    let mut held = run.memory(generation - 1).map_or(0, |memory| memory.get(Array::Counts, cell));
    let (mut left_over, mut adders, mut is_looked_up) = (held, Vec::new(), false);
    run.watch(generation, |step, memory| {
        let line = theirs.line(step.line);
        is_looked_up |= step.cell == cell && matches!(line.statement, Statement::SetSum(_));
        let now = memory.get(Array::Counts, cell);
        let is_written = line.statement.target().is_some()
            && (now != held || step.events.iter().any(|event| event.cell() == Some(cell)));
        match line.statement {
            _ if is_looked_up || line.part != Part::Sum => {}
            Statement::Fill(..) => (left_over, adders) = (now, Vec::new()),
            _ if is_written => adders.push(step.cell),
            _ => {}
        }
        held = now;
    });
    let additions = adders.len();
    adders.dedup();
    let times =
        if additions > adders.len() { format!(" {additions} times,") } else { String::new() };
    let began = if left_over == 0 { String::new() } else { format!("began at {left_over} and ") };
    let adders = named(&adders).unwrap_or("no cell".to_owned());
    format!("its count here {began}was raised{times} by {adders}")
}

fn named(cells: &[Cell]) -> Option<String> {
    match cells.len() {
        0 => None,
        1..=MOST_NAMED => Some(list(cells, "and")),
        many => Some(count(many, "cell")),
    }
}
