//! A method run from a start.

use lifeteach_reference::{Board, Cell, Size};

use crate::pass::{Pass, State, union};
use crate::{Law, Method, Record};

/// A finished run that can be asked about any cell. It keeps boards, and no records.
#[derive(Debug, Clone)]
pub struct Run {
    method: Method,
    /// One for each generation, from 0.
    states: Vec<State>,
}

/// The program's arrays at the moment when a cell is about to be counted.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The board that the sum reads. A method that changes it early shows here.
    pub reading: Board,
    /// The array that the results go to, with those of the earlier cells in it.
    pub writing: Board,
}

impl Run {
    /// Runs `method` for that many `generations` after the start.
    pub fn new(start: &Board, method: Method, generations: usize) -> Self {
        Self {
            method,
            states: states(start, &method).take(generations.saturating_add(1)).collect(),
        }
    }

    /// The method that was run.
    pub fn method(&self) -> &Method {
        &self.method
    }

    /// Generation 0.
    pub fn start(&self) -> &Board {
        &self.states[0].board
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.start().size()
    }

    /// The number of the last generation.
    pub fn generations(&self) -> usize {
        self.states.len() - 1
    }

    /// The board that the program holds in `generation`, or `None` past the end of the run.
    pub fn board(&self, generation: usize) -> Option<&Board> {
        Some(&self.states.get(generation)?.board)
    }

    /// The boards that the program holds, from the start on.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.states.iter().map(|state| &state.board)
    }

    /// The board that the program prints for `generation`, or `None` past the end of the run.
    pub fn printed(&self, generation: usize) -> Option<Board> {
        let board = self.board(generation)?.clone();
        let shown_before =
            self.boards().take(if self.method.stale_picture { generation } else { 0 });
        Some(shown_before.fold(board, |picture, earlier| union(&picture, earlier)))
    }

    /// Why `cell` is what it is in `generation`, or `None` off the board or past the end of the run.
    pub fn record(&self, cell: Cell, generation: usize) -> Option<Record> {
        let alive =
            self.board(generation).filter(|board| board.size().contains(cell))?.is_alive(cell);
        Some(match self.pass_at(cell, generation) {
            Some(pass) => pass.record(cell, alive),
            None => Record {
                cell,
                generation,
                was_alive: false,
                carried: 0,
                addends: Vec::new(),
                sum: 0,
                law: Law::Start,
                written: true,
                alive,
            },
        })
    }

    /// The arrays as `cell` is counted for `generation`, or `None` where no such pass is made.
    pub fn frame(&self, cell: Cell, generation: usize) -> Option<Frame> {
        let pass = self.pass_at(cell, generation)?;
        let reading = Board::from_fn(self.size(), |source| pass.read(source, cell));
        Some(Frame { reading, writing: pass.work })
    }

    fn pass_at(&self, cell: Cell, generation: usize) -> Option<Pass<'_>> {
        (1..=self.generations()).contains(&generation).then(|| {
            let mut pass =
                Pass::new(&self.method, self.start(), generation, |earlier| &self.states[earlier]);
            pass.advance_to(cell);
            pass
        })
    }
}

/// The boards that `method` prints, from `start` on and without end. Each is made when asked for.
pub fn printed_boards<'a>(
    start: &'a Board,
    method: &'a Method,
) -> impl Iterator<Item = Board> + 'a {
    states(start, method).scan(Board::empty(start.size()), |picture, state| {
        if !method.stale_picture {
            return Some(state.board);
        }
        *picture = union(picture, &state.board);
        Some(picture.clone())
    })
}

fn states<'a>(start: &'a Board, method: &'a Method) -> impl Iterator<Item = State> + 'a {
    // No pass looks further back than two generations, so two places are used in turn.
    let first = State { board: start.clone(), sum: 0 };
    let mut recent = [first.clone(), first];
    (0..).map(move |generation| {
        if generation > 0 {
            recent[generation % 2] =
                Pass::new(method, start, generation, |earlier| &recent[earlier % 2]).finish();
        }
        recent[generation % 2].clone()
    })
}
