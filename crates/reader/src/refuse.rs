//! Stage 5: refuses a file if its best reading leaves something over, and says why.

mod leftovers;
mod lost_board;
mod many_symbols;
mod mixed_values;
mod numbers;
mod undrawn_board;
mod unread;
mod wrong_file;

pub use self::mixed_values::find as find_mixed_values;
pub use self::numbers::addresses as find_addresses;
pub use self::unread::find as find_unread;
use crate::clean::Cleaned;
use crate::hints::Hints;
use crate::likeness::NEAR;
use crate::limits::MAX_BOARDS;
use crate::rank::Winner;
use crate::refusal::{Refusal, Shorthand};
use crate::rows::{Ink, Row, RowKind, count};
use crate::symbol::{has_prose, prose};
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, is_most};

/// A row and a column, as in `10 11`, may pass for so many cells.
const LONGEST_COORDINATES: usize = 4;
/// Rows are only scraps in a text that has this many times as many lines.
const LINES_FOR_EACH_SCRAP: usize = 3;

/// The winner, if its boards are all that there is to read.
pub fn unless_whole(
    cleaned: &Cleaned,
    winner: Option<Winner>,
    hints: &Hints,
) -> Result<Winner, Refusal> {
    let text = &cleaned.text;
    let Some(winner) = winner.filter(|winner| is_more_than_chance(text, winner, hints)) else {
        let cause = unset_numbers(cleaned).or_else(|| other_cause(cleaned, 0, hints));
        let cause = cause.or_else(|| many_symbols::find(text, hints));
        return Err(cause.unwrap_or_else(|| no_boards(hints)));
    };
    let grouping = &winner.grouping;
    if let Some(cause) = cause_of_scraps(cleaned, &winner, hints) {
        return Err(cause);
    }
    if !grouping.is_whole() {
        return Err(if cleaned.is_animated {
            Refusal::Animation
        } else {
            many_symbols::find(text, hints).unwrap_or_else(|| leftovers::describe(text, grouping))
        });
    }
    // Lines above the first board are a banner or the input, unless that board is wanting.
    let lacks_first = winner.may_lack_first_board(hints);
    if let Some(refusal) = lacks_first.then(|| leftovers::broken_board(text, grouping)).flatten() {
        return Err(refusal);
    }
    if grouping.places().count() > MAX_BOARDS {
        return Err(Refusal::TooManyBoards);
    }
    if is_garbled(text, &winner) {
        return Err(Refusal::Garbled { line: text.number(grouping.rows.rows[0].line()) });
    }
    Ok(winner)
}

/// Why the winner is only scraps of something else, if it is. Scraps of boards are found in source
/// code, in junk and in any long list of numbers.
///
/// ```text
/// [[0 0 0 ... 0 0 0]        32767 0 0 1 0 0        (1, 0)
///  [0 1 0 ... 0 0 0]            0 0 0 1 0 0        (1, 1)
/// elided rows               an unset number        a list of cells
/// ```
fn cause_of_scraps(cleaned: &Cleaned, winner: &Winner, hints: &Hints) -> Option<Refusal> {
    let grouping = &winner.grouping;
    let (rows, boards, is_whole) = (&grouping.rows, &grouping.boards, grouping.is_whole());
    let (fits, is_start) = (hints.fits(grouping.size()), winner.likeness.best() >= NEAR);
    let has_signs = is_whole
        && !rows.pair.is_on_blanks()
        && rows.pair.symbols().all(|it| it.starts_with(|c: char| c.is_ascii_punctuation()));
    let is_sure = fits && (is_start || rows.pair.ground == "." || has_signs);

    // A row of such numbers is so unlike the others that its board only seems a row short.
    let lacks_a_row = !is_whole && boards.leftovers.odd_line.is_none();
    if let Some(unset) = (!is_sure || lacks_a_row).then(|| unset_numbers(cleaned)).flatten() {
        return Some(unset);
    }

    // What is left of elided boards may be whole boards too, of one size or another.
    let is_likely =
        is_sure || is_whole && (fits || is_start) && !numbers::has_elided_rows(&cleaned.text);
    let may_be_animation = cleaned.is_animated && !(is_start && rows.height.is_none());
    if is_likely && !may_be_animation {
        return None;
    }

    let cause = other_cause(cleaned, boards.explained + boards.leftovers.lines, hints)?;
    // Beside a run of boards, a list of cells is the start as it was typed in.
    let is_run = is_whole && boards.tops.len() > 1 && rows.width > LONGEST_COORDINATES;
    let is_list = matches!(cause, Refusal::Shorthand { form: Shorthand::Coordinates, .. });
    (!(is_run && is_list && hints.size().is_none())).then_some(cause)
}

/// Whether the boards hold nothing but junk, or two symbols of an old code page, which decode alike.
fn is_garbled(text: &Text, winner: &Winner) -> bool {
    let rows = &winner.grouping.rows;
    let are_all = |ink: Ink| {
        rows.rows.iter().map(|row| rows.marks_of(row)).all(|marks| count(marks, ink) == marks.len())
    };
    let mut symbols = rows.pair.symbols().zip([Ink::Ground, Ink::Figure]);
    symbols.any(|(symbol, ink)| symbol == "\u{fffd}" && are_all(ink))
        || text.has_junk && are_all(Ink::Unset)
        || rows.pair.ground.contains(char::is_control) && winner.likeness.best() < NEAR
}

/// Whether the winner is boards at all, and not some marks that any text has.
///
/// ```text
/// File? Not found.        ***
/// Name? Not found.        * *
///                         ***
/// ```
fn is_more_than_chance(text: &Text, winner: &Winner, hints: &Hints) -> bool {
    let grouping = &winner.grouping;
    let rows = &grouping.rows;
    let mixed = rows.rows.iter().filter(|row| row.kind == RowKind::Certain).count();
    let (size, lines) =
        (grouping.size(), grouping.boards.leftovers.lines + grouping.boards.explained);
    // What is left of lines such as `Generation 3: 10 organisms` may look like rows of blanks.
    let is_sentence = |row: &Row| prose(text.whole(row.line())).nth(1).is_some();
    let may_be_counts = rows.pair.is_on_blanks() && rows.rows.iter().all(is_sentence);
    // So may the marks of `File? Not found.`
    let is_question = |row: &Row| has_prose(text.whole(row.line()));
    let are_questions = rows.pair.figure() == Some("?")
        && mixed > 0
        && rows.rows.iter().filter(|row| row.kind == RowKind::Certain).all(is_question);
    let has_dotted_rows = matches!(&*rows.pair.ground, "." | "0")
        && hints.size().is_some_and(|it| it.cols == size.cols);
    match grouping.is_whole() {
        _ if are_questions && winner.likeness.best() < NEAR => false,
        false if may_be_counts && winner.likeness.best() < NEAR => false,
        // A banner is one small board of another size.
        true => hints.size().is_none_or(|assigned| {
            hints.fits(size)
                || rows.pair.ground == "."
                    && size.rows >= LEAST_SIDE
                    && is_most(lines, text.inked_lines())
                || winner.likeness.best() >= NEAR
                || grouping.boards.tops.len() > 1
                || is_most(size.area(), assigned.area())
        }),
        false => {
            lines >= LEAST_SIDE
                && (mixed > 0 || !rows.faults.is_empty() || hints.fits(size) || has_dotted_rows)
                || !rows.faults.is_empty() && lines > 0
        }
    }
}

/// Numbers that were never set are full of zeros and ones, in which boards may be found.
fn unset_numbers(cleaned: &Cleaned) -> Option<Refusal> {
    let text = &cleaned.text;
    numbers::junk_number(text, 0..text.len()).or_else(|| numbers::overflow(text))
}

/// A cause that lies behind the want of whole boards, of which `found` lines may be scraps.
fn other_cause(cleaned: &Cleaned, found: usize, hints: &Hints) -> Option<Refusal> {
    let text = &cleaned.text;
    if cleaned.is_animated {
        return Some(Refusal::Animation);
    }
    if (0..text.len()).all(|index| text.whole(index).trim().is_empty()) {
        return Some(Refusal::Empty);
    }
    let is_scraps = found * LINES_FOR_EACH_SCRAP < text.inked_lines();
    let program = || {
        let errors = wrong_file::compiler_errors(text).or_else(|| wrong_file::not_found(text));
        errors.or_else(|| wrong_file::source(text, cleaned.code_signs))
    };
    let absent: Vec<String> = named(hints).filter(|it| !text.contains(it.trim())).collect();
    (is_scraps.then(program).flatten())
        .or_else(|| wrong_file::binary(text))
        .or_else(|| (!absent.is_empty()).then_some(Refusal::NoSuchSymbols(absent)))
        .or_else(|| numbers::shorthand(text, found))
        .or_else(|| numbers::lists_of_cells(text))
}

fn no_boards(hints: &Hints) -> Refusal {
    let named: Vec<String> = named(hints).collect();
    if named.is_empty() { Refusal::NoBoards } else { Refusal::NoSuchSymbols(named) }
}

fn named(hints: &Hints) -> impl Iterator<Item = String> {
    hints.named.alive.iter().chain(&hints.named.dead).cloned()
}
