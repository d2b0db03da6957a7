//! A program run from a start.

use lifeteach_model::{Array, Machine, Memory, Program, Replay};
use lifeteach_reference::{Board, Border, Cell, Rule, Size};

use crate::loops::Loops;
use crate::{Law, Method, Offset, Record, Step, Visit, lowering};

/// A machine is four times as large as a board, so only one in this many generations is kept.
const GENERATIONS_PER_MACHINE: usize = 4;

/// A finished run that can be asked about any cell. It keeps boards, and no records.
#[derive(Debug, Clone)]
pub struct Run {
    method: Method,
    replay: Replay,
    loops: Loops,
    /// One for each generation, from 0.
    generations: Vec<Generation>,
}

#[derive(Debug, Clone)]
struct Generation {
    board: Board,
    /// What was printed, if that is not the board.
    picture: Option<Board>,
    /// The machine just after the printing, if it was kept.
    machine: Option<Box<Machine>>,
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
        let replay = Replay::new(lowering::program(&method), start.clone());
        Self { method, ..Self::of_replay(&replay, generations) }
    }

    /// The same for any program. The run ends early where a subscript stops the program.
    /// Of its [`Run::method`], only the table and the scan mean anything.
    #[doc(hidden)]
    pub fn of_replay(replay: &Replay, generations: usize) -> Self {
        let mut machine = Machine::new(&replay.start);
        let generation = |number| {
            replay.advance(&mut machine, number).then(|| {
                let board = machine.memory.board(Array::Board);
                Generation {
                    picture: Some(machine.picture()).filter(|picture| *picture != board),
                    machine: (number % GENERATIONS_PER_MACHINE == 0)
                        .then(|| machine.clone().into()),
                    board,
                }
            })
        };
        let generations: Vec<Generation> = (0..=generations).map_while(generation).collect();
        assert!(!generations.is_empty(), "a replay prints its start");
        let loops = Loops::of(&replay.program, replay.start.size());
        let (table, scan) = (replay.program.table, loops.scan);
        let method = Method { table, scan, ..Method::right(Rule::CONWAY, Border::Dead) };
        Self { method, replay: replay.clone(), loops, generations }
    }

    /// The method that was run.
    pub fn method(&self) -> &Method {
        &self.method
    }

    /// Generation 0.
    pub fn start(&self) -> &Board {
        &self.generations[0].board
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.start().size()
    }

    /// The number of the last generation.
    pub fn generations(&self) -> usize {
        self.generations.len() - 1
    }

    /// The board that the program holds in `generation`, or `None` past the end of the run.
    pub fn board(&self, generation: usize) -> Option<&Board> {
        Some(&self.generations.get(generation)?.board)
    }

    /// The boards that the program holds, from the start on.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.generations.iter().map(|generation| &generation.board)
    }

    /// The board that the program prints for `generation`, or `None` past the end of the run.
    pub fn printed(&self, generation: usize) -> Option<Board> {
        let Generation { board, picture, .. } = self.generations.get(generation)?;
        Some(picture.as_ref().unwrap_or(board).clone())
    }

    /// Why `cell` is what it is in `generation`, or `None` off the board or past the end of the run.
    pub fn record(&self, cell: Cell, generation: usize) -> Option<Record> {
        if generation > 0 {
            return self.visit(cell, generation).map(|visit| visit.record);
        }
        self.size().contains(cell).then(|| Record {
            cell,
            generation,
            was_alive: false,
            carried: 0,
            addends: Vec::new(),
            sum: 0,
            law: Law::Start,
            written: true,
            alive: self.start().is_alive(cell),
            first_sum: 0,
            steps: Vec::new(),
        })
    }

    /// The arrays as `cell` is counted for `generation`, or `None` where no such pass is made.
    pub fn frame(&self, cell: Cell, generation: usize) -> Option<Frame> {
        let (program, mut machine) = (self.program(), self.machine_before(generation)?);
        self.loops.run_to_beginning(&mut machine, program);
        self.loops.run_to_cell(&mut machine, program, cell);
        let [reading, writing] =
            [Array::Board, program.results()].map(|array| machine.memory.board(array));
        Some(Frame { reading, writing })
    }

    /// The machine just after it has printed the generation before, if it goes on to `generation`.
    fn machine_before(&self, generation: usize) -> Option<Machine> {
        self.board(generation)?;
        self.machine_after(generation.checked_sub(1)?)
    }

    fn machine_after(&self, generation: usize) -> Option<Machine> {
        self.board(generation)?;
        let kept = generation - generation % GENERATIONS_PER_MACHINE;
        let mut machine = *self.generations[kept].machine.clone()?;
        (kept + 1..=generation)
            .all(|next| self.replay.advance(&mut machine, next))
            .then_some(machine)
    }
}

/// What the debugger needs besides.
#[doc(hidden)]
impl Run {
    /// The program, with its start.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The program that was run.
    pub fn program(&self) -> &Program {
        &self.replay.program
    }

    /// Whether the loops take `cell` in hand for `generation`.
    pub fn visits(&self, cell: Cell, generation: usize) -> bool {
        self.loops.visits(cell, generation)
    }

    /// The place of each term that a cell's sum can have, in order.
    pub fn terms(&self) -> &[Offset] {
        &self.loops.terms
    }

    /// The record of `cell`, with the arrays around it, for a generation after the start.
    pub fn visit(&self, cell: Cell, generation: usize) -> Option<Visit> {
        let alive =
            self.board(generation).filter(|board| board.size().contains(cell))?.is_alive(cell);
        let machine = self.machine_before(generation)?;
        Some(Visit::new((self.program(), &self.loops), machine, (cell, generation), alive))
    }

    /// The arrays just after `generation` is printed.
    pub fn memory(&self, generation: usize) -> Option<Memory> {
        Some(self.machine_after(generation)?.memory)
    }

    /// Tells of each line that is run for `generation`, up to its printing, with the arrays after it.
    pub fn watch(&self, generation: usize, mut see: impl FnMut(Step, &Memory)) {
        let first = || Machine::new(&self.replay.start);
        let machine = if generation == 0 { Some(first()) } else { self.machine_before(generation) };
        let Some(mut machine) = machine else { return };
        while let Some(step) = Step::take(&mut machine, self.program()) {
            let has_printed = step.has_printed;
            see(step, &machine.memory);
            if has_printed {
                return;
            }
        }
    }
}

/// The boards that `method` prints, from `start` on and without end. Each is made when asked for.
pub fn printed_boards<'a>(
    start: &'a Board,
    method: &'a Method,
) -> impl Iterator<Item = Board> + 'a {
    let (program, mut machine) = (lowering::program(method), Machine::new(start));
    std::iter::repeat_with(move || {
        machine.run_to_print(&program);
        machine.picture()
    })
}
