//! The first cell at which one mistake of a diagnosis shows.

use lifeteach_check::Mistake;
use lifeteach_reference::Cell;
use lifeteach_trace::{Handover, Method, Offset, Record, Run, printed_boards};

use super::Case;
use crate::laws;

/// One cell as the student's program decided it, and as it would have without this one mistake.
pub struct Witness {
    pub cell: Cell,
    pub generation: usize,
    pub theirs: Record,
    pub mended: Record,
    /// Whether the report has already named this generation, with its worked cell.
    is_worked_generation: bool,
}

impl Witness {
    /// `None` for a mistake in the start or the printing, which leaves the method right.
    pub fn find(case: &Case, mistake: Mistake, worked: Option<(usize, Cell)>) -> Option<Self> {
        let (start, method) = (&case.diagnosis.start, case.diagnosis.method);
        let mended = mend(method, mistake, case.findings.right_method());
        if mended == method {
            return None;
        }
        let last = case.diagnosis.generations.last().copied().unwrap_or(0).max(1);
        let pairs =
            printed_boards(start, &method).zip(printed_boards(start, &mended)).take(last + 1);
        let first_difference = pairs.enumerate().find(|(_, (theirs, mended))| theirs != mended);
        let (generation, cell) =
            first_difference.map_or((1, None), |(generation, (theirs, mended))| {
                let differing = start
                    .size()
                    .cells()
                    .filter(|&cell| theirs.is_alive(cell) != mended.is_alive(cell));
                // Past the first cell, an update in place spreads a difference that is not this mistake's.
                let spreads = mistake != Mistake::InPlace && method.changes_board_early(generation);
                let is_worked = |cell| !spreads && worked == Some((generation, cell));
                (
                    generation,
                    differing.min_by_key(|&cell| (!is_worked(cell), method.scan.rank(cell))),
                )
            });
        let cell = cell.unwrap_or(Cell::new(1, 1));
        // Where results go to (j,i), the cell that was counted is not the one that shows it.
        let counted = if mistake == Mistake::Transposed { cell } else { method.target(cell) };
        let record = |method| Run::new(start, method, generation).record(counted, generation);
        Some(Self {
            cell: counted,
            generation,
            theirs: record(method)?,
            mended: record(mended)?,
            is_worked_generation: worked.is_some_and(|(worked, _)| worked == generation),
        })
    }

    /// "(4,3)", or "(4,3) in generation 2".
    pub fn place(&self) -> String {
        if self.is_worked_generation {
            self.cell.to_string()
        } else {
            format!("{} in generation {}", self.cell, self.generation)
        }
    }

    /// "it counts 2, and the cell stays empty".
    pub fn count_and_outcome(&self) -> String {
        format!("it counts {}, and {}", self.theirs.sum, laws::outcome(&self.theirs))
    }
}

/// `method` without one of its mistakes.
fn mend(mut method: Method, mistake: Mistake, right: Method) -> Method {
    match mistake {
        Mistake::InPlace
        | Mistake::NotCopiedBack
        | Mistake::BoardWiped
        | Mistake::StaleWorkArray => {
            method.handover = right.handover;
        }
        Mistake::Transposed if method.handover == Handover::Transposed => {
            method.handover = right.handover
        }
        Mistake::CountsItself => method.addends = method.addends.with(Offset::ITSELF, 0),
        Mistake::WrongNeighbors => method.addends = right.addends,
        Mistake::CounterNotReset => method.counter = right.counter,
        Mistake::StalePrintArray => method.stale_picture = false,
        Mistake::StartReapplied => method.restart = right.restart,
        Mistake::WrongBorder => method.edges = right.edges,
        Mistake::WrongRule => method.table = right.table,
        _ => {}
    }
    method
}
