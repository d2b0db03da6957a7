//! A sum, with as much of the rule as the student's boards have shown so far.

use lifeteach_trace::{Addends, Entry, Offset, Table};

use crate::sighting::Block;
use crate::step::block_of;

/// One cell as the program counted it.
#[derive(Clone, Copy)]
pub struct Observation {
    pub block: Block,
    pub alive: bool,
    /// `None` where either decision would have printed the same.
    pub lives: Option<bool>,
    pub resets_sum: bool,
}

/// It fills in its table as observations come, until one contradicts it.
#[derive(Clone, Copy)]
pub struct Guess {
    pub addends: Addends,
    /// The assigned table, changed where the boards say otherwise.
    pub table: Table,
    /// The entries that can no longer change.
    pub settled: Table,
    /// The places that are added at all, and above them those that are added twice.
    added: u32,
    running_sum: u32,
}

impl Guess {
    /// A guess that keeps to `table`.
    pub fn new(addends: Addends, table: Table) -> Self {
        let added_over =
            |times| block_of(Offset::BLOCK.iter().map(|&offset| addends.times(offset) > times));
        let added = u32::from(added_over(0)) | u32::from(added_over(1)) << 16;
        Self { addends, table, settled: Table::FULL, added, running_sum: 0 }
    }

    /// The same guess, but free to change any entry of its table.
    pub fn with_any_rule(self) -> Self {
        Self { settled: Table::default(), ..self }
    }

    /// Takes in what was `seen`, and says whether the guess still stands.
    #[inline]
    pub fn agrees_with(&mut self, seen: &Observation) -> bool {
        let block = u32::from(seen.block);
        let carried = if seen.resets_sum { 0 } else { self.running_sum };
        self.running_sum = carried + ((block | block << 16) & self.added).count_ones();
        let Some(lives) = seen.lives else { return true };
        let entry = Entry::new(seen.alive, self.running_sum as usize);
        if !self.settled.lives(entry) {
            (self.table, self.settled) =
                (self.table.with(entry, lives), self.settled.with(entry, true));
        }
        self.table.lives(entry) == lives
    }
}
