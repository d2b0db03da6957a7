//! The folder in which the program is built and run, and the scratch folder that is removed after.

mod copy;
mod leftovers;
mod needs;
mod snapshot;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub use needs::files_named_in;
pub use snapshot::Snapshot;

use crate::error::Error;
use crate::request::{Request, Target};
use crate::user::User;

/// Short, because a beginner's Fortran keeps a file's name in a few characters.
const START_FILE: &str = "life-in.txt";

pub struct Workspace {
    /// Holds `work` and `temp`. It stays ours, so another user cannot put links in their places.
    _scratch: TempDir,
    /// The program's current folder, without links in its path.
    folder: PathBuf,
    temp: PathBuf,
    /// The files that were copied from a project.
    project: Vec<PathBuf>,
    /// Whether `folder` is the user's own, where nothing may be written or removed.
    is_in_place: bool,
    user: Option<User>,
}

impl Workspace {
    pub fn new(request: &Request) -> Result<Self, Error> {
        let scratch = tempfile::Builder::new().prefix("lifeteach-").tempdir()?;
        let root = without_links(scratch.path())?;
        let (work, temp) = (root.join("work"), root.join("temp"));
        for folder in [&work, &temp] {
            fs::create_dir(folder)?;
            request.user.map_or(Ok(()), |user| user.will_own(folder))?;
        }
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let mode = if request.user.is_some() { 0o711 } else { 0o700 };
            fs::set_permissions(&root, fs::Permissions::from_mode(mode))?;
        }
        let mut project = Vec::new();
        match request.target {
            Target::Source(path) => copy::source(path, &work, request.user)?,
            Target::Assigned => project = copy::folder(Path::new("."), &work, request.user)?,
            Target::Command(_) => {}
        }
        let assigned = request.assignment.program.as_ref().filter(|it| !it.build.is_empty());
        if let Some(program) = assigned.and_then(|it| it.run.first()) {
            leftovers::remove(&project, &work.join(program))?;
        }
        let is_in_place = matches!(request.target, Target::Command(_));
        let folder = if is_in_place { without_links(Path::new("."))? } else { work };
        Ok(Self {
            _scratch: scratch,
            folder,
            temp,
            project,
            is_in_place,
            user: request.user.cloned(),
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `words` as a command that runs here. There is at least one word.
    pub fn command(&self, words: &[String]) -> Command {
        // Systems differ on which folder a relative program is looked for in.
        let program = Path::new(&words[0]);
        let is_path = program.components().count() > 1 && self.folder.join(program).exists();
        let is_path = is_path || cfg!(windows) && program.starts_with(".");
        let mut command =
            Command::new(if is_path { self.folder.join(program) } else { program.into() });
        command.args(&words[1..]).current_dir(&self.folder);
        // A compiler that is killed leaves its temporary files, so they go where we will remove them.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.temp)));
        if let Some(user) = &self.user {
            user.will_run(command.env("HOME", &self.temp));
        }
        command
    }

    /// The path by which the program finds the file that `write_start` writes.
    pub fn start_path(&self) -> PathBuf {
        if self.is_in_place { self.temp.join(START_FILE) } else { START_FILE.into() }
    }

    pub fn write_start(&self, text: &str) -> io::Result<()> {
        let path = self.folder.join(self.start_path());
        // The last run may have left a link here, which a plain write would follow.
        let _ = fs::remove_file(&path);
        File::create_new(&path)?.write_all(text.as_bytes())?;
        self.user.as_ref().map_or(Ok(()), |user| user.will_own(&path))
    }

    /// At most `most` bytes of a plain file that the program wrote or named.
    pub fn read(&self, name: &Path, most: usize) -> Option<Vec<u8>> {
        let path = without_links(&self.folder.join(name)).ok()?;
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        // Root must not be led to show a student what the student could not read.
        let is_allowed = |user: &User| path.starts_with(&self.folder) && user.may_read(&metadata);
        let file = File::open(&path).ok().filter(|_| self.user.as_ref().is_none_or(is_allowed))?;
        let mut bytes = Vec::new();
        file.take(most as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    /// The file that a message means by `name`. Java names a source without its folder.
    pub fn locate<'a>(&'a self, name: &'a Path) -> &'a Path {
        let below = self.project.iter().find(|file| file.ends_with(name));
        below.filter(|_| !self.folder.join(name).exists()).map_or(name, PathBuf::as_path)
    }

    /// Whether a file that a message names is the program's own, and not a library's.
    pub fn holds(&self, name: &Path) -> bool {
        without_links(&self.folder.join(name)).is_ok_and(|path| path.starts_with(&self.folder))
    }

    /// Removes a file or a folder that a run has made from the scratch folder, so that each run
    /// begins as the first did.
    pub fn discard(&self, name: &Path) {
        let path = self.folder.join(name);
        let is_inside =
            name.file_name().is_some() && path.parent().is_some_and(|it| self.holds(it));
        if !self.is_in_place && is_inside {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }

    pub fn snapshot(&self, output: Option<&Path>) -> Snapshot<'_> {
        let snapshot = Snapshot::new(&self.folder, output);
        if self.is_in_place {
            snapshot.wait_for_the_clock();
        }
        snapshot
    }
}

/// On Windows a canonical path has a prefix that compilers do not take, and links are rare.
fn without_links(path: &Path) -> io::Result<PathBuf> {
    if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() }
}
