//! The report of `lifeteach test`: how each run ended, and then what `check` says of its boards.

mod advice;
mod change;
mod ending;
mod failure;
mod gradescope;
mod json;
mod language;
mod outcome;
mod progress;
mod suspects;
mod symptom;
mod text;
mod transcript;
mod warning;

pub use change::change;
pub use failure::{Failure, Place, Status};
pub use gradescope::gradescope;
pub use json::json;
pub use language::{Language, is_fixed_form};
pub use outcome::{CaseRun, Delivery, Ending, Found, Given, Outcome, Printed, Shapes, UnsetMemory};
pub use progress::{SEARCH, command_line, experiment, watching};
pub use suspects::suspect;
pub use text::{Options, text};
pub use warning::Warning;
