//! What to run: assignment files, named patterns and pattern files.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod assignment;
mod grading;

pub use assignment::Assignment;
pub use grading::*;
