//! The mirrors and turns that leave a colony as it is, about the middle of its own box.

use crate::field::{Bounds, Field, Point};
use crate::work::Work;

/// A way to lay a square over itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// The mirror that exchanges left and right.
    LeftRight,
    /// The mirror that exchanges top and bottom.
    TopBottom,
    /// The mirror along the diagonal from the top left.
    Diagonal,
    /// The mirror along the diagonal from the top right.
    Antidiagonal,
    /// A turn by 180 degrees.
    HalfTurn,
    /// A turn by 90 degrees, either way.
    QuarterTurn,
}

/// A set of motions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Symmetry([bool; 6]);

const MOTIONS: [Motion; 6] = {
    use Motion::*;
    [LeftRight, TopBottom, Diagonal, Antidiagonal, HalfTurn, QuarterTurn]
};

impl Symmetry {
    /// Its motions, mirrors first.
    pub fn motions(self) -> Vec<Motion> {
        MOTIONS.into_iter().filter(|&motion| self.has(motion)).collect()
    }

    /// Whether `motion` is one of them.
    pub fn has(self, motion: Motion) -> bool {
        self.0[motion as usize]
    }

    /// The motions that are here and not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(MOTIONS.map(|motion| self.has(motion) && !other.has(motion)))
    }

    /// The symmetry of `field`, which is already known to have the motions in `certain`.
    pub(crate) fn of(field: &Field, certain: Self, work: &Work) -> Self {
        let bounds = field.bounds();
        let mut looked_up = 0;
        let mut keeps = |motion: Motion| {
            field.points().all(|point| {
                looked_up += 1;
                motion.image(point, bounds).is_some_and(|image| field.contains(image))
            })
        };
        let symmetry = Self(MOTIONS.map(|motion| certain.has(motion) || keeps(motion)));
        // Where this was the last of the work, the next step is refused.
        work.spend(looked_up);
        symmetry
    }

    /// Those of its motions that, taken about `own`, are also motions of `board`.
    pub(crate) fn shared(self, own: Bounds, board: Bounds) -> Self {
        let corners = [board.least, board.greatest, (board.least.0, board.greatest.1)];
        let same = |motion: Motion, point| motion.image(point, own) == motion.image(point, board);
        Self(MOTIONS.map(|motion| self.has(motion) && corners.iter().all(|&at| same(motion, at))))
    }
}

impl Motion {
    /// Where `point` goes. A box that is not square has no diagonal mirror and no quarter turn.
    fn image(self, point: Point, Bounds { least, greatest }: Bounds) -> Option<Point> {
        let (down, right) = (point.0 - least.0, point.1 - least.1);
        let (up, left) = (greatest.0 - point.0, greatest.1 - point.1);
        let (row, col) = match self {
            Self::LeftRight => (down, left),
            Self::TopBottom => (up, right),
            Self::HalfTurn => (up, left),
            _ if down + up != right + left => return None,
            Self::Diagonal => (right, down),
            Self::Antidiagonal => (left, up),
            Self::QuarterTurn => (right, up),
        };
        Some((least.0 + row, least.1 + col))
    }
}
