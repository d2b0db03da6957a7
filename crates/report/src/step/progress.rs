//! How far one program has come with the cell in hand.

use lifeteach_model::{Action, Array, Event, Line, Memory, Part, Program, Statement};
use lifeteach_reference::Cell;
use lifeteach_trace::cursor::{Cursor, Stage};
use lifeteach_trace::{Addend, Offset, Record, Run, Step, Visit};

/// A longer sum would not fit on a line, so its zeros are left out, or else all its terms.
const MOST_TERMS_WRITTEN: usize = 17;

/// One program at the cell in hand, while it gathers.
pub struct Progress<'a> {
    pub run: &'a Run,
    pub visit: Visit,
    /// The terms added so far. A count that is looked up is not among them.
    pub added: Vec<Addend>,
    /// The term added in this step. There is none where only the other program has one.
    pub current: Option<Addend>,
    /// Whether the cell is decided.
    pub is_done: bool,
}

impl<'a> Progress<'a> {
    /// `None` where no cell is being counted.
    pub fn at(cursor: &Cursor, run: &'a Run) -> Option<Self> {
        let steps_so_far = match cursor.stage() {
            Stage::Begin => 0,
            Stage::Add(term) => term + 1,
            Stage::Decide => usize::MAX,
            _ => return None,
        };
        let done = Self::done(run, cursor.cell()?, cursor.generation())?;
        let mut left = done.added.clone();
        let take = |offset| Some(left.remove(left.iter().position(|term| term.offset == offset)?));
        let by_step: Vec<Option<Addend>> = cursor.terms().take(steps_so_far).map(take).collect();
        let is_done = cursor.stage() == Stage::Decide;
        let current = by_step.last().and_then(|last| last.filter(|_| !is_done));
        // The terms of a range that runs far afield have no steps of their own.
        left.retain(|_| is_done);
        Some(Self {
            added: by_step.into_iter().flatten().chain(left).collect(),
            current,
            is_done,
            ..done
        })
    }

    /// The program once it has decided `cell`.
    pub fn done(run: &'a Run, cell: Cell, generation: usize) -> Option<Self> {
        let visit = run.visit(cell, generation)?;
        let terms = visit
            .record
            .addends
            .iter()
            .filter(|term| run.visits(cell, generation) && !term.is_count());
        Some(Self { run, added: terms.copied().collect(), visit, current: None, is_done: true })
    }

    pub fn record(&self) -> &Record {
        &self.visit.record
    }

    pub fn cell(&self) -> Cell {
        self.record().cell
    }

    pub fn line(&self, index: usize) -> &'a Line {
        &self.run.program().lines()[index]
    }

    /// Whether the loops reach the cell.
    pub fn visits(&self) -> bool {
        self.run.visits(self.cell(), self.record().generation)
    }

    /// The arrays at this step.
    pub fn memory(&self) -> &Memory {
        if self.is_done { &self.visit.after } else { &self.visit.before }
    }

    /// Where the program has counted beforehand, its look at the table of counts.
    pub fn looked_up(&self) -> Option<&Addend> {
        self.record().addends.iter().find(|term| term.is_count() && self.visits())
    }

    /// The sum before the first term.
    pub fn first_sum(&self) -> i32 {
        self.looked_up().map_or(self.record().first_sum, |count| count.sum)
    }

    /// The line that sets the sum before the first term.
    pub fn reset(&self) -> Option<usize> {
        let sets_sum = |step: &&Step| matches!(self.line(step.line).right, Statement::SetSum(_));
        let step = self.record().steps.iter().find(sets_sum)?;
        Some(step.line).filter(|&line| self.line(line).statement != Statement::Nothing)
    }

    /// Whether `cell` held an organism when the turn of the cell in hand came.
    pub fn finds_alive(&self, cell: Cell) -> bool {
        self.visit.before.is_alive(Array::Board, cell)
    }

    /// The index of the last term so far that replaces the sum, and so wipes out those before it.
    pub fn replacing_term(&self) -> Option<usize> {
        self.added.iter().rposition(Addend::replaces_sum)
    }

    /// What makes up the sum so far.
    fn values(&self) -> Vec<i32> {
        let replacing = self.replacing_term();
        let first = Some(self.first_sum()).filter(|&sum| sum != 0 && replacing.is_none());
        let terms = self.added[replacing.unwrap_or(0)..].iter().map(|term| term.event.value);
        first.into_iter().chain(terms).collect()
    }

    pub fn sum(&self) -> i32 {
        self.values().into_iter().fold(0, i32::saturating_add)
    }

    /// Such as "0 + 1 + 1 = 2".
    pub fn working(&self) -> String {
        let mut values = self.values();
        if values.len() > MOST_TERMS_WRITTEN {
            values.retain(|&value| value != 0);
        }
        match &values[..] {
            long if long.len() > MOST_TERMS_WRITTEN => self.sum().to_string(),
            [] | [_] => self.sum().to_string(),
            [first, rest @ ..] => {
                let term = |value: &i32| {
                    format!(" {} {}", if *value < 0 { '-' } else { '+' }, value.abs())
                };
                format!("{first}{} = {}", rest.iter().map(term).collect::<String>(), self.sum())
            }
        }
    }

    /// The terms so far for one place of the block.
    pub fn terms_at(&self, offset: Offset) -> impl Iterator<Item = &Addend> + Clone {
        self.added.iter().filter(move |term| term.offset == offset)
    }

    /// The lines of the laws that are run for the cell.
    pub fn deciding(&self) -> impl DoubleEndedIterator<Item = &Step> + Clone {
        self.record().steps.iter().filter(|step| {
            let line = self.line(step.line);
            self.visits() && line.part == Part::Laws && line.statement != Statement::Nothing
        })
    }

    /// The last line that writes a result, and that writing.
    pub fn result(&self) -> Option<(&Step, &Event)> {
        let step =
            self.deciding().rfind(|step| self.line(step.line).statement.target().is_some())?;
        Some((step, step.events.iter().rfind(|event| event.action == Action::Write)?))
    }

    /// Whether it decides for an organism. With no result written, the old one stands.
    pub fn lives(&self) -> bool {
        let held = || self.visit.after.get(work_array(self.run.program()), self.cell()).into();
        self.result().map_or_else(held, |(_, write)| write.value) != 0
    }
}

/// The array that takes the results: `new`, unless the program has no use for that.
pub fn work_array(program: &Program) -> Array {
    let uses_new = |&Line { statement, .. }: &Line| {
        let elements = [statement.source(), statement.target()];
        statement.joins_both_arrays() || elements.iter().flatten().any(|it| it.array == Array::New)
    };
    if program.lines().iter().any(uses_new) { Array::New } else { Array::Board }
}
