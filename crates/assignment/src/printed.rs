//! The `printed` key: which generations a program prints.

/// Which generations a program prints.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Printed {
    /// The start and every generation after it.
    #[default]
    All,
    /// Every generation but the start.
    AfterStart,
    /// The last generation alone.
    Last,
    /// These generations, in rising order.
    Listed(Vec<usize>),
}

impl Printed {
    /// The generations printed by a run that ends at `last`. If that leaves none, it is `last`.
    pub fn generations(&self, last: usize) -> Vec<usize> {
        let generations: Vec<usize> = match self {
            Self::All => (0..=last).collect(),
            Self::AfterStart => (1..=last).collect(),
            Self::Last => vec![last],
            Self::Listed(listed) => listed.iter().copied().filter(|&one| one <= last).collect(),
        };
        if generations.is_empty() { vec![last] } else { generations }
    }
}
