//! What can be asked of the debugger.

use lifeteach_reference::Cell;
use lifeteach_trace::cursor::{Counting, Direction, Grain, Position};
use serde::Deserialize;

use super::Stepper;

const NO_OBSERVATION: &str = "There is no observation to show.";

/// A key, a button or a link. In JSON it is `"next-cell"`, or `{"cell": [4, 3]}` with a value.
/// A number that is out of range is taken for the nearest one in range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// The smallest step forward.
    NextAddend,
    /// The smallest step back.
    PreviousAddend,
    /// The same stage of the next cell.
    NextCell,
    /// The same stage of the cell before.
    PreviousCell,
    /// The same cell in the next generation.
    NextGeneration,
    /// The same cell in the generation before.
    PreviousGeneration,
    /// The next birth or death.
    NextChange,
    /// The last birth or death.
    PreviousChange,
    /// The next cell in which the two sides differ.
    NextDifference,
    /// The last cell in which the two sides differ.
    PreviousDifference,
    /// The first step of the cell in hand.
    Recount,
    /// The decision for this `[row, column]`.
    Cell([usize; 2]),
    /// The decision for the cell that lies `[down, right]` from the one in hand.
    Move([isize; 2]),
    /// The same cell in this generation.
    Generation(usize),
    /// This step of the generation, as a scrubber sets it.
    Step(usize),
    /// The `position` of an earlier view, as a link holds it.
    Position([usize; 3]),
    /// The other way of counting.
    SwitchCounting,
    /// The next place that an observation names: its first cell, or each of its two.
    NextObservation,
    /// The first cell of this observation, counted from 0.
    Observation(usize),
}

impl Stepper {
    /// Does `action`, and says whether it could. Where not, the next view has a notice of why.
    pub fn act(&mut self, action: Action) -> bool {
        self.notice = None;
        let outcome = self.attempt(action);
        if let Err(reason) = outcome {
            self.notice = Some(reason.to_owned());
        }
        outcome.is_ok()
    }

    fn attempt(&mut self, action: Action) -> Result<(), &'static str> {
        use Direction::{Back, Forward};
        let or = |done: bool, reason| if done { Ok(()) } else { Err(reason) };
        let (end, beginning) = ("The run ends here.", "The run begins here.");
        let cursor = &mut self.cursor;
        let (generation, counting) = (cursor.generation(), cursor.counting());
        match action {
            Action::NextAddend => or(cursor.step(Grain::Addend, Forward), end)?,
            Action::PreviousAddend => or(cursor.step(Grain::Addend, Back), beginning)?,
            Action::NextCell => or(cursor.step(Grain::Cell, Forward), end)?,
            Action::PreviousCell => or(cursor.step(Grain::Cell, Back), beginning)?,
            Action::NextGeneration => {
                or(cursor.step(Grain::Generation, Forward), "This is the last generation.")?;
            }
            Action::PreviousGeneration => {
                or(cursor.step(Grain::Generation, Back), "This is the start.")?;
            }
            Action::NextChange => or(cursor.go_to_change(Forward), "No later birth or death.")?,
            Action::PreviousChange => or(cursor.go_to_change(Back), "No earlier birth or death.")?,
            Action::NextDifference => or(self.go_to_difference(Forward)?, "No later difference.")?,
            Action::PreviousDifference => {
                or(self.go_to_difference(Back)?, "No earlier difference.")?;
            }
            Action::Recount => cursor.rewind_cell(),
            Action::Cell([row, col]) => cursor.go_to_cell(Cell { row, col }, generation),
            Action::Move([down, right]) => {
                let size = cursor.run().size();
                let Cell { row, col } = cursor.cell().unwrap_or(Cell::new(size.rows, size.cols));
                let cell =
                    Cell::new(row.saturating_add_signed(down), col.saturating_add_signed(right));
                cursor.go_to_cell(cell, generation);
            }
            Action::Generation(wanted) => {
                let direction = if wanted < generation { Back } else { Forward };
                while cursor.generation() != wanted && cursor.step(Grain::Generation, direction) {}
            }
            Action::Step(step) => cursor.go_to(Position { generation, step, counting }),
            Action::Position(numbers) => cursor.go_to(numbers.into()),
            Action::SwitchCounting => cursor.set_counting(match counting {
                Counting::Gather => Counting::Scatter,
                Counting::Scatter => Counting::Gather,
            }),
            Action::NextObservation => self.go_to_next_observed()?,
            Action::Observation(index) => self.go_to_observation(index)?,
        }
        Ok(())
    }

    fn go_to_next_observed(&mut self) -> Result<(), &'static str> {
        let cells = &self.observations.get(self.observed).ok_or(NO_OBSERVATION)?.cells;
        let here = self.cursor.cell().map(|cell| (self.cursor.generation(), cell));
        match cells[..] {
            [first, (generation, cell)] if Some(first) == here => {
                self.cursor.go_to_cell(cell, generation);
                Ok(())
            }
            [_, ..] if !here.is_some_and(|here| cells.contains(&here)) => {
                self.go_to_observation(self.observed)
            }
            _ => self.go_to_observation((self.observed + 1) % self.observations.len()),
        }
    }

    fn go_to_observation(&mut self, index: usize) -> Result<(), &'static str> {
        let last = self.observations.len().checked_sub(1).ok_or(NO_OBSERVATION)?;
        self.observed = index.min(last);
        self.cursor.set_counting(Counting::Gather);
        if let Some(&(generation, cell)) = self.observations[self.observed].cells.first() {
            self.cursor.go_to_cell(cell, generation);
        }
        Ok(())
    }

    /// A difference shows only where both sides do, so finding one ends the scattering.
    fn go_to_difference(&mut self, direction: Direction) -> Result<bool, &'static str> {
        self.owner.as_ref().ok_or("There is no other run to compare with.")?;
        let found = self.cursor.go_to_difference(direction);
        if found {
            self.cursor.set_counting(Counting::Gather);
        }
        Ok(found)
    }
}
