//! Slips in the terms of a written-out sum, beyond one mistyped subscript.

use lifeteach_reference::Border;

use super::elements::other_formulas;
use super::kinds;
use crate::edges::{Beyond, Edges};
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Array, Element, Formula, Statement, Value, Variable};
use crate::style::{Place, Style, StyleLine};

/// What the slip costs in bits before its terms, and for each that is left out or added.
const COST: u32 = 7;
const COST_OF_LEAVING_OUT: u32 = 1;
const COST_OF_ADDING: u32 = 3;

/// One term alone is left out as any statement is.
const COST_OF_ONE_LEFT_OUT: u32 = 4;

const COST_OF_A_LINE_LEFT_OUT: u32 = 6;
const COST_OF_ANOTHER_NAME: u32 = 8;
const COST_OF_JOINING: u32 = 8;
const COST_OF_SETTING: u32 = 7;

/// Counting only the four cells that share a side is one misunderstanding, and a common one.
const COST_OF_NO_DIAGONALS: u32 = 5;

/// The slip that makes these `changes` to a written-out sum. Each is an offset, with 1 where that
/// cell is added once more and -1 where it is left out. There are too many such slips to list, so they
/// are read off an output.
pub fn other_terms(changes: &[((i32, i32), i32)]) -> Slip {
    let style = written_out_sum();
    let terms = |wanted: i32| {
        changes.iter().filter(move |(_, by)| *by == wanted).map(|&((down, right), _)| {
            let element = Element::beside(Array::Board, down as i16, right as i16);
            Statement::Add(Value::Element(element), 1)
        })
    };
    // A term that is added takes the place of one that is left out, as far as those go.
    let (mut added, mut lines) = (terms(1), Vec::new());
    for (index, line) in style.lines.iter().enumerate() {
        if terms(-1).any(|term| term == line.statement) {
            lines.push(Change::Replace(index, added.next().unwrap_or(Statement::Nothing)));
        }
    }
    lines.extend(added.map(|term| Change::Insert(Place::Count, term)));
    if let [(_, -1)] = changes {
        return kinds::slip(style, Edit::LeftOut, COST_OF_ONE_LEFT_OUT, lines);
    }
    let cost_of = |&(_, by): &(_, i32)| if by > 0 { COST_OF_ADDING } else { COST_OF_LEAVING_OUT };
    let is_diagonal_left_out =
        |&((down, right), by): &((i32, i32), i32)| by < 0 && down * right != 0;
    let cost = match changes.len() == 4 && changes.iter().all(is_diagonal_left_out) {
        true => COST_OF_NO_DIAGONALS,
        false => COST + changes.iter().map(cost_of).sum::<u32>(),
    };
    kinds::slip(style, Edit::OtherTerms, cost, lines)
}

/// A program that wraps often gives names to the rows above and below and to the columns left and
/// right. These slips have the name of a row for a column, or the other way round. The `term`
/// says how such an element is read.
pub(super) fn other_names(term: fn(Element) -> Value) -> Vec<Slip> {
    let (style, mut slips) = (written_out_sum(), Vec::new());
    for (index, line) in style.lines.iter().enumerate() {
        let Some(right) = line.statement.source() else { continue };
        let names = |base| (-1..=1).map(move |by| Formula::variable(base).plus(by));
        let rows = names(Variable::Col).map(|row| Element { row, ..right });
        let cols = names(Variable::Row).map(|col| Element { col, ..right });
        for wrong in rows.chain(cols).chain([Element { row: right.col, col: right.row, ..right }]) {
            let changes = vec![Change::Replace(index, Statement::Add(term(wrong), 1))];
            slips.push(kinds::slip(style, Edit::ReadsElsewhere, COST_OF_ANOTHER_NAME, changes));
        }
    }
    slips
}

/// Where the row above has a name, one typo in `above = i-1` misleads three terms. So it does for the
/// row below, and for the columns to the left and right.
pub(super) fn named_lines() -> Vec<Slip> {
    let (style, mut slips) = (written_out_sum(), Vec::new());
    for (base, by) in [Variable::Row, Variable::Col].into_iter().flat_map(|it| [(it, -1), (it, 1)])
    {
        let right = Formula::variable(base).plus(by);
        for (wrong, cost) in other_formulas(right) {
            let mistyped = |(index, line): (usize, &StyleLine)| {
                let mut statement = line.statement;
                let Element { row, col, .. } = statement.source_mut()?;
                *[row, col].into_iter().find(|it| **it == right)? = wrong;
                Some(Change::Replace(index, statement))
            };
            let changes = style.lines.iter().enumerate().filter_map(mistyped).collect();
            slips.push(kinds::slip(style, Edit::ReadsOtherLine, cost + 1, changes));
        }
    }
    slips
}

/// A whole row or column of neighbors is never counted. Many slips come to that, so it is told in
/// these words before any one of them is.
pub(super) fn lines_left_out() -> impl Iterator<Item = Slip> {
    let row = |by| [-1, 0, 1].map(|across| ((by, across), -1));
    let column = |by| [-1, 0, 1].map(|down| ((down, by), -1));
    let lines = [row(-1), row(1), column(-1), column(1)].into_iter();
    lines.map(|terms| Slip { cost: COST_OF_A_LINE_LEFT_OUT, is_local: true, ..other_terms(&terms) })
}

/// Two neighbors count 1 together, as when an `else` joins their tests or `or` stands for `+`.
pub(super) fn counted_as_one() -> impl Iterator<Item = Slip> {
    let pairs = (0..8).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    // Terms are mostly written row by row, or each beside its opposite.
    let adjacent = pairs.filter(|(earlier, later)| earlier + 1 == *later || earlier + later == 7);
    adjacent.map(|(earlier, later)| {
        let term = Statement::Add(Value::Unless(earlier, Element::neighbor(later)), 1);
        let changes = vec![Change::Replace(later.into(), term)];
        kinds::slip(written_out_sum(), Edit::OtherOperator, COST_OF_JOINING, changes)
    })
}

/// `=` for `==` in the test of one neighbor, which puts an organism there and then counts it. One that
/// is put on the border or in a spare cell may stay there for good.
pub(super) fn set_in_test(border: Border) -> impl Iterator<Item = Slip> {
    let (style, one) = (written_out_sum(), Value::Formula(Formula::number(1)));
    let lasting = match border {
        Border::Infertile => Some(Change::Needs(Style::copying_inside_border())),
        Border::Dead => Some(Change::Edges(Edges::Sides([Beyond::Spare; 4]))),
        Border::Wrap => None,
    };
    let slip = move |number: u8, context: Option<Change>| {
        let sets = Statement::Write(Element::neighbor(number), one);
        let counts = Change::Replace(number.into(), Statement::Add(one, 1));
        let changes = [counts, Change::Insert(Place::Count, sets)].into_iter().chain(context);
        kinds::slip(style, Edit::SetsInTest, COST_OF_SETTING, changes.collect())
    };
    let contexts = [None].into_iter().chain(lasting.map(Some));
    contexts.flat_map(move |context| (0..8).map(move |number| slip(number, context)))
}

/// Shifts of a whole array that both go along the rows or both along the columns, as when the number
/// of an axis is typed twice. The nine shifts then fall on five cells of one line.
pub(super) fn along_one_axis() -> impl Iterator<Item = Slip> {
    let in_line = [-2, -1, 0, 0, 1, 2].map(|by| ((by, 0), 1));
    let beside = (-1..=1).flat_map(|by| [((by, -1), -1), ((by, 1), -1)]);
    let down: Vec<_> = in_line.into_iter().chain(beside).collect();
    let across: Vec<_> = down.iter().map(|&((down, right), by)| ((right, down), by)).collect();
    [down, across]
        .into_iter()
        .map(|changes| Slip { cost: COST_OF_ANOTHER_NAME, ..other_terms(&changes) })
}

fn written_out_sum() -> &'static Style {
    let is_list = |style: &&Style| style.lines.iter().all(|line| line.statement.source().is_some());
    Style::all().iter().find(is_list).expect("one style is a list of terms")
}
