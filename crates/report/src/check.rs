//! The report on one output: what happened, the student's own board, one cell to count by hand,
//! the likely cause, and one thing to look at.

mod diff;
mod json;
mod notes;
mod text;

use lifeteach_assignment::{Feedback, Printed};
use lifeteach_check::{ComparedBoard, Fact, Findings, Mistake, Observation, Verdict};
use lifeteach_reference::{Cell, Size};
use lifeteach_trace::{Law, Run};

pub use self::diff::diff;
pub use self::json::json;
pub use self::json::{
    Diagnosis as JsonDiagnosis, Report as JsonReport, diagnoses, report, without_slips,
};
pub(crate) use self::notes::give_line_once;
pub use self::text::text;
pub(crate) use self::text::{SCREEN, cause_again, text_without_recap, verdict_again};
use crate::view::{CheckView, Comparison, Grid, Mark, WorkedCell};
use crate::words::{count, printable, spans};
use crate::{format, laws, mistakes, observations, reading};

/// The most of a board that a report shows.
const MOST_SHOWN: Size = Size::new(40, 50);

/// The most later generations that a report shows.
const MOST_LATER: usize = 200;

/// The report, without what the assignment withholds. With `all`, it has every wrong generation.
pub fn view(findings: &Findings, feedback: Feedback, file: &str, all: bool) -> CheckView {
    let reveals = |level| feedback >= level;
    let first_wrong = findings
        .first_wrong()
        .filter(|_| reveals(Feedback::FirstWrongCell) && !is_only_the_size(findings, feedback));
    let focus = first_wrong.zip(findings.first_wrong_cell().map(|(_, cell)| cell));
    let mut view = CheckView {
        file: printable(file),
        assignment: printable(&findings.case.title),
        verdict: findings.verdict.id(),
        headline: headline(findings, feedback),
        alerts: notes::alerts(findings),
        first_wrong: focus
            .map(|(board, cell)| comparison(board, cell, reveals(Feedback::Everything))),
        worked_cell: focus.map(|(board, cell)| WorkedCell {
            cell: [cell.row, cell.col],
            generation: board.generation,
            text: what_it_should_be(findings, cell, board.generation),
        }),
        causes: Vec::new(),
        caveats: Vec::new(),
        has_other_causes: reveals(Feedback::Diagnosis)
            && match &findings.diagnoses[..] {
                [only] => !only.rivals_elsewhere().is_empty(),
                all => !all.is_empty(),
            },
        unexplained: None,
        notes: Vec::new(),
        format: if findings.has_right_boards() { format::items(findings) } else { Vec::new() },
        asks_for_symbols: findings.refusal.as_ref().is_some_and(reading::asks_for_symbols),
        later_summary: None,
        later: Vec::new(),
        untested: notes::untested(findings),
        probe: findings.case.probe.as_deref().map(printable),
        can_replay: first_wrong.is_some() && reveals(Feedback::Everything),
    };
    if reveals(Feedback::Diagnosis) {
        view.causes = mistakes::causes(findings);
        view.caveats = notes::caveats(findings);
        view.unexplained = observations::unexplained(findings);
        view.notes = notes::questions(findings);
    }
    view.notes.extend(notes::assumptions(findings, !view.format.is_empty()));
    view.alerts.iter_mut().chain(&mut view.notes).for_each(give_line_once);
    if reveals(Feedback::Everything) && first_wrong.is_some() {
        let later = findings.boards.iter().filter(|board| !board.wrong.is_empty()).skip(1);
        view.later_summary =
            later_summary(findings, later.clone().map(|board| board.generation).collect());
        let shown = later.take(if all { MOST_LATER } else { 0 });
        view.later = shown.map(|board| comparison(board, board.wrong[0], true)).collect();
    }
    view
}

/// Cells differ sooner or later on a board of another size, but the size is what to mend. Where it
/// is the wrong way round and nothing explains the cells, no two of them can be compared.
fn is_only_the_size(findings: &Findings, feedback: Feedback) -> bool {
    let is_turned =
        |it: &Observation| it.fact == Fact::OtherSize(findings.case.size().transposed());
    feedback >= Feedback::Diagnosis
        && findings.diagnoses.first().map_or_else(
            || findings.observations.iter().any(is_turned),
            |best| best.mistakes == [Mistake::WrongSize],
        )
}

fn headline(findings: &Findings, feedback: Feedback) -> String {
    let (printed, assigned) = (findings.boards.len(), findings.case.printed_generations().len());
    match findings.verdict {
        Verdict::Unreadable => return "the boards could not be read".to_owned(),
        Verdict::Correct if printed == 1 => return "the board is right".to_owned(),
        Verdict::Correct if printed == 2 => return "both boards are right".to_owned(),
        Verdict::Correct => return format!("all {printed} boards are right"),
        Verdict::Incorrect if findings.fails_only_format => {
            return "the boards are right, but not in the required format".to_owned();
        }
        Verdict::Incorrect if feedback == Feedback::Verdict => {
            return "these are not the assigned boards".to_owned();
        }
        Verdict::Incorrect => {}
    }
    let size = findings.boards[0].printed.board.size();
    match findings
        .first_wrong()
        .filter(|_| !is_only_the_size(findings, feedback))
        .map(|board| board.generation)
    {
        Some(0) => "the start, generation 0, differs".to_owned(),
        Some(generation) if printed == 1 => format!("generation {generation} differs"),
        Some(generation) => format!("generation {generation} is the first that differs"),
        None if size != findings.case.size() => {
            format!("the boards are {size}, not {}", findings.case.size())
        }
        None if findings.board(0).is_none() && findings.case.printed_generations()[0] == 0 => {
            "the start, generation 0, is not printed".to_owned()
        }
        None if printed != assigned => {
            format!("{} in place of {assigned}", count(printed, "board"))
        }
        None if findings.boards.iter().any(|board| !board.printed.unset.is_empty()) => {
            "some cells are not printed".to_owned()
        }
        None if findings.may_be_another_generation() => {
            "this is another generation than the one asked for".to_owned()
        }
        None if printed == 1 && findings.diagnoses.is_empty() => {
            "this is not the assigned board".to_owned()
        }
        None if printed == 1 => format!(
            "this is generation {}, which is not the one asked for",
            findings.boards[0].generation
        ),
        None if findings.case.printed != Printed::All => {
            "these are not the generations that are asked for".to_owned()
        }
        None => "some boards are repeated or left out".to_owned(),
    }
}

fn what_it_should_be(findings: &Findings, cell: Cell, generation: usize) -> String {
    let run = Run::new(&findings.case.start, findings.right_method(), generation);
    let record = run.record(cell, generation).expect("a wrong cell is on the board");
    let should_have = match record.law {
        Law::Start if record.alive => {
            return format!("{cell} should be alive: it is in the assigned start.");
        }
        Law::Start => return format!("{cell} should be empty: it is not in the assigned start."),
        Law::Infertile => {
            return format!(
                "{cell} should be empty. {}",
                laws::reason(&record, run.method().table)
            );
        }
        Law::Birth => "been born",
        Law::Survival => "survived",
        Law::Loneliness => "died of loneliness",
        Law::Overcrowding => "died of overcrowding",
        Law::StaysEmpty => "stayed empty",
    };
    let had = laws::named_neighbors(&record);
    if generation > 1 && findings.board(generation - 1).is_none() {
        let state = if record.alive { "hold an organism" } else { "be empty" };
        return format!(
            "{cell} should {state}. The generation before is not printed, so the run may have gone wrong earlier."
        );
    }
    format!("{cell} should have {should_have}. In generation {} it had {had}.", generation - 1)
}

/// Without `everything`, only `focus` is marked: all the marks would give the right board away.
fn comparison(board: &ComparedBoard, focus: Cell, everything: bool) -> Comparison {
    let marked = if everything { &board.wrong[..] } else { &[focus] };
    let extra = marked.iter().filter(|&&cell| board.placed.is_alive(cell)).count();
    let grid = |caption, mark: &dyn Fn(Cell) -> Mark| Grid {
        focus: Some([focus.row, focus.col]),
        ..Grid::part(board.expected.size(), MOST_SHOWN, focus, caption, mark)
    };
    let yours = |cell| match (marked.binary_search(&cell).is_ok(), board.placed.is_alive(cell)) {
        _ if !board.shows(cell) => Mark::Absent,
        (true, true) => Mark::Extra,
        (true, false) => Mark::Missing,
        (false, alive) => Mark::of(alive),
    };
    Comparison {
        generation: board.generation,
        yours: grid(format!("yours, from line {}", board.printed.line), &yours),
        expected: everything
            .then(|| grid("expected".to_owned(), &|cell| Mark::of(board.expected.is_alive(cell)))),
        missing: marked.len() - extra,
        extra,
    }
}

fn later_summary(findings: &Findings, mut generations: Vec<usize>) -> Option<String> {
    generations.dedup();
    let follows_from_cause =
        findings.diagnoses.first().is_some_and(|best| best.mistakes != [Mistake::WrongBoardCount]);
    let why = if follows_from_cause { "as a result" } else { "too" };
    let named = spans(&generations);
    match generations[..] {
        [] => None,
        [only] => Some(format!("Generation {only} differs {why}")),
        _ if named.len() > 40 => {
            Some(format!("{} later generations differ {why}", generations.len()))
        }
        _ => Some(format!("Generations {named} differ {why}")),
    }
}
