//! The reader's tests.

mod clutter;
mod composed;
mod layout;
mod layouts;
mod refusals;
mod remarks;
mod support;
