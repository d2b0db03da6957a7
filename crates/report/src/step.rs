//! The debugger without a screen. A [`Stepper`] takes an [`Action`] and gives a [`StepView`], which
//! the terminal and the page only draw.

mod action;
mod code;
mod compare;
mod miscount;
mod narration;
mod program;
mod scatter;
mod scene;
mod sides;
pub mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod window;

use lifeteach_assignment::{Case, Feedback};
use lifeteach_check::{Diagnosis, Findings, Verdict};
use lifeteach_reference::{Board, Cell, Size};
use lifeteach_trace::cursor::{Counting, Cursor, Direction};
use lifeteach_trace::{Method, Run};

pub use self::action::Action;
pub use self::scatter::COLORS;
pub use self::view::*;
pub use self::window::Window;
use crate::words::printable;

/// The state of the debugger.
#[derive(Debug, Clone)]
pub struct Stepper {
    title: String,
    cursor: Cursor,
    other: Option<Other>,
    note: Option<String>,
    notice: Option<String>,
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

/// What stands beside the right program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Other {
    /// A program that prints the student's boards.
    Replay,
    /// One of many programs that print them, so its details are not the student's.
    Guess,
    /// The student's boards, which no known program prints.
    Output,
    /// A mistaken program that is nobody's.
    Example,
}

impl Stepper {
    /// The right program alone, about to count the first cell that changes.
    pub fn new(case: &Case) -> Self {
        let mut cursor = Cursor::new(run(case, right_method(case)));
        if !cursor.go_to_change(Direction::Forward) {
            cursor.go_to([1, 0, 0].into());
        }
        cursor.rewind_cell();
        Self::of(case, cursor, None)
    }

    /// A mistaken `method` beside the right one, at the first cell in which they differ.
    #[cfg(test)]
    fn with_method(case: &Case, method: Method) -> Self {
        let right = run(case, right_method(case));
        let mut cursor = Cursor::beside_run(right, run(case, method));
        if !cursor.go_to_difference(Direction::Forward) {
            cursor.go_to(Self::new(case).cursor.position());
        }
        Self::of(case, cursor, Some(Other::Example))
    }

    /// A student's run beside the right one, at the first wrong cell. Where no cell is wrong, it is
    /// the right program alone, with a notice that says so.
    pub fn with_findings(findings: &Findings, feedback: Feedback) -> Result<Self, NoReplay> {
        let case = &findings.case;
        if findings.verdict == Verdict::Unreadable {
            return Err(NoReplay::Unreadable);
        }
        if feedback < Feedback::Everything {
            return Err(NoReplay::Withheld);
        }
        let Some(first_wrong) = findings.first_wrong() else {
            let notice = Some(narration::no_wrong_cell(findings));
            return Ok(Self { notice, ..Self::new(case) });
        };
        let (mut cursor, other) = match findings.replay() {
            Some(replay) => {
                let is_vague = |best: &Diagnosis| best.thin || !best.ambiguous.is_empty();
                let other = if findings.diagnoses.first().is_some_and(is_vague) {
                    Other::Guess
                } else {
                    Other::Replay
                };
                (Cursor::beside_run(findings.reference(), replay), other)
            }
            None => {
                // Where two boards are taken for one generation, the later entry is kept.
                let boards = findings.boards.iter().rev().chain([first_wrong]);
                let boards = boards.map(|board| (board.generation, board.placed.clone()));
                (Cursor::beside_boards(findings.reference(), boards), Other::Output)
            }
        };
        let scan = cursor.scan();
        if let Some(&cell) = first_wrong.wrong.iter().min_by_key(|&&cell| scan.rank(cell)) {
            cursor.go_to_cell(cell, first_wrong.generation);
        }
        let note = Some(narration::what_is_beside(findings, other));
        Ok(Self { note, ..Self::of(case, cursor, Some(other)) })
    }

    /// The same, worded for a lesson, where the mistaken program is not the reader's.
    #[must_use]
    pub fn into_example(self) -> Self {
        let example = |other| if other == Other::Output { other } else { Other::Example };
        Self { other: self.other.map(example), ..self }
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
        let sides = if scatters && cursor.generation() > 0 {
            vec![scatter::describe(cursor, window)]
        } else {
            sides::describe(cursor, self.other_shown(), window)
        };
        let parts: Vec<&str> = sides.iter().map(|side| side.narration.as_str()).collect();
        let position = cursor.position();
        StepView {
            title: self.title.clone(),
            heading: narration::heading(cursor),
            note: self.note.clone().filter(|_| !scatters),
            notice: self.notice.clone(),
            narration: parts.join(" ").trim_end().to_owned(),
            position: position.into(),
            generation: position.generation,
            last_generation: cursor.run().generations(),
            step: position.step,
            last_step: cursor.last_step(),
            scatters,
            compares: self.other.is_some(),
            cell: cursor.cell().map(pair),
            window,
            legend: legend(&sides),
            sides,
        }
    }

    fn of(case: &Case, cursor: Cursor, other: Option<Other>) -> Self {
        Self { title: printable(&case.title), cursor, other, note: None, notice: None }
    }

    /// Of a whole generation, the first wrong cell or else the first organism.
    fn worth_seeing(&self) -> Option<Cell> {
        let generation = self.cursor.generation();
        let right = self.cursor.run().board(generation)?;
        let wrong = |other: Board| {
            self.size().cells().find(|&cell| other.is_alive(cell) != right.is_alive(cell))
        };
        self.cursor.other_board(generation).and_then(wrong).or_else(|| right.organisms().next())
    }

    fn other_shown(&self) -> Option<Other> {
        self.other.filter(|_| self.cursor.counting() == Counting::Gather)
    }
}

fn right_method(case: &Case) -> Method {
    Method::right(case.rule, case.border)
}

/// An assignment that asks only for the start still has a generation to step through.
fn run(case: &Case, method: Method) -> Run {
    Run::new(&case.start, method, case.generations.max(1))
}
