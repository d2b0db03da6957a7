//! Gathers what the report needs of a process that failed or warned.

use std::path::Path;
use std::process::ExitStatus;

use lifeteach_report::test::{Failure, Status, Warning};

use crate::process::Finished;
use crate::workspace::Workspace;

/// A line is quoted only from this much of a source file.
const MOST_SOURCE_BYTES: usize = 4 << 20;

pub fn failure(workspace: &Workspace, finished: &Finished, status: Status) -> Failure {
    Failure::new(&log_of(workspace, finished), status, &|name| source(workspace, name))
}

pub fn warning(workspace: &Workspace, build: &Finished) -> Option<Warning> {
    Warning::surest_in(&log_of(workspace, build), &|name| source(workspace, name))
}

/// Without the scratch folder's name, the same fault gives the same words on every run.
fn log_of(workspace: &Workspace, finished: &Finished) -> String {
    let folder = format!("{}{}", workspace.folder().display(), std::path::MAIN_SEPARATOR);
    String::from_utf8_lossy(&finished.stderr).replace(&folder, "")
}

/// The text of a file that the program has brought into the scratch folder.
pub fn source(workspace: &Workspace, name: &str) -> Option<String> {
    let name = workspace.locate(Path::new(name));
    let bytes = workspace.read(name, MOST_SOURCE_BYTES).filter(|_| workspace.holds(name))?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

pub fn status_of(status: ExitStatus) -> Status {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let name = nix::sys::signal::Signal::try_from(signal).map(nix::sys::signal::Signal::as_str);
        return Status::Signal(name.unwrap_or("a signal"));
    }
    // Windows reports a fault as a status with its top bit set.
    match status.code() {
        Some(code) if code >= 0 => Status::Code(code),
        _ => Status::Signal("an exception"),
    }
}
