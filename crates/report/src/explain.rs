//! Why one cell lived or died, and what a student's program did there.

mod against;
mod right;
mod text;

use lifeteach_assignment::{Case, Feedback, limits};
use lifeteach_check::Findings;
use lifeteach_reference::{Cell, Size};
use lifeteach_trace::{Method, Record, Run};
use serde::Serialize;

pub use self::text::text;
use crate::json::{document, pairs};
use crate::step::backing::{Backing, Owner};
use crate::view::ExplainView;
use crate::words::printable;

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

/// The explanation of `cell` in `generation`, which may lie past the assigned ones.
pub fn view(
    case: &Case,
    cell: Cell,
    generation: usize,
    against: Option<&Findings>,
    feedback: Feedback,
) -> Result<ExplainView, OutOfRange> {
    let case = against.map_or(case, |findings| &findings.case);
    let (run, record) = trace(case, cell, generation, case.generations)?;
    let mut accounts = vec![right::account(&run, &record)];
    let mut example_account = None;
    if let Some(findings) = against {
        accounts[0].heading = Some("What should happen".to_owned());
        let [own, example] = against::accounts(findings, feedback, &run, &record);
        accounts.push(own);
        example_account = Some(example);
    }
    let printed_life = |findings| {
        (0..=run.generations())
            .map(|generation| against::printed(findings, cell, generation))
            .collect()
    };
    Ok(ExplainView {
        cell: [cell.row, cell.col],
        generation,
        assignment: printable(&case.title),
        headline: right::headline(&record),
        accounts,
        life: run.boards().map(|board| board.is_alive(cell)).collect(),
        printed_life: against.map(printed_life),
        printed_label: "yours",
        example_account,
    })
}

impl ExplainView {
    /// The same, worded for a lesson, where the output is not the reader's.
    #[must_use]
    pub fn into_example(mut self) -> Self {
        if let Some(account) = self.example_account.take() {
            self.accounts[1] = account;
        }
        Self { printed_label: "printed", ..self }
    }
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

/// The same as published JSON.
pub fn json(
    case: &Case,
    cell: Cell,
    generation: usize,
    against: Option<&Findings>,
) -> Result<String, OutOfRange> {
    #[derive(Serialize)]
    struct Report {
        cell: [usize; 2],
        generation: usize,
        #[serde(flatten)]
        right: Decision,
        #[serde(skip_serializing_if = "Option::is_none")]
        against: Option<Against>,
    }
    #[derive(Serialize)]
    struct Against {
        printed_alive: Option<bool>,
        replay: Option<Replayed>,
    }
    #[derive(Serialize)]
    struct Replayed {
        #[serde(flatten)]
        decision: Decision,
        thin: bool,
        one_of_several: bool,
    }
    #[derive(Serialize)]
    struct Decision {
        was_alive: bool,
        alive: bool,
        sum: i32,
        neighbors: Vec<[usize; 2]>,
        law: String,
    }
    let decision = |record: Record| Decision {
        was_alive: record.was_alive,
        alive: record.alive,
        sum: record.last_sum(),
        neighbors: pairs(&record.neighbors()),
        law: record.law.to_string(),
    };
    let case = against.map_or(case, |findings| &findings.case);
    let (_, record) = trace(case, cell, generation, 0)?;
    let against = against.map(|findings| {
        let (Owner { backing, .. }, replay) = Owner::of(findings);
        let replayed = |record| Replayed {
            decision: decision(record),
            thin: backing == Backing::ThinReplay,
            one_of_several: backing == Backing::OneOfSeveral,
        };
        Against {
            printed_alive: against::printed(findings, cell, generation),
            replay: replay.and_then(|run| run.record(cell, generation)).map(replayed),
        }
    });
    Ok(document(&Report {
        cell: [cell.row, cell.col],
        generation,
        right: decision(record),
        against,
    }))
}

/// The right run, for `at_least` so many generations, and the cell's record in it.
fn trace(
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
