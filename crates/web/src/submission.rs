//! The files that a student gives the checker, and the one report on them.

use std::rc::Rc;

use lifeteach_check::Symbols;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::checked::Checked;
use crate::course::Site;
use crate::{Widget, message, parse_assignment, symbols};

/// Files, and once they are checked, the findings on each.
#[wasm_bindgen]
pub struct Submission {
    site: Rc<Site>,
    files: Vec<(String, Vec<u8>)>,
    checked: Vec<Checked>,
}

#[derive(Serialize)]
struct Context {
    outputs: Vec<crate::checked::Context>,
}

#[wasm_bindgen]
impl Submission {
    /// Takes one more file.
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, bytes));
    }

    /// The report on all the files, for the assignment that the course offers under this name.
    pub fn check(&mut self, assignment: &str, alive: &str, dead: &str) -> Result<String, String> {
        let symbols: Symbols = symbols(alive, dead);
        let offered = self.site.assignments.iter().find(|offered| offered.name == assignment);
        let assignment = parse_assignment(&offered.ok_or("no such assignment")?.toml)?;
        let check = |(_, bytes): &(String, Vec<u8>)| {
            let findings = lifeteach_check::check(bytes, assignment.first_case(), &symbols);
            Checked::new(&self.site.templates, findings, assignment.feedback)
        };
        self.checked = self.files.iter().map(check).collect();
        let outputs = self.checked.iter().zip(&self.files).map(|(one, file)| one.context(&file.0));
        let context = Context { outputs: outputs.collect() };
        self.site.templates.render("widgets/submission.html", &context).map_err(message)
    }

    /// [`Checked::explain`], for the output that the report numbers so.
    pub fn explain(
        &self,
        output: usize,
        row: usize,
        col: usize,
        generation: usize,
    ) -> Result<String, String> {
        self.output(output)?.explain(row, col, generation)
    }

    /// [`Checked::replay`], for the output that the report numbers so.
    pub fn replay(&self, output: usize) -> Result<Widget, String> {
        self.output(output)?.replay()
    }
}

impl Submission {
    pub(crate) fn new(site: &Rc<Site>) -> Self {
        Self { site: Rc::clone(site), files: Vec::new(), checked: Vec::new() }
    }

    fn output(&self, index: usize) -> Result<&Checked, String> {
        self.checked.get(index).ok_or_else(|| format!("there is no output {index}"))
    }
}
