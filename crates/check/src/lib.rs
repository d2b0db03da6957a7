//! Aligns, compares, diagnoses and audits. Findings are data; `lifeteach-report` words them.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod findings;
mod mistake;

pub use findings::*;
pub use lifeteach_reader::{MAX_BYTES, Symbols};
pub use mistake::Mistake;

/// Checks a program's output against an assignment.
pub fn check(
    bytes: &[u8],
    assignment: &lifeteach_assignment::Assignment,
    symbols: &Symbols,
) -> Findings {
    let reading = lifeteach_reader::read(bytes, &assignment.start, symbols);
    Findings {
        assignment: assignment.clone(),
        verdict: Verdict::Unreadable,
        refusal: reading.boards.err(),
        remarks: reading.remarks,
        boards: Vec::new(),
        diagnoses: Vec::new(),
    }
}
