//! A rectangle of cells, each empty or holding an organism.

use std::fmt;

use crate::{Cell, Size};

/// One generation. It prints as rows of `.` and `X`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Row by row.
    alive: Vec<bool>,
}

impl Board {
    /// A board with no organisms.
    pub fn empty(size: Size) -> Self {
        Self { size, alive: vec![false; size.area()] }
    }

    /// A board with an organism wherever `is_alive` says so. Cells are asked row by row.
    pub fn from_fn(size: Size, mut is_alive: impl FnMut(Cell) -> bool) -> Self {
        let mut alive = Vec::with_capacity(size.area());
        for row in 1..=size.rows {
            alive.extend((1..size.cols + 1).map(|col| is_alive(Cell { row, col })));
        }
        Self { size, alive }
    }

    /// A board with the given organisms. Any that are off the board are left out.
    pub fn with_organisms(size: Size, organisms: impl IntoIterator<Item = Cell>) -> Self {
        let mut board = Self::empty(size);
        organisms.into_iter().for_each(|cell| board.set(cell, true));
        board
    }

    /// A board from rows apart by white space, in which `X` is an organism and all else is empty.
    pub fn from_picture(picture: &str) -> Self {
        let rows: Vec<Vec<char>> =
            picture.split_whitespace().map(|row| row.chars().collect()).collect();
        let size = Size::new(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        Self::from_fn(size, |cell| rows[cell.row - 1].get(cell.col - 1) == Some(&'X'))
    }

    /// The number of rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` holds an organism. No cell off the board does.
    #[inline]
    pub fn is_alive(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.alive[self.index(cell)]
    }

    /// Places or removes an organism. A cell off the board stays empty.
    #[inline]
    pub fn set(&mut self, cell: Cell, alive: bool) {
        if self.size.contains(cell) {
            let index = self.index(cell);
            self.alive[index] = alive;
        }
    }

    /// The cells that hold an organism, row by row.
    pub fn organisms(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.size.cells().filter(|&cell| self.is_alive(cell))
    }

    /// The number of organisms.
    pub fn population(&self) -> usize {
        self.alive.iter().filter(|&&alive| alive).count()
    }

    /// The board with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.size.transposed(), |cell| self.is_alive(cell.transposed()))
    }

    /// Each row as text, with `X` for an organism and `.` for an empty cell.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        let symbol = |&alive| if alive { 'X' } else { '.' };
        self.alive.chunks(self.size.cols.max(1)).map(move |row| row.iter().map(symbol).collect())
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.row - 1) * self.size.cols + (cell.col - 1)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// A picture, so that a failed comparison of two boards can be read.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
