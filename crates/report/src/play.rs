//! `play`: a start to draw and run, with undo. The terminal and the page both show a [`Playground`].

mod timeline;
pub mod words;

use lifeteach_assignment::Pattern;
use lifeteach_reference::{Board, Border, Cell, Rule};
use lifeteach_trace::scatter::Counts;

use self::timeline::{Timeline, most_boards_kept};

/// All that decides a run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    /// What was drawn. Organisms on an infertile border stay in it, and live under another border.
    pub drawing: Board,
    /// The laws.
    pub rule: Rule,
    /// What happens at the edge.
    pub border: Border,
}

impl Setup {
    /// Generation 0: the drawing, less what lies on an infertile border.
    pub fn start(&self) -> Board {
        let fertile = self.drawing.organisms().filter(|&cell| !self.is_infertile(cell));
        Board::with_organisms(self.drawing.size(), fertile)
    }

    /// The text of a pattern file that brings back the start, its place, its board and its rule.
    pub fn to_rle(&self) -> String {
        Pattern::of_start(&self.start(), self.rule, self.border).to_rle()
    }

    fn is_infertile(&self, cell: Cell) -> bool {
        self.border.forbids(self.drawing.size(), cell)
    }
}

/// A setup, its run, and the setups before it.
pub struct Playground {
    setup: Setup,
    timeline: Timeline,
    /// For undo and for redo: each setup, with the generation that was on show.
    earlier: Vec<(Setup, usize)>,
    later: Vec<(Setup, usize)>,
    /// While a stroke goes on, whether it places organisms or removes them.
    stroke: Option<bool>,
    notice: Option<String>,
}

impl Playground {
    /// At generation 0, with nothing to undo.
    pub fn new(setup: Setup) -> Self {
        let timeline = Timeline::new(setup.start(), setup.rule, setup.border);
        Self { setup, timeline, earlier: Vec::new(), later: Vec::new(), stroke: None, notice: None }
    }

    /// The drawing, the rule and the border.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Generation 0.
    pub fn start(&self) -> &Board {
        self.timeline.start()
    }

    /// The board on show.
    pub fn board(&self) -> &Board {
        self.timeline.board()
    }

    /// The number of the board on show.
    pub fn generation(&self) -> usize {
        self.timeline.generation()
    }

    /// The neighbors of each cell on show.
    pub fn counts(&self) -> Counts {
        Counts::of(self.board(), self.setup.border.into())
    }

    /// What the last change did that may not have been expected, or why it did nothing.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// Whether the next generation is the same as the one on show.
    pub fn stands_still(&self) -> bool {
        self.timeline.stands_still()
    }

    /// Shows another generation of the same run.
    pub fn go_to(&mut self, generation: usize) {
        (self.stroke, self.notice) = (None, None);
        self.timeline.go_to(generation);
    }

    /// Begins a stroke by placing or removing an organism. The board on show becomes the start.
    pub fn toggle(&mut self, cell: Cell) {
        self.stroke = None;
        if self.setup.is_infertile(cell) {
            self.notice = Some(words::INFERTILE.to_owned());
        } else if self.board().size().contains(cell) {
            let (generation, places) = (self.generation(), !self.board().is_alive(cell));
            let mut drawing =
                if generation == 0 { &self.setup.drawing } else { self.board() }.clone();
            drawing.set(cell, places);
            self.change(Setup { drawing, ..self.setup });
            self.stroke = Some(places);
            self.notice = (generation > 0).then(|| words::new_start(generation));
        }
    }

    /// Carries the stroke on to `cell`. A whole stroke is undone at once.
    pub fn paint(&mut self, cell: Cell) {
        match self.stroke {
            Some(_) if self.setup.is_infertile(cell) => {}
            Some(places) => {
                self.setup.drawing.set(cell, places);
                self.restart();
            }
            None => self.toggle(cell),
        }
    }

    /// Removes every organism.
    pub fn clear(&mut self) {
        self.change(Setup { drawing: Board::empty(self.board().size()), ..self.setup });
    }

    /// Runs `setup` from generation 0. That can be undone.
    pub fn change(&mut self, setup: Setup) {
        if setup != self.setup {
            self.earlier
                .push((std::mem::replace(&mut self.setup, setup), self.timeline.generation()));
            self.later.clear();
            let most = most_boards_kept(self.setup.drawing.size());
            self.earlier.drain(..self.earlier.len().saturating_sub(most));
        }
        self.restart();
        let set_aside = self.setup.drawing.population() - self.start().population();
        (self.stroke, self.notice) = (None, (set_aside > 0).then(|| words::set_aside(set_aside)));
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether a change has been taken back, and none made since.
    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Takes back the last change, if there is one.
    pub fn undo(&mut self) {
        if let Some(moment) = self.earlier.pop() {
            let left = self.return_to(moment);
            self.later.push(left);
        }
    }

    /// Makes the change again that was last taken back, if there is one.
    pub fn redo(&mut self) {
        if let Some(moment) = self.later.pop() {
            let left = self.return_to(moment);
            self.earlier.push(left);
        }
    }

    /// Gives the setup and the generation that it leaves.
    fn return_to(&mut self, (setup, generation): (Setup, usize)) -> (Setup, usize) {
        let left = (std::mem::replace(&mut self.setup, setup), self.generation());
        self.restart();
        self.go_to(generation);
        left
    }

    fn restart(&mut self) {
        self.timeline = Timeline::new(self.setup.start(), self.setup.rule, self.setup.border);
    }
}

#[cfg(test)]
mod tests;
