//! An output that has been checked, and what can be asked about it.

use std::rc::Rc;

use lifeteach_assignment::Feedback;
use lifeteach_check::{Findings, Verdict};
use lifeteach_reference::Cell;
use lifeteach_report::html::Templates;
use lifeteach_report::view::CheckView;
use lifeteach_report::{check, explain, reading};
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

/// The variables of `widgets/checked.html`.
#[derive(Serialize)]
pub(crate) struct Context {
    report: CheckView,
    can_ask: bool,
    /// Whether naming the symbols might get the file read.
    asks_for_symbols: bool,
    rows: usize,
    cols: usize,
}

#[wasm_bindgen]
impl Checked {
    /// The report on the output, which is called `file`.
    pub fn report(&self, file: &str) -> Result<String, String> {
        self.templates.render("widgets/checked.html", &self.context(file)).map_err(message)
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

    pub(crate) fn context(&self, file: &str) -> Context {
        let size = self.findings.case.size();
        let all = self.findings.boards.len().saturating_mul(size.area()) <= MOST_CELLS_DRAWN;
        Context {
            report: check::view(&self.findings, self.feedback, file, all),
            can_ask: self.can_ask(),
            asks_for_symbols: self.findings.refusal.as_ref().is_some_and(reading::asks_for_symbols),
            rows: size.rows,
            cols: size.cols,
        }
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
