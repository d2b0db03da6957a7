//! The terms of a cell's sum.

/// A place in the 3 by 3 block around a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    /// -1 for the row above, 0, or 1 for the row below.
    pub down: i8,
    /// -1 for the column to the left, 0, or 1 for the column to the right.
    pub right: i8,
}

impl Offset {
    /// The cell itself.
    pub const ITSELF: Self = Self { down: 0, right: 0 };

    /// The nine places, row by row.
    #[rustfmt::skip]
    pub const BLOCK: [Self; 9] = [
        Self { down: -1, right: -1 }, Self { down: -1, right: 0 }, Self { down: -1, right: 1 },
        Self { down:  0, right: -1 }, Self::ITSELF,                Self { down:  0, right: 1 },
        Self { down:  1, right: -1 }, Self { down:  1, right: 0 }, Self { down:  1, right: 1 },
    ];

    /// The eight neighbors, row by row.
    pub fn neighbors() -> impl Iterator<Item = Self> + Clone {
        Self::BLOCK.into_iter().filter(|&offset| offset != Self::ITSELF)
    }

    fn index(self) -> usize {
        ((self.down.signum() + 1) * 3 + self.right.signum() + 1) as usize
    }
}

/// How many times a sum adds each place of the 3 by 3 block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Addends([u8; 9]);

impl Addends {
    /// The right sum: each of the eight neighbors once.
    pub const NEIGHBORS: Self = Self([1, 1, 1, 1, 0, 1, 1, 1, 1]);

    /// How many times the sum adds `offset`.
    pub fn times(self, offset: Offset) -> u8 {
        self.0[offset.index()]
    }

    /// The same sum, but adding `offset` that many `times`.
    #[must_use]
    pub fn with(mut self, offset: Offset, times: u8) -> Self {
        self.0[offset.index()] = times;
        self
    }

    /// The terms in the order in which they are added. A doubled one comes twice.
    pub fn terms(self) -> impl Iterator<Item = Offset> + Clone {
        let repeated = move |offset| std::iter::repeat_n(offset, self.times(offset).into());
        Offset::BLOCK.into_iter().flat_map(repeated)
    }

    /// The sum of a block whose cells are given in the order of [`Offset::BLOCK`].
    #[inline]
    pub fn sum(self, block: [bool; 9]) -> usize {
        self.0
            .iter()
            .zip(block)
            .map(|(&times, alive)| usize::from(times) * usize::from(alive))
            .sum()
    }
}
