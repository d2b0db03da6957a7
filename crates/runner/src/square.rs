//! Whether a program goes wrong only on boards that are not square.

use lifeteach_assignment::Case;
use lifeteach_check::{Mistake, soup};
use lifeteach_reference::Size;
use lifeteach_report::test::{CaseRun, Ending, Outcome, Shapes};

use crate::error::Error;

/// Has the program `run` on crowded squares, and on a crowded board of the size of a case that has
/// failed. It is `None` unless only the last goes wrong.
pub fn only_square(
    outcome: &Outcome,
    run: &mut dyn FnMut(&Case) -> Result<Option<CaseRun>, Error>,
) -> Result<Option<Shapes>, Error> {
    let is_right = |run: &CaseRun| run.ending.is_exit() && run.findings.has_right_boards();
    let failed: Vec<_> = outcome.visible_runs().filter(|run| !is_right(run)).collect();
    // A runaway would take its whole time limit again.
    let may_be_by_shape = |run: &&CaseRun| {
        let size = run.findings.case.size();
        // A wrong test for a stable board fails on some starts, whatever their shape.
        let best = run.findings.diagnoses.first().filter(|_| run.ending.is_exit());
        size.rows != size.cols
            && best.is_none_or(|best| best.mistakes != [Mistake::WrongBoardCount])
            && !run.findings.taken_transposed
            && matches!(run.ending, Ending::Exit { .. } | Ending::Crash(_))
    };
    let Some(first) = failed.first().filter(|_| failed.iter().all(may_be_by_shape)) else {
        return Ok(None);
    };
    let like = &first.findings.case;
    let crowded = |size, seed| Case { start: soup(size, like.border, seed), ..like.clone() };
    let Size { rows, cols } = like.size();
    let [large, small] = [rows.max(cols), rows.min(cols)].map(|side| Size::new(side, side));
    // Arrays that are too small pass on the one, and a size that is never read on the other. A slip
    // in a corner may pass on one start by luck.
    let mut shows_life = false;
    for (size, seed) in [(large, 0), (small, 0), (large, 1), (large, 2)] {
        let Some(ended) = run(&crowded(size, seed))?.filter(is_right) else { return Ok(None) };
        shows_life |= ended.findings.boards.iter().all(|it| it.placed.population() > 0);
    }
    let fails = shows_life && run(&crowded(like.size(), 0))?.is_some_and(|run| !is_right(&run));
    Ok(fails.then_some(Shapes { right: large, wrong: like.size() }))
}
