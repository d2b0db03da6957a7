//! Statements as pseudocode. `parse` reads the same text back.

use std::fmt::{self, Display, Formatter};

use crate::laws::Law;
use crate::memory::UNSET;
use crate::statement::{
    Array, Condition, Element, Formula, Relation, Statement, Test, Value, Variable, Verdict,
};

pub(crate) const VARIABLES: [(Variable, &str); 10] = [
    (Variable::Row, "i"),
    (Variable::Col, "j"),
    (Variable::Down, "di"),
    (Variable::Right, "dj"),
    (Variable::NearRow, "r"),
    (Variable::NearCol, "c"),
    (Variable::Rows, "rows"),
    (Variable::Cols, "cols"),
    (Variable::Margin, "margin"),
    (Variable::Sum, "sum"),
];

pub(crate) const ARRAYS: [(Array, &str); 8] = [
    (Array::Board, "board"),
    (Array::New, "new"),
    (Array::Counts, "counts"),
    (Array::Threes, "threes"),
    (Array::Births, "births"),
    (Array::Deaths, "deaths"),
    (Array::Picture, "picture"),
    (Array::Page, "page"),
];

pub(crate) const RELATIONS: [(Relation, &str); 6] = [
    (Relation::Equal, "is"),
    (Relation::Unequal, "isn't"),
    (Relation::Less, "<"),
    (Relation::AtMost, "<="),
    (Relation::Greater, ">"),
    (Relation::AtLeast, ">="),
];

fn name_of<T: PartialEq>(item: T, names: &[(T, &'static str)]) -> &'static str {
    names.iter().find(|(named, _)| *named == item).map_or("", |(_, name)| name)
}

impl Display for Variable {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(name_of(*self, &VARIABLES))
    }
}

impl Display for Array {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(name_of(*self, &ARRAYS))
    }
}

impl Display for Formula {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_taken_off = self.step != Variable::Zero && self.sign < 0;
        if self.base == Variable::Zero && is_taken_off && self.constant > 1 {
            return write!(f, "{}-{}", self.constant, self.step);
        }
        let mut text = self.base.to_string();
        if self.step != Variable::Zero {
            text += &format!("{}{}", if self.sign < 0 { '-' } else { '+' }, self.step);
        }
        if text.is_empty() || self.constant != 0 && !self.counts_from_zero() {
            text += &format!("{:+}", self.constant);
        }
        f.write_str(text.trim_start_matches('+'))
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{},{}]", self.array, self.row, self.col)
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Formula(formula) => formula.fmt(f),
            Self::Element(element) | Self::Wrapped(element) => element.fmt(f),
            Self::Vacancy(element) => write!(f, "({element} is 0)"),
            Self::Times(variable, element) => write!(f, "{variable}*{element}"),
            Self::Plus(number, element) => write!(f, "{element}{number:+}"),
            Self::Unless(other, element) => {
                write!(f, "({element} unless {})", Element::neighbor(*other))
            }
            Self::WithSum(element) => write!(f, "sum+{element}"),
            Self::WithSumIfAlive(element) => write!(f, "(sum+1)*{element}"),
            Self::Laws(element) => write!(f, "laws({element}, sum)"),
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Compare(value, relation, formula) => {
                write!(f, "{value} {} {formula}", name_of(*relation, &RELATIONS))
            }
            Self::Sets(element, formula) => write!(f, "(set {element} to {formula})"),
            Self::Sum(verdict) => write!(f, "sum {verdict}"),
            Self::SumAround(Element { row, col, .. }, verdict) => {
                write!(f, "sum at [{row},{col}] {verdict}")
            }
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GivesBirth => "gives birth",
            Self::KeepsAlive => "keeps alive",
            Self::KillsBy(Law::Loneliness) => "is too low",
            Self::KillsBy(_) => "is too high",
            Self::ChangesNothing => "changes nothing",
            Self::Kills => "kills",
        })
    }
}

impl Display for Test {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(only) => only.fmt(f),
            Self::Both(first, second) => write!(f, "{first} and {second}"),
            Self::Either(first, second) => write!(f, "{first} or {second}"),
        }
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Nothing => Ok(()),
            Self::Repeat => f.write_str("repeat:"),
            Self::Loop { variable, from, to, backward: false } => {
                write!(f, "for {variable} = {from} to {to}:")
            }
            Self::Loop { variable, from, to, backward: true } => {
                write!(f, "for {variable} = {to} down to {from}:")
            }
            Self::If(test) => write!(f, "if {test}:"),
            Self::ElseIf(test) => write!(f, "else if {test}:"),
            Self::Else => f.write_str("else:"),
            Self::SetSumIfAlive(element) => write!(f, "sum = 1 if {element} is 1"),
            Self::SetSum(value) => write!(f, "sum = {value}"),
            Self::Add(value, 1) => write!(f, "add {value} to sum"),
            Self::Add(value, -1) => write!(f, "take {value} from sum"),
            Self::Add(value, 2) => write!(f, "add {value} to sum twice"),
            Self::Add(value, times) => write!(f, "add {value} to sum {times} times"),
            Self::AddNeighbors(element) => write!(f, "add neighbors of {element}"),
            Self::Write(element, value) => write!(f, "{element} = {value}"),
            Self::Increase(element, amount) => write!(f, "add {amount} to {element}"),
            Self::Start(1) => f.write_str("set the start cells on board"),
            Self::Start(value) => write!(f, "set the start cells on board to {value}"),
            Self::Fill(array, UNSET) => write!(f, "leave {array} unset"),
            Self::Fill(array, value) => write!(f, "fill {array} with {value}"),
            Self::Copy(from, to) => write!(f, "copy {from} to {to}"),
            Self::AddToBoard => f.write_str("add new to board"),
            Self::CopyQuarter { by_row: false } => f.write_str("copy a quarter of new to board"),
            Self::CopyQuarter { by_row: true } => {
                f.write_str("copy a quarter of each row to board")
            }
            Self::Swap => f.write_str("swap new and board"),
            Self::Rebind => f.write_str("make board a name for new"),
            Self::RebindNew => f.write_str("make new a name for board"),
            Self::Fresh(value) => write!(f, "make new a fresh array of {value}"),
            Self::ShareRows(array) => write!(f, "make all rows of {array} one row"),
            Self::Print(array) => write!(f, "print {array}"),
            Self::PrintNonzero(array) => write!(f, "print where {array} isn't 0"),
        }
    }
}
