//! The one measure of evidence: how many bits a program has to get right to print an output.
//!
//! A slip's cost is in bits too. Among all the programs that cost `c` bits, about one matches `c`
//! bits of output by chance. So a diagnosis means something only where the output has more bits
//! than its slips cost.

use std::collections::HashSet;

use lifeteach_reference::{Board, Border, Cell, Rule, generations};

use crate::partial_board::PartialBoard;
use crate::printing::Printing;

/// Added to each slip's own cost, since there are many more slips than their costs would allow.
pub const COST_OF_ANY_SLIP: u32 = 4;

/// So many bits are granted without evidence, which lets one common slip be named on any output.
const GRANTED: u32 = 11;

/// A diagnosis with fewer bits than this to spare is called thin.
const AMPLE: u32 = 16;

/// About what one wrong cell shows, where the rest of an output is accounted for.
const BITS_PER_CELL: u32 = 3;

/// No list of slips costs as much as this, so the bits are counted no further.
const PLENTY: f64 = 150.0;

/// How much one or more outputs show. The greater has more bits, or as many and more wrong decisions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Evidence {
    bits: u32,
    /// The decisions that right steps from the student's own boards would have made otherwise.
    wrong_decisions: u32,
}

impl Evidence {
    /// What `printing` shows of the stepping.
    ///
    /// Its boards are described in five ways, and the shortest counts: by the organisms, or by the
    /// cells that differ from a right step, from the board before, from the row above or from the
    /// column to the left. So a board that is wiped, stuck or striped shows little, however wrong
    /// it is. A step that comes again shows nothing new.
    pub fn of(printing: &Printing, rule: Rule, border: Border) -> Self {
        let (mut lengths, mut wrong_decisions, mut seen) = ([0.0_f64; 5], 0, HashSet::new());
        let (mut before, mut since): (&Board, _) = (&printing.start, 0);
        for (shown, &generation) in printing.boards.iter().zip(&printing.generations) {
            let is_right_so_far =
                printing.first_wrong_generation.is_none_or(|wrong| generation < wrong);
            if !is_right_so_far && seen.insert((before, &shown.board)) {
                let right = generations(before, rule, border)
                    .nth(generation - since)
                    .expect("a run has no end");
                let is_wrong = |&cell: &Cell| shown.get(cell) == Some(!right.is_alive(cell));
                wrong_decisions += right.size().cells().filter(is_wrong).count() as u32;
                if lengths.iter().any(|&length| length < PLENTY) {
                    let more = lengths_of(shown, before, &right);
                    lengths.iter_mut().zip(more).for_each(|(length, more)| *length += more);
                }
            }
            // A first board that is printed wrongly is not what the program stepped from.
            if generation > 0 {
                (before, since) = (&shown.board, generation);
            }
        }
        Self { bits: lengths.into_iter().fold(f64::MAX, f64::min) as u32, wrong_decisions }
    }

    /// What two outputs show together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            bits: self.bits + other.bits,
            wrong_decisions: self.wrong_decisions + other.wrong_decisions,
        }
    }

    /// The decisions that right steps from the student's own boards would have made otherwise.
    pub fn wrong_decisions(self) -> u32 {
        self.wrong_decisions
    }

    /// What is left when so many wrong cells are put down to unknown memory, if they are few.
    pub fn without(self, surprises: usize) -> Option<Self> {
        let left = self.wrong_decisions.saturating_sub(2 * surprises as u32);
        let bits = self.bits * left / self.wrong_decisions.max(1);
        (surprises <= few_surprises(self.wrong_decisions).max(1))
            .then_some(Self { bits, wrong_decisions: left })
    }

    /// Whether so many `slips` may be named, at that `cost` in all. One is given the benefit of
    /// the doubt and is called thin, but a list of them is named only on ample evidence.
    pub fn supports(self, cost: u32, slips: usize) -> bool {
        self.wrong_decisions > 0
            && if slips > 1 { !self.is_thin_for(cost) } else { cost <= self.bits + GRANTED }
    }

    /// Whether it pays for that `cost` with no benefit of the doubt.
    pub fn pays_for(self, cost: u32) -> bool {
        cost <= self.bits
    }

    /// Whether a slip of this `cost` is worth adding to others, given the cells that only it mends.
    pub fn supports_adding(cost: u32, mended: u32) -> bool {
        mended > 1 && mended * BITS_PER_CELL >= cost + COST_OF_ANY_SLIP
    }

    /// Whether it would be ample for any list of slips, so that more outputs add nothing.
    pub fn is_plenty(self) -> bool {
        f64::from(self.bits) >= PLENTY
    }

    /// Whether some other program may well have printed the same.
    pub fn is_thin_for(self, cost: u32) -> bool {
        self.bits < cost + AMPLE
    }
}

/// Of so many `wrong` decisions, this many may be put down to unknown memory with no more ado.
pub fn few_surprises(wrong: u32) -> usize {
    wrong as usize / 3
}

/// This many may, if the other cells pay for the slip by themselves. What lies past the board is
/// often the work array, and its organisms account for many wrong cells.
pub fn most_surprises(wrong: u32) -> usize {
    wrong as usize * 3 / 4
}

/// The bits that it takes to describe the `shown` board, in each of the five ways.
fn lengths_of(shown: &PartialBoard, before: &Board, right: &Board) -> [f64; 5] {
    let active = active_cells(&[before, right, &shown.board]);
    let guesses: [&dyn Fn(Cell) -> bool; 5] = [
        &|_| false,
        &|cell| right.is_alive(cell),
        &|cell| before.is_alive(cell),
        &|cell| shown.board.is_alive(Cell::new(cell.row - 1, cell.col)),
        &|cell| shown.board.is_alive(Cell::new(cell.row, cell.col - 1)),
    ];
    guesses.map(|guess| {
        let misses = active.iter().filter(|&&cell| shown.get(cell) == Some(!guess(cell)));
        bits_to_choose(active.len(), misses.count())
    })
}

/// The cells that hold an organism on one of the `boards`, or lie next to one that does.
fn active_cells(boards: &[&Board]) -> Vec<Cell> {
    let mut active = Board::empty(boards[0].size());
    for Cell { row, col } in boards.iter().flat_map(|board| board.organisms()) {
        for row in row - 1..=row + 1 {
            (col - 1..=col + 1).for_each(|col| active.set(Cell { row, col }, true));
        }
    }
    active.organisms().collect()
}

/// The bits that it takes to say which `chosen` of so many `cells` are meant.
fn bits_to_choose(cells: usize, chosen: usize) -> f64 {
    let fewer = chosen.min(cells - chosen).min(PLENTY as usize);
    (0..fewer).map(|nth| ((cells - nth) as f64 / (nth + 1) as f64).log2()).sum()
}
