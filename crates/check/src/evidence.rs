//! What the student's own consecutive boards say about the sum and the rule.
//!
//! Once the outline of a method is fixed, the block that each cell was counted from can be read
//! off two printed boards, even for an update in place: the cells that were already rewritten are
//! those of the later board. So nothing is simulated here. Each possible sum fills in a table from
//! (alive, sum) to the outcome, and is dropped at its first contradiction.

use std::borrow::Cow;

use lifeteach_reference::{Cell, Size};
use lifeteach_trace::{Addends, Counter, Entry, Method, Table};

use crate::printout::Printout;
use crate::sighting::Block;
use crate::step::Step;

/// A sum, with as much of the rule as the boards have shown so far.
#[derive(Clone, Copy)]
pub struct Guess {
    pub addends: Addends,
    /// The assigned table, changed where the boards say otherwise.
    pub table: Table,
    /// The entries that can no longer change.
    pub settled: Table,
    running_sum: usize,
}

/// The cells whose evidence is wanted. What happens in the core is the same whatever the edges do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Core,
    Rim,
    Whole,
}

/// One cell as the program counted it.
#[derive(Clone, Copy)]
struct Observation {
    block: [bool; 9],
    alive: bool,
    /// `None` where either decision would have printed the same.
    lives: Option<bool>,
    resets_sum: bool,
}

impl Guess {
    /// A guess that may change any entry of `table`.
    pub fn with_any_rule(addends: Addends, table: Table) -> Self {
        Self { addends, table, settled: Table::default(), running_sum: 0 }
    }

    /// A guess that keeps to `table`.
    pub fn with_rule(addends: Addends, table: Table) -> Self {
        Self { addends, table, settled: Table::FULL, running_sum: 0 }
    }

    fn agrees_with(&mut self, seen: &Observation) -> bool {
        self.running_sum =
            self.addends.sum(seen.block) + if seen.resets_sum { 0 } else { self.running_sum };
        let Some(lives) = seen.lives else { return true };
        let entry = Entry::new(seen.alive, self.running_sum);
        if !self.settled.lives(entry) {
            (self.table, self.settled) =
                (self.table.with(entry, lives), self.settled.with(entry, true));
        }
        self.table.lives(entry) == lives
    }
}

/// The `guesses` that agree with what `method` must have done in `region`, and the work it took.
pub fn sift(
    guesses: &[Guess],
    method: &Method,
    printout: &Printout,
    region: Region,
) -> (Vec<Guess>, usize) {
    // Begin where the run first goes wrong, unless the sum has to be followed from the start.
    let runs_through = method.counter == Counter::Once;
    let telling = printout.first_astray.filter(|_| !runs_through).unwrap_or(0);
    let (earlier, later) =
        printout.steps.split_at(printout.steps.partition_point(|&step| step < telling));
    let mut witness = Witness {
        method,
        printout,
        region,
        outcomes: [None; 1024],
        observations: Vec::new(),
        work: 0,
    };
    let mut guesses = Cow::Borrowed(guesses);
    for (&generation, in_turn) in later.iter().chain(earlier).zip(1..) {
        if runs_through && generation != in_turn {
            break;
        }
        witness.observations.clear();
        let Some(complete) = witness.observe(generation) else { return (Vec::new(), witness.work) };
        if method.counter == Counter::EachCell {
            // Few sums give life where the boards do, so asking there first drops most at once.
            witness.observations.sort_by_key(|seen| seen.lives != Some(true));
        }
        let survivor = |guess: &Guess| {
            let mut guess = *guess;
            let agreed =
                witness.observations.iter().take_while(|seen| guess.agrees_with(seen)).count();
            witness.work += agreed + 1;
            (agreed == witness.observations.len()).then_some(guess)
        };
        guesses = guesses.iter().filter_map(survivor).collect();
        if guesses.is_empty() || runs_through && !complete {
            break;
        }
    }
    (guesses.into_owned(), witness.work)
}

/// Turns printed boards into observations.
struct Witness<'a> {
    method: &'a Method,
    printout: &'a Printout<'a>,
    region: Region,
    /// For each block and state, the outcome seen so far. A sum that is reset needs each only once.
    outcomes: [Option<bool>; 1024],
    observations: Vec<Observation>,
    work: usize,
}

impl Witness<'_> {
    /// Observes the making of `generation`, and says whether a running sum could be followed to its
    /// end. `None` means that no sum and no rule can fit.
    fn observe(&mut self, generation: usize) -> Option<bool> {
        let method = self.method;
        let Some(step) = Step::new(method, self.printout, generation) else { return Some(false) };
        if self.region != Region::Core && !step.leaves_skipped_cells_alone() {
            return None;
        }
        let mut previous = None;
        let mut is_following = true;
        for cell in self.cells(step.size) {
            self.work += 1;
            let resets_sum = match previous.replace(cell) {
                Some(previous) => method.resets_sum(previous, cell),
                None => method.counter != Counter::Once,
            };
            let counted = step.counted_at(cell);
            is_following = (is_following || resets_sum) && counted.is_some();
            if let Some((block, alive)) = counted.filter(|_| is_following) {
                self.note(block, alive, step.decision(cell, alive)?, resets_sum)?;
            }
        }
        Some(is_following)
    }

    fn note(
        &mut self,
        block: Block,
        alive: bool,
        lives: Option<bool>,
        resets_sum: bool,
    ) -> Option<()> {
        let is_news = if self.method.counter == Counter::EachCell {
            let outcome = &mut self.outcomes[usize::from(block) * 2 + usize::from(alive)];
            match (*outcome, lives) {
                (Some(before), Some(now)) if before != now => return None,
                (None, Some(_)) => std::mem::replace(outcome, lives).is_none(),
                _ => false,
            }
        } else {
            // A cell that adds nothing and ends like the last one tells nothing new.
            let same = |last: &Observation| (last.alive, last.lives) == (alive, lives);
            block != 0 || resets_sum || !self.observations.last().is_some_and(same)
        };
        if is_news {
            let block = std::array::from_fn(|bit| block >> bit & 1 == 1);
            self.observations.push(Observation { block, alive, lives, resets_sum });
        }
        Some(())
    }

    /// The cells of the region that the loops reach. Only a running sum needs them in order.
    fn cells(&self, size: Size) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = self.method.edges.visited(size);
        let core = |lines: usize| 3..lines.saturating_sub(1).max(3);
        let (core_rows, core_cols) = (core(size.rows), core(size.cols));
        let parts = match self.region {
            Region::Core => vec![(core_rows, core_cols)],
            Region::Rim if !core_rows.is_empty() && !core_cols.is_empty() => vec![
                (rows.start..core_rows.start, cols.clone()),
                (core_rows.end..rows.end, cols.clone()),
                (core_rows.clone(), cols.start..core_cols.start),
                (core_rows, core_cols.end..cols.end),
            ],
            Region::Rim | Region::Whole => vec![(rows, cols)],
        };
        let scan = self.method.scan;
        parts.into_iter().flat_map(move |part| scan.cells(part))
    }
}
