//! The bound on time and memory. It is counted, not timed, so every machine gives one answer.

use std::cell::Cell;

use crate::field::Field;

/// A unit is about what it costs to step one word.
const UNITS: u64 = 200_000_000;

/// The most words that a generation may have and still be stepped.
const WORDS: usize = 1 << 20;

/// The work done so far on one colony.
#[derive(Default)]
pub struct Work(Cell<u64>);

impl Work {
    /// Counts `units` of work. It is `None` once too much has been done.
    pub fn spend(&self, units: usize) -> Option<()> {
        self.0.set(self.0.get().saturating_add(units as u64));
        (self.0.get() <= UNITS).then_some(())
    }

    /// Counts the work of stepping `field`. It is `None` if that cannot be afforded.
    pub fn spend_on(&self, field: &Field) -> Option<()> {
        let words = field.words().len();
        self.spend(words + 4).filter(|()| words <= WORDS)
    }
}
