//! What a check finds, as data.

use lifeteach_assignment::Case;
use lifeteach_model::Part;
use lifeteach_reader::{Refusal, Remark, SumTable};
use lifeteach_reference::{Cell, generations};
use lifeteach_trace::{Method, Run};

use crate::compare::ComparedBoard;
use crate::damage::Damaged;
use crate::diagnosis::Diagnosis;
use crate::format::Shortfall;
use crate::observations::Observation;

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
    /// Where that is a damaged board, which one it is.
    pub damaged: Option<Damaged>,
    /// What the reader assumed or noticed.
    pub remarks: Vec<Remark>,
    /// The boards in printed order.
    pub boards: Vec<ComparedBoard>,
    /// The student's own neighbor sums, where the output holds them.
    pub sums: Vec<SumTable>,
    /// How the layout falls short of what the handout asks.
    pub format: Vec<Shortfall>,
    /// Whether the boards are right, and only a required format makes the output incorrect.
    pub fails_only_format: bool,
    /// Whole explanations with the fewest mistakes, best first, at most three.
    pub diagnoses: Vec<Diagnosis>,
    /// Facts about the output that no diagnosis accounts for, the most telling first.
    pub observations: Vec<Observation>,
    /// With no diagnosis, at most two parts of the program that the observations point to.
    pub look_at: Vec<Part>,
    /// Whether the search for a diagnosis ran out of its allowance of work.
    pub cut_short: bool,
    /// Whether the program is known to have run under checks of its subscripts and its unset memory.
    pub has_passed_checks: bool,
    /// Whether it is known to have come to its end with no crash.
    pub has_ended_well: bool,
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
            damaged: None,
            remarks: Vec::new(),
            boards: Vec::new(),
            sums: Vec::new(),
            format: Vec::new(),
            fails_only_format: false,
            diagnoses: Vec::new(),
            observations: Vec::new(),
            look_at: Vec::new(),
            cut_short: false,
            has_passed_checks: false,
            has_ended_well: false,
        }
    }

    /// Whether the boards are exactly the assigned ones, whatever their format.
    pub fn has_right_boards(&self) -> bool {
        self.verdict == Verdict::Correct || self.fails_only_format
    }

    /// The first printed board that was taken for `generation`.
    pub fn board(&self, generation: usize) -> Option<&ComparedBoard> {
        self.boards.iter().find(|board| board.generation == generation)
    }

    /// The first printed board that differs from the reference for its generation.
    pub fn first_wrong(&self) -> Option<&ComparedBoard> {
        self.boards.iter().find(|board| !board.wrong.is_empty())
    }

    /// The generation of that board, and the wrong cell in it that the student's program reaches
    /// first, since later ones may follow from it.
    pub fn first_wrong_cell(&self) -> Option<(usize, Cell)> {
        let (board, best) = (self.first_wrong()?, self.diagnoses.first());
        let scan = best.map(|best| best.recipe.scan).unwrap_or_default();
        let is_surprise = |cell| {
            best.is_some_and(|best| best.replay.surprises.contains(&(board.generation, cell)))
        };
        let cell = board.wrong.iter().min_by_key(|&&cell| (is_surprise(cell), scan.rank(cell)))?;
        Some((board.generation, *cell))
    }

    /// Whether its one board is right for several generations, as a blinker's is.
    pub fn may_be_another_generation(&self) -> bool {
        let ([only], case) = (&self.boards[..], &self.case) else { return false };
        let run = generations(&case.start, case.rule, case.border).take(case.generations + 2);
        only.wrong.is_empty() && run.filter(|board| *board == only.placed).nth(1).is_some()
    }

    /// Whether the output holds a message that the program stopped.
    pub fn has_crashed(&self) -> bool {
        self.remarks.iter().any(|remark| matches!(remark, Remark::RuntimeError { .. }))
    }

    /// Whether the output shows that the program was stopped, and did not come to its end.
    pub fn breaks_off(&self) -> bool {
        self.has_crashed()
            || self.stops_in_first_result()
            || self.remarks.iter().any(|it| matches!(it, Remark::CutShort { .. }))
    }

    /// Whether the program stopped as it began to print the board after the start. So its first step
    /// came to an end, and left something that cannot be printed.
    pub fn stops_in_first_result(&self) -> bool {
        self.boards.len() == 1
            && self.remarks.iter().any(|it| matches!(it, Remark::BareHeading { .. }))
    }

    /// Whether a run that should stop when it is stable ends sooner, if it shows these `generations`.
    pub fn stops_while_changing(&self, generations: &[usize]) -> bool {
        // A run that is one round short is likelier to have a wrong bound.
        let is_one_short =
            generations.last().is_some_and(|&last| last > 1 && last + 1 == self.case.generations);
        self.case.stop_when_stable
            && !is_one_short
            && !self.has_crashed()
            && generations.last() < Some(&self.earliest_end())
    }

    /// Whether the output ends just where the colony dies out, if it has `shown` these generations.
    pub fn stops_on_dying_out(&self, shown: &[usize]) -> bool {
        let mut run = generations(&self.case.start, self.case.rule, self.case.border)
            .take(self.earliest_end() + 1);
        let first_empty = run.position(|board| board.population() == 0);
        let last = shown.last().copied().unwrap_or(0);
        !self.has_enough_boards()
            && self.case.printed_generations().starts_with(shown)
            && first_empty.is_some_and(|empty| last == empty || last > 0 && last + 1 == empty)
    }

    /// The least generation that the last board may be. A run that stops when stable may end with the
    /// board that repeats, or with the one before.
    pub fn earliest_end(&self) -> usize {
        let stop = self.case.stops_at();
        let due = self.case.printed.generations(stop.unwrap_or(self.case.generations));
        due[due.len() - 1].min(stop.map_or(usize::MAX, |stop| stop - 1))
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
        let best = self.diagnoses.first().filter(|best| best.start().size() == self.case.size())?;
        Some(Run::of_replay(&best.replay, self.last_generation()))
    }

    /// Whether there are at least as many boards as are assigned, right or wrong.
    pub fn has_enough_boards(&self) -> bool {
        self.case.accepted_generations().iter().any(|due| self.boards.len() >= due.len())
    }

    /// Whether the best diagnosis begins from the assigned start, whatever it prints of that.
    pub(crate) fn has_assigned_start(&self) -> bool {
        self.diagnoses.first().is_some_and(|best| *best.start() == self.case.start)
    }

    fn last_generation(&self) -> usize {
        self.boards.iter().map(|board| board.generation).fold(self.case.generations, usize::max)
    }
}
