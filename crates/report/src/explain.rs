//! Why one cell lived or died, and what a student's program did there.

mod against;
mod text;

use lifeteach_assignment::{Case, Feedback, limits};
use lifeteach_check::Findings;
use lifeteach_reference::{Cell, Size};
use lifeteach_trace::{Law, Method, Record, Run};
use serde::Serialize;

pub use self::text::text;
use crate::json::{document, pairs};
use crate::laws;
use crate::view::{Account, ExplainView, Grid};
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
    let mut accounts = vec![right_account(&run, &record)];
    if let Some(findings) = against {
        accounts[0].heading = Some("What should happen".to_owned());
        accounts.push(against::account(findings, feedback, &record));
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
        headline: headline(&record),
        accounts,
        life: run.boards().map(|board| board.is_alive(cell)).collect(),
        printed_life: against.map(printed_life),
    })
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
        replay: Option<Decision>,
    }
    #[derive(Serialize)]
    struct Decision {
        was_alive: bool,
        alive: bool,
        sum: usize,
        neighbors: Vec<[usize; 2]>,
        law: String,
    }
    let decision = |record: Record| Decision {
        was_alive: record.was_alive,
        alive: record.alive,
        sum: record.sum,
        neighbors: pairs(&record.neighbors()),
        law: record.law.to_string(),
    };
    let case = against.map_or(case, |findings| &findings.case);
    let (_, record) = trace(case, cell, generation, 0)?;
    let against = against.map(|findings| Against {
        printed_alive: against::printed(findings, cell, generation),
        replay: findings.replay().and_then(|run| run.record(cell, generation)).map(decision),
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

fn headline(record: &Record) -> String {
    let what = match record.law {
        Law::Start if record.alive => return format!("{} is alive at the start", record.cell),
        Law::Start => return format!("{} is empty at the start", record.cell),
        Law::Birth => "is born",
        Law::Survival => "survives",
        Law::Loneliness => "dies of loneliness",
        Law::Overcrowding => "dies of overcrowding",
        Law::StaysEmpty => "stays empty",
        Law::Infertile if record.was_alive => "dies on the border",
        Law::Infertile => "stays empty on the border",
    };
    format!("{} {what} in generation {}", record.cell, record.generation)
}

fn right_account(run: &Run, record: &Record) -> Account {
    let before = record.generation.saturating_sub(1);
    let board = run.board(before).expect("the generation before is in the run");
    let reason = laws::reason(record, run.method().table);
    let paragraphs = match record.law {
        Law::Start => {
            vec![format!("{reason} Ask about generation 1 to see what becomes of this cell.")]
        }
        Law::Infertile => vec![
            was_and_had(record, &format!("generation {before}")),
            format!("The sum makes no difference here. {reason}"),
        ],
        _ => vec![was_and_had(record, &format!("generation {before}")), reason],
    };
    Account {
        heading: None,
        neighborhood: Some(Grid::neighborhood(
            board,
            run.method().edges,
            record.cell,
            format!("generation {before}"),
        )),
        sum: written_sum(record),
        law: Some(record.law.to_string()),
        paragraphs,
    }
}

fn was_and_had(record: &Record, board: &str) -> String {
    let state = if record.was_alive { "alive" } else { "empty" };
    format!("In {board}, {} was {state} and had {}.", record.cell, laws::named_neighbors(record))
}

/// The terms in the order in which they are added. Those past the edge are left out.
fn written_sum(record: &Record) -> Option<String> {
    let carried = (record.carried > 0).then(|| format!("{} (left over)", record.carried));
    let on_board = record.addends.iter().filter(|addend| addend.cell.is_some());
    let terms: Vec<String> = carried
        .into_iter()
        .chain(on_board.map(|addend| u8::from(addend.alive).to_string()))
        .collect();
    (!terms.is_empty()).then(|| format!("{} = {}", terms.join(" + "), record.sum))
}
