//! What to run: assignment files, named patterns and pattern files.
//!
//! An assignment file is read into a [`Plan`]. [`Overrides`] may change the plan, and only then is
//! it held to the limits and made an [`Assignment`]. [`parse`] does it all where nothing is changed.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod assignment;
mod case;
mod costs;
mod error;
mod file;
mod format;
mod grading;
mod input;
pub mod limits;
mod overrides;
mod pattern;
mod plan;
mod printed;
mod program;
mod suggest;

pub use assignment::Assignment;
pub use case::Case;
pub use error::Error;
pub use file::{parse, to_toml};
pub use format::Format;
pub use grading::*;
pub use input::{Field, Input, Layout, Piece};
pub use overrides::Overrides;
pub use pattern::Pattern;
pub use plan::Plan;
pub use printed::Printed;
pub use program::Program;
pub use suggest::nearest;

/// Gives the bytes of the file with this name, or a message that says why it cannot.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;
