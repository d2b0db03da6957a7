//! Copies a program into the scratch folder.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use super::needs;
use crate::error::Error;
use crate::user::User;

pub const MOST_FILES: usize = 5000;
const MOST_MEGABYTES: u64 = 256;
pub const MOST_SOURCE_MEGABYTES: u64 = 16;

/// Folders that tools fill, and that a build can do without. So can it without hidden ones.
const LEFT_OUT: [&str; 3] = ["target", "node_modules", "__pycache__"];

/// Copies one source file, and the files near it that it needs, such as a header, a module or a start.
pub fn source(path: &Path, work: &Path, user: Option<&User>) -> Result<(), Error> {
    let name = Path::new(path.file_name().unwrap_or_default());
    let home = std::path::absolute(path)?.with_file_name("");
    if !small_file(&home, name, work, user)? {
        return Err(Error::UnusableSource { path: path.into(), megabytes: MOST_SOURCE_MEGABYTES });
    }
    let mut unread = vec![name.to_owned()];
    let mut files = 0;
    while let Some(name) = unread.pop().filter(|_| files < MOST_FILES) {
        let bytes = fs::read(work.join(&name))?;
        let text = String::from_utf8_lossy(&bytes);
        for needed in needs::of(&home, &name, &text) {
            if !work.join(&needed).exists()
                && (small_file(&home, &needed, work, user)?
                    || small_file(".".as_ref(), &needed, work, user)?)
            {
                files += 1;
                unread.push(needed);
            }
        }
        if let Some(sought) = needs::place_in_package(&name, &text).map(|it| work.join(it))
            && !sought.exists()
            && fs::create_dir_all(sought.with_file_name("")).is_ok()
        {
            let copied = work.join(&name);
            file(&copied, &sought, &copied.metadata()?, user)?;
        }
    }
    Ok(())
}

/// Copies `name` from `home` to `work`, if it is a small plain file that the user may read.
fn small_file(home: &Path, name: &Path, work: &Path, user: Option<&User>) -> io::Result<bool> {
    let (Ok(from), Ok(home)) = (home.join(name).canonicalize(), home.canonicalize()) else {
        return Ok(false);
    };
    let metadata = from.metadata()?;
    let is_allowed = |user: &User| {
        let mut steps = from.ancestors().take_while(|step| *step != home);
        from.starts_with(&home)
            && steps.all(|step| step.metadata().is_ok_and(|it| user.may_read(&it)))
    };
    if !metadata.is_file()
        || metadata.len() > MOST_SOURCE_MEGABYTES << 20
        || !user.is_none_or(is_allowed)
    {
        return Ok(false);
    }
    let to = work.join(name);
    fs::create_dir_all(to.with_file_name(""))?;
    file(&from, &to, &metadata, user)?;
    Ok(true)
}

/// Copies a folder's files, but for those that the user may not read. It gives the copies.
pub fn folder(from: &Path, work: &Path, user: Option<&User>) -> Result<Vec<PathBuf>, Error> {
    let (mut files, mut bytes, mut copies) = (0, 0, Vec::new());
    let mut unvisited = vec![(from.canonicalize()?, work.to_owned())];
    while let Some((from, to)) = unvisited.pop() {
        for entry in fs::read_dir(from)? {
            let entry = entry?;
            let (name, metadata) = (entry.file_name().display().to_string(), entry.metadata()?);
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            files += 1;
            bytes += metadata.len();
            if files > MOST_FILES || bytes > MOST_MEGABYTES << 20 {
                return Err(Error::FolderTooLarge { files: MOST_FILES, megabytes: MOST_MEGABYTES });
            }
            // The scratch folder may itself lie in the folder that is copied.
            if user.is_some_and(|user| !user.may_read(&metadata)) || work.starts_with(&from) {
                continue;
            }
            if metadata.is_file() && File::open(&from).is_ok() {
                file(&from, &to, &metadata, user)?;
                copies.push(to);
            } else if metadata.is_symlink() {
                link(&from, &to)?;
            } else if metadata.is_dir() && is_wanted(&name) && from.read_dir().is_ok() {
                fs::create_dir(&to)?;
                user.map_or(Ok(()), |user| user.will_own(&to))?;
                unvisited.push((from, to));
            }
        }
    }
    Ok(copies)
}

fn is_wanted(folder: &str) -> bool {
    !folder.starts_with('.') && !LEFT_OUT.contains(&folder)
}

/// The copy keeps its date, by which `make` tells what is out of date.
fn file(from: &Path, to: &Path, metadata: &Metadata, user: Option<&User>) -> io::Result<()> {
    let mut copy = File::create_new(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.set_modified(metadata.modified()?)?;
    copy.set_permissions(metadata.permissions())?;
    user.map_or(Ok(()), |user| user.will_own(to))
}

/// A link stays a link, so that the program follows it with its own rights and not with ours.
#[cfg(unix)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    let target = fs::read_link(from)?;
    let leads_up = target.starts_with("..");
    std::os::unix::fs::symlink(if leads_up { from.with_file_name(target) } else { target }, to)
}

/// Making a link takes a privilege on Windows.
#[cfg(not(unix))]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() { fs::copy(from, to).map(drop) } else { Ok(()) }
}
