//! Cuts stencils from the first lines of a text, in every way that the symbols allow.

use std::iter::successors;

use lifeteach_reference::Size;

use super::margins::{LONGEST_MARGIN, words};
use super::matcher::{LONGEST_DIVIDER, Matcher};
use super::page::{between, rest_of_line, short_rest_of_line};
use super::shape::{MOST_NUMBERS, Stencil, lines_of_gap};
use crate::heading::names_generation;
use crate::symbol::{LONGEST_SYMBOL, is_filler};
use crate::text::Side::{Left, Right};

/// The bytes of what stands between two rows in one line: `|  (12 alive) Row 10: |`.
const LONGEST_GAP: usize = 40;

/// Two sides of a frame, a total, a rule and a row number may each have a line between two rows.
const MOST_LINES_IN_GAP: usize = 5;

/// A grid line is as long as a row.
const LONGEST_LINE_IN_GAP: usize = 4000;
/// The blanks that may pad a frame or a total. Any more are cells.
const MOST_PADDING: usize = 2;

/// A first row: its dividers, and the text after its last cell.
type Row<'a> = (Vec<&'a str>, &'a str);

/// The stencils of a first row that begins in the first line of `text`. Their tails are not yet known.
pub fn cut<'a>(
    matcher: &'a Matcher,
    size: Size,
    text: &'a str,
) -> impl Iterator<Item = Stencil<'a>> {
    cells_in_line(matcher, text, LONGEST_MARGIN).flat_map(move |first| {
        let lead = between(text, first);
        rows(matcher, size.cols, lead, first).flat_map(move |(dividers, rest)| {
            let row = Stencil { matcher, size, lead, dividers, gap: "", tail: "" };
            let gaps = [gaps_along(&row, between(first, rest), rest), gaps_down(&row, rest)];
            gaps.into_iter().flatten().map(move |gap| Stencil { gap, ..row.clone() })
        })
    })
}

/// The `stencil` with the tail of the board that begins `text`, if it fits one there. It may have
/// only what the other rows have after them.
pub fn fit<'a>(stencil: Stencil<'a>, text: &'a str) -> Option<Stencil<'a>> {
    let (matcher, (_, tail)) = (stencil.matcher, stencil.cells_and_tail(text)?);
    let [before, between, after] =
        [stencil.lead, stencil.gap, tail].map(|margin| matcher.numbers(margin).count());
    let is_known = |c: char| is_filler(c) || c.is_numeric() || stencil.gap.contains(c);
    let is_short = !stencil.is_flat() || tail.len() <= stencil.gap.len() + MOST_PADDING;
    let is_margin = is_short
        && tail.chars().all(is_known)
        && matcher.is_margin(tail, &[Left])
        && !has_room(&stencil, tail)
        && before + after <= between;
    is_margin.then_some(Stencil { tail, ..stencil })
}

/// The places in the first line of `text` where a cell may stand, with only a margin before it.
fn cells_in_line<'a>(
    matcher: &'a Matcher,
    text: &'a str,
    reach: usize,
) -> impl Iterator<Item = &'a str> {
    let near = &text[..text.ceil_char_boundary(reach + 1)];
    // Beginners type `/n` for a line end, and it is then printed.
    let is_in_word = |at: usize| {
        text[..at].ends_with(char::is_alphanumeric)
            && !text[at..].starts_with(' ')
            && !text[..at].ends_with("/n")
    };
    let places = rest_of_line(near).char_indices().map(|(at, _)| at);
    places
        .filter(move |&at| matcher.cell(&text[at..]).is_some() && !is_in_word(at))
        .filter(|&at| {
            !matcher.pair.is_on_blanks()
                || at - text[..at].trim_end_matches(' ').len() <= LONGEST_DIVIDER
        })
        .take_while(|&at| {
            !matcher.has_row(&text[..at]) && matcher.numbers(&text[..at]).count() <= MOST_NUMBERS
        })
        .filter(|&at| matcher.is_margin(&text[..at], &[Right]))
        .map(|at| &text[at..])
}

/// The ways in which a row may go on from its `first` cell.
///
/// ```text
/// . X . . X        . X . .        .
///                  X              X
/// ```
fn rows<'a>(
    matcher: &'a Matcher,
    cols: usize,
    lead: &'a str,
    first: &'a str,
) -> impl Iterator<Item = Row<'a>> {
    let second = matcher.cell(first).map_or("", |(_, rest)| rest);
    let dividers =
        (0..=matcher.longest_divider).filter_map(move |len| second.split_at_checked(len));
    let dividers = dividers.take_while(|(divider, _)| matcher.is_divider(divider));
    let dividers = dividers.filter(|(_, rest)| matcher.cell(rest).is_some()).map(|it| Some(it.0));
    // With no divider, each cell has a line.
    dividers.chain([None]).flat_map(move |divider| {
        let line = go_on(matcher, cols, (Vec::new(), second), &[divider]);
        if line.0.len() + 1 == cols {
            return vec![line];
        }
        let wrapped = |wrap| go_on(matcher, cols, line.clone(), &[divider, Some(wrap)]);
        // Cells stand in the same columns in each line, unless a number or a frame leads up to the first.
        let is_led = divider.is_some() && !lead.trim().is_empty();
        let is_aligned = |wrap: &&str| {
            is_led || matcher.is_loose || wrap.rsplit('\n').next().map(str::len) == Some(lead.len())
        };
        // A line that ends in a frame is a whole row.
        let is_open = |wrap: &&str| divider.is_none_or(|it| it.contains(rest_of_line(wrap).trim()));
        wraps(matcher, line.1, lead.len())
            .filter(is_aligned)
            .filter(is_open)
            .map(wrapped)
            .filter(|row| row.0.len() + 1 == cols)
            .collect()
    })
}

/// Adds cells to a `row`, each after the first of the `dividers` that leads to one.
fn go_on<'a>(
    matcher: &Matcher,
    cols: usize,
    mut row: Row<'a>,
    dividers: &[Option<&'a str>],
) -> Row<'a> {
    while row.0.len() + 1 < cols {
        let next = |divider| Some((divider, matcher.cell(matcher.skip(divider, row.1)?)?.1));
        let Some((divider, rest)) = dividers.iter().flatten().copied().find_map(next) else {
            break;
        };
        row.0.push(divider);
        row.1 = rest;
    }
    row
}

/// What may lead from the end of this line to a cell in the next, which has no longer a `lead`
/// than the first.
fn wraps<'a>(matcher: &'a Matcher, rest: &'a str, lead: usize) -> impl Iterator<Item = &'a str> {
    let end = short_rest_of_line(rest, LONGEST_DIVIDER).filter(|it| matcher.is_divider(it));
    let next_line = end.and_then(|end| rest.get(end.len() + 1..)).unwrap_or("");
    let wraps = cells_in_line(matcher, next_line, lead).map(move |cell| between(rest, cell));
    wraps.filter(|wrap| matcher.numbers(wrap).next().is_none())
}

/// What may lead from the first `row` to a second in the same line.
fn gaps_along<'a>(stencil: &Stencil<'a>, row: &str, rest: &'a str) -> Vec<&'a str> {
    let (matcher, others) = (stencil.matcher, stencil.size.rows - 1);
    let longest = others * (LONGEST_GAP + stencil.size.cols * (LONGEST_SYMBOL + LONGEST_DIVIDER));
    let end = short_rest_of_line(rest, longest).unwrap_or("");
    if end.len() < others * stencil.size.cols || stencil.wrap().is_some() {
        return Vec::new();
    }
    let (left, row) = (end.chars().count(), row.chars().count());
    let fills_line = |gap: &&str| {
        let due = others * (gap.chars().count() + row);
        matcher.is_loose || left.abs_diff(due) <= LONGEST_GAP + others * MOST_NUMBERS
    };
    let gaps = cells_in_line(matcher, rest, LONGEST_GAP).map(|cell| between(rest, cell));
    gaps.filter(fills_line)
        .filter(|gap| {
            matcher.is_margin(gap, &[Left])
                && !(gap.contains(['\'', '"']) && has_room(stencil, gap))
        })
        .collect()
}

/// The same for a second row in one of the next few lines, which has the lead of the first.
fn gaps_down<'a>(stencil: &Stencil<'a>, rest: &'a str) -> Vec<&'a str> {
    let matcher = stencil.matcher;
    if short_rest_of_line(rest, LONGEST_MARGIN).is_none_or(|end| has_room(stencil, end)) {
        return Vec::new();
    }
    let is_gap = |gap: &&str| {
        matcher.is_margin(gap, &[Left, Right])
            && matcher.numbers(gap).count() <= MOST_NUMBERS
            && lines_of_gap(gap).all(|line| is_between_rows(matcher, line, stencil.lead))
    };
    let next_line =
        |line: &&'a str| line.get(short_rest_of_line(line, LONGEST_LINE_IN_GAP)?.len() + 1..);
    let lines = successors(next_line(&rest), next_line).take(MOST_LINES_IN_GAP + 1);
    let cells = lines.filter_map(|line| matcher.skip(stencil.lead, line));
    let cells = cells.filter(|cell| matcher.cell(cell).is_some());
    cells.map(|cell| between(rest, cell)).filter(is_gap).collect()
}

/// Whether a `line` may stand by itself between two rows: it is empty, a grid line, or one of their
/// margins. A heading or a row in other symbols is not.
///
/// ```text
/// +---+---+        Row 2:        (3 alive)
/// ```
fn is_between_rows(matcher: &Matcher, line: &str, lead: &str) -> bool {
    let mut own = words(line).filter(|word| !words(lead).any(|it| it == *word));
    let is_margin = |word: &str| {
        word.contains(char::is_numeric)
            || word.starts_with(['+', '┌', '├'])
            || word.parse().is_ok_and(|c: char| c.is_ascii_uppercase())
    };
    // The dash of a cell would pass for that of a logger: `INFO - -`.
    let is_cell =
        matcher.skip(lead, line).is_some_and(|it| matcher.cells(it.trim_matches(is_filler)) > 0);
    !is_cell
        && own.clone().next().is_none_or(|first| {
            (matcher.cells(first) == 0 || first == "#" && own.clone().count() > 1)
                && own.any(is_margin)
                && !names_generation(line)
        })
}

/// Whether the `end` of a line has room for one more blank cell. A total may stand further off.
///
/// ```text
/// X X     |        X, ,X, ,
/// ```
fn has_room(stencil: &Stencil, end: &str) -> bool {
    let divider = stencil.dividers[0].split('\n').next().unwrap_or("");
    let inked = end.trim_start_matches(' ');
    let padding = if inked.is_empty() || inked.starts_with(['\'', '"']) { 0 } else { MOST_PADDING };
    let is_wide = end.len() - inked.len() > divider.len() + padding;
    let has_field = !divider.trim().is_empty() && end.matches(divider).nth(1).is_some();
    stencil.matcher.pair.is_on_blanks() && (is_wide || has_field) && !end.contains(char::is_numeric)
}
