//! What the caller may tell the reader. No generation after the start is among it.

use lifeteach_reference::{Board, Size};

use crate::limits::Limits;

/// What is known before a file is read. All of it is optional, and the output may contradict it.
#[derive(Debug, Clone, Default)]
pub struct Hints<'a> {
    /// The assigned size. If it is left out, the size of the start serves.
    pub size: Option<Size>,
    /// The start. The output need not hold it.
    pub start: Option<&'a Board>,
    /// How many boards are assigned. It sets the [`Limits`] and nothing else.
    pub boards: usize,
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
}
