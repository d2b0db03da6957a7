//! Facts about an output that no slip explains, and the parts of a program that they point to.
//!
//! Each step is judged from the student's own board before it. An observation says what the wrong
//! decisions share and the right ones lack.

mod decisions;
mod fact;
mod pictures;
mod sums;

use lifeteach_assignment::Case;
use lifeteach_model::Mistake;
use lifeteach_reader::SumTable;

pub use self::fact::{Arrival, Fact, Observation};
pub use self::pictures::{is_printed_before_start, is_printed_inside_loop, only_wrong_cell};
pub use self::sums::of_sums;
use crate::compare::ComparedBoard;
use crate::diagnosis::Diagnosis;

/// More than this would bury the ones that tell most.
const MOST_OBSERVATIONS: usize = 3;

/// The observations, the most telling first. A `diagnosis` leaves open only where a wrong start
/// came from, what the student's own sums show, and why the output ends early.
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
        let last = boards.last().filter(|_| best.may_have_stopped);
        let end =
            last.map(|it| Observation { fact: Fact::BreaksOff(it.generation), cells: Vec::new() });
        let sums = sums.filter(|_| best.recipe.slips().len() > 0);
        return [start, sums, end].into_iter().flatten().collect();
    }
    // Where the boards are not generations at all, the steps between them mean nothing.
    if let Some(only) = pictures::that_rules_out_the_rest(boards, case) {
        return vec![only];
    }
    // A start whose rows are all alike has too many organisms for that reason alone.
    let rows_alike = pictures::rows_alike(boards);
    let is_start_alike = rows_alike.as_ref().is_some_and(|it| it.fact == Fact::RowsAlike(0));
    let start = pictures::of_start(&boards[0]).filter(|_| !is_start_alike);
    let of_pictures =
        [start, rows_alike, pictures::right_again(boards), pictures::never_erased(boards)];
    let all = (pictures::other_size(&boards[0]).into_iter())
        .chain(sums)
        .chain(of_pictures.into_iter().flatten())
        .chain(decisions::observe(boards, case));
    all.take(MOST_OBSERVATIONS).collect()
}
