//! Jumps: to a cell, to a birth or death, and to a difference.

use lifeteach_reference::{Board, Cell};

use super::{Cursor, Direction, LAST, Stop};

impl Cursor {
    /// Goes to where `cell` is decided in `generation`, or as near to that as the run allows.
    pub fn go_to_cell(&mut self, cell: Cell, generation: usize) {
        let size = self.run.size();
        let cell = Cell::new(cell.row.max(1).min(size.rows), cell.col.max(1).min(size.cols));
        self.generation = generation.min(self.run.generations());
        self.settle(if size.contains(cell) { Stop::Decide(cell) } else { Stop::HandOver }, LAST);
    }

    /// Goes back to the first step of the cell in hand.
    pub fn rewind_cell(&mut self) {
        self.settle(self.stop(), 0);
    }

    /// Goes to the next birth or death in the right run, and says whether there is one.
    pub fn go_to_change(&mut self, direction: Direction) -> bool {
        self.go_to_unlike(direction, |cursor, generation| {
            cursor.run.board(generation.checked_sub(1)?).cloned()
        })
    }

    /// Goes to the next cell that the other run or the output prints otherwise than the right run,
    /// and says whether there is one.
    pub fn go_to_difference(&mut self, direction: Direction) -> bool {
        self.go_to_unlike(direction, Self::other_board)
    }

    /// Goes to the next cell in which the right run is unlike `other` for that generation.
    fn go_to_unlike(
        &mut self,
        direction: Direction,
        other: impl Fn(&Self, usize) -> Option<Board>,
    ) -> bool {
        let is_done = self.step_in_stop() == self.steps_at(self.stop()) - 1;
        let here = (self.generation, self.order(self.stop()), is_done);
        let mut generations = std::iter::successors(Some(self.generation), |&generation| {
            direction.next(generation, self.run.generations())
        });
        let found = generations.find_map(|generation| {
            let right = self.run.board(generation)?;
            let other = other(self, generation).filter(|other| other != right)?;
            let place = |&cell: &Cell| (generation, self.order(Stop::Decide(cell)), true);
            let unlike =
                right.size().cells().filter(|&cell| right.is_alive(cell) != other.is_alive(cell));
            let cell = match direction {
                Direction::Forward => unlike.filter(|cell| place(cell) > here).min_by_key(place),
                Direction::Back => unlike.filter(|cell| place(cell) < here).max_by_key(place),
            };
            Some((cell?, generation))
        });
        found.inspect(|&(cell, generation)| self.go_to_cell(cell, generation)).is_some()
    }
}
