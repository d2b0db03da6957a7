//! The laws of birth and survival.

use std::fmt;

/// Which numbers of neighbors give birth, and which let an organism survive.
///
/// It is written and parsed as `B3/S23`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    birth: [bool; 9],
    survival: [bool; 9],
}

impl Rule {
    /// Conway's laws: birth with exactly three neighbors, survival with two or three.
    pub const CONWAY: Self = Self {
        birth: [false, false, false, true, false, false, false, false, false],
        survival: [false, false, true, true, false, false, false, false, false],
    };

    /// The rule with these numbers of neighbors. Numbers above 8 never come up and are left out.
    pub fn new(birth: &[usize], survival: &[usize]) -> Self {
        Self {
            birth: std::array::from_fn(|neighbors| birth.contains(&neighbors)),
            survival: std::array::from_fn(|neighbors| survival.contains(&neighbors)),
        }
    }

    /// Whether a cell holds an organism in the next generation.
    #[inline]
    pub fn lives(self, alive: bool, neighbors: usize) -> bool {
        neighbors <= 8 && if alive { self.survival[neighbors] } else { self.birth[neighbors] }
    }

    /// The numbers of neighbors that give birth, in rising order.
    pub fn birth(self) -> Vec<usize> {
        (0..=8).filter(|&neighbors| self.birth[neighbors]).collect()
    }

    /// The numbers of neighbors that let an organism survive, in rising order.
    pub fn survival(self) -> Vec<usize> {
        (0..=8).filter(|&neighbors| self.survival[neighbors]).collect()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |sums: Vec<usize>| sums.iter().map(usize::to_string).collect::<String>();
        write!(f, "B{}/S{}", digits(self.birth()), digits(self.survival()))
    }
}
