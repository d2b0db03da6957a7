//! An explanation as published JSON.

use lifeteach_assignment::Case;
use lifeteach_check::Findings;
use lifeteach_reference::Cell;
use lifeteach_trace::Record;
use serde::Serialize;

use super::against;
use super::subject::{OutOfRange, trace};
use crate::json::{document, pairs};
use crate::step::backing::{Backing, Owner};

/// The explanation of `cell` in `generation`.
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
