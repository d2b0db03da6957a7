//! Aligns, compares, diagnoses and audits. Findings are data; `lifeteach-report` words them.
//!
//! [`check`] reads the boards, and where they are not the assigned ones it looks for a program
//! that prints them. First it lists the ways in which they may have been printed (`printout`).
//! For each, it holds the methods in the `catalog` to the `evidence` of the student's own
//! consecutive boards. What survives is replayed before it is named (`search`).
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod any_start;
mod audit;
mod catalog;
mod compare;
mod evidence;
mod findings;
mod guess;
mod matching;
mod numbering;
mod other_start;
mod outputs;
mod printout;
mod probe;
pub mod score;
mod search;
mod sighting;
mod step;
mod suspicion;

use lifeteach_assignment::{Case, limits};
use lifeteach_reader::{PrintedBoard, Refusal};

pub use any_start::{AnyStart, check_any_start};
pub use audit::{Audit, Untested, audit, untested};
pub use findings::{ComparedBoard, Diagnosis, Findings, Verdict};
pub use lifeteach_model::{Mistake, Part};
pub use lifeteach_reader::{Limits, MAX_BYTES, Symbols};
pub use matching::{Match, MatchedBy, is_near, match_case};
pub use other_start::{OtherStart, is_far_from_start, other_start};
pub use outputs::{Output, Unmatched, check_outputs, joint_verdict};
pub use probe::probe;
pub use sighting::Shift;
pub use suspicion::Suspicion;

/// Checks a program's output against an assignment.
pub fn check(bytes: &[u8], case: &Case, symbols: &Symbols) -> Findings {
    let reading = lifeteach_reader::read(bytes, &case.start, symbols);
    // Each board is compared at the assigned size, however small it is printed.
    let is_too_many =
        |boards: usize| boards.saturating_mul(case.size().area()) > 2 * limits::CELLS_IN_ALL;
    let boards = match reading.boards {
        Ok(printed) if is_too_many(printed.len()) => Err(Refusal::TooManyBoards),
        other => other,
    };
    let findings = match boards {
        Ok(printed) => judge(printed, case),
        Err(refusal) => {
            Findings { refusal: Some(refusal), ..Findings::new(case, Verdict::Unreadable) }
        }
    };
    Findings { remarks: reading.remarks, ..findings }
}

fn judge(printed: Vec<PrintedBoard>, assigned: &Case) -> Findings {
    let taken_transposed =
        assigned.accept_transposed && compare::fits_transposed(&printed, assigned);
    let mut case = assigned.clone();
    if taken_transposed {
        case.start = assigned.start.transposed();
    }
    let findings = Findings { taken_transposed, ..Findings::new(&case, Verdict::Correct) };
    if compare::is_exact(&printed, &case) {
        return Findings { boards: compare::exact(printed), ..findings };
    }

    let shift = Shift::that_fits(&printed[0].board, &case);
    let framings = printout::framings(&printed, shift, &case);
    let printouts = printout::printouts(&printed, &framings, &case);
    let (diagnoses, cut_short) = search::diagnose(&printouts, &case);
    let generations = match diagnoses.first() {
        Some(best) => best.generations.clone(),
        None => compare::likeliest_generations(&printouts, printed.len()),
    };
    let boards = compare::compare(printed, &generations, shift, &case);
    let suspicions = suspicion::suspicions(&boards, diagnoses.first(), &case);
    Findings { verdict: Verdict::Incorrect, boards, diagnoses, suspicions, cut_short, ..findings }
}
