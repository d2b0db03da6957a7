//! Reading users' files within a limit, and writing new ones safely.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, bail};
use tempfile::NamedTempFile;

/// At most `limit + 1` bytes of a file, so that the caller can tell that it is too long.
pub fn read_up_to(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    if path.is_dir() {
        bail!("{} is a folder. Name a file inside it.", path.display());
    }
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!(
                "there is no file {}. Check its name, and which folder you are in.",
                path.display()
            )
        }
        opened => opened
            .and_then(|file| take(file, limit))
            .with_context(|| format!("cannot read {}", path.display())),
    }
}

/// At most `limit + 1` bytes of a stream, which may never end.
pub fn take(stream: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(64 << 10);
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a new file whole or not at all. It never replaces one.
pub fn create_new(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let written = staged(folder.unwrap_or(Path::new(".")), contents)
        .and_then(|file| Ok(file.persist_noclobber(path)?));
    match written {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{} already exists, and was left as it is. Choose another name.", path.display())
        }
        other => other.map(drop).with_context(|| format!("cannot write {}", path.display())),
    }
}

/// A temporary file in `folder`, ready to be renamed into place.
fn staged(folder: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // Made with `File::create_new` so that it gets ordinary permissions, not private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}
