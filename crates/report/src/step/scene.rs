//! The boards and the sum of one program at one step.

use lifeteach_reference::{Board, Cell};
use lifeteach_trace::cursor::{Cursor, Stage};
use lifeteach_trace::{Handover, Method, Restart, Run};

use super::program::Program;
use super::view::{Lit, Mark, Panel, Side, pair};
use super::{Window, code, narration};

/// What the sides of one step share.
pub struct Scene<'a> {
    cursor: &'a Cursor,
    window: Window,
    stage: Stage,
}

impl<'a> Scene<'a> {
    pub fn new(cursor: &'a Cursor, window: Window) -> Self {
        Self { cursor, window, stage: cursor.stage() }
    }

    /// The right program's board, and its results so far. They are the same in any order of cells.
    pub fn right_pass(&self) -> (Panel, Panel) {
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

    pub fn side(&self, heading: &'static str, run: &Run, program: Option<&Program>) -> Side {
        let code = code::gathering(self.cursor, run);
        let Some(program) = program else {
            let (held, printed) = self.between_passes(run);
            return Side { code, ..Side::new(heading, held, printed) };
        };
        let is_right = std::ptr::eq(run, self.cursor.run());
        let (reading, writing) = if is_right { self.right_pass() } else { self.any_pass(program) };
        let last = program.added.len().checked_sub(1).filter(|_| program.current.is_some());
        let lit = program.added.iter().enumerate().map(|(index, addend)| Lit {
            offset: [addend.offset.down, addend.offset.right],
            cell: addend.cell.map(pair),
            value: addend.alive.into(),
            current: Some(index) == last,
        });
        let law = Some(program.record.law).filter(|_| self.stage == Stage::Decide);
        Side {
            lit: lit.collect(),
            sum: program.visits().then(|| program.sum()),
            working: program.visits().then(|| program.working()),
            law: law.map(|law| law.to_string()),
            outcome: law.map(narration::outcome),
            code,
            ..Side::new(heading, reading, writing)
        }
    }

    pub fn printed_side(&self, heading: &'static str) -> Side {
        let printed = |generation: usize| {
            let board = self.cursor.other_board(generation);
            let caption = if board.is_some() { "printed" } else { "not printed" };
            self.whole(format!("{caption}: generation {generation}"), board.as_ref(), generation)
        };
        let generation = self.cursor.generation();
        let before = match self.stage {
            Stage::HandOver => None,
            _ => generation.checked_sub(1).map(printed),
        };
        let before = before.unwrap_or_else(|| self.whole(String::new(), None, 0));
        Side::new(
            heading,
            Panel { focus: before.focus.filter(|_| generation > 0), ..before },
            printed(generation),
        )
    }

    /// The board that the next pass will read, and the one that is printed.
    fn between_passes(&self, run: &Run) -> (Panel, Panel) {
        let (generation, method) = (self.cursor.generation(), run.method());
        let held = if keeps_start(method) { 0 } else { generation };
        let holds = |cell| {
            run.board(held).is_some_and(|board| board.is_alive(cell))
                || (method.restart == Restart::AfterPrinting && run.start().is_alive(cell))
        };
        let caption = format!("printed: generation {generation}");
        (
            self.panel(format!("board: holds generation {held}"), |cell| Mark::plain(holds(cell))),
            self.whole(caption, run.printed(generation).as_ref(), generation),
        )
    }

    fn any_pass(&self, program: &Program) -> (Panel, Panel) {
        let (run, method) = (program.run, program.method());
        let (generation, size) = (self.cursor.generation(), run.size());
        let frame_at = |cell| run.frame(cell, generation).expect("a record comes from a pass");
        let mut frame = frame_at(program.record.cell);
        let changes_early = method.changes_board_early(generation);
        let one_array = changes_early && method.handover != Handover::LineByLine;
        if self.stage == Stage::Decide && program.record.written {
            frame.writing.set(program.target(), program.lives());
            if one_array {
                frame.reading.set(program.target(), program.lives());
            }
        }
        let first = method.scan.cells((1..size.rows + 1, 1..size.cols + 1)).next();
        let untouched = first.filter(|_| changes_early).map(|first| frame_at(first).reading);
        let untouched = untouched.as_ref().unwrap_or(&frame.reading);

        let caption = format!(
            "board: reading generation {}",
            if keeps_start(method) { 0 } else { generation - 1 }
        );
        let reading = self.panel(caption, |cell| {
            match (untouched.is_alive(cell), frame.reading.is_alive(cell)) {
                (true, false) => Mark::DiedEarly,
                (false, true) => Mark::BornEarly,
                (_, alive) => Mark::plain(alive),
            }
        });
        let array = if one_array { "board" } else { "new" };
        let writing = self.panel(format!("{array}: writing generation {generation}"), |cell| {
            // Exchanging rows and columns twice is no exchange, so a target's target is its source.
            let source = Some(method.target(cell)).filter(|&from| method.edges.visits(size, from));
            let alive = frame.writing.is_alive(cell);
            match self.has_decided(source.unwrap_or(cell)) {
                true => Mark::judged(alive, self.should_live(cell, generation)),
                false if alive && !changes_early => Mark::Leftover,
                false => Mark::Undecided,
            }
        });
        (
            reading,
            Panel {
                focus: Some(program.target()).filter(|&cell| size.contains(cell)).map(pair),
                ..writing
            },
        )
    }

    fn panel(&self, caption: String, mark: impl Fn(Cell) -> Mark) -> Panel {
        Panel { caption, marks: self.window.map(mark), focus: self.cursor.cell().map(pair) }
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

fn keeps_start(method: &Method) -> bool {
    matches!(method.handover, Handover::NeverCopied | Handover::AlwaysFromStart)
}
