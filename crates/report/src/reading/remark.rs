//! What the reader assumed or noticed.

use lifeteach_reader::Remark;

use super::symbol::symbol;
use crate::Note;
use crate::words::{count, list, printable};

/// What the reader assumed or noticed.
pub fn remark(remark: &Remark) -> Note {
    Note { message: message(remark), line: remark.line() }
}

fn message(remark: &Remark) -> String {
    match remark {
        Remark::RuntimeError { text, .. } => {
            format!("Your program stopped with this message: {}", printable(text))
        }
        Remark::CutShort { line } => format!(
            "The output stops partway through the board at line {line}, so that board was not \
             checked."
        ),
        Remark::BareHeading { line } => {
            format!("The heading at line {line} has no board under it.")
        }
        Remark::Symbols { alive: Some(alive), dead: Some(dead) }
            if alive == "." && dead.eq_ignore_ascii_case("X") =>
        {
            format!(
                "Took \".\" for an organism and \"{dead}\" for an empty cell. The assignment has \
                 them the other way around: X for an organism and . for an empty cell."
            )
        }
        Remark::OneSymbol { symbol: only } => format!(
            "Took {}, the only symbol in your boards, for an organism. If it is your empty cell, \
             print a dot for that to settle it.",
            symbol(only)
        ),
        Remark::Symbols { alive, dead } => {
            let alive = alive.as_deref().map(|alive| format!("{} for an organism", symbol(alive)));
            let dead = dead.as_deref().map(|dead| format!("{} for an empty cell", symbol(dead)));
            format!("Took {}.", list(alive.into_iter().chain(dead), "and"))
        }
        Remark::Colors => "Told organisms from empty cells by their color.".to_owned(),
        Remark::Ages { dead } => {
            format!(
                "Took {} for an empty cell, and every other number for an organism.",
                symbol(dead)
            )
        }
        Remark::Rule { line, symbol: drawn } => format!(
            "Took line {line}, and any like it beside the other boards, for a rule. It could also \
             be a row of {}, which would be a row too many. To settle it, draw the rule with \
             another symbol, or check the bounds of the loop that prints the rows.",
            symbol(drawn)
        ),
        Remark::PassedOver { line } => format!(
            "The lines from line {line} have the shape of a board, but not the symbols, the size or \
             the heading of the others. They were not checked. If they are a board, print it as the others are."
        ),
        Remark::Margin { corner } => format!(
            "The edges of the boards do not show for certain. Took cell (1,1) to be at line {}, \
             column {}. To settle it, print . for each empty cell, and nothing beside the rows.",
            corner.line, corner.column
        ),
        Remark::Beside { text, .. } => format!(
            "Each row has {} beside it, which was not taken for a cell. If that is a spare column of \
             your array, check the bounds of the loop that prints a row.",
            symbol(text)
        ),
        Remark::RowBeside { line } => format!(
            "Line {line} has a number for each column, but was not taken for a row. If that is a spare \
             row of your array, check the bounds of the loop that prints the rows."
        ),
        Remark::Tall { lines } => format!("Took every {lines} lines of a board for one row."),
        Remark::Rejoined { cols } => format!(
            "The lines of this file are not the rows of a board, so its cells were counted off \
             {cols} to a row."
        ),
        Remark::SideBySide { is_down } => {
            let order = if *is_down { "down each column" } else { "from left to right" };
            format!(
                "The boards stand side by side, and were read {order}. Number their headings to \
                 set the order."
            )
        }
        Remark::Border { symbol: ' ' } => {
            "Took the ring of blanks for the border, with no organisms in it.".to_owned()
        }
        Remark::Border { symbol: border } => format!(
            "Took the ring of {} for the border, with no organisms in it.",
            symbol(&border.to_string())
        ),
        Remark::Frame => "Took the lines around each board for a frame, and not for cells. If \
             they stand for the border, print its cells as empty cells."
            .to_owned(),
        Remark::Sums { line } => format!(
            "Took the numbers from line {line}, and any like them further down, for neighbor sums \
             and not for boards."
        ),
        Remark::Echo { line } => {
            format!("Took the board at line {line} for an echo of the start, and did not count it.")
        }
        Remark::Previews { line, count: boards } => format!(
            "Took {} from line {line} for the start as it was set up before the run, and began to \
             count below.",
            count(*boards, "board")
        ),
        Remark::Result { line } => {
            format!("The board at line {line} shows the last generation again, and is not counted.")
        }
        Remark::StartApart { line } => format!(
            "The board at line {line} is drawn otherwise than the rest, and was read as the first."
        ),
    }
}
