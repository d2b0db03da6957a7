//! Whether a program goes wrong only on boards that are not square.

use lifeteach_assignment::Case;
use lifeteach_check::soup;
use lifeteach_reference::Size;
use lifeteach_report::test::{CaseRun, Ending, Shapes};

use crate::error::Error;

/// Has the program `run` on a crowded square, and on a crowded board of the size of a case that has
/// `failed`. It is `None` unless the first is right and the second is not.
pub fn only_square(
    failed: &[&CaseRun],
    run: &mut dyn FnMut(&Case) -> Result<Option<CaseRun>, Error>,
) -> Result<Option<Shapes>, Error> {
    // A runaway would take its whole time limit again.
    let may_be_by_shape = |run: &&CaseRun| {
        let size = run.findings.case.size();
        size.rows != size.cols
            && !run.findings.taken_transposed
            && matches!(run.ending, Ending::Exit { .. } | Ending::Crash(_))
    };
    let Some(first) = failed.first().filter(|_| failed.iter().all(may_be_by_shape)) else {
        return Ok(None);
    };
    let like = &first.findings.case;
    let crowded = |size| Case { start: soup(size, like.border, 0), ..like.clone() };
    // On the shorter side, a program whose arrays are merely too small would pass.
    let side = like.size().rows.max(like.size().cols);
    let shapes = Shapes { right: Size::new(side, side), wrong: like.size() };
    let is_right = |run: &CaseRun| run.ending.is_exit() && run.findings.has_right_boards();
    let is_lively = |run: &CaseRun| run.findings.boards.iter().all(|it| it.placed.population() > 0);
    if !run(&crowded(shapes.right))?.is_some_and(|run| is_right(&run) && is_lively(&run)) {
        return Ok(None);
    }
    Ok(run(&crowded(shapes.wrong))?.is_some_and(|run| !is_right(&run)).then_some(shapes))
}
