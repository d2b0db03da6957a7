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

/// Runs the program on cases of the shrinker's choice.
pub trait Subject {
    type Findings;
    type Error;

    /// `None` is a run that was not wrong.
    fn try_case(&mut self, case: Case) -> Result<Option<WrongRun<Self::Findings>>, Self::Error>;

    /// Whether more runs may be made.
    fn has_runs_left(&self) -> bool;
}

/// Some slips need a generation or two to show, such as a work array that is never cleared.
const MOST_STEPS_BACK: usize = 3;
/// How many wrong cells have their neighborhoods tried alone.
const MOST_NEIGHBORHOODS: usize = 3;

/// The least wrong run that was found. Unless the runs gave out, no single organism can be spared.
pub fn shrink<S: Subject>(
    first: WrongRun<S::Findings>,
    subject: &mut S,
) -> Result<WrongRun<S::Findings>, S::Error> {
    let mut shrinker = Shrinker { best: first, subject, tried: Vec::new() };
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

struct Shrinker<'a, S: Subject> {
    best: WrongRun<S::Findings>,
    subject: &'a mut S,
    tried: Vec<Board>,
}

impl<S: Subject> Shrinker<'_, S> {
    /// Tries a start, and keeps it if it goes wrong sooner, or as soon with fewer organisms.
    fn improves(&mut self, start: Board) -> Result<bool, S::Error> {
        if !self.subject.has_runs_left()
            || start == self.best.case.start
            || self.tried.contains(&start)
        {
            return Ok(false);
        }
        self.tried.push(start.clone());
        let size = |run: &WrongRun<S::Findings>| (run.generation, run.case.start.population());
        let wrong = self.subject.try_case(Case { start, ..self.best.case.clone() })?;
        let better = wrong.filter(|run| size(run) < size(&self.best));
        Ok(better.map(|run| self.best = run).is_some())
    }

    fn jump(&mut self) -> Result<(), S::Error> {
        let generation = self.best.generation;
        for earlier in (1..generation).rev().take(MOST_STEPS_BACK) {
            let Some(board) = self.best.case.boards().nth(earlier) else { continue };
            if self.improves(board)? {
                break;
            }
        }
        Ok(())
    }

    fn keep_a_neighborhood(&mut self) -> Result<(), S::Error> {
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

    fn take_organisms_away(&mut self) -> Result<(), S::Error> {
        let mut at_a_time = self.best.case.start.population() / 2;
        loop {
            at_a_time = at_a_time.max(1);
            let organisms: Vec<Cell> = self.best.case.start.organisms().collect();
            for taken in organisms.chunks(at_a_time) {
                if !self.subject.has_runs_left() {
                    return Ok(());
                }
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

    use lifeteach_reference::{Border, Rule, Size, generations};

    use super::*;

    /// A program that follows another rule.
    struct OtherRule {
        rule: Rule,
        runs_left: usize,
    }

    impl Subject for OtherRule {
        type Findings = ();
        type Error = Infallible;

        fn try_case(&mut self, case: Case) -> Result<Option<WrongRun<()>>, Infallible> {
            self.runs_left -= 1;
            let pairs = case.boards().zip(generations(&case.start, self.rule, case.border));
            let first = pairs.enumerate().find(|(_, (right, printed))| right != printed);
            Ok(first.map(|(generation, (right, printed))| {
                let differs = |cell: &Cell| right.is_alive(*cell) != printed.is_alive(*cell);
                let cells = case.size().cells().filter(differs).collect();
                WrongRun { case, generation, cells, findings: () }
            }))
        }

        fn has_runs_left(&self) -> bool {
            self.runs_left > 0
        }
    }

    /// The first wrong generation and the organisms of the least start.
    fn least(start: &Board, survival: &[usize], runs_left: usize) -> (usize, usize) {
        let case = Case::new("", start.clone(), Rule::new(&[3], &[2, 3]), Border::Dead, 20);
        let mut program = OtherRule { rule: Rule::new(&[3], survival), runs_left };
        let Ok(first) = program.try_case(case);
        let Ok(least) = shrink(first.unwrap(), &mut program);
        (least.generation, least.case.start.population())
    }

    #[test]
    fn a_wrong_law_shrinks_to_the_one_neighborhood_that_shows_it() {
        let r_pentomino =
            [(3, 5), (3, 6), (4, 4), (4, 5), (5, 5)].map(|(row, col)| Cell::new(row, col));
        let start = Board::with_organisms(Size::new(8, 9), r_pentomino);
        for (survival, organisms) in [(&[2][..], 4), (&[3], 3), (&[2, 3, 4], 5), (&[2, 3, 5], 6)] {
            assert_eq!(least(&start, survival, 80), (1, organisms));
        }
    }

    #[test]
    fn a_large_start_is_left_as_it_is_when_the_runs_give_out() {
        let stripes = Board::from_fn(Size::new(400, 400), |cell| cell.row % 2 == 0);
        assert_eq!(least(&stripes, &[3], 1), (1, stripes.population()));
    }
}
