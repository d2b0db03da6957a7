//! Looks for the least start on which a program still goes wrong.
//!
//! It jumps to the board before the first wrong one, keeps only the organisms near a wrong cell,
//! and then takes organisms away, many at a time and at last one by one.

use lifeteach_assignment::Case;
use lifeteach_reference::{Board, Cell};

/// A start on which the program goes wrong, and where it first does.
pub struct WrongRun<F> {
    pub case: Case,
    pub generation: usize,
    /// The wrong cells of that generation. There is at least one.
    pub cells: Vec<Cell>,
    /// What else the caller knows of the run.
    pub findings: F,
}

/// Runs the program on a case. It gives `None` for a run that is not wrong or was not made.
pub type Try<'a, F, E> = &'a mut dyn FnMut(Case) -> Result<Option<WrongRun<F>>, E>;

/// Some slips need a generation or two to show, such as a work array that is never cleared.
const MOST_STEPS_BACK: usize = 3;
/// How many wrong cells have their neighborhoods tried alone.
const MOST_NEIGHBORHOODS: usize = 3;

/// The least wrong run that was found. No single organism can be taken from its start.
pub fn shrink<F, E>(first: WrongRun<F>, try_case: Try<F, E>) -> Result<WrongRun<F>, E> {
    let mut shrinker = Shrinker { best: first, try_case, tried: Vec::new() };
    loop {
        let before = shrinker.best.case.start.clone();
        shrinker.jump()?;
        shrinker.keep_a_neighborhood()?;
        shrinker.take_organisms_away()?;
        if shrinker.best.case.start == before {
            return Ok(shrinker.best);
        }
    }
}

struct Shrinker<'a, F, E> {
    best: WrongRun<F>,
    try_case: Try<'a, F, E>,
    tried: Vec<Board>,
}

impl<F, E> Shrinker<'_, F, E> {
    /// Tries a start, and keeps it if it goes wrong sooner, or as soon with fewer organisms.
    fn improves(&mut self, start: Board) -> Result<bool, E> {
        if start == self.best.case.start || self.tried.contains(&start) {
            return Ok(false);
        }
        self.tried.push(start.clone());
        let size = |run: &WrongRun<F>| (run.generation, run.case.start.population());
        let wrong = (self.try_case)(Case { start, ..self.best.case.clone() })?;
        let better = wrong.filter(|run| size(run) < size(&self.best));
        Ok(better.map(|run| self.best = run).is_some())
    }

    fn jump(&mut self) -> Result<(), E> {
        let generation = self.best.generation;
        for earlier in (1..generation).rev().take(MOST_STEPS_BACK) {
            let Some(board) = self.best.case.boards().nth(earlier) else { continue };
            if self.improves(board)? {
                break;
            }
        }
        Ok(())
    }

    fn keep_a_neighborhood(&mut self) -> Result<(), E> {
        let (case, generation) = (self.best.case.clone(), self.best.generation);
        for wrong in self.best.cells.clone().into_iter().take(MOST_NEIGHBORHOODS) {
            // In one generation a cell's effect spreads by one cell.
            let is_near = |cell: &Cell| {
                cell.row.abs_diff(wrong.row).max(cell.col.abs_diff(wrong.col)) <= generation
            };
            if self.improves(Board::with_organisms(
                case.size(),
                case.start.organisms().filter(is_near),
            ))? {
                break;
            }
        }
        Ok(())
    }

    fn take_organisms_away(&mut self) -> Result<(), E> {
        let mut at_a_time = self.best.case.start.population() / 2;
        loop {
            at_a_time = at_a_time.max(1);
            let organisms: Vec<Cell> = self.best.case.start.organisms().collect();
            for taken in organisms.chunks(at_a_time) {
                let mut start = self.best.case.start.clone();
                taken.iter().for_each(|&cell| start.set(cell, false));
                self.improves(start)?;
            }
            if at_a_time == 1 {
                return Ok(());
            }
            at_a_time = (at_a_time / 2).min(self.best.case.start.population() / 2);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use lifeteach_reference::{Border, Rule, generations};

    use super::*;

    /// Runs a case by another rule, and says where that first shows.
    fn run_by(rule: Rule, case: Case) -> Option<WrongRun<()>> {
        let pairs = case.boards().zip(generations(&case.start, rule, case.border));
        let (generation, (right, wrong)) =
            pairs.enumerate().find(|(_, (one, other))| one != other)?;
        let differs = |cell: &Cell| right.is_alive(*cell) != wrong.is_alive(*cell);
        Some(WrongRun {
            generation,
            cells: case.size().cells().filter(differs).collect(),
            case,
            findings: (),
        })
    }

    #[test]
    fn a_wrong_law_shrinks_to_the_one_neighborhood_that_shows_it() {
        let start = Board::from_picture(
            "......... ......... ....XX... ...XX.... ....X.... ......... ......... .........",
        );
        let case = Case::new("R-pentomino", start, Rule::new(&[3], &[2, 3]), Border::Dead, 20);
        for (survival, organisms) in [(&[2][..], 4), (&[3], 3), (&[2, 3, 4], 5), (&[2, 3, 5], 6)] {
            let rule = Rule::new(&[3], survival);
            let first = run_by(rule, case.clone()).unwrap();
            let Ok(least) = shrink::<(), Infallible>(first, &mut |case| Ok(run_by(rule, case)));
            assert_eq!((least.generation, least.case.start.population()), (1, organisms));
        }
    }
}
