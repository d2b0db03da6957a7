//! Slips in a statement as a whole: another operator or number, left out, or in the wrong place.

use super::elements::other_of;
use super::{Typo, kinds};
use crate::edges::{Beyond, Edges};
use crate::mistake::Part;
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Array, Element, Formula, Statement, Value, Variable};
use crate::style::{Place, Style, StyleLine};

pub(super) fn mistype(style: &Style, index: usize, typos: &mut Vec<Typo>) {
    let right = style.lines[index].statement;
    let mut add = |edit, statement, cost| typos.push(Typo { edit, statement, cost });
    let number = |constant| Value::Formula(Formula::number(constant));
    match right {
        Statement::SetSum(Value::Formula(_)) => {
            add(Edit::OtherNumber, Statement::SetSum(number(1)), 6);
            add(Edit::OtherNumber, Statement::SetSum(number(-1)), 8);
        }
        Statement::Add(term, times) => {
            add(Edit::OtherOperator, Statement::Add(term, -times), 7);
            add(Edit::OtherOperator, Statement::Add(term, 2 * times), 7);
            // The cell itself is taken off inside one loop over the offsets, or inside both.
            for rounds in [3, 9].into_iter().filter(|_| times < 0) {
                add(Edit::OtherOperator, Statement::Add(term, -rounds), 8);
            }
            // `=+` for `+=`, and a test for an organism that always holds.
            add(Edit::OtherOperator, Statement::SetSum(term), 7);
            add(Edit::OtherNumber, Statement::Add(number(1), times), 8);
            if let Value::Element(element) = term {
                add(Edit::OtherNumber, Statement::Add(Value::Vacancy(element), times), 8);
                if let Some((_, by @ (-1 | 1))) = element.offset() {
                    let rest = Element { col: element.col.plus(-by), ..element };
                    add(Edit::OtherNumber, Statement::Add(Value::Plus(by as i8, rest), times), 8);
                }
                if times == 1 {
                    add(Edit::OtherOperator, Statement::SetSumIfAlive(element), 8);
                }
                // `sum += sum + term`.
                if times == 1 && element.offset().is_none() {
                    add(Edit::OtherOperator, Statement::Add(Value::WithSum(element), 1), 8);
                    add(Edit::OtherOperator, Statement::Add(Value::WithSumIfAlive(element), 1), 8);
                }
                for (variable, cost) in [(Variable::Row, 9), (Variable::Col, 10)] {
                    add(
                        Edit::OtherNumber,
                        Statement::Add(Value::Times(variable, element), times),
                        cost,
                    );
                }
            }
        }
        Statement::Write(target, Value::Formula(_)) => {
            // A birth or a death is made at once, where it should only be listed.
            if matches!(target.array, Array::Births | Array::Deaths) {
                let cell = Element { array: Array::Board, ..target };
                let state = number((target.array == Array::Births).into());
                add(Edit::WritesOtherArray, Statement::Write(cell, state), 5);
            }
            for (wrong, cost) in [(0, 7), (1, 6), (2, 8), (-1, 10)] {
                add(Edit::OtherNumber, Statement::Write(target, number(wrong)), cost);
            }
            add(Edit::OtherOperator, Statement::Increase(target, 1), 10);
            // A flag for the result that is cleared only once a row holds that of the cell before.
            if index == 0 && style.lines[index].part == Part::Laws {
                let before = Value::Element(Element::beside(Array::New, 0, -1));
                add(Edit::OtherNumber, Statement::Write(target, before), 5);
            }
        }
        Statement::Write(spare, Value::Element(edge)) if style.has_ring => {
            add(Edit::OtherOperator, Statement::Write(edge, Value::Element(spare)), 6);
        }
        Statement::Increase(target, _) => {
            add(Edit::OtherNumber, Statement::Increase(target, -1), 9);
            add(Edit::OtherNumber, Statement::Increase(target, 2), 8);
            add(Edit::OtherOperator, Statement::Write(target, number(1)), 7);
        }
        Statement::Fill(array, _) => add(Edit::OtherNumber, Statement::Fill(array, 1), 8),
        Statement::Fresh(_) => {
            add(Edit::OtherNumber, Statement::Fresh(1), 5);
            // Laws that write only the organisms need a work array that begins empty.
            if style.lines.iter().any(|line| line.part == Part::Laws) {
                add(Edit::OtherWholeArray, Statement::Copy(Array::Board, Array::New), 5);
                add(Edit::SecondName, Statement::RebindNew, 5);
            }
        }
        Statement::Copy(Array::New, Array::Board) => {
            add(Edit::OtherWholeArray, Statement::Copy(Array::Board, Array::New), 5);
            add(Edit::SecondName, Statement::Rebind, 3);
            for (by_row, cost) in [(false, 6), (true, 8)] {
                add(Edit::OtherBounds, Statement::CopyQuarter { by_row }, cost);
            }
        }
        Statement::Swap | Statement::Rebind => add(Edit::SecondName, Statement::RebindNew, 6),
        Statement::Copy(from, to) => {
            add(Edit::OtherWholeArray, Statement::Copy(to, from), 7);
            // Laws that write only the changes need a work array that begins as the board.
            if style.lines[index].place == Place::Before && index == 0 {
                add(Edit::OtherWholeArray, Statement::Fill(to, 0), 5);
            }
        }
        Statement::Print(array) => {
            other_of(array)
                .into_iter()
                .for_each(|other| add(Edit::OtherWholeArray, Statement::Print(other), 6));
        }
        _ => {}
    }
    let in_chain = style.lines[index + 1..]
        .iter()
        .find(|line| line.depth <= style.lines[index].depth)
        .is_some_and(|line| {
            line.depth == style.lines[index].depth && line.statement.continues_chain()
        });
    match right {
        // An output shows that the start was set and that something was printed.
        Statement::Start(_) | Statement::Print(_) | Statement::PrintNonzero(_) => {}
        Statement::Loop { .. } | Statement::ElseIf(_) | Statement::Else | Statement::Nothing => {}
        Statement::If(_) if in_chain => {}
        // Where each result has been given a value already, a write left out is only other laws.
        Statement::Write(..)
            if style.lines[index].part == Part::Laws && has_default_result(style, index) => {}
        Statement::If(_) | Statement::Add(_, -1) => add(Edit::LeftOut, Statement::Nothing, 3),
        _ => add(Edit::LeftOut, Statement::Nothing, 4),
    }
}

/// Whether the results have a value before this line, in every generation.
fn has_default_result(style: &Style, index: usize) -> bool {
    let first = style.lines.iter().position(|line| line.part == Part::Laws).unwrap_or(index);
    // The plain copy back gives none, but the plain style has only one line to leave out.
    let may_give_one = |line: &StyleLine| {
        line.part == Part::Copy
            && (line.statement != Statement::Copy(Array::New, Array::Board)
                || style == Style::plain())
    };
    first < index && style.lines[first].statement.target().is_some()
        || style.lines.iter().any(may_give_one)
}

/// Each statement in each other place where a beginner might put it.
pub(super) fn moves(style: &'static Style) -> Vec<Slip> {
    let offsets = Style::all()
        .iter()
        .find(|style| style.lines.iter().any(|line| line.place == Place::Count && line.depth >= 2));
    let mut slips = Vec::new();
    for (index, line) in style.lines.iter().enumerate() {
        for &place in destinations(style, line) {
            let mut changes = vec![Change::Move(index, place)];
            if matches!(place, Place::InnerOffset | Place::OuterOffset) {
                changes.extend(offsets.map(Change::Needs));
            }
            let cost = match (line.place, place) {
                // One indent too few does this in Python.
                (Place::Decide, Place::LineEnd) => 4,
                (Place::Decide, _) => 7,
                _ => 5,
            };
            slips.push(kinds::slip(style, Edit::Moved, cost, changes));
        }
    }
    slips
}

/// Two statements that belong together are both done only once: the clearing of both lists of
/// changes, or the clearing and the filling of a table of counts.
pub(super) fn both_once(style: &'static Style) -> Option<Slip> {
    let [first, second, ..] = &style.lines[..] else { return None };
    let are_together = matches!(first.statement, Statement::Fill(..))
        && (first.place, second.place) == (Place::Before, Place::Before);
    let changes = || vec![Change::Move(0, Place::Once), Change::Move(1, Place::Once)];
    are_together.then(|| kinds::slip(style, Edit::Moved, 5, changes()))
}

/// `+=` for the `=` of the copy. The board then holds larger numbers, so it matters how the laws ask
/// for an organism.
pub(super) fn adding_for_copying(style: &'static Style) -> Vec<Slip> {
    let is_copy = |line: &StyleLine| line.statement == Statement::Copy(Array::New, Array::Board);
    let Some(index) = style.lines.iter().position(is_copy).filter(|_| style == Style::plain())
    else {
        return Vec::new();
    };
    let slip = |laws| {
        let changes = vec![Change::Replace(index, Statement::AddToBoard), Change::Needs(laws)];
        kinds::slip(style, Edit::OtherOperator, 7, changes)
    };
    let of_laws = Style::all().iter().filter(|style| style.is_of_laws_alone());
    [style].into_iter().chain(of_laws).map(slip).collect()
}

fn destinations(style: &Style, line: &StyleLine) -> &'static [Place] {
    // Laws that write a result for every cell can be applied early and often with no harm.
    let leaves_cells_unwritten =
        style.lines.iter().any(|line| line.part == Part::Copy && line.place == Place::Before);
    match (line.place, line.statement) {
        // The copy's own loops are left out, and it is done in those that count.
        (Place::After, Statement::Write(_, Value::Element(_))) => &[Place::Begin, Place::End],
        (Place::Print, Statement::Fill(..)) if line.depth > 0 => &[Place::First],
        (_, statement) if line.depth > 0 || statement.continues_chain() => &[],
        (_, Statement::Nothing | Statement::Print(_) | Statement::PrintNonzero(_)) => &[],
        (_, Statement::Start(_)) => &[Place::First, Place::Before],
        (Place::Begin, _) => &[Place::LineBegin, Place::Before],
        (Place::Before, Statement::Loop { .. }) => &[Place::Once],
        (Place::Before, _) if style.lists_changes() => &[Place::Once],
        (Place::Before, _) => &[Place::Once, Place::LineBegin, Place::Begin],
        (Place::Print, _) => &[Place::Once],
        (Place::Decide, _) if style == Style::plain() => &[Place::LineEnd],
        (Place::Decide, _) if leaves_cells_unwritten => &[Place::InnerOffset, Place::OuterOffset],
        (Place::After, Statement::Loop { .. }) => &[],
        (Place::After, _) => &[Place::Before, Place::End, Place::LineEnd],
        _ => &[],
    }
}

/// Start cells that hold 2, under laws that write 1 for a survivor and under laws that copy it.
pub(super) fn other_start_values(style: &'static Style) -> Vec<Slip> {
    let copies_survivors = |style: &&Style| {
        let copies = |it| matches!(it, Statement::Write(_, Value::Element(_)));
        style.lines.iter().any(|line| line.part == Part::Laws && copies(line.statement))
    };
    let Some(index) = style.lines.iter().position(|line| line.part == Part::Start) else {
        return Vec::new();
    };
    let slip = |laws| {
        let changes = vec![
            Change::Replace(index, Statement::Start(2)),
            Change::Needs(laws),
            Change::Needs(Style::printing_any_number()),
        ];
        kinds::slip(style, Edit::OtherNumber, 9, changes)
    };
    [style].into_iter().chain(Style::all().iter().find(copies_survivors)).map(slip).collect()
}

/// An `else` left out, so that its one statement ends the branch above and has the last word there.
pub(super) fn else_left_out(style: &'static Style) -> Vec<Slip> {
    let slip = |(index, lines): (usize, &[StyleLine])| match lines {
        [above, word, body] if word.statement == Statement::Else && above.depth == body.depth => {
            let changes = vec![
                Change::Replace(index + 2, Statement::Nothing),
                Change::Replace(index, body.statement),
            ];
            (above.statement != body.statement)
                .then(|| kinds::slip(style, Edit::ElseLeftOut, 7, changes))
        }
        _ => None,
    };
    style.lines.windows(3).enumerate().filter_map(slip).collect()
}

/// The last `else` of the laws with one indent too few. In Python it then belongs to the inner loop,
/// and its statement is run once after that.
pub(super) fn else_of_the_loop(style: &'static Style) -> Option<Slip> {
    let [.., word, body] = &style.lines[..] else { return None };
    let changes = || vec![Change::Move(style.lines.len() - 1, Place::LineEnd)];
    ((word.statement, word.depth, body.part) == (Statement::Else, 0, Part::Laws))
        .then(|| kinds::slip(style, Edit::Moved, 7, changes()))
}

/// Two names for one array, or many for one row.
pub(super) fn shared_arrays(style: &'static Style) -> Vec<Slip> {
    let has = |is_it: fn(&StyleLine) -> bool| style.lines.iter().any(is_it);
    let shared = |arrays: &[Array], cost| {
        let changes =
            arrays.iter().map(|&array| Change::Insert(Place::Once, Statement::ShareRows(array)));
        kinds::slip(style, Edit::SharedRows, cost, changes.collect())
    };
    let mut slips = Vec::new();
    if style == Style::plain() {
        slips.push(kinds::slip(style, Edit::OneArray, 2, vec![Change::OneArray]));
    }
    if has(|line| line.part == Part::Copy && line.place == Place::After && line.depth == 0) {
        slips.extend([
            shared(&[Array::Board, Array::New], 5),
            shared(&[Array::New], 6),
            shared(&[Array::Board], 7),
        ]);
    } else if has(|line| line.part == Part::Copy && line.place == Place::Before) {
        // A deep copy has shared rows too, and then it matters which results are written.
        slips.push(shared(&[Array::Board, Array::New], 5));
    }
    if has(|line| matches!(line.statement, Statement::Fill(Array::Counts, _))) {
        slips.push(shared(&[Array::Counts], 6));
    }
    slips
}

/// Where the arrays have a spare row above and below, those are the one shared row too.
pub(super) fn shared_spare_rows(style: &'static Style) -> impl Iterator<Item = Slip> {
    let edges = Edges::Sides([Beyond::Wraps, Beyond::Wraps, Beyond::Nothing, Beyond::Nothing]);
    let in_both = shared_arrays(style).into_iter().filter(|slip| slip.changes.len() == 2);
    in_both.filter(|_| !style.keeps_border).map(move |mut slip| {
        slip.changes.push(Change::Edges(edges));
        Slip { cost: slip.cost + 2, ..slip }
    })
}
