//! What comes of reading a file with one pair of symbols, and which of two attempts is right.

use crate::Refusal;
use crate::hint::Hint;
use crate::lattice::{Lattice, variety};
use crate::visible::is_filler;

/// Boards, or rows that fail to be boards, or not even rows.
pub type Outcome = Option<Result<Lattice, Failure>>;

/// Rows that were found, but that do not make boards.
pub struct Failure {
    pub refusal: Refusal,
    pub variety: usize,
    pub rows: usize,
}

pub struct Attempt {
    /// A blank, where empty cells do not show.
    pub ground: String,
    pub figure: Option<String>,
    pub outcome: Result<Lattice, Refusal>,
    /// How many rows were found, and their [`variety`].
    pub rows: usize,
    pub variety: usize,
}

impl Attempt {
    pub fn new(ground: &str, figure: Option<&str>, outcome: Result<Lattice, Failure>) -> Self {
        let (rows, variety) = match &outcome {
            Ok(lattice) => {
                let rows = lattice.marks.chunks(lattice.size.cols);
                (rows.len(), variety(rows))
            }
            Err(failure) => (failure.rows, failure.variety),
        };
        let (ground, figure) = (ground.to_owned(), figure.map(str::to_owned));
        Self { ground, figure, outcome: outcome.map_err(|failure| failure.refusal), rows, variety }
    }

    /// Whether there are boards of the assigned size.
    pub fn fits(&self, hint: &Hint) -> bool {
        self.outcome.as_ref().is_ok_and(|lattice| hint.fits(lattice.size))
    }

    pub fn is_rejoined(&self) -> bool {
        self.outcome.as_ref().is_ok_and(Lattice::is_rejoined)
    }

    pub fn shows_two_symbols(&self) -> bool {
        self.outcome.is_ok() && self.variety > 0
    }

    /// Whether there are several boards, and the first is a start that chance would not give.
    pub fn is_convincing(&self, hint: &Hint) -> bool {
        let is_run = |lattice: &Lattice| lattice.count() > 1 && hint.is_met_by(lattice);
        self.variety > 0 && self.outcome.as_ref().is_ok_and(is_run)
    }

    /// A refusal beats boards that explain far less: those are some ornament, read by chance.
    pub fn beats(&self, other: &Self, hint: &Hint) -> bool {
        match (&self.outcome, &other.outcome) {
            (Err(_), Err(_)) => (self.variety > 1, self.rows) > (other.variety > 1, other.rows),
            _ if self.dwarfs(other, hint) => true,
            _ if other.dwarfs(self, hint) => false,
            (Ok(own), Ok(others)) => {
                (hint.score(own), self.merits(other)) > (hint.score(others), other.merits(self))
            }
            (Ok(own), Err(_)) => self.outweighs_damage(own, other, hint),
            (Err(_), Ok(others)) => !other.outweighs_damage(others, self, hint),
        }
    }

    fn dwarfs(&self, other: &Self, hint: &Hint) -> bool {
        self.variety > 2 * other.variety + 4
            && !other.is_convincing(hint)
            && !other.covers(self, hint)
    }

    /// What decides between boards that are equally like the start, the weightiest first.
    fn merits(&self, rival: &Self) -> (bool, bool, bool, usize, usize) {
        // Cells that are printed twice over could pass for two boards side by side.
        let is_wider = self.ground != rival.ground && self.ground.contains(&rival.ground);
        (is_wider, self.variety > 0, !self.is_rejoined(), self.variety, self.rows)
    }

    fn outweighs_damage(&self, lattice: &Lattice, damaged: &Self, hint: &Hint) -> bool {
        hint.recognizes(lattice)
            || self.covers(damaged, hint)
            || self.variety > damaged.variety
            || (self.fits(hint) && self.rows * 2 > damaged.rows)
    }

    /// Whether it reads boards of the assigned size, and the other only scraps of its symbols.
    fn covers(&self, other: &Self, hint: &Hint) -> bool {
        let is_scrap = |scrap: &String| {
            self.symbols().any(|symbol| symbol.contains(scrap.trim_matches(is_filler)))
        };
        self.fits(hint) && self.variety > 0 && other.symbols().all(is_scrap)
    }

    fn symbols(&self) -> impl Iterator<Item = &String> {
        [&self.ground].into_iter().chain(&self.figure)
    }
}
