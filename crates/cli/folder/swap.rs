//! Moving files into place in a way that can be taken back.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::failure;

/// Changes to the output folder. Dropping it undoes them, unless they were kept.
pub struct Swap<'a> {
    out: &'a Path,
    staging: PathBuf,
    /// Each changed path, and where its old contents wait if it had any.
    changes: Vec<(PathBuf, Option<PathBuf>)>,
}

impl<'a> Swap<'a> {
    pub fn new(out: &'a Path, staging: PathBuf) -> Self {
        Self { out, staging, changes: Vec::new() }
    }

    pub fn remove(&mut self, path: &Path) -> anyhow::Result<()> {
        let backup = self.next_backup();
        fs::rename(path, &backup).map_err(|error| failure("remove", path, error))?;
        self.changes.push((path.to_owned(), Some(backup)));
        Ok(())
    }

    /// At no moment is `path` missing or half written.
    pub fn place(&mut self, staged: &Path, path: &Path) -> anyhow::Result<()> {
        let backup = path.exists().then(|| self.next_backup());
        let prepared = match &backup {
            // Some file systems have no hard links.
            Some(backup) => {
                fs::hard_link(path, backup).or_else(|_| fs::copy(path, backup).map(drop))
            }
            None => path.parent().map_or(Ok(()), fs::create_dir_all),
        };
        prepared
            .and_then(|()| fs::rename(staged, path))
            .map_err(|error| failure("write", path, error))?;
        self.changes.push((path.to_owned(), backup));
        Ok(())
    }

    pub fn keep(mut self) {
        for (path, _) in std::mem::take(&mut self.changes) {
            self.remove_emptied_folders(&path);
        }
    }

    fn next_backup(&self) -> PathBuf {
        self.staging.join(format!("old-{}", self.changes.len()))
    }

    fn remove_emptied_folders(&self, path: &Path) {
        let mut folders = path.ancestors().skip(1).take_while(|folder| *folder != self.out);
        if !path.exists() {
            let _ = folders.try_for_each(fs::remove_dir);
        }
    }
}

impl Drop for Swap<'_> {
    fn drop(&mut self) {
        let changes = std::mem::take(&mut self.changes);
        for (path, backup) in changes.iter().rev() {
            // The error that stopped the swap is the one to report.
            let _ = match backup {
                Some(backup) => fs::rename(backup, path),
                None => fs::remove_file(path),
            };
        }
        for (path, _) in &changes {
            self.remove_emptied_folders(path);
        }
    }
}
