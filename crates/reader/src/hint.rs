//! The little that the reader knows of the assignment.

use lifeteach_reference::{Board, Cell, Size};

use crate::attempt::Outcome;
use crate::lattice::Lattice;

/// The likeness of a board that is the start.
const SAME: usize = 1000;
/// The likeness of a board that is the start but for a slip or two.
pub const NEAR: usize = 850;

/// The start, and with it the size. The first board printed need not be either.
pub struct Hint<'a> {
    pub size: Size,
    start: &'a Board,
    organisms: Vec<Cell>,
}

impl<'a> Hint<'a> {
    pub fn new(start: &'a Board) -> Self {
        Self { size: start.size(), start, organisms: start.organisms().collect() }
    }

    pub fn population(&self) -> usize {
        self.organisms.len()
    }

    pub fn is_start(&self, board: &Board) -> bool {
        board == self.start || board.transposed() == *self.start
    }

    /// The smallest board that is taken for a board of the wrong size, and not for chance.
    pub fn least(&self) -> Size {
        let least = |assigned: usize| assigned.saturating_sub(2).clamp(1, 5);
        let shorter = least(self.size.rows.min(self.size.cols));
        Size::new(shorter, shorter.max(least(self.size.cols).min(2)))
    }

    /// Whether `size` is the assigned one, either way round.
    pub fn fits(&self, size: Size) -> bool {
        size == self.size || size == self.size.transposed()
    }

    /// Whether `size` is within a ring of the assigned one, either way round.
    pub fn is_near(&self, size: Size) -> bool {
        [size, size.transposed()].iter().any(|size| {
            size.rows.abs_diff(self.size.rows) <= 2 && size.cols.abs_diff(self.size.cols) <= 2
        })
    }

    /// Ranks the readings of one file: by whether they begin with the start, give or take a few
    /// cells, and then by their size. A lesser likeness may be chance.
    pub fn score(&self, lattice: &Lattice) -> (usize, bool) {
        let [figures, ground] = self.likeness(lattice);
        let likeness = Some(figures.max(ground)).filter(|&it| it >= NEAR && self.population() > 0);
        (likeness.unwrap_or(0), self.fits(lattice.size))
    }

    /// Whether the first board is the start, give or take a few cells.
    pub fn recognizes(&self, lattice: &Lattice) -> bool {
        self.score(lattice).0 > 0
    }

    /// Whether no other outcome could be better.
    pub fn is_settled_by(&self, outcome: &Outcome) -> bool {
        matches!(outcome, Some(Ok(lattice)) if lattice.size == self.size && self.is_met_by(lattice))
    }

    /// The outcome with boards, or with the likelier boards. Of equals, the first.
    pub fn better(&self, first: Outcome, second: Outcome) -> Outcome {
        let score = |outcome: &Result<Lattice, _>| outcome.as_ref().ok().map(|it| self.score(it));
        match (first, second) {
            (Some(first), Some(second)) if score(&second) > score(&first) => Some(second),
            (first, second) => first.or(second),
        }
    }

    /// Of the places where boards may begin, the one whose first board is most like the start, and
    /// then the one whose boards jump least. `build` gives the first so many bands for a choice.
    pub fn likeliest<'c, T>(
        &self,
        choices: &'c [T],
        build: impl Fn(&T, usize) -> Lattice,
    ) -> &'c T {
        if let [only] = choices {
            return only;
        }
        let likeness = |first: Lattice| match self.likeness(&first) {
            [figures, ground] if ground >= NEAR => (figures.max(ground), figures),
            [figures, _] => (figures, figures),
        };
        let scores: Vec<_> = choices.iter().map(|choice| likeness(build(choice, 1))).collect();
        let best =
            choices.iter().zip(&scores).filter(|(_, score)| Some(*score) == scores.iter().max());
        best.map(|(choice, _)| choice)
            .take(16)
            .min_by_key(|choice| build(choice, 4).jumpiness())
            .unwrap_or(&choices[0])
    }

    /// Whether the boards are of the assigned size and begin with the start.
    pub fn is_met_by(&self, lattice: &Lattice) -> bool {
        self.fits(lattice.size) && self.likeness(lattice).contains(&SAME)
    }

    /// How like the start the first board is, from 0 to [`SAME`]: if its figures are alive, and if
    /// its ground is. The board may be transposed, and have rings added or taken away.
    pub fn likeness(&self, lattice: &Lattice) -> [usize; 2] {
        let size = lattice.size;
        let figures = lattice.board(0).iter().filter(|mark| mark.is_figure()).count();
        let share = |common: usize, population: usize| {
            (2 * SAME as u64 * common as u64)
                .checked_div((population + self.population()) as u64)
                .map_or(SAME, |share| share as usize)
        };
        let mut best = [0, 0];
        for (is_transposed, is_centered) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            let assigned = if is_transposed { self.size.transposed() } else { self.size };
            let shift = |at: usize, printed: usize, assigned: usize| {
                if is_centered { (at + printed / 2).wrapping_sub(assigned / 2) } else { at }
            };
            let mut common = [0, 0];
            for &cell in &self.organisms {
                let Cell { row, col } = if is_transposed { cell.transposed() } else { cell };
                let cell = Cell::new(
                    shift(row, size.rows, assigned.rows),
                    shift(col, size.cols, assigned.cols),
                );
                if size.contains(cell) {
                    common[usize::from(!lattice.mark(0, cell).is_figure())] += 1;
                }
            }
            best[0] = best[0].max(share(common[0], figures));
            best[1] = best[1].max(share(common[1], size.area() - figures));
        }
        best
    }
}
