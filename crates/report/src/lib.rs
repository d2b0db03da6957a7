//! Findings as words, text, JSON and HTML. Every sentence that a student reads is here or in a
//! template.
//!
//! Each command has a `view`, which is data that is already worded. The terminal and the templates
//! only lay it out.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

pub mod audit;
pub mod check;
pub mod explain;
pub mod fate;
mod grid;
pub mod html;
pub mod json;
pub mod laws;
pub mod mistakes;
mod note;
mod picture;
pub mod reading;
pub mod step;
pub mod view;
pub mod words;

pub use note::Note;
