//! The list of files that a command wrote, with a fingerprint of each.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, bail};

use super::paths::is_plain;
use crate::files::failure;

/// Names with their contents. After an interrupted run, a name may stand twice.
#[derive(Default)]
pub struct Record(BTreeSet<(String, Fingerprint)>);

/// The 64-bit FNV-1a hash of a file, which is enough to notice an edit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(u64);

impl Record {
    /// A line that makes no sense is skipped, which only makes its file the user's.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let entry = |line: &str| {
            let (print, name) = line.split_once(' ').filter(|(_, name)| is_plain(name))?;
            Some((name.to_owned(), Fingerprint(u64::from_str_radix(print, 16).ok()?)))
        };
        Ok(String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect())
    }

    /// Replaces the file at `path` whole, by way of `staging`.
    pub fn write(&self, path: &Path, staging: &Path) -> anyhow::Result<()> {
        let text: String =
            self.entries().map(|(name, print)| format!("{:016x} {name}\n", print.0)).collect();
        let staged = staging.join("record");
        fs::write(&staged, text)
            .and_then(|()| fs::rename(&staged, path))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, Fingerprint)> {
        self.0.iter().map(|(name, print)| (name.as_str(), *print))
    }

    pub fn has_name(&self, name: &str) -> bool {
        let mut from_name = self.0.range((name.to_owned(), Fingerprint(0))..);
        from_name.next().is_some_and(|(next, _)| next == name)
    }

    pub fn union(&self, other: &Self) -> Self {
        self.0.union(&other.0).cloned().collect()
    }
}

impl FromIterator<(String, Fingerprint)> for Record {
    fn from_iter<T: IntoIterator<Item = (String, Fingerprint)>>(entries: T) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl Fingerprint {
    pub fn of(contents: &[u8]) -> Self {
        Self(0xcbf2_9ce4_8422_2325).extended(contents)
    }

    /// `None` where there is nothing at `path`.
    pub fn of_file(path: &Path) -> anyhow::Result<Option<Self>> {
        match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Ok(found) if !found.is_file() => bail!(
                "{} is in the way of a file of that name, so nothing was changed. \
                 Move it away, or choose another --out.",
                path.display()
            ),
            _ => Self::read(path).map(Some).map_err(|error| failure("read", path, error)),
        }
    }

    fn read(path: &Path) -> io::Result<Self> {
        let mut file = BufReader::with_capacity(64 << 10, File::open(path)?);
        let mut print = Self::of(&[]);
        while let chunk @ [_, ..] = file.fill_buf()? {
            print = print.extended(chunk);
            let length = chunk.len();
            file.consume(length);
        }
        Ok(print)
    }

    fn extended(self, bytes: &[u8]) -> Self {
        let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(self.0, mix))
    }
}
