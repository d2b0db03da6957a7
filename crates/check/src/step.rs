//! One step between two printed boards, as a given method must have seen it.

use std::borrow::Cow;

use lifeteach_reference::{Cell, Size};
use lifeteach_trace::{Beyond, Handover, Method, Offset, Restart};

use crate::printout::Printout;
use crate::sighting::{Block, MIDDLE};

/// The arrays of the program while it made one generation.
pub struct Step<'a> {
    size: Size,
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

/// What the output shows of the rule's decision at a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    /// It must have been this: `true` for an organism.
    Known(bool),
    /// Either would have printed the same.
    Either,
    /// Neither gives what is printed.
    Impossible,
}

/// One of the program's arrays, as the block around each cell, row by row. No blocks means all 0.
#[derive(Default)]
struct Array<'a> {
    alive: Cow<'a, [Block]>,
    unknown: Cow<'a, [Block]>,
}

impl<'a> Step<'a> {
    /// `None` where a board that the step depends on is not printed.
    pub fn new(method: &'a Method, printout: &'a Printout, generation: usize) -> Option<Self> {
        let held_in = |generation: usize| {
            let blocks = printout.sighting(generation)?.blocks();
            let mut array =
                Array { alive: Cow::from(&blocks.alive), unknown: Cow::from(&blocks.unknown) };
            if method.stale_picture && generation > 0 {
                add(&mut array.unknown, &printout.sighting(generation - 1)?.blocks().alive);
            }
            Some(array)
        };
        let from_start = method.handover == Handover::AlwaysFromStart;
        let mut old = held_in(if from_start { 0 } else { generation - 1 })?;
        let mut new = held_in(generation)?;
        match method.restart {
            Restart::BeforePrinting => add(&mut new.unknown, &printout.start.blocks().alive),
            Restart::AfterPrinting => add(&mut old.alive, &printout.start.blocks().alive),
            _ => {}
        }
        let work =
            method.generation_in_work_array(generation).map_or(Some(Array::default()), held_in)?;

        let is_rewritten = |cell| method.has_rewritten(generation, cell, Cell::new(2, 2));
        let rewritten = block_of(Size::new(3, 3).cells().map(is_rewritten));
        let has_odd_edges = method.edges.sides.iter().any(|side| side.beyond != Beyond::Nothing);
        let size = printout.start.board.size();
        Some(Self { size, method, generation, old, new, work, rewritten, has_odd_edges })
    }

    /// The block that `cell` was counted from and its own state, if the output shows them.
    #[inline]
    pub fn counted_at(&self, cell: Cell) -> Option<(Block, bool)> {
        let own = if self.method.reads_state_from_work_array() { &self.work } else { &self.old };
        let Size { rows, cols } = self.size;
        let is_near_edge =
            || cell.row <= 2 || cell.col <= 2 || cell.row + 1 >= rows || cell.col + 1 >= cols;
        let block = if self.has_odd_edges && is_near_edge() {
            self.block_at_edge(cell)
        } else {
            self.block(cell)
        };
        Some((block?, self.state(own, cell)?))
    }

    /// What the rule must have decided for `cell`, which the program took to be `alive` or not.
    #[inline]
    pub fn decision(&self, cell: Cell, alive: bool) -> Decision {
        let Some(printed) = self.state(&self.new, self.method.target(cell)) else {
            return Decision::Either;
        };
        if !matches!(self.method.handover, Handover::StaleWork { .. }) {
            return Decision::Known(printed);
        }
        let left_over_fits = self.state(&self.work, cell) != Some(!printed);
        let fits = |lives| {
            if self.method.writes(alive, lives) { lives == printed } else { left_over_fits }
        };
        match (fits(true), fits(false)) {
            (false, false) => Decision::Impossible,
            (true, true) => Decision::Either,
            (lives, _) => Decision::Known(lives),
        }
    }

    /// Whether the cells that the loops leave out are printed as this method leaves them.
    pub fn leaves_skipped_cells_alone(&self) -> bool {
        let keeps =
            self.method.edges.keeps_skipped || self.method.changes_board_early(self.generation);
        let before = if keeps { &self.old } else { &self.work };
        let is_left_alone = |cell| {
            let cell = self.method.target(cell);
            let states = self.state(before, cell).zip(self.state(&self.new, cell));
            states.is_none_or(|(before, after)| before == after)
        };
        let (rows, cols) = self.method.edges.visited(self.size);
        (1..self.size.rows + 1).all(|row| {
            let visited = if rows.contains(&row) && !cols.is_empty() { cols.clone() } else { 1..1 };
            (1..visited.start)
                .chain(visited.end..self.size.cols + 1)
                .all(|col| is_left_alone(Cell { row, col }))
        })
    }

    #[inline]
    fn block(&self, cell: Cell) -> Option<Block> {
        let index = self.index(cell);
        let mixed = |old, new| at(old, index) & !self.rewritten | at(new, index) & self.rewritten;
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
        (at(&array.unknown, index) & MIDDLE == 0).then(|| at(&array.alive, index) & MIDDLE != 0)
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.row - 1) * self.size.cols + cell.col - 1
    }
}

#[inline]
fn at(blocks: &[Block], index: usize) -> Block {
    blocks.get(index).copied().unwrap_or(0)
}

/// Sets in `blocks` whatever is set in `more`.
fn add<'a>(blocks: &mut Cow<'a, [Block]>, more: &'a [Block]) {
    *blocks = if blocks.is_empty() {
        Cow::from(more)
    } else {
        blocks.iter().zip(more).map(|(block, more)| block | more).collect()
    };
}

/// The block with these cells set, given in reading order.
pub fn block_of(cells: impl Iterator<Item = bool>) -> Block {
    cells.enumerate().fold(0, |block, (bit, is_set)| block | Block::from(is_set) << bit)
}
