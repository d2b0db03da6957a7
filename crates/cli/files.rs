//! Reading users' files within a limit, and writing new ones safely.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use tempfile::NamedTempFile;

/// What Windows answers for a file that another program holds open: access denied where it is
/// to be replaced, and otherwise a violation of sharing or of a lock.
const WINDOWS_IN_USE: [i32; 3] = [5, 32, 33];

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
        opened => {
            opened.and_then(|file| take(file, limit)).map_err(|error| failure("read", path, error))
        }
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

/// The error for a file that could not be read, written or removed, as `verb` says.
pub fn failure(verb: &str, path: &Path, error: io::Error) -> anyhow::Error {
    failure_on(cfg!(windows), verb, path, error)
}

fn failure_on(is_windows: bool, verb: &str, path: &Path, error: io::Error) -> anyhow::Error {
    let path = path.display();
    match error.raw_os_error() {
        Some(code) if is_windows && WINDOWS_IN_USE.contains(&code) => anyhow!(
            "cannot {verb} {path}: {error}. If it is open in Excel or another program, close it \
             there and try again."
        ),
        _ => anyhow::Error::new(error).context(format!("cannot {verb} {path}")),
    }
}

/// A temporary file in `folder`, ready to be renamed into place.
fn staged(folder: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // Made with `File::create_new` so that it gets ordinary permissions, not private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_open_in_excel_gets_a_hint_on_windows() {
        let has_hint = |is_windows, code| {
            let error = io::Error::from_raw_os_error(code);
            failure_on(is_windows, "write", Path::new("grades.csv"), error)
                .to_string()
                .contains("Excel")
        };
        assert_eq!(
            [has_hint(true, 32), has_hint(true, 2), has_hint(false, 32)],
            [true, false, false]
        );
    }
}
