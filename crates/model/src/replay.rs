//! A program with its start: all that it takes to print a student's boards again.

use lifeteach_reference::{Board, Cell};

use crate::machine::{Machine, Stop};
use crate::program::Program;

/// A program, where it starts, and what it got from memory that is not its own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// The program.
    pub program: Program,
    /// The cells that it sets first.
    pub start: Board,
    /// The cells that depend on a value past the whole array, and came out otherwise than if that
    /// value were 0, each after its generation. They are sorted, and are taken from the output.
    pub surprises: Vec<(usize, Cell)>,
}

impl Replay {
    /// A program that never depends on unknown memory.
    pub fn new(program: Program, start: Board) -> Self {
        Self { program, start, surprises: Vec::new() }
    }

    /// The machine just after each board is printed, from generation 0. It ends only where a
    /// subscript stops the program.
    pub fn machines(&self) -> impl Iterator<Item = Machine> {
        let mut machine = Machine::new(&self.start);
        (0..).map_while(move |generation| {
            self.advance(&mut machine, generation).then(|| machine.clone())
        })
    }

    /// The boards that it prints, from generation 0.
    pub fn pictures(&self) -> impl Iterator<Item = Board> {
        let mut machine = Machine::new(&self.start);
        (0..).map_while(move |generation| {
            self.advance(&mut machine, generation).then(|| machine.picture())
        })
    }

    /// Runs `machine` until it has printed `generation`, which is its next, and says whether it did.
    pub fn advance(&self, machine: &mut Machine, generation: usize) -> bool {
        machine.unsure.clear();
        if machine.run_to_print(&self.program) != Stop::Printed {
            return false;
        }
        let first = self.surprises.partition_point(|&(its, _)| its < generation);
        let mut picture = None;
        for &(_, cell) in self.surprises[first..].iter().take_while(|(its, _)| *its == generation) {
            let was_shown = picture.get_or_insert_with(|| machine.picture()).is_alive(cell);
            machine.correct(cell, !was_shown);
        }
        true
    }
}
