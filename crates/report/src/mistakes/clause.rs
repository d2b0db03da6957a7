//! Any slip as one clause, in the student's own terms. There `i` is the row and `j` the column.

use lifeteach_check::{Mistake, Part};
use lifeteach_model::{
    Array, Condition, Edit, Element, Law, Place, Recipe, Slip, Statement, Test, Value, Variable,
    Verdict,
};
use lifeteach_reference::{Border, Rule, Size};

use super::neighbors::cell_at;
use super::{border, rule};
use crate::words::list;

/// Such as "the term that should read the cell to the left reads column j-i".
/// The slip is one of the `recipe`'s.
pub fn slip_clause(slip: &Slip, recipe: &Recipe, size: Size) -> String {
    let (right, wrong) = slip.statements().unwrap_or((Statement::Nothing, Statement::Nothing));
    let subject = subject(slip, right);
    // The bounds are shown as numbers only where they do not depend on the border.
    let plain = Recipe::right(Rule::CONWAY, Border::Dead).program();
    let [right_shown, wrong_shown] = [right, wrong].map(|it| plain.in_numbers(it, size));
    let elements = |of: fn(Statement) -> Option<Element>| of(right_shown).zip(of(wrong_shown));
    match (slip.edit, right_shown, wrong_shown) {
        _ if slip.mistake == Mistake::BoardWiped => "every result is lost".to_owned(),
        (Edit::ReadsOtherLine, ..) => {
            elements(Statement::source).map(whole_line).unwrap_or_default()
        }
        (Edit::ReadsElsewhere, ..) => format!(
            "{subject} reads {}",
            elements(Statement::source).map(place).unwrap_or_default()
        ),
        (Edit::WritesElsewhere, ..) => format!(
            "{subject} writes to {}",
            elements(Statement::target).map(place).unwrap_or_default()
        ),
        (Edit::AsksOtherSum, _, wrong) => other_sum(wrong),
        (Edit::ReadsOtherArray, ..) => format!(
            "{subject} reads {}",
            elements(Statement::source).map(other_array).unwrap_or_default()
        ),
        (Edit::WritesOtherArray, ..) => format!(
            "{subject} writes to {}",
            elements(Statement::target).map(other_array).unwrap_or_default()
        ),
        (Edit::OtherNumber, _, Statement::SetSum(value)) => {
            format!("the sum begins at {value}, not at 0")
        }
        (Edit::OtherNumber, _, Statement::Add(Value::Vacancy(_), _)) => {
            format!("{subject} counts an empty cell, and not an organism")
        }
        (Edit::OtherNumber, _, Statement::Add(Value::Times(variable, _), _)) => {
            format!("{subject} counts {variable} for an organism, and not 1")
        }
        (Edit::OtherNumber, _, Statement::Add(Value::Plus(number, _), _)) => {
            format!("{subject} has its {number:+} outside the subscripts")
        }
        (Edit::OtherNumber, _, Statement::Add(value, _)) => {
            format!("{subject} counts {value} whatever the cell holds")
        }
        (Edit::OtherNumber, _, Statement::Start(value)) => {
            format!("the start cells hold {value}, and each adds that to its neighbors' sums")
        }
        (Edit::OtherNumber, _, Statement::Write(_, Value::Element(_))) => {
            "each result begins as that of the cell before, as when a flag is not cleared for each cell".to_owned()
        }
        (Edit::OtherNumber, _, Statement::Write(_, value)) => format!("{subject} writes {value}"),
        (Edit::OtherNumber, _, Statement::Increase(_, amount)) => {
            format!("{subject} adds {amount}")
        }
        (Edit::OtherNumber, ..) => format!("{subject} fills it with 1, not with 0"),
        (Edit::OtherOperator, _, Statement::AddToBoard) => {
            "the work array is added to the board, and not copied to it".to_owned()
        }
        (Edit::OtherOperator, _, Statement::Add(Value::Unless(other, term), _)) => {
            let [one, other] = [Element::neighbor(other), term].map(|it| place((it, it)));
            format!(
                "{one} and {other} count only 1 together, as when an else joins their tests or an \
                 \"or\" stands for +"
            )
        }
        (Edit::OtherOperator, _, Statement::Add(_, -1)) => format!("{subject} is subtracted"),
        (Edit::OtherOperator, _, wrong) if wrong.adds_sum_to_itself() => {
            "the sum so far is added to itself with a term, as in sum += sum + 1".to_owned()
        }
        (Edit::OtherOperator, _, Statement::Add(_, times @ ..=-3)) => format!(
            "the cell itself is taken off the sum {} times, as it is inside a loop that counts",
            -times
        ),
        (Edit::OtherOperator, _, Statement::Add(_, 1)) => {
            "the cell itself is added again where it should be taken off".to_owned()
        }
        (Edit::OtherOperator, _, Statement::Add(..)) => format!("{subject} counts twice"),
        (Edit::OtherOperator, _, Statement::Increase(..)) => {
            format!("{subject} adds 1 to what was there")
        }
        (Edit::OtherOperator, _, Statement::Write(_, Value::Element(_))) => {
            format!("{subject} copies the wrong way")
        }
        (Edit::OtherOperator, ..) => {
            format!("{subject} replaces the count so far, and does not add to it")
        }
        (
            Edit::OtherTest,
            Statement::If(right) | Statement::ElseIf(right),
            Statement::If(wrong) | Statement::ElseIf(wrong),
        ) => {
            let has_gap = slip.mistake == Mistake::StaleWorkArray;
            let gap = if has_gap { ", which leaves a sum that no branch writes a result for" } else { "" };
            format!("{subject} asks \"{wrong}\" and not \"{right}\"{gap}")
        }
        (Edit::SetsInTest, ..) => format!(
            "{subject} sets the cell and does not ask about it, as = does in the place of =="
        ),
        (Edit::OtherBounds, _, Statement::CopyQuarter { by_row }) => format!(
            "only the first quarter of {} is copied back, as when memcpy is given a number of cells \
             for a number of bytes",
            if by_row { "each row" } else { "the work array" }
        ),
        (Edit::OtherBounds | Edit::OneLength, ..) => bounds(slip, right, wrong),
        (Edit::OtherTerms, ..) => format!("{} terms of the sum are wrong", slip.changes.len()),
        (Edit::LeftOut, ..) if slip.mistake == Mistake::UnsetPrintArray => {
            "the empty cells of the start get no symbol, so no test finds them empty".to_owned()
        }
        (Edit::LeftOut, ..) => format!("{subject} is left out"),
        (Edit::Moved, ..) if slip.moves_a_branch() => {
            "the last else of the laws is run only after the inner loop over the cells, as when one \
             indent too few gives it to that loop"
                .to_owned()
        }
        (Edit::Moved, ..) => {
            let subject =
                if slip.parts[0] == Part::Laws { "the deciding of a cell" } else { &subject };
            format!("{subject} comes {}", slip.destination().map(destination).unwrap_or_default())
        }
        (Edit::OtherWholeArray, Statement::Fresh(_), _) => {
            "the work array begins as a copy of the board, though only organisms are written to it".to_owned()
        }
        (Edit::OtherWholeArray, _, Statement::Copy(from, to)) => {
            format!("{} is copied to {}, and not the other way", array(from), array(to))
        }
        (Edit::OtherWholeArray, _, Statement::Fill(..)) => {
            "the work array begins empty, though only births and deaths are written to it".to_owned()
        }
        (Edit::OtherWholeArray, _, Statement::Print(printed) | Statement::PrintNonzero(printed)) => {
            format!("{} is printed", array(printed))
        }
        (Edit::OneArray, ..) => "the results go straight to the board".to_owned(),
        (Edit::ElseLeftOut, ..) => {
            "an else is missing, so the line under it runs with the branch above and overwrites its result".to_owned()
        }
        (Edit::SecondName, ..) if slip.style.clears_work_array() => {
            "the copy only gives the work array a second name, so clearing it empties the board too".to_owned()
        }
        (Edit::SecondName, Statement::Fresh(_), _) => {
            "the work array is only a second name for the board".to_owned()
        }
        (Edit::SecondName, _, Statement::RebindNew) => {
            "the work array is made a name for the board, and not the other way".to_owned()
        }
        (Edit::SecondName, ..) => "the copy only gives the work array a second name".to_owned(),
        (Edit::SharedRows, _, Statement::ShareRows(shared)) if slip.changes.len() == 1 => {
            format!("every row of {} is the same row", array(shared))
        }
        (Edit::SharedRows, ..) => "every row of each array is the same row".to_owned(),
        (Edit::OtherEdges, ..) => {
            let doing = border::doing(&recipe.program(), size, recipe.border);
            format!("the program goes wrong by {doing}")
        }
        (Edit::OtherLaws, ..) => {
            let doing = rule::doing(recipe.program().table, recipe.rule.into());
            format!("the laws go wrong by {doing}")
        }
        (Edit::OtherTest | Edit::OtherWholeArray, ..) => format!("{subject} is mistyped"),
    }
}

/// What the `right` statement is there for.
fn subject(slip: &Slip, right: Statement) -> String {
    let is_about = |variable: Variable| right.to_string().contains(&format!("if {variable} "));
    let words = match (slip.parts[0], right) {
        (Part::Sum, Statement::Write(spare, _)) if slip.style.has_ring => {
            match (spare.col.base, spare.row.base) {
                (Variable::Col, Variable::Zero) => {
                    "the line that fills the spare row above the board"
                }
                (Variable::Col, _) => "the line that fills the spare row below the board",
                (Variable::Zero, Variable::Row) => {
                    "the line that fills the spare column left of the board"
                }
                (_, Variable::Row) => "the line that fills the spare column right of the board",
                (Variable::Zero, Variable::Zero) => {
                    "the line that fills the upper left spare corner"
                }
                (_, Variable::Zero) => "the line that fills the upper right spare corner",
                (Variable::Zero, _) => "the line that fills the lower left spare corner",
                _ => "the line that fills the lower right spare corner",
            }
        }
        (Part::Sum, Statement::Loop { variable: Variable::Col, .. }) if slip.style.has_ring => {
            "the loop that fills the spare rows"
        }
        (Part::Sum, _) if slip.style.has_ring => "the loop that fills the spare columns",
        (_, Statement::Add(_, -1)) => "the line that takes the cell itself off the sum",
        (_, Statement::Add(Value::Element(term), _)) if term.array == Array::Threes => {
            let (down, right) = term.offset().unwrap_or_default();
            let cell = cell_at(down.into(), right.into());
            return format!("the term that should read the partial sum of {cell}");
        }
        (Part::Sum, Statement::Write(..)) => "a line that stores a cell's sum so far in a table",
        (Part::Copy, Statement::Increase(_, -1)) => {
            "the line that takes a dead organism off the list"
        }
        (Part::Copy, Statement::Increase(..)) => {
            "the line that puts a newborn organism on the list"
        }
        (_, Statement::Add(Value::Element(term), _)) => match term.offset() {
            Some((down, right)) => {
                return format!("the term that should read {}", cell_at(down.into(), right.into()));
            }
            None => {
                return format!("the term that should read row {}, column {}", term.row, term.col);
            }
        },
        (_, Statement::AddNeighbors(_)) => {
            "the count that should be made around the cell being decided"
        }
        (_, Statement::SetSum(Value::Element(term))) if term.array == Array::Board => {
            "the first term of the sum"
        }
        (_, Statement::SetSum(Value::Element(_)))
            if slip.parts[..] != [Part::Sum, Part::Laws] && slip.style.stores_sums() =>
        {
            "a line that should go on from a cell's sum so far"
        }
        (_, Statement::SetSum(Value::Element(_))) => {
            "the line that should look up the cell's own count"
        }
        (_, Statement::SetSum(_)) => "the line that sets the sum to 0",
        (_, Statement::Increase(_, -1)) => {
            "the line that should take 1 off the organism's own count"
        }
        (_, Statement::Increase(..)) => "the line that should add 1 to a neighbor's count",
        (Part::Sum, Statement::If(_)) if right.source().is_some() => {
            "the test for an organism to count"
        }
        (Part::Sum, Statement::If(_))
            if is_about(Variable::Down) || is_about(Variable::NearRow) =>
        {
            "the test that skips the cell itself"
        }
        (Part::Sum, Statement::If(_)) => "the test that keeps a subscript on the board",
        (Part::Sum, Statement::Loop { .. }) => "the counting",
        (_, Statement::Write(Element { array: Array::Births, .. }, _)) => {
            "the line that notes a birth"
        }
        (_, Statement::Write(Element { array: Array::Deaths, .. }, _)) => {
            "the line that notes a death"
        }
        (Part::Laws, Statement::Write(_, Value::Formula(value))) if value.constant == 0 => {
            "a line that should leave the cell empty"
        }
        (Part::Laws, Statement::Write(_, Value::Formula(_))) => {
            "a line that should put an organism in the cell"
        }
        (Part::Laws, Statement::Write(..))
            if slip.edit == Edit::ReadsElsewhere || slip.edit == Edit::ReadsOtherArray =>
        {
            "the line that should take the cell's own state"
        }
        (Part::Laws, Statement::Write(..)) => "the line that stores a cell's result",
        (Part::Laws, _) if right.source().is_none() => "a test of the sum",
        (Part::Laws, _) => "a test that should ask about the cell itself",
        (Part::Copy, Statement::Write(..)) if right.clears() => {
            "the line that copies an empty cell back"
        }
        (Part::Copy, Statement::Write(_, Value::Formula(_))) => {
            "the line that copies an organism back"
        }
        (Part::Copy, Statement::If(_)) => "the test for an organism to copy back",
        (Part::Print, Statement::Write(_, Value::Formula(value))) if value.constant == 0 => {
            "the line that marks an empty cell in the print array"
        }
        (Part::Print, Statement::Write(..)) if slip.is_before_generations() => {
            "the printing of the start"
        }
        (Part::Print, Statement::Write(..)) if slip.style.prints_start_apart() => {
            "the printing of the boards after the start"
        }
        (Part::Print, Statement::Write(_, Value::Element(_))) => {
            "the line that prints a row of the print array"
        }
        (Part::Print, Statement::Write(..)) => "the line that marks an organism in the print array",
        (Part::Print, Statement::If(_)) => "the test for an organism to print",
        (Part::Print, Statement::Loop { .. }) => "the filling of the print array",
        (Part::Sum, Statement::Fill(..)) if slip.changes.len() > 1 => "the counting",
        (_, Statement::Fill(..)) if slip.changes.len() > 1 => {
            "the clearing of the lists of births and deaths"
        }
        (_, Statement::Fill(filled, _)) => {
            return format!("the line that clears {}", array(filled));
        }
        (_, Statement::Fresh(_)) => "the line that makes a fresh work array",
        (_, Statement::Copy(Array::Board, _)) => "the copy of the board to the work array",
        (_, Statement::Start(_)) => "the setting of the start cells",
        (Part::Print, _) => "the printing",
        _ => "the copy back to the board",
    };
    words.to_owned()
}

/// Where the `wrong` element lies, by the subscripts that are not the `right` one's.
fn place((right, wrong): (Element, Element)) -> String {
    match (right.row == wrong.row, right.col == wrong.col, wrong.offset()) {
        (.., Some((down, right))) => cell_at(down.into(), right.into()),
        (true, ..) => format!("column {}", wrong.col),
        (_, true, _) => format!("row {}", wrong.row),
        _ => format!("row {}, column {}", wrong.row, wrong.col),
    }
}

/// Such as "the three terms that should read the row below read row i+2", from the first of them.
fn whole_line((right, wrong): (Element, Element)) -> String {
    let (meant, read) = match (right.row == wrong.row, right.row.constant, right.col.constant) {
        (false, ..0, _) => ("row above", format!("row {}", wrong.row)),
        (false, ..) => ("row below", format!("row {}", wrong.row)),
        (true, _, ..0) => ("column to the left", format!("column {}", wrong.col)),
        (true, ..) => ("column to the right", format!("column {}", wrong.col)),
    };
    format!("the three terms that should read the {meant} read {read}")
}

/// Such as "the test for a birth takes the sum of row j, column i".
fn other_sum(mut wrong: Statement) -> String {
    let mut conditions = wrong.test_mut().into_iter().flat_map(Test::conditions_mut);
    let clause = |condition: &mut Condition| {
        let Condition::SumAround(middle, verdict) = *condition else { return None };
        let test = match verdict {
            Verdict::GivesBirth => "a birth",
            Verdict::KeepsAlive | Verdict::ChangesNothing => "survival",
            Verdict::Kills => "a death",
            Verdict::KillsBy(Law::Loneliness) => "loneliness",
            Verdict::KillsBy(_) => "overcrowding",
        };
        let place = place((Element::beside(middle.array, 0, 0), middle));
        Some(format!("the test for {test} takes the sum of {place}"))
    };
    conditions.find_map(clause).unwrap_or_default()
}

fn other_array((right, wrong): (Element, Element)) -> String {
    format!("{} in place of {}", array(wrong.array), array(right.array))
}

pub fn array(array: Array) -> &'static str {
    match array {
        Array::Board => "the board",
        Array::New => "the work array",
        Array::Counts => "the table of counts",
        Array::Threes => "the table of partial sums",
        Array::Births => "the list of births",
        Array::Deaths => "the list of deaths",
        Array::Page => "the page",
        Array::Picture => "the print array",
    }
}

fn bounds(slip: &Slip, right: Statement, wrong: Statement) -> String {
    let (
        Statement::Loop { variable, from, to, .. },
        Statement::Loop { variable: typed, from: first, to: last, .. },
    ) = (right, wrong)
    else {
        return String::new();
    };
    let over = match variable {
        Variable::Row => "the rows",
        Variable::Col => "the columns",
        Variable::Down => "the row offsets",
        Variable::NearRow => "the rows around the cell",
        Variable::NearCol => "the columns around the cell",
        _ => "the column offsets",
    };
    let loop_ = match slip.parts[0] {
        _ if slip.replacements().count() > 1 => "each loop".to_owned(),
        Part::Sum if slip.style.has_ring => subject(slip, right),
        Part::Copy => format!("the copy's loop over {over}"),
        Part::Print => format!("the printing's loop over {over}"),
        _ => format!("the loop over {over}"),
    };
    let off = |verb: &str, by: i16| {
        (by != 0)
            .then(|| format!("{verb} {} too {}", by.abs(), if by < 0 { "early" } else { "late" }))
    };
    match variable {
        _ if typed != variable => format!("{loop_} counts with the other loop's variable"),
        Variable::Down | Variable::Right | Variable::NearRow | Variable::NearCol => {
            format!("{loop_} runs from {first} to {last}, not from {from} to {to}")
        }
        _ if wrong.is_never_set_back() => format!(
            "{loop_} runs only in the first generation, as when its counter is never set back"
        ),
        _ if wrong.is_bounded_by_row() && first != from => format!("{loop_} begins at {first}"),
        _ if wrong.is_bounded_by_row() => format!("{loop_} ends at {last}"),
        _ if last == first.plus(-1) => format!("{loop_} never runs"),
        _ if last == first => format!("{loop_} ends after its first round"),
        _ if last.base != to.base => format!(
            "{loop_} ends at the number of {}",
            if variable == Variable::Row { "columns" } else { "rows" }
        ),
        _ => {
            let ends = [
                off("begins", first.constant - from.constant),
                off("ends", last.constant - to.constant),
            ];
            format!("{loop_} {}", list(ends.into_iter().flatten(), "and"))
        }
    }
}

fn destination(place: Place) -> &'static str {
    match place {
        Place::Once => "before the loop over the generations, and not inside it",
        Place::First | Place::Print => "inside the loop over the generations",
        Place::Before | Place::Loops => "before the loops over the cells",
        Place::LineBegin => "inside the outer loop over the cells",
        Place::Begin | Place::Count => {
            "inside the loops over the cells, before each cell is counted"
        }
        Place::InnerOffset => "inside the loops that count the neighbors",
        Place::OuterOffset => "inside the counting of the neighbors, but outside its inner loop",
        Place::Decide | Place::End => "inside the loops over the cells",
        Place::LineEnd => "after the inner loop over the cells, but inside the outer one",
        Place::After | Place::Last => "after the loops over the cells",
    }
}
