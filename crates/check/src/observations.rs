//! Facts about an output that no slip explains, and the parts of a program that they point to.
//!
//! Each step is judged from the student's own board before it. An observation says what the wrong
//! decisions share and the right ones lack.

mod decisions;
mod fact;
mod pictures;
mod sums;

use lifeteach_assignment::Case;
use lifeteach_model::{Mistake, Part};
use lifeteach_reader::SumTable;

pub use self::fact::{Fact, Observation};
pub use self::pictures::{is_printed_inside_loop, only_wrong_cell};
pub use self::sums::of_sums;
use crate::compare::ComparedBoard;
use crate::diagnosis::Diagnosis;

/// More than this would bury the ones that tell most.
const MOST_OBSERVATIONS: usize = 3;

/// A slip that leaves no more than this share of the wrong decisions points to its part.
const NEAR: f32 = 0.6;

/// The observations, the most telling first. A `diagnosis` leaves open only where a wrong start
/// came from, and what the student's own sums show.
pub fn observe(
    boards: &[ComparedBoard],
    sums: &[SumTable],
    case: &Case,
    diagnosis: Option<&Diagnosis>,
) -> Vec<Observation> {
    let sums = of_sums(boards, sums, case);
    if let Some(best) = diagnosis {
        let start =
            pictures::of_start(&boards[0]).filter(|_| best.mistakes.contains(&Mistake::WrongStart));
        return start.into_iter().chain(sums.filter(|_| best.recipe.slips().len() > 0)).collect();
    }
    // Where the boards are not generations at all, the steps between them mean nothing.
    if let Some(only) = pictures::that_rules_out_the_rest(boards, case) {
        return vec![only];
    }
    let of_pictures = [
        pictures::of_start(&boards[0]),
        pictures::rows_alike(boards),
        pictures::right_again(boards),
    ];
    let all = sums
        .into_iter()
        .chain(of_pictures.into_iter().flatten())
        .chain(decisions::observe(boards, case));
    all.take(MOST_OBSERVATIONS).collect()
}

/// At most two parts: those of the most telling observation, with that of the `nearest` slip among
/// them if it comes near.
pub fn parts_to_look_at(observations: &[Observation], nearest: Option<(Part, f32)>) -> Vec<Part> {
    let Some(first) = observations.first() else { return Vec::new() };
    let nearest = nearest.filter(|&(_, left)| left <= NEAR).map(|(part, _)| part);
    let observed = first.fact.parts().iter().copied();
    let mut parts = Vec::new();
    for part in observed.clone().take(1).chain(nearest).chain(observed) {
        if !parts.contains(&part) && parts.len() < 2 {
            parts.push(part);
        }
    }
    parts
}
