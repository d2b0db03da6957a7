//! A setup's fate as JSON, so that one copy of the module can work it out and another can draw it.

use lifeteach_reference::Cell;
use lifeteach_report::fate::{self, Colony};
use lifeteach_report::play::Setup;
use serde_json::{Value, json};

use super::address::{self, Address};
use super::plot::Plot;
use super::setups::empty_screen;
use crate::message;

/// The fate of the setup at an address. It may take seconds.
pub fn fate_at(link: &str) -> Result<Value, String> {
    let Address { setup, unbounded } = address::read(link, &empty_screen())?;
    Ok(fate_of(&setup, unbounded))
}

/// An object with `fate` and `plot`, or else with the reason in `no_fate`.
pub fn fate_of(setup: &Setup, unbounded: bool) -> Value {
    let start = setup.start();
    let organisms: Vec<Cell> = start.organisms().collect();
    let colony = match unbounded {
        true => Colony::Unbounded(&organisms),
        false => Colony::OnBoard(&start, setup.border),
    };
    match fate::view("", colony, setup.rule, None) {
        Ok(fate) => json!({"plot": Plot::of(&fate.populations), "fate": fate}),
        Err(refusal) => json!({"no_fate": message(refusal)}),
    }
}
