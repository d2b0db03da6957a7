//! What the right program has just done, in words.

use lifeteach_check::{Findings, Verdict};
use lifeteach_reference::Cell;
use lifeteach_trace::cursor::{Cursor, Stage};
use lifeteach_trace::{Law, Offset};

use super::progress::Progress;
use crate::laws;
use crate::words::count;

pub fn heading(cursor: &Cursor) -> String {
    let generation =
        format!("Generation {} of {}", cursor.generation(), cursor.run().generations());
    match cursor.cell() {
        Some(cell) => format!("{generation}, cell {cell}"),
        None => format!("{generation}, complete"),
    }
}

/// `right` is the right program where a cell is being counted.
pub fn right_step(cursor: &Cursor, right: Option<&Progress>) -> String {
    let Some(right) = right else { return between_passes(cursor) };
    let (cell, sum) = (right.cell(), right.sum());
    let was = state(right.record().was_alive);
    match (cursor.stage(), right.current) {
        _ if !right.visits() => left_out(cell),
        (Stage::Begin, _) => format!("{cell} {was}. To count its neighbors, the sum starts at 0."),
        (Stage::Add(_), None) => format!("The right sum stays at {sum}."),
        (_, Some(addend)) => {
            let (place, value) = (direction(addend.offset), u8::from(addend.alive));
            let neighbor = match addend.cell {
                Some(neighbor) => {
                    format!("The neighbor {place}, {neighbor}, {}", state(addend.alive))
                }
                None => format!("The neighbor {place} is past the edge"),
            };
            format!("{neighbor}: add {value}, and the sum is {sum}.")
        }
        _ => {
            let neighbors = if sum == 0 {
                "no neighbors".to_owned()
            } else {
                count(right.record().sum, "neighbor")
            };
            format!("{cell} {was} and has {neighbors}: {}.", decision(right.record().law))
        }
    }
}

pub fn left_out(cell: Cell) -> String {
    format!("{cell} is on the infertile border, where nothing lives, so it is not counted.")
}

pub fn state(alive: bool) -> &'static str {
    if alive { "is alive" } else { "is empty" }
}

/// A law as a clause about the cell in hand.
pub fn decision(law: Law) -> &'static str {
    match law {
        Law::Birth => "an organism is born",
        Law::Survival => "it survives",
        Law::Loneliness => "it dies of loneliness",
        Law::Overcrowding => "it dies of overcrowding",
        Law::StaysEmpty => "it stays empty",
        Law::Infertile => "it is not counted",
        Law::Start => "it is given",
    }
}

/// A law in a word or two.
pub fn outcome(law: Law) -> &'static str {
    if law == Law::Infertile { "not counted" } else { laws::name(law) }
}

pub fn direction(offset: Offset) -> &'static str {
    match (offset.down, offset.right) {
        (-1, -1) => "at the upper left",
        (-1, 0) => "above",
        (-1, _) => "at the upper right",
        (0, -1) => "on the left",
        (0, 0) => "in the middle",
        (0, _) => "on the right",
        (_, -1) => "at the lower left",
        (_, 0) => "below",
        _ => "at the lower right",
    }
}

/// Why the debugger opens where it does: at the first wrong cell, which may be in a generation
/// that `is_unprinted`.
pub fn opening(cursor: &Cursor, is_unprinted: bool) -> String {
    let before = cursor.generation().checked_sub(1).filter(|&before| before > 0);
    let what = if is_unprinted {
        "The replay first goes wrong here, in a board that is not printed."
    } else if before.is_some_and(|before| cursor.other_board(before).is_none()) {
        "This is the first wrong cell that is printed. The run may have gone wrong earlier."
    } else {
        "This is the first wrong cell."
    };
    let step = if cursor.stage() == Stage::Begin { " Step on to count it." } else { "" };
    format!("{what}{step}")
}

/// Why a file has no side of its own.
pub fn no_wrong_cell(findings: &Findings) -> String {
    match findings.verdict {
        Verdict::Correct => "Your output is correct. This is how its boards come about.",
        _ => "No cell that you printed is wrong. The check says what is wrong with the output.",
    }
    .to_owned()
}

pub fn content(alive: bool) -> &'static str {
    if alive { "an organism" } else { "an empty cell" }
}

fn between_passes(cursor: &Cursor) -> String {
    let (generation, run) = (cursor.generation(), cursor.run());
    let organisms = count(run.board(generation).map_or(0, |board| board.population()), "organism");
    match cursor.cell() {
        Some(cell) => {
            let state = state(run.start().is_alive(cell));
            format!("Generation 0 is given, not computed. In it, {cell} {state}.")
        }
        None if generation == 0 => format!("The start is printed, with {organisms}."),
        None => format!(
            "Every cell is decided. Only now is generation {generation}, with {organisms}, copied \
             to the board and printed."
        ),
    }
}
