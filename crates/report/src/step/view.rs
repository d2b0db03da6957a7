//! One step of the debugger, as data that is already worded.

use lifeteach_reference::Cell;
use serde::Serialize;

use super::Window;

/// All that a surface draws for one step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct StepView {
    /// The title of the assignment.
    pub title: String,
    /// Such as "Generation 1 of 12, cell (4,3)".
    pub heading: String,
    /// What the second side is, in one line that stays.
    pub note: Option<String>,
    /// Said once, before the narration: why an action did nothing, or what the file holds.
    pub notice: Option<String>,
    /// What has just happened. It makes sense without the boards, so it can be read aloud.
    pub narration: String,
    /// For a link to this step. [`Action::Position`](super::Action::Position) takes it back.
    pub position: [usize; 3],
    /// The generation that is being made.
    pub generation: usize,
    /// Where the run ends.
    pub last_generation: usize,
    /// The step in this generation, from 0.
    pub step: usize,
    /// Where this generation ends.
    pub last_step: usize,
    /// Whether organisms scatter their influence, as in the article.
    pub scatters: bool,
    /// Whether there are differences to jump to.
    pub compares: bool,
    /// The `[row, column]` in hand. There is none once the generation is whole.
    pub cell: Option<[usize; 2]>,
    /// The part of the board that each [`Panel`] holds.
    pub window: Window,
    /// The right program, and then the student's unless there is none or organisms scatter.
    pub sides: Vec<Side>,
    /// What the marks now on the boards mean.
    pub legend: Vec<Meaning>,
}

/// One program at this step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Side {
    /// Such as "Right" or "Yours".
    pub heading: &'static str,
    /// The board being read.
    pub reading: Panel,
    /// The board being written.
    pub writing: Panel,
    /// The cells of `reading` that were added so far, or added to, in order.
    pub lit: Vec<Lit>,
    /// While organisms scatter, the count of each cell shown. It is also the number of its color.
    pub counts: Option<Vec<Vec<usize>>>,
    /// The running sum, while a cell is counted or decided.
    pub sum: Option<usize>,
    /// The sum written out, such as "0 + 1 + 1 = 2".
    pub working: Option<String>,
    /// The law's id, such as `birth`, once the cell is decided.
    pub law: Option<String>,
    /// The law in a word or two, such as "stays empty".
    pub outcome: Option<&'static str>,
    /// Whether the sum or the result for this cell is not the right one.
    pub differs: bool,
    /// This side's part of [`StepView::narration`]. It may be empty.
    pub narration: String,
    /// The pseudocode. Printed boards have none.
    pub code: Vec<CodeLine>,
}

/// One of a program's boards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Panel {
    /// Such as "board: reading generation 0".
    pub caption: String,
    /// The rows of the window.
    pub marks: Vec<Vec<Mark>>,
    /// The `[row, column]` that is read or written for the cell in hand.
    pub focus: Option<[usize; 2]>,
}

/// What is drawn for a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// No organism.
    Empty,
    /// An organism.
    Alive,
    /// The loops have not come this far.
    Undecided,
    /// Undecided, but the array still holds an organism from before.
    Leftover,
    /// No organism, where there should be one.
    Missing,
    /// An organism, where there should be none.
    Extra,
    /// An organism that was removed from the board while the board is still being read.
    DiedEarly,
    /// An organism that was put on the board while the board is still being read.
    BornEarly,
    /// There is no such board.
    Absent,
}

/// One term of a sum, or one cell that an organism adds to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Lit {
    /// `[down, right]` from the cell in hand, each from -1 to 1.
    pub offset: [i8; 2],
    /// Its `[row, column]`, or `None` past the edge.
    pub cell: Option<[usize; 2]>,
    /// What is added: 0 or 1.
    pub value: usize,
    /// Whether it was added in this very step.
    pub current: bool,
}

/// One line of pseudocode.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct CodeLine {
    /// Indented with spaces.
    pub text: String,
    /// Whether this step carries it out.
    pub current: bool,
    /// Whether the right program has no such line.
    pub mistaken: bool,
}

/// One entry of the legend.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Meaning {
    /// What is drawn.
    pub mark: Mark,
    /// What it means, in a few words.
    pub text: &'static str,
}

pub(super) fn legend(sides: &[Side]) -> Vec<Meaning> {
    let meanings = [
        (Mark::Alive, "organism"),
        (Mark::Undecided, "undecided"),
        (Mark::Leftover, "left over"),
        (Mark::DiedEarly, "died early"),
        (Mark::BornEarly, "born early"),
        (Mark::Missing, "missing"),
        (Mark::Extra, "extra"),
    ];
    let panels = || sides.iter().flat_map(|side| [&side.reading, &side.writing]);
    let is_used = |mark| panels().any(|panel| panel.marks.iter().any(|row| row.contains(&mark)));
    let used = meanings.into_iter().filter(|&(mark, _)| is_used(mark));
    used.map(|(mark, text)| Meaning { mark, text }).collect()
}

pub(super) fn pair(cell: Cell) -> [usize; 2] {
    [cell.row, cell.col]
}

impl Side {
    /// Two boards, with nothing counted on them.
    pub(super) fn new(heading: &'static str, reading: Panel, writing: Panel) -> Self {
        Self {
            heading,
            reading,
            writing,
            lit: Vec::new(),
            counts: None,
            sum: None,
            working: None,
            law: None,
            outcome: None,
            differs: false,
            narration: String::new(),
            code: Vec::new(),
        }
    }
}

impl Mark {
    /// The mark for a cell that is `alive` or not, and `should` be or not.
    pub(super) fn judged(alive: bool, should: bool) -> Self {
        match (alive, should) {
            (false, false) => Self::Empty,
            (true, true) => Self::Alive,
            (false, true) => Self::Missing,
            (true, false) => Self::Extra,
        }
    }

    pub(super) fn plain(alive: bool) -> Self {
        Self::judged(alive, alive)
    }
}
