//! What `lifeteach test` says while it works.

use crate::picture::FAINT;
use crate::words::{count, printable};

/// The search that is under way, with no line end.
pub const SEARCH: &str = "Looking for the mistake among the rarer ones";

/// A command that is about to be run, as a shell would take it.
pub fn command_line(command: &str) -> String {
    format!("{FAINT}$ {}{FAINT:#}\n", printable(command))
}

/// The experiment that is under way, with no line end.
pub fn experiment(number: usize, most: usize, organisms: usize) -> String {
    format!("Experiment {number} of at most {most}: a start of {}", count(organisms, "organism"))
}

/// The last line of the screen under `--watch`.
pub fn watching() -> String {
    format!("\n{FAINT}Watching for your next save. Ctrl-C stops.{FAINT:#}\n")
}
