//! One account of all but how a program steps: its size, its start, and which board is which.

mod hypotheses;
mod misread_starts;

use std::rc::Rc;

use lifeteach_model::{Mistake, Recipe, Replay};
use lifeteach_reference::{Board, Border, step};

pub use self::hypotheses::all;
pub use self::misread_starts::{by_columns, with_line_ends_for_cells};
use crate::partial_board::PartialBoard;

/// Candidates are first tried on about this many cells of a long output, from where it goes wrong.
const CELLS_IN_EXCERPT: usize = 20_000;

/// It begins at the start, unless the right boards at the top have so many cells.
const CELLS_BEFORE_LATE: usize = 3_600;

/// No program of the model remembers more boards than this, so an excerpt begins so many early.
const LEAD_IN: usize = 3;

/// An output, with its start and the generation of each board settled.
#[derive(Clone)]
pub struct Printing {
    /// The mistakes that this account takes, sorted.
    pub mistakes: Vec<Mistake>,
    /// What they cost, in the bits that slips cost.
    pub cost: u32,
    pub start: Rc<Board>,
    /// Whether that is just the first board, which is no form of the assigned start.
    pub has_free_start: bool,
    pub boards: Vec<Rc<PartialBoard>>,
    /// The generation of each board. They never go down.
    pub generations: Vec<usize>,
    /// How many boards are what right steps from `start` give. Empty ones prove nothing.
    pub right_boards: usize,
    /// The generation of the first board that right steps do not give.
    pub first_wrong_generation: Option<usize>,
}

impl Printing {
    /// The account of a right output with these boards.
    pub fn right(start: &Board, boards: impl Iterator<Item = (usize, Board)>) -> Self {
        let (generations, boards): (Vec<_>, Vec<_>) = boards
            .map(|(generation, board)| (generation, Rc::new(PartialBoard::whole(board))))
            .unzip();
        Self {
            mistakes: Vec::new(),
            cost: 0,
            start: Rc::new(start.clone()),
            has_free_start: false,
            right_boards: boards.len(),
            boards,
            generations,
            first_wrong_generation: None,
        }
    }

    /// The output of `recipe` if it printed every generation up to the last of this one.
    pub fn in_full(&self, recipe: &Recipe) -> Self {
        let replay = Replay::new(recipe.program(), (*self.start).clone());
        let boards = replay.pictures().take(self.last_generation() + 1);
        let full = Self::right(&self.start, boards.enumerate());
        let next = |board: &Board| Some(step(board, recipe.rule, recipe.border));
        let mut pairs = full.boards.iter().zip(std::iter::successors(Some(replay.start), next));
        Self { first_wrong_generation: pairs.position(|(own, right)| own.board != right), ..full }
    }

    /// Whether it first goes wrong after a board that is left out, so that no wrong step is seen.
    pub fn is_unwatched(&self) -> bool {
        self.first_wrong_generation > Some(self.last_unbroken_generation())
    }

    /// Whether it takes steps that cannot be watched.
    pub fn has_gaps(&self) -> bool {
        self.last_unbroken_generation() < self.last_generation()
    }

    /// What is printed of `generation`.
    pub fn board(&self, generation: usize) -> Option<&PartialBoard> {
        self.generations.binary_search(&generation).ok().map(|index| &*self.boards[index])
    }

    /// Whether boards have unset cells, and no printed start has. A print array that had been set
    /// once would stay so.
    pub fn is_unset_by_steps(&self) -> bool {
        self.mistakes.contains(&Mistake::UnsetPrintArray)
            && self.board(0).is_none_or(PartialBoard::is_whole)
    }

    /// Whether it has a start of the student's own that no board shows.
    pub fn has_guessed_start(&self) -> bool {
        self.mistakes.contains(&Mistake::WrongStart) && self.generations[0] > 0
    }

    /// How many organisms its start has where the `border` allows none.
    pub fn organisms_on_infertile_border(&self, border: Border) -> usize {
        self.start.organisms().filter(|&cell| border.forbids(self.start.size(), cell)).count()
    }

    pub fn last_generation(&self) -> usize {
        self.generations.last().copied().unwrap_or(0)
    }

    /// The last generation up to which every step can be watched, since no board is left out.
    pub fn last_unbroken_generation(&self) -> usize {
        (1..).take_while(|&generation| self.board(generation).is_some()).count()
    }

    /// Whether the step that first goes wrong can be watched.
    pub fn shows_first_wrong_step(&self) -> bool {
        self.first_wrong_generation
            .is_some_and(|wrong| (1..=self.last_unbroken_generation()).contains(&wrong))
    }

    /// A few generations around the first wrong one, numbered from 0, as an output of their own.
    pub fn excerpt(&self) -> Self {
        let wrong = self.first_wrong_generation.unwrap_or(0);
        let length = CELLS_IN_EXCERPT / self.start.size().area().max(1);
        let is_late = wrong * self.start.size().area() >= CELLS_BEFORE_LATE;
        let can_begin =
            |first: &usize| *first > 0 && self.board(*first).is_some_and(PartialBoard::is_whole);
        let first = Some(wrong.saturating_sub(LEAD_IN)).filter(|first| is_late && can_begin(first));
        let start =
            first.and_then(|first| self.board(first)).map(|board| Rc::new(board.board.clone()));
        let first = first.unwrap_or(0);
        let kept = first..=(first + length).max(wrong + 1).max(self.generations[0]);
        let pairs = self
            .generations
            .iter()
            .zip(&self.boards)
            .filter(|(generation, _)| kept.contains(generation));
        let (generations, boards) =
            pairs.map(|(generation, board)| (generation - first, board.clone())).unzip();
        Self {
            mistakes: self.mistakes.clone(),
            start: start.unwrap_or_else(|| self.start.clone()),
            boards,
            generations,
            first_wrong_generation: self.first_wrong_generation.map(|wrong| wrong - first),
            ..*self
        }
    }
}
