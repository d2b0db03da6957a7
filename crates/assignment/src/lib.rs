//! What to run: assignment files, named patterns and pattern files.
//!
//! An assignment file is read into a [`Plan`]. [`Overrides`] may change the plan, and only then is
//! it held to the limits and made an [`Assignment`]. [`parse`] does it all where nothing is changed.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod assignment;
mod error;
mod file;
mod grading;
pub mod limits;
mod overrides;
mod pattern;
mod plan;
mod suggest;

pub use assignment::Assignment;
pub use error::Error;
pub use file::{parse, to_toml};
pub use grading::*;
pub use overrides::Overrides;
pub use pattern::Pattern;
pub use plan::Plan;
pub use suggest::nearest;

/// Gives the bytes of the file with this name, or a message that says why it cannot.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;
