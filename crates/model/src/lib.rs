//! Life programs as data, the slips that can be made in them, and their one interpreter.
//!
//! - A [`Style`] is a right way to write a part of the program. They are all in `styles.txt`.
//! - A [`Slip`] is one general [`Edit`] of a style. [`slips`] lists them all.
//! - A [`Recipe`] chooses styles and slips, and writes them out as a [`Program`].
//! - A [`Machine`] runs a program, and tells its [`Event`]s to those who watch.
//!
//! ```
//! use lifeteach_model::{Recipe, Replay};
//! use lifeteach_reference::{Board, Border, Rule};
//!
//! let program = Recipe::right(Rule::CONWAY, Border::Dead).program();
//! let replay = Replay::new(program, Board::from_picture("... XXX ..."));
//! assert_eq!(replay.pictures().nth(1), Some(Board::from_picture(".X. .X. .X.")));
//! ```
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod edges;
mod edits;
mod event;
mod language;
mod laws;
mod machine;
mod memory;
mod mistake;
mod parse;
mod program;
mod recipe;
mod replay;
mod scan;
mod slip;
mod statement;
mod style;
mod text;

pub use edges::{Beyond, Divisor, Edges, Landing};
pub use edits::{nearby_laws, other_laws, other_terms, rare_slips, slips};
pub use event::{Access, Action, Event};
pub use language::{Language, Overrun};
pub use laws::{Entry, Law, Table};
pub use machine::{Machine, Stop};
pub use memory::Memory;
pub use mistake::{Mistake, Part};
pub use program::{Line, Program};
pub use recipe::Recipe;
pub use replay::Replay;
pub use scan::Scan;
pub use slip::{Change, Edit, Slip};
pub use statement::{
    Array, Condition, Element, Formula, Relation, Statement, Test, Value, Variable, Verdict,
};
pub use style::{Place, Style};
