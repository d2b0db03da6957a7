//! Writes a [`Method`] out as a program for the one interpreter.

use lifeteach_model::Statement::{Copy, Else, ElseIf, Fill, If, Start, Write};
use lifeteach_model::{
    self as model, Array, Condition, Element, Formula, Line, Part, Program, Relation, Statement,
    Test, Value, Variable, Verdict,
};

use crate::{Addends, Beyond, Counter, Handover, Method, Restart, Stale};

const RESET_SUM: Statement = Statement::SetSum(Value::Formula(Formula::number(0)));

/// An array that a method has no other use for.
const SPARE: Array = Array::Counts;

/// The program that does what `method` says.
pub(crate) fn program(method: &Method) -> Program {
    let mut writer = Writer { method, lines: Vec::new() };
    writer.add(0, Part::Start, Start(1));
    if let Handover::StaleWork { swapped: true, .. } = method.handover {
        writer.add(0, Part::Copy, Copy(Array::Board, SPARE));
    }
    writer.add(0, Part::Print, Statement::Repeat);
    writer.print();
    writer.prepare();
    writer.pass();
    writer.hand_over();
    let beyond = |beyond| match beyond {
        Beyond::Nothing => model::Beyond::Nothing,
        Beyond::Wraps => model::Beyond::Wraps,
        Beyond::Repeats => model::Beyond::Repeats,
        Beyond::Blind => model::Beyond::Blind,
    };
    let edges = model::Edges::Sides(method.edges.sides.map(|side| beyond(side.beyond)));
    Program::new(writer.lines, method.table, edges, 0)
}

struct Writer<'a> {
    method: &'a Method,
    lines: Vec<Line>,
}

impl Writer<'_> {
    fn add(&mut self, depth: u8, part: Part, statement: Statement) {
        self.lines.push(Line::new(depth, part, statement));
    }

    fn print(&mut self) {
        if !self.method.stale_picture {
            return self.add(1, Part::Print, Statement::Print(Array::Board));
        }
        self.loops_over_all_cells(Part::Print);
        self.add(3, Part::Print, If(Test::One(board_is(1))));
        self.add(4, Part::Print, Write(here(Array::Picture), Value::Formula(Formula::number(1))));
        self.add(1, Part::Print, Statement::Print(Array::Picture));
    }

    /// What comes between the printing and the pass.
    fn prepare(&mut self) {
        let Method { handover, restart, counter, edges, .. } = *self.method;
        if handover == Handover::AlwaysFromStart {
            self.add(1, Part::Start, Fill(Array::Board, 0));
        }
        if handover == Handover::AlwaysFromStart || restart == Restart::AfterPrinting {
            self.add(1, Part::Start, Start(1));
        }
        match handover {
            Handover::InPlace | Handover::InPlaceLater | Handover::StaleWork { .. } => {}
            Handover::LineByLine => self.add(1, Part::Copy, Copy(Array::Board, Array::New)),
            _ => self.add(1, Part::Copy, Fill(Array::New, 0)),
        }
        if edges.keeps_skipped {
            self.loops_over_all_cells(Part::Copy);
            for (variable, (from, to)) in
                [Variable::Row, Variable::Col].into_iter().zip(self.bounds())
            {
                let before = compare(variable, Relation::Less, from);
                let after = compare(variable, Relation::Greater, to);
                self.add(3, Part::Copy, If(Test::Either(before, after)));
                self.add(
                    4,
                    Part::Copy,
                    Write(here(Array::New), Value::Element(here(Array::Board))),
                );
            }
        }
        if matches!(counter, Counter::EachLine | Counter::EachGeneration) {
            self.add(1, Part::Sum, RESET_SUM);
        }
    }

    fn pass(&mut self) {
        let Method { scan, counter, addends, handover, .. } = *self.method;
        let [rows, cols] = self.bounds();
        let rows = counting(Variable::Row, rows, scan.upward);
        let cols = counting(Variable::Col, cols, scan.leftward);
        let (outer, inner) = if scan.by_column { (cols, rows) } else { (rows, cols) };
        self.add(1, Part::Loops, outer);
        self.add(2, Part::Loops, inner);
        if counter == Counter::EachCell {
            self.add(3, Part::Sum, RESET_SUM);
        }
        if addends == Addends::NEIGHBORS {
            self.add(3, Part::Sum, Statement::AddNeighbors(here(Array::Board)));
        } else {
            for offset in addends.terms() {
                let term = Element::beside(Array::Board, offset.down.into(), offset.right.into());
                self.add(3, Part::Sum, Statement::Add(Value::Element(term), 1));
            }
        }
        self.decide();
        if counter == Counter::EachLine {
            self.add(2, Part::Sum, RESET_SUM);
        }
        if handover == Handover::LineByLine {
            self.add(2, Part::Copy, Copy(Array::New, Array::Board));
        }
    }

    fn decide(&mut self) {
        let [gives_birth, keeps_alive, kills] =
            [Verdict::GivesBirth, Verdict::KeepsAlive, Verdict::Kills].map(Condition::Sum);
        let result = |target| Write(target, Value::Laws(here(Array::Board)));
        let usual = result(here(Array::New));
        let birth = ElseIf(Test::Both(board_is(0), gives_birth));
        let statements = match self.method.handover {
            Handover::InPlace => vec![result(here(Array::Board))],
            // On a board that is not square some results have no place, and those must not wrap.
            Handover::Transposed => {
                let Element { array, row, col } = here(Array::New);
                let fits = |line, lines| compare(line, Relation::AtMost, Formula::variable(lines));
                let has_place = Test::Both(
                    fits(Variable::Col, Variable::Rows),
                    fits(Variable::Row, Variable::Cols),
                );
                let transposed = Element { array, row: col, col: row };
                vec![If(has_place), result(transposed), Else, result(here(SPARE))]
            }
            Handover::StaleWork { stale, .. } => match stale {
                Stale::OnlyOrganismsWritten => {
                    vec![If(Test::Both(board_is(1), keeps_alive)), usual, birth, usual]
                }
                Stale::StaysEmptyUnwritten => {
                    vec![If(Test::Either(board_is(1), gives_birth)), usual]
                }
                Stale::SurvivalUnwritten => vec![If(Test::Either(board_is(0), kills)), usual],
                Stale::OnlyChangesWritten => {
                    vec![If(Test::Both(board_is(1), kills)), usual, birth, usual]
                }
                Stale::OwnState => vec![Write(here(Array::New), Value::Laws(here(Array::New)))],
            },
            _ => vec![usual],
        };
        // Tests and what they guard come by turns.
        for (statement, depth) in statements.into_iter().zip([3, 4].into_iter().cycle()) {
            self.add(depth, Part::Laws, statement);
        }
    }

    fn hand_over(&mut self) {
        match self.method.handover {
            Handover::InPlace | Handover::LineByLine | Handover::NeverCopied => {}
            Handover::InPlaceLater => self.add(1, Part::Copy, Statement::Rebind),
            Handover::Wiped => self.add(1, Part::Copy, Fill(Array::Board, 0)),
            _ => self.add(1, Part::Copy, Copy(Array::New, Array::Board)),
        }
        if self.method.restart == Restart::BeforePrinting {
            self.add(1, Part::Start, Start(1));
        }
        // What shows through the work array is an earlier board, just as it was when printed.
        match self.method.handover {
            Handover::StaleWork { swapped: true, .. } => {
                self.add(1, Part::Copy, Copy(SPARE, Array::New));
                self.add(1, Part::Copy, Copy(Array::Board, SPARE));
            }
            Handover::StaleWork { .. } => self.add(1, Part::Copy, Copy(Array::Board, Array::New)),
            _ => {}
        }
    }

    fn loops_over_all_cells(&mut self, part: Part) {
        let all = |lines| (Formula::number(1), Formula::variable(lines));
        self.add(1, part, counting(Variable::Row, all(Variable::Rows), false));
        self.add(2, part, counting(Variable::Col, all(Variable::Cols), false));
    }

    /// The first and the last row that the pass reaches, and then its columns.
    fn bounds(&self) -> [(Formula, Formula); 2] {
        let [top, bottom, left, right] =
            self.method.edges.sides.map(|side| i16::from(side.skipped));
        [
            (Formula::number(1 + top), Formula::variable(Variable::Rows).plus(-bottom)),
            (Formula::number(1 + left), Formula::variable(Variable::Cols).plus(-right)),
        ]
    }
}

fn counting(variable: Variable, (from, to): (Formula, Formula), backward: bool) -> Statement {
    Statement::Loop { variable, from, to, backward }
}

fn here(array: Array) -> Element {
    Element::beside(array, 0, 0)
}

fn board_is(value: i16) -> Condition {
    Condition::Compare(Value::Element(here(Array::Board)), Relation::Equal, Formula::number(value))
}

fn compare(variable: Variable, relation: Relation, bound: Formula) -> Condition {
    Condition::Compare(Value::Formula(Formula::variable(variable)), relation, bound)
}
