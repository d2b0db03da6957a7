//! What a printed board shows of the program's own board, which may be of another size.

use std::cell::OnceCell;

use lifeteach_assignment::Case;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, Border, Cell, Size};

/// How far the program's board is moved in the printed one. A ghost ring is one down, one right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Shift {
    /// Negative where rows at the top are not printed.
    pub down: isize,
    /// Negative where columns at the left are not printed.
    pub right: isize,
}

impl Shift {
    /// The shift under which the first printed board is nearest to how the assignment begins.
    pub(crate) fn that_fits(first: &Board, case: &Case) -> Self {
        let (printed, assigned) = (first.size(), case.size());
        if printed == assigned {
            return Self::default();
        }
        let centered = Self::centered(printed, assigned);
        let choices = |middle, printed: usize, assigned: usize| {
            [middle, 0, printed as isize - assigned as isize]
        };
        let shifts =
            choices(centered.down, printed.rows, assigned.rows).into_iter().flat_map(|down| {
                choices(centered.right, printed.cols, assigned.cols)
                    .map(|right| Self { down, right })
            });
        let openings: Vec<Board> =
            case.boards().take(2).flat_map(|board| [board.transposed(), board]).collect();
        let distance =
            |shift: &Self| openings.iter().map(|board| shift.distance(first, board)).min();
        shifts.min_by_key(distance).unwrap_or(centered)
    }

    pub(crate) fn centered(printed: Size, assigned: Size) -> Self {
        let half = |printed: usize, assigned: usize| (printed as isize - assigned as isize) / 2;
        Self { down: half(printed.rows, assigned.rows), right: half(printed.cols, assigned.cols) }
    }

    /// The number of organisms that only one of the two boards has.
    pub(crate) fn distance(self, printed: &Board, board: &Board) -> usize {
        let shared = board.organisms().filter(|&cell| printed.is_alive(self.apply(cell))).count();
        printed.population() + board.population() - 2 * shared
    }

    /// Where `cell` is printed. That may be off the printed board.
    pub(crate) fn apply(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.saturating_add_signed(self.down),
            cell.col.saturating_add_signed(self.right),
        )
    }

    /// The printed cell that shows `cell`, if one does.
    pub(crate) fn shown_as(self, cell: Cell, printed: &PrintedBoard) -> Option<Cell> {
        let shown = self.apply(cell);
        let is_set =
            printed.board.size().contains(shown) && printed.unset.binary_search(&shown).is_err();
        is_set.then_some(shown)
    }
}

/// A 3 by 3 block as nine bits, the lowest first in reading order.
pub type Block = u16;

/// The bit of a [`Block`] for its middle cell.
pub const MIDDLE: Block = 1 << 4;

/// One generation, as far as the output shows it.
pub struct Sighting {
    /// Cells that are not shown are empty here.
    pub board: Board,
    /// The cells that are not shown, if there are any.
    hidden: Option<Board>,
    border: Border,
    blocks: OnceCell<Blocks>,
}

/// For each cell, row by row, the block around it. Off the board is empty.
pub struct Blocks {
    /// Where there are organisms.
    pub alive: Vec<Block>,
    /// Where there is no telling. It is empty where the whole board is shown.
    pub unknown: Vec<Block>,
}

impl Sighting {
    pub fn whole(board: Board, border: Border) -> Self {
        Self { board, hidden: None, border, blocks: OnceCell::new() }
    }

    /// What `printed` shows of a board of that `size`.
    pub fn of(printed: &PrintedBoard, size: Size, shift: Shift, border: Border) -> Self {
        if printed.board.size() == size && printed.unset.is_empty() {
            return Self::whole(printed.board.clone(), border);
        }
        let hidden = Board::from_fn(size, |cell| shift.shown_as(cell, printed).is_none());
        let board = Board::from_fn(size, |cell| printed.board.is_alive(shift.apply(cell)));
        Self { hidden: (hidden.population() > 0).then_some(hidden), ..Self::whole(board, border) }
    }

    /// Whether `board` would be printed as this.
    pub fn fits(&self, board: &Board) -> bool {
        let Some(hidden) = &self.hidden else { return self.board == *board };
        let agrees =
            |cell| hidden.is_alive(cell) || self.board.is_alive(cell) == board.is_alive(cell);
        board.size().cells().all(agrees)
    }

    /// Whether this shows no empty cell where `board` has an organism.
    pub fn covers(&self, board: &Board) -> bool {
        let is_hidden = |cell| self.hidden.as_ref().is_some_and(|hidden| hidden.is_alive(cell));
        board.organisms().all(|cell| self.board.is_alive(cell) || is_hidden(cell))
    }

    pub fn blocks(&self) -> &Blocks {
        self.blocks.get_or_init(|| {
            let size = self.board.size();
            // A hidden infertile border is taken to be empty, or nothing beside it could be counted.
            let is_known = |cell| self.border == Border::Infertile && size.is_on_border(cell);
            let unknown =
                |hidden: &Board| blocks(size, |cell| hidden.is_alive(cell) && !is_known(cell));
            Blocks {
                alive: blocks(size, |cell| self.board.is_alive(cell)),
                unknown: self.hidden.as_ref().map(unknown).unwrap_or_default(),
            }
        })
    }
}

fn blocks(size: Size, is_set: impl Fn(Cell) -> bool) -> Vec<Block> {
    let mut blocks = Vec::with_capacity(size.area());
    for row in 1..=size.rows {
        // The block slides right: its left column drops out, and a new right one comes in.
        let bit = |row, col, at: u8| -> Block { Block::from(is_set(Cell::new(row, col))) << at };
        let column = |col| bit(row - 1, col, 2) | bit(row, col, 5) | bit(row + 1, col, 8);
        let mut block: Block = column(1);
        for col in 1..=size.cols {
            block = (block >> 1) & 0b011_011_011 | column(col + 1);
            blocks.push(block);
        }
    }
    blocks
}
