//! Aligns, compares, diagnoses and audits. Findings are data; `lifeteach-report` words them.
//!
//! [`check`] reads the boards, and where they are not the assigned ones it looks for a program
//! that prints them. First it lists the ways in which they may have been printed (`printing`).
//! For each, it tries the slips of `lifeteach-model` (`search`), and names those that the
//! `evidence` supports (`diagnosis`). Where none fits, it gives `observations`.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod alike;
mod any_start;
mod audit;
mod choice;
mod compare;
mod damage;
mod diagnosis;
mod differences;
mod evidence;
mod findings;
mod format;
mod inversion;
mod judge;
mod matching;
mod misprints;
mod movement;
mod numbering;
mod observations;
mod one_sum;
mod other_start;
mod outputs;
mod partial_board;
mod printing;
mod probe;
mod runs;
pub mod score;
mod search;
mod shift;
mod size_hypothesis;
mod soup;
mod symptom;
mod together;

pub use alike::{drop_alike, merge_alike};
pub use any_start::{AnyStart, OtherBorder, Undecided, check_any_start};
pub use audit::{Audit, Untested, audit, hidden_by_all, untested};
pub use compare::ComparedBoard;
pub use damage::Damaged;
pub use diagnosis::Diagnosis;
pub use differences::differences;
pub use findings::{Findings, Verdict};
pub use format::{Shortfall, ShortfallKind};
pub use judge::{Remember, check, check_remembering, hints, judge};
pub use lifeteach_model::{Mistake, Part};
pub use lifeteach_reader::{Hints, Limits, Remark, Symbols, first_board};
pub use matching::{Match, MatchedBy, is_near, match_case, prints_start};
pub use movement::{Mirror, mirroring, movement};
pub use observations::{Arrival, Fact, Observation};
pub use one_sum::{Miscount, miscount, telling_cells};
pub use other_start::{OtherStart, is_far_from_start, other_start};
pub use outputs::{Output, OutputFile, Unmatched, check_as_its_case, check_outputs, joint_verdict};
pub use printing::{by_columns, with_line_ends_for_cells};
pub use probe::probe;
pub use runs::first_run;
pub use search::Found;
pub use shift::Shift;
pub use soup::soup;
pub use symptom::{Symptom, continues};
pub use together::{keep_diagnoses, most_telling, narrow, telling_start, widen};
