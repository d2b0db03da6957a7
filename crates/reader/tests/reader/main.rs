//! The reader's tests.

mod composed;
mod layout;
mod layouts;
mod refusals;
mod remarks;
mod support;
