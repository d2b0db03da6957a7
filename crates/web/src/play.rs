//! Draw a start and watch it, as the article's program did.

mod plot;

use lifeteach_assignment::{Case, Overrides, Pattern, limits};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, step};
use lifeteach_report::fate::{self, Colony, FateView};
use lifeteach_report::step::COLORS;
use lifeteach_trace::scatter::Counts;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::plot::Plot;
use crate::sheet::{Sheet, Square, is_infertile};
use crate::widget::Model;
use crate::{message, parse_case};

/// The text screen of a Commodore 64.
const SCREEN: Size = Size::new(25, 40);

/// The largest board that a page redraws several times a second.
const LARGEST: Size = Size::new(60, 80);

pub struct Play {
    start: Board,
    rule: Rule,
    border: Border,
    generation: usize,
    board: Board,
    /// Whether the last cell that was clicked came alive. A drag paints the same.
    brush: bool,
    /// Whether `fate` is that of the start with no border.
    unbounded: bool,
    fate: Result<FateView, String>,
    /// Why the last action could not be done.
    trouble: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Adds or removes an organism. What is on the board then is the new start.
    Cell([usize; 2]),
    Paint([usize; 2]),
    Clear,
    /// A named pattern, in the middle of the article's screen.
    Pattern(String),
    /// The text of a pattern file.
    File(String),
    /// The text of an assignment file, for its start, rule and border.
    Assignment(String),
    Border(String),
    Rule(String),
    NextGeneration,
    PreviousGeneration,
    Generation(usize),
    Unbounded(bool),
}

#[derive(Serialize)]
struct View<'a> {
    sheet: Sheet,
    generation: usize,
    last_generation: usize,
    population: usize,
    start_population: usize,
    rule: String,
    border: String,
    trouble: Option<&'a String>,
    patterns: Vec<&'static str>,
    colors: [&'static str; 9],
    rle: String,
    unbounded: bool,
    fate: Option<&'a FateView>,
    no_fate: Option<&'a String>,
    plot: Option<Plot>,
}

impl Play {
    pub fn new() -> Self {
        let (start, rule, border) = (Board::empty(SCREEN), Rule::CONWAY, Border::Dead);
        let fate = fate_of(Colony::OnBoard(&start, border), rule);
        let (board, brush, unbounded) = (start.clone(), true, false);
        Self { start, rule, border, generation: 0, board, brush, unbounded, fate, trouble: None }
    }

    /// `Ok(false)` where there is nothing to go to.
    fn attempt(&mut self, action: Action) -> Result<bool, String> {
        match action {
            Action::Cell([row, col]) => {
                self.brush = !self.board.is_alive(Cell { row, col });
                return self.attempt(Action::Paint([row, col]));
            }
            Action::Paint([row, col]) => {
                let mut drawn = self.board.clone();
                drawn.set(Cell { row, col }, self.brush);
                self.begin(drawn);
            }
            Action::Clear => self.begin(Board::empty(self.start.size())),
            Action::Pattern(name) => self.load(Pattern::named(&name).map_err(message)?)?,
            Action::File(text) => self.load(Pattern::parse(text.as_bytes()).map_err(message)?)?,
            Action::Assignment(text) => self.take_over(parse_case(&text)?)?,
            Action::Border(text) => {
                self.border = text.parse().map_err(message)?;
                self.begin(self.start.clone());
            }
            Action::Rule(text) => {
                self.rule = text.parse().map_err(message)?;
                self.begin(self.start.clone());
            }
            Action::NextGeneration => {
                let before = self.board.clone();
                self.go_to(self.generation + 1);
                return Ok(self.board != before);
            }
            Action::PreviousGeneration if self.generation == 0 => return Ok(false),
            Action::PreviousGeneration => self.go_to(self.generation - 1),
            Action::Generation(generation) => self.go_to(generation),
            Action::Unbounded(unbounded) => self.find_fate(unbounded),
        }
        Ok(true)
    }

    /// The rule and the board that a file names come with it.
    fn load(&mut self, pattern: Pattern) -> Result<(), String> {
        let screen = Case::new("", Board::empty(SCREEN), self.rule, self.border, 0);
        let overrides = Overrides { pattern: Some(pattern), ..Overrides::default() };
        self.take_over(overrides.apply(&screen).map_err(message)?)
    }

    fn take_over(&mut self, case: Case) -> Result<(), String> {
        let size = case.size();
        if size.rows > LARGEST.rows || size.cols > LARGEST.cols {
            return Err(format!("this board is {size}, and the page shows at most {LARGEST}"));
        }
        (self.rule, self.border) = (case.rule, case.border);
        self.begin(case.start);
        Ok(())
    }

    /// An infertile border stays empty, in a start too.
    fn begin(&mut self, start: Board) {
        let is_fertile = |&cell: &Cell| !is_infertile(start.size(), self.border, cell);
        self.start = Board::with_organisms(start.size(), start.organisms().filter(is_fertile));
        (self.generation, self.board) = (0, self.start.clone());
        self.find_fate(false);
    }

    fn go_to(&mut self, generation: usize) {
        if generation < self.generation {
            (self.generation, self.board) = (0, self.start.clone());
        }
        while self.generation < generation.min(limits::GENERATIONS) {
            self.board = step(&self.board, self.rule, self.border);
            self.generation += 1;
        }
    }

    fn find_fate(&mut self, unbounded: bool) {
        let organisms: Vec<Cell> = self.start.organisms().collect();
        let colony = match unbounded {
            true => Colony::Unbounded(&organisms),
            false => Colony::OnBoard(&self.start, self.border),
        };
        (self.unbounded, self.fate) = (unbounded, fate_of(colony, self.rule));
    }
}

impl Model for Play {
    const TEMPLATE: &str = "widgets/play.html";
    type Action = Action;

    fn act(&mut self, action: Action) -> bool {
        let outcome = self.attempt(action);
        self.trouble = outcome.clone().err();
        outcome == Ok(true)
    }

    fn view(&self, _options: &Value) -> impl Serialize {
        let counts = Counts::of(&self.board, self.border.into());
        let square = |cell| Square {
            count: Some(counts.at(cell)),
            ..Square::on(&self.board, self.border, cell)
        };
        let fate = self.fate.as_ref().ok();
        View {
            sheet: Sheet::whole(self.board.size(), square),
            generation: self.generation,
            last_generation: limits::GENERATIONS,
            population: self.board.population(),
            start_population: self.start.population(),
            rule: self.rule.to_string(),
            border: self.border.to_string(),
            trouble: self.trouble.as_ref(),
            patterns: Pattern::names(),
            colors: COLORS,
            rle: Pattern::of_start(&self.start, self.rule, self.border).to_rle(),
            unbounded: self.unbounded,
            fate,
            no_fate: self.fate.as_ref().err(),
            plot: fate.and_then(|fate| Plot::of(&fate.populations)),
        }
    }
}

fn fate_of(colony: Colony, rule: Rule) -> Result<FateView, String> {
    fate::view("", colony, rule, None).map_err(message)
}
