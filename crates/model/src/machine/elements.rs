//! How the machine reads and writes elements, on the array and off it.
//!
//! Nearly every access is on the array and unwatched, so each function deals with that case first.

use lifeteach_reference::{Cell, Size};

use super::Machine;
use crate::edges::{self, Landing};
use crate::event::{Access, Action, Event};
use crate::mistake::Part;
use crate::program::Program;
use crate::statement::{Array, Element, Formula, NEIGHBORS, Statement, Value, Variable};

/// What an access off the array costs, in lines run.
const WORK_OFF_ARRAY: usize = 2;

/// The cells that can be read or written with no thought for the edges and no event to record.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct QuickAccess {
    /// The reach of terms that it was worked out for, and whether events were being recorded.
    pub suits: Option<(u32, bool)>,
    any: Inside,
    /// Some edges take a term elsewhere even where it is on the array.
    term: Inside,
    /// The middle of a block of terms.
    middle: Inside,
}

/// The first row and column of a rectangle, and how many rows and columns it has.
#[derive(Debug, Clone, Copy, Default)]
struct Inside(i32, u32, u32);

impl Inside {
    #[inline(always)]
    fn cell(self, (row, col): (i32, i32)) -> Option<Cell> {
        let Self(first, rows, cols) = self;
        (((row - first) as u32) < rows && ((col - first) as u32) < cols)
            .then_some(Cell::new(row as usize, col as usize))
    }
}

impl Machine {
    #[inline(never)]
    pub(super) fn set_quick_access(&mut self, program: &Program) {
        let size = if self.events.is_some() { Size::new(0, 0) } else { self.memory.size() };
        let inside = |margin: u32| {
            Inside(
                1 + margin as i32,
                (size.rows as u32).saturating_sub(2 * margin),
                (size.cols as u32).saturating_sub(2 * margin),
            )
        };
        let reach = program.reach_of_terms;
        self.quick_access = QuickAccess {
            suits: Some((reach, self.events.is_some())),
            any: inside(0),
            term: inside(reach),
            middle: inside(reach + 1),
        };
    }

    /// The cell at these `subscripts`, if all its neighbors are plainly on the array and unwatched.
    #[inline(always)]
    pub(super) fn inner_cell(&self, subscripts: (i32, i32)) -> Option<Cell> {
        self.quick_access.middle.cell(subscripts)
    }

    #[inline(always)]
    pub(super) fn read(&mut self, element: &Element, program: &Program) -> i32 {
        let subscripts = self.subscripts(element);
        match self.quick_access.any.cell(subscripts) {
            Some(cell) => self.memory.get(element.array, cell).into(),
            None => self.read_anywhere(element.array, subscripts, 1, Action::Read, program),
        }
    }

    /// Whether `element` holds an organism. This look is no event.
    #[inline(never)]
    pub(super) fn is_alive(&mut self, element: &Element, program: &Program) -> bool {
        let subscripts = self.subscripts(element);
        if let Some(cell) = self.quick_access.any.cell(subscripts) {
            return self.memory.get(element.array, cell) != 0;
        }
        let access = self.access(element.array, subscripts, false, program);
        self.held(access) != 0
    }

    /// See [`Statement::SetSumIfAlive`]. An empty cell is a term of 0, as in the right program.
    #[inline(never)]
    pub(super) fn set_sum_if_alive(&mut self, element: &Element, program: &Program) {
        let is_alive = self.is_alive(element, program);
        let action = if is_alive { Action::SetSum } else { Action::Add };
        let term = self.term(&Value::Element(*element), 1, action, program);
        if is_alive {
            self.set_variable(Variable::Sum, term);
        }
    }

    /// See [`Value::Wrapped`].
    #[inline(never)]
    pub(super) fn read_wrapped(&mut self, element: &Element, program: &Program) -> i32 {
        let wrapped = |formula: Formula| {
            let last = if formula.base == Variable::Row { Variable::Rows } else { Variable::Cols };
            edges::wrapped(self.formula(&formula), self.variable(last))
        };
        let subscripts = (wrapped(element.row), wrapped(element.col));
        self.read_anywhere(element.array, subscripts, 1, Action::Read, program)
    }

    /// A value that goes into the sum, so many `times`.
    #[inline(always)]
    pub(super) fn term(
        &mut self,
        value: &Value,
        times: i32,
        action: Action,
        program: &Program,
    ) -> i32 {
        let Value::Element(element) = value else {
            let term = times * self.value(value, program);
            self.record(action, None, term);
            return term;
        };
        let subscripts = self.subscripts(element);
        match self.quick_access.term.cell(subscripts) {
            Some(cell) => times * i32::from(self.memory.get(element.array, cell)),
            None => self.read_anywhere(element.array, subscripts, times, action, program),
        }
    }

    #[inline(always)]
    pub(super) fn neighbors(&mut self, middle: &Element, program: &Program) -> i32 {
        let subscripts = self.subscripts(middle);
        match self.inner_cell(subscripts) {
            Some(cell) => self.memory.around(middle.array, cell),
            None => self.neighbors_anywhere(middle.array, subscripts, program),
        }
    }

    /// The same for a test. A table or a function gives this count, and those mind the border.
    #[inline(never)]
    pub(super) fn count_around(&mut self, middle: &Element, program: &Program) -> i32 {
        let (array, subscripts) = (middle.array, self.subscripts(middle));
        if let Some(cell) = self.inner_cell(subscripts) {
            return self.memory.around(array, cell);
        }
        let ((row, col), size) = (subscripts, self.memory.size());
        let held = |(down, right)| {
            let landing = program.edges.landing(size, row + down, col + right);
            self.held(Access { array, subscripts: (row + down, col + right), landing })
        };
        let count = NEIGHBORS.into_iter().map(held).sum();
        let landing = program.edges.landing(size, row, col);
        self.record(Action::Count, Some(Access { array, subscripts, landing }), count);
        count
    }

    /// Gives `target` the value that `change` makes of what it holds.
    #[inline(always)]
    pub(super) fn write(&mut self, target: &Element, program: &Program, change: impl Fn(i8) -> i8) {
        let (array, subscripts) = (target.array, self.subscripts(target));
        let inside =
            if array == Array::Counts { self.quick_access.term } else { self.quick_access.any };
        match inside.cell(subscripts) {
            Some(cell) => self.memory.set(array, cell, change(self.memory.get(array, cell))),
            None => self.write_anywhere(array, subscripts, program, &change),
        }
    }

    #[inline(never)]
    fn write_anywhere(
        &mut self,
        array: Array,
        subscripts: (i32, i32),
        program: &Program,
        change: &dyn Fn(i8) -> i8,
    ) {
        let access @ Access { subscripts, landing, .. } =
            self.access(array, subscripts, array == Array::Counts, program);
        let mut value = change(self.held(access) as i8);
        match landing {
            Landing::Cell(cell) => self.memory.set(array, cell, value),
            Landing::Spare => self.memory.set_spare(array, subscripts, value),
            _ => value = 0,
        }
        self.record(Action::Write, Some(access), value.into());
    }

    #[inline(always)]
    fn subscripts(&self, element: &Element) -> (i32, i32) {
        (self.formula(&element.row), self.formula(&element.col))
    }

    #[inline(never)]
    fn neighbors_anywhere(
        &mut self,
        array: Array,
        (row, col): (i32, i32),
        program: &Program,
    ) -> i32 {
        let mut sum = 0;
        for (down, right) in NEIGHBORS {
            let subscripts = (row + down, col + right);
            sum += match self.quick_access.term.cell(subscripts) {
                Some(cell) => self.memory.get(array, cell).into(),
                None => self.read_anywhere(array, subscripts, 1, Action::Add, program),
            };
        }
        sum
    }

    #[inline(never)]
    fn read_anywhere(
        &mut self,
        array: Array,
        subscripts: (i32, i32),
        times: i32,
        action: Action,
        program: &Program,
    ) -> i32 {
        // The cell itself is taken off with no test and no remainder.
        let access = self.access(array, subscripts, action == Action::Add && times > 0, program);
        if access.landing == Landing::Unknown && self.unsure.last() != Some(&self.cell()) {
            self.unsure.push(self.cell());
        }
        let value = times * self.held(access);
        self.record(action, Some(access), value);
        value
    }

    /// Where `subscripts` lead. The edges may take a term of a count elsewhere than other accesses.
    #[inline]
    fn access(
        &mut self,
        array: Array,
        subscripts: (i32, i32),
        is_term: bool,
        program: &Program,
    ) -> Access {
        let may_be_moved = is_term && program.reach_of_terms > 0;
        let term =
            may_be_moved.then(|| program.edges.term(self.memory.size(), self.cell(), subscripts));
        let (subscripts, landing) =
            term.flatten().unwrap_or_else(|| (subscripts, self.land(subscripts, program)));
        Access { array, subscripts, landing }
    }

    /// What an access finds.
    pub fn held(&self, Access { array, subscripts, landing }: Access) -> i32 {
        match landing {
            Landing::Cell(cell) => self.memory.get(array, cell).into(),
            Landing::Spare => self.memory.get_spare(array, subscripts).into(),
            Landing::AsAtStart(cell) => self.start.binary_search(&cell).is_ok().into(),
            Landing::Number(number) => number.into(),
            Landing::Nothing | Landing::Unknown | Landing::Stops => 0,
        }
    }

    fn land(&mut self, (row, col): (i32, i32), program: &Program) -> Landing {
        let size = self.memory.size();
        let line = &program.lines()[self.at.line()];
        let is_untested = program.is_sum_untested
            || line.part != Part::Sum
            || matches!(line.statement, Statement::Add(Value::Wrapped(_), _));
        let landing = match program.language {
            Some(language) if language.has_ring() => {
                language.landing_with_ring(program.edges, size, row, col)
            }
            Some(language) if is_untested => language.edges().landing(size, row, col),
            _ => program.edges.landing(size, row, col),
        };
        let lines_off = (1 - row.min(col)).max(row - size.rows as i32).max(col - size.cols as i32);
        self.overrun.untested |= lines_off > 0 && is_untested;
        self.overrun.past_ring |= lines_off > 1 && !program.is_sum_untested;
        self.has_failed |= landing == Landing::Stops;
        // With no allowance left, the machine stops before the next line.
        self.allowance =
            if self.has_failed { 0 } else { self.allowance.saturating_sub(WORK_OFF_ARRAY) };
        landing
    }

    #[inline(always)]
    fn record(&mut self, action: Action, access: Option<Access>, value: i32) {
        if let Some(events) = &mut self.events {
            events.push(Event { line: self.at.line(), action, access, value });
        }
    }
}
