//! The cells that depend on memory past the array, and are not as 0 there would make them.

use std::rc::Rc;

use lifeteach_model::{Machine, Recipe, Replay};
use lifeteach_reference::Cell;

use crate::printing::Printing;

/// The cells that a replay takes from the output.
#[derive(Debug, Clone, Default)]
pub struct Surprises {
    /// Each after its generation.
    pub cells: Vec<(usize, Cell)>,
    pub(super) count: Count,
}

/// How much has to be assumed of unknown memory.
#[derive(Debug, Clone, Copy, Default)]
pub struct Count {
    surprises: usize,
    /// How many of those are organisms.
    organisms: usize,
    /// Whether the memory is seen to hold 0 somewhere, by an organism that is no surprise.
    has_zeros: bool,
}

impl Count {
    /// Notes one cell that depends on unknown memory.
    pub fn add(&mut self, is_alive: bool, is_surprise: bool) {
        self.surprises += usize::from(is_surprise);
        self.organisms += usize::from(is_surprise && is_alive);
        self.has_zeros |= is_alive && !is_surprise;
    }

    /// Whether it takes more than `most` assumptions. That the memory only kills is always allowed.
    pub fn are_more_than(self, most: usize) -> bool {
        (self.has_zeros || self.organisms > 0) && self.assumptions() > most
    }

    /// Memory that is full of large numbers kills every cell that reads it, and that is one
    /// assumption however many they are.
    fn assumptions(self) -> usize {
        if self.has_zeros { self.surprises } else { self.surprises.min(self.organisms + 1) }
    }
}

impl Surprises {
    /// How many things had to be assumed.
    pub fn count(&self) -> usize {
        self.count.assumptions()
    }

    /// The `output` without the cells for which `recipe` reads unknown memory.
    pub fn sure_part(&self, output: &Printing, recipe: &Recipe) -> Printing {
        let (start, surprises) = ((*output.start).clone(), self.cells.clone());
        let replay = Replay { program: recipe.program(), start, surprises };
        let (mut machine, mut boards) = (Machine::new(&replay.start), Vec::new());
        for generation in 0..=output.last_generation() {
            replay.advance(&mut machine, generation);
            let shown = output.generations.iter().zip(&output.boards);
            let shown = shown.filter(|(its, _)| **its == generation);
            boards.extend(shown.map(|(_, board)| Rc::new(board.hiding(&machine.unsure))));
        }
        Printing { boards, ..output.clone() }
    }
}
