//! An assignment, ready to run.

use crate::{Case, Feedback, Input, Program, Rubric};

/// The cases that a student's program is tried on, and how they are graded.
#[derive(Debug, Clone, PartialEq)]
pub struct Assignment {
    /// Such as "Machine Problem 3".
    pub title: String,
    /// In the order of the file. There is at least one, and their names differ.
    pub cases: Vec<Case>,
    /// How much a student is told.
    pub feedback: Feedback,
    /// How an output is scored.
    pub rubric: Rubric,
    /// How the course writes a start, if the program reads its start from outside.
    pub input: Option<Input>,
    /// How to build and run the program, if the assignment says.
    pub program: Option<Program>,
}

impl Assignment {
    /// The case that is meant where none is named.
    pub fn first_case(&self) -> &Case {
        &self.cases[0]
    }

    /// The case with this name.
    pub fn case(&self, name: &str) -> Option<&Case> {
        self.cases.iter().find(|case| case.name == name)
    }

    /// The cases that a student may see.
    pub fn visible_cases(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| !case.hidden)
    }
}

/// An assignment of one case, with the defaults for all that is optional.
impl From<Case> for Assignment {
    fn from(case: Case) -> Self {
        Self {
            title: case.title.clone(),
            cases: vec![case],
            feedback: Feedback::default(),
            rubric: Rubric::default(),
            input: None,
            program: None,
        }
    }
}
