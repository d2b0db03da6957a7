//! A Game of Life engine that shows every addend, sum and law.
//!
//! It runs a [`Method`]: one way of writing the program. The right program is one method and each
//! mistake is another. A method is written out as a program for the interpreter that `lifeteach`
//! also diagnoses with, so the code that explains the reference replays a student's mistake too.
//! A [`Run`] keeps one board a generation, and works out a cell's [`Record`] when asked.
//!
//! It shares its types with `lifeteach-reference`, but none of its stepping code.
//! Items that these pages do not show are for `lifeteach` alone, and may change.
//!
//! ```
//! use lifeteach_reference::{Board, Border, Cell, Rule};
//! use lifeteach_trace::{Law, Method, Run};
//!
//! let blinker = Board::from_picture("... XXX ...");
//! let run = Run::new(&blinker, Method::right(Rule::CONWAY, Border::Dead), 2);
//! let record = run.record(Cell::new(1, 2), 1).unwrap();
//! assert_eq!((record.sum, record.law), (3, Law::Birth));
//! ```

mod addends;
pub mod cursor;
mod edges;
mod loops;
mod lowering;
mod method;
mod record;
mod run;
pub mod scatter;
mod step;
mod visit;

pub use addends::{Addends, Offset};
pub use edges::{Beyond, Edge, Edges};
pub use lifeteach_model::{Entry, Law, Scan, Table};
pub use method::{Counter, Handover, Method, Restart, Stale};
pub use record::{Addend, Record};
pub use run::{Frame, Run, printed_boards};
#[doc(hidden)]
pub use {step::Step, visit::Visit};
