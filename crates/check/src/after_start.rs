//! Whether a file that is refused begins with a right start. Then the lines that print can draw a
//! board, and the fault is likelier to lie in what a step leaves in it.

use lifeteach_reader::{Hints, Refusal, first_board, text_of};
use lifeteach_reference::Board;

/// The start is sought below so many lines of headings and prompts, at most.
const MOST_LINES_ABOVE: usize = 24;

/// A larger start takes too long to read so many times.
const MOST_CELLS: usize = 10_000;

/// Whether the `refusal` is of a damaged board, and the `start` stands whole above that one.
pub fn is_damaged_after(start: &Board, bytes: &[u8], refusal: &Refusal) -> bool {
    use Refusal::*;
    let is_damage = matches!(
        refusal,
        RaggedRow { .. }
            | UnevenRows { .. }
            | ThirdSymbol { .. }
            | Overflow { .. }
            | JunkNumber { .. }
            | NotARow { .. }
            | Garbled { .. }
    );
    let Some(line) = refusal.line().filter(|_| is_damage && start.size().area() <= MOST_CELLS)
    else {
        return false;
    };
    let (text, hints) = (text_of(bytes), Hints::of_start(start));
    // A line that touches the start may be a row too many of the start itself.
    (start.size().rows..line - 1).take(MOST_LINES_ABOVE + 1).any(|lines| {
        let top: String = text.split_inclusive('\n').take(lines).collect();
        first_board(top.as_bytes(), &hints).as_ref() == Some(start)
    })
}
