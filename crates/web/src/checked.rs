//! An output that has been checked, and what can be asked about it.

use std::rc::Rc;

use lifeteach_assignment::Feedback;
use lifeteach_check::{Findings, Verdict};
use lifeteach_reference::Cell;
use lifeteach_report::html::Templates;
use lifeteach_report::view::CheckView;
use lifeteach_report::{check, explain};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::debugger::Debugger;
use crate::{Widget, message};

/// The most cells in all of an output's boards for which the later generations are drawn too.
const MOST_CELLS_DRAWN: usize = 40_000;

/// The findings on one output.
#[wasm_bindgen]
pub struct Checked {
    templates: Rc<Templates>,
    findings: Findings,
    feedback: Feedback,
}

/// What a page may ask about an output.
#[derive(Serialize)]
pub(crate) struct Questions {
    can_ask: bool,
    rows: usize,
    cols: usize,
}

#[wasm_bindgen]
impl Checked {
    /// The report on the output, which is called `file`.
    pub fn report(&self, file: &str) -> Result<String, String> {
        #[derive(Serialize)]
        struct Context {
            report: CheckView,
            can_ask: bool,
            rows: usize,
            cols: usize,
        }
        let report =
            check::view(&self.findings, self.feedback, file, are_few_cells([&self.findings]));
        let Questions { can_ask, rows, cols, .. } = self.questions();
        let context = Context { report, can_ask, rows, cols };
        self.templates.render("widgets/checked.html", &context).map_err(message)
    }

    /// Why a cell is what it is in a generation, and what the student's program did there.
    pub fn explain(&self, row: usize, col: usize, generation: usize) -> Result<String, String> {
        let (findings, cell) = (&self.findings, Cell { row, col });
        let view = explain::view(&findings.case, cell, generation, Some(findings), self.feedback);
        self.templates.explain_fragment(&view.map_err(message)?).map_err(message)
    }

    /// The debugger, at the first wrong cell.
    pub fn replay(&self) -> Result<Widget, String> {
        Ok(Widget::new(&self.templates, Debugger::of_findings(&self.findings, self.feedback)?))
    }
}

impl Checked {
    pub(crate) fn new(templates: &Rc<Templates>, findings: Findings, feedback: Feedback) -> Self {
        Self { templates: Rc::clone(templates), findings, feedback }
    }

    pub(crate) fn questions(&self) -> Questions {
        let size = self.findings.case.size();
        Questions { can_ask: self.can_ask(), rows: size.rows, cols: size.cols }
    }

    /// Cell by cell, the answers would give away boards that the assignment withholds.
    fn can_ask(&self) -> bool {
        match self.findings.verdict {
            Verdict::Correct => true,
            Verdict::Incorrect => self.feedback == Feedback::Everything,
            Verdict::Unreadable => false,
        }
    }
}

/// Whether a page can draw every board of these outputs.
pub(crate) fn are_few_cells<'a>(outputs: impl IntoIterator<Item = &'a Findings>) -> bool {
    let cells = |one: &Findings| one.boards.len().saturating_mul(one.case.size().area());
    outputs.into_iter().map(cells).fold(0, usize::saturating_add) <= MOST_CELLS_DRAWN
}
