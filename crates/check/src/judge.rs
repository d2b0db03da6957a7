//! From an output to its findings.

use lifeteach_assignment::{Case, limits};
use lifeteach_model::Part;
use lifeteach_reader::{Hints, PrintedBoard, Reading, Refusal, Symbols};
use lifeteach_reference::Board;

use crate::compare::ComparedBoard;
use crate::findings::{Findings, Verdict};
use crate::observations::Fact;
use crate::search::{self, Fit, Found};
use crate::shift::Shift;
use crate::{choice, compare, damage, diagnosis, format, misprints, observations, printing, runs};

/// Checks a program's output against one case of an assignment.
pub fn check(bytes: &[u8], case: &Case, symbols: &Symbols) -> Findings {
    check_remembering(bytes, case, symbols, &|_, search| search())
}

/// Is given an output's boards and the search for their diagnosis, and gives that search's answer.
/// For one case the answer depends on the boards' cells and labels alone, so it may be kept.
pub type Remember<'a> = &'a dyn Fn(&[ComparedBoard], &dyn Fn() -> Found) -> Found;

/// The same as [`check`], for a caller that meets the same boards in many layouts.
pub fn check_remembering(
    bytes: &[u8],
    case: &Case,
    symbols: &Symbols,
    remember: Remember,
) -> Findings {
    // The first board that is due may be the last of a long run, so it is worked out only once.
    let mut expected = case.expected().peekable();
    let first = expected.peek().expect("a case assigns at least one board");
    let mut reading = choice::best(bytes, &hints(case, symbols), case, first);
    if let Some(misprint) = misprints::find(bytes, &reading, case, first) {
        reading.refuse(misprint);
    }
    let shortfalls = format::shortfalls(&reading.appearance, &case.format);
    let mut findings = check_reading(reading, case, expected, remember);
    if let Some(refusal) = &findings.refusal {
        findings.damaged = damage::damaged_board(bytes, case, refusal);
    } else {
        findings.format = shortfalls;
    }
    if findings.verdict == Verdict::Correct {
        // The text of wrong boards differs anyway, and its diff would give the right ones away.
        if let Some(expected) = &case.exact {
            findings.format = match format::unless_exact(bytes, expected) {
                Some(shortfall) => [findings.format, vec![shortfall]].concat(),
                None => Vec::new(),
            };
        }
        if case.format.required && !findings.format.is_empty() {
            (findings.verdict, findings.fails_only_format) = (Verdict::Incorrect, true);
        }
    }
    findings
}

/// All that the reader is told of `case`.
pub fn hints<'a>(case: &'a Case, symbols: &Symbols) -> Hints<'a> {
    let assigned = case.printed.generations(case.generations);
    Hints {
        boards: assigned.len(),
        skips_start: assigned[0] > 0,
        may_stop_early: case.stop_when_stable,
        named: symbols.clone(),
        assigned: Symbols { alive: case.format.alive.clone(), dead: case.format.dead.clone() },
        ..Hints::of_start(&case.start)
    }
}

fn check_reading(
    reading: Reading,
    case: &Case,
    expected: impl Iterator<Item = (usize, Board)>,
    remember: Remember,
) -> Findings {
    let mut findings = Findings {
        remarks: reading.remarks,
        sums: reading.sums,
        ..Findings::new(case, Verdict::Unreadable)
    };
    // Each board is compared at the assigned size, however small it is printed.
    let is_too_many =
        |boards: usize| boards.saturating_mul(case.size().area()) > 2 * limits::CELLS_IN_ALL;
    match reading.boards {
        Ok(printed) if is_too_many(printed.len()) => {
            findings.refusal = Some(Refusal::TooManyBoards)
        }
        Ok(printed) => match runs::second(&printed, case) {
            Some(again) => findings.refusal = Some(Refusal::SecondRun { line: again.line }),
            None => fill_in(&mut findings, printed, expected, remember),
        },
        Err(refusal) => {
            let shown = damage::mistake_in_refused(&refusal, None);
            findings.look_at = shown.map_or_else(Vec::new, |(_, parts)| parts.to_vec());
            findings.refusal = Some(refusal);
        }
    }
    findings
}

/// Checks boards that come from no file. There must be at least one.
pub fn judge(printed: Vec<PrintedBoard>, case: &Case) -> Findings {
    let mut findings = Findings::new(case, Verdict::Unreadable);
    fill_in(&mut findings, printed, case.expected(), &|_, search| search());
    findings
}

fn fill_in(
    findings: &mut Findings,
    printed: Vec<PrintedBoard>,
    expected: impl Iterator<Item = (usize, Board)>,
    remember: Remember,
) {
    findings.taken_transposed =
        findings.case.accept_transposed && compare::fits_transposed(&printed, &findings.case);
    if findings.taken_transposed {
        findings.case.start = findings.case.start.transposed();
    }
    let case = &findings.case;
    let is_transposed = findings.taken_transposed;
    if let Some(generations) = compare::exact_generations(&printed, expected, is_transposed, case) {
        (findings.verdict, findings.boards) =
            (Verdict::Correct, compare::exact(printed, generations));
        return;
    }

    findings.verdict = Verdict::Incorrect;
    let shift = Shift::that_fits(&printed[0].board, case);
    let printings = printing::all(&printed, shift, case);
    let likeliest = &compare::likeliest(&printings).generations;
    findings.boards = compare::compare(printed, likeliest, shift, case);

    // Some slip or other fits any one cell, and a hand or an editor can change one too. But boards too
    // many may only be numbered wrongly.
    let is_only_miscounted = findings.boards.len() > case.printed_generations().len()
        && printings.iter().any(|it| it.first_wrong_generation.is_none());
    let is_one_cell = observations::only_wrong_cell(&findings.boards)
        .is_some_and(|(generation, _)| generation > 0 && !is_only_miscounted);
    let is_half_made = observations::is_printed_inside_loop(&findings.boards, case);
    // With a board too many, the empty one is plainer than any slip that makes the rest late.
    let has_spare_board = observations::is_printed_before_start(&findings.boards, case)
        && case.start.population() > 0
        && findings.boards.len() > case.printed_generations().len();
    let hypotheses: Vec<_> = printings.iter().map(|printing| vec![printing]).collect();
    let mut found = if is_one_cell || is_half_made || has_spare_board {
        Found::default()
    } else {
        remember(&findings.boards, &|| search::search(&hypotheses, case.rule, case.border))
    };
    keep_fits_that_agree_with_sums(&mut found.fits, findings);
    findings.diagnoses = diagnosis::diagnoses(&found.fits, &hypotheses, 0, findings);
    findings.cut_short = found.is_cut_short;
    follow_diagnoses(findings);
}

/// Numbers the boards as the best diagnosis has them, and adds the observations that go with it, or
/// with the want of any.
pub fn follow_diagnoses(findings: &mut Findings) {
    let numbers = findings.boards.iter().map(|board| &board.generation);
    if let Some(best) = findings.diagnoses.first().filter(|best| !numbers.eq(&best.generations)) {
        let shift = findings.boards[0].shift;
        let printed =
            std::mem::take(&mut findings.boards).into_iter().map(|board| board.printed).collect();
        findings.boards = compare::compare(printed, &best.generations, shift, &findings.case);
    }
    findings.observations = observations::observe(
        &findings.boards,
        &findings.sums,
        &findings.case,
        findings.diagnoses.first(),
    );
    let first = findings.observations.first().filter(|_| findings.diagnoses.is_empty());
    let is_first_wrong =
        matches!(&findings.boards[..], [it, ..] if it.generation > 0 && !it.wrong.is_empty());
    let parts = if is_first_wrong { Fact::parts_with_no_start } else { Fact::parts };
    findings.look_at = first.map_or_else(Vec::new, |first| parts(&first.fact).to_vec());
    // A first step is judged from the assigned start, and the program's own may be another. With
    // the start, there would be three parts to look at.
    let is_only_first_step = findings.boards.iter().all(|board| board.generation == 1);
    if is_only_first_step && first.is_some_and(|first| first.fact.may_come_of_another_start()) {
        findings.look_at.clear();
    }
}

/// A slip in the sum and one in the laws may print the same boards, but not the same sums.
fn keep_fits_that_agree_with_sums(fits: &mut Vec<Fit>, findings: &Findings) {
    let Some(sums) = observations::of_sums(&findings.boards, &findings.sums, &findings.case) else {
        return;
    };
    let are_wrong = matches!(sums.fact, Fact::SumsWrong { .. });
    // Numbers that are wrong where the next board is right may be something other than the sums.
    let first_wrong = findings.first_wrong().map(|board| board.generation);
    if are_wrong && sums.cells.first().map(|&(generation, _)| generation) < first_wrong {
        return;
    }
    let agrees = |fit: &Fit| fit.recipe.slips().any(|slip| slip.parts[0] == Part::Sum) == are_wrong;
    if fits.iter().any(agrees) {
        fits.retain(agrees);
    }
}
