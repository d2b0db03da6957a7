//! What to run: assignment files, named patterns and pattern files.
//!
//! An assignment file is read into an [`AssignmentPlan`], which has a [`Plan`] for each case.
//! [`Overrides`] may change the plans, and only then are they held to the limits and made an
//! [`Assignment`] of [`Case`]s. [`parse`] does it all where nothing is changed.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod assignment;
mod assignment_plan;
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
mod probe;
mod program;
mod suggest;

pub use assignment::Assignment;
pub use assignment_plan::AssignmentPlan;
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
