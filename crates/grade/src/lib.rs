//! A class's submissions to scores and feedback.
//!
//! A [`Download`] lists the files, `roster` says whose they are, and `choice` finds each student's
//! output. That is checked, scored and written as a page at once; only a short `Grade` is kept
//! for the sheet and the overview.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod choice;
mod class;
mod download;
mod feedback;
mod grade;
mod gradebook;
pub mod gradescope;
mod names;
mod overview;
mod replay;
mod roster;
mod score;
mod sheet;
mod summary;

pub use class::{Grader, Output};
pub use download::Download;
use download::{MAX_FILES, MAX_UNPACKED};
pub use gradebook::{Gradebook, GradebookError, MAX_GRADEBOOK_BYTES};
pub use summary::Summary;

/// Why a class cannot be graded. Each message follows the name of the download and a colon.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The download cannot be opened.
    #[error(transparent)]
    Unopened(#[from] std::io::Error),
    /// It is a file of another kind, or a damaged zip.
    #[error(
        "it is neither a folder nor a whole zip. If it is a download, fetch it again. For a \
         single output, use `lifeteach check`."
    )]
    NotAZip,
    /// The zip library shows only one of the files that share a name.
    #[error("it holds several files of one name. Unpack it, keep them all, and grade the folder.")]
    RepeatedNames,
    /// It is past the limit on files.
    #[error("it holds more than the limit of {MAX_FILES} files. Grade it in parts.")]
    TooManyFiles,
    /// It is past the limit on bytes.
    #[error("it unpacks to more than the limit of {} GiB. Grade it in parts.", MAX_UNPACKED >> 30)]
    UnpacksTooLarge,
    /// There is no room to unpack it.
    #[error("it cannot be unpacked in the folder for temporary files")]
    Unpacking(#[source] std::io::Error),
    /// Nothing in it is a submission.
    #[error("it holds no submissions. Name the folder or zip with the students' files.")]
    NoSubmissions,
    /// A page cannot be laid out.
    #[error(transparent)]
    Template(#[from] lifeteach_report::html::TemplateError),
    /// A result cannot be written.
    #[error(transparent)]
    Output(Box<dyn std::error::Error + Send + Sync>),
}
