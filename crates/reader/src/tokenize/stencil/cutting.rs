//! Cuts stencils from the first lines of a text, in every way that the symbols allow.

use lifeteach_reference::Size;

use super::page::{between, rest_of_line};
use super::pen::{Pen, words};
use super::shape::{MOST_NUMBERS, Stencil, lines_of_gap};
use crate::heading::names_generation;
use crate::symbol::is_filler;
use crate::text::Side::{Left, Right};

/// The bytes of a logger's words, a tag and a row number.
const LONGEST_MARGIN: usize = 80;
/// The same for what stands between two rows in one line: `|  (12 alive) Row 10: |`.
const LONGEST_GAP: usize = 40;
/// A list-directed REAL takes 17 columns.
const LONGEST_DIVIDER: usize = 17;
/// Two sides of a frame, a total, a rule and a row number may each have a line between two rows.
const MOST_LINES_IN_GAP: usize = 5;

/// The blanks that may pad a frame or a total. Any more are cells.
const MOST_PADDING: usize = 2;

/// A first row: its dividers, and the text after its last cell.
type Row<'a> = (Vec<&'a str>, &'a str);

/// The stencils of a first row that begins in the first line of `text`. Their tails are not yet known.
pub fn cut<'a>(pen: &'a Pen, size: Size, text: &'a str) -> impl Iterator<Item = Stencil<'a>> {
    cells_in_line(pen, text, LONGEST_MARGIN).flat_map(move |first| {
        let lead = between(text, first);
        rows(pen, size.cols, lead.len(), first).flat_map(move |(dividers, rest)| {
            let row = Stencil { pen, size, lead, dividers, gap: "", tail: "" };
            let gaps = [gaps_along(&row, between(first, rest), rest), gaps_down(&row, rest)];
            gaps.into_iter().flatten().map(move |gap| Stencil { gap, ..row.clone() })
        })
    })
}

/// The `stencil` with the tail of the board that begins `text`, if it fits one there. It may have
/// only what the other rows have after them.
pub fn fit<'a>(stencil: Stencil<'a>, text: &'a str) -> Option<Stencil<'a>> {
    let (pen, (_, tail)) = (stencil.pen, stencil.cells_and_tail(text)?);
    let [before, between, after] =
        [stencil.lead, stencil.gap, tail].map(|margin| pen.numbers(margin).count());
    let is_known = |c: char| is_filler(c) || c.is_numeric() || stencil.gap.contains(c);
    let is_margin = tail.chars().all(is_known)
        && pen.is_margin(tail, &[Left])
        && !has_room(&stencil, tail)
        && before + after <= between;
    is_margin.then_some(Stencil { tail, ..stencil })
}

/// The places in the first line of `text` where a cell may stand, with only a margin before it.
fn cells_in_line<'a>(pen: &'a Pen, text: &'a str, reach: usize) -> impl Iterator<Item = &'a str> {
    let near = &text[..text.ceil_char_boundary(reach + 1)];
    let is_in_word =
        |at: usize| text[..at].ends_with(char::is_alphanumeric) && !text[at..].starts_with(' ');
    let places = rest_of_line(near).char_indices().map(|(at, _)| at);
    places
        .filter(move |&at| pen.cell(&text[at..]).is_some() && !is_in_word(at))
        .filter(|&at| {
            !pen.pair.is_on_blanks()
                || at - text[..at].trim_end_matches(' ').len() <= LONGEST_DIVIDER
        })
        .take_while(|&at| {
            !pen.has_row(&text[..at]) && pen.numbers(&text[..at]).count() <= MOST_NUMBERS
        })
        .filter(|&at| pen.is_margin(&text[..at], &[Right]))
        .map(|at| &text[at..])
}

/// The ways in which a row may go on from its `first` cell.
fn rows<'a>(
    pen: &'a Pen,
    cols: usize,
    lead: usize,
    first: &'a str,
) -> impl Iterator<Item = Row<'a>> {
    let second = pen.cell(first).map_or("", |(_, rest)| rest);
    let dividers = (0..=LONGEST_DIVIDER).filter_map(move |len| second.split_at_checked(len));
    let dividers = dividers.take_while(|(divider, _)| pen.is_divider(divider));
    let dividers = dividers.filter(|(_, rest)| pen.cell(rest).is_some()).map(|it| Some(it.0));
    // With no divider, each cell has a line.
    dividers.chain([None]).flat_map(move |divider| {
        let line = go_on(pen, cols, (Vec::new(), second), &[divider]);
        if line.0.len() + 1 == cols {
            return vec![line];
        }
        let wrapped = |wrap| go_on(pen, cols, line.clone(), &[divider, Some(wrap)]);
        // Cells that have a line each stand in one column.
        let is_aligned = |wrap: &&str| {
            divider.is_some()
                || pen.is_loose
                || wrap.rsplit('\n').next().map(str::len) == Some(lead)
        };
        // A line that ends in a frame is a whole row.
        let is_open = |wrap: &&str| divider.is_none_or(|it| it.contains(rest_of_line(wrap).trim()));
        wraps(pen, line.1, lead)
            .filter(is_aligned)
            .filter(is_open)
            .map(wrapped)
            .filter(|row| row.0.len() + 1 == cols)
            .collect()
    })
}

/// Adds cells to a `row`, each after the first of the `dividers` that leads to one.
fn go_on<'a>(pen: &Pen, cols: usize, mut row: Row<'a>, dividers: &[Option<&'a str>]) -> Row<'a> {
    while row.0.len() + 1 < cols {
        let next = |divider| Some((divider, pen.cell(pen.skip(divider, row.1)?)?.1));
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
fn wraps<'a>(pen: &'a Pen, rest: &'a str, lead: usize) -> impl Iterator<Item = &'a str> {
    let end =
        Some(rest_of_line(rest)).filter(|it| it.len() <= LONGEST_DIVIDER && pen.is_divider(it));
    let next_line = end.and_then(|end| rest.get(end.len() + 1..)).unwrap_or("");
    let wraps = cells_in_line(pen, next_line, lead).map(move |cell| between(rest, cell));
    wraps.filter(|wrap| pen.numbers(wrap).next().is_none())
}

/// What may lead from the first `row` to a second in the same line.
fn gaps_along<'a>(stencil: &Stencil<'a>, row: &str, rest: &'a str) -> Vec<&'a str> {
    let (pen, end, others) = (stencil.pen, rest_of_line(rest), stencil.size.rows - 1);
    if end.len() < others * stencil.size.cols || stencil.wrap().is_some() {
        return Vec::new();
    }
    let (left, row) = (end.chars().count(), row.chars().count());
    let fills_line = |gap: &&str| {
        let due = others * (gap.chars().count() + row);
        pen.is_loose || left.abs_diff(due) <= LONGEST_GAP + others * MOST_NUMBERS
    };
    let gaps = cells_in_line(pen, rest, LONGEST_GAP).map(|cell| between(rest, cell));
    gaps.filter(fills_line).filter(|gap| pen.is_margin(gap, &[Left])).collect()
}

/// The same for a second row in one of the next few lines, which has the lead of the first.
fn gaps_down<'a>(stencil: &Stencil<'a>, rest: &'a str) -> Vec<&'a str> {
    let (pen, end) = (stencil.pen, rest_of_line(rest));
    if end.len() > LONGEST_MARGIN || has_room(stencil, end) {
        return Vec::new();
    }
    let is_gap = |gap: &&str| {
        pen.is_margin(gap, &[Left, Right])
            && pen.numbers(gap).count() <= MOST_NUMBERS
            && lines_of_gap(gap).all(|line| is_between_rows(pen, line, stencil.lead))
    };
    let lines = rest.match_indices('\n').take(MOST_LINES_IN_GAP + 1).map(|(at, _)| &rest[at + 1..]);
    let cells = lines.filter_map(|line| pen.skip(stencil.lead, line));
    let cells = cells.filter(|cell| pen.cell(cell).is_some());
    cells.map(|cell| between(rest, cell)).filter(is_gap).collect()
}

/// Whether a `line` may stand by itself between two rows: it is empty, a grid line, or one of their
/// margins. A heading or a row in other symbols is not.
fn is_between_rows(pen: &Pen, line: &str, lead: &str) -> bool {
    let mut own = words(line).filter(|word| !words(lead).any(|it| it == *word));
    let is_margin = |word: &str| {
        word.contains(char::is_numeric)
            || word.starts_with(['+', '┌', '├'])
            || word.parse().is_ok_and(|c: char| c.is_ascii_uppercase())
    };
    own.clone().next().is_none_or(|first| {
        (pen.cells(first) == 0 || first == "#" && own.clone().count() > 1)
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
    let padding = if inked.is_empty() { 0 } else { MOST_PADDING };
    let is_wide = end.len() - inked.len() > divider.len() + padding;
    let has_field = !divider.trim().is_empty() && end.matches(divider).nth(1).is_some();
    stencil.pen.pair.is_on_blanks() && (is_wide || has_field) && !end.contains(char::is_numeric)
}
