//! Which kind of mistake an edit is, by what it does and the line that it does it to.

use crate::mistake::{Mistake, Part};
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Condition, Element, Statement, Value, Variable};
use crate::style::{Place, Style, StyleLine};

/// The slip that these `changes` make in `style`.
pub(super) fn slip(style: &'static Style, edit: Edit, cost: u32, changes: Vec<Change>) -> Slip {
    let mut slip = Slip {
        edit,
        mistake: Mistake::SharedRows,
        parts: Vec::new(),
        cost,
        style,
        changes,
        is_local: false,
    };
    let Some(line) = slip.lines().next().map(|index| &style.lines[index]) else {
        (slip.mistake, slip.parts) = match edit {
            Edit::OneArray => (Mistake::InPlace, vec![Part::Laws, Part::Copy, Part::Sum]),
            Edit::OtherTerms => (Mistake::WrongNeighbors, vec![Part::Sum]),
            _ => (Mistake::SharedRows, vec![Part::Start, Part::Copy]),
        };
        return slip;
    };
    slip.mistake = match line.part {
        Part::Start if edit == Edit::OtherNumber => Mistake::WrongArithmetic,
        Part::Start => Mistake::StartReapplied,
        Part::Loops => Mistake::WrongBorder,
        Part::Sum => in_sum(&slip, line),
        Part::Laws => in_laws(&slip, line),
        Part::Copy => in_copy(&slip, line),
        Part::Print => in_print(&slip, line),
    };
    slip.parts = vec![line.part];
    // A statement gets into another loop when that loop ends in the wrong place.
    let is_nested_wrongly = slip.mistake == Mistake::MisplacedStatement;
    // The loops that fill a table of counts go over the cells too.
    let is_cell_loop = line.part == Part::Sum
        && !style.has_ring
        && matches!(line.statement, Statement::Loop { .. })
        && is_about_the_edge(line.statement);
    // Rows that are built up by appending come out as columns, where the loops are exchanged.
    let is_built_by_columns = (slip.mistake, line.part) == (Mistake::Transposed, Part::Laws);
    slip.parts
        .extend((is_nested_wrongly || is_cell_loop || is_built_by_columns).then_some(Part::Loops));
    // A count that was made beforehand is looked up in the very line that tests it.
    slip.parts.extend((line.is_lookup() && edit == Edit::ReadsElsewhere).then_some(Part::Laws));
    // Listed changes are made by a line with the same subscripts. And which array is which is also
    // settled where the arrays are handed to the step.
    let is_listing =
        line.part == Part::Laws && style.lists_changes() && edit == Edit::WritesElsewhere;
    let is_other_array = matches!(edit, Edit::ReadsOtherArray | Edit::WritesOtherArray)
        && !style.stores_sums()
        && (line.part == Part::Sum || style == Style::plain() && line.part == Part::Laws);
    // A result that is first made 0 is often cleared by loops of its own, beside the copy.
    let is_clearing = (line.part, line.depth, edit) == (Part::Laws, 0, Edit::WritesElsewhere)
        && line.statement.clears();
    slip.parts.extend((is_listing || is_other_array || is_clearing).then_some(Part::Copy));
    // Some laws change the board itself, from counts or a copy that were made beforehand.
    let is_making_a_change = line.part == Part::Copy
        && style.lists_changes()
        && matches!(line.statement, Statement::Write(..))
        && matches!(edit, Edit::WritesElsewhere | Edit::OtherNumber);
    slip.parts.extend(is_making_a_change.then_some(Part::Laws));
    // Under a fixed table, such a test mostly comes to other laws, which is the plainer account.
    if slip.mistake == Mistake::WrongTest && matches!(edit, Edit::OtherTest | Edit::LeftOut) {
        slip.cost += 4;
    }
    // A program that prints one symbol with no test is rarer than a law that always holds.
    if (slip.mistake, edit) == (Mistake::WrongPicture, Edit::LeftOut)
        && matches!(line.statement, Statement::If(_))
    {
        slip.cost += 2;
    }
    slip.is_local = is_local(&slip, line);
    slip
}

fn in_sum(slip: &Slip, line: &StyleLine) -> Mistake {
    let is_reset =
        matches!(line.statement, Statement::SetSum(Value::Formula(_)) | Statement::Fill(..));
    let wrong = slip.statements().map_or(Statement::Nothing, |(_, wrong)| wrong);
    match slip.edit {
        _ if slip.style.has_ring => Mistake::WrongBorder,
        Edit::Moved if slip.destination() > Some(line.place) || slip.lines().count() > 1 => {
            Mistake::MisplacedStatement
        }
        Edit::LeftOut | Edit::Moved if is_reset => Mistake::CounterNotReset,
        Edit::Moved => Mistake::MisplacedStatement,
        Edit::LeftOut if skips_the_cell_itself(line.statement) => Mistake::CountsItself,
        Edit::OtherOperator if matches!(wrong, Statement::Add(_, 2)) => Mistake::WrongNeighbors,
        Edit::OtherOperator | Edit::OtherNumber => Mistake::WrongArithmetic,
        Edit::OtherTest | Edit::SetsInTest if slip.changes.len() > 1 => Mistake::WrongArithmetic,
        Edit::LeftOut | Edit::OtherTest | Edit::OtherBounds
            if is_about_the_edge(line.statement) =>
        {
            Mistake::WrongBorder
        }
        _ => Mistake::WrongNeighbors,
    }
}

fn in_laws(slip: &Slip, line: &StyleLine) -> Mistake {
    match slip.edit {
        Edit::Moved => Mistake::MisplacedStatement,
        Edit::ReadsOtherArray => Mistake::StaleWorkArray,
        // Such a test gives something besides other laws only where it leaves a sum out.
        Edit::OtherTest if compared_variable(line.statement) == Some(Variable::Sum) => {
            Mistake::StaleWorkArray
        }
        Edit::ElseLeftOut => Mistake::WrongResult,
        Edit::LeftOut if slip.statements().is_some_and(|(right, _)| right.target().is_some()) => {
            Mistake::StaleWorkArray
        }
        Edit::WritesElsewhere if slip.style == Style::plain() && exchanges_subscripts(slip) => {
            Mistake::Transposed
        }
        Edit::WritesElsewhere
        | Edit::WritesOtherArray
        | Edit::OtherNumber
        | Edit::OtherOperator => Mistake::WrongResult,
        _ => Mistake::WrongTest,
    }
}

fn in_copy(slip: &Slip, line: &StyleLine) -> Mistake {
    let hands_over = line.place == Place::After;
    let is_fresh = matches!(line.statement, Statement::Fresh(_));
    let starts_as_board = slip.style.starts_work_array_as_board();
    match slip.edit {
        Edit::SecondName
            if hands_over
                && slip.replacements().any(|(_, wrong)| wrong == Statement::RebindNew) =>
        {
            Mistake::WrongCopy
        }
        Edit::SecondName if slip.style.clears_work_array() => Mistake::WrongCopy,
        Edit::SecondName => Mistake::InPlace,
        // With no fresh array, the two names mean one array after the first generation.
        Edit::LeftOut if is_fresh => Mistake::InPlace,
        Edit::Moved if slip.destination() == Some(Place::Once) => {
            if is_fresh {
                Mistake::InPlace
            } else {
                Mistake::StaleWorkArray
            }
        }
        Edit::Moved if hands_over && starts_as_board && slip.destination() > Some(Place::Loops) => {
            Mistake::InPlace
        }
        Edit::Moved => Mistake::MisplacedStatement,
        Edit::LeftOut if matches!(line.statement, Statement::Write(_, Value::Formula(_))) => {
            Mistake::WrongCopy
        }
        Edit::LeftOut | Edit::OtherWholeArray | Edit::ReadsOtherArray | Edit::WritesOtherArray
            if hands_over =>
        {
            Mistake::NotCopiedBack
        }
        Edit::LeftOut => Mistake::StaleWorkArray,
        Edit::OtherWholeArray
            if is_fresh || slip.replacements().any(|(_, wrong)| wrong.clears()) =>
        {
            Mistake::StaleWorkArray
        }
        _ if exchanges_subscripts(slip) => Mistake::Transposed,
        _ => Mistake::WrongCopy,
    }
}

fn in_print(slip: &Slip, line: &StyleLine) -> Mistake {
    match slip.edit {
        Edit::LeftOut | Edit::Moved if line.statement.clears() => Mistake::StalePrintArray,
        Edit::Moved => Mistake::MisplacedStatement,
        Edit::ReadsElsewhere if exchanges_subscripts(slip) => Mistake::Transposed,
        _ => Mistake::WrongPicture,
    }
}

fn exchanges_subscripts(slip: &Slip) -> bool {
    let is_exchanged = |element: Option<Element>| {
        element
            .is_some_and(|it| Element { row: it.col, col: it.row, ..it }.offset() == Some((0, 0)))
    };
    slip.statements()
        .is_some_and(|(_, wrong)| is_exchanged(wrong.source()) || is_exchanged(wrong.target()))
}

/// Whether this is the line that keeps a cell out of its own sum.
fn skips_the_cell_itself(statement: Statement) -> bool {
    matches!(statement, Statement::Add(_, -1) | Statement::Increase(_, -1))
        || compared_variable(statement) == Some(Variable::Down)
}

/// Whether this line keeps a subscript on the board.
fn is_about_the_edge(statement: Statement) -> bool {
    let variable = match statement {
        Statement::Loop { variable, .. } => Some(variable),
        other => compared_variable(other),
    };
    matches!(variable, Some(Variable::Row | Variable::Col))
}

fn compared_variable(mut statement: Statement) -> Option<Variable> {
    match statement.test_mut()?.conditions_mut().next()? {
        Condition::Compare(Value::Formula(formula), ..) => Some(formula.base),
        _ => None,
    }
}

/// See [`Slip::is_local`]. What the work array holds depends on how the copy is written, so a slip
/// that reads it or leaves it unwritten is not local.
fn is_local(slip: &Slip, line: &StyleLine) -> bool {
    let stands_alone =
        slip.style == Style::plain() || slip.style.lines.iter().all(|line| line.place.is_in_cell());
    let changes_only_a_reading = match slip.edit {
        Edit::ReadsElsewhere | Edit::ReadsOtherLine | Edit::AsksOtherSum | Edit::OtherBounds => {
            true
        }
        Edit::OtherTest | Edit::OtherNumber | Edit::OtherOperator | Edit::LeftOut => {
            line.part == Part::Sum && slip.mistake != Mistake::CounterNotReset
        }
        _ => false,
    };
    stands_alone && line.place.is_in_cell() && changes_only_a_reading
}
