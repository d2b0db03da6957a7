//! The boards that one stencil finds, one after another.

use std::ops::Range;
use std::rc::Rc;

use super::matcher::Matcher;
use super::page::Page;
use super::shape::{Cell, Stencil};
use super::strays::Strays;
use crate::place::Place;
use crate::remark::Remark;
use crate::rows::{Ink, Mark, Marks, REJOINED, Row, RowKind, Rows, count};
use crate::text::Text;

/// The boards from the line `top` down to the first cells that are in none.
pub fn read(page: &Page, stencil: &Stencil, top: usize) -> Option<Rows> {
    let (text, matcher, size) = (page.text, stencil.matcher, stencil.size);
    let first = board(page, stencil, top)?;
    let mut strays = Strays::new(text, stencil, top..=page.line_of(first[size.cols - 1].1));
    let mut fault = strays.above(top);
    let (mut marks, mut rows, mut line) = (Marks::default(), Vec::new(), top);
    while fault.is_none() && line < text.len() {
        if let Some(cells) = board(page, stencil, line) {
            for cells in cells.chunks(size.cols) {
                rows.push(add_row(page, cells, &mut line, &mut marks));
            }
            strays.pass_board();
        } else {
            fault = strays.from(line);
            line += 1;
        }
    }
    // Any text has blanks, any numbers can be taken for ages, and a column of 0s for totals.
    let needs_figure = matcher.pair.is_on_blanks() || matcher.numbers(stencil.gap).eq(["0"]);
    let lacks = |ink| !rows.is_empty() && count(&marks.all, ink) == 0;
    if needs_figure && lacks(Ink::Figure) || matcher.pair.has_ages() && lacks(Ink::Ground) {
        return None;
    }
    // A line of blanks is as well one row with wide cells.
    let may_be_one_row = matcher.pair.is_on_blanks()
        && stencil.is_flat()
        && !stencil.gap.contains(char::is_alphanumeric);
    let rejoined = (!stencil.has_row_to_a_line()).then_some(Remark::Rejoined { cols: size.cols });
    let mut rows = Rows {
        height: Some(size.rows),
        assumptions: REJOINED + usize::from(may_be_one_row),
        remarks: Vec::from_iter(rejoined),
        faults: Vec::from_iter(fault),
        ..Rows::new(matcher.pair, Rc::new(marks), rows, size.cols)
    };
    if matcher.pair.is_on_blanks() {
        rows.windows[0].distance = unevenness(stencil);
        // The blanks of a margin could as well be cells.
        if stencil.lead.ends_with(' ') || stencil.gap.starts_with(' ') {
            let (line, column) = page.place_of(first[0].1);
            let whole = text.place_of_whole(line);
            rows.remarks
                .push(Remark::Margin { corner: Place { column: whole.column + column, ..whole } });
        }
    }
    Some(rows)
}

/// Whether cleaning has erased all these lines, and their numbers would pass for cells. It may have
/// erased a single row by mistake.
pub fn are_sums(text: &Text, matcher: &Matcher, lines: Range<usize>) -> bool {
    matcher.pair.has_digits()
        && !matcher.pair.is_on_blanks()
        && (lines.start..lines.end.min(text.len())).all(|at| text.is_erased(at))
}

fn board<'a>(page: &'a Page, stencil: &Stencil<'a>, top: usize) -> Option<Vec<Cell<'a>>> {
    let are_sums = |last: usize| are_sums(page.text, stencil.matcher, top..last + 1);
    let cells = (!are_sums(top + 1)).then(|| stencil.board(page.onward(top)))??;
    // A ruler looks like a row of ages.
    let is_ruler = stencil.has_row_to_a_line()
        && page.text.is_erased(top)
        && stencil.board(page.onward(top + 1)).is_some();
    // A table of sums has no row numbers or totals.
    let is_numbered = stencil.matcher.numbers(stencil.gap).next().is_some();
    (!is_ruler && (is_numbered || !are_sums(page.line_of(cells[cells.len() - 1].1))))
        .then_some(cells)
}

/// Adds the marks of a row. `next` is the first line that no mark is from yet.
fn add_row(page: &Page, cells: &[Cell], next: &mut usize, marks: &mut Marks) -> Row {
    let text = page.text;
    let row = Row::new(page.line_of(cells[0].1), marks.all.len() as u32, 1, RowKind::Certain);
    // The lines of a row's number and its total count too.
    let is_numbered =
        |&at: &usize| text.whole(at).contains(char::is_numeric) && !text.is_erased(at);
    let mut weight = 0;
    for (ink, from) in cells {
        let (line, column) = page.place_of(from);
        let margin = text.left_margin(line).chars().count();
        if line >= *next {
            weight += 1 + (*next..line).filter(is_numbered).count() as u32;
            marks.begin_line(line);
            marks.unpeeled.extend((column < margin).then_some(line as u32));
            *next = line + 1;
        }
        let is_unpeeled = marks.unpeeled.last() == Some(&(line as u32));
        marks.all.push(Mark::new(if is_unpeeled { column } else { column - margin }, *ink));
    }
    Row { last_line: *next as u32 - 1, weight, ..row }
}

/// How far the blanks before the first cell are from those that begin a wrapped line, or else from
/// the one that pads a frame on its other side.
///
/// ```text
///   X X X        | X X X |
///   X
/// ```
fn unevenness(stencil: &Stencil) -> usize {
    let blanks = |margin: &str| margin.len() - margin.trim_end_matches(' ').len();
    let wrap = stencil.wrap().filter(|_| stencil.lead.trim().is_empty());
    blanks(stencil.lead).abs_diff(wrap.map_or(usize::from(stencil.tail.starts_with(' ')), blanks))
}
