//! The terminal debugger and editor. Each is a [`Screen`] that [`show`] runs.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod chrome;
mod debug;
mod overlay;
mod pace;
mod play;
mod prompt;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

pub use debug::Debugger;
pub use play::{Player, Save};
pub use terminal::{Flow, Screen, show};
