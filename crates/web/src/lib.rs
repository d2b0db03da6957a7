//! The functions that a lifeteach page calls, for WebAssembly.
//!
//! A [`Course`] makes [`Widget`]s. A widget takes an action as JSON and draws itself as HTML, by a
//! template under `templates/widgets/`, so the scripts only pass on events and show the result.
//! An `Err` is a message, which reaches a script as a thrown string.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod checked;
mod course;
mod debugger;
mod play;
mod predict;
mod sheet;
mod start;
mod submission;
mod widget;

use std::rc::Rc;

use lifeteach_assignment::{Assignment, Case, limits};
use lifeteach_check::Symbols;
use lifeteach_reader::Limits;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

pub use crate::checked::Checked;
use crate::course::Site;
use crate::debugger::Debugger;
use crate::play::Play;
use crate::predict::Prediction;
pub use crate::submission::Submission;
pub use crate::widget::Widget;

/// What a site's pages have in common.
#[wasm_bindgen]
pub struct Course(Rc<Site>);

/// What a lesson's block says in its `data-config`.
#[derive(Deserialize)]
struct Block {
    assignment: String,
    generation: usize,
    cell: Option<[usize; 2]>,
    counting: Option<String>,
    output: Option<String>,
}

#[wasm_bindgen]
impl Course {
    /// Reads the object in `course.js`, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(course: &str) -> Result<Self, String> {
        Ok(Self(Rc::new(Site::from_json(course)?)))
    }

    /// How many bytes of an output are needed, however long the file is.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read(&self) -> usize {
        Limits::ANY_SIZE.bytes + 1
    }

    /// How many bytes of a pattern file are needed, however long the file is.
    #[wasm_bindgen(js_name = patternBytesToRead)]
    pub fn pattern_bytes_to_read(&self) -> usize {
        limits::PATTERN_BYTES + 1
    }

    /// An empty submission, for the checker to add files to.
    pub fn submission(&self) -> Submission {
        Submission::new(&self.0)
    }

    /// Checks one output against the text of an assignment file, as the first release's scripts do.
    pub fn check(
        &self,
        output: &[u8],
        assignment: &str,
        alive: &str,
        dead: &str,
    ) -> Result<Checked, String> {
        let symbols = symbols(alive, dead);
        let assignment = parse_assignment(assignment)?;
        let findings = lifeteach_check::check(output, assignment.first_case(), &symbols);
        Ok(Checked::new(&self.0.templates, findings, assignment.feedback))
    }

    /// The debugger for a lesson's block.
    pub fn debugger(&self, config: &str) -> Result<Widget, String> {
        let block = serde_json::from_str(config).map_err(message)?;
        Ok(Widget::new(&self.0.templates, Debugger::of_block(&block)?))
    }

    /// The prediction for a lesson's block.
    pub fn predict(&self, config: &str) -> Result<Widget, String> {
        let block: Block = serde_json::from_str(config).map_err(message)?;
        let prediction = Prediction::new(parse_case(&block.assignment)?, block.generation);
        Ok(Widget::new(&self.0.templates, prediction))
    }

    /// The article's screen, to draw on and run.
    pub fn play(&self) -> Widget {
        Widget::new(&self.0.templates, Play::new())
    }

    /// The fate of the start at a [`Widget::address`], as JSON for that widget's `fate` action.
    pub fn fate(&self, address: &str) -> Result<String, String> {
        Ok(play::fate_at(address)?.to_string())
    }
}

fn parse_assignment(text: &str) -> Result<Assignment, String> {
    let no_files = |name: &str| Err(format!("a page cannot read {name}"));
    lifeteach_assignment::parse(text.as_bytes(), &no_files).map_err(message)
}

/// The first case of an assignment file.
fn parse_case(text: &str) -> Result<Case, String> {
    Ok(parse_assignment(text)?.first_case().clone())
}

/// An empty symbol is not named.
fn symbols(alive: &str, dead: &str) -> Symbols {
    let named = |symbol: &str| (!symbol.is_empty()).then(|| symbol.to_owned());
    Symbols { alive: named(alive), dead: named(dead) }
}

fn message(error: impl ToString) -> String {
    error.to_string()
}
