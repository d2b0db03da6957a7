//! A class's submissions to scores and feedback.
//!
//! A [`Download`] lists the files, `roster` says whose they are, and `choice` finds each student's
//! output for each case. Those are checked, scored and written as a page at once; only a short
//! `Grade` is kept for the sheets, the gradebook and the overview. Nothing is remembered from run
//! to run: a term is its downloads and its [`Adjustments`], graded again.
//!
//! The scores come from `lifeteach_check::score`, and the words from `lifeteach_report::grading`.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod adjustments;
mod choice;
mod class;
mod digest;
mod download;
mod entries;
mod error;
mod examine;
mod grade;
mod gradebook;
pub mod gradescope;
mod handback;
mod keys;
mod limits;
mod look;
mod names;
mod overview;
mod roster;
mod searches;
mod sheet;
mod summary;
mod table;
mod typed;
mod unwind;

pub use adjustments::{Adjustments, AdjustmentsError};
pub use class::{Grader, Output};
pub use download::{Download, Opener};
pub use error::Error;
pub use gradebook::{Gradebook, GradebookError};
pub use table::{MAX_TABLE_BYTES, TableError};
