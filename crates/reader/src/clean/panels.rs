//! Sets boards that stand side by side one below another, so that no later pass has to know.
//!
//! The evidence is a heading that repeats along its line, or else a margin that does. Boards
//! with neither are told apart when their cells are counted.
//!
//! ```text
//! Gen 0      Gen 1            1 .X.    1 ...
//!  X                          2 .X.    2 XXX
//!  X         XXX              3 .X.    3 ...
//! ```

use std::ops::Range;

use super::repeated_heading::{
    LEAST_STRIDE, LONGEST_LINE, columns_of, has_gap, is_tagged, repeated_heading, shape_of,
};
use super::{margins, numbers, sums};
use crate::heading::names_generation;
use crate::hints::Hints;
use crate::symbol::{has_letters, has_prose, is_filler, prose};
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, MAX_STEP, RING, TOP_LINES, is_half, is_most, is_nearly_all};

/// The rows whose ink shows the gaps between boards.
const SAMPLE_ROWS: usize = 30;

/// The lines of some boards that stand side by side, and the columns at which each begins.
struct Band {
    lines: Range<usize>,
    cuts: Vec<usize>,
}

pub fn restack(text: &Text, hints: &Hints) -> Option<Text> {
    let least =
        hints.size().map_or(0, |size| size.cols.min(size.rows).saturating_sub(1)).max(LEAST_STRIDE);
    let bands =
        under_headings(text, least, hints).or_else(|| between_margins(text, least, hints))?;
    let is_flat = hints.size().is_some_and(|size| {
        has_rows_along_lines(text, size.rows.saturating_sub(RING).max(LEAST_SIDE))
    });
    if is_flat { None } else { stack(text, &bands, hints) }
}

/// Whether what comes again along the lines is the rows of one board. Most lines with gaps in them
/// then count those rows, where only the headings of boards would count at all.
///
/// ```text
/// Row 1: .X.  Row 2: .X.  Row 3: .X.
/// ```
fn has_rows_along_lines(text: &Text, rows: usize) -> bool {
    let counts_rows = |line: &str| {
        let words = line.split(is_filler).map(|it| it.trim_matches(|c: char| !c.is_ascii_digit()));
        let numbers = words.filter_map(|it| it.parse().ok());
        let counted = |first: usize| {
            numbers.clone().fold(first, |next, number: usize| next + usize::from(number == next))
                - first
        };
        counted(0).max(counted(1)) >= rows
    };
    let wide = text
        .iter()
        .take(TOP_LINES)
        .filter(|line| (has_gap(line) || has_prose(line)) && !is_one_phrase(line));
    // Rulers and sums count too, so lines of numbers are asked only if there are no others.
    let is_drawn = |line: &str| numbers::fields(line).is_none();
    let has_drawn = wide.clone().any(is_drawn);
    let lines = wide.filter(|line| is_drawn(line) == has_drawn);
    is_half(lines.clone().filter(|line| counts_rows(line)).count(), lines.clone().count().max(1))
        && !lines.clone().any(names_generation)
}

fn stack(text: &Text, bands: &[Band], hints: &Hints) -> Option<Text> {
    let lines: usize = bands.iter().map(|band| (band.lines.len() + 1) * band.cuts.len()).sum();
    if lines > hints.limits().lines {
        return None;
    }
    let mut stacked = text.emptied();
    stacked.is_unfinished = false;
    let push = |stacked: &mut Text, index: usize, piece: Option<(usize, &str)>| {
        let (indent, line) = piece.unwrap_or_default();
        let place = text.place(index);
        stacked.push(line, place.line, place.column - 1 + indent);
        if piece.is_none() || text.is_erased(index) {
            stacked.erase(stacked.len() - 1);
        }
    };
    let copy = |stacked: &mut Text, index| push(stacked, index, Some((0, text.line(index))));
    (0..bands[0].lines.start).for_each(|index| copy(&mut stacked, index));
    for band in bands {
        // A sentence may happen to have a blank where the next board begins.
        let is_sentence = |at: usize| {
            let line = text.line(at);
            line.trim().contains(' ')
                && !has_gap(line)
                && is_one_phrase(line)
                && !is_tagged(text, at)
        };
        let pieces = |at| split(text.line(at), &band.cuts).filter(|_| !is_sentence(at));
        let lines: Vec<_> = band.lines.clone().map(pieces).collect();
        // A title or a prompt may run across the boards, but most lines may not.
        if is_most(lines.iter().filter(|pieces| pieces.is_none()).count(), lines.len()) {
            return None;
        }
        for board in 0..band.cuts.len() {
            for (index, pieces) in band.lines.clone().zip(&lines) {
                let whole = (board == 0).then_some((0, text.line(index)));
                let piece = pieces.as_ref().map(|pieces| pieces[board]).or(whole);
                // The last board of a band is not padded as the others are.
                push(&mut stacked, index, piece.map(|(indent, piece)| (indent, piece.trim_end())));
            }
        }
    }
    (bands[bands.len() - 1].lines.end..text.len()).for_each(|index| copy(&mut stacked, index));
    Some(stacked)
}

/// The bands, where each has a line of headings above it or below it.
///
/// ```text
/// Gen 0    Gen 1
/// .X.      ...
/// ```
fn under_headings(text: &Text, least_stride: usize, hints: &Hints) -> Option<Vec<Band>> {
    let (top, (shape, first)) = (0..text.len().min(TOP_LINES)).find_map(|at| {
        Some((at, repeated_heading(text.line(at), least_stride).filter(|_| !is_tagged(text, at))?))
    })?;
    // Two ages among blanks look like two bare headings.
    let may_be_ages = hints.empty_cell_for_ages() == Some("") && !has_letters(text.line(top));
    if is_ruler_over_words(text, top) || may_be_ages {
        return None;
    }
    // A heading by itself has lost its ornaments.
    let columns =
        |at| columns_of(&shape, text.line(at)).or_else(|| columns_of(&shape, text.whole(at)));
    let headings: Vec<(usize, Vec<usize>)> =
        (top..text.len()).filter_map(|at| Some((at, columns(at)?))).collect();
    let tops = headings.iter().map(|&(index, _)| index);
    let stride = first[1] - first[0];
    let reaches_second = |index: usize| text.line(index).chars().count() > first[1];
    let is_drawn =
        |at: usize| !text.is_blank(at) && (!is_one_phrase(text.line(at)) || is_tagged(text, at));
    let last = headings[headings.len() - 1].0;
    let are_below = (top.saturating_sub(MAX_STEP)..top)
        .any(|at| is_drawn(at) && reaches_second(at))
        && !(last + 1..text.len()).any(is_drawn)
        && (last + 1..text.len()).filter(|&at| text.is_blank(at)).count() < LEAST_SIDE;
    // A board by itself may follow the last band, under words of its own: `Final board:`.
    let narrow = (last + 1..text.len()).rev().take_while(|&at| !reaches_second(at));
    let words = narrow.filter(|&at| has_prose(text.line(at)) && !is_drawn(at));
    let has_rows = |lines: Range<usize>| lines.filter(|&at| is_drawn(at)).count() >= LEAST_SIDE;
    let is_between_boards = |&at: &usize| has_rows(last + 1..at) && has_rows(at..text.len());
    let alone = words
        .last()
        .filter(is_between_boards)
        .filter(|_| !are_below && !sums::is_heading(text, top));
    // The headings of sums show where the boards are, but not where a band begins.
    let edges: Vec<usize> = if sums::is_heading(text, top) {
        vec![0, text.len()]
    } else if are_below {
        [0].into_iter().chain(tops.map(|top| top + 1)).collect()
    } else {
        tops.chain([alone.unwrap_or(text.len())]).collect()
    };
    // The boards may begin left of their headings, after the widest gap that all their rows have.
    let rows = (edges[0]..text.len())
        .take(TOP_LINES)
        .filter(|&at| is_drawn(at) && (at > top || reaches_second(at)));
    let is_inked = inked_columns(rows.chain([top]).map(|index| text.line(index)));
    let indent = is_inked.iter().position(|&it| it).unwrap_or(0).min(first[0]);
    let is_free =
        |column: usize| !is_inked.iter().skip(column % stride).step_by(stride).any(|&it| it);
    let gap = |left: usize| (1..stride).take_while(|back| is_free(left + stride - back)).count();
    let left = (0..=indent).max_by_key(|&left| gap(left))?;
    let left = left.saturating_sub(gap(left).saturating_sub(1));
    let bands = headings.into_iter().zip(edges.windows(2)).map(|((_, columns), edges)| {
        let cuts = (0..columns.len()).map(|board| left + board * stride).collect();
        Band { lines: edges[0]..edges[1], cuts }
    });
    let alone = alone.map(|top| Band { lines: top..text.len(), cuts: vec![left] });
    Some(bands.chain(alone).collect())
}

/// Over cells that are words, the numbers of the columns are as far apart as those of boards.
///
/// ```text
///   1     2     3
/// False True  False
/// ```
fn is_ruler_over_words(text: &Text, top: usize) -> bool {
    let below = if top + 1 < text.len() { text.line(top + 1) } else { "" };
    let mut words = below.split_ascii_whitespace();
    numbers::fields(text.line(top)).is_some_and(|it| it.count() == words.clone().count())
        && words.all(|word| ["true", "false"].contains(&word.to_ascii_lowercase().as_str()))
}

/// For each column, whether any of these lines has ink in it.
fn inked_columns<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<bool> {
    let mut is_inked = Vec::new();
    for line in lines.filter(|line| line.len() <= LONGEST_LINE) {
        is_inked.resize(is_inked.len().max(line.trim_end().chars().count()), false);
        line.chars().zip(&mut is_inked).for_each(|(c, is_inked)| *is_inked |= c != ' ');
    }
    is_inked
}

/// With no headings, all the text is one band. It is cut at a gap that all its rows have, if that
/// leaves the same margins on both sides of the cut.
///
/// ```text
/// [1] .X.    [1] ...        .X. 1    ... 0
/// ```
fn between_margins(text: &Text, least_stride: usize, hints: &Hints) -> Option<Vec<Band>> {
    let top = text.len().min(TOP_LINES);
    let may_be_rows = |line: &&str| has_gap(line) && !is_one_phrase(line);
    let is_inked = inked_columns(text.iter().take(top).filter(may_be_rows).take(SAMPLE_ROWS));
    let indent = is_inked.iter().position(|&it| it)?;
    // A line by itself between two headings is a whole board.
    let wide: Vec<usize> = (0..top).filter(|&at| may_be_rows(&text.line(at))).collect();
    wide.windows(2).find(|pair| !text.has_writing(pair[0] + 1..pair[1]))?;
    let is_after_gap = |at: &usize| is_inked[at - 2..=*at] == [false, false, true];
    // The ink comes again at the stride, but for a number that has grown or a ragged row.
    let percent_alike = |stride: &usize| {
        let pairs = is_inked[indent..].iter().zip(&is_inked[indent + stride..]);
        let alike = pairs.clone().filter(|(a, b)| a == b).count();
        if is_half(pairs.len(), *stride) { alike * 100 / pairs.len() } else { 0 }
    };
    let strides = (indent + 2..is_inked.len()).rev().filter(is_after_gap).map(|at| at - indent);
    let period = strides.clone().max_by_key(percent_alike);
    let period = period.filter(|stride| is_nearly_all(percent_alike(stride), 100));
    // Rows whose cells differ in width have no period, and are cut at the widest gap.
    let gap =
        |stride: &usize| is_inked[..indent + stride].iter().rev().take_while(|&&it| !it).count();
    // Among blanks that may lie inside a frame, but the number or the tag of a row comes again.
    let again = text.iter().take(top).find(may_be_rows).and_then(first_word_again);
    let strides = period.or_else(|| strides.max_by_key(gap)).into_iter().chain(again);
    let cuts = |stride: usize| {
        // A row number may grow to the left.
        let cuts = (indent..is_inked.len()).step_by(stride).map(|cut| cut - indent.min(1));
        [0].into_iter().chain(cuts.skip(1)).collect::<Vec<_>>()
    };
    // Wide cells have gaps too, but the least period is then too short for a board.
    let strides = strides.filter(|&stride| stride >= least_stride);
    let cuts =
        strides.map(cuts).find(|cuts| parts_like_margins(&text.part(0..top), cuts, hints))?;
    Some(vec![Band { lines: 0..text.len(), cuts }])
}

/// The columns from the first word of a line to where that next stands before the same character.
fn first_word_again(line: &str) -> Option<usize> {
    let (word, rest) = line.trim_start().split_once(' ')?;
    let (between, _) = rest.split_once(&format!("  {word} {}", rest.chars().next()?))?;
    Some(word.chars().count() + between.chars().count() + " ".len() + "  ".len())
}

/// Whether most rows have the same margins on both sides of the first of these `cuts`.
fn parts_like_margins(text: &Text, cuts: &[usize], hints: &Hints) -> bool {
    let top = text.len();
    let Some(mut stacked) = stack(text, &[Band { lines: 0..top, cuts: cuts.to_vec() }], hints)
    else {
        return false;
    };
    margins::peel(&mut stacked, hints);
    let margins = |at: usize| {
        [stacked.left_margin(at), stacked.right_margin(at)].map(|it| shape_of(it.trim()))
    };
    // A column of totals is no board with numbers beside it.
    let has_row = |at: usize| stacked.line(at).trim().chars().count() + 1 >= LEAST_STRIDE;
    let is_alike = |&at: &usize| margins(at) == margins(at + top) && margins(at) != [""; 2];
    let alike = (0..top).filter(is_alike).filter(|&at| has_row(at) && has_row(at + top)).count();
    let is_sums = |at: usize| numbers::fields(stacked.line(at)).is_some();
    let is_row =
        |&at: &usize| (stacked.has_writing(at..at + 1) && !is_sums(at)) || margins(at) != [""; 2];
    is_most(alike, (top..2 * top).filter(is_row).count())
}

/// Whether the line is words or a rule, and so holds no row.
///
/// ```text
/// Press Enter to go on        ==========        row .X.    row ...
/// words                       a rule            neither
/// ```
fn is_one_phrase(line: &str) -> bool {
    let is_rule = !line.trim().contains(' ') && shape_of(line.trim()).chars().count() == 1;
    // The tag of a row comes again with the next board.
    prose(line).next().is_some_and(|word| line.matches(word).nth(1).is_none())
        || (is_rule && line.contains(['=', '-']))
}

/// The piece of a line for each board, and the characters before it; or nothing, if a cut would
/// fall inside ink.
fn split<'a>(line: &'a str, cuts: &[usize]) -> Option<Vec<(usize, &'a str)>> {
    let mut starts = Vec::new();
    let (mut chars, mut before) = (line.char_indices().enumerate().peekable(), ' ');
    for &cut in cuts {
        while let Some((_, (_, c))) = chars.next_if(|&(column, _)| column < cut) {
            if c == '\t' || (starts.is_empty() && c != ' ') {
                return None;
            }
            before = c;
        }
        let start = chars.peek().map(|&(column, (at, _))| (column, at));
        if start.is_some() && before != ' ' {
            return None;
        }
        starts.push(start.unwrap_or((0, line.len())));
    }
    let ends = starts.iter().skip(1).map(|&(_, at)| at).chain([line.len()]);
    Some(starts.iter().zip(ends).map(|(&(column, from), to)| (column, &line[from..to])).collect())
}
