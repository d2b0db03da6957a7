//! What `play` says.

use lifeteach_reference::{Cell, Rule};

use crate::step::terminal::Key;
use crate::words::{capitalized, count};

/// The help of `play`.
pub const KEYS: &[Key] = &[
    ("arrows  or A Z < >", "move the cursor; once started, scroll"),
    ("space", "place or remove an organism; once started, pause"),
    ("return", "start, pause or go on"),
    ("] [  or n b", "one generation forward, or back"),
    ("+ -", "faster, or slower"),
    ("c", "show each cell's count of neighbors, and its color"),
    ("e", "go back to the start and edit it"),
    ("delete", "clear the start; press again to bring it back"),
    ("u r", "undo a change to the start, or redo it"),
    ("s", "save the start as a pattern file"),
    ("q", "quit"),
];

/// What the help of `play` says below the keys.
pub const GUIDE: &str = "As on the Commodore 64, a color is a number of neighbors: 0 black, \
    1 white, 2 red, 3 cyan, 4 purple, 5 green, 6 blue, 7 yellow, 8 orange.";

/// Asks for a file name.
pub const SAVE_AS: &str = "Save the start as (return for start.rle, esc to cancel)";

/// Why the start was not saved, or not run.
pub const NOTHING_PLACED: &str = "The start is empty. Place some organisms with space first.";

/// Why an organism was not placed.
pub const INFERTILE: &str = "Nothing can live on the infertile border.";

/// After the start is cleared.
pub const CLEARED: &str = "The start is cleared. Press the same key to bring it back.";

/// The keys that `play` always shows.
pub fn hints(editing: bool, running: bool) -> Vec<Key> {
    let first: &[Key] = if editing {
        &[("arrows", "move"), ("space", "place or remove"), ("return", "start"), ("s", "save")]
    } else {
        let pause = ("return", if running { "pause" } else { "go on" });
        &[pause, ("[]", "step"), ("+-", "speed"), ("c", "counts"), ("e", "edit")]
    };
    first.iter().copied().chain([("?", "keys"), ("q", "quit")]).collect()
}

/// The status of `play` while the start is drawn.
pub fn drawing(cursor: Cell, population: usize) -> String {
    format!("Draw a start: {}, cursor at {cursor}", count(population, "organism"))
}

/// The status of `play` once it has started.
pub fn watching(generation: usize, population: usize) -> String {
    format!("Generation {generation}: {}", count(population, "organism"))
}

/// Why `play` has paused by itself.
pub fn settled(population: usize) -> &'static str {
    match population {
        0 => "The colony has died out. Press e to edit the start.",
        _ => "The colony no longer changes. Press e to edit the start.",
    }
}

/// After the start is saved. `argument` is the file's name as a shell takes it.
pub fn saved(argument: &str) -> String {
    format!("Saved. Load it with --pattern {argument}")
}

/// Why the start was not saved.
pub fn not_saved(reason: &str) -> String {
    format!("Not saved: {reason}")
}

/// After a change to a board in mid-run.
pub fn new_start(generation: usize) -> String {
    format!("Generation {generation} is now the start. Undo brings the old start back.")
}

/// Where an infertile border covers a part of the drawing.
pub fn set_aside(organisms: usize) -> String {
    let verb = if organisms == 1 { "is" } else { "are" };
    let organisms = count(organisms, "organism");
    format!("{organisms} on the edge {verb} set aside while the border is infertile.")
}

/// Stands in for a fate that is still being worked out.
pub const FATE_AWAITED: &str = "working it out…";

/// Stands in for a fate that the reader did not wait for.
pub const FATE_STOPPED: &str = "stopped before its fate was known";

/// Why what was typed is no rule, and which rule runs instead.
pub fn refused_rule(typed: &str, reason: &str, kept: Rule) -> String {
    format!("“{typed}” is not a rule, so {kept} stays. {}", capitalized(reason))
}
