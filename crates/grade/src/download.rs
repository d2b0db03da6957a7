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

use lifeteach_assignment::{Assignment, Case};
use lifeteach_reader::Limits;

use crate::error::Error;
use crate::limits::{MAX_DEPTH, MAX_FILES, MAX_INNER_FILES, MAX_INNER_UNPACKED, MAX_NESTING};
use crate::names;

/// The name of the file in which a Gradescope export names its students.
pub const GRADESCOPE_METADATA: &str = "submission_metadata.yml";

/// One folder or zip of work that was handed in.
pub struct Download {
    /// Its path, as the instructor gave it.
    pub(crate) path: PathBuf,
    /// The name of the folder, or of the zip without its extension.
    pub(crate) title: String,
    /// The names on the way to the output folder, if that lies within.
    out: Option<Vec<String>>,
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

/// Lists downloads for one assignment.
pub struct Opener {
    /// The most bytes of an output.
    most_bytes: u64,
    out: Option<PathBuf>,
}

impl Opener {
    /// The results in `out` are left out of a download that it lies within.
    pub fn new(assignment: &Assignment, out: Option<&Path>) -> Self {
        let limit = |case: &Case| Limits::new(case.size(), case.printed_generations().len()).bytes;
        let most_bytes = assignment.cases.iter().map(limit).max().unwrap_or_default() as u64;
        Self { most_bytes, out: out.and_then(|out| out.canonicalize().ok()) }
    }

    /// Lists the folder or zip at `path`.
    pub fn open(&self, path: &Path) -> Result<Download, Error> {
        let mut listing = Listing { most_bytes: self.most_bytes, ..Listing::default() };
        if !fs::metadata(path)?.is_dir() {
            listing.add_download(File::open(path)?)?;
            return Ok(listing.finish(path, None));
        }
        let (root, out) = (path.canonicalize()?, self.out.as_deref());
        listing.add_folder(&root, &Place::default(), out)?;
        let within = out.and_then(|out| out.strip_prefix(&root).ok());
        Ok(listing.finish(path, within.map(|within| within.iter().map(folder::text).collect())))
    }

    /// The same for a download after the first, which may also be one file that came in late.
    pub fn open_later(&self, path: &Path) -> Result<Download, Error> {
        let name = path.file_name().map(folder::text).unwrap_or_default();
        if !path.is_file() || is_zip(&name) {
            return self.open(path);
        }
        let mut listing = Listing { most_bytes: self.most_bytes, ..Listing::default() };
        let body = listing.body_on_disk(path.to_owned(), &name, fs::metadata(path)?.len());
        listing.push(Place::default().join(&name, &[&name]), body)?;
        // The name of its folder may be the student's.
        let folder = path.canonicalize()?.parent().and_then(Path::file_name).map(folder::text);
        Ok(Download { title: folder.unwrap_or_default(), ..listing.finish(path, None) })
    }
}

impl Download {
    /// Whether `entry` lies in the output folder, and is none of the results.
    pub(crate) fn is_among_results(&self, entry: &Entry) -> bool {
        let is_within = self.out.as_ref().is_some_and(|out| entry.parts.starts_with(out));
        is_within && !matches!(entry.body, Err(Skip::Results))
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

/// A download while it is being listed.
#[derive(Default)]
struct Listing {
    entries: Vec<Entry>,
    spool: Option<File>,
    unpacked: u64,
    /// The most bytes of an output.
    most_bytes: u64,
}

/// Where an entry will stand.
#[derive(Clone, Default)]
struct Place {
    path: String,
    parts: Vec<String>,
}

impl Listing {
    fn finish(mut self, path: &Path, out: Option<Vec<String>>) -> Download {
        self.entries.sort_by(|a, b| (&a.parts, &a.path).cmp(&(&b.parts, &b.path)));
        let whole = path.canonicalize().unwrap_or_default();
        let name = whole.file_name().map(folder::text).unwrap_or_default();
        let title = names::stem(&name).to_owned();
        let (entries, spool) = (self.entries, Mutex::new(self.spool));
        Download { path: path.to_owned(), title, out, entries, spool }
    }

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
    // Course systems enter "." for a first name that a student does not have.
    let is_person = name.starts_with(". ")
        || (!name.starts_with("._")
            && ["_assignsubmission_", "_attempt_"].iter().any(|mark| name.contains(mark)));
    (name.starts_with('.') && !is_person) || NAMES.contains(&name)
}

fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// The most bytes that are read of a file that is no zip.
fn size_limit(name: &str, most_bytes: u64) -> u64 {
    // It holds every result of every attempt.
    if name == GRADESCOPE_METADATA { 128 << 20 } else { most_bytes }
}
