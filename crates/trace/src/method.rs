//! One way of writing the program, right or mistaken.

use lifeteach_reference::{Border, Cell, Rule};

use crate::{Addends, Edges, Scan, Table};

/// Everything that decides which boards a program prints. Start from [`Method::right`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Method {
    /// What the sum adds.
    pub addends: Addends,
    /// What is decided from the sum.
    pub table: Table,
    /// What happens at the edges.
    pub edges: Edges,
    /// The order of the cells. It changes nothing in a right program.
    pub scan: Scan,
    /// When the sum is set back to 0.
    pub counter: Counter,
    /// How the results become the next generation.
    pub handover: Handover,
    /// Whether the start cells are set more than once.
    pub restart: Restart,
    /// The print array never gets its dots back, so it shows every organism so far.
    pub stale_picture: bool,
}

/// When the sum is set back to 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counter {
    /// Before each cell, which is right.
    EachCell,
    /// Before each round of the outer loop.
    EachLine,
    /// Before each generation.
    EachGeneration,
    /// Only when the program starts.
    Once,
}

/// How the results become the next generation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Handover {
    /// They go to a work array that is then copied to the board, which is right.
    Copied,
    /// They go straight to the board.
    InPlace,
    /// As `Copied` for generation 1, after which both names mean one array.
    InPlaceLater,
    /// Each line of the outer loop is copied to the board as soon as it is done.
    LineByLine,
    /// They are never copied, and the board is printed.
    NeverCopied,
    /// They are never copied, and the work array is printed.
    AlwaysFromStart,
    /// They are lost, and the board is left empty.
    Wiped,
    /// The result for (i,j) goes to (j,i).
    Transposed,
    /// What the work array held before shows through. It starts empty.
    StaleWork {
        /// Where it shows through.
        stale: Stale,
        /// The two arrays trade places, so that the work array is two generations old, not one.
        swapped: bool,
    },
}

/// Where a program relies on what its work array held before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stale {
    /// Only births and survivals are written.
    OnlyOrganismsWritten,
    /// Nothing is written for a cell that stays empty.
    StaysEmptyUnwritten,
    /// Nothing is written for an organism that survives.
    SurvivalUnwritten,
    /// Only births and deaths are written.
    OnlyChangesWritten,
    /// A cell's own state is taken from the work array.
    OwnState,
}

/// Whether the start cells are set more than once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Restart {
    /// They are set once, which is right.
    Never,
    /// They are set again in each generation, before it is printed.
    BeforePrinting,
    /// They are set again after each generation is printed.
    AfterPrinting,
}

impl Method {
    /// The program that the assignment asks for.
    pub fn right(rule: Rule, border: Border) -> Self {
        Self {
            addends: Addends::NEIGHBORS,
            table: rule.into(),
            edges: border.into(),
            scan: Scan::default(),
            counter: Counter::EachCell,
            handover: Handover::Copied,
            restart: Restart::Never,
            stale_picture: false,
        }
    }

    /// Whether the board changes while `generation` is being computed from it.
    #[inline]
    pub fn changes_board_early(&self, generation: usize) -> bool {
        match self.handover {
            Handover::InPlace | Handover::LineByLine => true,
            Handover::InPlaceLater => generation > 1,
            _ => false,
        }
    }

    /// Whether `source` already holds its value for `generation` when `cell` is counted.
    #[inline]
    pub fn has_rewritten(&self, generation: usize, source: Cell, cell: Cell) -> bool {
        self.changes_board_early(generation) && {
            let (source, cell) = (self.scan.rank(source), self.scan.rank(cell));
            if self.handover == Handover::LineByLine { source.0 < cell.0 } else { source < cell }
        }
    }

    /// Whether the sum is set back to 0 between `previous` and `cell` in one generation.
    #[inline]
    pub fn resets_sum(&self, previous: Cell, cell: Cell) -> bool {
        match self.counter {
            Counter::EachCell => true,
            Counter::EachLine => self.scan.rank(previous).0 != self.scan.rank(cell).0,
            Counter::EachGeneration | Counter::Once => false,
        }
    }

    /// Whether the program writes the result `lives` for a cell that it took to be `alive`.
    #[inline]
    pub fn writes(&self, alive: bool, lives: bool) -> bool {
        match self.handover {
            Handover::StaleWork { stale: Stale::OnlyOrganismsWritten, .. } => lives,
            Handover::StaleWork { stale: Stale::StaysEmptyUnwritten, .. } => alive || lives,
            Handover::StaleWork { stale: Stale::SurvivalUnwritten, .. } => !(alive && lives),
            Handover::StaleWork { stale: Stale::OnlyChangesWritten, .. } => alive != lives,
            _ => true,
        }
    }

    /// The earlier generation that shows through the work array as `generation` is computed.
    pub fn generation_in_work_array(&self, generation: usize) -> Option<usize> {
        match self.handover {
            Handover::StaleWork { swapped, .. } if generation > 1 => {
                Some(generation - 1 - usize::from(swapped))
            }
            _ => None,
        }
    }

    /// Whether a cell's own state is taken from the work array.
    #[inline]
    pub fn reads_state_from_work_array(&self) -> bool {
        matches!(self.handover, Handover::StaleWork { stale: Stale::OwnState, .. })
    }

    /// Where the result for `cell` goes.
    #[inline]
    pub fn target(&self, cell: Cell) -> Cell {
        if self.handover == Handover::Transposed { cell.transposed() } else { cell }
    }
}
