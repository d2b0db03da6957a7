//! Finds the number of each board, in a heading above it or below it.

use std::ops::Range;

use crate::grouping::Grouping;
use crate::heading::numbers;
use crate::text::Text;

/// The lines on each side of a board in which its heading is looked for.
const REACH: usize = 8;

/// The numbers, in the order in which the boards stand.
///
/// ```text
/// Generation 3        .X.
/// .X.                 .X.
/// .X.                 After 3 steps
/// ```
pub fn find(text: &Text, grouping: &Grouping) -> Vec<Option<usize>> {
    let band = |&top: &usize| (grouping.lines((top, 0)), grouping.rows.rows[top].across as usize);
    let bands: Vec<(Range<usize>, usize)> = grouping.boards.tops.iter().map(band).collect();
    let in_line = |line: usize, count| {
        numbers(text.line(line), count)
            .or_else(|| numbers(text.whole(line), count).filter(|it| it.is_named))
    };
    let heading = |band: usize, lines: &mut dyn Iterator<Item = usize>| {
        let headings =
            lines.take(REACH).filter_map(|line| Some((line, in_line(line, bands[band].1)?)));
        headings.min_by_key(|(_, it)| !it.is_named).map(|(line, it)| (line, it.numbers))
    };
    let above = |band: usize| {
        let from = band.checked_sub(1).map_or(0, |before| bands[before].0.end);
        let (top, across) = (bands[band].0.start, bands[band].1);
        // A heading with no line end shares the first row's line.
        let has_word =
            text.whole(top).bytes().any(|byte| byte.is_ascii_lowercase() || byte == b'E');
        let shared = has_word
            .then(|| numbers(text.whole(top), across))
            .flatten()
            .filter(|it| it.is_named && from <= top);
        shared.map(|it| it.numbers).or_else(|| Some(heading(band, &mut (from..top).rev())?.1))
    };
    let below = |band: usize| {
        let to = bands.get(band + 1).map_or(text.len(), |next| next.0.start);
        heading(band, &mut (bands[band].0.end..to))
    };
    let last = bands.len() - 1;
    // Other words at the end close the run: `Done after 6 generations`.
    let are_below = above(0).is_none()
        && below(last).is_some_and(|(line, numbers)| {
            Some(numbers) != above(last)
                && below(0).is_none_or(|(first, _)| text.letters(first).eq(text.letters(line)))
        });
    let labels = (0..bands.len()).flat_map(|band| {
        let numbers =
            if are_below { below(band).map(|it| it.1) } else { above(band) }.unwrap_or_default();
        (0..bands[band].1).map(move |board| numbers.get(board).copied())
    });
    labels.collect()
}

/// The line below a `board` with this `label` that names the generation after it.
///
/// ```text
/// Generation 0
/// .XXX.
/// Generation 1
/// ```
pub fn next_heading(text: &Text, board: &Range<usize>, label: usize) -> Option<usize> {
    let names = |line: usize, number: usize| {
        numbers(text.line(line), 1).is_some_and(|it| it.is_named && it.numbers[0] == number)
    };
    let own = (0..board.start).rev().take(REACH).find(|&line| names(line, label));
    // Other words close the run: `Stable after 3 generations`.
    let is_like_own = |line: usize| own.is_none_or(|own| text.letters(own).eq(text.letters(line)));
    (board.end..text.len())
        .take(REACH)
        .find(|&line| names(line, label.saturating_add(1)) && is_like_own(line))
}
