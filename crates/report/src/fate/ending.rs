//! The words for each way to end.

use lifeteach_fate::{Fate, Limit, Outcome, Ship};
use lifeteach_reference::{Border, Rule};

use super::Colony;
use crate::words::{count, list};

pub(super) fn headline(fate: &Fate, rule: Rule) -> String {
    let generation = fate.generation;
    let from = match generation {
        0 => "from the start".to_owned(),
        _ => format!("from generation {generation}"),
    };
    match &fate.outcome {
        Outcome::Dies if generation == 0 => "the start is empty".to_owned(),
        Outcome::Dies => format!("dies out in generation {generation}"),
        Outcome::Cycles { period, escaped, .. } => match escaped.len() {
            0 => format!("cycles {from} with period {period}"),
            ships => {
                let (fleet, s) = (fleet(escaped, rule), if ships == 1 { "s" } else { "" });
                format!("cycles {from} with period {period}, and {fleet} escape{s}")
            }
        },
        Outcome::Travels { period, .. } => format!("travels {from} with period {period}"),
        Outcome::Grows { period, .. } => format!("grows forever, with period {period} {from}"),
        Outcome::Unknown(_) => format!("unknown after {}", count(generation, "generation")),
    }
}

pub(super) fn setting(fate: &Fate, colony: Colony, rule: Rule) -> String {
    let place = match colony {
        Colony::Unbounded(_) => "with no border".to_owned(),
        Colony::OnBoard(board, border) => {
            let border = match border {
                Border::Infertile => "an infertile",
                Border::Dead => "a dead",
                Border::Wrap => "a wrapping",
            };
            format!("on {} cells with {border} border", board.size())
        }
    };
    format!("{} {place}, under {rule}.", count(fate.populations[0], "organism"))
}

pub(super) fn paragraphs(fate: &Fate, colony: Colony, rule: Rule) -> Vec<String> {
    let generation = fate.generation;
    let organisms = count(fate.population(), "organism");
    let then = format!("Generation {generation} has {organisms}.");
    let every = match fate.outcome.period() {
        Some(period @ 2..) => format!("every {period} generations"),
        _ => "every generation".to_owned(),
    };
    let repeats = match fate.outcome.period() {
        Some(1) => "never changes again".to_owned(),
        _ => format!("comes back {every}"),
    };
    match &fate.outcome {
        Outcome::Dies => Vec::new(),
        Outcome::Cycles { escaped, circling, .. } if escaped.is_empty() => {
            let mut words = format!("Generation {generation} has {organisms}, and {repeats}.");
            if let Some(ship) = circling {
                words += &format!(" It circles the board, and moves {}.", movement(ship));
            }
            vec![words]
        }
        Outcome::Cycles { escaped, .. } => vec![format!(
            "{then} What stays behind {repeats}. What leaves will never meet anything again: {}.",
            headings(escaped, rule)
        )],
        Outcome::Travels { ships, .. } => vec![match ships.as_slice() {
            [ship] => format!("{then} It is a {}, and moves {}.", kind(ship, rule), movement(ship)),
            _ => format!(
                "{then} Nothing stays behind, and the spaceships never meet: {}.",
                headings(ships, rule)
            ),
        }],
        Outcome::Grows { emitted, .. } => vec![format!(
            "{then} Its core comes back {every}, and each time sends off {}. What it sends off \
             never meets anything, so the population has no limit.",
            headings(emitted, rule)
        )],
        Outcome::Unknown(limit) => vec![format!("{then} {}", unknown(*limit, colony))],
    }
}

fn unknown(limit: Limit, colony: Colony) -> String {
    let so_far = match colony {
        Colony::OnBoard(..) => {
            "No board has come back yet, though one must in the end, since there are only so many."
        }
        Colony::Unbounded(_) => {
            "No ending has been proved. A rising population is no proof of endless growth: only a \
             core that repeats in place and keeps sending off spaceships counts as that."
        }
    };
    match limit {
        Limit::Generations => so_far.to_owned(),
        Limit::Work => format!("{so_far} The run stopped here, at its limit of work and memory."),
    }
}

/// "6 gliders", or "7 spaceships" where they are not all of a kind.
fn fleet(ships: &[Ship], rule: Rule) -> String {
    let kinds: Vec<&str> = ships.iter().map(|ship| kind(ship, rule)).collect();
    let is_one_kind = kinds.iter().all(|kind| *kind == kinds[0]);
    count(ships.len(), if is_one_kind { kinds[0] } else { "spaceship" })
}

/// "2 gliders flying northeast and 1 glider flying southwest".
fn headings(ships: &[Ship], rule: Rule) -> String {
    let mut flights: Vec<_> = ships.iter().map(|ship| (kind(ship, rule), compass(ship))).collect();
    flights.sort_unstable();
    let words = |same: &[(&str, String)]| format!("{} {}", count(same.len(), same[0].0), same[0].1);
    list(flights.chunk_by(PartialEq::eq).map(words), "and")
}

/// Under Conway's rule, no other ship has the period, speed and population of one of these.
fn kind(ship: &Ship, rule: Rule) -> &'static str {
    let (down, right) = (ship.shift.0.abs(), ship.shift.1.abs());
    match (ship.period, down.min(right), down.max(right), ship.population) {
        _ if rule != Rule::CONWAY => "spaceship",
        (4, 1, 1, 5) => "glider",
        (4, 0, 2, 9) => "lightweight spaceship",
        (4, 0, 2, 11) => "middleweight spaceship",
        (4, 0, 2, 13) => "heavyweight spaceship",
        _ => "spaceship",
    }
}

fn compass(ship: &Ship) -> String {
    let way = |distance: i64, ways: [&'static str; 3]| ways[(distance.signum() + 1) as usize];
    let (down, right) = ship.shift;
    format!("flying {}{}", way(down, ["north", "", "south"]), way(right, ["west", "", "east"]))
}

/// "1 row down and 1 column right in 4 generations".
fn movement(ship: &Ship) -> String {
    let part = |distance: i64, unit: &str, back: &str, forth: &str| {
        let way = if distance < 0 { back } else { forth };
        (distance != 0).then(|| format!("{} {way}", count(distance.unsigned_abs() as usize, unit)))
    };
    let rows = part(ship.shift.0, "row", "up", "down");
    let cols = part(ship.shift.1, "column", "left", "right");
    format!("{} in {}", list(rows.into_iter().chain(cols), "and"), count(ship.period, "generation"))
}
