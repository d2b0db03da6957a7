//! An output folder that lifeteach shares with files that it did not write.
//!
//! New files wait in `.lifeteach/staging` until all of them are ready and nothing is in their way.
//! Then each is renamed into place. A [`Record`] tells our files from the user's; while files are
//! moved it lists the old and the new alike, so the run after an interrupted one knows them all.

mod paths;
mod record;
mod swap;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

pub use self::paths::STATE;
use self::paths::{inside, is_plain};
use self::record::{Fingerprint, Record};
use self::swap::Swap;

/// Replaces what `lifeteach build` last wrote in `out`. Names have `/` between their parts.
pub fn replace(
    out: &Path,
    files: impl IntoIterator<Item = anyhow::Result<(String, Vec<u8>)>>,
) -> anyhow::Result<()> {
    let mut update = Update::begin(out, "build")?;
    for file in files {
        let (name, contents) = file?;
        update.add(&name, &contents)?;
    }
    update.commit().map(drop)
}

/// A replacement under way. Dropping it leaves the folder as it was.
pub struct Update {
    out: PathBuf,
    command: &'static str,
    staged: BTreeMap<String, (PathBuf, Fingerprint)>,
    made_out: bool,
    _lock: File,
}

impl Update {
    /// Each `command` has its own record, so it takes another's files for the user's.
    pub fn begin(out: &Path, command: &'static str) -> anyhow::Result<Self> {
        let shown = out.display();
        let made_out = !out.exists();
        ensure!(made_out || out.is_dir(), "{shown} is a file. Give --out a folder.");
        let cannot_write = || format!("cannot write in {shown}");
        let lock = inside(out, &format!("{STATE}/lock"))?;
        fs::create_dir_all(out.join(STATE)).with_context(cannot_write)?;
        let lock = File::create(lock).with_context(cannot_write)?;
        // Any other error means a file system without locks, which is no reason to stop.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another lifeteach is writing in {shown}. Try again when it has finished.");
        }
        let update =
            Self { out: out.to_owned(), command, staged: BTreeMap::new(), made_out, _lock: lock };
        // An interrupted run leaves its staged files behind.
        let _ = fs::remove_dir_all(update.staging());
        fs::create_dir(update.staging()).with_context(cannot_write)?;
        Ok(update)
    }

    /// Stages one file.
    pub fn add(&mut self, name: &str, contents: &[u8]) -> anyhow::Result<()> {
        ensure!(is_plain(name), "cannot write {name:?}: no file in the output may have that name");
        ensure!(!self.staged.contains_key(name), "two files would both be written as {name}");
        let staged = self.staging().join(self.staged.len().to_string());
        fs::write(&staged, contents)
            .with_context(|| format!("cannot write {}", self.out.join(name).display()))?;
        self.staged.insert(name.to_owned(), (staged, Fingerprint::of(contents)));
        Ok(())
    }

    /// What was staged as `name`.
    pub fn read(&self, name: &str) -> anyhow::Result<Vec<u8>> {
        let (staged, _) =
            self.staged.get(name).with_context(|| format!("{name} was not written"))?;
        fs::read(staged).with_context(|| format!("cannot read {}", staged.display()))
    }

    /// Puts the staged files in place, and removes those of the last run that are not among them.
    /// Returns the names of the removed ones.
    pub fn commit(self) -> anyhow::Result<Vec<String>> {
        let record_path = inside(&self.out, &format!("{STATE}/{}", self.command))?;
        let old = Record::read(&record_path)?;
        let new: Record =
            self.staged.iter().map(|(name, (_, print))| (name.clone(), *print)).collect();
        let old_contents: BTreeSet<Fingerprint> = old.entries().map(|(_, print)| print).collect();
        let mut moves = Vec::new();
        for (name, (staged, print)) in &self.staged {
            let path = inside(&self.out, name)?;
            let found = Fingerprint::of_file(&path)?;
            if found.is_some_and(|found| found != *print && !old_contents.contains(&found)) {
                return Err(self.in_the_way(&path, old.has_name(name)));
            }
            moves.push((staged, path, found == Some(*print)));
        }

        old.union(&new).write(&record_path, &self.staging())?;
        let mut swap = Swap::new(&self.out, self.staging());
        let mut removed = Vec::new();
        for (name, print) in old.entries().filter(|(name, _)| !new.has_name(name)) {
            // One that was edited, or that now lies beyond a link, has become the user's.
            if let Ok(path) = inside(&self.out, name)
                && Fingerprint::of_file(&path).is_ok_and(|found| found == Some(print))
            {
                swap.remove(&path)?;
                removed.push(name.to_owned());
            }
        }
        for (staged, path, is_unchanged) in moves {
            // Where names ignore case, it may just have been removed under its old spelling.
            if !(is_unchanged && path.exists()) {
                swap.place(staged, &path)?;
            }
        }
        swap.keep();
        new.write(&record_path, &self.staging())?;
        Ok(removed)
    }

    fn in_the_way(&self, path: &Path, was_ours: bool) -> anyhow::Error {
        let (path, command) = (path.display(), self.command);
        let why = if was_ours { "has been edited since it was written" } else { "was not written" };
        let has_scores = was_ours && command == "grade" && path.to_string().ends_with(".csv");
        let advice =
            if has_scores { " A change of score lasts if it is in --adjustments." } else { "" };
        anyhow::anyhow!(
            "{path} {why} by `lifeteach {command}`, so nothing was changed. \
             Move it away, or choose another --out.{advice}"
        )
    }

    fn staging(&self) -> PathBuf {
        self.out.join(STATE).join("staging")
    }
}

impl Drop for Update {
    /// Tidies up. Whatever cannot be removed now is removed by the next run.
    fn drop(&mut self) {
        let state = self.out.join(STATE);
        let _ = fs::remove_dir_all(self.staging());
        let holds_only_the_lock = fs::read_dir(&state).is_ok_and(|entries| entries.count() == 1);
        if holds_only_the_lock {
            let _ = fs::remove_file(state.join("lock")).and_then(|()| fs::remove_dir(state));
        }
        if self.made_out {
            let _ = fs::remove_dir(&self.out);
        }
    }
}
