//! Draw a start and watch it, as the article's program did: `report`'s playground, on a page.

mod address;
mod fate;
mod plot;
mod setups;

use lifeteach_assignment::{Pattern, limits};
use lifeteach_reference::Cell;
use lifeteach_report::play::{Playground, Setup, words};
use lifeteach_report::step::COLORS;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::fate::fate_at;
use self::fate::fate_of;
use self::setups::{empty_screen, setup_of, with_pattern};
use crate::sheet::{Sheet, Square};
use crate::widget::Model;
use crate::{message, parse_case};

pub struct Play {
    playground: Playground,
    /// Whether the fate that is wanted is that with no border.
    unbounded: bool,
    /// The last that the page has sent of what [`fate_at`] gives.
    fate: Value,
    /// Why the last change could not be made. It stays while the old start runs on.
    trouble: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Adds or removes an organism. What is on the board then is the new start.
    Cell([usize; 2]),
    Paint([usize; 2]),
    Clear,
    Undo,
    Redo,
    /// A named pattern, in the middle of the article's screen.
    Pattern(String),
    /// The text of a pattern file.
    File(String),
    /// The text of an assignment file, for its start, rule and border.
    Assignment(String),
    /// What follows `#` in an address.
    Link(String),
    /// The address that the page was opened with, which may be empty. Undo goes back no further.
    Begin(String),
    Border(String),
    Rule(String),
    NextGeneration,
    PreviousGeneration,
    Generation(usize),
    Unbounded(bool),
    /// What [`fate_at`] gave in a worker.
    Fate(Value),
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
    notice: Option<&'a str>,
    can_undo: bool,
    can_redo: bool,
    address: String,
    patterns: Vec<&'static str>,
    colors: [&'static str; 9],
    rle: String,
    unbounded: bool,
    fate: Value,
    no_fate: Value,
    plot: Value,
}

impl Play {
    pub fn new() -> Self {
        let playground = Playground::new(empty_screen());
        Self { playground, unbounded: false, fate: Value::Null, trouble: None }
    }

    /// Says whether it could be done.
    fn change(&mut self, change: impl FnOnce(&mut Playground) -> Result<(), String>) -> bool {
        self.trouble = change(&mut self.playground).err();
        self.unbounded &= self.trouble.is_some();
        self.trouble.is_none()
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Playground)) -> bool {
        self.change(|playground| {
            edit(playground);
            Ok(())
        })
    }

    fn load(&mut self, setup: Result<Setup, String>) -> bool {
        self.change(|playground| setup.map(|setup| playground.change(setup)))
    }

    fn follow(&mut self, link: &str) -> bool {
        let address = address::read(link, self.playground.setup());
        let unbounded = address.as_ref().is_ok_and(|address| address.unbounded);
        let is_loaded = self.load(address.map(|address| address.setup));
        self.unbounded |= unbounded;
        is_loaded
    }

    fn go_to(&mut self, generation: usize) -> bool {
        let before = self.playground.board().clone();
        self.playground.go_to(generation.min(limits::GENERATIONS));
        *self.playground.board() != before
    }

    fn link(&self) -> String {
        address::write(self.playground.setup(), self.unbounded)
    }
}

impl Model for Play {
    const TEMPLATE: &str = "widgets/play.html";
    type Action = Action;

    fn act(&mut self, action: Action) -> bool {
        let (setup, generation) = (self.playground.setup().clone(), self.playground.generation());
        match action {
            Action::Cell([row, col]) => self.edit(|drawn| drawn.toggle(Cell { row, col })),
            Action::Paint([row, col]) => self.edit(|drawn| drawn.paint(Cell { row, col })),
            Action::Clear => self.edit(Playground::clear),
            Action::Undo => self.edit(Playground::undo),
            Action::Redo => self.edit(Playground::redo),
            Action::Pattern(name) => {
                let pattern = Pattern::named(&name).map_err(message);
                self.load(pattern.and_then(|pattern| with_pattern(pattern, &setup)))
            }
            Action::File(text) => {
                let pattern = Pattern::parse(text.as_bytes()).map_err(message);
                self.load(pattern.and_then(|pattern| with_pattern(pattern, &setup)))
            }
            Action::Assignment(text) => self.load(parse_case(&text).and_then(setup_of)),
            Action::Link(link) => self.follow(&link),
            Action::Begin(link) => {
                let is_followed = link.is_empty() || self.follow(&link);
                self.playground = Playground::new(self.playground.setup().clone());
                is_followed
            }
            Action::Border(text) => {
                self.load(text.parse().map(|border| Setup { border, ..setup }).map_err(message))
            }
            Action::Rule(text) => {
                let kept = setup.rule;
                let refuse = |error| words::refused_rule(&text, &message(error), kept);
                self.load(text.parse().map(|rule| Setup { rule, ..setup }).map_err(refuse))
            }
            Action::NextGeneration => self.go_to(generation + 1),
            Action::PreviousGeneration => self.go_to(generation.saturating_sub(1)),
            Action::Generation(generation) => self.go_to(generation),
            Action::Unbounded(unbounded) => {
                self.unbounded = unbounded;
                true
            }
            Action::Fate(fate) => {
                self.fate = fate;
                true
            }
        }
    }

    fn address(&self) -> Option<String> {
        Some(self.link())
    }

    fn view(&self, options: &Value) -> impl Serialize {
        let (playground, setup) = (&self.playground, self.playground.setup());
        let (board, counts) = (playground.board(), playground.counts());
        let square =
            |cell| Square { count: Some(counts.at(cell)), ..Square::on(board, setup.border, cell) };
        let mut fate = match options["fate"].as_str() {
            // The scripts of the first release have no worker, and leave the fate to us.
            None => fate_of(setup, self.unbounded),
            Some("stopped") => json!({"no_fate": words::FATE_STOPPED}),
            Some("known") if !self.fate.is_null() => self.fate.clone(),
            Some(_) => json!({"no_fate": words::FATE_AWAITED}),
        };
        let mut take = |key| fate.get_mut(key).map(Value::take).unwrap_or_default();
        View {
            sheet: Sheet::whole(board.size(), square),
            generation: playground.generation(),
            last_generation: limits::GENERATIONS,
            population: board.population(),
            start_population: playground.start().population(),
            rule: setup.rule.to_string(),
            border: setup.border.to_string(),
            trouble: self.trouble.as_ref(),
            notice: playground.notice(),
            can_undo: playground.can_undo(),
            can_redo: playground.can_redo(),
            address: self.link(),
            patterns: Pattern::names(),
            colors: COLORS,
            rle: setup.to_rle(),
            unbounded: self.unbounded,
            fate: take("fate"),
            no_fate: take("no_fate"),
            plot: take("plot"),
        }
    }
}
