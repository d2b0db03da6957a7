//! A guess at what the cells are printed as.

use crate::rows::{Figure, Pair};
use crate::symbol::draws_frames;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alphabet {
    pub pair: Pair,
    /// A character that stands between cells, besides the usual fillers.
    pub joint: Option<char>,
}

impl Alphabet {
    pub fn new(ground: &str, figure: Option<&str>) -> Self {
        Self { pair: Pair::new(ground, figure), joint: None }
    }

    pub fn on_blanks(figure: &str) -> Self {
        Self::new(" ", Some(figure))
    }

    /// The two ways in which organisms may be printed as their ages. Where both fit, `12` is two cells.
    pub fn of_ages(ground: &str) -> [Self; 2] {
        let pair = |figure| Pair { ground: ground.to_owned(), figure };
        [Figure::Digit, Figure::Number].map(|figure| Self { pair: pair(figure), joint: None })
    }

    /// The same with the dot or the dash for its ground, where a frame has made the other commoner.
    pub fn oriented(self) -> Self {
        match self.pair.figure() {
            Some(empty @ ("." | "_" | "-")) if draws_frames(&self.pair.ground) => {
                Self { pair: Pair::new(empty, Some(&self.pair.ground)), ..self }
            }
            _ => self,
        }
    }

    /// Whether the two would find the same rows.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_swapped = self.pair.figure() == Some(&other.pair.ground)
            && other.pair.figure() == Some(&self.pair.ground);
        self == other || (is_swapped && self.joint == other.joint)
    }
}
