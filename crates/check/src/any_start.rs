//! A check that needs no assignment: the first board is the start, and the rest must follow from it.

mod borders;
mod numbering;
mod other_borders;
mod readings;

use std::cmp::Reverse;

use lifeteach_assignment::Case;
use lifeteach_reader::{Hints, PrintedBoard, Reading, read_output};
use lifeteach_reference::{Board, Border, Rule, Size};

pub use self::other_borders::OtherBorder;
use crate::diagnosis::Diagnosis;
use crate::findings::{Findings, Verdict};
use crate::runs;

const TITLE: &str = "its own start";

/// What an output shows when it is held to its own first board.
#[derive(Debug, Clone)]
pub struct AnyStart {
    /// Under the border that fits best, without the boards that are shown again.
    pub findings: Findings,
    /// Why they are `Unreadable`, although boards were read.
    pub undecided: Option<Undecided>,
    /// The borders under which every board is right.
    pub borders: Vec<Border>,
    /// Whether the border was named, so that no other was tried.
    pub is_border_given: bool,
    /// The way to keep the edge under which the boards are right, if it is none of those.
    pub other_border: Option<OtherBorder>,
    /// The lines of the boards that were passed over, since they show the start being set up.
    pub set_up: Vec<usize>,
    /// The lines of the boards that were passed over, since each shows the one before it again.
    pub repeats: Vec<usize>,
    /// How many runs the file holds. The findings are of the first that is wrong, or of the first.
    pub runs: usize,
}

/// Why boards are neither right nor wrong.
#[derive(Debug, Clone)]
pub enum Undecided {
    /// There is no step to judge.
    LoneBoard,
    /// They have no numbers, and are right as these generations, and wrong as consecutive ones.
    Unnumbered(Vec<usize>, Box<Diagnosis>),
}

impl AnyStart {
    fn unjudged(rule: Rule, undecided: Option<Undecided>) -> Self {
        let nothing = Case::new(TITLE, Board::empty(Size::new(1, 1)), rule, Border::Dead, 0);
        Self { undecided, ..Self::new(Findings::new(&nothing, Verdict::Unreadable)) }
    }

    fn new(findings: Findings) -> Self {
        Self {
            findings,
            undecided: None,
            borders: Vec::new(),
            is_border_given: false,
            other_border: None,
            set_up: Vec::new(),
            repeats: Vec::new(),
            runs: 1,
        }
    }

    /// Whether nothing shows which generation the first wrong board is meant for.
    pub fn has_guessed_generation(&self) -> bool {
        self.findings.diagnoses.is_empty()
            && self
                .findings
                .first_wrong()
                .is_some_and(|wrong| wrong.generation == 1 && wrong.printed.label.is_none())
    }
}

/// Checks an output by `rule` from its own first board, under `border` or else any that fits.
///
/// The `hints` hold what the user has said of the size and the symbols.
pub fn check_any_start(
    bytes: &[u8],
    rule: Rule,
    border: Option<Border>,
    hints: &Hints,
) -> AnyStart {
    let reading = read_output(bytes, hints);
    let count = |reading: &Reading| reading.boards.as_ref().map_or(0, Vec::len);
    let (appearance, boards) = (reading.appearance.clone(), count(&reading));
    let mut best = check_reading(reading, rule, border);
    // No start is known that could settle the reading, but steps that make sense do so too.
    let merit = |it: &AnyStart| {
        let cause = it.findings.diagnoses.first().map(|best| Reverse(best.recipe.cost()));
        (it.findings.verdict == Verdict::Correct, cause)
    };
    for hints in readings::others(&best.findings, &appearance, hints) {
        let reading = read_output(bytes, &hints);
        // The board that it loses may be the one that shows the fault.
        if count(&reading) < boards {
            continue;
        }
        let mut other = check_reading(reading, rule, border);
        // A board that fills up, with its symbols exchanged, is a crowded one that dies out.
        let shows_a_step =
            other.findings.boards.get(1).is_some_and(|it| it.placed.population() > 0);
        if shows_a_step && merit(&other) > merit(&best) {
            readings::tell(&mut other.findings, &appearance, hints);
            best = other;
        }
    }
    best
}

fn check_reading(reading: Reading, rule: Rule, border: Option<Border>) -> AnyStart {
    let mut checked = match &reading.boards {
        Ok(printed) if printed.len() > 1 => check_runs(printed, rule, border),
        Ok(_) => AnyStart::unjudged(rule, Some(Undecided::LoneBoard)),
        Err(_) => AnyStart::unjudged(rule, None),
    };
    checked.findings.refusal = reading.boards.err();
    checked.findings.remarks = reading.remarks;
    // Two boards are as often the first and the last, and then no cell shows how it was decided.
    if checked.has_guessed_generation() && checked.findings.boards.len() == 2 {
        checked.findings.observations.clear();
        checked.findings.look_at.clear();
    }
    AnyStart { is_border_given: border.is_some(), ..checked }
}

fn check_runs(printed: &[PrintedBoard], rule: Rule, border: Option<Border>) -> AnyStart {
    let (set_up, printed) = printed.split_at(runs::before_start(printed));
    let runs = runs::split(printed);
    let mut all = runs.iter().map(|run| borders::best_fit(run, rule, border));
    let first = all.next().expect("there is a run");
    let is_wrong = |run: &AnyStart| run.findings.verdict != Verdict::Correct;
    let shown = if is_wrong(&first) { first } else { all.find(is_wrong).unwrap_or(first) };
    AnyStart { set_up: set_up.iter().map(|board| board.line).collect(), runs: runs.len(), ..shown }
}
