//! What is found out about a colony.

use crate::Symmetry;

/// How a colony ends, and how it gets there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fate {
    /// The ending.
    pub outcome: Outcome,
    /// The first empty generation, the first of the repeat, or the last that was run.
    pub generation: usize,
    /// The population from generation 0 to `generation`, and then a little of any repeat.
    pub populations: Vec<usize>,
    /// The symmetry of the start, and each generation in which it changes, to the end of the first
    /// period. An empty generation has none.
    pub symmetries: Vec<(usize, Symmetry)>,
}

/// The ways to end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// No organism is left, and none will be born.
    Dies,
    /// What stays behind comes back in the same place for ever.
    Cycles {
        /// The least number of generations after which it is back.
        period: usize,
        /// Spaceships that leave it, and meet neither it nor one another.
        escaped: Vec<Ship>,
        /// On a wrapping board, how it moves around within the period, if it does.
        circling: Option<Ship>,
    },
    /// Nothing stays behind: all that is left is spaceships that never meet.
    Travels {
        /// The least number of generations after which they all have their shapes again.
        period: usize,
        /// At least one.
        ships: Vec<Ship>,
    },
    /// A core comes back in the same place for ever, and sends off spaceships that never meet.
    Grows {
        /// The number of generations after which the core is back.
        period: usize,
        /// What it sends off in each period.
        emitted: Vec<Ship>,
    },
    /// Nothing was established before this limit was reached.
    Unknown(Limit),
}

/// What stops a run that has found no ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// The number of generations asked for.
    Generations,
    /// The work or the memory that one colony is allowed.
    Work,
}

/// A shape that comes back in another place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ship {
    /// The least population of any of its phases.
    pub population: usize,
    /// The number of generations after which it has its shape again.
    pub period: usize,
    /// How far it has moved by then: rows downward and columns to the right.
    pub shift: Shift,
}

/// Rows downward and columns to the right.
pub type Shift = (i64, i64);

impl Fate {
    /// The population in [`generation`](Self::generation).
    pub fn population(&self) -> usize {
        self.populations[self.generation]
    }
}

impl Outcome {
    /// The period of the repeat, where there is one.
    pub fn period(&self) -> Option<usize> {
        match *self {
            Self::Cycles { period, .. }
            | Self::Travels { period, .. }
            | Self::Grows { period, .. } => Some(period),
            Self::Dies | Self::Unknown(_) => None,
        }
    }
}
