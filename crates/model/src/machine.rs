//! The interpreter. The search, the replay and the debugger all run programs with it.

mod elements;
mod stepping;

use std::sync::Arc;

use lifeteach_reference::{Board, Cell};

use crate::event::{Action, Event};
use crate::laws::Entry;
use crate::memory::Memory;
use crate::program::{Jump, Line, Program};
use crate::statement::{Array, Condition, Formula, Relation, Statement, Test, Value, Variable};

/// The deepest that loops can be nested.
const MOST_DEPTH: usize = 16;

/// A statement on a whole array counts as one unit of work for this many cells.
const CELLS_PER_WORK: usize = 32;

/// A program in the middle of its run. A clone goes on from the same place.
#[derive(Debug, Clone)]
pub struct Machine {
    /// The arrays.
    pub memory: Memory,
    /// How much more work it may do. Running one line is one unit.
    pub allowance: usize,
    /// Whether a subscript has left the array.
    pub has_left_array: bool,
    /// The cells since the last printing for which it read past the whole array. It took 0 there.
    pub unsure: Vec<Cell>,
    start: Arc<[Cell]>,
    variables: [i32; Variable::Sum as usize + 1],
    /// For each depth, where the loop there has got to. A loop's variable is only a copy of that.
    counters: [i32; MOST_DEPTH],
    at: Jump,
    /// The array that was printed last, and whether any value but 0 showed as an organism.
    printed: (Array, bool),
    has_failed: bool,
    events: Option<Vec<Event>>,
}

/// Why a machine has stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It has printed a board, which [`Machine::shows`] tells.
    Printed,
    /// It is at the beginning or the end of a cell, as it was asked to be.
    AtCell,
    /// A subscript has stopped the program, or the allowance is spent.
    Failed,
}

impl Machine {
    /// A machine that has done nothing yet, with no limit on its work.
    pub fn new(start: &Board) -> Self {
        let mut variables = [0; _];
        variables[Variable::Rows as usize] = start.size().rows as i32;
        variables[Variable::Cols as usize] = start.size().cols as i32;
        Self {
            memory: Memory::new(start.size()),
            allowance: usize::MAX,
            has_left_array: false,
            unsure: Vec::new(),
            start: start.organisms().collect(),
            variables,
            counters: [0; _],
            at: Jump::default(),
            printed: (Array::Board, false),
            has_failed: false,
            events: None,
        }
    }

    /// Makes it ready for another program. That is cheaper than a new machine.
    pub fn reset(&mut self) {
        self.memory.reset();
        self.unsure.clear();
        (self.at, self.has_failed, self.has_left_array) = (Jump::default(), false, false);
        for variable in
            [Variable::Row, Variable::Col, Variable::Down, Variable::Right, Variable::Sum]
        {
            self.variables[variable as usize] = 0;
        }
    }

    /// Runs until the next board is printed.
    pub fn run_to_print(&mut self, program: &Program) -> Stop {
        self.run(program, Jump { line: u16::MAX, is_return: false })
    }

    /// Runs until the next cell is taken in hand, or a board is printed first.
    pub fn run_to_cell(&mut self, program: &Program) -> Stop {
        self.run(program, program.lines()[program.cell_loop()].next)
    }

    /// Runs the lines for the cell in hand from their beginning. The `program` may be another than
    /// the one that led here, which is how a slip is tried on a single cell.
    #[inline]
    pub fn run_cell(&mut self, program: &Program) -> Stop {
        (self.at, self.has_failed) = (program.lines()[program.cell_loop()].next, false);
        self.run(program, Jump { line: program.cell_loop() as u16, is_return: true })
    }

    /// The same, and gives all that it did.
    pub fn watch_cell(&mut self, program: &Program) -> Vec<Event> {
        self.watch(|machine| machine.run_cell(program))
    }

    /// Gives all that the machine does during `run`.
    pub fn watch(&mut self, run: impl FnOnce(&mut Self) -> Stop) -> Vec<Event> {
        self.events = Some(Vec::new());
        run(self);
        self.events.take().unwrap_or_default()
    }

    /// The cell in hand. Loops that run too far can put it off the board.
    #[inline]
    pub fn cell(&self) -> Cell {
        let line = |variable| self.variable(variable).max(0) as usize;
        Cell::new(line(Variable::Row), line(Variable::Col))
    }

    /// Takes `cell` in hand, wherever the loops are.
    #[inline]
    pub fn take_in_hand(&mut self, cell: Cell) {
        self.set_variable(Variable::Row, cell.row as i32);
        self.set_variable(Variable::Col, cell.col as i32);
    }

    /// What a variable holds.
    #[inline]
    pub fn variable(&self, variable: Variable) -> i32 {
        self.variables[variable as usize]
    }

    /// Gives a variable a value.
    #[inline]
    pub fn set_variable(&mut self, variable: Variable, value: i32) {
        self.variables[variable as usize] = value;
    }

    /// Which cells of a row it has just printed as organisms. Rows count from 1.
    #[inline]
    pub fn shows(&self, row: usize) -> impl Iterator<Item = bool> {
        let (array, any_value) = self.printed;
        self.memory
            .row(array, row)
            .iter()
            .map(move |&value| (value == 1) | (any_value & (value != 0)))
    }

    /// The board that it has just printed.
    pub fn picture(&self) -> Board {
        let size = self.memory.size();
        let mut cells = (1..=size.rows).flat_map(|row| self.shows(row));
        Board::from_fn(size, |_| cells.next() == Some(true))
    }

    /// Just after a printing, makes the program go on as if `cell` had come out this way.
    pub fn correct(&mut self, cell: Cell, alive: bool) {
        let held = self.memory.get(Array::Board, cell);
        if self.memory.get(Array::New, cell) == held {
            self.memory.set(Array::New, cell, alive.into());
        }
        self.memory.set(Array::Board, cell, alive.into());
        self.memory.set(self.printed.0, cell, alive.into());
    }

    fn run(&mut self, program: &Program, until: Jump) -> Stop {
        self.set_variable(Variable::Margin, program.margin.into());
        loop {
            let Some(line) = program.lines().get(usize::from(self.at.line)) else {
                return Stop::Failed;
            };
            if self.allowance == 0 || self.has_failed {
                return Stop::Failed;
            }
            self.allowance -= 1;
            let goes_in = match line.statement {
                Statement::Print(array) | Statement::PrintNonzero(array) => {
                    self.printed = (array, matches!(line.statement, Statement::PrintNonzero(_)));
                    self.at = line.next;
                    return Stop::Printed;
                }
                _ => self.execute(line, program),
            };
            self.at = if goes_in { line.next } else { line.otherwise };
            if self.at == until && !self.has_failed {
                return Stop::AtCell;
            }
        }
    }

    /// Carries out one line. The answer is false where a loop has ended or a test has failed.
    #[inline(always)]
    fn execute(&mut self, line: &Line, program: &Program) -> bool {
        match &line.statement {
            &Statement::Loop { variable, from, to, backward } => {
                let (from, to) = (self.formula(from), self.formula(to));
                let counter = &mut self.counters[usize::from(line.depth) % MOST_DEPTH];
                *counter = match (self.at.is_return, backward) {
                    (true, false) => *counter + 1,
                    (true, true) => *counter - 1,
                    (false, false) => from,
                    (false, true) => to,
                };
                if !(from..=to).contains(counter) {
                    return false;
                }
                self.variables[variable as usize] = *counter;
            }
            Statement::If(test) | Statement::ElseIf(test) => return self.test(test, program),
            Statement::SetSum(value) => {
                let sum = self.term(value, 1, Action::SetSum, program);
                self.set_variable(Variable::Sum, sum);
            }
            Statement::Add(value, times) => {
                let term = self.term(value, (*times).into(), Action::Add, program);
                self.add_to_sum(term);
            }
            Statement::AddNeighbors(middle) => {
                let neighbors = self.neighbors(middle, program);
                self.add_to_sum(neighbors);
            }
            Statement::Write(target, value) => {
                let value = self.value(value, program);
                self.write(target, program, |_| value as i8);
            }
            Statement::Increase(target, amount) => {
                self.write(target, program, |held| held.saturating_add(*amount));
            }
            Statement::Nothing | Statement::Repeat | Statement::Else => {}
            whole => self.execute_on_whole_array(*whole),
        }
        true
    }

    fn execute_on_whole_array(&mut self, statement: Statement) {
        self.allowance = self.allowance.saturating_sub(self.memory.size().area() / CELLS_PER_WORK);
        match statement {
            Statement::Start => {
                self.allowance = self.allowance.saturating_sub(self.start.len() / 4);
                self.start.iter().for_each(|&cell| self.memory.set(Array::Board, cell, 1));
            }
            Statement::Fill(array, value) => self.memory.fill(array, value),
            Statement::Copy(from, to) => self.memory.copy(from, to),
            Statement::Swap => self.memory.swap(),
            Statement::Rebind => self.memory.rebind(),
            Statement::Fresh(value) => self.memory.make_fresh(value),
            Statement::ShareRows(array) => self.memory.share_rows(array),
            other => unreachable!("`{other}` is not about a whole array"),
        }
    }

    #[inline(always)]
    fn test(&mut self, test: &Test, program: &Program) -> bool {
        match test {
            Test::One(only) => self.holds(only, program),
            Test::Both(first, second) => self.holds(first, program) && self.holds(second, program),
            Test::Either(first, second) => {
                self.holds(first, program) || self.holds(second, program)
            }
        }
    }

    #[inline]
    fn holds(&mut self, condition: &Condition, program: &Program) -> bool {
        match condition {
            Condition::Compare(value, relation, formula) => {
                let (left, right) = (self.value(value, program), self.formula(*formula));
                match relation {
                    Relation::Equal => left == right,
                    Relation::Unequal => left != right,
                    Relation::Less => left < right,
                    Relation::AtMost => left <= right,
                    Relation::Greater => left > right,
                    Relation::AtLeast => left >= right,
                }
            }
            Condition::Sets(element, formula) => {
                let value = self.formula(*formula) as i8;
                self.write(element, program, |_| value);
                value != 0
            }
            Condition::GivesBirth => self.lives(false, program),
            Condition::KeepsAlive => self.lives(true, program),
            Condition::Kills => !self.lives(true, program),
        }
    }

    #[inline(always)]
    fn value(&mut self, value: &Value, program: &Program) -> i32 {
        match value {
            Value::Formula(formula) => self.formula(*formula),
            Value::Element(element) => self.read(element, program),
            Value::Laws(state) => {
                let alive = self.read(state, program) != 0;
                self.lives(alive, program).into()
            }
        }
    }

    /// No law gives life for a sum below 0.
    #[inline]
    fn lives(&self, alive: bool, program: &Program) -> bool {
        usize::try_from(self.variable(Variable::Sum))
            .is_ok_and(|sum| program.table.lives(Entry::new(alive, sum)))
    }

    #[inline]
    fn add_to_sum(&mut self, term: i32) {
        self.set_variable(Variable::Sum, self.variable(Variable::Sum).saturating_add(term));
    }

    #[inline(always)]
    fn formula(&self, Formula { base, step, sign, constant }: Formula) -> i32 {
        self.variable(base) + i32::from(sign) * self.variable(step) + i32::from(constant)
    }
}
