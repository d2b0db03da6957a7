//! Reads boards of a known size by a stencil that is cut from the first of them.
//!
//! The stencil is laid over the lines as they were printed, so margins need no cleaning. That makes
//! it the way to read rows that are not lines, and cells that look like the numbers beside them.
//!
//! ```text
//! 1 0 1 0  1 2 0 0 0  0        1 . X . .        |X  | | X | |   |        1  12   2
//!                              . X                                       2  2    1
//! ```

mod boards;
mod cutting;
mod margins;
mod matcher;
mod page;
mod shape;
mod strays;

use lifeteach_reference::Size;

use self::matcher::Matcher;
pub use self::page::Page;
use self::shape::Stencil;
use super::alphabet::Alphabet;
use crate::hints::Hints;
use crate::rows::{Condition, Figure, Rows};
use crate::symbol::has_prose;
use crate::thresholds::{LEAST_SIDE, SAMPLE_LINES, TITLE_LINES};

/// The drawn lines above the first board: rules, a frame, a picture in the title.
const MOST_DRAWN_LINES: usize = 16;
/// Few lines above it are as long as a board and wider than any title: its sums, or a rule.
const MOST_LONG_LINES: usize = 3;
const WIDEST_TITLE: usize = 120;
/// The cells of all the stencils that are tried at one size. Few get past their second row.
const MOST_CELLS: usize = 1 << 20;
/// The stencils that are tried on however large a board.
const LEAST_TRIED: usize = 200;
/// The stencils that go through the whole text, and the bytes that they may read together. Among
/// blanks, several fit the same first board.
const MOST_FITTED: usize = 40;
const MOST_BYTES: usize = 8 << 20;

pub fn rows(
    page: &Page,
    alphabet: &Alphabet,
    assigned: Size,
    tries_other_sizes: bool,
    hints: &Hints,
) -> Vec<Rows> {
    let (matcher, pair) = (Matcher::new(alphabet, page.text), &alphabet.pair);
    // Among blanks, ages of two digits would shift the cells, and a letter of a word is no organism.
    let is_drawn = || page.text.iter().take(SAMPLE_LINES).any(|line| matcher.is_drawn(line));
    if pair.is_on_blanks() && (pair.figure == Figure::Number || !is_drawn()) {
        return Vec::new();
    }
    // Blanks do not show their size, and only the start bears out another than the assigned one.
    let may_differ =
        tries_other_sizes && !pair.is_on_blanks() && !hints.skips_start && hints.start.is_some();
    let has_cells_for = |size: &Size| {
        let mut cells = pair.symbols().flat_map(|symbol| page.onward(0).matches(symbol));
        pair.has_ages() || cells.nth(size.area() - 1).is_some()
    };
    let at_size = |size| {
        let condition = if hints.fits(size) { Condition::None } else { Condition::Start };
        Vec::from_iter(
            at_size(page, &matcher, size).into_iter().map(|rows| Rows { condition, ..rows }),
        )
    };
    let is_whole = |rows: &Rows| rows.faults.is_empty();
    let own = if has_cells_for(&assigned) { at_size(assigned) } else { Vec::new() };
    // Cells with nothing between their rows fit the transposed size as well.
    let is_settled = own.iter().any(is_whole);
    let others =
        other_sizes(assigned).filter(|&size| may_differ && (!is_settled || hints.fits(size)));
    let others: Vec<Rows> =
        others.filter(has_cells_for).flat_map(at_size).filter(is_whole).collect();
    if is_settled || others.is_empty() { [own, others].concat() } else { others }
}

/// The assigned size transposed, and with a ring, a row or a column more or less.
fn other_sizes(assigned: Size) -> impl Iterator<Item = Size> {
    const CHANGES: [(isize, isize); 8] =
        [(-2, -2), (2, 2), (1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1)];
    let changed = move |(rows, cols)| {
        Size::new(
            assigned.rows.saturating_add_signed(rows),
            assigned.cols.saturating_add_signed(cols),
        )
    };
    let others = [assigned.transposed()].into_iter().chain(CHANGES.map(changed));
    others.filter(move |it| *it != assigned && it.rows.min(it.cols) >= LEAST_SIDE)
}

/// The readings from the first line that has any without a fault, or else those with one.
fn at_size(page: &Page, matcher: &Matcher, size: Size) -> Vec<Rows> {
    let cut =
        |top| cutting::cut(matcher, size, page.onward(top)).map(move |stencil| (top, stencil));
    let tried =
        tops(page, matcher, size).flat_map(cut).take(LEAST_TRIED.max(MOST_CELLS / size.area()));
    let fitted = tried
        .filter(|(_, stencil)| is_needed(stencil))
        .filter_map(|(top, stencil)| Some((top, cutting::fit(stencil, page.onward(top))?)));
    let (mut whole, mut faulty, mut last_top) = (Vec::new(), Vec::new(), usize::MAX);
    for (top, stencil) in fitted.take((MOST_BYTES / page.text.bytes().max(1)).clamp(1, MOST_FITTED))
    {
        if top > last_top {
            break;
        }
        match boards::read(page, &stencil, top) {
            Some(rows) if rows.faults.is_empty() => {
                whole.push(rows);
                // The line of a row number may end in a blank, which passes for the first cell.
                last_top = last_top.min(top + 1);
            }
            // Where rows are lines, those lines tell the damage better.
            rows => faulty.extend(rows.filter(|_| !stencil.has_row_to_a_line())),
        }
    }

    if whole.is_empty() { faulty } else { whole }
}

/// The lines in which the first board may begin. Above it, a ruler may have a line for each column.
fn tops<'a>(page: &'a Page, matcher: &'a Matcher, size: Size) -> impl Iterator<Item = usize> {
    let (text, mut drawn, mut long) = (page.text, 0, 0);
    let tops = (0..text.len()).filter(|&at| !text.whole(at).is_empty());
    let tops = tops.filter(move |&at| !boards::are_sums(text, matcher, at..at + 2));
    tops.take(TITLE_LINES + size.cols).take_while(move |&at| {
        let line = text.line(at);
        let is_ruler = line.contains(char::is_numeric)
            && !line.contains(|c: char| c != ' ' && !c.is_numeric());
        drawn += usize::from(line.len() > LEAST_SIDE && !is_ruler && !has_prose(line));
        long += usize::from(line.len() >= size.area().max(WIDEST_TITLE));
        drawn <= MOST_DRAWN_LINES && long <= MOST_LONG_LINES
    })
}

/// Lines that are rows are in doubt only where numbers could be cells, or hide the margins.
///
/// ```text
/// . X .        0 1 0  1        . X . . X .
/// not needed   needed          needed
/// ```
fn is_needed(stencil: &Stencil) -> bool {
    let pair = stencil.matcher.pair;
    !stencil.has_row_to_a_line()
        || pair.has_digits()
        || stencil.gap.contains(char::is_numeric) && !pair.is_on_blanks()
}
