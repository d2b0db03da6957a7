//! Starts a program from a later generation of one of its own runs.
//!
//! A right program goes on from there just as it did before, however it prints. So a restart tells
//! the printing from the steps, and a wrong step from something that is left over, whatever the slip.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{ComparedBoard, Findings, Part, Symptom, continues, soup};
use lifeteach_reference::{generations, step};
use lifeteach_report::test::CaseRun;

use crate::error::Error;

type Run<'a> = &'a mut dyn FnMut(&Case) -> Result<Option<CaseRun>, Error>;

/// Whether the program takes right steps on a crowded start of this `case`, and yet prints that
/// start wrongly or unreadably.
pub fn misprinted(case: &Case, run: Run) -> Result<Option<Symptom>, Error> {
    if case.printed != Printed::All || case.generations < 2 {
        return Ok(None);
    }
    let crowded = Case { start: soup(case.size(), case.border, 0), ..case.clone() };
    let Some(first) = run(&crowded)?.filter(|run| fails_at_start(&run.findings)) else {
        return Ok(None);
    };
    let start = step(&crowded.start, case.rule, case.border);
    let restarted = run(&Case { start, ..crowded })?;
    Ok(restarted.filter(|it| continues(&first.output, &it.output)).map(|_| Symptom::Misprinted))
}

/// Whether the first wrong step of the `findings` is right when it is the program's first. The
/// `case` is theirs, as the program is to be given it.
pub fn carried_over(findings: &Findings, case: &Case, run: Run) -> Result<Option<Symptom>, Error> {
    // A last board that is never made is right after a restart too, and its facts say more.
    let is_in_printing = findings.look_at.first() == Some(&Part::Print);
    let wrong = findings.first_wrong().filter(|it| it.generation > 1 && !is_in_printing);
    let wrong = wrong.filter(|wrong| steps_on_from(wrong, findings));
    let before = wrong.and_then(|wrong| findings.board(wrong.generation - 1));
    let Some((wrong, before)) = wrong.zip(before).filter(|_| !findings.taken_transposed) else {
        return Ok(None);
    };
    let restarted = run(&Case { start: before.expected.clone(), ..case.clone() })?;
    let is_right = |run: &CaseRun| {
        run.findings.board(1).is_some_and(|board| board.printed.board == wrong.expected)
    };
    let is_at_edge = wrong.wrong.iter().all(|&cell| case.size().is_on_border(cell));
    let symptom = Symptom::CarriedOver { generation: wrong.generation, is_at_edge };
    Ok(restarted.filter(is_right).map(|_| symptom))
}

/// Whether the later boards follow from the `wrong` one more than from the right one, which they do
/// not where only the picture is wrong. Nor may it be a right board that comes too soon.
fn steps_on_from(wrong: &ComparedBoard, findings: &Findings) -> bool {
    let Case { rule, border, generations: count, .. } = findings.case;
    let (mut from_own, mut from_right) = (0, 0);
    for pair in findings.boards.windows(2).filter(|it| it[0].generation >= wrong.generation) {
        let (due, next) = (step(&pair[0].placed, rule, border), &pair[1].placed);
        from_own += due.size().cells().filter(|&it| due.is_alive(it) != next.is_alive(it)).count();
        from_right += pair[1].wrong.len();
    }
    let mut later = generations(&wrong.expected, rule, border).take(count);
    from_own < from_right && !later.any(|board| board == wrong.placed)
}

/// Whether the output goes wrong before any step shows, or cannot be read.
pub fn fails_at_start(findings: &Findings) -> bool {
    findings.refusal.is_some() || findings.first_wrong().is_some_and(|it| it.generation == 0)
}
