//! A run, and the little that is kept of each of its generations.

use std::collections::HashMap;

use crate::field::{Bounds, Field};
use crate::work::Work;
use crate::{Fate, Outcome, Symmetry};

/// How much of a repeat is run just to be plotted.
const PERIODS_SHOWN: usize = 4;
const MOST_SHOWN: usize = 1000;

/// A board or the plane, with its rule.
pub trait World {
    fn step(&self, field: &Field) -> Field;

    /// The box of the board, where there is one.
    fn edges(&self) -> Option<Bounds>;
}

pub struct History<'a> {
    /// The latest generation.
    pub field: Field,
    /// One for each generation so far.
    pub fingerprints: Vec<u64>,
    populations: Vec<usize>,
    symmetries: Vec<(usize, Symmetry)>,
    /// The motions that can no longer be lost, because the world has them too.
    lasting: Symmetry,
    /// The latest generation that had each fingerprint.
    seen: HashMap<u64, usize>,
    /// An earlier generation that has the fingerprint of the latest.
    twin: Option<usize>,
    world: &'a dyn World,
    work: &'a Work,
}

impl<'a> History<'a> {
    pub fn new(start: Field, world: &'a dyn World, work: &'a Work) -> Self {
        let mut history = Self {
            field: start,
            fingerprints: Vec::new(),
            populations: Vec::new(),
            symmetries: Vec::new(),
            lasting: Symmetry::default(),
            seen: HashMap::new(),
            twin: None,
            world,
            work,
        };
        history.record();
        history
    }

    pub fn generation(&self) -> usize {
        self.populations.len() - 1
    }

    /// Runs one more generation, unless the work has run out.
    pub fn advance(&mut self) -> Option<()> {
        self.work.spend_on(&self.field)?;
        self.field = self.world.step(&self.field);
        self.record();
        Some(())
    }

    /// The first generation and the period, if the latest generation has closed a cycle.
    pub fn cycle(&self) -> Option<(usize, usize)> {
        let first = self.twin?;
        let period = self.generation() - first;
        // Fingerprints can agree by chance, so the cycle is run once more and compared in full.
        let again = (0..period).fold(self.field.clone(), |field, _| self.world.step(&field));
        (again == self.field).then_some((first, period))
    }

    pub fn conclude(mut self, outcome: Outcome, generation: usize) -> Fate {
        let period = outcome.period().unwrap_or(0);
        let shown = (PERIODS_SHOWN * period).max(generation / 10).min(MOST_SHOWN).max(period);
        let last = generation + if period == 0 { 0 } else { shown };
        while self.generation() < last && self.advance().is_some() {}
        self.populations.truncate(last + 1);
        self.symmetries.retain(|&(changed, _)| changed < generation + period.max(1));
        Fate { outcome, generation, populations: self.populations, symmetries: self.symmetries }
    }

    fn record(&mut self) {
        let generation = self.populations.len();
        let fingerprint = self.field.fingerprint();
        self.populations.push(self.field.population());
        self.fingerprints.push(fingerprint);
        self.twin = self.seen.insert(fingerprint, generation);
        if self.field.is_empty() {
            return;
        }
        let symmetry = Symmetry::of(&self.field, self.lasting, self.work);
        self.lasting = match self.world.edges() {
            Some(edges) => symmetry.shared(self.field.bounds(), edges),
            None => symmetry,
        };
        if self.symmetries.last().is_none_or(|&(_, before)| before != symmetry) {
            self.symmetries.push((generation, symmetry));
        }
    }
}
