//! Looks through the lines that the boards leave, for rows and boards that show no cells to read.

use std::ops::Range;

use super::{lost_board, undrawn_board};
use crate::grouping::Grouping;
use crate::hints::Hints;
use crate::refusal::Refusal;
use crate::symbol::junk_in_row;
use crate::text::Text;

/// So many NULs on a line may end a string, and are no row.
const LONGEST_STRING_END: usize = 2;

/// Fewer lone digits may be counts, or the answers to prompts.
const LEAST_IN_COLUMN: usize = 5;

/// Refuses the first that surely is a row or a board. Otherwise, gives the line of one that may be.
pub fn find(text: &Text, grouping: &Grouping, hints: &Hints) -> Result<Option<usize>, Refusal> {
    let bands: Vec<_> = grouping.boards.tops.iter().map(|&top| grouping.lines((top, 0))).collect();
    let starts = bands.iter().map(|span| span.start).chain([text.len()]);
    let ends = [0].into_iter().chain(bands.iter().map(|span| span.end));
    let gaps: Vec<_> = ends.zip(starts).map(|(end, next)| end..next).collect();

    let passed_over = lost_board::find(text, grouping, &bands, &gaps)?;
    if let Some(line) = unset_row(text, grouping, &bands) {
        return Err(Refusal::Garbled { line: text.number(line) });
    }
    if let Some(refusal) = junk_row(text, grouping, &bands) {
        return Err(refusal);
    }
    if let Some(line) = gaps.iter().skip(1).find_map(|gap| lone_column(text, grouping, gap)) {
        let expected = grouping.size().cols;
        return Err(Refusal::RaggedRow { line: text.number(line), found: 1, expected });
    }
    let Some(mut undrawn) = undrawn_board::find(text, grouping, &gaps) else {
        return Ok(passed_over);
    };
    let line = text.number(undrawn.start);
    // With every assigned board there, the heading is only one too many.
    if grouping.places().count() < hints.boards {
        return Err(Refusal::NotARow { line });
    }
    Ok(passed_over.or(undrawn.any(|line| !text.is_blank(line)).then_some(line)))
}

/// One cell to a line for all the rows of a board, as MATLAB prints a last column that did not fit.
///
/// ```text
/// Column 21
///    0
///    1
/// ```
fn lone_column(text: &Text, grouping: &Grouping, gap: &Range<usize>) -> Option<usize> {
    let is_cell = |line: usize| {
        !text.is_blank(line) && grouping.rows.pair.symbols().any(|it| it == text.line(line).trim())
    };
    let mut top = gap.start;
    gap.clone().find_map(|line| {
        top = if is_cell(line) { top } else { line + 1 };
        (line + 1 - top == grouping.size().rows.max(LEAST_IN_COLUMN)).then_some(top)
    })
}

/// A line beside a board with a NUL among its cells, as a loop that runs one row too far prints.
/// Other junk will not do, since a rule in an old code page decodes to that. Nor will a few NULs
/// alone, which may be a number or the end of a string.
///
/// ```text
/// . . X . .
/// . . . . ␀
/// ```
fn unset_row(text: &Text, grouping: &Grouping, bands: &[Range<usize>]) -> Option<usize> {
    if !text.has_junk {
        return None;
    }
    let ink = |line: usize| text.line(line).chars().filter(|c| !c.is_whitespace());
    let is_cell = |c: char| grouping.rows.pair.symbols().any(|symbol| symbol.contains(c));
    let width = match grouping.rows.pair.is_on_blanks() {
        true => grouping.size().cols,
        false => ink(bands[0].start).filter(|&c| is_cell(c)).count(),
    };
    let is_unset = |&line: &usize| {
        let unset = ink(line).filter(|&c| c == '\0').count();
        unset > 0
            && ink(line).all(|c| c == '\0' || is_cell(c))
            && (ink(line).count() == width || unset > LONGEST_STRING_END.max(width / 2))
    };
    lines_beside(text, bands).find(is_unset)
}

/// The same beside a board of numbers.
///
/// ```text
/// 0 0 1 0 0 0 0 0 0
/// 0 1142427584 32625 0 0 5 15 1 0
/// ```
fn junk_row(text: &Text, grouping: &Grouping, bands: &[Range<usize>]) -> Option<Refusal> {
    lines_beside(text, bands).filter(|_| grouping.rows.pair.has_digits()).find_map(|line| {
        let number = junk_in_row(text.line(line), grouping.size().cols)?.to_owned();
        Some(Refusal::JunkNumber { line: text.number(line), number })
    })
}

/// The lines just above and below the boards.
fn lines_beside(text: &Text, bands: &[Range<usize>]) -> impl Iterator<Item = usize> {
    bands.iter().flat_map(|band| text.lines_beside(band.clone()))
}
