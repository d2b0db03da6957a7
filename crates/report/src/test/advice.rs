//! What a compile error, a crash or a mistake means in a Life program.

mod compile_errors;
mod crashes;
mod fortran;
mod input;
mod languages;
pub mod runaways;
mod subscripts;

pub use self::compile_errors::on_compile_error;
pub use self::crashes::{on_crash, on_last_words};
pub use self::input::{in_order, on_ignored_start, on_unanswered_question, where_the_start_is};
pub use self::languages::on_mistake;
use super::failure::{Failure, Status};

/// Phrases of an error message, in lower case, and what they mean. The first that fits is used.
type Meanings = [(&'static [&'static str], &'static str)];

/// The message in lower case, or the signal where there is none.
fn said(failure: &Failure) -> String {
    let signal = if let Status::Signal(name) = failure.status { name } else { "" };
    failure.message.as_deref().unwrap_or(signal).to_lowercase()
}

fn mentions(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

fn meaning(meanings: &Meanings, said: &str) -> Option<&'static str> {
    meanings.iter().find(|(phrases, _)| mentions(said, phrases)).map(|(_, meaning)| *meaning)
}
