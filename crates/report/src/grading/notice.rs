//! What a student is told of late work and adjustments.

use lifeteach_check::score::{Change, Marking, in_points};
use serde::Serialize;

use super::reckoning::signed;

/// Something that was done to the score, with the instructor's comment.
#[derive(Serialize)]
pub struct Notice {
    pub fact: Option<String>,
    pub comment: String,
}

pub fn notices(marking: &Marking, points: f64) -> Vec<Notice> {
    let late = marking.late.filter(|&cost| cost > 0.0 && marking.earned.is_some()).map(|cost| {
        let fact = format!(
            "This was handed in late, which costs {} of {points} points.",
            in_points(cost, points)
        );
        Notice { fact: Some(fact), comment: String::new() }
    });
    let adjusted = marking.adjustments.iter().map(|adjustment| {
        let fact = match adjustment.change {
            Some(Change::Set(new)) => {
                Some(format!("set your score to {} of {points}", in_points(new, points)))
            }
            Some(Change::Add(more)) if marking.total().is_some() => {
                Some(format!("adjusted your score by {}", signed(more, points)))
            }
            _ => None,
        };
        let fact = fact.map(|fact| format!("Your instructor has {fact}."));
        Notice { fact, comment: adjustment.comment.clone() }
    });
    late.into_iter()
        .chain(adjusted)
        .filter(|notice| notice.fact.is_some() || !notice.comment.is_empty())
        .collect()
}
