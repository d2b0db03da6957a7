//! From findings to a score. Credit follows the cause: a mistake costs once, whatever it spoils.

mod ceiling;
mod doubt;
mod estimate;
mod marking;

use lifeteach_assignment::Rubric;

pub use self::ceiling::Ceiling;
pub use self::doubt::{Doubt, doubts};
pub use self::marking::{Adjustment, Change, Marking, in_points, weighted};
use crate::{Findings, Mistake, Verdict};

/// The score of one output, and how it came about.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    /// From 0 to 100.
    pub percent: u8,
    /// What each cause takes off 100.
    pub costs: Vec<(Cause, f64)>,
    /// What the costs leave of 100. It may be a fraction, or below 0.
    pub left: f64,
    /// Why the score is lower than the costs alone would leave it, if it is.
    pub ceiling: Option<Ceiling>,
}

/// What a cost is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A mistake that can be named.
    Mistake(Mistake),
    /// Wrong steps that no known mistake explains.
    Unexplained,
    /// A layout that is not the one asked for.
    Format,
}

impl Score {
    /// `None` for an unreadable output, which is not known to be wrong.
    pub fn of(findings: &Findings, rubric: &Rubric) -> Option<Self> {
        let named = |mistake: Mistake| {
            (Cause::Mistake(mistake), rubric.cost(mistake.id()).expect("each mistake has a cost"))
        };
        let (mut costs, (ceiling, most)) = match (findings.verdict, findings.diagnoses.first()) {
            (Verdict::Unreadable, _) => return None,
            _ if findings.has_right_boards() => (Vec::new(), (Ceiling::FewGenerations, 100.0)),
            (_, Some(best)) => {
                // Missing boards cost the same, whether or not a named mistake is why they are missing.
                let missing = best.may_have_stopped.then_some(Mistake::WrongBoardCount);
                let mistakes = missing.into_iter().chain(best.mistakes.iter().copied());
                (mistakes.map(named).collect(), Ceiling::of(findings))
            }
            (_, None) => {
                let plain = estimate::plain_mistakes(findings).map(named);
                let steps = (Cause::Unexplained, estimate::cost_of_steps(findings, rubric));
                (plain.chain([steps]).collect(), Ceiling::of(findings))
            }
        };
        if !findings.format.is_empty() && (rubric.format > 0.0 || findings.fails_only_format) {
            costs.push((Cause::Format, rubric.format));
        }
        let left = 100.0 - costs.iter().map(|(_, cost)| cost).sum::<f64>();
        // Rounded down, so that the smallest cost still shows.
        let percent = left.min(most).max(0.0) as u8;
        Some(Self { percent, costs, left, ceiling: (most < left).then_some(ceiling) })
    }

    /// Whether the format counts against it.
    pub fn falls_short_of_format(&self) -> bool {
        self.costs.iter().any(|(cause, _)| *cause == Cause::Format)
    }

    /// Whether no diagnosis stands behind it.
    pub fn is_estimate(&self) -> bool {
        self.costs.iter().any(|(cause, _)| *cause == Cause::Unexplained)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_has_a_default_cost() {
        for mistake in Mistake::ALL {
            assert!(Rubric::default().cost(mistake.id()).is_some(), "{}", mistake.id());
        }
    }
}
