//! What the student's own consecutive boards say about the sum and the rule.
//!
//! Once the outline of a method is fixed, the block that each cell was counted from can be read
//! off two printed boards, even for an update in place: the cells that were already rewritten are
//! those of the later board. So nothing is simulated here. Each possible sum fills in a table from
//! (alive, sum) to the outcome, and is dropped at its first contradiction.

use std::borrow::Cow;
use std::ops::Range;

use lifeteach_reference::Size;
use lifeteach_trace::{Counter, Method};

use crate::guess::{Guess, Observation};
use crate::printout::Printout;
use crate::step::{Decision, Step};

/// A running sum that is not the student's fails within a few cells, so it is tested this often.
const BATCH: usize = 10;

/// The cells whose evidence is wanted. What happens in the core is the same whatever the edges do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Core,
    Rim,
    Whole,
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

    let parts = region.parts(method, printout.start.board.size());
    let mut sieve = Sieve::new(guesses, method);
    for (&generation, in_turn) in later.iter().chain(earlier).zip(1..) {
        if runs_through && (generation != in_turn || !sieve.knows_sum) {
            break;
        }
        let Some(step) = Step::new(method, printout, generation) else { continue };
        let fits = parts.iter().all(|part| sieve.observe(&step, part.clone()))
            && sieve.test_guesses()
            && (region == Region::Core || step.leaves_skipped_cells_alone());
        if !fits {
            return (Vec::new(), sieve.work);
        }
    }
    (sieve.guesses.into_owned(), sieve.work)
}

/// Some rows and some columns.
type Part = (Range<usize>, Range<usize>);

impl Region {
    /// The cells of the region that the loops reach.
    fn parts(self, method: &Method, size: Size) -> Vec<Part> {
        let (rows, cols) = method.edges.visited(size);
        let core = |lines: usize| 3..lines.saturating_sub(1).max(3);
        let (core_rows, core_cols) = (core(size.rows), core(size.cols));
        match self {
            Self::Core => vec![(core_rows, core_cols)],
            Self::Rim if !core_rows.is_empty() && !core_cols.is_empty() => vec![
                (rows.start..core_rows.start, cols.clone()),
                (core_rows.end..rows.end, cols.clone()),
                (core_rows.clone(), cols.start..core_cols.start),
                (core_rows, core_cols.end..cols.end),
            ],
            Self::Rim | Self::Whole => vec![(rows, cols)],
        }
    }
}

/// Turns printed boards into observations, and keeps the guesses that agree with them.
struct Sieve<'a> {
    method: &'a Method,
    guesses: Cow<'a, [Guess]>,
    /// Those that the guesses have not met yet.
    observations: Vec<Observation>,
    /// For each block and state, the outcome seen so far. A sum that is reset needs each only once.
    outcomes: [Option<bool>; 1024],
    /// Whether a running sum has met no hidden cell since it was last reset.
    knows_sum: bool,
    work: usize,
}

impl<'a> Sieve<'a> {
    fn new(guesses: &'a [Guess], method: &'a Method) -> Self {
        let (guesses, observations) = (Cow::Borrowed(guesses), Vec::with_capacity(64));
        Self { method, guesses, observations, outcomes: [None; 1024], knows_sum: true, work: 0 }
    }

    /// Observes the cells of `part` in the method's order, and says whether any guess may fit.
    fn observe(&mut self, step: &Step, part: Part) -> bool {
        let method = self.method;
        let mut previous = None;
        method.scan.cells(part).all(|cell| {
            self.work += 1;
            let resets_sum = match previous.replace(cell) {
                Some(previous) => method.resets_sum(previous, cell),
                None => method.counter != Counter::Once,
            };
            let counted = step.counted_at(cell).filter(|_| self.knows_sum || resets_sum);
            self.knows_sum = counted.is_some();
            let Some((block, alive)) = counted else { return true };
            let lives = match step.decision(cell, alive) {
                Decision::Known(lives) => Some(lives),
                Decision::Either => None,
                Decision::Impossible => return false,
            };
            let seen = Observation { block, alive, lives, resets_sum };
            if method.counter == Counter::EachCell {
                self.note_alone(seen)
            } else {
                self.note_in_turn(seen)
            }
        })
    }

    /// For a sum that is reset. One block with two outcomes is the end of every guess.
    #[inline]
    fn note_alone(&mut self, seen: Observation) -> bool {
        let outcome = &mut self.outcomes[usize::from(seen.block) * 2 + usize::from(seen.alive)];
        if outcome.is_none() && seen.lives.is_some() {
            *outcome = seen.lives;
            self.observations.push(seen);
        }
        seen.lives.is_none() || *outcome == seen.lives
    }

    /// For a running sum. A cell that adds nothing and ends like the last one tells nothing new.
    fn note_in_turn(&mut self, seen: Observation) -> bool {
        let ends_alike = |last: &Observation| (last.alive, last.lives) == (seen.alive, seen.lives);
        if seen.block != 0 || seen.resets_sum || !self.observations.last().is_some_and(ends_alike) {
            self.observations.push(seen);
        }
        self.observations.len() < BATCH || self.test_guesses()
    }

    /// Drops the guesses that the new observations contradict, and says whether any are left.
    fn test_guesses(&mut self) -> bool {
        if self.observations.is_empty() {
            return true;
        }
        if self.method.counter == Counter::EachCell {
            // Few sums give life where the boards do, so asking there first drops most at once.
            self.observations.sort_by_key(|seen| seen.lives != Some(true));
        }
        let survivor = |&(mut guess): &Guess| {
            let agreed =
                self.observations.iter().take_while(|seen| guess.agrees_with(seen)).count();
            self.work += agreed + 1;
            (agreed == self.observations.len()).then_some(guess)
        };
        self.guesses = self.guesses.iter().filter_map(survivor).collect();
        self.observations.clear();
        !self.guesses.is_empty()
    }
}
