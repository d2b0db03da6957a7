//! Sets boards that stand side by side one below another, so that no later pass has to know.
//!
//! The evidence is a heading that repeats along its line, or else a row number that does. Boards
//! with neither are told apart when their cells are counted.
//!
//! ```text
//! Gen 0      Gen 1            1 .X.    1 ...
//!  X                          2 .X.    2 XXX
//!  X         XXX              3 .X.    3 ...
//! ```

use std::ops::Range;

use crate::hints::Hints;
use crate::symbol::{is_filler, prose};
use crate::text::Text;

/// The lines in which the first band is looked for, and the bytes of each.
const SAMPLE_LINES: usize = 200;
const LONGEST_HEADING: usize = 4000;
/// A board is at least three cells wide, and has a gap after it.
const LEAST_STRIDE: usize = 4;
/// Centered headings drift by this much as their numbers grow.
const DRIFT: usize = 2;

/// The lines of some boards that stand side by side, and the columns at which each begins.
struct Band {
    lines: Range<usize>,
    cuts: Vec<usize>,
}

/// The restacked text, and the number of boards that stood in each band.
pub fn restack(text: &Text, hints: &Hints) -> Option<(Text, Vec<usize>)> {
    let max_lines = hints.limits().lines;
    let least =
        hints.size().map_or(0, |size| size.cols.min(size.rows).saturating_sub(1)).max(LEAST_STRIDE);
    let bands = under_headings(text, least).or_else(|| by_row_numbers(text))?;
    if bands.iter().map(|band| (band.lines.len() + 1) * band.cuts.len()).sum::<usize>() > max_lines
    {
        return None;
    }
    let mut stacked = text.emptied();
    stacked.is_unfinished = false;
    let copy = |stacked: &mut Text, index| stacked.push(text.line(index), text.number(index), 0);
    (0..bands[0].lines.start).for_each(|index| copy(&mut stacked, index));
    for band in &bands {
        let lines: Vec<_> = band.lines.clone().map(|at| split(text.line(at), &band.cuts)).collect();
        // A title or a prompt may run across the boards, but a row may not.
        if lines.iter().filter(|pieces| pieces.is_none()).count() * 2 > lines.len() {
            return None;
        }
        for board in 0..band.cuts.len() {
            for (index, pieces) in band.lines.clone().zip(&lines) {
                let (indent, piece) = pieces.as_ref().map_or((0, text.line(index)), |it| it[board]);
                let is_split_row = pieces.is_none() && !is_one_phrase(piece);
                if is_split_row {
                    return None;
                }
                // The last board of a band is not padded as the others are.
                stacked.push(piece.trim_end(), text.number(index), indent);
            }
        }
    }
    (bands[bands.len() - 1].lines.end..text.len()).for_each(|index| copy(&mut stacked, index));
    Some((stacked, bands.iter().map(|band| band.cuts.len()).collect()))
}

fn under_headings(text: &Text, least_stride: usize) -> Option<Vec<Band>> {
    let mut lines = text.iter().take(SAMPLE_LINES).enumerate();
    let (top, (shape, first)) =
        lines.find_map(|(at, line)| Some((at, repeated_heading(line, least_stride)?)))?;
    let headings: Vec<(usize, Vec<usize>)> = (top..text.len())
        .filter_map(|index| Some((index, columns_of(&shape, text.line(index))?)))
        .collect();
    let tops = headings.iter().map(|&(index, _)| index);
    let stride = first[1] - first[0];
    let reaches_second = |index: usize| text.line(index).chars().count() > first[1];
    let is_drawn = |index: usize| !text.is_blank(index) && !is_one_phrase(text.line(index));
    let last = headings[headings.len() - 1].0;
    let are_below = (top.saturating_sub(3)..top).any(|at| is_drawn(at) && reaches_second(at))
        && !(last + 1..text.len()).any(is_drawn);
    let edges: Vec<usize> = if are_below {
        [0].into_iter().chain(tops.map(|top| top + 1)).collect()
    } else {
        tops.chain([text.len()]).collect()
    };
    // Under centered headings, nothing shows how far the boards are indented.
    let drawn = (edges[0]..edges[edges.len() - 1]).filter(|&index| is_drawn(index));
    let indents = drawn.filter_map(|index| text.line(index).find(|c| c != ' '));
    let is_flush = indents.min().is_none_or(|indent| indent >= first[0]);
    let bands = headings.into_iter().zip(edges.windows(2)).map(|((_, columns), edges)| {
        let centered = (0..columns.len()).map(|board| board * stride).collect();
        Band { lines: edges[0]..edges[1], cuts: if is_flush { columns } else { centered } }
    });
    Some(bands.collect())
}

/// The shape of a heading that this line holds several of, and the columns at which they begin.
fn repeated_heading(line: &str, least_stride: usize) -> Option<(Vec<String>, Vec<usize>)> {
    if line.len() > LONGEST_HEADING || !may_repeat(line) {
        return None;
    }
    let words = words(line);
    let shape = |len: usize| words[..len].iter().map(|word| word.shape.clone()).collect::<Vec<_>>();
    let (shape, columns) = (1..=words.len() / 2)
        .map(shape)
        .find_map(|shape| columns_of(&shape, line).map(|columns| (shape, columns)))?;
    let stride = columns[1] - columns[0];
    let is_even = columns.windows(2).all(|pair| (pair[1] - pair[0]).abs_diff(stride) <= DRIFT);
    // The first number of each heading tells it from the others. Cells and rulers fail this.
    let numbers =
        words.chunks(shape.len()).map(|heading| heading.iter().find_map(|word| word.number));
    let counts_up = numbers.clone().all(|it| it.is_some()) && numbers.is_sorted_by(|a, b| a < b);
    let is_heading = match shape.concat() {
        all if prose(&all).next().is_some() && !all.contains('0') => line.trim().contains("  "),
        all if all.contains(char::is_alphabetic)
            || shape.len() > 1 && all.contains(['-', '=', '*', '#']) =>
        {
            counts_up
        }
        _ => shape.len() == 1 && counts_up && is_far_apart(line, stride),
    };
    (stride >= least_stride && is_even && is_heading).then_some((shape, columns))
}

/// A quick test that most lines fail: a word comes twice, or else numbers only go up.
fn may_repeat(line: &str) -> bool {
    let word = prose(line)
        .next()
        .or_else(|| line.trim_start().split_inclusive('=').next().filter(|it| it.len() == 2));
    let numbers =
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<usize>().ok());
    match word {
        Some(word) => line.matches(word).nth(1).is_some(),
        None => {
            line.contains("  ") && numbers.clone().is_sorted_by(|a, b| a < b) && numbers.count() > 1
        }
    }
}

/// Whether bare numbers begin at the left, as headings do. The fields of a ruler or a row of
/// numbers are filled from the right.
fn is_far_apart(line: &str, stride: usize) -> bool {
    let is_short = line.split_ascii_whitespace().all(|number| number.len() <= 2);
    is_short && line.len() - line.trim_start().len() + 1 < stride && stride > LEAST_STRIDE
}

/// The column of each heading, if the line holds nothing but headings of this shape.
fn columns_of(shape: &[String], line: &str) -> Option<Vec<usize>> {
    let begins_alike = shape_of(line.split_ascii_whitespace().next()?) == shape[0];
    let words = begins_alike.then(|| words(line))?;
    let is_heading = |words: &[Word]| words.iter().map(|word| &word.shape).eq(shape);
    let is_bare = shape.iter().all(|word| word == "0");
    let is_row = is_bare && line.split(' ').any(|word| word.len() > 1 && word.starts_with('0'));
    let counts_up = || words.iter().map(|word| word.number).is_sorted_by(|a, b| a < b);
    (words.chunks(shape.len()).all(is_heading) && !is_row && (!is_bare || counts_up()))
        .then(|| words.iter().step_by(shape.len()).map(|word| word.column).collect())
}

/// Bands begin wherever the first row number comes again.
fn by_row_numbers(text: &Text) -> Option<Vec<Band>> {
    let label = |index: usize| {
        let line = text.line(index).trim_start_matches(is_filler);
        let digits = line.bytes().take(3).take_while(u8::is_ascii_digit).count();
        line[..digits].parse::<usize>().ok()
    };
    let columns_of_label = |index: usize| {
        let words = words(text.line(index));
        let is_label = |word: &&Word| word.number == label(index);
        words.iter().filter(is_label).map(|word| word.column).collect::<Vec<_>>()
    };
    // No cell is a 2, so each 2 of that row is its number.
    let lines = (1..text.len().min(SAMPLE_LINES)).filter(|&at| label(at) == Some(2));
    let mut steps = lines.flat_map(|two| [1, 2].map(|step| (two, step)));
    let (two, step) = steps.find(|&(two, step)| two >= step && label(two - step) == Some(1))?;
    let first = columns_of_label(two);
    let stride = first.get(1)? - first[0];
    let is_numbered_at = |&column: &usize| {
        let before: String = text.line(two).chars().take(column).collect();
        let is_one = |word: &Word| word.column == column && word.number == Some(1);
        words(text.line(two - step)).iter().any(is_one)
            && (column == first[0] || before.ends_with("  "))
    };
    // A row that is numbered on both sides ends in its number.
    let ends_in_label = text.line(two).chars().count() < first[first.len() - 1] + stride / 2;
    let is_table = words(text.line(two))
        .iter()
        .any(|word| word.number.is_some_and(|it| (3..=9).contains(&it)));
    if stride <= LEAST_STRIDE || ends_in_label || is_table || !first.iter().all(is_numbered_at) {
        return None;
    }
    let twos: Vec<usize> = (two..text.len()).filter(|&at| label(at) == Some(2)).collect();
    let above = if two >= 2 * step && label(two - 2 * step) == Some(0) { 2 * step } else { step };
    // The top of a frame goes with the board below it.
    let above = above + usize::from(two > above && !text.has_writing(two - above - 1..two - above));
    let tops = twos.iter().map(|two| two - above);
    let bands = twos.iter().zip(tops.skip(1).chain([text.len()])).map(|(&two, end)| {
        let cuts = (0..columns_of_label(two).len().max(1)).map(|board| board * stride).collect();
        Band { lines: two - above..end, cuts }
    });
    Some(bands.collect())
}

struct Word {
    column: usize,
    shape: String,
    number: Option<usize>,
}

fn words(line: &str) -> Vec<Word> {
    let mut column = 0;
    let word = |word: &str| {
        let digits = word.split(|c: char| !c.is_ascii_digit()).find(|it| !it.is_empty());
        let (shape, number) = (shape_of(word), digits.and_then(|digits| digits.parse().ok()));
        let found = (!word.is_empty()).then_some(Word { column, shape, number });
        column += word.chars().count() + 1;
        found
    };
    line.split(' ').filter_map(word).collect()
}

/// A word with each number turned to 0, and each stretch of one character to one.
fn shape_of(word: &str) -> String {
    let mut shape: Vec<char> = word.chars().map(|c| if c.is_numeric() { '0' } else { c }).collect();
    shape.dedup();
    shape.into_iter().collect()
}

/// Whether the line is words or a rule, and so holds no row.
fn is_one_phrase(line: &str) -> bool {
    let is_rule = !line.trim().contains(' ') && shape_of(line.trim()).chars().count() == 1;
    prose(line).next().is_some() || (is_rule && line.contains(['=', '-']))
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
