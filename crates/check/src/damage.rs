//! What a damaged board shows of the program. It matters most whether the start is printed rightly:
//! then the lines that print can draw a board, and the fault is likelier to lie in a step.

use lifeteach_assignment::Case;
use lifeteach_model::{Mistake, Part};
use lifeteach_reader::{Hints, Refusal, Symbols, first_board, read_output, text_of};

use crate::compare;
use crate::judge::hints;
use crate::matching::prints_start;

/// The start is sought below so many lines of headings and prompts, at most.
const MOST_LINES_ABOVE: usize = 24;

/// A larger file takes too long to read so many times.
const MOST_BYTES: usize = 256 << 10;

/// Which board a refused output is damaged in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Damaged {
    /// The first, which should be the start.
    Start,
    /// One below a start that is printed rightly.
    Later,
}

/// What is wrong with that board.
enum Fault {
    /// A row is too long or too short.
    Row,
    /// There are too many rows, or too few.
    Rows,
    /// A cell is neither an organism nor empty.
    Cell,
}

/// The board that the `refusal` is about, as far as the lines above it show that.
pub fn damaged_board(bytes: &[u8], case: &Case, refusal: &Refusal) -> Option<Damaged> {
    let start = &case.start;
    fault_of(refusal).filter(|_| bytes.len() <= MOST_BYTES && prints_start(case))?;
    let (line, rows) = (refusal.line()?, start.size().rows);
    let (text, hints) = (text_of(bytes), Hints::of_start(start));
    if is_right_but_for_symbols(&text, case, refusal) {
        return None;
    }
    let board_in = |lines| {
        let top: String = text.split_inclusive('\n').take(lines).collect();
        first_board(top.as_bytes(), &hints).filter(|board| board.size() == start.size())
    };
    let mut is_in_first_board = line < rows + MOST_LINES_ABOVE;
    for (end, board) in (rows..rows + MOST_LINES_ABOVE).filter_map(|it| Some((it, board_in(it)?))) {
        // A line that touches the board may be a row too many of the board itself.
        let is_below = line > end + 1;
        if board == *start {
            // Where the steps write another symbol throughout, it is the start's that stands out.
            let stands_out = line <= end && matches!(refusal, Refusal::ThirdSymbol { .. });
            return (is_below || stands_out).then_some(Damaged::Later);
        }
        is_in_first_board &= !is_below;
    }
    is_in_first_board.then_some(Damaged::Start)
}

/// Whether the boards are right, and only have a symbol for newborn organisms or show their ages.
fn is_right_but_for_symbols(text: &str, case: &Case, refusal: &Refusal) -> bool {
    let Refusal::ThirdSymbol { usual, others, .. } = refusal else { return false };
    let is_right = |text: &str, dead: Option<&String>| {
        let symbols = Symbols { alive: None, dead: dead.cloned() };
        let boards =
            read_output(text.as_bytes(), &hints(case, &symbols)).boards.unwrap_or_default();
        let is_turned =
            case.accept_transposed && !boards.is_empty() && compare::fits_transposed(&boards, case);
        compare::exact_generations(&boards, case.expected(), is_turned, case).is_some()
    };
    usual.iter().any(|symbol| {
        let merged = others.iter().fold(text.to_owned(), |text, it| text.replace(it, symbol));
        is_right(&merged, None) || is_right(text, Some(symbol))
    })
}

/// The kind of mistake that a refused output shows, and where that may lie.
pub fn mistake_in_refused(
    refusal: &Refusal,
    damaged: Option<Damaged>,
) -> Option<(Mistake, &'static [Part])> {
    use Part::*;
    Some(match refusal {
        Refusal::Misprinted { .. } => (Mistake::WrongPicture, &[Print]),
        Refusal::Resized { .. } => (Mistake::WrongSize, &[Copy, Loops]),
        other => match (damaged?, fault_of(other)?) {
            (Damaged::Start, Fault::Row | Fault::Rows) => (Mistake::WrongSize, &[Print, Start]),
            (Damaged::Start, Fault::Cell) => (Mistake::WrongPicture, &[Print, Start]),
            (Damaged::Later, Fault::Row) => (Mistake::WrongSize, &[Laws, Loops]),
            (Damaged::Later, Fault::Rows) => (Mistake::WrongSize, &[Loops, Copy]),
            (Damaged::Later, Fault::Cell) => (Mistake::WrongResult, &[Laws, Copy]),
        },
    })
}

fn fault_of(refusal: &Refusal) -> Option<Fault> {
    use Refusal::*;
    match refusal {
        RaggedRow { .. } => Some(Fault::Row),
        UnevenRows { .. } => Some(Fault::Rows),
        ThirdSymbol { .. }
        | Overflow { .. }
        | JunkNumber { .. }
        | NotARow { .. }
        | Garbled { .. } => Some(Fault::Cell),
        _ => None,
    }
}
