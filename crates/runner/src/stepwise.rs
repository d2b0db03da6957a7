//! The boards that a program does not print, found by asking it for fewer generations.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Findings, Remark, judge};
use lifeteach_reference::{Board, step};
use lifeteach_report::test::CaseRun;

use crate::error::Error;

/// A slip that has not shown by then is left to a crowded start.
const MOST_GENERATIONS: usize = 12;
/// So many wrong boards show what a slip carries from one generation to the next.
const WRONG_BOARDS: usize = 4;

/// Has a program that prints only its last board `run` for one generation of `case`, then for two,
/// and so on, and checks those boards as one output. Its text and its ending are the shortest run's.
///
/// It is `None` unless a board is wrong. A wrong count of generations is plainer in the case itself.
pub fn stepwise(
    case: &Case,
    run: &mut dyn FnMut(&Case) -> Result<Option<CaseRun>, Error>,
) -> Result<Option<CaseRun>, Error> {
    let mut after = |generations| -> Result<Option<CaseRun>, Error> {
        let ended = run(&Case { generations, ..case.clone() })?;
        Ok(ended.filter(|run| run.findings.boards.len() == 1))
    };
    let size = |run: &CaseRun| board(run).size();
    let is_wrong = |run: &CaseRun| !run.findings.has_right_boards();

    let mut runs: Vec<CaseRun> = Vec::new();
    while runs.len() < case.generations.min(MOST_GENERATIONS)
        && runs.iter().filter(|run| is_wrong(run)).count() < WRONG_BOARDS
    {
        match after(runs.len() + 1)? {
            Some(next) if runs.iter().all(|run| size(run) == size(&next)) => runs.push(next),
            _ => break,
        }
    }
    // Boards that never change come from a count of the program's own, unless they are the start.
    let is_stuck = runs.len() > 1 && runs.iter().all(|run| board(run) == board(&runs[0]));
    let ignores_count =
        is_stuck && board(&runs[0]).population() > 0 && *board(&runs[0]) != case.start;
    if ignores_count && !case.stop_when_stable || !runs.iter().any(is_wrong) {
        return Ok(None);
    }
    // Or they come from a run that takes its board for stable, and then only its first step shows.
    if ignores_count {
        runs.truncate(1);
    }

    let mut case = Case {
        generations: runs.len(),
        printed: Printed::AfterStart,
        stop_when_stable: false,
        ..case.clone()
    };
    // A right first step has shown that the start is read rightly.
    let start = if is_wrong(&runs[0]) { after(0)? } else { None };
    let start = start.map(|start| in_symbols_of(&runs[0], start));
    if let Some(start) = start.filter(|it| size(it) == size(&runs[0]) && shows_start(it, &runs[0]))
    {
        runs.insert(0, start);
        case.printed = Printed::All;
    }
    let boards = runs.iter().map(|run| run.findings.boards[0].printed.clone()).collect();
    let mut first = runs.swap_remove(0);
    first.findings = Findings { remarks: first.findings.remarks, ..judge(boards, &case) };
    let is_miscounted =
        first.findings.boards.iter().map(|it| it.generation).ne(case.printed_generations());
    Ok((first.findings.first_wrong().is_some() && !is_miscounted).then_some(first))
}

/// A start is read in whichever symbols make it right, and so an inverted one would pass. But the
/// program prints it in the symbols of its `later` boards.
fn in_symbols_of(later: &CaseRun, mut start: CaseRun) -> CaseRun {
    let (Some(organism), Some(later_organism)) = (organism(&start), organism(later)) else {
        return start;
    };
    if organism != later_organism {
        let mut printed = start.findings.boards[0].printed.clone();
        printed.invert();
        start.findings = judge(vec![printed], &start.findings.case);
    }
    start
}

/// What was taken for an organism, if the board has one.
fn organism(run: &CaseRun) -> Option<String> {
    let taken = run.findings.remarks.iter().find_map(|remark| match remark {
        Remark::Symbols { alive, .. } => Some(alive.clone()),
        _ => None,
    });
    let assigned = || Some(run.findings.case.format.alive.clone().unwrap_or("X".to_owned()));
    taken.unwrap_or_else(assigned).filter(|_| board(run).population() > 0)
}

/// Whether a run for no generations can be trusted to show the start as the program read it. No
/// assignment asks for that, so a program may print its empty work array, or choose a number itself.
fn shows_start(unstepped: &CaseRun, first: &CaseRun) -> bool {
    let Case { rule, border, .. } = unstepped.findings.case;
    unstepped.findings.has_right_boards() || step(board(unstepped), rule, border) == *board(first)
}

fn board(run: &CaseRun) -> &Board {
    &run.findings.boards[0].printed.board
}
