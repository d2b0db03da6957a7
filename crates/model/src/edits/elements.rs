//! Slips in an element: another subscript, or the other array.

use super::Typo;
use crate::slip::Edit;
use crate::statement::{Array, Element, Formula, Statement, Value, Variable};

type ElementOf = fn(&mut Statement) -> Option<&mut Element>;

/// The element that is read and the one that is written, with the edits of their subscripts and arrays.
pub(super) const OPERANDS: [(ElementOf, Edit, Edit); 2] = [
    (Statement::source_mut, Edit::ReadsElsewhere, Edit::ReadsOtherArray),
    (Statement::target_mut, Edit::WritesElsewhere, Edit::WritesOtherArray),
];

pub(super) fn mistype(statement: Statement, typos: &mut Vec<Typo>) {
    for (element_of, elsewhere, other_array) in OPERANDS {
        // The page is only the order in which things are printed, so it has no subscripts to mistype.
        let Some(right) =
            element_of(&mut { statement }).copied().filter(|it| it.array != Array::Page)
        else {
            continue;
        };
        let mut add = |edit, wrong: Element, cost| {
            let mut statement = statement;
            element_of(&mut statement).into_iter().for_each(|element| *element = wrong);
            typos.push(Typo { edit, statement, cost });
        };
        if let Some(array) = other_of(right.array) {
            add(other_array, Element { array, ..right }, 6);
        }
        // A row comes out backward where each result is put in front of the others.
        if matches!(statement, Statement::Write(target, Value::Laws(_)) if target == right) {
            let col = Formula { base: Variable::Cols, step: Variable::Col, sign: -1, constant: 1 };
            add(elsewhere, Element { col, ..right }, 8);
        }
        let is_after_loops = matches!(statement, Statement::Add(_, -1));
        let leftovers = is_after_loops.then(|| with_loop_variables(right)).into_iter().flatten();
        for (wrong, cost) in other_subscripts(right).into_iter().chain(leftovers) {
            add(elsewhere, wrong, cost);
        }
    }
}

/// The array that is mistaken for this one.
pub(super) fn other_of(array: Array) -> Option<Array> {
    match array {
        Array::Board => Some(Array::New),
        Array::New => Some(Array::Board),
        Array::Births => Some(Array::Deaths),
        Array::Deaths => Some(Array::Births),
        Array::Counts | Array::Threes | Array::Picture | Array::Page => None,
    }
}

/// The variable that is mistaken for this one.
pub(super) fn partner_of(variable: Variable) -> Variable {
    match variable {
        Variable::Row => Variable::Col,
        Variable::Col => Variable::Row,
        Variable::Down => Variable::Right,
        Variable::Right => Variable::Down,
        Variable::NearRow => Variable::NearCol,
        Variable::NearCol => Variable::NearRow,
        Variable::Rows => Variable::Cols,
        Variable::Cols => Variable::Rows,
        Variable::Zero | Variable::Margin | Variable::Sum => variable,
    }
}

/// A subscript that is the variable of a loop around the cell, which has ended. Python leaves it at
/// its last value, and other languages one further.
fn with_loop_variables(right: Element) -> Vec<(Element, u32)> {
    let left = [right.row, right.col].into_iter().flat_map(|it| [it.plus(1), it.plus(2)]);
    left.flat_map(|it| [(Element { row: it, ..right }, 9), (Element { col: it, ..right }, 9)])
        .collect()
}

pub(super) fn other_subscripts(right: Element) -> Vec<(Element, u32)> {
    let Element { row, col, .. } = right;
    let with = |row, col| Element { row, col, ..right };
    let mut wrong = vec![(with(col, row), 6)];
    wrong.extend(other_formulas(row).into_iter().map(|(row, cost)| (with(row, col), cost)));
    wrong.extend(other_formulas(col).into_iter().map(|(col, cost)| (with(row, col), cost)));
    // `[j-1,i]` for `[i-1,j]`.
    wrong.push((with(Formula { base: col.base, ..row }, Formula { base: row.base, ..col }), 8));
    if row.step != Variable::Zero && col.step != Variable::Zero {
        // `[di,dj]` for `[i+di,j+dj]`, and `[i,j]` for it.
        let offset_alone = |formula: Formula| Formula { base: Variable::Zero, ..formula }.plus(1);
        wrong.push((with(offset_alone(row), offset_alone(col)), 7));
        wrong.push((Element::beside(right.array, 0, 0), 7));
        // Where the two subscripts have names of their own, one may be typed twice.
        wrong.extend([(with(row, row), 7), (with(col, col), 7)]);
    }
    match right.offset() {
        // Counting from 0 in one place and from 1 in another.
        Some((0, 0)) | None => {
            wrong.extend([-1, 1].map(|by| (with(row.plus(by), col.plus(by)), 8)))
        }
        // A term that was copied from another, and not changed.
        Some(_) => {
            let block = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
            wrong.extend(
                block.map(|(down, across)| (Element::beside(right.array, down, across), 7)),
            );
        }
    }
    wrong
}

/// The ways to mistype a subscript, or a side of a comparison.
pub(super) fn other_formulas(right: Formula) -> Vec<(Formula, u32)> {
    let Formula { base, step, sign, constant } = right;
    let mut wrong = vec![(Formula { base: partner_of(base), ..right }, 6)];
    // An offset is likelier to be lost than to be made up or to grow.
    wrong.extend([-1, 1].map(|by| (right.plus(by), if constant == -by { 5 } else { 7 })));
    if step != Variable::Zero {
        wrong.push((Formula { step: partner_of(step), ..right }, 6));
        wrong.push((Formula { step: Variable::Zero, ..right }, 6));
        // An offset that is named `l` looks like `1`.
        wrong.push((Formula { step: Variable::Zero, ..right }.plus(1), 8));
        wrong.push((Formula::variable(partner_of(base)), 8));
        wrong.push((Formula { sign: -sign, ..right }, 7));
    }
    // `rows - i` for `rows - 1`, in a language that counts from 0.
    if matches!(base, Variable::Rows | Variable::Cols) && step == Variable::Zero {
        wrong.push((Formula { step: Variable::Row, sign: -1, constant: 2, ..right }, 9));
        wrong.push((Formula { constant: -constant, ..right }, 7));
    }
    if !matches!(base, Variable::Row | Variable::Col) {
        return wrong;
    }
    if step == Variable::Zero && constant != 0 {
        wrong.push((Formula { constant: -constant, ..right }, 5));
        // `i` looks like `1`, in a language that counts from 1 and in one that counts from 0.
        for (step, cost) in [(Variable::Row, 7), (Variable::Col, 9)] {
            let typed = Formula { base, step, sign: constant as i8, constant: 0 };
            wrong.extend([(typed, cost), (typed.plus(-constant), cost + 1)]);
        }
    }
    // And `1` looks like `i`, and a little like `j`.
    let cost = if base == Variable::Row { 9 } else { 10 };
    wrong.extend([1, 2].map(|one| (Formula { base: Variable::Zero, ..right }.plus(one), cost)));
    wrong
}
