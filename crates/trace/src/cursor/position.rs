//! Where a cursor is, and the ways in which it moves.

/// How neighbors are counted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Counting {
    /// Each cell adds up its neighbors.
    #[default]
    Gather,
    /// Each organism adds one to the cells around it. Only the right run is counted this way.
    Scatter,
}

/// The size of a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grain {
    /// The smallest: one [`Stage`].
    Addend,
    /// One cell, or one organism while they scatter.
    Cell,
    /// One generation.
    Generation,
}

/// The way in which a step or a search goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward the last generation.
    Forward,
    /// Toward the start.
    Back,
}

/// What has just happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// The cell is part of the start.
    Given,
    /// The cell is taken in hand, and nothing is added yet.
    Begin,
    /// This one of [`Cursor::terms`](super::Cursor::terms), counted from 0, is added to the sum.
    Add(usize),
    /// An organism is taken in hand to scatter.
    Pick,
    /// It adds one to this one of [`Offset::neighbors`](crate::Offset::neighbors), counted from 0.
    Spread(usize),
    /// The cell is decided, or left out.
    Decide,
    /// The generation is whole. It is handed over and printed.
    HandOver,
}

/// One step of a run. It converts to and from three numbers, which a link can hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The generation that is being made.
    pub generation: usize,
    /// How many of the smallest steps lie before it in that generation.
    pub step: usize,
    /// The way of counting, which decides what the steps are.
    pub counting: Counting,
}

impl From<Position> for [usize; 3] {
    fn from(Position { generation, step, counting }: Position) -> Self {
        [generation, step, usize::from(counting == Counting::Scatter)]
    }
}

impl From<[usize; 3]> for Position {
    fn from([generation, step, counting]: [usize; 3]) -> Self {
        let counting = if counting == 0 { Counting::Gather } else { Counting::Scatter };
        Self { generation, step, counting }
    }
}

impl Direction {
    /// The number after `number` in this direction, among those from 0 to `last`.
    pub(super) fn next(self, number: usize, last: usize) -> Option<usize> {
        match self {
            Self::Forward => (number < last).then(|| number + 1),
            Self::Back => number.checked_sub(1),
        }
    }
}
