//! One file of a download.

use std::io;
use std::path::PathBuf;

use crate::limits::{MAX_DEPTH, MAX_INNER_FILES, MAX_INNER_UNPACKED, MAX_NESTING};

/// The name of the file in which a Gradescope export names its students.
pub const GRADESCOPE_METADATA: &str = "submission_metadata.yml";

/// A file, or a folder that was not entered.
#[derive(Debug)]
pub struct Entry {
    /// As it stands in the folder or zip.
    pub path: String,
    /// The names on the way to it, and its own. There is at least one.
    pub parts: Vec<String>,
    pub body: Result<Body, Skip>,
}

/// Where a file's bytes are.
#[derive(Debug)]
pub enum Body {
    OnDisk(PathBuf),
    Spooled { offset: u64, length: u64 },
}

/// Why an entry is not read. Each message follows its path and a colon.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Skip {
    #[error("hidden, or made by a tool")]
    Clutter,
    #[error("the results of lifeteach grade")]
    Results,
    #[error("holds no files")]
    Empty,
    #[error("a link or a device, which is not followed")]
    NotAFile,
    #[error("larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("unpacks to more than the limit of {} MiB", MAX_INNER_UNPACKED >> 20)]
    UnpacksTooLarge,
    #[error("holds more than the limit of {MAX_INNER_FILES} files")]
    TooManyFiles,
    #[error("nested past the limit of {MAX_NESTING} zips")]
    TooNested,
    #[error("nested past the limit of {MAX_DEPTH} folders")]
    TooDeep,
    #[error("holds several files of one name, of which only the last was read")]
    RepeatedNames,
    #[error("locked with a password. Unpack it yourself, or ask for a zip without one")]
    Encrypted,
    #[error(
        "packed by a method that lifeteach does not read. Unpack it with a tool such as 7-Zip, \
         and grade the folder"
    )]
    UnknownMethod,
    #[error("cannot be opened ({0})")]
    Broken(String),
}

impl Entry {
    /// Whether it could hold work, as an empty folder or a tool's own file cannot.
    pub fn may_be_work(&self) -> bool {
        !matches!(self.body, Err(Skip::Clutter | Skip::Results | Skip::Empty | Skip::RepeatedNames))
    }
}

impl From<io::Error> for Skip {
    fn from(error: io::Error) -> Self {
        Self::Broken(error.to_string())
    }
}
