//! The boards and the sum of one program at one step.

use std::collections::HashMap;

use lifeteach_model::{Access, Action, Array, Line, Part, Statement};
use lifeteach_reference::{Board, Cell};
use lifeteach_trace::Run;
use lifeteach_trace::cursor::{Cursor, Stage};

use super::progress::{Progress, work_array};
use super::view::{Lit, Mark, Panel, Side, pair};
use super::{Window, deciding, listing, narration, stray};

/// One side's part of the board at one step.
pub struct Scene<'a> {
    cursor: &'a Cursor,
    window: Window,
    stage: Stage,
}

impl<'a> Scene<'a> {
    pub fn new(cursor: &'a Cursor, window: Window) -> Self {
        Self { cursor, window, stage: cursor.stage() }
    }

    /// A program's side. `strays` are the elements to point to.
    pub fn side(
        &self,
        heading: &'static str,
        run: &Run,
        progress: Option<&Progress>,
        strays: &[Access],
    ) -> Side {
        let code = listing::gathering(self.cursor, run, progress);
        let Some(progress) = progress else {
            let (mut held, mut printed) = self.between_passes(run);
            point_to(strays, (Array::Board, &mut held), (Array::Picture, &mut printed));
            return Side { code, ..Side::new(heading, self.window, held, printed) };
        };
        let (mut reading, mut writing) = (self.reading(progress), self.writing(progress));
        point_to(strays, (Array::Board, &mut reading), (Array::New, &mut writing));
        let last = progress.added.len().checked_sub(1).filter(|_| progress.current.is_some());
        let first_kept = progress.replacing_term().unwrap_or(0);
        let lit = progress.added.iter().enumerate().map(|(index, term)| Lit {
            offset: [term.offset.down, term.offset.right],
            cell: term.cell.map(pair),
            value: if index < first_kept { 0 } else { term.event.value },
            current: Some(index) == last,
            on_writing: term.event.access.is_some_and(|access| access.array == Array::New),
        });
        let law = progress.is_done.then(|| deciding::law(progress));
        Side {
            holds_organism: progress.finds_alive(progress.cell()),
            lit: lit.collect(),
            sum: progress.visits().then(|| progress.sum()),
            working: progress.visits().then(|| progress.working()),
            law: law.map(|law| law.to_string()),
            outcome: law.map(narration::outcome),
            code,
            ..Side::new(heading, self.window, reading, writing)
        }
    }

    /// The printed boards as a side, with the `observed` cells pointed to.
    pub fn printed_side(&self, heading: &'static str, observed: &[(usize, Cell)]) -> Side {
        let printed = |generation: usize| {
            let board = self.cursor.other_board(generation);
            let caption = if board.is_some() { "printed" } else { "not printed" };
            self.whole(format!("{caption}: generation {generation}"), board.as_ref(), generation)
        };
        let generation = self.cursor.generation();
        let before = match generation.checked_sub(1) {
            Some(before) if self.stage != Stage::HandOver => printed(before),
            _ => Panel { focus: None, ..self.whole(String::new(), None, 0) },
        };
        let is_shown =
            |&&(its, cell): &&(usize, Cell)| its == generation && self.window.contains(cell);
        let pointed = observed.iter().filter(is_shown).map(|&(_, cell)| pair(cell)).collect();
        Side::new(heading, self.window, before, Panel { pointed, ..printed(generation) })
    }

    /// The right program's board, and its results so far, while organisms scatter.
    pub fn scattering(&self) -> (Panel, Panel) {
        let (generation, last) = (self.cursor.generation(), self.cursor.generation() - 1);
        let reading = |cell| Mark::plain(self.should_live(cell, last));
        let writing = |cell| match self.has_decided(cell) {
            true => Mark::plain(self.should_live(cell, generation)),
            false => Mark::Undecided,
        };
        (
            self.panel(format!("board: reading generation {last}"), reading),
            self.panel(format!("new: writing generation {generation}"), writing),
        )
    }

    /// A whole board, with the cells marked that are not as in the right `generation`.
    fn whole(&self, caption: String, board: Option<&Board>, generation: usize) -> Panel {
        self.panel(caption, |cell| match board {
            Some(board) => Mark::judged(board.is_alive(cell), self.should_live(cell, generation)),
            None => Mark::Absent,
        })
    }

    /// The board that the program holds, and the one that it prints.
    fn between_passes(&self, run: &Run) -> (Panel, Panel) {
        let generation = self.cursor.generation();
        let board = run.board(generation);
        let held = board.map_or(generation, |board| self.generation_of(board, run, generation));
        let holds = |cell| board.map_or(Mark::Absent, |board| Mark::plain(board.is_alive(cell)));
        let caption = format!("printed: generation {generation}");
        (
            self.panel(format!("board: holds generation {held}"), holds),
            self.whole(caption, run.printed(generation).as_ref(), generation),
        )
    }

    fn reading(&self, progress: &Progress) -> Panel {
        let untouched = progress.visit.at_beginning.board(Array::Board);
        let held = self.generation_of(&untouched, progress.run, self.cursor.generation() - 1);
        self.panel(format!("board: reading generation {held}"), |cell| {
            match (untouched.is_alive(cell), progress.memory().is_alive(Array::Board, cell)) {
                (true, false) => Mark::DiedEarly,
                (false, true) => Mark::BornEarly,
                (_, alive) => Mark::plain(alive),
            }
        })
    }

    fn writing(&self, progress: &Progress) -> Panel {
        let (program, memory) = (progress.run.program(), progress.memory());
        let (array, generation) = (work_array(program), self.cursor.generation());
        let is_board = memory.is_one_array(array, Array::Board);
        let shows_leftovers = !is_board && program.lines().iter().any(may_show_leftovers);
        let writers = last_writers(progress);
        let name = if is_board && array != Array::Board {
            "new = board".to_owned()
        } else {
            array.to_string()
        };
        self.panel(format!("{name}: writing generation {generation}"), |cell| {
            let is_alive = memory.is_alive(array, cell);
            let has_changed =
                memory.get(array, cell) != progress.visit.at_beginning.get(array, cell);
            match self.has_decided(writers.get(&cell).copied().unwrap_or(cell)) {
                true => Mark::judged(is_alive, self.should_live(cell, generation)),
                false if has_changed || progress.is_done && cell == progress.cell() => {
                    Mark::plain(is_alive)
                }
                false if is_alive && shows_leftovers => Mark::Leftover,
                false => Mark::Undecided,
            }
        })
    }

    /// `board` stands for `generation`, unless it is still the start where it should have moved on.
    fn generation_of(&self, board: &Board, run: &Run, generation: usize) -> usize {
        let is_stuck = board == run.start() && Some(board) != self.cursor.run().board(generation);
        if is_stuck { 0 } else { generation }
    }

    fn panel(&self, caption: String, mark: impl Fn(Cell) -> Mark) -> Panel {
        let (marks, focus) = (self.window.map(mark), self.cursor.cell().map(pair));
        Panel { caption, marks, focus, pointed: Vec::new() }
    }

    fn has_decided(&self, cell: Cell) -> bool {
        let scan = self.cursor.scan();
        match (self.stage, self.cursor.cell()) {
            (Stage::Pick | Stage::Spread(_), _) => false,
            (stage, Some(in_hand)) if cell == in_hand => stage == Stage::Decide,
            (_, in_hand) => in_hand.is_none_or(|in_hand| scan.rank(cell) < scan.rank(in_hand)),
        }
    }

    fn should_live(&self, cell: Cell, generation: usize) -> bool {
        self.cursor.run().board(generation).is_some_and(|board| board.is_alive(cell))
    }
}

/// Marks each of the `strays` on the panel that shows its array.
fn point_to(strays: &[Access], left: (Array, &mut Panel), right: (Array, &mut Panel)) {
    for (array, panel) in [left, right] {
        // The lists of changes have no panel, so their places are shown on the board.
        let panel_of = |array| match array {
            Array::Births | Array::Deaths => Array::Board,
            other => other,
        };
        let own = strays.iter().filter(|access| panel_of(access.array) == array);
        panel.pointed = own.filter_map(|&access| stray::cell_of(access)).map(pair).collect();
    }
}

/// Whether this line has a slip by which the old contents of the work array may matter.
fn may_show_leftovers(line: &Line) -> bool {
    let reads_new = line.statement.source().is_some_and(|source| source.array == Array::New);
    line.statement != line.right
        && (reads_new || line.part != Part::Sum && line.part != Part::Print)
}

/// Where results are written to other cells, the cell in hand as each is last written.
fn last_writers(progress: &Progress) -> HashMap<Cell, Cell> {
    let place = |statement: Statement| statement.target().map(|target| (target.row, target.col));
    let writes_elsewhere = |line: &Line| {
        line.part == Part::Laws
            && place(line.statement).zip(place(line.right)).is_some_and(|(is, should)| is != should)
    };
    let mut writers = HashMap::new();
    if progress.run.program().lines().iter().any(writes_elsewhere) {
        progress.run.watch(progress.record().generation, |step, _| {
            if progress.line(step.line).part == Part::Laws {
                let writes = step.events.iter().filter(|event| event.action == Action::Write);
                writers.extend(writes.filter_map(|write| Some((write.cell()?, step.cell))));
            }
        });
    }
    writers
}
