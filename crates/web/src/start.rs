//! A start in each of the forms in which a student can put it into a program.

use lifeteach_assignment::{Assignment, Case};
use lifeteach_report::start::{Language, lines};
use serde::Serialize;

/// Nobody pastes a line for each of more organisms than this.
const MOST_ORGANISMS: usize = 2000;

#[derive(Serialize)]
pub struct Start {
    title: String,
    /// Whether the program reads its start, so that the one form is an input file.
    is_input: bool,
    forms: Vec<Form>,
}

#[derive(Serialize)]
struct Form {
    name: &'static str,
    text: String,
}

impl Start {
    /// The start of `case`, for a program that was written for `assignment`.
    pub fn of(case: &Case, assignment: &Assignment) -> Option<Self> {
        if case.start.population() > MOST_ORGANISMS {
            return None;
        }
        let in_language = |one: Language| Form { name: one.name(), text: lines(case, one) };
        let forms = match &assignment.input {
            Some(input) => vec![Form { name: "Input file", text: input.write(case) }],
            None => Language::ALL.map(in_language).into(),
        };
        Some(Self { title: case.title.clone(), is_input: assignment.input.is_some(), forms })
    }
}
