//! The interpreter. The search, the replay and the debugger all run programs with it.

mod elements;
pub(crate) mod idle;
mod stepping;

use std::sync::Arc;

use lifeteach_reference::{Board, Cell};

use self::elements::QuickAccess;
use crate::event::{Action, Event};
use crate::language::Overrun;
use crate::memory::{Memory, UNSET};
use crate::program::{Jump, Line, Program};
use crate::statement::{
    Array, Condition, Element, Formula, Relation, Statement, Test, Value, Variable,
};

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
    /// How its subscripts have left the array.
    pub overrun: Overrun,
    /// The cells since the last printing for which it read past the whole array. It took 0 there.
    pub unsure: Vec<Cell>,
    start: Arc<[Cell]>,
    variables: [i32; Variable::Sum as usize + 1],
    /// For the loop at each depth, its next value and how many rounds are left.
    loops: [(i32, i32); MOST_DEPTH],
    quick_access: QuickAccess,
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

/// Where a line leads.
enum Flow {
    Next,
    /// A loop has ended, or a test has failed.
    Otherwise,
    Printed,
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
            overrun: Overrun::default(),
            unsure: Vec::new(),
            start: start.organisms().collect(),
            variables,
            loops: [(0, 0); _],
            quick_access: QuickAccess::default(),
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
        (self.at, self.has_failed, self.overrun) = Default::default();
        self.variables[Variable::Row as usize..=Variable::NearCol as usize].fill(0);
        self.set_variable(Variable::Sum, 0);
    }

    /// Runs until the next board is printed.
    pub fn run_to_print(&mut self, program: &Program) -> Stop {
        // A stop at every cell would take time for nothing.
        if !program.is_idle_where_empty {
            return self.run(program, Jump::NOWHERE);
        }
        loop {
            match self.run_to_busy_cell(program, |_| true) {
                Stop::AtCell => {}
                stop => return stop,
            }
        }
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
        self.run(program, Jump::return_to(program.cell_loop()))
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

    /// Which cells it has just printed as organisms, row by row.
    pub fn shown(&self) -> Vec<bool> {
        let (array, any_value) = self.printed;
        let is_organism = |&value: &i8| (value == 1) | (any_value & (value != 0));
        self.memory.values(array).iter().map(is_organism).collect()
    }

    /// The board that it has just printed.
    pub fn picture(&self) -> Board {
        let mut cells = self.shown().into_iter();
        Board::from_fn(self.memory.size(), |_| cells.next() == Some(true))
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
        if self.quick_access.suits != Some((program.reach_of_terms, self.events.is_some())) {
            self.set_quick_access(program);
        }
        let (lines, mut at) = (program.lines(), self.at);
        while self.allowance > 0 {
            let Some(line) = lines.get(at.line()) else { break };
            self.allowance -= 1;
            at = match self.execute(line, at.is_return(), program) {
                Flow::Next => line.next,
                Flow::Otherwise => line.otherwise,
                Flow::Printed => {
                    self.at = line.next;
                    return Stop::Printed;
                }
            };
            self.at = at;
            if at == until && !self.has_failed {
                return Stop::AtCell;
            }
        }
        Stop::Failed
    }

    /// Carries out one line. For a loop, `is_return` says that its body has just been run.
    #[inline(always)]
    fn execute(&mut self, line: &Line, is_return: bool, program: &Program) -> Flow {
        match &line.statement {
            Statement::Loop { variable, from, to, backward } => {
                let depth = usize::from(line.depth) % MOST_DEPTH;
                if !is_return {
                    let (from, to) = (self.formula(from), self.formula(to));
                    self.loops[depth] = (if *backward { to } else { from }, to - from + 1);
                }
                if self.loops[depth].1 <= 0 {
                    return Flow::Otherwise;
                }
                self.begin_round(depth, *variable, *backward);
            }
            Statement::Print(array) | Statement::PrintNonzero(array) => {
                self.printed = (*array, matches!(line.statement, Statement::PrintNonzero(_)));
                return Flow::Printed;
            }
            Statement::If(test) | Statement::ElseIf(test) => {
                if !self.test(test, program) {
                    return Flow::Otherwise;
                }
            }
            Statement::SetSum(value) => {
                let sum = self.term(value, 1, Action::SetSum, program);
                self.set_variable(Variable::Sum, sum);
            }
            Statement::SetSumIfAlive(element) => self.set_sum_if_alive(element, program),
            Statement::Add(value, times) => {
                let term = self.term(value, (*times).into(), Action::Add, program);
                self.add_to_sum(term);
            }
            Statement::AddNeighbors(middle) => {
                let neighbors = self.neighbors(middle, program);
                self.add_to_sum(neighbors);
            }
            Statement::Write(target, value) => {
                // A sum that grows without end must not come round to 2 or 3, or pass for unset.
                let value = self.value(value, program).clamp(i32::from(UNSET) + 1, i8::MAX.into());
                self.write(target, program, |_| value as i8);
            }
            Statement::Increase(target, amount) => {
                self.write(target, program, |held| held.saturating_add(*amount));
            }
            Statement::Nothing | Statement::Repeat | Statement::Else => {}
            whole => self.execute_on_whole_array(whole),
        }
        Flow::Next
    }

    /// Gives the `variable` of the loop at this `depth` its next value.
    #[inline(always)]
    fn begin_round(&mut self, depth: usize, variable: Variable, backward: bool) {
        let (next, rounds_left) = &mut self.loops[depth];
        self.variables[variable as usize] = *next;
        (*next, *rounds_left) = (if backward { *next - 1 } else { *next + 1 }, *rounds_left - 1);
    }

    #[inline(never)]
    fn execute_on_whole_array(&mut self, statement: &Statement) {
        self.allowance = self.allowance.saturating_sub(self.memory.size().area() / CELLS_PER_WORK);
        match *statement {
            Statement::Start(value) => {
                self.allowance = self.allowance.saturating_sub(self.start.len() / 4);
                self.start.iter().for_each(|&cell| self.memory.set(Array::Board, cell, value));
            }
            Statement::Fill(array, value) => self.memory.fill(array, value),
            Statement::Copy(from, to) => self.memory.copy(from, to),
            Statement::CopyQuarter { by_row } => self.memory.copy_quarter(by_row),
            Statement::AddToBoard => self.memory.add_to_board(),
            Statement::Swap => self.memory.swap(),
            Statement::Rebind => self.memory.rebind(Array::Board, Array::New),
            Statement::RebindNew => self.memory.rebind(Array::New, Array::Board),
            Statement::Fresh(value) => self.memory.make_fresh(value),
            Statement::ShareRows(array) => self.memory.share_rows(array),
            other => unreachable!("`{other}` is not about a whole array"),
        }
    }

    #[inline(always)]
    fn test(&mut self, test: &Test, program: &Program) -> bool {
        let (Test::One(first) | Test::Both(first, _) | Test::Either(first, _)) = test;
        match (test, self.holds(first, program)) {
            (Test::Both(_, second), true) | (Test::Either(_, second), false) => {
                self.holds(second, program)
            }
            (_, answer) => answer,
        }
    }

    #[inline(always)]
    fn holds(&mut self, condition: &Condition, program: &Program) -> bool {
        match condition {
            Condition::Compare(value, relation, formula) => {
                let (left, right) = (self.value(value, program), self.formula(formula));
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
                let value = self.formula(formula) as i8;
                self.write(element, program, |_| value);
                value != 0
            }
            Condition::Sum(verdict) => program.table.gives(*verdict, self.variable(Variable::Sum)),
            Condition::SumAround(middle, verdict) => {
                program.table.gives(*verdict, self.count_around(middle, program))
            }
        }
    }

    #[inline(always)]
    fn value(&mut self, value: &Value, program: &Program) -> i32 {
        match value {
            Value::Formula(formula) => self.formula(formula),
            Value::Element(element) => self.read(element, program),
            Value::Vacancy(element) => (self.read(element, program) == 0).into(),
            Value::Times(variable, element) => {
                self.variable(*variable) * self.read(element, program)
            }
            Value::WithSum(element) => {
                self.read(element, program).saturating_add(self.variable(Variable::Sum))
            }
            Value::WithSumIfAlive(element) => match self.read(element, program) {
                0 => 0,
                _ => self.variable(Variable::Sum).saturating_add(1),
            },
            Value::Plus(number, element) => self.read(element, program) + i32::from(*number),
            Value::Unless(other, element) => {
                let is_counted = !self.is_alive(&Element::neighbor(*other), program);
                self.read(element, program) * i32::from(is_counted)
            }
            Value::Wrapped(element) => self.read_wrapped(element, program),
            Value::Laws(state) => {
                let alive = self.read(state, program) != 0;
                program.table.lives_with(alive, self.variable(Variable::Sum)).into()
            }
        }
    }

    #[inline]
    fn add_to_sum(&mut self, term: i32) {
        self.set_variable(Variable::Sum, self.variable(Variable::Sum).wrapping_add(term));
    }

    #[inline(always)]
    fn formula(&self, formula: &Formula) -> i32 {
        self.variable(formula.base)
            + i32::from(formula.sign) * self.variable(formula.step)
            + i32::from(formula.constant)
    }
}
