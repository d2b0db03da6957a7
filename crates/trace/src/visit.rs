//! A program's stay at one cell: its arrays before and after, and all that it did in between.

use lifeteach_model::{Action, Array, Entry, Event, Machine, Memory, Part, Program, Variable};
use lifeteach_reference::Cell;

use crate::loops::Loops;
use crate::record::addends;
use crate::step::Step;
use crate::{Law, Record};

/// One cell in one pass.
#[derive(Debug, Clone)]
pub struct Visit {
    /// What happened there.
    pub record: Record,
    /// The arrays as the loops began.
    pub at_beginning: Memory,
    /// The arrays as the cell is taken in hand.
    pub before: Memory,
    /// The arrays once its lines are run. They are as before if the loops leave it out.
    pub after: Memory,
}

impl Visit {
    /// `machine` has just printed the generation before. The cell ends up `alive` or not.
    pub(crate) fn new(
        (program, loops): (&Program, &Loops),
        mut machine: Machine,
        (cell, generation): (Cell, usize),
        alive: bool,
    ) -> Self {
        loops.run_to_beginning(&mut machine, program);
        let at_beginning = machine.memory.clone();
        loops.run_to_cell(&mut machine, program, cell);
        let (before, left_over) = (machine.memory.clone(), machine.variable(Variable::Sum));
        let steps = Step::of_cell(&mut machine, program, cell);

        let is_term = |step: &Step| {
            step.should_read.is_some() && program.lines()[step.line].part == Part::Sum
        };
        let first_sum = steps.iter().take_while(|step| !is_term(step)).last();
        let first_sum = first_sum.map_or(left_over, |step| step.sum);
        let is_changed_early = |event: &Event| {
            event.access.zip(event.cell()).is_some_and(|(access, cell)| {
                before.is_one_array(access.array, Array::Board)
                    && before.get(access.array, cell) != at_beginning.get(access.array, cell)
            })
        };
        let addends = addends(program, &steps, first_sum, is_changed_early);
        let sum = machine.variable(Variable::Sum).max(0) as usize;

        let in_laws = steps.iter().filter(|step| program.lines()[step.line].part == Part::Laws);
        let events = in_laws.flat_map(|step| &step.events);
        let state = events.clone().find(|event| event.action == Action::Read);
        let was_alive =
            state.map_or(before.get(Array::Board, cell).into(), |event| event.value) != 0;
        let visits = loops.visits(cell, generation);
        let written = visits && events.clone().any(|event| event.action == Action::Write);
        let record = Record {
            cell,
            generation,
            was_alive,
            carried: first_sum.max(0) as usize,
            addends,
            sum,
            law: if visits {
                program.table.law(Entry::new(was_alive, sum))
            } else {
                Law::Infertile
            },
            written,
            alive,
            first_sum,
            steps,
        };
        let after = if visits { machine.memory } else { before.clone() };
        Self { record, at_beginning, before, after }
    }
}
