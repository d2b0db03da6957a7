//! What happened at one cell in one generation.

use lifeteach_reference::Cell;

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
}

impl Record {
    /// The cells that added to the sum, sorted. One that was added twice comes twice.
    pub fn neighbors(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self
            .addends
            .iter()
            .filter(|addend| addend.alive)
            .filter_map(|addend| addend.cell)
            .collect();
        cells.sort();
        cells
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
}
