//! The little language in which the programs are written. Rows and columns count from 1.
//!
//! The enums that nest have a plain tag each, since the interpreter is much slower without.

use crate::laws::Law;

/// How far down and to the right each neighbor lies, row by row.
pub(crate) const NEIGHBORS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A whole number with a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variable {
    /// Always 0. It fills the place of a variable that a formula does not have.
    Zero,
    /// `i`, the row of the cell in hand.
    Row,
    /// `j`, its column.
    Col,
    /// `di`, the offset to a neighbor's row.
    Down,
    /// `dj`, the offset to a neighbor's column.
    Right,
    /// `r`, a neighbor's row.
    NearRow,
    /// `c`, a neighbor's column.
    NearCol,
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// 1 where the border is infertile, and otherwise 0.
    Margin,
    /// The count of neighbors.
    Sum,
}

/// The name of an array of the board's size. Two names may come to mean one array.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Array {
    /// The generation that is being read.
    Board,
    /// The work array, which takes the results.
    New,
    /// Each cell's count of neighbors.
    Counts,
    /// The sum of each cell and those above and below it.
    Threes,
    /// Marks the cells that are to get an organism.
    Births,
    /// Marks the cells that are to be emptied.
    Deaths,
    /// The print array.
    Picture,
    /// What is printed, where the print array goes out a row at a time.
    Page,
}

/// `base + sign * step + constant`, which is all that a subscript or a bound needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Formula {
    /// The first variable.
    pub base: Variable,
    /// The second variable.
    pub step: Variable,
    /// 1 or -1.
    pub sign: i8,
    /// What is added to them.
    pub constant: i16,
}

/// One cell of an array, such as `board[i-1,j]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Element {
    /// The array.
    pub array: Array,
    /// The first subscript.
    pub row: Formula,
    /// The second subscript.
    pub col: Formula,
}

/// What can be added, written or compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Value {
    /// A number or a variable.
    Formula(Formula),
    /// What an array holds.
    Element(Element),
    /// 1 where an array holds 0, and otherwise 0. It is a test for an organism, reversed.
    Vacancy(Element),
    /// What an array holds, times a variable that was typed for the 1 that an organism counts.
    Times(Variable, Element),
    /// The sum so far and what an array holds, as `sum += sum + term` adds them.
    WithSum(Element),
    /// The sum so far and 1 for an organism, and 0 for an empty cell.
    WithSumIfAlive(Element),
    /// What an array holds and a number, which has slipped out of the last subscript.
    Plus(i8, Element),
    /// What an array holds, or 0 if the neighbor with this number is alive. They are numbered from 0,
    /// row by row.
    Unless(u8, Element),
    /// What an array holds, where `i` has been wrapped at the rows and `j` at the columns, whichever
    /// subscript each is then used for.
    Wrapped(Element),
    /// 1 if a cell in this state lives with the current sum, and otherwise 0.
    Laws(Element),
}

/// How two numbers are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// One question in a test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Condition {
    /// Two numbers are compared.
    Compare(Value, Relation, Formula),
    /// `=` for `==`: the element is set, and the answer is whether it is now other than 0.
    Sets(Element, Formula),
    /// What the laws make of the sum.
    Sum(Verdict),
    /// What they make of the organisms around an element, which are counted for this test alone.
    SumAround(Element, Verdict),
}

/// What a sum may come to under the laws.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Verdict {
    /// It gives birth in an empty cell.
    GivesBirth,
    /// It keeps an organism alive.
    KeepsAlive,
    /// It keeps an organism alive and gives no birth.
    ChangesNothing,
    /// It kills an organism.
    Kills,
    /// It does so by this law.
    KillsBy(Law),
}

/// The test of an `if`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Test {
    /// One condition.
    One(Condition),
    /// `and`.
    Both(Condition, Condition),
    /// `or`.
    Either(Condition, Condition),
}

/// One line of a program. The lines that are indented below a loop or a test belong to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Statement {
    /// Stands where a statement was left out, so that the two programs keep the same lines.
    Nothing,
    /// The loop over the generations. It has no end, since the output says how far it went.
    Repeat,
    /// A counting loop. Both bounds are included.
    Loop {
        /// The variable that counts.
        variable: Variable,
        /// The lower bound.
        from: Formula,
        /// The upper bound.
        to: Formula,
        /// Whether it counts down.
        backward: bool,
    },
    /// The first test of a chain.
    If(Test),
    /// A further test.
    ElseIf(Test),
    /// The end of a chain.
    Else,
    /// Gives the sum a value.
    SetSum(Value),
    /// Sets the sum to 1 if an element holds an organism, where it should add that.
    SetSumIfAlive(Element),
    /// Adds a value to the sum so many times. -1 takes it off.
    Add(Value, i8),
    /// Adds the eight cells around an element to the sum.
    AddNeighbors(Element),
    /// Gives an element a value.
    Write(Element, Value),
    /// Adds a number to an element.
    Increase(Element, i8),
    /// Gives the start cells of the board this value.
    Start(i8),
    /// Gives every element of an array one value.
    Fill(Array, i8),
    /// Copies the first array to the second.
    Copy(Array, Array),
    /// Adds each element of `new` to that of `board`.
    AddToBoard,
    /// Copies only a quarter of `new` to `board`, as `memcpy` does with a count of integers for one
    /// of bytes.
    CopyQuarter {
        /// Whether it is the first quarter of each row, and not of the whole array.
        by_row: bool,
    },
    /// The names `board` and `new` trade arrays.
    Swap,
    /// The name `board` comes to mean the array of `new`.
    Rebind,
    /// The name `new` comes to mean the array of `board`.
    RebindNew,
    /// The name `new` comes to mean another array, filled with this value.
    Fresh(i8),
    /// From here on every row of the array is one and the same, as `[[0] * n] * n` makes it.
    ShareRows(Array),
    /// Prints an organism wherever the array holds 1.
    Print(Array),
    /// Prints an organism wherever the array holds anything but 0.
    PrintNonzero(Array),
}

impl Formula {
    /// A plain number.
    pub const fn number(constant: i16) -> Self {
        Self { base: Variable::Zero, step: Variable::Zero, sign: 1, constant }
    }

    /// A variable alone.
    pub const fn variable(base: Variable) -> Self {
        Self { base, ..Self::number(0) }
    }

    /// The same with `amount` added.
    #[must_use]
    pub fn plus(self, amount: i16) -> Self {
        Self { constant: self.constant + amount, ..self }
    }

    /// Whether this is `i` or `j` typed for `1` in a language that counts from 0. There `j-i` is
    /// `j-i+1` in our counting, and it is shown as the student would have typed it.
    pub fn counts_from_zero(self) -> bool {
        matches!(self.step, Variable::Row | Variable::Col) && self.constant == -i16::from(self.sign)
    }
}

impl Element {
    /// The element at `[i+down,j+right]`.
    pub fn beside(array: Array, down: i16, right: i16) -> Self {
        let (row, col) = (Formula::variable(Variable::Row), Formula::variable(Variable::Col));
        Self { array, row: row.plus(down), col: col.plus(right) }
    }

    /// The neighbor with this number on the board. They are numbered from 0, row by row.
    pub fn neighbor(number: u8) -> Self {
        let (down, right) = NEIGHBORS[usize::from(number)];
        Self::beside(Array::Board, down as i16, right as i16)
    }

    /// `(down, right)`, if this element lies at a fixed offset from the cell in hand.
    pub fn offset(self) -> Option<(i16, i16)> {
        let (down, right) = (self.row.constant, self.col.constant);
        (self == Self::beside(self.array, down, right)).then_some((down, right))
    }
}

impl Value {
    fn element_mut(&mut self) -> Option<&mut Element> {
        match self {
            Self::Element(element)
            | Self::Vacancy(element)
            | Self::WithSum(element)
            | Self::WithSumIfAlive(element)
            | Self::Wrapped(element)
            | Self::Times(_, element)
            | Self::Plus(_, element)
            | Self::Unless(_, element)
            | Self::Laws(element) => Some(element),
            Self::Formula(_) => None,
        }
    }
}

impl Test {
    /// Its one or two conditions.
    pub fn conditions_mut(&mut self) -> impl Iterator<Item = &mut Condition> {
        let (first, second) = match self {
            Self::One(only) => (only, None),
            Self::Both(first, second) | Self::Either(first, second) => (first, Some(second)),
        };
        [first].into_iter().chain(second)
    }
}

impl Statement {
    /// The element that it writes to.
    pub fn target_mut(&mut self) -> Option<&mut Element> {
        match self {
            Self::Write(target, _) | Self::Increase(target, _) => Some(target),
            _ => None,
        }
    }

    /// The element that it reads. No statement of any style reads two.
    pub fn source_mut(&mut self) -> Option<&mut Element> {
        match self {
            Self::SetSum(value) | Self::Add(value, _) | Self::Write(_, value) => {
                value.element_mut()
            }
            Self::AddNeighbors(element) | Self::SetSumIfAlive(element) => Some(element),
            Self::If(test) | Self::ElseIf(test) => {
                test.conditions_mut().find_map(|condition| match condition {
                    Condition::Compare(value, ..) => value.element_mut(),
                    Condition::Sets(element, _) => Some(element),
                    _ => None,
                })
            }
            _ => None,
        }
    }

    /// The element that it writes to.
    pub fn target(mut self) -> Option<Element> {
        self.target_mut().copied()
    }

    /// The element that it reads.
    pub fn source(mut self) -> Option<Element> {
        self.source_mut().copied()
    }

    /// The test of an `if` or an `else if`.
    pub fn test_mut(&mut self) -> Option<&mut Test> {
        match self {
            Self::If(test) | Self::ElseIf(test) => Some(test),
            _ => None,
        }
    }

    /// Whether it is a loop that has the row of the cell in hand in a bound.
    pub fn is_bounded_by_row(self) -> bool {
        let has_row = |bound: Formula| [bound.base, bound.step].contains(&Variable::Row);
        matches!(self, Self::Loop { from, to, .. } if has_row(from) || has_row(to))
    }

    /// Whether it is a loop that begins where it last ended.
    pub fn is_never_set_back(self) -> bool {
        matches!(self, Self::Loop { variable, from, .. } if from.base == variable)
    }

    /// Whether it adds the sum so far to itself, with a term.
    pub fn adds_sum_to_itself(self) -> bool {
        matches!(self, Self::Add(Value::WithSum(_) | Value::WithSumIfAlive(_), _))
    }

    /// Whether it writes a sum to the table of counts.
    pub fn stores_sum(self) -> bool {
        matches!(self, Self::Write(Element { array: Array::Counts, .. }, _))
    }

    /// Whether it writes 0 to an element or to a whole array.
    pub fn clears(self) -> bool {
        match self {
            Self::Write(_, value) => value == Value::Formula(Formula::number(0)),
            other => matches!(other, Self::Fill(_, 0)),
        }
    }

    /// Whether it takes one of the board and the work array to the other, as a whole.
    pub fn joins_both_arrays(self) -> bool {
        use Statement::*;
        matches!(self, Copy(..) | AddToBoard | CopyQuarter { .. } | Swap | Rebind | RebindNew)
    }

    /// Whether it goes on with the chain of tests above it.
    pub fn continues_chain(self) -> bool {
        matches!(self, Self::ElseIf(_) | Self::Else)
    }

    /// The same statement in a program that has no work array, and uses the board for it.
    pub(crate) fn with_one_array(mut self) -> Self {
        let rename = |element: Option<&mut Element>| {
            if let Some(element) = element.filter(|element| element.array == Array::New) {
                element.array = Array::Board;
            }
        };
        let copies_back = self.target().map(|it| it.array) == Some(Array::Board)
            && self.source().map(|it| it.array) == Some(Array::New);
        rename(self.target_mut());
        rename(self.source_mut());
        match self {
            _ if self.joins_both_arrays() || copies_back && self.target() == self.source() => {
                Self::Nothing
            }
            Self::Fresh(_) | Self::Fill(Array::New, _) => Self::Nothing,
            Self::Print(Array::New) => Self::Print(Array::Board),
            other => other,
        }
    }
}
