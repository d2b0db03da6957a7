//! The account of a gradebook's copy.

use serde::Serialize;

/// What was done to a gradebook.
#[derive(Debug, Default, Serialize)]
pub struct Filled {
    /// The heading of the column that was filled.
    pub column: String,
    /// Whether that column had to be added.
    pub added: bool,
    /// How many rows got a score.
    pub filled: usize,
    /// How many of those had another score before.
    pub replaced: usize,
    /// What the scores are out of, where the export did not say.
    pub assumed_maximum: Option<f64>,
    /// The rows that were left as they were.
    pub unfilled_rows: Vec<UnfilledRow>,
    /// The students who have no row.
    pub unmatched_students: Vec<String>,
    /// The rows that had another score before.
    pub replacements: Vec<Replacement>,
    /// The rows that keep an earlier score, though this run has another.
    pub kept: Vec<Replacement>,
    /// The heading of the column that got comments, if there is one.
    pub comment_column: Option<String>,
}

/// A row that got no score.
#[derive(Debug, Serialize)]
pub struct UnfilledRow {
    /// Its line in the instructor's file.
    pub line: u64,
    /// Its name, or else its id.
    pub student: String,
    /// Why not.
    pub reason: String,
}

/// A row's earlier score and this run's, each as the gradebook writes it.
#[derive(Debug, Serialize)]
pub struct Replacement {
    pub line: u64,
    pub student: String,
    pub old: String,
    pub new: String,
}
