//! Something that repeats, in place or moving, and whether two such things ever meet.

use crate::field::{Bounds, Field, Point};
use crate::work::Work;
use crate::{Shift, Ship};

/// Organisms that are farther apart than this, in rows or in columns, share no neighbor. So two
/// colonies that always keep farther apart each live as if the other were not there.
pub const REACH: i64 = 2;

/// The directions along which two paths are compared.
const COMPASS: [Shift; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// A colony that, left alone, is `shift` farther on after each round of its phases.
pub struct Mover {
    /// At least one. The first is the present.
    pub phases: Vec<Field>,
    pub shift: Shift,
}

impl Mover {
    pub fn period(&self) -> usize {
        self.phases.len()
    }

    pub fn ship(&self) -> Ship {
        let population = self.phases.iter().map(Field::population).min().unwrap_or(0);
        Ship { population, period: self.period(), shift: self.shift }
    }

    /// Where it is `time` generations from now. A negative time runs it backward.
    pub fn at(&self, time: i64) -> Field {
        let period = self.period() as i64;
        let rounds = time.div_euclid(period);
        self.phases[time.rem_euclid(period) as usize].shifted(times(self.shift, rounds))
    }

    /// The same, with its present `time` generations from now.
    pub fn after(&self, time: usize) -> Self {
        let phases = (time..time + self.period()).map(|time| self.at(time as i64)).collect();
        Self { phases, shift: self.shift }
    }

    /// Whether the two are sure to keep out of [`REACH`] from now on.
    pub fn never_meets(&self, other: &Self, work: &Work) -> bool {
        // After `round` generations both have their shapes again, and only the gap has changed.
        let round = common_period(self.period(), other.period());
        let moved = |mover: &Self| times(mover.shift, (round / mover.period()) as i64);
        let drift = (moved(self).0 - moved(other).0, moved(self).1 - moved(other).1);
        (0..round as i64).all(|time| {
            let (own, others) = (self.at(time), other.at(time));
            let around = others.bounds();
            let dot = |point| Bounds { least: point, greatest: point };
            let is_clear = |point| {
                !drifts_near(dot(point), drift, around)
                    || work.spend(others.population()).is_some()
                        && others.points().all(|other| !drifts_near(dot(point), drift, dot(other)))
            };
            work.spend_on(&own).and(work.spend_on(&others)).is_some()
                && (!drifts_near(own.bounds(), drift, around) || own.points().all(is_clear))
        })
    }

    /// Whether it is sure to keep ahead of `other` and of every copy that sets out later from
    /// where `other` is now: in some direction it has a lead, and never slows or turns back.
    pub fn outruns(&self, other: &Self) -> bool {
        // Distances are multiplied by both periods, so that speeds are whole numbers.
        let scale = (self.period() * other.period()) as i64;
        COMPASS.into_iter().any(|direction| {
            let (speed, rear, _) = self.progress(direction, scale);
            let (other_speed, _, front) = other.progress(direction, scale);
            let reach = REACH * (direction.0.abs() + direction.1.abs()) * scale;
            speed >= other_speed.max(0) && rear - front > reach
        })
    }

    /// Its speed along `direction`, and the rear and the front of a band that moves evenly at that
    /// speed and always holds it.
    fn progress(&self, direction: Shift, scale: i64) -> (i64, i64, i64) {
        let along = |(row, col): Point| (row * direction.0 + col * direction.1) * scale;
        let speed = along(self.shift) / self.period() as i64;
        let places =
            self.phases.iter().zip(0..).flat_map(|(phase, time)| {
                phase.points().map(move |point| along(point) - speed * time)
            });
        (speed, places.clone().min().unwrap_or(0), places.max().unwrap_or(0))
    }
}

/// The least common multiple.
pub fn common_period(a: usize, b: usize) -> usize {
    let (mut divisor, mut rest) = (a, b);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (a / divisor).saturating_mul(b)
}

/// Whether `moving` is within [`REACH`] of `fixed` now, or after any number of steps of `drift`.
pub fn drifts_near(moving: Bounds, drift: Shift, fixed: Bounds) -> bool {
    // Along each axis, the least and the greatest number of steps that leave the two near.
    let steps = |axis: fn(Point) -> i64| {
        let low = axis(fixed.least) - REACH - axis(moving.greatest);
        let high = axis(fixed.greatest) + REACH - axis(moving.least);
        let (low, high) = if axis(drift) < 0 { (-high, -low) } else { (low, high) };
        match axis(drift).abs() {
            0 if low <= 0 && 0 <= high => (0, i64::MAX),
            0 => (0, -1),
            step => (-(-low).div_euclid(step), high.div_euclid(step)),
        }
    };
    let (rows, cols) = (steps(|point| point.0), steps(|point| point.1));
    rows.0.max(cols.0).max(0) <= rows.1.min(cols.1)
}

fn times((down, right): Shift, factor: i64) -> Shift {
    (down * factor, right * factor)
}
