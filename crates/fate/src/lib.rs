//! How a colony ends: it dies, cycles, travels or grows, or that is not known.
//!
//! [`on_board`] runs it until a board comes back, which on a finite board must happen. On the
//! plane, spaceships may leave and nothing comes back as a whole, so [`on_plane`] now and then
//! tries to prove what the future holds. Neither claims an ending that it has not established, and
//! both count their work, so a result never depends on the speed of the machine.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod board;
mod fate;
mod field;
mod history;
mod laws;
mod mover;
mod plane;
mod proof;
mod ships;
mod symmetry;
mod work;

pub use board::{board_after, on_board};
pub use fate::{Fate, Limit, Outcome, Shift, Ship};
pub use plane::{FillsThePlane, on_plane};
pub use symmetry::{Motion, Symmetry};

/// How many generations to try where nobody says. The acorn needs 5206, and Iwona 28,786.
pub const DEFAULT_GENERATIONS: usize = 30_000;
