//! One start that a program is tried on, and the boards that it has to print.

use lifeteach_reference::{Board, Border, Rule, Size, generations};

use crate::{Format, Printed};

/// One start that a program is tried on. It holds all that is needed to judge one output.
#[derive(Debug, Clone, PartialEq)]
pub struct Case {
    /// What `--case` and the names of files call it, such as `glider`.
    pub name: String,
    /// Shown in reports: the assignment's title, with the name where there are several cases.
    pub title: String,
    /// Generation 0.
    pub start: Board,
    /// The laws.
    pub rule: Rule,
    /// What happens at the edge.
    pub border: Border,
    /// How many generations follow the start, unless the run stops when stable.
    pub generations: usize,
    /// Which generations are printed.
    pub printed: Printed,
    /// Whether the run ends at the first board that equals the one before.
    pub stop_when_stable: bool,
    /// Whether boards with rows and columns exchanged are correct too.
    pub accept_transposed: bool,
    /// Its share of the score, against the weights of the other cases. It is never negative.
    pub weight: f64,
    /// Whether it is kept out of all that a student can read.
    pub hidden: bool,
    /// The text that the output must equal, as a matter of format.
    pub exact: Option<String>,
    /// What the handout asks of the layout.
    pub format: Format,
    /// Whether programs read the start as their input, and do not hold it.
    pub is_start_read: bool,
    /// The name of an assignment whose start reveals the mistakes that this one hides.
    pub probe: Option<String>,
}

impl Case {
    /// The name of the one case of a file that has no `[[case]]`.
    pub const ONLY: &str = "main";

    /// A case with the defaults for all that is optional.
    pub fn new(title: &str, start: Board, rule: Rule, border: Border, generations: usize) -> Self {
        Self {
            name: Self::ONLY.to_owned(),
            title: title.to_owned(),
            start,
            rule,
            border,
            generations,
            printed: Printed::All,
            stop_when_stable: false,
            accept_transposed: false,
            weight: 1.0,
            hidden: false,
            exact: None,
            format: Format::default(),
            is_start_read: false,
            probe: None,
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The board of every generation up to `generations`, whether it is printed or not.
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        let run = generations(&self.start, self.rule, self.border);
        (0..=self.generations).zip(run).map(|(_, board)| board)
    }

    /// The generation at which `stop_when_stable` ends the run: the first that repeats a board.
    pub fn stops_at(&self) -> Option<usize> {
        if !self.stop_when_stable {
            return None;
        }
        let mut before = None;
        self.boards().position(|board| before.replace(board.clone()) == Some(board))
    }

    /// The generations that are to be printed, in order. There is at least one.
    pub fn printed_generations(&self) -> Vec<usize> {
        self.printed.generations(self.stops_at().unwrap_or(self.generations))
    }

    /// Every list of generations that a right output may show, [`Self::printed_generations`] first.
    ///
    /// A run that stops when stable may leave out the board that repeats.
    pub fn accepted_generations(&self) -> Vec<Vec<usize>> {
        let stop = self.stops_at();
        let whole = self.printed.generations(stop.unwrap_or(self.generations));
        let shorter = match &whole[..] {
            [before @ .., last] if !before.is_empty() && Some(*last) == stop => {
                Some(before.to_vec())
            }
            _ => None,
        };
        [whole].into_iter().chain(shorter).collect()
    }

    /// Whether `printed` is a right way to print `board`.
    pub fn accepts(&self, printed: &Board, board: &Board) -> bool {
        printed == board || self.accept_transposed && *printed == board.transposed()
    }

    /// The boards that are to be printed, each with its generation.
    pub fn expected(&self) -> impl Iterator<Item = (usize, Board)> + use<> {
        let printed = self.printed_generations();
        let count = printed.len();
        let is_printed = move |(number, _): &(usize, Board)| printed.binary_search(number).is_ok();
        self.boards().enumerate().filter(is_printed).take(count)
    }
}
