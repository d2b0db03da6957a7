//! The second way to count: each organism adds one to the cells around it.
//!
//! Joel Ellis Rea's COMAL program counts this way, and keeps each count as the cell's color.

use lifeteach_reference::{Board, Cell, Size};

use crate::{Edges, Entry, Offset, Table};

/// The influence that each cell has had so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Counts {
    size: Size,
    edges: Edges,
    /// Row by row.
    counts: Vec<u8>,
}

impl Counts {
    /// All counts at 0, as at the beginning of a generation.
    pub fn new(size: Size, edges: Edges) -> Self {
        Self { size, edges, counts: vec![0; size.area()] }
    }

    /// The counts once every organism on `board` has spread its influence.
    pub fn of(board: &Board, edges: Edges) -> Self {
        let mut counts = Self::new(board.size(), edges);
        board.organisms().for_each(|organism| counts.spread(organism));
        counts
    }

    /// The cells that an organism adds one to, in order.
    pub fn influenced(&self, organism: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (size, edges) = (self.size, self.edges);
        Offset::neighbors().filter_map(move |offset| edges.source(size, organism, offset))
    }

    /// Adds one to each cell around `organism`.
    pub fn spread(&mut self, organism: Cell) {
        self.influenced(organism).for_each(|cell| self.add_one(cell));
    }

    /// Adds one to `cell`, if it is on the board.
    pub fn add_one(&mut self, cell: Cell) {
        if let Some(index) = self.index(cell) {
            self.counts[index] = self.counts[index].saturating_add(1);
        }
    }

    /// The count at `cell`, which is 0 off the board.
    pub fn at(&self, cell: Cell) -> usize {
        self.index(cell).map_or(0, |index| self.counts[index].into())
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.size.contains(cell).then(|| (cell.row - 1) * self.size.cols + cell.col - 1)
    }
}

/// The next generation, counted by scattering.
pub fn step(board: &Board, table: Table, edges: Edges) -> Board {
    let counts = Counts::of(board, edges);
    Board::from_fn(board.size(), |cell| {
        edges.visits(board.size(), cell)
            && table.lives(Entry::new(board.is_alive(cell), counts.at(cell)))
    })
}
