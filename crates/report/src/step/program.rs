//! How far one program has come with the cell in hand.

use lifeteach_reference::Cell;
use lifeteach_trace::cursor::{Cursor, Stage};
use lifeteach_trace::{Addend, Entry, Law, Method, Record, Run};

/// One program at the cell in hand, while it gathers.
pub struct Program<'a> {
    pub run: &'a Run,
    pub record: Record,
    /// The terms added so far.
    pub added: Vec<Addend>,
    /// The term added in this step. There is none where only the other program has one.
    pub current: Option<Addend>,
}

impl<'a> Program<'a> {
    /// `None` where no cell is being counted.
    pub fn at(cursor: &Cursor, run: &'a Run) -> Option<Self> {
        let terms_so_far = match cursor.stage() {
            Stage::Begin => 0,
            Stage::Add(term) => term + 1,
            Stage::Decide => usize::MAX,
            _ => return None,
        };
        let record = run.record(cursor.cell()?, cursor.generation())?;
        let mut own = record.addends.iter().filter(|_| record.law != Law::Infertile).peekable();
        let by_step: Vec<Option<Addend>> = (cursor.terms().take(terms_so_far))
            .map(|offset| own.next_if(|addend| addend.offset == offset).copied())
            .collect();
        let current =
            by_step.last().and_then(|last| last.filter(|_| cursor.stage() != Stage::Decide));
        Some(Self { run, added: by_step.into_iter().flatten().collect(), current, record })
    }

    pub fn method(&self) -> &Method {
        self.run.method()
    }

    /// Whether the loops reach the cell.
    pub fn visits(&self) -> bool {
        self.record.law != Law::Infertile
    }

    pub fn sum(&self) -> usize {
        self.record.carried + self.added.iter().filter(|addend| addend.alive).count()
    }

    /// Whether it decides for an organism.
    pub fn lives(&self) -> bool {
        self.visits()
            && self.method().table.lives(Entry::new(self.record.was_alive, self.record.sum))
    }

    /// Where the result goes.
    pub fn target(&self) -> Cell {
        if self.visits() { self.method().target(self.record.cell) } else { self.record.cell }
    }

    /// Such as "0 + 1 + 1 = 2".
    pub fn working(&self) -> String {
        let carried = Some(self.record.carried).filter(|&carried| carried > 0);
        let values = carried.into_iter().chain(self.added.iter().map(|addend| addend.alive.into()));
        let terms: Vec<String> = values.map(|value| value.to_string()).collect();
        match terms.len() {
            0 | 1 => self.sum().to_string(),
            _ => format!("{} = {}", terms.join(" + "), self.sum()),
        }
    }
}
