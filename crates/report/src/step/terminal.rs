//! The words that only the terminal has: its keys, prompts and status lines.

use super::Window;

/// A key, and what it does.
pub type Key = (&'static str, &'static str);

/// The help of `debug`.
pub const DEBUG_KEYS: &[Key] = &[
    ("→ ←  or space", "one step: add the next neighbor, or take it back"),
    ("↓ ↑", "the next cell, or the one before"),
    ("] [  or PgDn PgUp", "the next generation, or the one before"),
    ("0 e  or Home End", "the beginning or the end of this generation"),
    ("r", "count this cell again from its first step"),
    ("return", "run by itself, or pause; + and - set the speed"),
    ("b B", "the next birth or death, or the one before"),
    ("d D", "the next cell that you got wrong, or the one before"),
    ("o", "the next observed cell, where no slip is replayed"),
    ("h j k l", "the cell to the left, below, above, to the right"),
    ("g", "go to a cell by its row and column"),
    ("tab", "show both runs, only yours, or only the right one"),
    ("c", "count the other way: organisms color their neighbors"),
    ("q", "quit"),
];

/// What the help of `debug` says below the keys.
pub const DEBUG_GUIDE: &str = "The program reads the board on the left and writes the one on the \
    right. The cell in hand is in [brackets], and its neighbors light up as they are added. In \
    the pseudocode, ► is the current line, ! a mistaken one, and ✓ the right one for it.";

/// The title of the help.
pub const HELP: &str = "Keys (press any to go back)";
/// Asks for a cell.
pub const GO_TO: &str = "Go to row,column or row,column,generation";
/// Stands in for a screen that does not fit.
pub const TOO_SMALL: &str = "Too small. Enlarge the window, or press q.";

/// The keys that `debug` always shows.
pub fn debug_hints(scatters: bool, compares: bool) -> Vec<Key> {
    let steps = [("←→", "step"), ("↑↓", "cell"), ("[]", "generation")];
    let more = match (scatters, compares) {
        (true, _) => [("0", "first step"), ("c", "sums")],
        (false, true) => [("d", "next wrong"), ("tab", "view")],
        (false, false) => [("b", "birth/death"), ("c", "colors")],
    };
    steps.into_iter().chain(more).chain([("?", "keys"), ("q", "quit")]).collect()
}

/// What is shown of a board that does not fit, such as "rows 3-8 of 15".
pub fn part_shown(window: Window) -> Option<String> {
    let part = |lines: &str, [first, last]: [usize; 2], all: usize| {
        (last + 1 - first < all).then(|| format!("{lines} {first}-{last} of {all}"))
    };
    let parts =
        [part("rows", window.rows, window.size[0]), part("columns", window.cols, window.size[1])];
    parts.into_iter().flatten().reduce(|rows, cols| format!("{rows}, {cols}"))
}

/// The running sum, or a cell's count while organisms scatter.
pub fn sum(sum: i32, scatters: bool) -> String {
    format!("{} = {sum}", if scatters { "count" } else { "sum" })
}

/// The line over an observation.
pub fn observation(index: usize, all: usize) -> String {
    match all {
        1 => "Observation (o shows where)".to_owned(),
        _ => format!("Observation {} of {all} (o goes on)", index + 1),
    }
}

/// Why what was typed is no cell.
pub fn no_such_cell(window: Window, last_generation: usize) -> String {
    let [rows, cols] = window.size;
    format!(
        "Type a cell from 1,1 to {rows},{cols}, and if you like a generation up to {last_generation}."
    )
}

/// Such as "8 a second".
pub fn pace(running: bool, per_second: u32) -> String {
    if running {
        format!("{per_second} a second")
    } else {
        format!("paused, {per_second} a second")
    }
}
