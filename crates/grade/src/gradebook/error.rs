//! Why a gradebook cannot be filled.

use crate::table::TableError;

/// Each message follows the name of the file and a colon.
#[derive(Debug, thiserror::Error)]
pub enum GradebookError {
    /// It is no table of text.
    #[error(transparent)]
    Table(#[from] TableError),
    /// It has no row of headings that we know.
    #[error(
        "it has no row of headings from Canvas (Student, ID), Moodle (Identifier, or First name \
         and Last name) or Blackboard (Username). For an export in another language, name its \
         grade column with --column."
    )]
    NoHeadings,
    /// Nor has it the heading that the instructor named.
    #[error(
        "it has no heading \"{0}\", and none that lifeteach knows. Check the spelling against the \
         file's first row."
    )]
    NoSuchHeading(String),
    /// No column has the name, or several have.
    #[error("it has no single column for \"{wanted}\". Choose with --column:\n  {choices}")]
    Column {
        /// The name that was looked for.
        wanted: String,
        /// The headings to choose from, one a line.
        choices: String,
    },
    /// Moodle wants the name of a level there.
    #[error(
        "the assignment is graded on a scale, and Moodle would import no number into it. Set its \
         grade type to Point, and download the worksheet again."
    )]
    Scale,
    /// Blackboard shows letters or the like there.
    #[error(
        "the column \"{0}\" does not hold points. Set its primary display to Score, and download \
         the file again."
    )]
    NotPoints(String),
    /// Every score would be 0.
    #[error(
        "the column \"{0}\" has 0 points possible, so every score in it would be 0. Give the \
         assignment its points, and export the file again."
    )]
    NoPoints(String),
}
