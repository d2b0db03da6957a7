//! Bytes to printed boards, each with its place in the file.
//!
//! There is no list of layouts here. A board is a lattice of two symbols, and reading is a search:
//!
//! 1. `text` turns the bytes into lines, without screen codes or a source listing.
//! 2. `guess` proposes pairs of symbols. For each, `visible` finds the rows where both symbols
//!    show, and `blank` finds them where one is a blank. `cut` groups the rows into boards.
//! 3. `search` keeps the `attempt` that explains the most, even if that attempt is a refusal.
//!    Where that is not much, `retry` looks at the text in other ways.
//! 4. `polarity`, `labels` and `order` settle which symbol is alive and which board follows which.
//! 5. `lost` makes sure that no board was passed over.
//!
//! The start is a `hint` that settles ties. No later generation is ever seen here, so a mistake
//! cannot be read away.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod attempt;
mod blank;
mod border;
mod census;
mod crash;
mod cut;
mod foreign;
mod guess;
mod hint;
mod hints;
mod labels;
mod lattice;
mod limits;
mod lost;
mod order;
mod panels;
mod polarity;
mod printed;
mod refusal;
mod remark;
mod retry;
mod search;
mod sum_table;
mod text;
mod visible;

use std::borrow::Cow;

use lifeteach_reference::Board;

use crate::attempt::Attempt;
use crate::hint::Hint;
pub use crate::hints::{Hints, Symbols};
pub use crate::limits::{Limits, MAX_BOARDS, MAX_BYTES, MAX_LINES};
pub use crate::printed::{Place, PrintedBoard};
pub use crate::refusal::{FileKind, Refusal, Shorthand};
pub use crate::remark::Remark;
pub use crate::sum_table::SumTable;
use crate::text::{Color, Text};

/// Finds the boards in a program's output.
pub fn read_output(bytes: &[u8], hints: &Hints) -> Reading {
    let empty = Board::empty(hints.size().unwrap_or(lifeteach_reference::Size::new(15, 15)));
    read(bytes, hints.start.unwrap_or(&empty), &hints.named)
}

/// The first board of an output, for matching a file to a case. Only the top of a long file is read.
pub fn first_board(bytes: &[u8], hints: &Hints) -> Option<Board> {
    Some(read_output(bytes, hints).boards.ok()?.swap_remove(0).board)
}

/// Finds the boards in a program's output. `start` is all that the reader knows of the assignment.
pub fn read(bytes: &[u8], start: &Board, symbols: &Symbols) -> Reading {
    let mut remarks = Vec::new();
    let boards = find_boards(bytes, &Hint::new(start), symbols, &mut remarks);
    Reading { boards, remarks, sums: Vec::new() }
}

/// What was found in a file.
#[derive(Debug, Clone)]
pub struct Reading {
    /// At least one board, all of one size and in printed order; or why there are none.
    pub boards: Result<Vec<PrintedBoard>, Refusal>,
    /// What the reader assumed or noticed. A run-time error comes first.
    pub remarks: Vec<Remark>,
    /// The student's own neighbor sums, in printed order.
    pub sums: Vec<SumTable>,
}

fn find_boards(
    bytes: &[u8],
    hint: &Hint,
    symbols: &Symbols,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<PrintedBoard>, Refusal> {
    let decoded = decode(bytes)?;
    let text = Text::new(&decoded, Color::Ignored)?;
    remarks.extend(text.crash.clone());

    let (text, best) = retry::best(text, &decoded, hint, symbols, remarks);
    let has_whole_rows = |attempt: &Attempt| attempt.is_convincing(hint) && !attempt.is_rejoined();
    if text.is_animated && !best.as_ref().is_some_and(has_whole_rows) {
        return Err(Refusal::Animation);
    }

    let attempt = best.ok_or_else(|| foreign::without_boards(&text, symbols))?;
    let (ground, figure) = (attempt.ground.clone(), attempt.figure.clone().unwrap_or_default());
    // Junk numbers are full of zeros and ones, in which boards may be found by chance.
    let is_sure = attempt.is_convincing(hint) || (ground == "." && attempt.fits(hint));
    if !is_sure && let Some(refusal) = foreign::junk_number(&text, 0..text.len()) {
        return Err(refusal);
    }
    let mut boards = printed::boards(&text, attempt, hint, symbols, remarks)
        .map_err(|refusal| foreign::plainer(&text, refusal))?;
    let start = start_in_other_symbols(&text, &boards[0], hint);
    if let Some(refusal) =
        lost::find(&text, boards[0].lattice(), [&ground, &figure], start.is_some())
    {
        return Err(refusal);
    }
    if let Some(start) = start {
        remarks.push(Remark::StartApart { line: start.line });
        boards.insert(0, start);
    }
    Ok(boards)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    if let Some(kind) = foreign::file_kind(bytes) {
        return Err(Refusal::NotOutput(kind));
    }
    if bytes.len() > MAX_BYTES {
        let is_one_line = !bytes[MAX_BYTES / 2..].contains(&b'\n');
        return Err(Refusal::TooManyBytes { is_one_line });
    }
    let decoded = encoding_rs::UTF_8.decode(bytes).0;
    // Each byte that is not text decodes to three.
    if decoded.len() > MAX_BYTES + MAX_BYTES / 8 {
        return Err(Refusal::NotOutput(FileKind::Binary));
    }
    Ok(decoded)
}

/// The start is often printed by a statement of its own, which may use other symbols.
fn start_in_other_symbols(text: &Text, first: &PrintedBoard, hint: &Hint) -> Option<PrintedBoard> {
    let is_start = first.label == Some(0) || hint.is_start(&first.board);
    if is_start || first.line <= hint.size.rows {
        return None;
    }
    let (above, symbols) = (text.above(first.line), Symbols::default());
    let attempt = search::best(&above, hint, &symbols).filter(Attempt::shows_two_symbols)?;
    let boards = printed::boards(&above, attempt, hint, &symbols, &mut Vec::new()).ok()?;
    let [start] = <[PrintedBoard; 1]>::try_from(boards).ok()?;
    (start.board.size() == first.board.size()).then_some(start)
}
