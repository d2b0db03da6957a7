//! The Game of Life, written to be read.
//!
//! This engine is the standard that every student's output is held to. A [`Board`] holds the
//! organisms, a [`Rule`] decides each [`Cell`], a [`Border`] says what happens at the edge, and
//! [`step`] makes the next generation.
//!
//! ```
//! use lifeteach_reference::{Board, Border, Rule, step};
//!
//! let blinker = Board::from_picture("... XXX ...");
//! let next = step(&blinker, Rule::CONWAY, Border::Dead);
//! assert_eq!(next, Board::from_picture(".X. .X. .X."));
//! ```

mod board;
mod border;
mod cell;
mod life;
mod parse;
mod rule;

pub use board::Board;
pub use border::Border;
pub use cell::{Cell, Size};
pub use life::{generations, step};
pub use parse::ParseError;
pub use rule::Rule;
