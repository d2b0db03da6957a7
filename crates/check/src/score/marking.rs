//! From the scores of a student's outputs to the one that is entered.

/// Keeps a sum such as 0.1 + 0.2 from being rounded down to the whole number below its own.
const ROUNDING_ERROR: f64 = 1e-9;

/// What the outputs earned, and what was then done to that. All are in percent.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Marking {
    /// `None` where no output could be read.
    pub earned: Option<u8>,
    /// What the late mark costs, if the work has one.
    pub late: Option<f64>,
    /// The instructor's, in the order in which they apply.
    pub adjustments: Vec<Adjustment>,
}

/// One decision of the instructor's.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Adjustment {
    /// `None` for a comment alone.
    pub change: Option<Change>,
    /// For the student to read. It may be empty.
    pub comment: String,
}

/// What an adjustment does to a score.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    /// Replaces it.
    Set(f64),
    /// Adds to it, or takes from it.
    Add(f64),
}

impl Marking {
    /// The score before any adjustment.
    pub fn unadjusted(&self) -> Option<f64> {
        Some((f64::from(self.earned?) - self.late.unwrap_or(0.0)).max(0.0).floor())
    }

    /// The score that is entered.
    pub fn total(&self) -> Option<f64> {
        self.adjustments.iter().fold(self.unadjusted(), |score, next| next.apply(score))
    }

    /// Whether the instructor has put a score in the place of what the outputs earned.
    pub fn is_overruled(&self) -> bool {
        self.adjustments.iter().any(|one| matches!(one.change, Some(Change::Set(_))))
    }
}

impl Adjustment {
    /// `score` after it, from 0 to 100. Nothing is added to a score that is not there.
    pub fn apply(&self, score: Option<f64>) -> Option<f64> {
        match self.change {
            None => score,
            Some(Change::Set(new)) => Some(new),
            Some(Change::Add(more)) => Some(in_points((score? + more).clamp(0.0, 100.0), 100.0)),
        }
    }
}

/// One score from the `(weight, percent)` of each case, rounded down.
pub fn weighted(cases: impl IntoIterator<Item = (f64, u8)>) -> u8 {
    let add = |(sum, weights): (f64, f64), (weight, percent): (f64, u8)| {
        (sum + weight * f64::from(percent), weights + weight)
    };
    let (sum, weights) = cases.into_iter().fold((0.0, 0.0), add);
    if weights > 0.0 { (sum / weights + ROUNDING_ERROR) as u8 } else { 0 }
}

/// `percent` of `points`, to two decimals.
pub fn in_points(percent: impl Into<f64>, points: f64) -> f64 {
    (percent.into() * points).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_that_are_fractions_leave_a_full_score_full() {
        assert_eq!(weighted([0.1, 0.2, 0.7, 1.1].map(|weight| (weight, 100))), 100);
        assert_eq!(weighted([(2.0, 100), (1.0, 0)]), 66);
    }

    #[test]
    fn adjustments_follow_the_late_cost_in_their_order() {
        let total = |earned, changes: &[Change]| {
            let adjust = |&change| Adjustment { change: Some(change), comment: String::new() };
            let adjustments = changes.iter().map(adjust).collect();
            Marking { earned, late: Some(12.5), adjustments }.total()
        };
        assert_eq!(total(Some(75), &[]), Some(62.0));
        assert_eq!(total(Some(5), &[Change::Add(5.0)]), Some(5.0));
        assert_eq!(total(Some(75), &[Change::Set(98.0), Change::Add(5.0)]), Some(100.0));
        assert_eq!(total(None, &[Change::Add(5.0)]), None);
        assert_eq!(total(None, &[Change::Set(87.5)]), Some(87.5));
    }
}
