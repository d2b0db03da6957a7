//! Reads the terms of a sum off an output, for a sum in which more than one is wrong.
//!
//! Each decision says which sums the cells around it may have given. The terms are changed one at a
//! time, and only ever so as to mend the sparsest decision that is still wrong.

use std::collections::HashSet;

use lifeteach_model::{Access, Array, Entry, Landing, Machine, Program, Recipe, Slip, other_terms};

use super::guided::{self, Decision, Sees, Tally};
use super::trial::Trial;

/// A term lies at most two rows and two columns away, so a window has 5 by 5 cells.
const REACH: i32 = 2;
const SIDE: i32 = 2 * REACH + 1;
const CELLS: usize = (SIDE * SIDE) as usize;

/// Enough for three terms that each read another cell.
const MOST_CHANGES: u32 = 6;

/// So many different decisions leave one sum at most, and a replay checks it against the rest.
const MOST_CLUES: usize = 500;

/// How many sums are tried before the reading is given up.
const MOST_TRIES: usize = 4_000;

/// What it costs to take down a window, and to try a sum, in lines run.
const WORK_TO_NOTE: usize = 8;
const WORK_TO_TRY: usize = 8;

/// One decision.
struct Clue {
    /// A bit for each cell of the window that holds an organism.
    window: u32,
    /// What the right terms give.
    sum: i32,
    /// A bit for each sum that gives the printed result.
    fitting_sums: u32,
}

struct Reader {
    /// Those with the fewest organisms come first, since they leave the fewest choices.
    clues: Vec<Clue>,
    /// A cell of the window, and 1 if it is added once more or -1 if once less.
    changes: Vec<(usize, i32)>,
    tries: usize,
}

/// The fewest changes to the terms with which `base` decides every cell as the output has it.
pub fn read(base: &Recipe, trial: &mut Trial) -> Option<Slip> {
    let mut reader = Reader { clues: clues(base, trial)?, changes: Vec::new(), tries: 0 };
    // A cell that is no neighbor is not in the sum, so it cannot be left out of it.
    let strangers = (0..CELLS).filter(|&cell| !is_neighbor(cell)).map(|cell| bit(cell, -1)).sum();
    let is_read = (1..=MOST_CHANGES).any(|most| reader.mend(most, strangers));
    trial.allowance.spend(WORK_TO_TRY * reader.tries);
    let changes: Vec<_> = reader.changes.iter().map(|&(cell, by)| (offset(cell), by)).collect();
    (is_read && !changes.is_empty()).then(|| other_terms(&changes))
}

/// `None` where one window is decided in two ways, which no terms can do.
fn clues(base: &Recipe, trial: &mut Trial) -> Option<Vec<Clue>> {
    let (program, allowance) = (base.program(), trial.allowance.clone());
    let mut by_organisms: [Vec<Clue>; CELLS + 1] = std::array::from_fn(|_| Vec::new());
    let (mut seen, mut is_consistent) = (HashSet::new(), true);
    let note = |machine: &Machine, decision: &Decision, _: &Tally| {
        allowance.spend(WORK_TO_NOTE);
        let (window, wanted) = (window(machine, &program, decision), decision.wanted);
        if seen.insert((window, wanted)) {
            is_consistent = !seen.contains(&(window, !wanted));
            let lives = |sum: &usize| program.table.lives(Entry::new(decision.before.1 != 0, *sum));
            let giving_life: u32 = (0..32).filter(lives).map(|sum| 1 << sum).sum();
            by_organisms[window.count_ones() as usize].push(Clue {
                window,
                sum: cells_of(window).filter(|&cell| is_neighbor(cell)).count() as i32,
                fitting_sums: if wanted { giving_life } else { !giving_life },
            });
        }
        is_consistent && seen.len() < MOST_CLUES
    };
    guided::follow(base, trial, usize::MAX, &mut Tally::default(), Sees::Every, note);
    is_consistent.then(|| by_organisms.into_iter().flatten().collect())
}

/// The organisms that a term could have read for this decision.
fn window(machine: &Machine, program: &Program, decision: &Decision) -> u32 {
    let (row, col) = (decision.cell.row as i32, decision.cell.col as i32);
    let is_alive = |&cell: &usize| {
        let (down, right) = offset(cell);
        let subscripts = (row + down, col + right);
        match program.edges_of_sum().landing(machine.memory.size(), subscripts.0, subscripts.1) {
            // An update in place has just overwritten the cell itself.
            Landing::Cell(cell) if cell == decision.cell => decision.before.1 != 0,
            landing => machine.held(Access { array: Array::Board, subscripts, landing }) > 0,
        }
    };
    (0..CELLS).filter(is_alive).map(|cell| 1 << cell).sum()
}

impl Reader {
    /// Whether so many more changes, none of them `barred`, satisfy every clue. If so they are kept.
    fn mend(&mut self, most: u32, mut barred: u64) -> bool {
        self.tries += 1;
        let sum_at = |clue: &Clue| {
            let changes = self.changes.iter().filter(|(cell, _)| clue.window >> cell & 1 == 1);
            clue.sum + changes.map(|(_, by)| by).sum::<i32>()
        };
        let Some(clue) = self.clues.iter().find(|clue| !clue.fits(sum_at(clue))) else {
            return true;
        };
        let (sum, window) = (sum_at(clue), clue.window);
        let can_mend = |by: i32| (1..=most as i32).any(|times| clue.fits(sum + by * times));
        for (by, _) in [-1, 1].map(|by| (by, can_mend(by))).into_iter().filter(|(_, can)| *can) {
            for cell in cells_of(window) {
                if barred & bit(cell, by) != 0 || self.tries > MOST_TRIES {
                    continue;
                }
                self.changes.push((cell, by));
                // A change is never undone, and a term is left out only once.
                if self.mend(most - 1, barred | bit(cell, -by) | bit(cell, -1)) {
                    return true;
                }
                self.changes.pop();
                barred |= bit(cell, by);
            }
        }
        false
    }
}

impl Clue {
    fn fits(&self, sum: i32) -> bool {
        sum >= 0 && self.fitting_sums >> sum & 1 == 1
    }
}

/// Stands for one change in a set of them.
fn bit(cell: usize, by: i32) -> u64 {
    1 << (2 * cell + usize::from(by > 0))
}

fn cells_of(window: u32) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |cell| window >> cell & 1 == 1)
}

fn offset(cell: usize) -> (i32, i32) {
    (cell as i32 / SIDE - REACH, cell as i32 % SIDE - REACH)
}

fn is_neighbor(cell: usize) -> bool {
    let (down, right) = offset(cell);
    down.abs().max(right.abs()) == 1
}
