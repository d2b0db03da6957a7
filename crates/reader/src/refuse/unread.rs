//! Looks through the lines that the boards leave, for rows and boards that show no cells to read.

use std::ops::Range;

use super::{lost_board, undrawn_board};
use crate::grouping::Grouping;
use crate::hints::Hints;
use crate::refusal::Refusal;
use crate::text::Text;

/// Refuses the first that surely is a row or a board. Otherwise, gives the line of one that may be.
pub fn find(text: &Text, grouping: &Grouping, hints: &Hints) -> Result<Option<usize>, Refusal> {
    let bands: Vec<_> = grouping.boards.tops.iter().map(|&top| grouping.lines((top, 0))).collect();
    let starts = bands.iter().map(|span| span.start).chain([text.len()]);
    let ends = [0].into_iter().chain(bands.iter().map(|span| span.end));
    let gaps: Vec<_> = ends.zip(starts).map(|(end, next)| end..next).collect();

    let passed_over = lost_board::find(text, grouping, &bands, &gaps)?;
    if let Some(line) = unset_row(text, &bands) {
        return Err(Refusal::Garbled { line: text.number(line) });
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

/// A line beside a board with a NUL for each character of a row, as a loop that runs one row too
/// far prints. Other junk will not do, since a rule in an old code page decodes to that.
fn unset_row(text: &Text, bands: &[Range<usize>]) -> Option<usize> {
    if !text.has_junk {
        return None;
    }
    let width = text.line(bands[0].start).trim().chars().count();
    let is_unset = |&line: &usize| {
        let line = if line < text.len() { text.line(line).trim() } else { "" };
        line.len() == width && line.contains('\0') && line.bytes().all(|it| it == 0 || it == b' ')
    };
    bands.iter().flat_map(|band| [band.start.wrapping_sub(1), band.end]).find(is_unset)
}
