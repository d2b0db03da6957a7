//! An assignment, ready to run.

use lifeteach_reference::{Board, Border, Rule, Size, generations};

use crate::{Feedback, Rubric};

/// The boards that a student's program has to print, and how they are graded.
#[derive(Debug, Clone, PartialEq)]
pub struct Assignment {
    /// Shown in reports, such as "Machine Problem 3".
    pub title: String,
    /// Generation 0.
    pub start: Board,
    /// The laws.
    pub rule: Rule,
    /// What happens at the edge.
    pub border: Border,
    /// How many boards are printed after the start.
    pub generations: usize,
    /// Whether boards with rows and columns exchanged are correct too.
    pub accept_transposed: bool,
    /// How much a student is told.
    pub feedback: Feedback,
    /// How an output is scored.
    pub rubric: Rubric,
}

impl Assignment {
    /// An assignment with the defaults for all that is optional.
    pub fn new(title: &str, start: Board, rule: Rule, border: Border, generations: usize) -> Self {
        Self {
            title: title.to_owned(),
            start,
            rule,
            border,
            generations,
            accept_transposed: false,
            feedback: Feedback::default(),
            rubric: Rubric::default(),
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The assigned boards, from the start to the last generation.
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        generations(&self.start, self.rule, self.border).take(self.generations + 1)
    }
}
