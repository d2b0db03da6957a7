//! The debugger without a screen. A [`Stepper`] takes an [`Action`] and gives a [`StepView`], which
//! the terminal and the page only draw.

mod action;
mod adding;
pub(crate) mod afterward;
pub(crate) mod backing;
pub(crate) mod deciding;
pub(crate) mod listing;
mod miscount;
mod narration;
pub(crate) mod progress;
mod scatter;
mod scene;
mod sides;
pub(crate) mod stray;
pub mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod window;

use lifeteach_assignment::{Case, Feedback};
use lifeteach_check::{Findings, Observation, Verdict};
use lifeteach_model::{Recipe, Replay, Scan};
use lifeteach_reference::{Border, Cell, Size};
use lifeteach_trace::Run;
use lifeteach_trace::cursor::{Counting, Cursor, Direction};

pub use self::action::Action;
use self::backing::Owner;
pub use self::scatter::COLORS;
pub use self::view::*;
pub use self::window::Window;
use crate::observations;
use crate::words::printable;

/// The state of the debugger.
#[derive(Debug, Clone)]
pub struct Stepper {
    title: String,
    border: Border,
    cursor: Cursor,
    /// Whose the second side is, if there is one.
    owner: Option<Owner>,
    observations: Vec<Observed>,
    /// The observation whose cells are pointed to.
    observed: usize,
    notice: Option<String>,
}

/// An observation in words, and its cells, each after its generation.
#[derive(Debug, Clone)]
struct Observed {
    message: String,
    cells: Vec<(usize, Cell)>,
}

/// Why an output cannot be stepped through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoReplay {
    /// The file holds no boards.
    #[error("no boards could be read from it, so there is nothing to step through")]
    Unreadable,
    /// The assignment's `feedback` is less than everything.
    #[error("this assignment's feedback does not include the replay")]
    Withheld,
}

impl Stepper {
    /// The right program alone, about to count the first cell that changes.
    pub fn new(case: &Case) -> Self {
        let mut cursor = Cursor::new(right_run(case, Scan::default(), case.generations));
        if !cursor.go_to_change(Direction::Forward) {
            cursor.go_to([1, 0, 0].into());
        }
        cursor.rewind_cell();
        Self::of(case, cursor, None)
    }

    /// A student's run beside the right one, about to count the first wrong cell. Where no cell is
    /// wrong, it is the right program alone, with a notice that says so.
    pub fn with_findings(findings: &Findings, feedback: Feedback) -> Result<Self, NoReplay> {
        let case = &findings.case;
        if findings.verdict == Verdict::Unreadable {
            return Err(NoReplay::Unreadable);
        }
        if feedback < Feedback::Everything {
            return Err(NoReplay::Withheld);
        }
        let (Some(first_wrong), Some((generation, cell))) =
            (findings.first_wrong(), findings.first_wrong_cell())
        else {
            let notice = Some(narration::no_wrong_cell(findings));
            return Ok(Self { notice, ..Self::new(case) });
        };
        let (owner, replay) = Owner::of(findings);
        let printed = findings.boards.iter().map(|board| board.generation);
        let scan = replay.as_ref().map_or(Scan::default(), |replay| replay.method().scan);
        let right = right_run(case, scan, printed.fold(case.generations, usize::max));
        let mut cursor = match replay {
            Some(replay) => Cursor::beside_run(right, replay),
            None => {
                // Where two boards are taken for one generation, the later entry is kept.
                let boards = findings.boards.iter().rev().chain([first_wrong]);
                Cursor::beside_boards(right, boards.map(|it| (it.generation, it.placed.clone())))
            }
        };
        // Where only some boards are printed, a replay may go wrong before the output shows it.
        let is_earlier =
            cursor.go_to_difference(Direction::Forward) && cursor.generation() < generation;
        if !is_earlier {
            cursor.go_to_cell(cell, generation);
        }
        cursor.rewind_cell();
        let notice = Some(narration::opening(&cursor, is_earlier));
        let observed = |observation: &Observation| Observed {
            message: observations::message(observation),
            cells: observation.cells.clone(),
        };
        let unexplained = findings.observations.iter().filter(|_| cursor.other_run().is_none());
        let observations = unexplained.map(observed).collect();
        Ok(Self { notice, observations, ..Self::of(case, cursor, Some(owner)) })
    }

    /// The same, worded for a lesson, where the mistaken program is not the reader's.
    #[must_use]
    pub fn into_example(self) -> Self {
        Self { owner: self.owner.map(|owner| Owner { is_example: true, ..owner }), ..self }
    }

    /// The size of the whole board.
    pub fn size(&self) -> Size {
        self.cursor.run().size()
    }

    /// All that there is to draw. Of a board larger than `room`, it holds the part around the cell
    /// in hand.
    pub fn view(&self, room: Size) -> StepView {
        let cursor = &self.cursor;
        let window =
            Window::around(cursor.cell().or_else(|| self.worth_seeing()), self.size(), room);
        let scatters = cursor.counting() == Counting::Scatter;
        let owner = self.owner.as_ref().map(|owner| owner.in_generation(cursor.generation()));
        let owner = owner.as_ref().filter(|_| !scatters);
        let observed = self.observations.get(self.observed).map_or(&[][..], |one| &one.cells);
        let sides = if scatters && cursor.generation() > 0 {
            vec![scatter::describe(cursor, self.border, window)]
        } else {
            sides::describe(cursor, owner, observed, window)
        };
        let parts: Vec<&str> = sides.iter().map(|side| side.narration.as_str()).collect();
        let points = |side: &Side| side.reading.pointed.len() + side.writing.pointed.len() > 0;
        let pointed = if cursor.other_run().is_some() { "reached by mistake" } else { "observed" };
        let observation = |(index, one): (usize, &Observed)| ObservationView {
            message: one.message.clone(),
            current: index == self.observed,
        };
        let observations = self.observations.iter().enumerate().filter(|_| !scatters);
        let position = cursor.position();
        StepView {
            title: self.title.clone(),
            heading: narration::heading(cursor),
            note: owner.map(Owner::note),
            notice: self.notice.clone(),
            narration: parts.join(" ").trim_end().to_owned(),
            position: position.into(),
            generation: position.generation,
            last_generation: cursor.run().generations(),
            step: position.step,
            last_step: cursor.last_step(),
            scatters,
            compares: self.owner.is_some(),
            cell: cursor.cell().map(pair),
            window,
            legend: legend(&sides),
            pointed: sides.iter().any(points).then_some(pointed),
            observations: observations.map(observation).collect(),
            sides,
        }
    }

    fn of(case: &Case, cursor: Cursor, owner: Option<Owner>) -> Self {
        let (title, border) = (printable(&case.title), case.border);
        Self { title, border, cursor, owner, observations: Vec::new(), observed: 0, notice: None }
    }

    /// Of a whole generation, the first wrong cell or else the first organism.
    fn worth_seeing(&self) -> Option<Cell> {
        let generation = self.cursor.generation();
        let (right, other) =
            (self.cursor.run().board(generation)?, self.cursor.other_board(generation));
        let wrong = other.and_then(|other| sides::wrong_cells(right, &other).next());
        wrong.or_else(|| right.organisms().next())
    }
}

/// The plain right program. An assignment that asks only for the start still gets a generation.
fn right_run(case: &Case, scan: Scan, generations: usize) -> Run {
    let mut recipe = Recipe::right(case.rule, case.border);
    recipe.scan = scan;
    Run::of_replay(&Replay::new(recipe.program(), case.start.clone()), generations.max(1))
}
