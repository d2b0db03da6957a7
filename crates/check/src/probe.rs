//! The search for a start that leaves no mistake hidden.

use std::collections::HashSet;

use fastrand::Rng;
use lifeteach_assignment::{Case, Printed};
use lifeteach_model::Slip;
use lifeteach_reference::{Board, Border, Cell, Size};
use lifeteach_trace::scatter::Counts;

use crate::audit::{faults, unseen_slips, unused_entries};

/// Few enough for a student to type, and to print.
const MOST_CELLS: usize = 20;
/// The search looks no further.
const GENERATIONS: usize = 12;

const SEED: u64 = 1970;

/// The search stops after stepping this many cells, or after this many tries on a small board.
const WORK: usize = 150_000_000;
const MOST_TRIES: usize = 20_000;

/// The climb against the slips has so many rounds, each with one try for so many of those.
const ROUNDS: usize = 3;
const SLIP_TRIES: usize = 20;

/// A round replays slips on no more than so many cells in all.
const SLIP_WORK: usize = 400_000_000;

/// A large board gets too few tries to win back a side that has gone quiet, so there a side counts
/// as much as so many cases of the laws.
const WEIGHT_OF_A_SIDE: usize = 4;

/// The same case with a start that tests as much as could be found. All else is kept, since a right
/// program may take its count of generations and the boards that it prints for granted.
///
/// It is a hill climb from a fixed seed, first toward every case of the laws and then against the slips.
pub fn probe(case: &Case) -> Case {
    let size = case.size();
    let start = |cells: &[Cell]| Board::with_organisms(size, cells.iter().copied());
    let with_cells = |cells: &[Cell]| Case {
        start: start(cells),
        generations: case.generations.min(GENERATIONS),
        printed: if case.generations > GENERATIONS { Printed::All } else { case.printed.clone() },
        stop_when_stable: false,
        ..case.clone()
    };
    let area = Area { size, margin: usize::from(case.border == Border::Infertile) };
    let mut rng = Rng::with_seed(SEED);
    let mut cells = area.first_cells(&mut rng);
    let tries = (WORK / (size.area() * GENERATIONS).max(1)).min(MOST_TRIES);
    let weight = if tries < MOST_TRIES { WEIGHT_OF_A_SIDE } else { 1 };
    let least_gaps =
        area.climb(&mut cells, tries, &mut rng, |cells| gaps(&with_cells(cells), weight));

    // Trying every slip takes as long as thousands of moves, so the climb goes on with only those
    // that have been seen to pass, and all are tried again when none of those is left.
    let faults = if tries >= MOST_TRIES / SLIP_TRIES { faults(case) } else { Vec::new() };
    let mut stubborn = Vec::new();
    let mut best = (usize::MAX, cells.clone());
    for round in 0..=ROUNDS {
        let unseen = unseen_slips(&with_cells(&cells), &faults, |_, _| true);
        best = best.min((kinds(&unseen), cells.clone()));
        if unseen.is_empty() || round == ROUNDS {
            break;
        }
        stubborn.extend(unseen);
        let affordable = SLIP_WORK / (stubborn.len() * size.area() * GENERATIONS);
        area.climb(&mut cells, affordable.min(tries / SLIP_TRIES), &mut rng, |cells| {
            let moved = with_cells(cells);
            if gaps(&moved, weight) > least_gaps {
                usize::MAX
            } else {
                unseen_slips(&moved, &stubborn, |_, _| true).len()
            }
        });
    }
    let title = format!("Probe for {}", case.title);
    Case { title, start: start(&best.1), exact: None, probe: None, ..case.clone() }
}

/// The cases of the laws that go unused, and the sides that stay quiet, each with this `weight`.
fn gaps(case: &Case, weight: usize) -> usize {
    let boards: Vec<Board> = case.boards().collect();
    let unused = unused_entries(&boards.iter().collect::<Vec<_>>(), case.border.into());
    unused.len() + weight * quiet_sides(&boards[..boards.len() - 1], case)
}

fn kinds(slips: &[&Slip]) -> usize {
    slips.iter().map(|slip| slip.mistake).collect::<HashSet<_>>().len()
}

/// The number of sides on which no empty cell ever has the neighbors for a birth.
fn quiet_sides(boards: &[Board], case: &Case) -> usize {
    let Size { rows, cols } = case.size();
    let mut quiet = [true; 4];
    for board in boards {
        let counts = Counts::of(board, case.border.into());
        let provokes = |cell| !board.is_alive(cell) && case.rule.lives(false, counts.at(cell));
        let in_row = |row| (2..cols).any(|col| provokes(Cell { row, col }));
        let in_col = |col| (2..rows).any(|row| provokes(Cell { row, col }));
        for (quiet, provoked) in
            quiet.iter_mut().zip([in_row(1), in_row(rows), in_col(1), in_col(cols)])
        {
            *quiet &= !provoked;
        }
    }
    quiet.iter().filter(|&&quiet| quiet).count()
}

/// Where a start may have organisms.
struct Area {
    size: Size,
    margin: usize,
}

impl Area {
    /// Moves one of the `cells` at a time, and keeps the move unless `count` grows. It gives the
    /// count that is left, and stops when that is 0.
    fn climb(
        &self,
        cells: &mut Vec<Cell>,
        tries: usize,
        rng: &mut Rng,
        count: impl Fn(&[Cell]) -> usize,
    ) -> usize {
        let mut best = count(cells);
        for _ in 0..tries {
            if best == 0 {
                break;
            }
            let mut moved = cells.clone();
            let beside = moved[rng.u8(..MOST_CELLS as u8) as usize];
            moved[rng.u8(..MOST_CELLS as u8) as usize] = self.near(beside, 2, rng);
            let left = count(&moved);
            if left <= best {
                (*cells, best) = (moved, left);
            }
        }
        best
    }

    /// Three in a line next to each side, for a birth on it, and the rest in a knot in the middle.
    fn first_cells(&self, rng: &mut Rng) -> Vec<Cell> {
        let Size { rows, cols } = self.size;
        let middle = Cell::new(rows.div_ceil(2), cols.div_ceil(2));
        let along_sides = (0..3).flat_map(|along| {
            let (row, col) = (middle.row + along - 1, middle.col + along - 1);
            [
                Cell::new(2, col),
                Cell::new(rows - 1, col),
                Cell::new(row, 2),
                Cell::new(row, cols - 1),
            ]
        });
        let mut cells: Vec<Cell> = along_sides.map(|cell| self.near(cell, 0, rng)).collect();
        cells.resize_with(MOST_CELLS, || self.near(middle, 2, rng));
        cells
    }

    /// A cell of the area at most `reach` from `cell` each way, or else the nearest one.
    fn near(&self, cell: Cell, reach: i8, rng: &mut Rng) -> Cell {
        let mut line = |line: usize, lines: usize| {
            let moved = line.saturating_add_signed(rng.i8(-reach..=reach).into());
            moved.min(lines.saturating_sub(self.margin)).max(1 + self.margin)
        };
        Cell::new(line(cell.row, self.size.rows), line(cell.col, self.size.cols))
    }
}

#[cfg(test)]
mod tests {
    use lifeteach_reference::Rule;

    use super::*;

    #[test]
    fn the_climb_begins_with_a_birth_on_each_side_of_any_border() {
        let size = Size::new(24, 80);
        for border in [Border::Infertile, Border::Dead, Border::Wrap] {
            let area = Area { size, margin: usize::from(border == Border::Infertile) };
            let start = Board::with_organisms(size, area.first_cells(&mut Rng::with_seed(SEED)));
            let case = Case::new("", start.clone(), Rule::CONWAY, border, 1);
            assert_eq!(quiet_sides(&[start], &case), 0, "{border:?}");
        }
    }
}
