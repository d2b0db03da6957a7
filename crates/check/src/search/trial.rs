//! Runs a program against an output, and drops it at the first board that differs.

use std::cell::Cell as Shared;
use std::rc::Rc;

use lifeteach_model::{Machine, Overrun, Program, Recipe, Stop};
use lifeteach_reference::Cell;

use super::surprises::Surprises;
use crate::evidence::{Evidence, few_surprises, most_surprises};
use crate::partial_board::PartialBoard;
use crate::printing::Printing;

/// No program that is worth trying runs more lines than this for each cell of a generation.
const MOST_WORK_PER_CELL: usize = 128;

/// Loops may also run over spare cells, which are a large part of the work on a small board.
const CELLS_OUTSIDE: usize = 128;

/// What it costs to write a program out and to clear the arrays, in lines run.
const WORK_TO_BEGIN: usize = 400;

/// A program that has to be run to the end is tried in other languages only while the allowance is
/// enough for so many runs of it. Otherwise a few slow ones would crowd out the common slips.
const LEAST_RUNS_LEFT: usize = 256;

/// How much work is left, in lines run. Counting work, not time, gives every machine one answer.
#[derive(Clone)]
pub struct Allowance(Rc<Shared<usize>>);

/// An output, and a machine to try programs on it.
pub struct Trial<'a> {
    pub printing: &'a Printing,
    pub machine: Machine,
    pub allowance: Allowance,
    /// Those of the output, by which a program's surprises are limited.
    wrong_decisions: u32,
}

/// Where a program first prints otherwise than the output.
#[derive(Debug, Clone, Copy)]
pub struct Miss {
    pub generation: usize,
    /// In how many cells, if it got as far as printing them.
    pub cells: Option<usize>,
    /// Otherwise, the cell at which it was dropped.
    pub dropped_at: Option<Cell>,
}

impl Miss {
    fn printed(generation: usize, cells: usize) -> Self {
        Self { generation, cells: Some(cells), dropped_at: None }
    }

    fn unprinted(generation: usize, cell: Cell) -> Self {
        Self { generation, cells: None, dropped_at: Some(cell) }
    }
}

impl Allowance {
    pub fn new(work: usize) -> Self {
        Self(Rc::new(Shared::new(work)))
    }

    pub fn spend(&self, work: usize) {
        self.0.set(self.0.get().saturating_sub(work));
    }

    pub fn add(&self, work: usize) {
        self.0.set(self.0.get() + work);
    }

    pub fn left(&self) -> usize {
        self.0.get()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    /// Lets `machine` do what `run` asks, at most a generation's worth, and takes the work off.
    #[inline]
    pub fn pay_for(&self, machine: &mut Machine, run: impl FnOnce(&mut Machine) -> Stop) -> Stop {
        let granted = MOST_WORK_PER_CELL * (machine.memory.size().area() + CELLS_OUTSIDE);
        machine.allowance = granted;
        let stop = run(machine);
        // A subscript that stops the program takes the whole grant away, which is no work done.
        let is_stopped = machine.next_line().is_none();
        self.spend(if is_stopped {
            machine.memory.size().area()
        } else {
            granted - machine.allowance
        });
        stop
    }
}

impl<'a> Trial<'a> {
    pub fn new(printing: &'a Printing, allowance: &Allowance) -> Self {
        Self {
            printing,
            machine: Machine::new(&printing.start),
            allowance: allowance.clone(),
            wrong_decisions: 0,
        }
    }

    /// The same, for a program that may have as many surprises as the `evidence` can bear.
    pub fn bearing(self, evidence: Evidence) -> Self {
        Self { wrong_decisions: evidence.wrong_decisions(), ..self }
    }

    /// Makes the machine ready for another program.
    pub fn begin(&mut self) {
        self.allowance.spend(WORK_TO_BEGIN + self.printing.start.size().area() / 4);
        self.machine.reset();
    }

    /// Whether the `recipe`'s `program` prints every board, but for cells that depend on unknown memory.
    /// One that keeps its decisions is dropped at the first wrong one, before the board is whole.
    pub fn replay(&mut self, recipe: &Recipe, program: &Program) -> Result<Surprises, Miss> {
        self.begin();
        let keeps_its_decisions = recipe.keeps_its_decisions(program);
        let mut surprises = Surprises::default();
        let mut boards = self.printing.generations.iter().zip(&self.printing.boards).peekable();
        for generation in 0..=self.printing.last_generation() {
            self.machine.unsure.clear();
            let wanted = self.printing.board(generation).filter(|_| keeps_its_decisions);
            let stop = self.allowance.pay_for(&mut self.machine, |machine| match wanted {
                Some(wanted) => run_to_wrong_decision(machine, program, wanted),
                None => machine.run_to_print(program),
            });
            if stop == Stop::AtCell {
                return Err(Miss::unprinted(generation, self.machine.cell()));
            }
            if stop != Stop::Printed || self.allowance.is_spent() {
                return Err(Miss::unprinted(generation, self.machine.cell()));
            }
            while let Some((_, shown)) = boards.next_if(|(number, _)| **number == generation) {
                let cells = shown.count_differences(&self.machine);
                // The steps that no board shows were replayed with 0 in unknown memory, so that
                // cannot be taken back in the last one.
                let is_watched = generation <= 1 || self.printing.board(generation - 1).is_some();
                let unsure = if is_watched { self.machine.unsure.len() } else { 0 };
                let is_mostly_sure =
                    recipe.slips().len() == 1 && 2 * unsure <= shown.board.size().area();
                let allowed = if is_mostly_sure { most_surprises } else { few_surprises };
                if cells > unsure
                    || unsure > 0 && !self.take_surprises(shown, generation, &mut surprises)
                    || surprises.count.are_more_than(allowed(self.wrong_decisions))
                {
                    return Err(Miss::printed(generation, cells));
                }
            }
        }
        Ok(surprises)
    }

    /// Takes from the `shown` board the cells that the machine could not know, and says whether that
    /// accounts for every difference.
    fn take_surprises(
        &mut self,
        shown: &PartialBoard,
        generation: usize,
        surprises: &mut Surprises,
    ) -> bool {
        let machine = &mut self.machine;
        let differences = shown.differences(machine);
        machine.unsure.sort_unstable();
        machine.unsure.dedup();
        if differences.iter().any(|cell| machine.unsure.binary_search(cell).is_err()) {
            return false;
        }
        for cell in &machine.unsure {
            let is_surprise = differences.binary_search(cell).is_ok();
            surprises.count.add(shown.board.is_alive(*cell), is_surprise);
        }
        for cell in differences {
            machine.correct(cell, shown.board.is_alive(cell));
            surprises.cells.push((generation, cell));
        }
        true
    }
}

/// Runs until a board is printed, or a cell is decided otherwise than `wanted` has it.
fn run_to_wrong_decision(machine: &mut Machine, program: &Program, wanted: &PartialBoard) -> Stop {
    let results = program.results();
    loop {
        let stop = match machine.run_to_busy_cell(program, |cell| wanted.get(cell) != Some(true)) {
            Stop::AtCell => machine.run_cell(program),
            stop => stop,
        };
        let cell = machine.cell();
        let is_wrong = |alive| {
            alive != machine.memory.is_alive(results, cell) && machine.unsure.last() != Some(&cell)
        };
        if stop != Stop::AtCell || wanted.get(cell).is_some_and(is_wrong) {
            return stop;
        }
    }
}

/// Tries `recipe` on all the `trials`. If it goes off the array, it is tried in each language, and
/// comes back in the one that needs the fewest surprises.
pub fn in_any_language(
    recipe: &Recipe,
    trials: &mut [Trial],
) -> Result<(Recipe, Vec<Surprises>), Miss> {
    let unwatched = trials.first().filter(|trial| trial.printing.is_unwatched());
    let before = unwatched.map(|trial| (trial.allowance.clone(), trial.allowance.left()));
    let mut program = recipe.program();
    let mut replay_in = |language| {
        program.language = language;
        let mut overrun = Overrun::default();
        let replay = |trial: &mut Trial| {
            let outcome = trial.replay(recipe, &program);
            overrun = overrun.or(trial.machine.overrun);
            outcome
        };
        let outcome = trials.iter_mut().map(replay).collect::<Result<Vec<_>, _>>();
        (outcome.map(|surprises| (language, surprises)), overrun)
    };
    let count = |surprises: &[Surprises]| surprises.iter().map(Surprises::count).sum::<usize>();
    let progress = |miss: Miss| (miss.generation, miss.cells.is_some());
    let (mut best, overrun) = replay_in(recipe.language);
    let is_too_dear = before.is_some_and(|(now, left)| left - now.left() > left / LEAST_RUNS_LEFT);
    for language in overrun.languages().filter(|_| recipe.language.is_none() && !is_too_dear) {
        if best.as_ref().is_ok_and(|(_, surprises)| count(surprises) == 0) {
            break;
        }
        best = match (best, replay_in(Some(language)).0) {
            (Ok(old), Ok(new)) if count(&new.1) < count(&old.1) => Ok(new),
            (Ok(old), _) => Ok(old),
            (Err(old), Err(new)) if progress(old) >= progress(new) => Err(old),
            (Err(_), new) => new,
        };
    }
    best.map(|(language, surprises)| (recipe.in_language(language), surprises))
}
