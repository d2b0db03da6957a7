//! Runs the command that builds a program.

use std::time::Duration;

use lifeteach_report::test::{Ending, Status, Warning};

use super::failure::{failure, status_of, warning};
use crate::error::Error;
use crate::language::missing_compiler;
use crate::process::{self, Limits, Stop};
use crate::request::{Event, Request};
use crate::workspace::Workspace;

/// Room for a large project on a slow machine, and for all its warnings.
const BUILD_TIME: Duration = Duration::from_secs(180);
const MOST_LOG_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Built {
    /// How every run ends, if none can begin.
    pub failure: Option<Ending>,
    pub warning: Option<Warning>,
}

/// With no words there is nothing to build.
pub fn build(request: &Request, workspace: &Workspace, words: &[String]) -> Result<Built, Error> {
    if words.is_empty() {
        return Ok(Built::default());
    }
    (request.on_event)(Event::Command(words));
    let limits = Limits {
        time: BUILD_TIME,
        bytes: MOST_LOG_BYTES,
        has_written_too_much: &|| false,
        should_stop: request.should_stop,
        last_signal: None,
    };
    let mut command = workspace.command(words);
    // The explanations are chosen by the English of a compiler's messages.
    command.env("LANGUAGE", "en");
    let mut finished = process::run(command, "", &limits)?;
    // Some build tools pass the compiler's errors on to standard output.
    finished.stderr.append(&mut finished.stdout);
    let status = match finished.stop {
        Stop::Exited(status) if status.success() => {
            return Ok(Built { failure: None, warning: warning(workspace, &finished) });
        }
        Stop::Exited(status) => status_of(status),
        Stop::Timeout { .. } | Stop::TooMuchOutput | Stop::TooMuchMemory => Status::Stopped,
    };
    if let Some(error) = missing_compiler(&String::from_utf8_lossy(&finished.stderr)) {
        return Err(error);
    }
    Ok(Built {
        failure: Some(Ending::NoBuild(failure(workspace, &finished, status))),
        warning: None,
    })
}
