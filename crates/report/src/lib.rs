//! Findings as words, text, JSON and HTML. Every sentence that a student reads is here or in a
//! template.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

pub mod fate;
pub mod html;
pub mod json;
mod note;
pub mod reading;
pub mod step;
pub mod view;
pub mod words;

pub use note::Note;
