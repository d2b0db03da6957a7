//! Why a class cannot be graded.

use crate::limits::{MAX_FILES, MAX_UNPACKED};

/// Each message follows the name of the download and a colon.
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
    /// The output folder holds this work of a student's.
    #[error(
        "the folder for the results holds a submission, {0}, so nothing was changed. Give the \
         results a folder of their own, such as --out results."
    )]
    ResultsAmongWork(String),
    /// A page cannot be laid out.
    #[error(transparent)]
    Template(#[from] lifeteach_report::html::TemplateError),
    /// A result cannot be written.
    #[error(transparent)]
    Output(Box<dyn std::error::Error + Send + Sync>),
}
