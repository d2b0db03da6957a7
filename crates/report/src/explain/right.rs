//! What the right program does at a cell.

use lifeteach_trace::{Law, Record, Run};

use crate::laws;
use crate::view::{Account, Grid};

pub fn headline(record: &Record) -> String {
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

pub fn account(run: &Run, record: &Record) -> Account {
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

pub fn was_and_had(record: &Record, board: &str) -> String {
    let state = if record.was_alive { "alive" } else { "empty" };
    format!("In {board}, {} was {state} and had {}.", record.cell, laws::named_neighbors(record))
}

/// The terms in the order in which they are added. Those past the edge are left out.
pub fn written_sum(record: &Record) -> Option<String> {
    let on_board = record.addends.iter().filter(|addend| addend.cell.is_some());
    let terms: Vec<String> = on_board.map(|addend| u8::from(addend.alive).to_string()).collect();
    (!terms.is_empty()).then(|| format!("{} = {}", terms.join(" + "), record.sum))
}
