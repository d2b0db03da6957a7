//! The report on a student's outputs for an assignment: a line for each file, and then in full
//! only what there is to learn from, so that one mistake is told once.

mod any_start;
mod json;
mod output;
mod text;
mod view;

pub use self::any_start::{any_start_json, any_start_view};
pub use self::json::json;
pub use self::output::{OtherStartView, OutputView};
pub use self::text::{Commands, text};
pub use self::view::{CasesView, view};
