//! The `[input]` table: how a course writes a start in a file.

mod board;
mod grid;
mod layout;
mod pairs;
mod read;
mod symbols;
mod text;
mod write;

pub(crate) use board::KnownSize;
pub use layout::{Field, Layout, Piece};
pub(crate) use read::read_start;

/// How a course writes a start. It is used both to read such files and to write them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Input {
    /// The fields of the file, in order.
    pub layout: Layout,
    /// An organism in a `{grid}`.
    pub alive: String,
    /// An empty cell in a `{grid}`.
    pub dead: String,
    /// What stands between the cells of a row in a `{grid}`, or within a pair of `{cells}`.
    pub between: String,
    /// The number of the first row and the first column in `{cells}`.
    pub origin: usize,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            alive: "X".to_owned(),
            dead: ".".to_owned(),
            between: String::new(),
            origin: 1,
        }
    }
}
