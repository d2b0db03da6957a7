//! An assignment, ready to run.

use lifeteach_reference::Board;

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

    /// All of it that a student may see, unless every case is hidden.
    pub fn without_hidden(&self) -> Option<Self> {
        let cases: Vec<Case> = self.visible_cases().cloned().collect();
        (!cases.is_empty()).then(|| Self { cases, ..self.clone() })
    }

    /// Whether `bytes` are the input file of one of the cases, handed back in place of an output.
    pub fn is_input_file(&self, bytes: &[u8]) -> bool {
        let Some(input) = &self.input else { return false };
        // An output of one board may be laid out as the input is, and be some case's start too.
        let could_be_output = |start: &Board| {
            self.cases.iter().any(|case| {
                case.size() == start.size()
                    && case.expected().map(|(_, board)| board).eq([start.clone()])
            })
        };
        self.cases.iter().any(|case| input.is_file_of(bytes, case) && !could_be_output(&case.start))
    }
}

/// An assignment of one case, with the defaults for all that is optional.
impl From<Case> for Assignment {
    fn from(case: Case) -> Self {
        Self {
            title: case.title.clone(),
            cases: vec![Case { name: Case::ONLY.to_owned(), weight: 1.0, ..case }],
            feedback: Feedback::default(),
            rubric: Rubric::default(),
            input: None,
            program: None,
        }
    }
}
