//! Finds the blocks of numbers that may be tables of sums.

use lifeteach_reference::Size;

use super::numbers::{self, has_high_digit};
use crate::hints::Hints;
use crate::symbol::{is_filler, is_packed_row, junk_in_row, root};
use crate::tally::commonest;
use crate::text::Text;
use crate::thresholds::{LEAST_AREA, LEAST_SIDE, RING, is_half};

/// The rows of a table are at most so many lines apart.
const DOUBLE_SPACED: usize = 2;

/// The digits of a symbol such as 78, and of the shortest row of them.
const SYMBOL_DIGITS: usize = 2;
const ROW_DIGITS: usize = LEAST_SIDE * SYMBOL_DIGITS;

/// No sum is left out of a table, but an empty cell may be left out among ages.
const EMPTY_CELLS: [&str; 6] = [",,", ";;", ", ,", "; ;", "' '", "[ ]"];

/// Rows of numbers that follow one another, each as long as the next.
pub struct Block {
    pub lines: Vec<usize>,
    pub cols: usize,
    pub values: Vec<i32>,
}

impl Block {
    fn new(lines: &[Line], cols: usize) -> Self {
        let values = lines.iter().flat_map(|(_, values)| values).copied().collect();
        Self { lines: lines.iter().map(|&(index, _)| index).collect(), cols, values }
    }

    pub fn size(&self) -> Size {
        Size::new(self.values.len() / self.cols, self.cols)
    }
}

/// The index of a line, and its numbers.
type Line = (usize, Vec<i32>);

/// The blocks of a text, from the top down.
///
/// ```text
/// 1 2 1        1 2 3 2        1
/// 2 3 2        1 0            2
/// 1 2 1        2 3 3 1        1
/// rows         wrapped        a cell to a line
/// ```
pub fn blocks(text: &Text, hints: &Hints) -> Vec<Block> {
    let lines =
        (0..text.len()).filter_map(|index| Some((index, numbers::values(text.line(index))?)));
    // `0110` is a row, beside its number or its total.
    let is_row = |field: &str| is_packed_row(field) && field.starts_with('0');
    let has_row =
        |index: usize| !is_packed(text, index) && text.line(index).split(is_filler).any(is_row);
    let has_empty_cell = |index: usize| EMPTY_CELLS.iter().any(|it| text.line(index).contains(it));
    let lines: Vec<Line> =
        lines.filter(|&(index, _)| !has_row(index) && !has_empty_cell(index)).collect();
    let steps = lines.windows(2).map(|pair| pair[1].0 - pair[0].0);
    let step = commonest(steps).map_or(1, |(step, _)| step.min(DOUBLE_SPACED));
    let follows = |(above, a): &Line, (below, b): &Line| {
        below - above <= step
            && a.len() == b.len()
            && width(text, *above) == width(text, *below)
            && !text.has_writing(above + 1..*below)
    };
    let assigned = hints.size();
    let (mut blocks, mut unwrapped, mut rest) = (Vec::new(), Vec::new(), &lines[..]);
    while let Some(first) = rest.first() {
        let mut sizes = assigned.into_iter().flat_map(|size| [size, inside(size)]);
        let block = sizes.find_map(|size| wrapped(text, rest, size));
        unwrapped.extend(block.is_none().then(|| first.clone()));
        rest = &rest[block.as_ref().map_or(1, |it| it.lines.len())..];
        blocks.extend(block);
    }
    for run in unwrapped.chunk_by(follows).filter(|run| may_be_table(text, run, assigned)) {
        let cols = run[0].1.len();
        // Nothing need stand between a board and its table.
        let height = assigned.filter(|size| size.cols == cols && run.len() % size.rows == 0);
        let tables = run.chunks(height.map_or(run.len(), |size| size.rows));
        blocks.extend(tables.map(|rows| Block::new(rows, cols)));
    }
    blocks.sort_by_key(|block| block.lines[0]);
    blocks
}

/// The table of this size that the first of these lines hold, if all its rows are wrapped alike.
///
/// ```text
/// 1 2 3 2
/// 1 0
/// ```
fn wrapped(text: &Text, lines: &[Line], size: Size) -> Option<Block> {
    let (top, full) = (lines[0].0, lines[0].1.len());
    // Any few lines of ages may come to one row.
    if size.rows < 2 || !(LEAST_SIDE..size.cols).contains(&full) || is_packed(text, top) {
        return None;
    }
    let pieces = size.cols.div_ceil(full);
    let own = lines.get(..pieces * size.rows)?;
    let is_due = |(at, (index, values)): (usize, &Line)| {
        *index == top + at && values.len() == full.min(size.cols - at % pieces * full)
    };
    // The last line is tried first, so that a long table that is not wrapped is soon passed.
    own.iter().enumerate().rev().all(is_due).then(|| Block::new(own, size.cols))
}

/// A board without its outer ring.
pub fn inside(size: Size) -> Size {
    Size::new(size.rows.saturating_sub(RING), size.cols.saturating_sub(RING))
}

/// The bytes of a line, but for what closes a list.
pub fn width(text: &Text, index: usize) -> usize {
    text.line(index).trim_end_matches([']', ',']).len()
}

/// Whether these lines of numbers have a shape that a table of sums could have.
///
/// ```text
/// 1 2 1        3 4        78120
/// 2 3 2        4 5        7878
/// 1 2 1
/// a table      cells      symbols
/// ```
fn may_be_table(text: &Text, run: &[Line], assigned: Option<Size>) -> bool {
    let (rows, cols) = (run.len(), run[0].1.len());
    let is_too_wide = |size: Size| cols > size.cols + RING && (rows, cols) != (1, size.area());
    let is_inside = assigned == Some(Size::new(rows + RING, cols + RING));
    // Cells with a number or two for each row are as long as no table is.
    let is_counted = |size: Size| {
        let area = |by| size.rows.saturating_add_signed(by) * size.cols.saturating_add_signed(by);
        (rows * cols).is_multiple_of(size.area()) || (-2..=2).any(|by| area(by) == rows * cols)
    };
    match cols {
        1 => rows >= LEAST_AREA && assigned.is_none_or(is_counted),
        _ if rows == 1 && assigned.is_some_and(|size| cols > size.area() && !is_counted(size)) => {
            false
        }
        // Pairs are the organisms of the start, unless they are the inside of a 4 by 4 board.
        2 if !is_inside => false,
        _ if is_packed(text, run[0].0) && assigned.is_some_and(is_too_wide) => false,
        _ if rows < LEAST_SIDE && continues_board(text, run, assigned) => false,
        _ => (rows >= LEAST_SIDE || cols >= LEAST_AREA || is_inside) && !are_symbols(text, run),
    }
}

/// Whether these lines hold junk, and touch a row of the assigned length with as many numbers. Loops
/// that print a row too many give that.
///
/// ```text
/// 0 0 1 0 0 0 0 0 0
/// 0 1142427584 32625 0 0 5 15 1 0
/// ```
fn continues_board(text: &Text, run: &[Line], assigned: Option<Size>) -> bool {
    let is_row = |index: usize| {
        numbers::values(text.line(index)).is_some_and(|values| values.len() == run[0].1.len())
    };
    assigned.is_some_and(|size| junk_in_row(text.line(run[0].0), size.cols).is_some())
        && lines_beside(text, run).any(is_row)
}

/// Whether these are rows of symbols that have several digits. Such rows are one symbol over and
/// over, or touch a row of another length.
///
/// ```text
/// 120120120        7812078          0 0 0
///                  78120120         0 255 0
/// ```
fn are_symbols(text: &Text, run: &[Line]) -> bool {
    let (first, line) = (run[0].0, text.line(run[0].0).trim());
    let is_repeated = run.iter().all(|(_, values)| *values == run[0].1);
    let is_one_symbol = run.len() > 1 || !is_half(root(line).len(), line.len());
    let is_other_row = |index: usize| {
        let other = text.line(index).trim();
        let is_long = other.len() >= ROW_DIGITS && is_packed(text, index);
        (is_long || (is_repeated && other.len() >= SYMBOL_DIGITS))
            && has_high_digit(other)
            && numbers::fields(other).is_some()
            && is_packed(text, index) == is_packed(text, first)
    };
    (is_repeated && is_one_symbol && is_packed(text, first) && has_high_digit(line))
        || lines_beside(text, run).any(is_other_row)
}

fn lines_beside(text: &Text, run: &[Line]) -> impl Iterator<Item = usize> + use<> {
    text.lines_beside(run[0].0..run[run.len() - 1].0 + 1)
}

fn is_packed(text: &Text, index: usize) -> bool {
    numbers::fields(text.line(index)).is_some_and(|fields| fields.count() == 1)
}
