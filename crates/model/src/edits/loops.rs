//! Slips in the bounds of the loops that count, copy and print.

use super::elements::{other_formulas, partner_of};
use super::{Typo, kinds};
use crate::mistake::Part;
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Formula, Statement, Variable};
use crate::style::{Place, Style, StyleLine};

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
        // A loop ends after one round where `memcpy` is given the size of one row.
        add(variable, from, from, 8);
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
    let slips = [(0, 1), (1, 0), (1, 1), (0, 2)].into_iter().map(with_bounds);
    slips
        .filter(|changes| changes.len() == 2 && !style.is_retold)
        .map(|changes| kinds::slip(style, Edit::OtherBounds, 6, changes))
        .collect()
}

fn is_offset(variable: Variable) -> bool {
    matches!(variable, Variable::Down | Variable::Right)
}
