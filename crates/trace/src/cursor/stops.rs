//! The steps of one generation: a row of stops, each with a step or several.

use lifeteach_reference::Cell;

use super::{Counting, Cursor, Position, Stage};
use crate::{Offset, Run, Scan};

/// What a step by cell moves between.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Spread(Cell),
    Decide(Cell),
    HandOver,
}

impl Cursor {
    /// What has just happened at the cell in hand.
    pub fn stage(&self) -> Stage {
        match (self.stop(), self.step_in_stop()) {
            (Stop::HandOver, _) => Stage::HandOver,
            (Stop::Spread(_), 0) => Stage::Pick,
            (Stop::Spread(_), step) => Stage::Spread(step - 1),
            (Stop::Decide(_), _) if self.generation == 0 => Stage::Given,
            (stop, step) if step == self.steps_at(stop) - 1 => Stage::Decide,
            (_, 0) => Stage::Begin,
            (_, step) => Stage::Add(step - 1),
        }
    }

    /// The places that either run adds, in order, each as often as either adds it.
    pub fn terms(&self) -> impl Iterator<Item = Offset> + Clone + use<> {
        let mut terms = self.run_in_step().map_or(Vec::new(), |other| other.terms().to_vec());
        // The other run's order is kept, since order changes nothing in a right sum.
        let mut unmatched = terms.clone();
        for &offset in self.run.terms() {
            if let Some(index) = unmatched.iter().position(|&other| other == offset) {
                unmatched.swap_remove(index);
            } else {
                let place = terms.iter().position(|&other| other > offset);
                terms.insert(place.unwrap_or(terms.len()), offset);
            }
        }
        terms.into_iter()
    }

    /// The order in which the cells come.
    pub fn scan(&self) -> Scan {
        self.run_in_step().unwrap_or(&self.run).method().scan
    }

    /// Where the cursor is.
    pub fn position(&self) -> Position {
        let here = self.stop();
        let before = self.steps_of(self.stops().take_while(|&stop| stop != here));
        let step = before + self.step_in_stop();
        Position { generation: self.generation, step, counting: self.counting }
    }

    /// The number of the last step in this generation, which is where a scrubber ends.
    pub fn last_step(&self) -> usize {
        self.steps_of(self.stops()) - 1
    }

    /// Goes to `position`, or as near to it as the run allows.
    pub fn go_to(&mut self, position: Position) {
        self.counting = position.counting;
        self.generation = position.generation.min(self.run.generations());
        let mut left = position.step;
        let found = {
            let steps_at = self.step_counter();
            self.stops().find(|&stop| {
                left.checked_sub(steps_at(stop)).inspect(|&fewer| left = fewer).is_none()
            })
        };
        self.settle(found.unwrap_or(Stop::HandOver), left);
    }

    /// The stop that is wanted, or the nearest one that this generation has.
    pub(super) fn stop(&self) -> Stop {
        match self.wanted_stop {
            Stop::Spread(cell) if !self.spreads(cell) => Stop::Decide(cell),
            stop => stop,
        }
    }

    pub(super) fn step_in_stop(&self) -> usize {
        self.wanted_step.min(self.steps_at(self.stop()) - 1)
    }

    pub(super) fn stops(&self) -> impl Iterator<Item = Stop> {
        let size = self.run.size();
        let cells = self.scan().cells((1..size.rows + 1, 1..size.cols + 1));
        let organisms = cells.clone().filter(|&cell| self.spreads(cell));
        organisms.map(Stop::Spread).chain(cells.map(Stop::Decide)).chain([Stop::HandOver])
    }

    /// Sorts the stops of a generation.
    pub(super) fn order(&self, stop: Stop) -> (u8, (isize, isize)) {
        match stop {
            Stop::Spread(cell) => (0, self.scan().rank(cell)),
            Stop::Decide(cell) => (1, self.scan().rank(cell)),
            Stop::HandOver => (2, (0, 0)),
        }
    }

    pub(super) fn steps_at(&self, stop: Stop) -> usize {
        self.step_counter()(stop)
    }

    fn steps_of(&self, stops: impl Iterator<Item = Stop>) -> usize {
        stops.map(self.step_counter()).sum()
    }

    /// Gives the number of steps at a stop. What all stops share is worked out once.
    fn step_counter(&self) -> impl Fn(Stop) -> usize {
        let gathers = self.counting == Counting::Gather && self.generation > 0;
        let terms = self.terms().count();
        let runs = [Some(&self.run), self.run_in_step()];
        let visits = move |cell| runs.iter().flatten().any(|run| run.visits(cell, self.generation));
        move |stop| match stop {
            Stop::Spread(_) => 1 + Offset::neighbors().count(),
            Stop::Decide(cell) if gathers && visits(cell) => 1 + terms + 1,
            Stop::Decide(_) | Stop::HandOver => 1,
        }
    }

    fn spreads(&self, cell: Cell) -> bool {
        let board = || self.run.board(self.generation.checked_sub(1)?);
        self.counting == Counting::Scatter && board().is_some_and(|board| board.is_alive(cell))
    }

    fn run_in_step(&self) -> Option<&Run> {
        self.other_run().filter(|_| self.counting == Counting::Gather)
    }
}
