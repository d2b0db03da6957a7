//! One step between two printed boards, as a given method must have seen it.

use lifeteach_reference::{Cell, Size};
use lifeteach_trace::{Beyond, Handover, Method, Offset, Restart};

use crate::printout::Printout;
use crate::sighting::{Block, MIDDLE};

/// The arrays of the program while it made one generation.
pub struct Step<'a> {
    pub size: Size,
    method: &'a Method,
    generation: usize,
    old: Array<'a>,
    new: Array<'a>,
    /// What the work array held before.
    work: Array<'a>,
    /// The places in a block that were rewritten before its middle was counted.
    rewritten: Block,
    /// Whether the edges do anything but read empty cells past the board.
    has_odd_edges: bool,
}

/// One of the program's arrays. Each part is the union of some boards, as blocks row by row.
#[derive(Default)]
struct Array<'a> {
    alive: Vec<&'a [Block]>,
    unknown: Vec<&'a [Block]>,
}

impl<'a> Step<'a> {
    /// `None` where a board that the step depends on is not printed.
    pub fn new(method: &'a Method, printout: &'a Printout, generation: usize) -> Option<Self> {
        let start = &printout.start.blocks().alive[..];
        let held_in = |generation: usize| {
            let blocks = printout.sighting(generation)?.blocks();
            let mut array = Array {
                alive: vec![&blocks.alive],
                unknown: blocks.unknown.as_deref().into_iter().collect(),
            };
            if method.stale_picture && generation > 0 {
                array.unknown.push(&printout.sighting(generation - 1)?.blocks().alive);
            }
            Some(array)
        };
        let mut old =
            held_in(if method.handover == Handover::AlwaysFromStart { 0 } else { generation - 1 })?;
        let mut new = held_in(generation)?;
        match method.restart {
            Restart::BeforePrinting => new.unknown.push(start),
            Restart::AfterPrinting => old.alive.push(start),
            _ => {}
        }
        let work =
            method.generation_in_work_array(generation).map_or(Some(Array::default()), held_in)?;

        let middle = Cell::new(2, 2);
        let rewritten = block_of(
            Size::new(3, 3).cells().map(|cell| method.has_rewritten(generation, cell, middle)),
        );
        let has_odd_edges = method.edges.sides.iter().any(|side| side.beyond != Beyond::Nothing);
        Some(Self {
            size: printout.start.board.size(),
            method,
            generation,
            old,
            new,
            work,
            rewritten,
            has_odd_edges,
        })
    }

    /// The block that `cell` was counted from and its own state, if the output shows them.
    #[inline]
    pub fn counted_at(&self, cell: Cell) -> Option<(Block, bool)> {
        let own = if self.method.reads_state_from_work_array() { &self.work } else { &self.old };
        let Size { rows, cols } = self.size;
        let is_near_edge =
            cell.row <= 2 || cell.col <= 2 || cell.row + 1 >= rows || cell.col + 1 >= cols;
        let block = if self.has_odd_edges && is_near_edge {
            self.block_at_edge(cell)
        } else {
            self.block(cell)
        };
        Some((block?, self.state(own, cell)?))
    }

    /// What the rule must have decided for `cell`: `Some(None)` where there is no telling, and
    /// `None` where neither decision gives what is printed.
    #[inline]
    pub fn decision(&self, cell: Cell, alive: bool) -> Option<Option<bool>> {
        let Some(printed) = self.state(&self.new, self.method.target(cell)) else {
            return Some(None);
        };
        let gives_printed = |lives| {
            if self.method.writes(alive, lives) {
                lives == printed
            } else {
                self.state(&self.work, cell) != Some(!printed)
            }
        };
        match (gives_printed(true), gives_printed(false)) {
            (false, false) => None,
            (true, true) => Some(None),
            (lives, _) => Some(Some(lives)),
        }
    }

    /// Whether the cells that the loops leave out are printed as this method leaves them.
    pub fn leaves_skipped_cells_alone(&self) -> bool {
        let keeps =
            self.method.edges.keeps_skipped || self.method.changes_board_early(self.generation);
        let before = if keeps { &self.old } else { &self.work };
        let (rows, cols) = self.method.edges.visited(self.size);
        (1..=self.size.rows).all(|row| {
            let visited = if rows.contains(&row) && !cols.is_empty() { cols.clone() } else { 1..1 };
            (1..visited.start).chain(visited.end..self.size.cols + 1).all(|col| {
                let cell = self.method.target(Cell { row, col });
                self.state(before, cell)
                    .zip(self.state(&self.new, cell))
                    .is_none_or(|(before, after)| before == after)
            })
        })
    }

    #[inline]
    fn block(&self, cell: Cell) -> Option<Block> {
        let index = self.index(cell);
        let mixed =
            |old, new| union(old, index) & !self.rewritten | union(new, index) & self.rewritten;
        (mixed(&self.old.unknown, &self.new.unknown) == 0)
            .then(|| mixed(&self.old.alive, &self.new.alive))
    }

    fn block_at_edge(&self, cell: Cell) -> Option<Block> {
        let mut alive = [false; 9];
        for (alive, offset) in alive.iter_mut().zip(Offset::BLOCK) {
            if let Some(source) = self.method.edges.source(self.size, cell, offset) {
                let is_new = self.method.has_rewritten(self.generation, source, cell);
                *alive = self.state(if is_new { &self.new } else { &self.old }, source)?;
            }
        }
        Some(block_of(alive.into_iter()))
    }

    #[inline]
    fn state(&self, array: &Array, cell: Cell) -> Option<bool> {
        let index = self.index(cell);
        (union(&array.unknown, index) & MIDDLE == 0)
            .then(|| union(&array.alive, index) & MIDDLE != 0)
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.row - 1) * self.size.cols + cell.col - 1
    }
}

#[inline]
fn union(boards: &[&[Block]], index: usize) -> Block {
    boards.iter().fold(0, |all, blocks| all | blocks[index])
}

fn block_of(cells: impl Iterator<Item = bool>) -> Block {
    cells.enumerate().fold(0, |block, (bit, is_set)| block | Block::from(is_set) << bit)
}
