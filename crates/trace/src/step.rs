//! One line of a program, as it was run.

use lifeteach_model::{Element, Event, Machine, Program, Statement, Stop, Variable};
use lifeteach_reference::Cell;

/// What one line did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// Its index in the program.
    pub line: usize,
    /// The cell in hand.
    pub cell: Cell,
    /// What it read, added and wrote, in order.
    pub events: Vec<Event>,
    /// The sum after it.
    pub sum: i32,
    /// The subscripts that the right program's line would read.
    pub should_read: Option<(i32, i32)>,
    /// The subscripts that the right program's line would write to.
    pub should_write: Option<(i32, i32)>,
    /// Whether it printed a board.
    pub has_printed: bool,
}

impl Step {
    /// Runs the next line, unless a subscript has stopped the program.
    pub(crate) fn take(machine: &mut Machine, program: &Program) -> Option<Self> {
        let index = machine.next_line()?;
        let line = program.lines().get(index)?;
        // A line that was moved here is as it should be, but for its place.
        let right = if line.right == Statement::Nothing { line.statement } else { line.right };
        let subscripts = |Element { row, col, .. }| (machine.evaluate(row), machine.evaluate(col));
        let (should_read, should_write) =
            (right.source().map(subscripts), right.target().map(subscripts));
        let mut has_printed = false;
        let events = machine.watch(|machine| {
            let stop = machine.run_line(program);
            has_printed = stop == Stop::Printed;
            stop
        });
        let (cell, sum) = (machine.cell(), machine.variable(Variable::Sum));
        Some(Self { line: index, cell, events, sum, should_read, should_write, has_printed })
    }

    /// Runs the lines for `cell`, whether or not the loops have come to it.
    pub(crate) fn of_cell(machine: &mut Machine, program: &Program, cell: Cell) -> Vec<Self> {
        machine.take_in_hand(cell);
        machine.enter_cell(program);
        let next = || {
            machine.next_line().filter(|&line| line != program.cell_loop())?;
            Self::take(machine, program)
        };
        std::iter::from_fn(next).collect()
    }
}
