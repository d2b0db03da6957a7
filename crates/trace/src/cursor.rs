//! A place in a run that moves by addend, cell and generation, both ways. It knows no screen.
//!
//! ```
//! use lifeteach_reference::{Board, Border, Cell, Rule};
//! use lifeteach_trace::cursor::{Cursor, Direction, Grain, Stage};
//! use lifeteach_trace::{Method, Run};
//!
//! let blinker = Board::from_picture("... XXX ...");
//! let mut cursor = Cursor::new(Run::new(&blinker, Method::right(Rule::CONWAY, Border::Dead), 2));
//! cursor.go_to_change(Direction::Forward);
//! assert_eq!((cursor.generation(), cursor.cell()), (1, Some(Cell::new(1, 2))));
//! cursor.step(Grain::Addend, Direction::Back);
//! assert_eq!(cursor.stage(), Stage::Add(7));
//! ```

mod jumps;
mod position;
mod stops;

use std::collections::HashMap;

use lifeteach_reference::{Board, Cell};

pub use self::position::{Counting, Direction, Grain, Position, Stage};
use self::stops::Stop;
use crate::Run;

/// A place in a right run, which may have a student's work beside it.
///
/// It remembers where it was asked to be, as an editor remembers the column across a short line.
/// So a step forward and back is no step, even by way of a cell that the loops leave out.
#[derive(Debug, Clone)]
pub struct Cursor {
    run: Run,
    beside: Beside,
    counting: Counting,
    generation: usize,
    wanted_stop: Stop,
    wanted_step: usize,
}

/// What the right run is compared with.
#[derive(Debug, Clone)]
enum Beside {
    Nothing,
    Run(Box<Run>),
    Printed(HashMap<usize, Board>),
}

/// Stands for the last step of any stop.
const LAST: usize = usize::MAX;

impl Cursor {
    /// A cursor at the first step of `run`.
    pub fn new(run: Run) -> Self {
        Self::at_first_step(run, Beside::Nothing)
    }

    /// A cursor that keeps `other` in step with `run`. The cells come in the order of `other`,
    /// since order changes nothing in a right run.
    pub fn beside_run(run: Run, other: Run) -> Self {
        Self::at_first_step(run, Beside::Run(Box::new(other)))
    }

    /// A cursor that compares `run` with printed boards, each given with its generation.
    pub fn beside_boards(run: Run, boards: impl IntoIterator<Item = (usize, Board)>) -> Self {
        Self::at_first_step(run, Beside::Printed(boards.into_iter().collect()))
    }

    /// The right run.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The run beside it, if there is one.
    pub fn other_run(&self) -> Option<&Run> {
        if let Beside::Run(other) = &self.beside { Some(other) } else { None }
    }

    /// What the other run, or the output, has printed for `generation`.
    pub fn other_board(&self, generation: usize) -> Option<Board> {
        match &self.beside {
            Beside::Nothing => None,
            Beside::Run(other) => other.printed(generation),
            Beside::Printed(boards) => boards.get(&generation).cloned(),
        }
    }

    /// The way of counting.
    pub fn counting(&self) -> Counting {
        self.counting
    }

    /// Changes the way of counting, and keeps the generation and the cell.
    pub fn set_counting(&mut self, counting: Counting) {
        self.counting = counting;
    }

    /// The generation that is being made.
    pub fn generation(&self) -> usize {
        self.generation
    }

    /// The cell in hand. There is none at [`Stage::HandOver`].
    pub fn cell(&self) -> Option<Cell> {
        match self.stop() {
            Stop::Spread(cell) | Stop::Decide(cell) => Some(cell),
            Stop::HandOver => None,
        }
    }

    /// Moves one step, and says whether there was one to take. A step by cell keeps the stage, and
    /// a step by generation keeps the cell too.
    pub fn step(&mut self, grain: Grain, direction: Direction) -> bool {
        match grain {
            Grain::Addend => self.step_addend(direction),
            Grain::Cell => self.step_cell(direction),
            Grain::Generation => self.step_generation(direction),
        }
    }

    fn at_first_step(run: Run, beside: Beside) -> Self {
        let mut cursor = Self {
            run,
            beside,
            counting: Counting::Gather,
            generation: 0,
            wanted_stop: Stop::HandOver,
            wanted_step: 0,
        };
        cursor.go_to(Position::default());
        cursor
    }

    fn step_addend(&mut self, direction: Direction) -> bool {
        let next = direction.next(self.step_in_stop(), self.steps_at(self.stop()) - 1);
        if next.is_none() && !self.step_cell(direction) {
            return false;
        }
        let entered_at = if direction == Direction::Forward { 0 } else { LAST };
        self.settle(self.stop(), next.unwrap_or(entered_at));
        true
    }

    fn step_cell(&mut self, direction: Direction) -> bool {
        let here = self.order(self.stop());
        let next = match direction {
            Direction::Forward => self.stops().find(|&stop| self.order(stop) > here),
            Direction::Back => self.stops().take_while(|&stop| self.order(stop) < here).last(),
        };
        if next.is_none() && !self.step_generation(direction) {
            return false;
        }
        let first = self.stops().next().filter(|_| direction == Direction::Forward);
        self.wanted_stop = next.or(first).unwrap_or(Stop::HandOver);
        true
    }

    fn step_generation(&mut self, direction: Direction) -> bool {
        let next = direction.next(self.generation, self.run.generations());
        self.generation = next.unwrap_or(self.generation);
        next.is_some()
    }

    /// Goes to a step of `stop`. From its last step, the steps by cell go from last to last.
    fn settle(&mut self, stop: Stop, step: usize) {
        self.wanted_stop = stop;
        self.wanted_step = if step >= self.steps_at(stop) - 1 { LAST } else { step };
    }
}
