//! The boards that a stencil finds one after another, where lines are not rows or numbers stand
//! among cells that are digits.
//!
//! ```text
//! 1 0 1 0  1 2 0 0 0  0        1 . X . .        |X  | | X | |   |
//!                              . X
//! ```

use std::rc::Rc;

use lifeteach_reference::Size;

use super::alphabet::Alphabet;
use super::page::{Page, between};
use super::pen::Pen;
use super::stencil::{Cell, Stencil};
use super::stencils;
use super::strays::Strays;
use super::wrapped::sizes;
use crate::hints::Hints;
use crate::place::Place;
use crate::remark::Remark;
use crate::rows::{Condition, Figure, Ink, Mark, Marks, Row, RowKind, Rows, count};
use crate::symbol::has_prose;
use crate::text::{Cleaning, TITLE_LINES, Text};

/// As for cells that are counted off: lines need not be rows, and the size is the assigned one.
const ASSUMPTIONS: usize = 2;
/// A smaller board fits any few symbols.
const LEAST_SIDE: usize = 3;
/// The drawn lines above the first board: rules, a frame, a picture in the title.
const MOST_TOPS: usize = 16;
/// The cells of all the stencils that are tried at one size. Few get past their second row.
const MOST_CELLS: usize = 1 << 20;
/// The stencils that are tried on however large a board, and those that go through the whole text.
const LEAST_TRIED: usize = 200;
const MOST_FITTED: usize = 40;

pub fn rows(page: &Page, alphabet: &Alphabet, hints: &Hints) -> Vec<Rows> {
    let (pen, pair) = (Pen::new(alphabet), &alphabet.pair);
    let Some(assigned) = hints.size().filter(|it| it.rows.min(it.cols) >= LEAST_SIDE) else {
        return Vec::new();
    };
    if pair.is_on_blanks() && pair.figure == Figure::Number {
        return Vec::new();
    }
    // Blanks do not show their size, and only the start bears out any other.
    let may_differ = !pair.is_on_blanks() && !hints.skips_start && hints.start.is_some();
    let cells: usize =
        pair.symbols().map(|it| page.onward(0).matches(it).take(2 * assigned.area()).count()).sum();
    let has_room = |size: &Size| pair.has_ages() || cells >= size.area();
    let sizes =
        sizes(assigned).into_iter().filter(|&size| size == assigned || may_differ).filter(has_room);
    let at_size = |size| {
        let condition = if hints.fits(size) { Condition::None } else { Condition::Start };
        at_size(page, &pen, size).into_iter().map(move |rows| Rows { condition, ..rows })
    };
    sizes.flat_map(at_size).collect()
}

/// The readings by the stencils of the first line that has any without a fault, or else those with one.
fn at_size(page: &Page, pen: &Pen, size: Size) -> Vec<Rows> {
    let text = page.text;
    // A ruler may have a line for each column.
    let mut drawn = 0;
    let tops =
        (0..text.len()).filter(|&at| !text.whole(at).is_empty() && !is_cleared(text, pen, at));
    let tops = tops.take(TITLE_LINES + size.cols).take_while(|&at| {
        drawn += usize::from(text.line(at).len() > LEAST_SIDE && !has_prose(text.line(at)));
        drawn <= MOST_TOPS
    });
    let cut = |top| stencils::cut(pen, size, page.onward(top)).map(move |it| (top, it));
    let tried = tops.flat_map(cut).take(LEAST_TRIED.max(MOST_CELLS / size.area()));
    let fitted = tried
        .filter(|(_, it)| is_needed(it))
        .filter_map(|(top, it)| Some((top, stencils::fit(it, page.onward(top))?)));
    let (mut whole, mut faulty, mut first) = (Vec::new(), Vec::new(), usize::MAX);
    for (top, stencil) in fitted.take(MOST_FITTED) {
        if top > first {
            break;
        }
        match read(page, &stencil, top) {
            Some(rows) if rows.faults.is_empty() => {
                whole.push(rows);
                first = top;
            }
            // Damaged rows that are lines are better told by those lines.
            rows => faulty.extend(rows.filter(|_| stencil.is_flat() || stencil.is_wrapped())),
        }
    }
    note_unsure_edges(text, &mut whole);
    if whole.is_empty() { faulty } else { whole }
}

/// Whether no simpler way to see the rows serves as well. Cells with only dividers between them
/// are counted off, and lines that are rows are in doubt only beside numbers.
fn is_needed(stencil: &Stencil) -> bool {
    let pair = stencil.pen.pair;
    match stencil.is_flat() || stencil.is_wrapped() {
        true => {
            pair.is_on_blanks()
                || !stencil.dividers.contains(&stencil.gap)
                || stencil.pen.pair.has_digits()
        }
        false => {
            pair.has_digits() || stencil.gap.contains(char::is_numeric) && !pair.is_on_blanks()
        }
    }
}

/// Whether this line is one of a table of sums or the like. A single row may be erased by mistake.
fn is_cleared(text: &Text, pen: &Pen, line: usize) -> bool {
    pen.pair.has_digits()
        && (line..text.len().min(line + 2)).all(|at| text.lines[at].cleaning == Cleaning::Erased)
}

/// The boards from the line `top` down to the first cells that are in none.
fn read(page: &Page, stencil: &Stencil, top: usize) -> Option<Rows> {
    let (text, size, pair) = (page.text, stencil.size, stencil.pen.pair);
    let board = |line: usize| {
        let cells =
            (!is_cleared(text, stencil.pen, line)).then(|| stencil.board(page.onward(line)))??;
        let mut lines = line..=page.line_of(cells[cells.len() - 1].1);
        let is_sums =
            pair.has_digits() && lines.all(|at| text.lines[at].cleaning == Cleaning::Erased);
        (!is_sums).then_some(cells)
    };
    let first = board(top)?;
    let mut strays = Strays::new(text, stencil, top..=page.line_of(first[size.cols - 1].1));
    let mut fault = strays.above(top);
    let (mut marks, mut rows, mut line) = (Marks::default(), Vec::new(), top);
    while fault.is_none() && line < text.len() {
        if let Some(cells) = board(line) {
            line = add(page, line, cells.chunks(size.cols), &mut marks, &mut rows);
            strays.pass_board();
        } else {
            fault = strays.from(line);
            line += 1;
        }
    }
    // Any text has blanks, any numbers can be taken for ages, and a column of 0s for totals.
    let needs_figure = pair.is_on_blanks() || stencil.pen.numbers(stencil.gap).eq(["0"]);
    let lacks = |ink| !rows.is_empty() && count(&marks.all, ink) == 0;
    if needs_figure && lacks(Ink::Figure) || pair.has_ages() && lacks(Ink::Ground) {
        return None;
    }
    let is_rejoined = stencil.is_flat() || stencil.is_wrapped();
    // A line of blanks is as well one row with wide cells.
    let is_one_row = stencil.is_flat() && !stencil.gap.contains(char::is_alphanumeric);
    let mut rows = Rows {
        height: Some(size.rows),
        assumptions: ASSUMPTIONS + usize::from(is_one_row && pair.is_on_blanks()),
        remarks: Vec::from_iter(is_rejoined.then_some(Remark::Rejoined { cols: size.cols })),
        faults: Vec::from_iter(fault),
        ..Rows::new(pair, Rc::new(marks), rows, size.cols)
    };
    rows.windows[0].distance = if pair.is_on_blanks() { unevenness(stencil) } else { 0 };
    Some(rows)
}

/// How far the blanks before the first cell are from those before the first of a wrapped line, or
/// else from those after the last.
fn unevenness(stencil: &Stencil) -> usize {
    let before = |margin: &str| margin.len() - margin.trim_end_matches(' ').len();
    let after = stencil.tail.len() - stencil.tail.trim_start_matches(' ').len();
    let wrap =
        stencil.dividers.iter().find(|it| it.contains('\n') && stencil.lead.trim().is_empty());
    before(stencil.lead).abs_diff(wrap.map_or(after.min(1), |wrap| before(wrap)))
}

/// Adds the rows of a board that begins in the line `top`, and gives the line below it.
fn add<'a>(
    page: &'a Page,
    top: usize,
    board: impl Iterator<Item = &'a [Cell<'a>]>,
    marks: &mut Marks,
    rows: &mut Vec<Row>,
) -> usize {
    let text = page.text;
    let (mut next, mut counted, mut column) = (top, "", 0);
    for cells in board {
        let mut row =
            Row::new(page.line_of(cells[0].1), marks.all.len() as u32, 1, RowKind::Certain);
        row.weight = 0;
        for &(ink, from) in cells {
            let line = page.line_of(from);
            if line >= next {
                // The lines of a row's number and total count too.
                row.weight += 1
                    + (next..line)
                        .filter(|&at| {
                            text.whole(at).contains(char::is_numeric)
                                && text.lines[at].cleaning != Cleaning::Erased
                        })
                        .count() as u32;
                marks.begin_line(line);
                (next, counted, column) = (line + 1, page.onward(line), 0);
            }
            column += between(counted, from).chars().count();
            counted = from;
            marks.all.push(Mark::new(
                column.saturating_sub(text.left_margin(line).chars().count()),
                ink,
            ));
        }
        rows.push(Row { last_line: next as u32 - 1, ..row });
    }
    next
}

/// Where stencils that each read the whole text give different boards, says where the first cell is.
fn note_unsure_edges(text: &Text, all: &mut [Rows]) {
    let inks = |rows: &Rows| rows.marks.all.iter().map(|mark| mark.ink()).collect::<Vec<_>>();
    if all.windows(2).any(|pair| inks(&pair[0]) != inks(&pair[1])) {
        for rows in all {
            let line = text.place(rows.rows[0].line());
            let corner = Place { column: line.column + rows.marks.all[0].column(), ..line };
            rows.remarks.push(Remark::Margin { corner });
        }
    }
}
