//! Predict, then reveal: the student marks a generation, and the trace explains each miss.

use lifeteach_assignment::{Case, Feedback};
use lifeteach_reference::{Board, Cell, step};
use lifeteach_report::explain;
use lifeteach_report::step::Mark;
use lifeteach_report::view::ExplainView;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::sheet::{Sheet, Square};
use crate::widget::Model;

/// The most misses that are explained unasked. Any other is explained when it is chosen.
const MOST_EXPLAINED: usize = 30;

pub struct Prediction {
    case: Case,
    generation: usize,
    before: Board,
    guess: Board,
    /// Whether the last cell that was clicked came alive. A drag paints the same.
    brush: bool,
    revealed: bool,
    asked: Option<Cell>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Marks or unmarks a cell, or asks about it once the answer shows.
    Cell([usize; 2]),
    Paint([usize; 2]),
    /// Begins from the generation before.
    Copy,
    Clear,
    Reveal,
    /// Hides the answer and keeps the marks.
    Retry,
    NextGeneration,
}

#[derive(Serialize)]
struct View {
    generation: usize,
    before: Sheet,
    guess: Sheet,
    marked: usize,
    revealed: bool,
    has_next: bool,
    missing: usize,
    extra: usize,
    misses: Vec<Answer>,
    asked: Option<Answer>,
}

#[derive(Serialize)]
struct Answer {
    mark: Mark,
    explanation: ExplainView,
}

impl Prediction {
    pub fn new(mut case: Case, generation: usize) -> Self {
        let generation = generation.max(1);
        case.generations = case.generations.max(generation);
        let before = case.boards().nth(generation - 1).expect("the run is long enough");
        let guess = Board::empty(case.size());
        Self { case, generation, before, guess, brush: true, revealed: false, asked: None }
    }

    fn has_next(&self) -> bool {
        self.generation < self.case.generations && self.before.population() > 0
    }

    fn mark(&self, cell: Cell, right: &Board) -> Mark {
        match (self.guess.is_alive(cell), right.is_alive(cell)) {
            (true, false) if self.revealed => Mark::Extra,
            (false, true) if self.revealed => Mark::Missing,
            (true, _) => Mark::Alive,
            (false, _) => Mark::Empty,
        }
    }
}

impl Model for Prediction {
    const TEMPLATE: &str = "widgets/predict.html";
    type Action = Action;

    fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Cell([row, col]) if self.revealed => self.asked = Some(Cell { row, col }),
            Action::Retry => (self.revealed, self.asked) = (false, None),
            Action::NextGeneration if self.has_next() => {
                *self = Self::new(self.case.clone(), self.generation + 1);
            }
            Action::NextGeneration => return false,
            _ if self.revealed => return false,
            Action::Cell([row, col]) => {
                self.brush = !self.guess.is_alive(Cell { row, col });
                return self.act(Action::Paint([row, col]));
            }
            Action::Paint([row, col]) => self.guess.set(Cell { row, col }, self.brush),
            Action::Copy => self.guess = self.before.clone(),
            Action::Clear => self.guess = Board::empty(self.guess.size()),
            Action::Reveal => self.revealed = true,
        }
        true
    }

    fn view(&self, _options: &Value) -> impl Serialize {
        let Case { rule, border, .. } = self.case;
        let (size, right) = (self.before.size(), step(&self.before, rule, border));
        // An explanation runs the whole assignment, but here no later generation matters.
        let so_far = Case { generations: self.generation, ..self.case.clone() };
        let answer = |cell| {
            let explanation =
                explain::view(&so_far, cell, self.generation, None, Feedback::Everything).ok()?;
            Some(Answer { mark: self.mark(cell, &right), explanation })
        };
        let count = |mark| size.cells().filter(|&cell| self.mark(cell, &right) == mark).count();
        let is_miss = |&cell: &Cell| matches!(self.mark(cell, &right), Mark::Missing | Mark::Extra);
        let before = |cell| Square {
            focus: self.asked == Some(cell),
            ..Square::on(&self.before, border, cell)
        };
        View {
            generation: self.generation,
            before: Sheet::whole(size, before),
            guess: Sheet::whole(size, |cell| Square {
                mark: self.mark(cell, &right),
                was_alive: self.before.is_alive(cell),
                ..before(cell)
            }),
            marked: self.guess.population(),
            revealed: self.revealed,
            has_next: self.has_next(),
            missing: count(Mark::Missing),
            extra: count(Mark::Extra),
            misses: size.cells().filter(is_miss).take(MOST_EXPLAINED).filter_map(answer).collect(),
            asked: self.asked.and_then(answer),
        }
    }
}
