//! The keys of an assignment file that say how outputs are scored and what students are told.

use serde::Deserialize;

/// How much of the findings a student sees. Each level includes those before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feedback {
    /// Only whether the output is correct, or why it could not be read.
    Verdict,
    /// Also the first wrong cell, and why it should be otherwise.
    FirstWrongCell,
    /// Also the likely cause.
    Diagnosis,
    /// Also the expected boards and the replay.
    #[default]
    Everything,
}

/// The `[rubric]` table.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {}
