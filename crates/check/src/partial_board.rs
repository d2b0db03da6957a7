//! One generation of the program's own board, as far as the output shows it.

use std::cell::OnceCell;

use lifeteach_model::Machine;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, Cell, Size};

use crate::shift::Shift;

/// A board of which some cells may not be printed.
pub struct PartialBoard {
    /// Cells that are not shown are empty here.
    pub board: Board,
    /// The cells that are not shown, if there are any.
    hidden: Option<Board>,
    /// The same cells row by row, in the form that is quickest to compare.
    cells: OnceCell<Vec<Option<bool>>>,
}

impl PartialBoard {
    pub fn whole(board: Board) -> Self {
        Self { board, hidden: None, cells: OnceCell::new() }
    }

    /// What `printed` shows of a board of that `size`.
    pub fn of(printed: &PrintedBoard, size: Size, shift: Shift) -> Self {
        if printed.board.size() == size && printed.unset.is_empty() {
            return Self::whole(printed.board.clone());
        }
        let hidden = Board::from_fn(size, |cell| shift.shown_as(cell, printed).is_none());
        let board = Board::from_fn(size, |cell| printed.board.is_alive(shift.apply(cell)));
        Self { hidden: (hidden.population() > 0).then_some(hidden), ..Self::whole(board) }
    }

    /// The same, where these `cells` are not to be judged. They keep their organisms.
    pub fn hiding(&self, cells: &[Cell]) -> Self {
        let mut hidden = self.hidden.clone().unwrap_or_else(|| Board::empty(self.board.size()));
        cells.iter().for_each(|&cell| hidden.set(cell, true));
        Self { hidden: Some(hidden), ..Self::whole(self.board.clone()) }
    }

    pub fn is_whole(&self) -> bool {
        self.hidden.is_none()
    }

    /// Whether `cell` holds an organism, if it is shown.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<bool> {
        let is_hidden = self.hidden.as_ref().is_some_and(|hidden| hidden.is_alive(cell));
        (self.board.size().contains(cell) && !is_hidden).then(|| self.board.is_alive(cell))
    }

    /// Whether `board` would be printed as this.
    pub fn fits(&self, board: &Board) -> bool {
        if self.is_whole() {
            return self.board == *board;
        }
        board.size().cells().all(|cell| self.get(cell) != Some(!board.is_alive(cell)))
    }

    /// In how many cells this differs from what `machine` has just printed.
    pub fn count_differences(&self, machine: &Machine) -> usize {
        self.compare(machine).map(u32::from).sum::<u32>() as usize
    }

    /// The cells in which this differs from what `machine` has just printed.
    pub fn differences(&self, machine: &Machine) -> Vec<Cell> {
        let cells = self.board.size().cells().zip(self.compare(machine));
        cells.filter_map(|(cell, differs)| differs.then_some(cell)).collect()
    }

    /// For each cell, row by row, whether it differs.
    fn compare(&self, machine: &Machine) -> impl Iterator<Item = bool> {
        let size = self.board.size();
        let cells = self.cells.get_or_init(|| size.cells().map(|cell| self.get(cell)).collect());
        machine.shown().into_iter().zip(cells).map(|(shown, &cell)| cell == Some(!shown))
    }
}
