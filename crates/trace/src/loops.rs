//! The two loops over the cells: which cells they reach, in what order, and with what terms.

use std::ops::{Range, RangeInclusive};

use lifeteach_model::{
    Condition, Formula, Machine, Part, Program, Scan, Statement, Value, Variable,
};
use lifeteach_reference::{Board, Border, Cell, Size};

use crate::Offset;
use crate::record::addends;
use crate::step::Step;

/// What every pass of one program over one size of board has in common.
#[derive(Debug, Clone)]
pub(crate) struct Loops {
    pub(crate) scan: Scan,
    /// The place of each term that a cell's sum can have, in order.
    pub(crate) terms: Vec<Offset>,
    rows: RangeInclusive<i32>,
    /// Whether the loop over the rows is spent after generation 1, since it is never set back.
    runs_once: bool,
    /// For each row of the board from row 0, since a slip can make them depend on the row.
    cols: Vec<RangeInclusive<i32>>,
    /// The lines of the outer loop and of the inner one, each with its body.
    outer: Range<usize>,
    inner: Range<usize>,
}

impl Loops {
    pub(crate) fn of(program: &Program, size: Size) -> Self {
        let lines = program.lines();
        let with_body = |first: usize| {
            let body = lines[first + 1..].iter().take_while(|line| line.depth > lines[first].depth);
            first..first + 1 + body.count()
        };
        let inner = program.cell_loop();
        let outer = (0..inner).rfind(|&line| lines[line].depth < lines[inner].depth);
        let outer = outer.expect("the loop over the cells stands in another");

        let mut machine = Machine::new(&Board::empty(size));
        machine.set_variable(Variable::Margin, program.margin.into());
        let mut read = |line: usize, row: usize| match lines[line].statement {
            Statement::Loop { variable, from, to, backward } => {
                machine.set_variable(Variable::Row, row as i32);
                (variable, machine.evaluate(from)..=machine.evaluate(to), backward)
            }
            other => unreachable!("`{other}` is no loop over the cells"),
        };
        let by_column = read(outer, 0).0 == Variable::Col;
        let [over_rows, over_cols] = if by_column { [inner, outer] } else { [outer, inner] };
        let ((_, rows, upward), (.., leftward)) = (read(over_rows, 0), read(over_cols, 0));
        let cols = (0..=size.rows).map(|row| read(over_cols, row).1).collect();
        Self {
            scan: Scan { by_column, upward, leftward },
            terms: terms(program),
            rows,
            runs_once: lines[over_rows].statement.is_never_set_back(),
            cols,
            outer: with_body(outer),
            inner: with_body(inner),
        }
    }

    /// Whether the loops take `cell` in hand for `generation`.
    pub(crate) fn visits(&self, cell: Cell, generation: usize) -> bool {
        !(self.runs_once && generation > 1)
            && self.rows.contains(&(cell.row as i32))
            && self.cols.get(cell.row).is_some_and(|cols| cols.contains(&(cell.col as i32)))
    }

    /// Runs a machine that has just printed a board to the beginning of the loops.
    pub(crate) fn run_to_beginning(&self, machine: &mut Machine, program: &Program) {
        while machine.next_line().is_some_and(|line| line != self.outer.start) {
            machine.run_line(program);
        }
    }

    /// Runs on from there to `cell`, or to where it would come if the loops leave it out.
    pub(crate) fn run_to_cell(&self, machine: &mut Machine, program: &Program, cell: Cell) {
        let wanted = self.scan.rank(cell);
        while let Some(line) = machine.next_line().filter(|line| self.outer.contains(line)) {
            let here = self.scan.rank(machine.cell());
            let is_at_cell = line == self.inner.start + 1;
            if is_at_cell && here >= wanted
                || line == self.outer.start + 1 && here.0 > wanted.0
                || line == self.inner.end && here.0 == wanted.0
            {
                return;
            }
            if is_at_cell {
                machine.run_cell(program);
            } else {
                machine.run_line(program);
            }
        }
    }
}

/// The terms of a sum whose tests for the edge all hold. Any cell has some of them, in this order.
/// A mistyped range of rows or columns has others besides, which differ from cell to cell.
fn terms(program: &Program) -> Vec<Offset> {
    let mut unguarded = program.clone();
    (unguarded.edges, unguarded.language) = (Border::Dead.into(), None);
    for (index, line) in program.lines().iter().enumerate() {
        if line.part == Part::Sum && depends_on_the_cell(line.statement) {
            unguarded.replace(index, Statement::Nothing);
        }
        if let Statement::Loop { variable: Variable::NearRow | Variable::NearCol, .. } = line.right
        {
            unguarded.replace(index, line.right);
        }
    }
    let mut machine = Machine::new(&Board::empty(Size::new(1, 1)));
    let steps = Step::of_cell(&mut machine, &unguarded, Cell::new(1, 1));
    let addends = addends(&unguarded, &steps, 0, |_| false);
    addends.iter().filter(|addend| !addend.is_count()).map(|addend| addend.offset).collect()
}

/// Whether this is a test that asks about more than the offsets.
fn depends_on_the_cell(mut statement: Statement) -> bool {
    let is_offset = |formula: &Formula| {
        let is_offset =
            |variable| matches!(variable, Variable::Zero | Variable::Down | Variable::Right);
        is_offset(formula.base) && is_offset(formula.step)
    };
    statement.test_mut().into_iter().flat_map(|test| test.conditions_mut()).any(|condition| {
        !matches!(condition, Condition::Compare(Value::Formula(left), _, right)
            if is_offset(left) && is_offset(right))
    })
}
