//! What the listing of a folder and that of a zip share.

use std::fs::File;

use super::entry::{Body, Entry, GRADESCOPE_METADATA, Skip};
use crate::error::Error;
use crate::limits::MAX_FILES;

/// A download while it is being listed.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    pub spool: Option<File>,
    pub unpacked: u64,
    /// The most bytes of an output.
    pub most_bytes: u64,
}

/// Where an entry will stand.
#[derive(Clone, Default)]
pub struct Place {
    pub path: String,
    pub parts: Vec<String>,
}

impl Listing {
    pub fn push(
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
    pub fn join(&self, written: &str, parts: &[&str]) -> Self {
        let slash = if self.parts.is_empty() { "" } else { "/" };
        let parts = self.parts.iter().cloned().chain(parts.iter().map(|part| part.to_string()));
        Self { path: format!("{}{slash}{written}", self.path), parts: parts.collect() }
    }
}

/// Whether a file or folder of this name is no one's work.
pub fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 6] =
        ["__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db", "desktop.ini"];
    // Course systems enter "." for a first name that a student does not have.
    let is_person = name.starts_with(". ")
        || (!name.starts_with("._")
            && ["_assignsubmission_", "_attempt_"].iter().any(|mark| name.contains(mark)));
    (name.starts_with('.') && !is_person) || NAMES.contains(&name)
}

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// The most bytes that are read of a file that is no zip.
pub fn size_limit(name: &str, most_bytes: u64) -> u64 {
    // It holds every result of every attempt.
    if name == GRADESCOPE_METADATA { 128 << 20 } else { most_bytes }
}
