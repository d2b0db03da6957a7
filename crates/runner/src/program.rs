//! A built program, which is given a case's start and has its boards checked.

mod build;
mod failure;

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

use lifeteach_assignment::{Case, Field};
use lifeteach_check::{Findings, Verdict};
use lifeteach_report::test::{CaseRun, Delivery, Ending, Found, Given, Printed, Status, Warning};

use self::build::{Built, build};
use self::failure::{failure, status_of};
use crate::error::Error;
use crate::language::Filling;
use crate::process::{self, Finished, Limits, MOST_MEMORY, Stop};
use crate::recipe::Recipe;
use crate::request::{Event, Request};
use crate::workspace::Workspace;

const DEFAULT_SECONDS: f64 = 10.0;

/// The output limit leaves room for a line of tracing at every cell of every generation.
const BYTES_PER_CELL: usize = 100;
const LEAST_OUTPUT_LIMIT: usize = 4 << 20;
const GREATEST_OUTPUT_LIMIT: usize = 256 << 20;
/// Files may grow by so many times that, since a command may also compile the program.
const ROOM_IN_FILES: usize = 4;
/// Of an output without end, only this part of the limit is checked. The rest is more of the same.
const CHECKED_PART_OF_ENDLESS: usize = 32;

/// Of the files that a run writes, only so many are searched for boards.
const MOST_OUTPUT_FILES: usize = 8;

/// So much of an output is kept, to be quoted.
const KEPT_BYTES: usize = 1 << 20;

pub struct Program<'a> {
    request: &'a Request<'a>,
    workspace: &'a Workspace,
    /// With placeholders.
    command: Vec<String>,
    /// With placeholders.
    stdin: Option<String>,
    output: Option<String>,
    environment: Vec<(&'static str, String)>,
    seconds: f64,
    built: Built,
    has_run: Cell<bool>,
}

impl<'a> Program<'a> {
    /// Builds the program. If that fails, each of its runs ends with the failure.
    pub fn build(
        request: &'a Request,
        workspace: &'a Workspace,
        recipe: &Recipe,
        filling: Filling,
    ) -> Result<Self, Error> {
        let built = build(request, workspace, &recipe.build_command(filling))?;
        let assigned = request.assignment.program.clone().unwrap_or_default();
        let seconds = request.timeout.or(assigned.timeout).unwrap_or(DEFAULT_SECONDS);
        Ok(Self {
            request,
            workspace,
            command: recipe.run_command(filling, workspace.folder()),
            stdin: assigned.stdin,
            output: assigned.output,
            environment: recipe.run_environment(filling),
            // A program near its time limit must not seem to depend on the filling.
            seconds: if filling == Filling::Other { 2.0 * seconds } else { seconds },
            built,
            has_run: Cell::new(false),
        })
    }

    pub fn warning(&self) -> Option<&Warning> {
        self.built.warning.as_ref()
    }

    pub fn time_limit(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds).unwrap_or(Duration::MAX)
    }

    pub fn reads_start(&self) -> bool {
        self.given().is_some()
    }

    fn given(&self) -> Option<Given> {
        let input = self.request.assignment.input.clone();
        let delivery = match () {
            () if self.command.iter().any(|word| word.contains("{input}")) => {
                Delivery::NameInCommand
            }
            () if self.is_given("{input}") => Delivery::NameTyped,
            () => input.as_ref().map(|_| Delivery::Typed)?,
        };
        Some(Given { input: input.unwrap_or_default(), delivery })
    }

    /// Whether the program is told how many generations to run.
    pub fn reads_generations(&self) -> bool {
        let input = self.request.assignment.input.as_ref();
        input.is_some_and(|input| input.layout.has(Field::Generations))
            || self.is_given("{generations}")
    }

    fn is_given(&self, placeholder: &str) -> bool {
        self.command.iter().chain(&self.stdin).any(|text| text.contains(placeholder))
    }

    pub fn run(&self, case: &Case) -> Result<CaseRun, Error> {
        let rubric = &self.request.assignment.rubric;
        if let Some(failure) = &self.built.failure {
            let found = self.check(Printed::Nothing, b"", case);
            return Ok(CaseRun::new(Ending::NoBuild(failure.clone()), self.given(), found, rubric));
        }
        let words: Vec<_> = self.command.iter().map(|word| self.filled(word, case)).collect();
        let stdin = self.give_start(case)?;
        let output = self.output.as_ref().map(|name| PathBuf::from(self.filled(name, case)));
        output.iter().for_each(|name| self.workspace.discard(name));
        if !self.has_run.replace(true) {
            (self.request.on_event)(Event::Command(&words));
        }

        let bytes = (case.size().area() * BYTES_PER_CELL).saturating_mul(case.generations + 1);
        let bytes = bytes.clamp(LEAST_OUTPUT_LIMIT, GREATEST_OUTPUT_LIMIT);
        let snapshot = self.workspace.snapshot(output.as_deref());
        let limits = Limits {
            time: self.time_limit(),
            bytes,
            has_written_too_much: &|| snapshot.growth() > (bytes * ROOM_IN_FILES) as u64,
            interrupted: self.request.interrupted,
        };
        let mut command = self.workspace.command(&words);
        command.envs(self.environment.iter().cloned());
        let finished = process::run(command, &stdin, &limits)?;

        let is_endless = matches!(finished.stop, Stop::TooMuchOutput);
        let checked =
            if is_endless { bytes / CHECKED_PART_OF_ENDLESS } else { bytes * ROOM_IN_FILES };
        let written = snapshot.written();
        let found = self.find_boards(case, &finished.stdout, &written, output, checked);
        written.iter().for_each(|name| self.workspace.discard(name));
        let ending = self.ending(&finished, &found.findings, bytes);
        Ok(CaseRun::new(ending, self.given(), found, rubric))
    }

    fn filled(&self, text: &str, case: &Case) -> String {
        text.replace("{generations}", &case.generations.to_string())
            .replace("{rows}", &case.size().rows.to_string())
            .replace("{cols}", &case.size().cols.to_string())
            .replace("{input}", &self.workspace.start_path().to_string_lossy())
    }

    /// Writes the start where the program looks for it, and returns what is typed at the program.
    fn give_start(&self, case: &Case) -> Result<String, Error> {
        let typed = self.filled(self.stdin.as_deref().unwrap_or_default(), case);
        match self.given() {
            Some(Given { input, delivery: Delivery::Typed }) => {
                return Ok(input.write(case) + &typed);
            }
            Some(Given { input, .. }) => self.workspace.write_start(&input.write(case))?,
            None => {}
        }
        Ok(typed)
    }

    /// The assignment's output file, or else whatever holds the most boards, right or wrong.
    fn find_boards(
        &self,
        case: &Case,
        stdout: &[u8],
        written: &[PathBuf],
        output: Option<PathBuf>,
        most: usize,
    ) -> Found {
        let from_file = |name: &PathBuf| {
            let printed = Printed::File(name.display().to_string());
            Some(self.check(printed, &self.workspace.read(name, most)?, case))
        };
        if let Some(name) = output {
            let missing =
                || self.check(Printed::MissingFile(name.display().to_string()), b"", case);
            return written
                .iter()
                .find(|file| **file == name)
                .and_then(from_file)
                .unwrap_or_else(missing);
        }
        let printed =
            if stdout.trim_ascii().is_empty() { Printed::Nothing } else { Printed::Screen };
        let mut best = self.check(printed, &stdout[..stdout.len().min(most)], case);
        // A whole run on the screen is the output, whatever else was written.
        if best.findings.boards.len() < case.printed_generations().len() {
            for file in written.iter().take(MOST_OUTPUT_FILES).filter_map(from_file) {
                if best.printed == Printed::Nothing
                    || file.findings.boards.len() > best.findings.boards.len()
                {
                    best = file;
                }
            }
        }
        best
    }

    fn check(&self, printed: Printed, output: &[u8], case: &Case) -> Found {
        Found {
            printed,
            output: String::from_utf8_lossy(&output[..output.len().min(KEPT_BYTES)]).into_owned(),
            findings: lifeteach_check::check(output, case, self.request.symbols),
        }
    }

    fn ending(&self, finished: &Finished, findings: &Findings, bytes: usize) -> Ending {
        let status = match finished.stop {
            Stop::Timeout => return Ending::Timeout { seconds: self.seconds },
            Stop::TooMuchOutput => return Ending::TooMuchOutput { bytes },
            Stop::TooMuchMemory => return Ending::TooMuchMemory { bytes: MOST_MEMORY },
            Stop::Exited(status) if status.success() => return Ending::Exit { status: 0 },
            Stop::Exited(status) => status,
        };
        let failure = failure(self.workspace, finished, status_of(status));
        let has_printed_all = findings.verdict != Verdict::Unreadable
            && findings.boards.len() >= findings.case.printed_generations().len();
        match failure.status {
            // A `void main` returns whatever is left in a register, and that is no crash.
            Status::Code(status) if failure.log.is_empty() && has_printed_all => {
                Ending::Exit { status }
            }
            _ if failure.is_syntax_error() => Ending::NoBuild(failure),
            _ => Ending::Crash(failure),
        }
    }
}
