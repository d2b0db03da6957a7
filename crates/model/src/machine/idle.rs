//! Most of a beginner's board is empty, and there most programs do nothing. Passing over those cells
//! changes no result, and lets the search try more slips on a large board.

use lifeteach_reference::{Board, Cell, Size};

use super::{Machine, Stop};
use crate::program::{Jump, Program};
use crate::statement::{Array, Condition, Element, Formula, Statement, Value, Variable};

/// What it costs to pass over a cell, in lines run.
const WORK_TO_PASS: usize = 2;

/// Whether `program` changes nothing at a cell with nothing in it or around it, wherever that is.
/// It is tried on the middle of three rows and columns.
pub(crate) fn is_idle_where_empty(program: &Program) -> bool {
    let (machine, middle) = (Machine::new(&Board::empty(Size::new(3, 3))), Cell::new(2, 2));
    let mut probe = Probe { machine, is_set: [false; _] };
    for variable in [Variable::Zero, Variable::Row, Variable::Col, Variable::Sum] {
        probe.is_set[variable as usize] = true;
    }
    probe.machine.take_in_hand(middle);
    probe.machine.enter_cell(program);
    while probe.machine.at != Jump::return_to(program.cell_loop()) {
        if !probe.is_the_same_anywhere(program.lines()[probe.machine.at.line()].statement) {
            return false;
        }
        probe.machine.run_line(program);
    }
    probe.machine.is_all_empty_at(middle)
}

/// How much a number grows as the cell in hand moves one row down, and one column to the right.
type Growth = (i8, i8);
const FIXED: Growth = (0, 0);
const WITH_ROW: Growth = (1, 0);
const WITH_COLUMN: Growth = (0, 1);

struct Probe {
    machine: Machine,
    /// The variables that hold neither the size nor something left by the cell before.
    is_set: [bool; Variable::Sum as usize + 1],
}

impl Probe {
    /// Whether `statement` knows only the sum, the cell in hand and its neighbors on the board.
    fn is_the_same_anywhere(&mut self, statement: Statement) -> bool {
        match statement {
            Statement::Nothing | Statement::Else => true,
            Statement::Loop { variable: Variable::Row | Variable::Col, .. } => false,
            Statement::Loop { variable, from, to, .. } => {
                let moves_along = |bound| self.growth(bound) == Some(growth_of(variable));
                let runs = self.machine.evaluate(from) <= self.machine.evaluate(to);
                self.is_set[variable as usize] = runs && moves_along(from) && moves_along(to);
                self.is_set[variable as usize]
            }
            Statement::SetSum(value) | Statement::Add(value, _) => self.is_known(value),
            Statement::SetSumIfAlive(element) => self.is_near(element),
            Statement::AddNeighbors(middle) => middle.array == Array::Board && is_in_hand(middle),
            Statement::Write(target, value) => is_in_hand(target) && self.is_known(value),
            Statement::If(mut test) | Statement::ElseIf(mut test) => {
                test.conditions_mut().all(|condition| match *condition {
                    Condition::Compare(Value::Formula(one), _, other) => {
                        self.growth(one).is_some_and(|growth| self.growth(other) == Some(growth))
                    }
                    Condition::Compare(value, _, bound) => {
                        self.is_known(value) && self.growth(bound) == Some(FIXED)
                    }
                    Condition::Sum(_) => true,
                    Condition::Sets(..) | Condition::SumAround(..) => false,
                })
            }
            _ => false,
        }
    }

    fn is_known(&self, value: Value) -> bool {
        match value {
            Value::Formula(formula) => self.growth(formula) == Some(FIXED),
            Value::Element(element)
            | Value::Laws(element)
            | Value::Times(_, element)
            | Value::WithSum(element)
            | Value::WithSumIfAlive(element)
            | Value::Unless(_, element) => self.is_near(element),
            Value::Vacancy(_) | Value::Plus(..) | Value::Wrapped(_) => false,
        }
    }

    fn is_near(&self, element: Element) -> bool {
        let is_near = |line, growth| {
            self.growth(line) == Some(growth) && (1..=3).contains(&self.machine.evaluate(line))
        };
        is_in_hand(element)
            || element.array == Array::Board
                && is_near(element.row, WITH_ROW)
                && is_near(element.col, WITH_COLUMN)
    }

    fn growth(&self, Formula { base, step, sign, .. }: Formula) -> Option<Growth> {
        let (of_base, of_step) = (growth_of(base), growth_of(step));
        (self.is_set[base as usize] && self.is_set[step as usize])
            .then_some((of_base.0 + sign * of_step.0, of_base.1 + sign * of_step.1))
    }
}

fn growth_of(variable: Variable) -> Growth {
    match variable {
        Variable::Row | Variable::NearRow => WITH_ROW,
        Variable::Col | Variable::NearCol => WITH_COLUMN,
        _ => FIXED,
    }
}

fn is_in_hand(element: Element) -> bool {
    matches!(element.array, Array::Board | Array::New) && element.offset() == Some((0, 0))
}

impl Machine {
    /// Runs until the next cell is taken in hand, or a board is printed first. It passes over those
    /// where `program` would do nothing, if they `may_be_passed`.
    #[inline]
    pub fn run_to_busy_cell(
        &mut self,
        program: &Program,
        mut may_be_passed: impl FnMut(Cell) -> bool,
    ) -> Stop {
        let line = &program.lines()[program.cell_loop()];
        let (Statement::Loop { variable, backward, .. }, true) =
            (line.statement, program.is_idle_where_empty)
        else {
            return self.run_to_cell(program);
        };
        let depth = usize::from(line.depth);
        loop {
            let stop = self.run_to_cell(program);
            if stop != Stop::AtCell {
                return stop;
            }
            loop {
                let in_hand = (self.variable(Variable::Row), self.variable(Variable::Col));
                let inner = self.inner_cell(in_hand);
                if !inner.is_some_and(|cell| self.is_all_empty_at(cell) && may_be_passed(cell)) {
                    return Stop::AtCell;
                }
                self.allowance = self.allowance.saturating_sub(WORK_TO_PASS);
                if self.loops[depth].1 <= 0 {
                    break;
                }
                self.begin_round(depth, variable, backward);
            }
            self.at = line.otherwise;
        }
    }

    #[inline(always)]
    fn is_all_empty_at(&self, cell: Cell) -> bool {
        self.variable(Variable::Sum) == 0
            && self.memory.get(Array::New, cell) == 0
            && self.memory.is_empty_block(Array::Board, cell)
    }
}
