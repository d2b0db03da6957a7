//! The functions that a lifeteach page calls, for WebAssembly.
//!
//! A [`Course`] makes [`Widget`]s. A widget takes an action as JSON and draws itself as HTML, by a
//! template under `templates/widgets/`, so the scripts only pass on events and show the result.
//! An `Err` is a message, which reaches a script as a thrown string.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod checked;
mod debugger;
mod play;
mod predict;
mod sheet;
mod widget;

use std::collections::BTreeMap;
use std::rc::Rc;

use lifeteach_assignment::{Assignment, Case};
use lifeteach_check::{MAX_BYTES, Symbols};
use lifeteach_report::html::Templates;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

pub use crate::checked::Checked;
use crate::debugger::Debugger;
use crate::play::Play;
use crate::predict::Prediction;
pub use crate::widget::Widget;

/// A site's templates, compiled.
#[wasm_bindgen]
pub struct Course(Rc<Templates>);

/// What `course.js` says of the templates.
#[derive(Deserialize)]
struct Theme {
    templates: BTreeMap<String, String>,
    guide: Option<String>,
}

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
        let Theme { templates, guide } = serde_json::from_str(course).map_err(message)?;
        Ok(Self(Rc::new(Templates::new(templates).map_err(message)?.with_guide(guide.as_deref()))))
    }

    /// How many bytes of a file [`Course::check`] needs, however long the file is.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read(&self) -> usize {
        MAX_BYTES + 1
    }

    /// Checks an output against the text of an assignment file. An empty symbol is not named.
    pub fn check(
        &self,
        output: &[u8],
        assignment: &str,
        alive: &str,
        dead: &str,
    ) -> Result<Checked, String> {
        let named = |symbol: &str| (!symbol.is_empty()).then(|| symbol.to_owned());
        let symbols = Symbols { alive: named(alive), dead: named(dead) };
        let assignment = parse_assignment(assignment)?;
        let findings = lifeteach_check::check(output, assignment.first_case(), &symbols);
        Ok(Checked::new(&self.0, findings, assignment.feedback))
    }

    /// The debugger for a lesson's block.
    pub fn debugger(&self, config: &str) -> Result<Widget, String> {
        let block = serde_json::from_str(config).map_err(message)?;
        Ok(Widget::new(&self.0, Debugger::of_block(&block)?))
    }

    /// The prediction for a lesson's block.
    pub fn predict(&self, config: &str) -> Result<Widget, String> {
        let block: Block = serde_json::from_str(config).map_err(message)?;
        let prediction = Prediction::new(parse_case(&block.assignment)?, block.generation);
        Ok(Widget::new(&self.0, prediction))
    }

    /// The article's screen, to draw on and run.
    pub fn play(&self) -> Widget {
        Widget::new(&self.0, Play::new())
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

fn message(error: impl ToString) -> String {
    error.to_string()
}
