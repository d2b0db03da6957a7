//! What a check finds, as data.

use lifeteach_assignment::Case;
use lifeteach_reader::{Place, PrintedBoard, Refusal, Remark};
use lifeteach_reference::{Board, Cell};
use lifeteach_trace::{Method, Run};

use crate::{Mistake, Shift, Suspicion};

/// All that is known about one output.
#[derive(Debug, Clone)]
pub struct Findings {
    /// What the output was held to.
    pub case: Case,
    /// Whether that is the transposed assignment, because it is accepted and fits better.
    pub taken_transposed: bool,
    /// The answer in one word.
    pub verdict: Verdict,
    /// Why the file is unreadable, if it is.
    pub refusal: Option<Refusal>,
    /// What the reader assumed or noticed.
    pub remarks: Vec<Remark>,
    /// The boards in printed order.
    pub boards: Vec<ComparedBoard>,
    /// Whole explanations with the fewest mistakes, best first, at most three.
    pub diagnoses: Vec<Diagnosis>,
    /// What the output suggests but no replay can prove.
    pub suspicions: Vec<Suspicion>,
    /// Whether the search for a diagnosis ran out of its allowance of work.
    pub cut_short: bool,
}

/// The answer in one word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly the assigned boards.
    Correct,
    /// Boards, but not exactly the assigned ones.
    Incorrect,
    /// No boards could be read with confidence.
    Unreadable,
}

/// A printed board beside the reference.
#[derive(Debug, Clone)]
pub struct ComparedBoard {
    /// As it stands in the file, at the size that was printed.
    pub printed: PrintedBoard,
    /// The generation that it was taken for.
    pub generation: usize,
    /// Where the assigned board lies in the printed one.
    pub shift: Shift,
    /// The same board at the assigned size. Cells that were not printed are as expected.
    pub placed: Board,
    /// The reference for that generation.
    pub expected: Board,
    /// The cells in which `placed` differs from `expected`, sorted.
    pub wrong: Vec<Cell>,
}

/// A program that prints every board of the output.
#[derive(Debug, Clone)]
pub struct Diagnosis {
    /// How it differs from the right program, sorted.
    pub mistakes: Vec<Mistake>,
    /// Its generation 0. Its size is the assigned one unless the program runs on another.
    pub start: Board,
    /// How it computes.
    pub method: Method,
    /// The generation that each printed board shows.
    pub generations: Vec<usize>,
    /// The mistakes of which other forms fit too, so that `method` is only an example of them.
    pub ambiguous: Vec<Mistake>,
    /// Whether the output shows so little that some other program may well have printed it.
    pub thin: bool,
}

impl ComparedBoard {
    /// Whether the file shows this cell of the assigned board.
    pub fn shows(&self, cell: Cell) -> bool {
        self.shift.shown_as(cell, &self.printed).is_some()
    }

    /// Where this cell of the assigned board stands in the file.
    pub fn place(&self, cell: Cell) -> Option<Place> {
        self.shift.shown_as(cell, &self.printed).map(|cell| self.printed.place(cell))
    }
}

impl Verdict {
    /// The word that scripts rely on.
    pub fn id(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Incorrect => "incorrect",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Findings {
    pub(crate) fn new(case: &Case, verdict: Verdict) -> Self {
        Self {
            case: case.clone(),
            taken_transposed: false,
            verdict,
            refusal: None,
            remarks: Vec::new(),
            boards: Vec::new(),
            diagnoses: Vec::new(),
            suspicions: Vec::new(),
            cut_short: false,
        }
    }

    /// The first printed board that was taken for `generation`.
    pub fn board(&self, generation: usize) -> Option<&ComparedBoard> {
        self.boards.iter().find(|board| board.generation == generation)
    }

    /// The first printed board that differs from the reference for its generation.
    pub fn first_wrong(&self) -> Option<&ComparedBoard> {
        self.boards.iter().find(|board| !board.wrong.is_empty())
    }

    /// The right program, run for the assigned generations and any further ones that were printed.
    pub fn reference(&self) -> Run {
        Run::new(&self.case.start, self.right_method(), self.last_generation())
    }

    /// How the right program computes.
    pub fn right_method(&self) -> Method {
        Method::right(self.case.rule, self.case.border)
    }

    /// The best diagnosis run for as long as the reference, if there is one at the assigned size.
    pub fn replay(&self) -> Option<Run> {
        let best = self.diagnoses.first().filter(|best| best.start.size() == self.case.size())?;
        Some(Run::new(&best.start, best.method, self.last_generation()))
    }

    fn last_generation(&self) -> usize {
        self.boards.iter().map(|board| board.generation).fold(self.case.generations, usize::max)
    }
}
