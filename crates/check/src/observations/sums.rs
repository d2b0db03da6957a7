//! The student's own sums, held to the student's own boards.

use lifeteach_assignment::Case;
use lifeteach_reader::SumTable;
use lifeteach_reference::Cell;
use lifeteach_trace::Edges;
use lifeteach_trace::scatter::Counts;

use super::fact::{Fact, Observation};
use crate::compare::ComparedBoard;

/// One printed sum: the generation that it goes to make, its cell, its value and the right one.
type Sum = (usize, Cell, i32, usize);

/// Whether the sums are right. A table may be of the board above it or of the one below, and is
/// taken for the one that it suits better.
pub fn of_sums(boards: &[ComparedBoard], tables: &[SumTable], case: &Case) -> Option<Observation> {
    let is_wrong = |&&(.., printed, right): &&Sum| usize::try_from(printed) != Ok(right);
    let compared = |(below, from_zero): (bool, bool)| -> Vec<Sum> {
        let board_of = |table: &SumTable| {
            let index = if below { table.after.map_or(0, |it| it + 1) } else { table.after? };
            // Above the first board, a table may be of any generation that is not printed.
            boards.get(index).filter(|board| table.after.is_some() || board.generation == 0)
        };
        tables
            .iter()
            .filter_map(|table| Some(compare(table, board_of(table)?, case, from_zero)))
            .flatten()
            .collect()
    };
    let ways = [(false, false), (true, false), (false, true), (true, true)];
    // Whole tables read the same whether or not they count from zero.
    let has_gaps = tables.iter().any(|table| table.values.contains(&None));
    let ways = ways.into_iter().filter(|&(_, from_zero)| has_gaps || !from_zero);
    let readings = ways.map(compared).filter(|sums| !sums.is_empty());
    let sums =
        readings.min_by_key(|sums| 1000 * sums.iter().filter(is_wrong).count() / sums.len())?;
    let fact = match sums.iter().find(is_wrong) {
        Some(&(.., printed, right)) => Fact::SumsWrong { compared: sums.len(), printed, right },
        None => Fact::SumsRight(sums.len()),
    };
    Some(Observation {
        fact,
        cells: sums
            .iter()
            .filter(is_wrong)
            .map(|&(generation, cell, ..)| (generation, cell))
            .collect(),
    })
}

/// The sums of `table` at the cells that the laws apply to. A smaller table leaves out the border.
/// One that gives only some cells may count them `from_zero` and never show it.
fn compare(table: &SumTable, board: &ComparedBoard, case: &Case, from_zero: bool) -> Vec<Sum> {
    let (size, edges) = (case.size(), Edges::from(case.border));
    let is_inside = table.size.rows + 2 == size.rows && table.size.cols + 2 == size.cols;
    let margin = usize::from(is_inside || from_zero && table.values.contains(&None));
    let counts = Counts::of(&board.placed, edges);
    let sum = |cell: Cell| {
        let printed = table.get(Cell::new(cell.row - margin, cell.col - margin))?;
        Some((board.generation + 1, cell, printed, counts.at(cell)))
    };
    size.cells()
        .filter(|&cell| edges.visits(size, cell) && board.shift == Default::default())
        .filter_map(sum)
        .collect()
}
