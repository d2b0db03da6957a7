//! What the reader assumed or noticed.

use lifeteach_reader::Remark;

use super::symbol;
use crate::Note;
use crate::words::printable;

/// What the reader assumed or noticed.
pub fn remark(remark: &Remark) -> Note {
    let (message, line) = match remark {
        Remark::RuntimeError { line, text } => {
            (format!("Your program stopped with this message: {}", printable(text)), Some(*line))
        }
        Remark::CutShort { line } => (
            format!(
                "The output stops partway through the board at line {line}, so that board was not \
                 checked."
            ),
            Some(*line),
        ),
        Remark::Symbols { alive: Some(alive), dead: Some(dead) }
            if alive == "." && dead.eq_ignore_ascii_case("X") =>
        {
            let message = format!(
                "Read \".\" as an organism and \"{dead}\" as an empty cell. The assignment has \
                 them the other way around: X for an organism and . for an empty cell."
            );
            (message, None)
        }
        Remark::Symbols { alive, dead } => {
            let alive = alive.as_deref().map(|alive| format!("{} as an organism", symbol(alive)));
            let dead = dead.as_deref().map(|dead| format!("{} as an empty cell", symbol(dead)));
            (format!("Read {}.", crate::words::list(alive.into_iter().chain(dead), "and")), None)
        }
        Remark::Colors => ("Told organisms from empty cells by their color.".to_owned(), None),
        Remark::Margin { corner } => (
            format!(
                "The edges of the boards do not show for certain. Took cell (1,1) to be at line \
                 {}, column {}, which best fits the start.",
                corner.line, corner.column
            ),
            Some(corner.line),
        ),
        Remark::Rejoined { cols } => (
            format!(
                "The lines of this file are not the rows of a board, so its cells were counted \
                 off {cols} to a row."
            ),
            None,
        ),
        Remark::SideBySide { is_down } => {
            let order = if *is_down { "down each column" } else { "from left to right" };
            (
                format!(
                    "The boards stand side by side, and were read {order}. Number their headings \
                     to set the order."
                ),
                None,
            )
        }
        Remark::Border { symbol: ' ' } => {
            ("Read the ring of blanks as the border, with no organisms in it.".to_owned(), None)
        }
        Remark::Border { symbol: border } => (
            format!(
                "Read the ring of {} as the border, with no organisms in it.",
                symbol(&border.to_string())
            ),
            None,
        ),
        Remark::Frame => (
            "Took the lines around each board for a frame, and not for cells. If they stand for \
             the border, print its cells as empty cells."
                .to_owned(),
            None,
        ),
        Remark::Sums { line } => (
            format!(
                "Took the numbers from line {line}, and those after each later board, for sums \
                 and not for boards. They were not checked."
            ),
            Some(*line),
        ),
        Remark::StartApart { line } => (
            format!(
                "The board at line {line} is printed in other symbols than the rest, and was read \
                 as the first."
            ),
            Some(*line),
        ),
    };
    Note { message, line }
}
