//! The boards that a walk finds one after another, and the cells that it leaves between them.

use std::ops::Range;
use std::rc::Rc;

use super::walk::{Cells, Numbers, Walk, Walked};
use crate::appearance::Lines;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::rows::{Marks, Row, RowKind, Rows};
use crate::symbol::has_prose;
use crate::symbol::{SURE_CELLS, draws_rules, is_filler, is_written, root};
use crate::text::{Cleaning, Text};

/// As for cells that are counted off: lines are not rows, and the size is the assigned one.
const ASSUMPTIONS: usize = 2;

/// The boards from the first of these `tops` that begins one, down to the first cells that are in none.
pub fn rows(walk: &Walk, tops: &[usize]) -> Option<Rows> {
    let Walk { text, size, .. } = *walk;
    let first = tops.iter().find_map(|&top| walk.board(top))?;
    let strays = Strays::new(walk, &first);
    let mut fault = strays.fault(0..first.top, 0);
    let (mut marks, mut rows) = (Marks::default(), Vec::new());
    let mut line = add(text, &first, &mut marks, &mut rows);
    while fault.is_none() && line < text.len() {
        let boards = rows.len() / size.rows;
        if let Some(board) = walk.board(line) {
            line = add(text, &board, &mut marks, &mut rows);
        } else if strays.cells(line, boards) > 0 {
            fault = strays.fault(line..text.len(), boards);
        } else {
            line += 1;
        }
    }
    // A line of blanks is as well one row with wide cells.
    let is_flat = matches!(walk.cells, Cells::Blank(it) if it.lines == Lines::RunTogether);
    Some(Rows {
        height: Some(size.rows),
        assumptions: ASSUMPTIONS + usize::from(is_flat && walk.numbers == Numbers::NONE),
        remarks: vec![Remark::Rejoined { cols: size.cols }],
        faults: Vec::from_iter(fault),
        ..Rows::new(walk.pair, Rc::new(marks), rows, size.cols)
    })
}

/// Adds the rows of a board, and gives the line below it.
fn add(text: &Text, board: &Walked, marks: &mut Marks, rows: &mut Vec<Row>) -> usize {
    let mut next = board.top;
    for (cells, &last) in board.cells.chunks(board.cells.len() / board.ends.len()).zip(&board.ends)
    {
        let is_own = |&at: &usize| !text.is_blank(at) || cells.iter().any(|cell| cell.0 == at);
        let weight = (next..=last).filter(is_own).count() as u32;
        let row = Row::new(cells[0].0, marks.all.len() as u32, 1, RowKind::Certain);
        rows.push(Row { last_line: last as u32, weight, ..row });
        for in_line in cells.chunk_by(|a, b| a.0 == b.0) {
            marks.begin_line(in_line[0].0);
            marks.all.extend(in_line.iter().map(|&(_, mark)| mark));
        }
        next = last + 1;
    }
    next
}

/// Tells what looks like cells in the lines that are in no board.
struct Strays<'a> {
    walk: &'a Walk<'a>,
    /// Among blanks, how the lines of a row look when they are empty.
    looks: Vec<Look>,
}

/// Whether a line has a tag, and its text with no organisms or numbers.
type Look = (bool, String);

impl<'a> Strays<'a> {
    fn new(walk: &'a Walk, first: &Walked) -> Self {
        let row = first.cells[..walk.size.cols].chunk_by(|a, b| a.0 == b.0);
        let mut looks: Vec<Look> = row.filter_map(|cells| look(walk, cells[0].0)).collect();
        looks.dedup();
        Self { walk, looks }
    }

    /// The fault in these `lines`, which lie below so many `boards`, and how many of them hold cells.
    fn fault(&self, lines: Range<usize>, boards: usize) -> Option<(Refusal, usize)> {
        let Walk { text, size, .. } = *self.walk;
        let cells = |index: usize| self.cells(index, boards);
        let first = lines.clone().find(|&index| cells(index) > 0)?;
        let is_title = boards == 0
            && cells(lines.end - 1) == 0
            && lines.clone().map(cells).sum::<usize>() * 2 <= size.area();
        let fault = Refusal::UnlikeRows { line: text.number(first), size };
        (!is_title).then(|| (fault, lines.filter(|&at| cells(at) > 0).count()))
    }

    /// The cells in a line below so many `boards`.
    fn cells(&self, index: usize, boards: usize) -> usize {
        let Walk { text, pair, .. } = *self.walk;
        let line = text.line(index).trim();
        let is_numbered = text.with_numbers(index).1 > 0;
        let is_rule = !is_numbered && draws_rules(line) && root(line).len() == 1 && line.len() > 2;
        let is_heading = line.parse().is_ok_and(|it: usize| it == boards || it == boards + 1);
        if is_rule || is_heading || text.lines[index].cleaning == Cleaning::Erased {
            return 0;
        }
        let has_words = is_written(line)
            || has_prose(text.whole(index))
                && line.contains(|c: char| c.is_alphabetic() && pair.is_strange(c));
        // The dashes around a heading are no cells: `--- gen 1 ---`.
        let line = if has_words { line.trim_matches('-') } else { line };
        let symbols = pair.symbols().filter(|&it| it != " ").map(|it| line.matches(it).count());
        let ages = line.matches(char::is_numeric).filter(|_| pair.has_ages()).count();
        let found = symbols.sum::<usize>().max(ages);
        if has_words && (found < SURE_CELLS || 2 * found < line.matches(|c| !is_filler(c)).count())
        {
            return 0;
        }
        found.max(usize::from(look(self.walk, index).is_some_and(|it| self.looks.contains(&it))))
    }
}

fn look(walk: &Walk, index: usize) -> Option<Look> {
    let Cells::Blank(spacing) = walk.cells else { return None };
    let (line, margin) = walk.text.with_numbers(index);
    let has_tag = walk.text.left_margin(index).chars().count() > margin;
    let line = line.replace(walk.pair.figure().unwrap_or(" "), &" ".repeat(spacing.width));
    let has_digits = walk.numbers != Numbers::NONE && spacing.lines != Lines::CellPerLine
        || walk.pair.has_ages();
    Some((has_tag, line.replace(|c: char| has_digits && c.is_ascii_digit(), " ")))
}
