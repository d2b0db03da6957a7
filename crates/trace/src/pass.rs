//! One pass of the two loops over the board: the stepping code of this engine.

use lifeteach_reference::{Board, Cell};

use crate::{Addend, Counter, Entry, Handover, Law, Method, Offset, Record, Restart};

/// A generation in the making.
pub(crate) struct Pass<'a> {
    method: &'a Method,
    generation: usize,
    start: &'a Board,
    /// The board as the pass found it.
    pub(crate) old: Board,
    /// Where the results go.
    pub(crate) work: Board,
    /// The sum as the last cell left it.
    sum: usize,
    previous: Option<Cell>,
}

/// What a program holds between two passes.
#[derive(Debug, Clone)]
pub(crate) struct State {
    pub(crate) board: Board,
    /// The sum as the last pass left it.
    pub(crate) sum: usize,
}

impl<'a> Pass<'a> {
    /// The pass that makes `generation`. It asks `earlier` for the last two generations at most.
    pub(crate) fn new(
        method: &'a Method,
        start: &'a Board,
        generation: usize,
        earlier: impl Fn(usize) -> &'a State,
    ) -> Self {
        let last = earlier(generation - 1);
        let old = match (method.handover, method.restart) {
            (Handover::NeverCopied | Handover::AlwaysFromStart, _) => start.clone(),
            (_, Restart::AfterPrinting) => union(&last.board, start),
            _ => last.board.clone(),
        };
        let work = match method.generation_in_work_array(generation) {
            _ if method.changes_board_early(generation) => old.clone(),
            Some(stale) => earlier(stale).board.clone(),
            None => Board::empty(old.size()),
        };
        let sum = if method.counter == Counter::Once { last.sum } else { 0 };
        let mut pass = Self { method, generation, start, old, work, sum, previous: None };
        if method.edges.keeps_skipped {
            for cell in
                start.size().cells().filter(|&cell| !method.edges.visits(start.size(), cell))
            {
                pass.work.set(cell, pass.old.is_alive(cell));
            }
        }
        pass
    }

    /// Decides every cell and hands the results over.
    pub(crate) fn finish(mut self) -> State {
        self.cells().for_each(|cell| self.decide(cell));
        let board = match self.method.handover {
            Handover::NeverCopied => self.old,
            Handover::Wiped => Board::empty(self.old.size()),
            _ => self.work,
        };
        let restarts = self.method.restart == Restart::BeforePrinting;
        State { board: if restarts { union(&board, self.start) } else { board }, sum: self.sum }
    }

    /// Decides the cells that come before `cell`.
    pub(crate) fn advance_to(&mut self, cell: Cell) {
        let scan = self.method.scan;
        let before = self.cells().take_while(|&other| scan.rank(other) < scan.rank(cell));
        before.for_each(|other| self.decide(other));
    }

    /// What is about to happen at `cell`, which ends up `alive` or not.
    pub(crate) fn record(&self, cell: Cell, alive: bool) -> Record {
        let addend = |offset| {
            let source = self.method.edges.source(self.old.size(), cell, offset);
            let alive = source.is_some_and(|source| self.read(source, cell));
            let changed_early = source.is_some_and(|source| self.old.is_alive(source) != alive);
            Addend { offset, cell: source, alive, changed_early }
        };
        let visited = self.method.edges.visits(self.old.size(), cell);
        let (was_alive, sum) = (self.own_state(cell), self.sum_at(cell));
        let entry = Entry::new(was_alive, sum);
        Record {
            cell,
            generation: self.generation,
            was_alive,
            carried: self.carried_to(cell),
            addends: self.method.addends.terms().map(addend).collect(),
            sum,
            law: if visited { self.method.table.law(entry) } else { Law::Infertile },
            written: visited && self.method.writes(was_alive, self.method.table.lives(entry)),
            alive,
        }
    }

    /// The value of `source` as the sum at `cell` finds it.
    #[inline]
    pub(crate) fn read(&self, source: Cell, cell: Cell) -> bool {
        let rewritten = self.method.has_rewritten(self.generation, source, cell);
        if rewritten { self.work.is_alive(source) } else { self.old.is_alive(source) }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.method.scan.cells(self.method.edges.visited(self.old.size()))
    }

    fn decide(&mut self, cell: Cell) {
        self.sum = self.sum_at(cell);
        self.previous = Some(cell);
        let alive = self.own_state(cell);
        let lives = self.method.table.lives(Entry::new(alive, self.sum));
        if self.method.writes(alive, lives) {
            self.work.set(self.method.target(cell), lives);
        }
    }

    fn sum_at(&self, cell: Cell) -> usize {
        let block = Offset::BLOCK.map(|offset| {
            let source = self.method.edges.source(self.old.size(), cell, offset);
            source.is_some_and(|source| self.read(source, cell))
        });
        self.carried_to(cell) + self.method.addends.sum(block)
    }

    fn carried_to(&self, cell: Cell) -> usize {
        let resets = self.previous.is_some_and(|previous| self.method.resets_sum(previous, cell));
        if resets { 0 } else { self.sum }
    }

    fn own_state(&self, cell: Cell) -> bool {
        if self.method.reads_state_from_work_array() {
            self.work.is_alive(cell)
        } else {
            self.old.is_alive(cell)
        }
    }
}

pub(crate) fn union(one: &Board, other: &Board) -> Board {
    Board::from_fn(one.size(), |cell| one.is_alive(cell) || other.is_alive(cell))
}
