//! Boards that stand side by side under their headings, set one below another.
//!
//! Where empty cells are blanks, only the headings show where one board ends and the next begins.

use crate::attempt::Attempt;
use crate::hint::Hint;
use crate::labels::is_generation;
use crate::text::Text;
use crate::{MAX_LINES, Symbols, search};

/// The lines in which the first heading is looked for.
const SAMPLE: usize = 200;

/// The boards of the assigned size under a text's headings, and the text that they were read from.
pub fn read(text: &Text, hint: &Hint, symbols: &Symbols) -> Option<(Text, Attempt)> {
    let (stacked, bands) = stack(text, hint.least().cols)?;
    let mut attempt = search::best(&stacked, hint, symbols).filter(|attempt| attempt.fits(hint))?;
    let lattice = attempt.outcome.as_mut().ok().filter(|it| it.count() == bands.iter().sum())?;
    lattice.stood = Some(bands);
    Some((stacked, attempt))
}

/// The text with each band cut into its boards, and the number of boards in each band.
fn stack(text: &Text, least_width: usize) -> Option<(Text, Vec<usize>)> {
    let mut lines = (0..text.len().min(SAMPLE)).map(|index| (index, headings(text.line(index))));
    let (top, columns) = lines.find(|(_, columns)| columns.len() > 1)?;
    let stride = columns[1] - columns[0];
    if stride < least_width
        || columns.windows(2).any(|pair| (pair[1] - pair[0]).abs_diff(stride) > 2)
    {
        return None;
    }
    let indents = text.iter().skip(top).filter_map(|line| line.find(|c| c != ' '));
    // Under centered headings, nothing shows how far the boards are indented.
    let indent = indents.min().filter(|&indent| indent + 1 >= columns[0]).unwrap_or(0);

    let counts = (top..text.len()).map(|index| (index, headings(text.line(index)).len()));
    let bands: Vec<(usize, usize)> = counts.filter(|&(_, across)| across > 0).collect();
    let ends = || bands.iter().skip(1).map(|&(top, _)| top).chain([text.len()]);
    let count: usize =
        bands.iter().zip(ends()).map(|(&(top, across), end)| (end - top) * across).sum();
    if count > MAX_LINES {
        return None;
    }
    let mut pieces = Vec::new();
    for (&(top, across), end) in bands.iter().zip(ends()) {
        for board in 0..across {
            let from = if board == 0 { 0 } else { indent + board * stride };
            // The last board takes the rest of the line, so that nothing is lost.
            let to = if board + 1 == across { usize::MAX } else { indent + (board + 1) * stride };
            pieces.extend((top..end).map(|index| (index, from.max(indent)..to)));
        }
    }
    Some((text.cut(pieces), bands.into_iter().map(|(_, across)| across).collect()))
}

/// The columns at which a word for a generation begins.
fn headings(line: &str) -> Vec<usize> {
    let mut columns = Vec::new();
    let mut is_in_word = false;
    for (column, (at, c)) in line.char_indices().enumerate().take(2000) {
        if c.is_alphabetic() && !is_in_word && is_generation(&line[at..]) {
            columns.push(column);
        }
        is_in_word = c.is_alphabetic();
    }
    columns
}
