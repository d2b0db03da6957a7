//! A folder or a zip as one flat list of files. A zip within it counts as a folder.
//!
//! What zips hold is unpacked into a single nameless temporary file, so no path in a zip ever
//! reaches the file system, and the class is never in memory at once.

mod archive;
mod entry;
mod folder;
mod listing;

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use lifeteach_assignment::{Assignment, Case};
use lifeteach_reader::Limits;

pub use self::entry::{Body, Entry, GRADESCOPE_METADATA, Skip};
use self::listing::{Listing, Place, is_zip};
use crate::error::Error;
use crate::names;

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
            return Ok(Download::new(listing, path, None));
        }
        let (root, out) = (path.canonicalize()?, self.out.as_deref());
        listing.add_folder(&root, &Place::default(), out)?;
        let within = out.and_then(|out| out.strip_prefix(&root).ok());
        Ok(Download::new(
            listing,
            path,
            within.map(|within| within.iter().map(folder::text).collect()),
        ))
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
        Ok(Download { title: folder.unwrap_or_default(), ..Download::new(listing, path, None) })
    }
}

impl Download {
    fn new(
        Listing { mut entries, spool, .. }: Listing,
        path: &Path,
        out: Option<Vec<String>>,
    ) -> Self {
        entries.sort_by(|a, b| (&a.parts, &a.path).cmp(&(&b.parts, &b.path)));
        let whole = path.canonicalize().unwrap_or_default();
        let name = whole.file_name().map(folder::text).unwrap_or_default();
        let title = names::stem(&name).to_owned();
        Self { path: path.to_owned(), title, out, entries, spool: Mutex::new(spool) }
    }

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
