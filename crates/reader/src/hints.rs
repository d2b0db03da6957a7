//! What the caller may tell the reader. No generation after the start is among it.

use lifeteach_reference::{Board, Size};

use crate::limits::Limits;
use crate::printed::PrintedBoard;
use crate::thresholds::{LEAST_SIDE, RING};

/// What is known before a file is read. All of it is optional, and the output may contradict it.
#[derive(Debug, Clone, Default)]
pub struct Hints<'a> {
    /// The assigned size. If it is left out, the size of the start serves.
    pub size: Option<Size>,
    /// The start. The output need not hold it.
    pub start: Option<&'a Board>,
    /// How many boards are assigned, or 0. It sets the [`Limits`], and tells an output that was cut
    /// short from one with a part of a board too many.
    pub boards: usize,
    /// Whether the start is not among the assigned boards.
    pub skips_start: bool,
    /// Whether a right run may have fewer boards, since it stops when it is stable.
    pub may_stop_early: bool,
    /// The symbols that the user named with `--alive` and `--dead`. They are binding.
    pub named: Symbols,
    /// The symbols that the assignment asks for. They settle what the file itself leaves open.
    pub assigned: Symbols,
}

/// The symbols for an organism and for an empty cell, as far as someone has named them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Symbols {
    /// What an organism is printed as.
    pub alive: Option<String>,
    /// What an empty cell is printed as.
    pub dead: Option<String>,
}

impl<'a> Hints<'a> {
    /// The hints of a run from `start`, with no symbols named.
    pub fn of_start(start: &'a Board) -> Self {
        Self { start: Some(start), ..Self::default() }
    }

    /// The assigned size, if there is one.
    pub fn size(&self) -> Option<Size> {
        self.size.or(self.start.map(Board::size))
    }

    /// How much is read.
    pub fn limits(&self) -> Limits {
        self.size().map_or(Limits::ANY_SIZE, |size| Limits::new(size, self.boards))
    }

    /// Whether just one board is assigned, and that is not the start.
    pub(crate) fn prints_only_last(&self) -> bool {
        self.skips_start && self.boards == 1
    }

    /// Whether `size` is the assigned one, either way round.
    pub(crate) fn fits(&self, size: Size) -> bool {
        self.size().is_some_and(|assigned| size == assigned || size == assigned.transposed())
    }

    /// Whether there are more boards than a right run has. One that stops when it is stable has none
    /// after its first repeat.
    pub(crate) fn are_too_many(&self, boards: &[PrintedBoard]) -> bool {
        let is_start = |it: &PrintedBoard| self.start == Some(&it.board);
        let was_stable =
            || self.skips_start && matches!(boards, [a, b, ..] if is_start(a) && is_start(b));
        let goes_on = || boards.windows(3).any(|it| it[0].board == it[1].board);
        boards.len() > self.boards || self.may_stop_early && (was_stable() || goes_on())
    }

    /// The smallest board that is taken for a board of the wrong size, and not for chance. It is
    /// the inside of a small board, and otherwise 3 by 3.
    pub(crate) fn least(&self) -> Size {
        let Some(size) = self.size() else { return Size::new(LEAST_SIDE, LEAST_SIDE) };
        let least = size.rows.min(size.cols).saturating_sub(RING).clamp(LEAST_SIDE - 1, LEAST_SIDE);
        Size::new(least.min(size.rows).max(1), least.min(size.cols).max(1))
    }

    /// Whether the user has named a blank as the empty cell.
    pub(crate) fn names_blank(&self) -> bool {
        self.named.dead.as_ref().is_some_and(|dead| dead.trim().is_empty())
    }

    /// The empty cell, where someone has named it. Any number may then stand for an organism.
    pub(crate) fn empty_cell_for_ages(&self) -> Option<&str> {
        let dead = self.named.dead.as_ref().or(self.assigned.dead.as_ref());
        dead.filter(|_| self.named.alive.is_none()).map(|dead| dead.trim())
    }
}
