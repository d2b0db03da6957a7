//! The fate of a colony with no border.

use lifeteach_reference::{Cell, Rule};

use crate::field::{Bounds, Field};
use crate::history::{History, World};
use crate::laws::Laws;
use crate::mover::{Mover, common_period};
use crate::proof::{Future, Prover};
use crate::work::Work;
use crate::{Fate, Limit, Outcome, Ship};

/// A rule that gives birth with 0 neighbors would fill the endless plane in one generation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FillsThePlane;

/// The fate of these organisms, as far as `generations` generations tell it. Their rows and
/// columns, and `generations`, are at most a thousand million.
pub fn on_plane(start: &[Cell], rule: Rule, generations: usize) -> Result<Fate, FillsThePlane> {
    if rule.lives(false, 0) {
        return Err(FillsThePlane);
    }
    let start: Field = start.iter().map(|cell| (cell.row as i64, cell.col as i64)).collect();
    let (laws, work) = (Laws::new(rule), Work::default());
    let prover = Prover { laws: &laws, work: &work };
    let mut history = History::new(start.clone(), &laws, &work);
    let mut next_attempt = 4;
    let limit = loop {
        let now = history.generation();
        if history.field.is_empty() {
            return Ok(history.conclude(Outcome::Dies, now));
        }
        if let Some((first, period)) = history.cycle() {
            let outcome = Outcome::Cycles { period, escaped: Vec::new(), circling: None };
            return Ok(history.conclude(outcome, first));
        }
        if now == next_attempt || now == generations {
            if let Some(future) = prover.future(&history.field, now) {
                let first = match &future.core {
                    Some(gun) if !future.emitted.is_empty() => {
                        first_of_growth(&start, &laws, gun.period(), &future.ships, now)
                    }
                    _ => first_foretold(&future, &history.fingerprints),
                };
                return Ok(history.conclude(outcome(&future), first));
            }
            // Ever rarer, so that all the attempts together cost less than the run.
            next_attempt = now + now / 3 + 1;
        }
        if now == generations {
            break Limit::Generations;
        }
        if history.advance().is_none() {
            break Limit::Work;
        }
    };
    let now = history.generation();
    Ok(history.conclude(Outcome::Unknown(limit), now))
}

impl World for Laws {
    fn step(&self, field: &Field) -> Field {
        Laws::step(self, field)
    }

    fn edges(&self) -> Option<Bounds> {
        None
    }
}

fn outcome(Future { core, ships, emitted }: &Future) -> Outcome {
    match core {
        Some(core) if !emitted.is_empty() => {
            Outcome::Grows { period: core.period(), emitted: described(emitted) }
        }
        Some(core) if core.shift == (0, 0) => {
            Outcome::Cycles { period: core.period(), escaped: described(ships), circling: None }
        }
        _ => {
            let ships = described(core.iter().chain(ships));
            let period = ships.iter().map(|ship| ship.period).fold(1, common_period);
            Outcome::Travels { period, ships }
        }
    }
}

fn described<'a>(movers: impl IntoIterator<Item = &'a Mover>) -> Vec<Ship> {
    let mut ships: Vec<Ship> = movers.into_iter().map(Mover::ship).collect();
    ships.sort_unstable();
    ships
}

/// Runs the core and the ships backward, each alone, for as long as that is what really happened.
fn first_foretold(future: &Future, fingerprints: &[u64]) -> usize {
    let now = fingerprints.len() - 1;
    let differs = |&generation: &usize| {
        let parts = together(future.core.iter().chain(&future.ships), generation, now);
        parts.fingerprint() != fingerprints[generation]
    };
    (0..now).rev().find(differs).map_or(0, |generation| generation + 1)
}

/// The first generation from which every organism, but for those of the ships that are on their
/// way out, is there again one period later.
fn first_of_growth(
    start: &Field,
    laws: &Laws,
    period: usize,
    ships: &[Mover],
    now: usize,
) -> usize {
    let run = || std::iter::successors(Some(start.clone()), |field| Some(laws.step(field)));
    let pairs = run().zip(run().skip(period)).take(now).enumerate();
    let unsettled = pairs.filter(|(generation, (field, later))| {
        let gone = field.without(later);
        !gone.is_empty() && !together(ships, *generation, now).includes(&gone)
    });
    unsettled.last().map_or(0, |(generation, _)| generation + 1)
}

/// The movers in `generation`, where their present is the generation `now`.
fn together<'a>(
    movers: impl IntoIterator<Item = &'a Mover>,
    generation: usize,
    now: usize,
) -> Field {
    let time = generation as i64 - now as i64;
    Field::union(&movers.into_iter().map(|mover| mover.at(time)).collect::<Vec<_>>())
}
