//! What happened at one cell in one generation.

use lifeteach_model::{Action, Array, Event, Program, Statement};
use lifeteach_reference::Cell;

use crate::step::Step;
use crate::{Law, Offset};

/// Why a cell is what it is in a generation.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The cell that was decided.
    pub cell: Cell,
    /// The generation that it was decided for.
    pub generation: usize,
    /// The cell's own state as the program read it.
    pub was_alive: bool,
    /// What the sum held before the first addend. It is 0 in a right program.
    pub carried: usize,
    /// The terms of the sum, in order. A cell that the loops leave out has them too, unused.
    pub addends: Vec<Addend>,
    /// What was carried, and one for each live addend.
    pub sum: usize,
    /// What the program decided.
    pub law: Law,
    /// Whether the program wrote its decision down.
    pub written: bool,
    /// What the board holds there in this generation. It follows `law` in a right program.
    pub alive: bool,
    /// `carried`, which a slip can take below 0.
    #[doc(hidden)]
    pub first_sum: i32,
    /// The lines that were run for the cell, or would be if the loops reached it.
    #[doc(hidden)]
    pub steps: Vec<Step>,
}

impl Record {
    /// The cells that added to the sum, sorted. One that was added twice comes twice.
    pub fn neighbors(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for addend in &self.addends {
            if addend.replaces_sum() {
                cells.clear();
            }
            let Some(cell) = addend.cell.filter(|_| !addend.is_count()) else { continue };
            match usize::try_from(addend.event.value) {
                Ok(times) => cells.extend(std::iter::repeat_n(cell, times)),
                Err(_) => cells.retain(|&added| added != cell),
            }
        }
        cells.sort_unstable();
        cells
    }

    /// `sum`, which a slip can take below 0.
    #[doc(hidden)]
    pub fn last_sum(&self) -> i32 {
        self.addends.last().map_or(self.first_sum, |addend| addend.sum)
    }
}

/// One term of a sum.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Addend {
    /// Where it lies from the cell in hand.
    pub offset: Offset,
    /// The cell that was read, or `None` past the edge.
    pub cell: Option<Cell>,
    /// Whether it adds 1.
    pub alive: bool,
    /// Whether the program had already changed that cell in this generation.
    pub changed_early: bool,
    /// The line, the element that it read, and the value. `offset` is where it should have read.
    #[doc(hidden)]
    pub event: Event,
    /// The sum after this term.
    #[doc(hidden)]
    pub sum: i32,
}

impl Addend {
    /// Whether the term takes the place of the sum so far.
    #[doc(hidden)]
    pub fn replaces_sum(&self) -> bool {
        self.event.action == Action::SetSum
    }

    /// Whether the term is a whole sum, looked up in a table of counts.
    #[doc(hidden)]
    pub fn is_count(&self) -> bool {
        self.event.access.is_some_and(|access| access.array == Array::Counts)
    }
}

/// The terms that `steps` add to a sum that is `sum` before the first of them.
pub(crate) fn addends(
    program: &Program,
    steps: &[Step],
    mut sum: i32,
    is_changed_early: impl Fn(&Event) -> bool,
) -> Vec<Addend> {
    let mut addends = Vec::new();
    for step in steps {
        let is_block = matches!(program.lines()[step.line].statement, Statement::AddNeighbors(_));
        let mut neighbors = Offset::neighbors().filter(|_| is_block);
        let Some((row, col)) = step.should_read else { continue };
        let (down, right) = (row - step.cell.row as i32, col - step.cell.col as i32);
        // A term may be worked out from an element, and then the reading is an event of its own.
        let access = step.events.first().and_then(|event| event.access);
        for &event in &step.events {
            let event = Event { access: event.access.or(access), ..event };
            sum = match event.action {
                Action::SetSum => event.value,
                Action::Add => sum.saturating_add(event.value),
                Action::Read | Action::Count | Action::Write => continue,
            };
            addends.push(Addend {
                offset: neighbors.next().unwrap_or(Offset { down: down as i8, right: right as i8 }),
                cell: event.cell(),
                alive: event.value > 0,
                changed_early: is_changed_early(&event),
                event,
                sum,
            });
        }
    }
    addends
}
