//! A folder or a zip as one flat list of files. A zip within it counts as a folder.
//!
//! What zips hold is unpacked into a single nameless temporary file, so no path in a zip ever
//! reaches the file system, and the class is never in memory at once.

mod archive;
mod folder;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::Error;

/// The most files in a download, counting those in its zips.
pub const MAX_FILES: usize = 200_000;
/// The most bytes unpacked from a download.
pub const MAX_UNPACKED: u64 = 2 << 30;
/// The most files in a zip inside the download, counting those in its own zips.
pub const MAX_INNER_FILES: usize = 20_000;
/// The most bytes of a zip inside the download, and the most unpacked from it.
pub const MAX_INNER_UNPACKED: u64 = 256 << 20;
/// The most zips, one within another, inside the download.
pub const MAX_NESTING: usize = 4;
/// The most folders, one within another.
pub const MAX_DEPTH: usize = 32;
/// The name of the file in which a Gradescope export names its students.
pub const GRADESCOPE_METADATA: &str = "submission_metadata.yml";

/// Everything that was handed in.
pub struct Download {
    /// Sorted by `parts`.
    pub(crate) entries: Vec<Entry>,
    spool: Mutex<Option<File>>,
}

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
    #[error("cannot be opened ({0})")]
    Broken(String),
}

impl Download {
    /// Lists the folder or zip at `path`, without the output folder `out` if that lies within.
    pub fn open(path: &Path, out: Option<&Path>) -> Result<Self, Error> {
        let mut listing = Listing::default();
        if fs::metadata(path)?.is_dir() {
            let out = out.and_then(|out| out.canonicalize().ok());
            listing.add_folder(&path.canonicalize()?, &Place::default(), out.as_deref())?;
        } else {
            listing.add_download(File::open(path)?)?;
        }
        listing.entries.sort_by(|a, b| (&a.parts, &a.path).cmp(&(&b.parts, &b.path)));
        Ok(Self { entries: listing.entries, spool: Mutex::new(listing.spool) })
    }

    pub(crate) fn read(&self, entry: &Entry) -> Result<Vec<u8>, Skip> {
        let mut bytes = Vec::new();
        let read = match entry.body.as_ref().map_err(Skip::clone)? {
            Body::OnDisk(path) => fs::read(path).map(|contents| bytes = contents),
            Body::Spooled { offset, length } => {
                let mut spool = self.spool.lock().unwrap_or_else(PoisonError::into_inner);
                let spool = spool.as_mut().expect("made when the first file was unpacked");
                bytes.resize(*length as usize, 0);
                spool.seek(SeekFrom::Start(*offset)).and_then(|_| spool.read_exact(&mut bytes))
            }
        };
        read.map(|()| bytes).map_err(Skip::from)
    }
}

impl From<io::Error> for Skip {
    fn from(error: io::Error) -> Self {
        Self::Broken(error.to_string())
    }
}

/// A download while it is being listed.
#[derive(Default)]
struct Listing {
    entries: Vec<Entry>,
    spool: Option<File>,
    unpacked: u64,
}

/// Where an entry will stand.
#[derive(Clone, Default)]
struct Place {
    path: String,
    parts: Vec<String>,
}

impl Listing {
    fn push(
        &mut self,
        Place { path, parts }: Place,
        body: Result<Body, Skip>,
    ) -> Result<(), Error> {
        if self.entries.len() == MAX_FILES {
            return Err(Error::TooManyFiles);
        }
        self.entries.push(Entry { path, parts, body });
        Ok(())
    }
}

impl Place {
    /// The place of `written`, a path below this one that consists of `parts`.
    fn join(&self, written: &str, parts: &[&str]) -> Self {
        let slash = if self.parts.is_empty() { "" } else { "/" };
        let parts = self.parts.iter().cloned().chain(parts.iter().map(|part| part.to_string()));
        Self { path: format!("{}{slash}{written}", self.path), parts: parts.collect() }
    }
}

/// Whether a file or folder of this name is no one's work.
fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 6] =
        ["__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db", "desktop.ini"];
    name.starts_with('.') || NAMES.contains(&name)
}

fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// The most bytes that are read of a file that is no zip.
fn size_limit(name: &str) -> u64 {
    // It holds every result of every attempt.
    if name == GRADESCOPE_METADATA { 128 << 20 } else { lifeteach_check::MAX_BYTES as u64 }
}
