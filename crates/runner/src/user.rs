//! The unprivileged user who runs a student's program in an autograder.

use std::fs::Metadata;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::error::Error;

/// A user other than the caller.
#[derive(Clone)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has such users"))]
pub struct User {
    uid: u32,
    gid: u32,
}

#[cfg(unix)]
impl User {
    /// Looks up a user that the caller may become.
    pub fn named(name: &str) -> Result<Self, Error> {
        let found = nix::unistd::User::from_name(name).map_err(io::Error::from)?;
        let user = found.ok_or_else(|| Error::NoSuchUser(name.to_owned()))?;
        if !nix::unistd::geteuid().is_root() {
            return Err(Error::NotRoot);
        }
        Ok(Self { uid: user.uid.as_raw(), gid: user.gid.as_raw() })
    }

    /// The standard library drops the supplementary groups too.
    pub(crate) fn will_run(&self, command: &mut Command) {
        use std::os::unix::process::CommandExt;
        command.uid(self.uid).gid(self.gid);
    }

    pub(crate) fn will_own(&self, path: &Path) -> io::Result<()> {
        std::os::unix::fs::lchown(path, Some(self.uid), Some(self.gid))
    }

    /// Whether the user could read this file or folder without our help.
    pub(crate) fn may_read(&self, file: &Metadata) -> bool {
        use std::os::unix::fs::MetadataExt;
        let is_readable_by_group = file.gid() == self.gid && file.mode() & 0o040 != 0;
        file.uid() == self.uid || is_readable_by_group || file.mode() & 0o004 != 0
    }
}

#[cfg(not(unix))]
impl User {
    /// Always fails, so the other methods are never called.
    pub fn named(_: &str) -> Result<Self, Error> {
        Err(Error::NotRoot)
    }

    pub(crate) fn will_run(&self, _: &mut Command) {}

    pub(crate) fn will_own(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn may_read(&self, _: &Metadata) -> bool {
        false
    }
}
