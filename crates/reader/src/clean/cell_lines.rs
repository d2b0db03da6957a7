//! Gathers the cells into rows, where the only boards have a line for each cell with its row and column.
//!
//! ```text
//! grid[0][0] = 1        Cell (1, 1) is alive        0,1,1,X        becomes
//! grid[0][1] = 0        Cell (1, 2) is dead         0,1,2,.        X .
//! ```

use super::traces;
use crate::place::Place;
use crate::symbol::{has_prose, is_filler};
use crate::tally::{sorted_by, weights};
use crate::text::Text;
use crate::thresholds::{LEAST_AREA, LEAST_SIDE, TITLE_LINES};

/// A longer line says something else.
const LONGEST_LINE: usize = 60;

#[derive(Clone, Copy)]
struct Entry<'a> {
    index: usize,
    generation: Option<u16>,
    row: u16,
    col: u16,
    value: &'a str,
}

/// The text with a line for each row, if it is of that kind, and where the cells of each row stood.
pub fn gather(text: &Text) -> Option<(Text, Vec<Vec<Place>>)> {
    let top = (0..text.len().min(TITLE_LINES)).find(|&index| begins_board(text, index))?;
    let first = Entry::of(text, top)?;
    // Lines further up that begin in the same way are a damaged board.
    let name = |index: usize| text.line(index).trim_ascii().split(char::is_numeric).next();
    let lines = (0..text.len()).filter(|&index| index >= top || name(index) == name(top));
    let entries: Vec<Entry> = lines.filter_map(|index| Entry::of(text, index)).collect();
    let is_first = |it: &Entry| (it.row, it.col) == (first.row, first.col);
    let is_same_board = |above: &Entry, below: &Entry| {
        above.generation == below.generation
            && (is_first(above) || !is_first(below))
            && !text.has_writing(above.index + 1..below.index)
    };
    let boards: Vec<&[Entry]> = entries.chunk_by(is_same_board).collect();
    if !are_the_run(text, &boards) {
        return None;
    }
    let place = |it: &Entry| {
        let (line, start) = (text.line(it.index), text.place(it.index));
        let before = &line[..line.rfind(it.value).unwrap_or(0)];
        Place { column: start.column + before.chars().count(), ..start }
    };
    let (mut gathered, mut places, mut next) = (text.emptied(), Vec::new(), 0);
    for board in boards {
        (next..board[0].index).for_each(|at| gathered.push(text.line(at), text.number(at), 0));
        let cells = sorted_by(board, &|it| usize::from(it.row) << u16::BITS | usize::from(it.col));
        for row in cells.chunk_by(|a, b| a.row == b.row) {
            let line: Vec<&str> = row.iter().map(|it| it.value).collect();
            gathered.push(&line.join(" "), text.number(row[0].index), 0);
            places.push(row.iter().map(place).collect());
        }
        next = board[board.len() - 1].index + 1;
        gathered.push("", text.number(next - 1), 0);
    }
    (next..text.len()).for_each(|at| gathered.push(text.line(at), text.number(at), 0));
    Some((gathered, places))
}

/// Whether the lines from here on go through the cells of a board in turn, along rows or down columns.
fn begins_board(text: &Text, top: usize) -> bool {
    let lines = (top..text.len()).filter(|&index| !text.is_blank(index));
    let entries = lines.map_while(|index| Entry::of(text, index));
    let cells: Vec<[u16; 2]> = entries.take(LEAST_AREA).map(|it| [it.row, it.col]).collect();
    let Some(&[first @ (0 | 1), _]) = cells.first().filter(|it| it[0] == it[1]) else {
        return false;
    };
    let goes_along = |inner: usize| {
        let is_next = |pair: &[[u16; 2]]| {
            let by = |axis: usize| pair[1][axis].checked_sub(pair[0][axis]);
            (by(inner), by(1 - inner)) == (Some(1), Some(0))
                || (pair[1][inner], by(1 - inner)) == (first, Some(1))
        };
        cells.windows(2).all(is_next) && cells[2][inner] == first + 2
    };
    cells.len() == LEAST_AREA && (goes_along(0) || goes_along(1))
}

/// Beside other boards, such lines are the input or are left from debugging.
///
/// ```text
/// grid[0][0] = 1        (0,0): 1 neighbors        (0,0) = 1
/// grid[0][1] = 0        (0,1): 2 neighbors        .X.
/// the run               sums                      the input
/// ```
fn are_the_run(text: &Text, boards: &[&[Entry]]) -> bool {
    let first = boards[0];
    let count = |of: fn(&Entry) -> u16| weights(first.iter().map(|it| (of(it), 1))).len();
    let (rows, cols) = (count(|it| it.row), count(|it| it.col));
    // Rows between a tag and a number have two numbers too, but those do not fill a board.
    let is_filled = rows.min(cols) > 1 && first.len() + cols >= rows * cols;
    let is_other = |&index: &usize| !text.is_blank(index) && Entry::of(text, index).is_none();
    let others: Vec<&str> = (0..text.len()).filter(is_other).map(|at| text.line(at)).collect();
    let may_be_row =
        |line: &&&str| !has_prose(line) && line.trim_matches([' ', '-', '=']).len() >= LEAST_SIDE;
    is_filled
        && !traces::names_sum(text.line(first[0].index))
        && others.len() < rows * boards.len()
        && others.iter().filter(may_be_row).count() < LEAST_SIDE
}

impl<'a> Entry<'a> {
    fn of(text: &'a Text, index: usize) -> Option<Self> {
        let line = Some(text.line(index))
            .filter(|it| it.len() <= LONGEST_LINE)?
            .trim_end_matches(is_filler);
        let (before, value) = line.rsplit_once(|c| is_filler(c) || c == '=')?;
        let numbers = before.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let (generation, row, col) = match numbers.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(row), Ok(col)] => (None, row, col),
            [Ok(generation), Ok(row), Ok(col)] => (Some(generation), row, col),
            _ => return None,
        };
        // A heading may count things too: `Generation 3 of 12: 5 organisms`.
        let is_value = !value.is_empty() && !has_prose(value);
        is_value.then_some(Self { index, generation, row, col, value })
    }
}
