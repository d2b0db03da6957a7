//! Which cell and generation are explained, and whether there are such.

use lifeteach_assignment::{Case, Feedback, limits};
use lifeteach_check::Findings;
use lifeteach_reference::{Cell, Size};
use lifeteach_trace::{Method, Record, Run};

/// A question about a cell or a generation that there is not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum OutOfRange {
    /// The cell is off the board.
    #[error("{0} is not on the board. Rows run from 1 to {rows}, and columns from 1 to {cols}.", rows = .1.rows, cols = .1.cols)]
    Cell(Cell, Size),
    /// The generation is past the last that can be kept at this size.
    #[error("generation {0} is past the limit. On this board, choose one from 0 to {1}.")]
    Generation(usize, usize),
}

/// Why no cell could be chosen for a question that names none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoWrongCell {
    /// The assignment's `feedback` is the verdict alone.
    #[error("this assignment's feedback does not include the first wrong cell")]
    Withheld,
    /// No cell at all is wrong.
    #[error("no cell that it shows is wrong")]
    Anywhere,
    /// Each board is right for some generation, but the output is not what is assigned.
    #[error(
        "each of its boards is right for some generation, and its fault lies in how they are printed, which `lifeteach check` explains"
    )]
    OnlyMisprinted,
    /// The cell that was named is never wrong.
    #[error("{0} is not wrong in any of its boards")]
    AtCell(Cell),
    /// The generation that was named has no wrong cell.
    #[error("it shows no wrong cell in generation {0}")]
    InGeneration(usize),
}

/// The cell and the generation to explain: those that are named, and else the first that are wrong.
pub fn subject(
    findings: &Findings,
    feedback: Feedback,
    cell: Option<Cell>,
    generation: Option<usize>,
) -> Result<(Cell, usize), NoWrongCell> {
    let mut boards = findings.boards.iter();
    let (generation, cell) = match (cell, generation) {
        (Some(cell), Some(generation)) => (generation, cell),
        _ if feedback < Feedback::FirstWrongCell => return Err(NoWrongCell::Withheld),
        (None, None) if findings.first_wrong().is_none() && !findings.has_right_boards() => {
            return Err(NoWrongCell::OnlyMisprinted);
        }
        (None, None) => findings.first_wrong_cell().ok_or(NoWrongCell::Anywhere)?,
        (Some(cell), None) => {
            let board = boards.find(|board| board.wrong.contains(&cell));
            (board.ok_or(NoWrongCell::AtCell(cell))?.generation, cell)
        }
        (None, Some(generation)) => {
            let cell = findings.board(generation).and_then(|board| board.wrong.first());
            (generation, *cell.ok_or(NoWrongCell::InGeneration(generation))?)
        }
    };
    Ok((cell, generation))
}

/// The right run, for `at_least` so many generations, and the cell's record in it.
pub fn trace(
    case: &Case,
    cell: Cell,
    generation: usize,
    at_least: usize,
) -> Result<(Run, Record), OutOfRange> {
    let size = case.size();
    let last = limits::GENERATIONS
        .min(limits::CELLS_IN_ALL / size.area().max(1) - 1)
        .max(case.generations);
    if !size.contains(cell) {
        return Err(OutOfRange::Cell(cell, size));
    }
    if generation > last {
        return Err(OutOfRange::Generation(generation, last));
    }
    let run =
        Run::new(&case.start, Method::right(case.rule, case.border), generation.max(at_least));
    let record = run.record(cell, generation).expect("the cell and the generation are in the run");
    Ok((run, record))
}
