//! The reader's tests.

mod ages;
mod beside_cells;
mod clutter;
mod composed;
mod dialogue;
mod dropped;
mod figures;
mod hard;
mod kinds;
mod layout;
mod layouts;
mod libraries;
mod logs;
mod lone_board;
mod no_hints;
mod no_start;
mod parts;
mod refusals;
mod rejoined;
mod remarks;
mod repeats;
mod rivals;
mod start_apart;
mod support;
mod tall;
mod trimmings;
