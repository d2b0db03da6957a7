//! The first cell at which one mistake of a diagnosis shows.

use lifeteach_check::Mistake;
use lifeteach_reference::Cell;
use lifeteach_trace::{Counter, Handover, Method, Offset, Record, Restart, Run, printed_boards};

use super::Case;
use crate::laws;

/// How many wrong cells are tried, since each try is a pass over the board.
const MOST_TRIED: usize = 12;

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
        let right = case.findings.right_method();
        let mended = mend(method, mistake, right);
        if mended == method {
            return None;
        }
        let last = case.diagnosis.generations.last().copied().unwrap_or(0).max(1);
        let pairs = printed_boards(start, &method).zip(printed_boards(start, &mended));
        let generation = pairs.take(last + 1).position(|(one, other)| one != other).unwrap_or(1);
        let [theirs, mended, right] =
            [method, mended, right].map(|method| Run::new(start, method, generation));
        // The cells in which the student's board differs from another, the worked one first.
        let differing = |other: &Run| -> Option<Vec<Cell>> {
            let (theirs, other) = (theirs.printed(generation)?, other.printed(generation)?);
            let mut cells: Vec<Cell> = start.size().cells().collect();
            cells.retain(|&cell| theirs.is_alive(cell) != other.is_alive(cell));
            cells.sort_by_key(|&cell| (worked != Some((generation, cell)), method.scan.rank(cell)));
            Some(cells)
        };
        let witness = |cell: Cell| {
            // Where results go to (j,i), the cell that was counted is not the one that shows it.
            let cell = if mistake == Mistake::Transposed { cell } else { method.target(cell) };
            Some(Self {
                cell,
                generation,
                theirs: theirs.record(cell, generation)?,
                mended: mended_record(&theirs, &mended, cell, generation)?,
                is_worked_generation: worked.is_some_and(|(worked, _)| worked == generation),
            })
        };

        // Two mistakes can cancel out at a cell, so first look for one that comes out wrong. That
        // takes records, which tell neither where a result went nor what the picture shows.
        let tries = if method.handover == Handover::Transposed || method.stale_picture {
            0
        } else {
            MOST_TRIED
        };
        let mut wrong = differing(&right)?.into_iter().take(tries).filter_map(witness);
        let changed = differing(&mended)?.into_iter().min_by_key(|&cell| method.scan.rank(cell));
        wrong
            .find(|witness| witness.theirs.alive != witness.mended.alive)
            .or_else(|| witness(changed.unwrap_or(Cell::new(1, 1))))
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

/// What the `mended` program does at `cell`, given the very cells that `theirs` read there.
fn mended_record(theirs: &Run, mended: &Run, cell: Cell, generation: usize) -> Option<Record> {
    let mut method = *mended.method();
    if !method.changes_board_early(generation) || method.counter != Counter::EachCell {
        return mended.record(cell, generation);
    }
    // Updating in place, the two have changed different cells by the time they get here.
    (method.handover, method.restart) = (Handover::Copied, Restart::Never);
    Run::new(&theirs.frame(cell, generation)?.reading, method, 1).record(cell, 1)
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
