//! Finds the files that a run has written, by comparing its folder with how it was before.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A folder with more entries than this is only partly watched.
const MOST_FILES: usize = 2000;

/// The longest tick of the clock that dates files, on Linux or Windows.
const CLOCK_TICK: Duration = Duration::from_millis(20);

#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    bytes: u64,
}

/// The files at the top of a folder and one folder down, and the output that the assignment names,
/// wherever it is.
pub struct Snapshot<'a> {
    folder: &'a Path,
    output: Option<PathBuf>,
    /// The folders that were there before the run.
    old_folders: Vec<PathBuf>,
    before: BTreeMap<PathBuf, Stamp>,
}

impl<'a> Snapshot<'a> {
    pub fn new(folder: &'a Path, output: Option<&Path>) -> Self {
        let (output, old_folders) = (output.map(Path::to_owned), folders_in(folder).collect());
        let empty = Self { folder, output, old_folders, before: BTreeMap::new() };
        Self { before: empty.stamps(empty.old_folders.clone()), ..empty }
    }

    /// A file that is written twice within one tick, at the same length, would look untouched.
    pub fn wait_for_the_clock(&self) {
        let ages = self.before.values().filter_map(|stamp| stamp.modified.elapsed().ok());
        std::thread::sleep(CLOCK_TICK.saturating_sub(ages.min().unwrap_or(CLOCK_TICK)));
    }

    /// The names of the files that are new or changed.
    pub fn written(&self) -> Vec<PathBuf> {
        let now = self.stamps([self.new_folders(), self.old_folders.clone()].concat());
        let changed = now.into_iter().filter(|(name, now)| self.before.get(name) != Some(now));
        changed.map(|(name, _)| name).collect()
    }

    /// The names of the folders that are new.
    pub fn new_folders(&self) -> Vec<PathBuf> {
        folders_in(self.folder).filter(|name| !self.old_folders.contains(name)).collect()
    }

    /// By how many bytes the files have grown. This is asked often, so it leaves out the old folders.
    pub fn growth(&self) -> u64 {
        let before = |name| self.before.get(name).map_or(0, |stamp| stamp.bytes);
        let now = self.stamps(self.new_folders());
        now.iter().map(|(name, stamp)| stamp.bytes.saturating_sub(before(name))).sum()
    }

    fn stamps(&self, folders: Vec<PathBuf>) -> BTreeMap<PathBuf, Stamp> {
        let names_in = |inner: PathBuf| {
            entries(&self.folder.join(&inner)).map(move |entry| inner.join(entry.file_name()))
        };
        let stamp = |name: PathBuf| {
            let file = fs::symlink_metadata(self.folder.join(&name)).ok()?;
            let stamp = Stamp { modified: file.modified().ok()?, bytes: file.len() };
            file.is_file().then_some((name, stamp))
        };
        let names = [PathBuf::new()].into_iter().chain(folders).flat_map(names_in);
        names.take(MOST_FILES).chain(self.output.clone()).filter_map(stamp).collect()
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_FILES)
}

/// Those that are hidden, or named as `__pycache__` is, belong to tools.
fn folders_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_folder = |entry: &fs::DirEntry| entry.file_type().is_ok_and(|kind| kind.is_dir());
    let names = entries(folder).filter(is_folder).map(|entry| entry.file_name());
    names.filter(|name| !name.to_string_lossy().starts_with(['.', '_'])).map(PathBuf::from)
}
