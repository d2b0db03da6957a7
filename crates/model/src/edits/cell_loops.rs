//! Slips in the two loops over the cells.

use lifeteach_reference::Border;

use super::elements::partner_of;
use crate::edges::{Beyond, Divisor, Edges};
use crate::mistake::{Mistake, Part};
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Formula, Statement, Variable};
use crate::style::{Place, Style};

/// The loops that stop short by more than some lines along a side.
pub(super) fn other_shapes(border: Border) -> impl Iterator<Item = Slip> {
    let other_lengths =
        other_side_as_bound().chain(one_length(border)).chain(into_spare_lines(border));
    other_lengths.chain(triangles()).chain(cut_off())
}

/// Loops that are so many lines `shorter` at the top, bottom, left and right, with these `edges`.
pub(super) fn at_edges(shorter: [i16; 4], edges: Option<Edges>, cost: u32) -> Slip {
    let shortened = |((index, line), lines): ((usize, Statement), &[i16])| match line {
        Statement::Loop { variable, from, to, backward } if lines != [0, 0] => {
            let (from, to) = (from.plus(lines[0]), to.plus(-lines[1]));
            Some(Change::Replace(index, Statement::Loop { variable, from, to, backward }))
        }
        _ => None,
    };
    let mut changes: Vec<Change> =
        cell_loops().zip(shorter.chunks(2)).filter_map(shortened).collect();
    let (edit, parts) = match (edges, changes.is_empty()) {
        (None, _) => (Edit::OtherBounds, vec![Part::Loops]),
        (Some(_), true) => (Edit::OtherEdges, vec![Part::Sum]),
        (Some(_), false) => (Edit::OtherEdges, vec![Part::Loops, Part::Sum]),
    };
    changes.extend(edges.map(Change::Edges));
    let is_far_short = shorter.iter().any(|&lines| lines > 1);
    let mistake = if is_far_short { Mistake::ShortLoops } else { Mistake::WrongBorder };
    Slip { edit, mistake, parts, cost, style: Style::plain(), changes, is_local: false }
}

/// The number of columns where that of rows is meant, and the other way round.
fn other_side_as_bound() -> impl Iterator<Item = Slip> {
    cell_loops().map(|(index, mut statement)| {
        if let Statement::Loop { to, .. } = &mut statement {
            to.base = partner_of(to.base);
        }
        let changes = vec![Change::Replace(index, statement)];
        Slip { mistake: Mistake::ShortLoops, changes, ..at_edges([0; 4], None, 6) }
    })
}

/// The same in the sum too, as when one name such as `len(board)` serves for both lengths.
fn one_length(border: Border) -> impl Iterator<Item = Slip> {
    let (own, other) = ([Divisor::Own; 3], [Divisor::Other; 3]);
    let in_sum = move |(mut slip, divisors): (Slip, _)| {
        slip.changes.push(Change::Edges(match border {
            Border::Infertile => return None,
            Border::Dead => Edges::Square,
            Border::Wrap => Edges::Remainders(divisors),
        }));
        // A wrong test in the sum alone often prints the same, and is the lesser charge.
        Some(Slip { edit: Edit::OneLength, cost: slip.cost + 5, ..slip })
    };
    other_side_as_bound().zip([[other, own], [own, other]]).filter_map(in_sum)
}

/// The same where the arrays are larger than the board, or there is only a set of organisms. The
/// colony then lives on past the last row or column.
fn into_spare_lines(border: Border) -> impl Iterator<Item = Slip> {
    use Beyond::{Nothing, Spare};
    let sides = [[Nothing, Spare, Nothing, Nothing], [Nothing, Nothing, Nothing, Spare]];
    let slips = other_side_as_bound().zip(sides).filter(move |_| border == Border::Dead);
    slips.map(|(mut slip, sides)| {
        slip.changes.push(Change::Edges(Edges::Sides(sides)));
        Slip { edit: Edit::OtherEdges, mistake: Mistake::WrongBorder, cost: slip.cost + 1, ..slip }
    })
}

/// A loop that ends before it begins, as when its test is the wrong way round. Or it ends after one
/// round, as when a `return` stands inside it or the inner loop's variable is never set back.
fn cut_off() -> impl Iterator<Item = Slip> {
    [(0, 0, 8), (0, 1, 6), (1, 1, 7)].into_iter().filter_map(|(nth, rounds, cost)| {
        let (index, mut statement) = cell_loops().nth(nth)?;
        if let Statement::Loop { from, to, .. } = &mut statement {
            *to = from.plus(rounds - 1);
        }
        let changes = vec![Change::Replace(index, statement)];
        Some(Slip { mistake: Mistake::ShortLoops, changes, ..at_edges([0; 4], None, cost) })
    })
}

/// The loop over the rows goes on from where it ended, as a `while` does whose counter is set only once.
pub(super) fn never_set_back() -> Slip {
    let (index, mut statement) = cell_loops().next().expect("a loop over the rows");
    if let Statement::Loop { from, .. } = &mut statement {
        *from = Formula { base: Variable::Row, step: from.base, ..*from };
    }
    let changes = vec![Change::Replace(index, statement)];
    Slip { mistake: Mistake::ShortLoops, changes, ..at_edges([0; 4], None, 6) }
}

/// The row in a bound of the loop over the columns, as when `i` is typed for `1`.
fn triangles() -> impl Iterator<Item = Slip> {
    let row = Formula::variable(Variable::Row);
    let from_the_end =
        Formula { step: Variable::Row, sign: -1, ..Formula::variable(Variable::Cols) };
    let ends = [row, row.plus(-1), from_the_end, from_the_end.plus(1)].map(|to| (None, Some(to)));
    let beginnings = [row, row.plus(1)].map(|from| (Some(from), None));
    let (index, right) = cell_loops().last().expect("a loop over the columns");
    beginnings.into_iter().chain(ends).map(move |(first, last)| {
        let mut statement = right;
        if let Statement::Loop { from, to, .. } = &mut statement {
            (*from, *to) = (first.unwrap_or(*from), last.unwrap_or(*to));
        }
        let changes = vec![Change::Replace(index, statement)];
        Slip { mistake: Mistake::ShortLoops, changes, ..at_edges([0; 4], None, 8) }
    })
}

fn cell_loops() -> impl Iterator<Item = (usize, Statement)> {
    let lines = Style::plain().lines.iter().enumerate();
    lines
        .filter(|(_, line)| line.place == Place::Loops)
        .map(|(index, line)| (index, line.statement))
}
