//! Why one cell lived or died, and what a student's program did there.

mod against;
mod json;
mod right;
mod subject;
mod text;

use lifeteach_assignment::{Case, Feedback};
use lifeteach_check::Findings;
use lifeteach_reference::Cell;

pub use self::json::json;
use self::subject::trace;
pub use self::subject::{NoWrongCell, OutOfRange, subject};
pub use self::text::text;
use crate::view::ExplainView;
use crate::words::printable;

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
