//! Random programs with one to three mistakes, made without the checker's own catalog.

use fastrand::Rng;
use lifeteach_assignment::Case;
use lifeteach_reference::{Board, Border, Cell};
use lifeteach_trace::{
    Counter, Entry, Handover, Method, Offset, Restart, Scan, Stale, printed_boards,
};

#[derive(Debug)]
pub struct Program {
    pub mistakes: usize,
    start: Board,
    pub method: Method,
    first_printed: usize,
    last_printed: usize,
}

/// Each changes a part of the program that no other one does.
const SLIPS: [fn(&mut Program, &mut Rng); 10] =
    [handover, neighbors, itself, rule, border, counter, restart, picture, start, count];

impl Program {
    pub fn mistaken(case: &Case, rng: &mut Rng) -> Self {
        let mut program = Self {
            mistakes: rng.usize(1..=3),
            start: case.start.clone(),
            method: crate::right(case),
            first_printed: 0,
            last_printed: case.generations,
        };
        let mut slips = SLIPS;
        rng.shuffle(&mut slips);
        for slip in &slips[..program.mistakes] {
            slip(&mut program, rng);
        }
        program
    }

    pub fn output(&self) -> Vec<Board> {
        printed_boards(&self.start, &self.method)
            .take(self.last_printed + 1)
            .skip(self.first_printed)
            .collect()
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn handover(program: &mut Program, rng: &mut Rng) {
    let size = program.start.size();
    let stale = pick(rng, &[Stale::OnlyOrganismsWritten, Stale::OwnState]);
    program.method.handover = match rng.u8(..8) {
        0 => Handover::StaleWork { stale, swapped: rng.bool() },
        1 if rng.bool() => Handover::StaleWork { stale: Stale::SurvivalUnwritten, swapped: false },
        1 => Handover::StaleWork { stale: Stale::StaysEmptyUnwritten, swapped: true },
        2 if size.rows == size.cols => Handover::Transposed,
        3 => pick(rng, &[Handover::NeverCopied, Handover::AlwaysFromStart, Handover::Wiped]),
        _ => {
            program.method.scan = pick(rng, &Scan::all().collect::<Vec<_>>());
            pick(
                rng,
                &[
                    Handover::InPlace,
                    Handover::InPlace,
                    Handover::InPlaceLater,
                    Handover::LineByLine,
                ],
            )
        }
    };
}

fn neighbors(program: &mut Program, rng: &mut Rng) {
    let mut offsets: Vec<Offset> = Offset::neighbors().collect();
    rng.shuffle(&mut offsets);
    for (&offset, &times) in
        offsets.iter().zip(pick(rng, &[&[0][..], &[2], &[2, 0], &[0, 0], &[0, 0, 0]]))
    {
        program.method.addends = program.method.addends.with(offset, times);
    }
}

fn itself(program: &mut Program, _: &mut Rng) {
    program.method.addends = program.method.addends.with(Offset::ITSELF, 1);
}

fn rule(program: &mut Program, rng: &mut Rng) {
    for _ in 0..rng.u8(1..=3) {
        let entry = Entry::new(rng.bool(), rng.usize(1..=5));
        program.method.table = program.method.table.with(entry, !program.method.table.lives(entry));
    }
}

fn border(program: &mut Program, rng: &mut Rng) {
    // With a running sum and a third mistake, only whole borders are searched.
    if rng.bool() || program.mistakes == 3 {
        program.method.edges = pick(rng, &[Border::Infertile, Border::Dead, Border::Wrap]).into();
    } else {
        program.method.edges.sides[rng.usize(..4)].skipped += 1;
    }
}

fn counter(program: &mut Program, rng: &mut Rng) {
    program.method.counter =
        pick(rng, &[Counter::EachLine, Counter::EachGeneration, Counter::Once]);
}

fn restart(program: &mut Program, rng: &mut Rng) {
    program.method.restart = pick(rng, &[Restart::BeforePrinting, Restart::AfterPrinting]);
}

fn picture(program: &mut Program, _: &mut Rng) {
    program.method.stale_picture = true;
}

fn start(program: &mut Program, rng: &mut Rng) {
    let cell = Cell::new(rng.usize(2..11), rng.usize(2..11));
    match rng.u8(..3) {
        0 => program.start = program.start.transposed(),
        1 => program.start.set(cell, !program.start.is_alive(cell)),
        _ => program.first_printed = 1,
    }
}

fn count(program: &mut Program, rng: &mut Rng) {
    program.last_printed = pick(rng, &[program.last_printed - 1, program.last_printed + 2]);
}
