//! Names and paths that cannot lead out of an output folder.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::bail;

/// The folder, inside an output folder, that holds the records, the lock and the staged files.
pub const STATE: &str = ".lifeteach";

/// Whether `name` can only mean a file below the output folder, and outside [`STATE`].
pub fn is_plain(name: &str) -> bool {
    let is_one_part = |part: &str| {
        Path::new(part).components().eq([Component::Normal(part.as_ref())])
            && !part.contains(char::is_control)
    };
    name.split('/').all(is_one_part) && name.split('/').next() != Some(STATE)
}

/// The path of `name` in `out`, provided that the way to it leads through real folders alone.
pub fn inside(out: &Path, name: &str) -> anyhow::Result<PathBuf> {
    let mut path = out.to_owned();
    let mut parts = name.split('/').peekable();
    while let Some(part) = parts.next() {
        path.push(part);
        let obstacle = match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => "a link, which lifeteach does not write through",
            Ok(found) if !found.is_dir() && parts.peek().is_some() => "a file and not a folder",
            _ => continue,
        };
        bail!(
            "{} is {obstacle}, so nothing was changed. Move it away, or choose another --out.",
            path.display()
        );
    }
    Ok(path)
}
