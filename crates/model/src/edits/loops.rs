//! Slips in the bounds of loops, and at the edges of the board.

use lifeteach_reference::Border;

use super::elements::{other_formulas, partner_of};
use super::{Typo, kinds};
use crate::edges::{Beyond, Divisor, Edges};
use crate::mistake::{Mistake, Part};
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Formula, Statement, Variable};
use crate::style::{Place, Style, StyleLine};

/// The sets of sides that one slip gets wrong together: top, bottom, left and right by number.
const SIDES: [&[usize]; 9] =
    [&[0, 1, 2, 3], &[0, 2], &[1, 3], &[0, 1], &[2, 3], &[0], &[1], &[2], &[3]];

/// The most lines by which the loops over the cells are tried short.
const MOST_LINES_SHORT: i16 = 8;

/// Slips in any loop but the two over the cells.
pub(super) fn mistype(line: &StyleLine, typos: &mut Vec<Typo>) {
    let Statement::Loop { variable, from, to, backward } = line.statement else { return };
    if line.place == Place::Loops {
        return;
    }
    let mut add = |variable, from, to, cost| {
        let statement = Statement::Loop { variable, from, to, backward };
        typos.push(Typo { edit: Edit::OtherBounds, statement, cost });
    };
    if matches!(variable, Variable::NearRow | Variable::NearCol) {
        // A bound that is off by a number is a slip of the loops over the offsets already.
        let others = |right: Formula| {
            let is_new =
                move |wrong: &Formula| (wrong.base, wrong.step) != (right.base, right.step);
            other_formulas(right).into_iter().filter(move |(wrong, _)| is_new(wrong))
        };
        others(from).for_each(|(from, cost)| add(variable, from, to, cost));
        return others(to).for_each(|(to, cost)| add(variable, from, to, cost));
    }
    add(variable, from.plus(1), to, 6);
    add(variable, from, to.plus(-1), 5);
    if is_offset(variable) {
        add(variable, from.plus(-1), to, 7);
        add(variable, from, to.plus(1), 7);
        add(variable, from.plus(2), to, 7);
        add(variable, from, to.plus(-2), 7);
        add(partner_of(variable), from, to, 7);
    } else {
        add(variable, from, to.plus(-2), 8);
        add(variable, from, Formula { base: partner_of(to.base), ..to }, 7);
    }
}

/// The same slip in both loops over the offsets, such as `range(-1, 1)` twice.
pub(super) fn both_offsets(style: &'static Style) -> Vec<Slip> {
    let with_bounds = |(lower, upper): (i16, i16)| -> Vec<Change> {
        let changed = |(index, line): (usize, &StyleLine)| match line.statement {
            Statement::Loop { variable, backward, .. } if is_offset(variable) => {
                let (from, to) = (Formula::number(lower), Formula::number(upper));
                Some(Change::Replace(index, Statement::Loop { variable, from, to, backward }))
            }
            _ => None,
        };
        style.lines.iter().enumerate().filter_map(changed).collect()
    };
    [((-1, 0), 4), ((0, 1), 6), ((0, 2), 6), ((-1, 2), 6), ((-2, 2), 8)]
        .into_iter()
        .map(|(bounds, cost)| (with_bounds(bounds), cost))
        .filter(|(changes, _)| changes.len() == 2)
        .map(|(changes, cost)| kinds::slip(style, Edit::OtherBounds, cost, changes))
        .collect()
}

/// The same slip in both loops of a copy or of a print array.
pub(super) fn both_over_cells(style: &'static Style) -> Vec<Slip> {
    let with_bounds = |(later, earlier): (i16, i16)| -> Vec<Change> {
        let changed = |(index, line): (usize, &StyleLine)| match line.statement {
            Statement::Loop { variable, from, to, backward } if line.part >= Part::Copy => {
                let (from, to) = (from.plus(later), to.plus(-earlier));
                Some(Change::Replace(index, Statement::Loop { variable, from, to, backward }))
            }
            _ => None,
        };
        style.lines.iter().enumerate().filter_map(changed).collect()
    };
    let slips = [(0, 1), (1, 0), (1, 1)].into_iter().map(with_bounds);
    slips
        .filter(|changes| changes.len() == 2 && !style.is_retold)
        .map(|changes| kinds::slip(style, Edit::OtherBounds, 6, changes))
        .collect()
}

fn is_offset(variable: Variable) -> bool {
    matches!(variable, Variable::Down | Variable::Right)
}

/// The ways to get the cells that the loops reach, or what lies past them, wrong for a `border`.
pub(super) fn over_cells(border: Border) -> Vec<Slip> {
    let margin = i16::from(border == Border::Infertile);
    let right = if border == Border::Wrap { Beyond::Wraps } else { Beyond::Nothing };
    let mut slips: Vec<Slip> = Vec::new();
    let mut add = |shorter: [i16; 4], edges: Option<Edges>, cost| {
        let mut slip = at_edges(shorter, edges.filter(|&edges| edges != border.into()), cost);
        // Python's slice from -1 is empty, so a sum of slices leaves these cells empty too.
        if (border, shorter, edges) == (Border::Dead, [1, 0, 1, 0], None) {
            slip.parts.push(Part::Sum);
        }
        if !slip.changes.is_empty() && slips.iter().all(|known| known.changes != slip.changes) {
            slips.push(slip);
        }
    };
    for sides in SIDES {
        let cost = if sides.len() == 4 { 4 } else { 6 };
        let on_sides =
            |lines: i16| std::array::from_fn(|side| if sides.contains(&side) { lines } else { 0 });
        add(on_sides(1), None, cost);
        add(on_sides(-1), None, cost);
        for lines in (2..=MOST_LINES_SHORT).filter(|_| sides.len() == 1 || sides == [1, 3]) {
            add(on_sides(lines), None, cost + lines.min(3) as u32);
        }
        let forms = [
            (Beyond::Nothing, 0),
            (Beyond::Wraps, 0),
            (Beyond::Blind, 1),
            (Beyond::Repeats, 2),
            (Beyond::WrapsShort, 3),
        ];
        for (beyond, rarity) in forms {
            let edges = |others| {
                Edges::Sides(std::array::from_fn(|side| {
                    if sides.contains(&side) { beyond } else { others }
                }))
            };
            add(on_sides(-margin), Some(edges(right)), cost + rarity);
            // A program that reads some edges oddly may well ignore the assigned border on the rest.
            add([-margin; 4], Some(edges(Beyond::Nothing)), cost + rarity + 1);
        }
    }
    for flat in [Edges::RowAfterRow, Edges::ColumnAfterColumn] {
        add([-margin; 4], Some(flat), 6);
    }
    if border == Border::Dead {
        add([0; 4], Some(Edges::Sides([Beyond::Number(1); 4])), 7);
        add([0; 4], Some(Edges::Sides([Beyond::Number(-1); 4])), 8);
    }
    if border == Border::Wrap {
        let (wraps, runs_on) = (Beyond::Wraps, Beyond::RunsOn);
        add([0; 4], Some(Edges::Sides([runs_on, wraps, runs_on, wraps])), 4);
        add([0; 4], Some(Edges::Sides([runs_on, wraps, wraps, wraps])), 7);
        add([0; 4], Some(Edges::Sides([wraps, wraps, runs_on, wraps])), 7);
        add([0; 4], Some(Edges::Sides([wraps, runs_on, wraps, runs_on])), 6);
        add([0; 4], Some(Edges::WrapsWithoutCorners), 5);
        use Divisor::{OneLess, Other, Own};
        for divisors in [[Own, Other], [Other, Own], [Other, Other], [OneLess, OneLess]] {
            add([0; 4], Some(Edges::Remainders(divisors)), 6);
        }
    }
    // Loops of the right length that begin a line early or late, as when counting from 0.
    add([-1, 1, -1, 1], None, 6);
    add([1, -1, 1, -1], None, 6);
    slips.extend(other_side_as_bound());
    slips.extend(triangles());
    slips.extend(cut_off());
    slips
}

/// Loops that are so many lines `shorter` at the top, bottom, left and right, with these `edges`.
fn at_edges(shorter: [i16; 4], edges: Option<Edges>, cost: u32) -> Slip {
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
