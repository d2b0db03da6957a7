//! What a running program does, for those who want to watch.

use lifeteach_reference::Cell;

use crate::edges::Landing;
use crate::statement::Array;

/// One thing that a program did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    /// The line of the program that did it.
    pub line: usize,
    /// What it did.
    pub action: Action,
    /// The element that was read or written. A plain number has none.
    pub access: Option<Access>,
    /// What was added to the sum or counted, or what the sum or the element holds now.
    pub value: i32,
}

/// The kinds of [`Event`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// The sum was given a value.
    SetSum,
    /// A term was added to the sum.
    Add,
    /// An element was read to be tested or to be copied.
    Read,
    /// The organisms around an element were counted for a test.
    Count,
    /// An element was written.
    Write,
}

/// An element, with its subscripts worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Access {
    /// The name that the program used.
    pub array: Array,
    /// The row and the column that it asked for. They may be off the board.
    pub subscripts: (i32, i32),
    /// What it got.
    pub landing: Landing,
}

impl Event {
    /// The cell that was read or written, if it was one of the board's.
    pub fn cell(&self) -> Option<Cell> {
        match self.access?.landing {
            Landing::Cell(cell) => Some(cell),
            _ => None,
        }
    }
}
