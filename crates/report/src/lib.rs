//! Findings as words, text, JSON and HTML. Every sentence that a student reads is here or in a
//! template.
//!
//! Each command has a `view`, which is data that is already worded. The terminal and the templates
//! only lay it out.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod advice;
pub mod audit;
pub mod cases;
pub mod check;
pub mod explain;
pub mod fate;
pub mod format;
pub mod grading;
mod grid;
pub mod html;
pub mod json;
pub mod laws;
pub mod mistakes;
mod note;
pub mod observations;
mod picture;
pub mod play;
pub mod reading;
pub mod start;
pub mod step;
pub mod test;
pub mod view;
pub mod words;

pub use note::Note;
