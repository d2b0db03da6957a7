//! Bytes to printed boards, each with its place in the file.
//!
//! There is no list of layouts here. A board is a lattice of two symbols, and the text passes once
//! through five stages that find it:
//!
//! 1. `clean` takes out what is known not to be cells.
//! 2. `tokenize` turns lines into rows of marks, for each guess at the symbols.
//! 3. `group` makes boards of those rows, and returns the lines left over.
//! 4. `rank` chooses among all those readings by one score.
//! 5. `refuse` turns the file away if the winner leaves anything over.
//!
//! No generation after the start is ever seen here, so a mistake cannot be read away.
//!
//! ```
//! use lifeteach_reader::{Hints, read_output};
//!
//! let output = "Step 0\n[1] 0 1 0\n[1] 0 1 0\n[1] 0 1 0\nStep 1\n[1] 0 0 0\n[1] 1 1 1\n[1] 0 0 0\n";
//! let boards = read_output(output.as_bytes(), &Hints::default()).boards.unwrap();
//! assert_eq!(boards[1].board.to_string(), "...\nXXX\n...\n");
//! assert_eq!((boards[1].line, boards[1].label), (6, Some(1)));
//! ```
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod appearance;
mod brackets;
mod clean;
mod code;
mod continuity;
mod decode;
mod deliver;
mod group;
mod grouping;
mod heading;
mod hints;
mod likeness;
mod limits;
mod place;
mod printed;
mod rank;
mod reading;
mod refusal;
mod refuse;
mod remark;
mod repeats;
mod rows;
mod stages;
mod start_apart;
mod sum_table;
mod symbol;
mod tally;
mod text;
mod thresholds;
mod tokenize;

use lifeteach_reference::Board;

pub use crate::appearance::{Appearance, Lines};
use crate::clean::Cleaned;
pub use crate::decode::text_of;
use crate::deliver::Delivery;
pub use crate::hints::{Hints, Symbols};
pub use crate::limits::{Limits, MAX_BOARDS, MAX_BYTES, MAX_LINES};
pub use crate::place::Place;
pub use crate::printed::{PrintedBoard, negative};
use crate::rank::Winner;
pub use crate::reading::Reading;
pub use crate::refusal::{FileKind, Language, Misprint, Refusal, Shorthand};
pub use crate::remark::Remark;
pub use crate::sum_table::SumTable;

/// Finds the boards in a program's output.
pub fn read_output(bytes: &[u8], hints: &Hints) -> Reading {
    readings(bytes, hints).0
}

/// The likeliest reading of an output, and the others that explain as much of it. There are others
/// only where no start is printed, and each is worked out when it is asked for.
pub fn readings<'a>(
    bytes: &[u8],
    hints: &Hints<'a>,
) -> (Reading, impl Iterator<Item = Reading> + use<'a>) {
    let mut hints = hints.clone();
    let cleaned = decode::decode(bytes, hints.limits()).and_then(|text| {
        hints.size = hints.size().or_else(|| brackets::size(&text));
        clean::clean(&text, &hints)
    });
    let mut winners = cleaned.as_ref().ok().map(|it| stages::best_readings(&it.text, &hints));
    let first = winners.as_mut().and_then(Iterator::next);
    let read = move |winner| match &cleaned {
        Ok(cleaned) => Reading::of(cleaned, delivery(cleaned, winner, &hints)),
        Err(refusal) => Reading::refused(refusal.clone(), Vec::new()),
    };
    (read(first), winners.into_iter().flatten().map(Some).map(read))
}

/// The first board of an output, for matching a file to a case. Of a long file, only the top is read.
pub fn first_board(bytes: &[u8], hints: &Hints) -> Option<Board> {
    /// Room for a title, a listing and a few boards with wide cells.
    const TOP_BYTES: usize = 64 << 10;
    const BYTES_PER_CELL: usize = 40;
    let top = TOP_BYTES + hints.size().map_or(bytes.len(), |size| size.area() * BYTES_PER_CELL);
    // The top ends inside some board, as the output of a program that was stopped early does.
    let cut_short = Hints { boards: MAX_BOARDS, ..hints.clone() };
    let of_top = bytes.get(..top).and_then(|top| read_output(top, &cut_short).boards.ok());
    let boards = of_top.filter(|it| it.len() > 1).or_else(|| read_output(bytes, hints).boards.ok());
    Some(boards?.swap_remove(0).board)
}

fn delivery(cleaned: &Cleaned, winner: Option<Winner>, hints: &Hints) -> Result<Delivery, Refusal> {
    let in_two_parts = winner.as_ref().and_then(|it| start_apart::read(cleaned, it, hints));
    let delivery = in_two_parts.unwrap_or_else(|| stages::boards_of(cleaned, winner, hints));
    let is_assigned = delivery.as_ref().is_ok_and(|it| hints.fits(it.boards[0].board.size()));
    let is_whole = is_assigned && delivery.as_ref().is_ok_and(|it| it.boards.len() >= hints.boards);
    let addresses = (!is_assigned).then(|| refuse::find_addresses(&cleaned.text, hints)).flatten();
    let mixed = || (!is_whole).then(|| refuse::find_mixed_values(&cleaned.text, hints)).flatten();
    match addresses.or_else(mixed) {
        Some(refusal) => Err(refusal),
        None => repeats::leave_out(cleaned, delivery?, hints),
    }
}
