//! A built program, which is given a case's start and has its boards checked.

mod build;
mod failure;
mod output;

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

use lifeteach_assignment::{Case, Field};
use lifeteach_check::{Findings, Verdict};
use lifeteach_report::test::{CaseRun, Delivery, Ending, Found, Given, Language, Status, Warning};

use self::build::{Built, build};
pub use self::failure::source;
use self::failure::{failure, status_of};
use self::output::{Outputs, split_at_repeated_words};
use crate::error::Error;
use crate::language::Filling;
use crate::process::{self, Finished, Limits, MOST_MEMORY, Signal, Stop};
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

/// What is typed at a program that may have asked for a number, or whether to go on.
const ANSWERS: [&str; 2] = ["1\n1\n1\n", "y\ny\ny\n"];
/// What is typed at a program that reads on after its last board.
const LAST_ANSWER: &str = "n\n";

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
    last_signal: Option<Signal>,
    language: Option<Language>,
    built: Built,
    has_run: Cell<bool>,
    /// It is kept for later runs, since finding it out may take a whole time limit.
    needs_last_answer: Cell<bool>,
}

impl<'a> Program<'a> {
    /// Builds the program. If that fails, each of its runs ends with the failure.
    pub fn build(
        request: &'a Request,
        workspace: &'a Workspace,
        recipe: &Recipe,
        filling: Filling,
    ) -> Result<Self, Error> {
        let mut built = build(request, workspace, &recipe.build_command(filling))?;
        built.failure = built.failure.or_else(|| recipe.missing_file(request, workspace.folder()));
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
            last_signal: recipe.last_signal(),
            language: recipe.language(),
            built,
            has_run: Cell::new(false),
            needs_last_answer: Cell::new(false),
        })
    }

    /// The same program, built with the other filling of unset memory.
    pub fn refilled(&self, recipe: &Recipe) -> Result<Self, Error> {
        let refilled = Self::build(self.request, self.workspace, recipe, Filling::Other)?;
        Ok(Self { needs_last_answer: self.needs_last_answer.clone(), ..refilled })
    }

    pub fn warning(&self) -> Option<&Warning> {
        self.built.warning.as_ref()
    }

    /// The line at which the compiler thinks that an unset variable is read.
    pub fn find_unset(&self, recipe: &Recipe) -> Result<Option<Warning>, Error> {
        Ok(build(self.request, self.workspace, &recipe.command_to_find_unset())?.warning)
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
        Some(Given { input: input.unwrap_or_default(), delivery, typed: self.stdin.clone() })
    }

    /// Whether the program is told how many generations to run.
    pub fn reads_generations(&self) -> bool {
        let input = self.request.assignment.input.as_ref();
        input.is_some_and(|input| input.layout.has(Field::Generations))
            || self.is_given("{generations}")
    }

    /// Whether its input shows the size of the board.
    pub fn may_read_size(&self) -> bool {
        let Some(Given { input, .. }) = self.given() else { return false };
        [Field::Rows, Field::Grid, Field::Json].into_iter().any(|field| input.layout.has(field))
    }

    fn is_given(&self, placeholder: &str) -> bool {
        self.command.iter().chain(&self.stdin).any(|text| text.contains(placeholder))
    }

    pub fn run(&self, case: &Case) -> Result<CaseRun, Error> {
        self.run_and_check(case, true)
    }

    /// A run whose boards are only compared.
    pub fn run_without_diagnosis(&self, case: &Case) -> Result<CaseRun, Error> {
        self.run_and_check(case, false)
    }

    fn run_and_check(&self, case: &Case, should_diagnose: bool) -> Result<CaseRun, Error> {
        let outputs = Outputs { should_diagnose, ..self.outputs(case) };
        let (ending, found) = match &self.built.failure {
            Some(failure) => (failure.clone(), outputs.anywhere()),
            None => self.run_to_its_end(outputs)?,
        };
        Ok(CaseRun::new(
            ending,
            self.language,
            self.given(),
            found,
            &self.request.assignment.rubric,
        ))
    }

    /// Whether an answer would have made this `run` print more boards. C and C++ go on after a read
    /// that fails, so nothing else shows that they asked.
    pub fn asks_in_vain(&self, run: &CaseRun) -> Result<bool, Error> {
        let case = &run.findings.case;
        for answers in ANSWERS {
            let (_, found) =
                self.run_typing(self.outputs(case), &(self.give_start(case)? + answers))?;
            if found.findings.boards.len() > run.findings.boards.len() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// After its last board, a program may ask whether to go again, or for Enter to exit. That is no
    /// fault in its Life, so it is given an answer.
    fn run_to_its_end(&self, outputs: Outputs) -> Result<(Ending, Found), Error> {
        let run = |answer| self.run_typing(outputs, &(self.give_start(outputs.case)? + answer));
        if self.needs_last_answer.get() {
            return run(LAST_ANSWER);
        }
        let (ending, found) = run("")?;
        if ending.lacks_input() && found.findings.has_enough_boards() {
            let (answered, again) = run(LAST_ANSWER)?;
            if answered.is_exit() && again.findings.boards.len() == found.findings.boards.len() {
                self.needs_last_answer.set(true);
                return Ok((answered, again));
            }
        }
        Ok((ending, found))
    }

    /// Runs the case of these `outputs`, which are still empty.
    fn run_typing(&self, outputs: Outputs, stdin: &str) -> Result<(Ending, Found), Error> {
        let case = outputs.case;
        let words: Vec<_> = self.command.iter().map(|word| self.filled(word, case)).collect();
        let output = self.output.as_ref().map(|name| PathBuf::from(self.filled(name, case)));
        output.iter().for_each(|name| self.workspace.discard(name));
        if !self.has_run.replace(true) {
            (self.request.on_event)(Event::Command(&words));
        }

        let bytes = output_limit(case);
        let snapshot = self.workspace.snapshot(output.as_deref());
        let limits = Limits {
            time: self.time_limit(),
            bytes,
            has_written_too_much: &|| snapshot.growth() > (bytes * ROOM_IN_FILES) as u64,
            should_stop: self.request.should_stop,
            last_signal: self.last_signal,
        };
        let mut command = self.workspace.command(&words);
        command.envs(self.environment.iter().cloned());
        let finished = process::run(command, stdin, &limits)?;

        let written = snapshot.written();
        let mut outputs = Outputs { stdout: &finished.stdout, written: &written, ..outputs };
        let mut repeated = None;
        if matches!(finished.stop, Stop::TooMuchOutput) {
            (outputs.most_bytes, outputs.is_endless) = (bytes / CHECKED_PART_OF_ENDLESS, true);
            if let Some((before, words)) = split_at_repeated_words(&finished.stdout) {
                (outputs.stdout, repeated) = (before, Some(words));
            }
        }
        let found = output.map_or_else(|| outputs.anywhere(), |name| outputs.in_file(&name));
        written.iter().chain(&snapshot.new_folders()).for_each(|name| self.workspace.discard(name));
        Ok((self.ending(&finished, &found.findings, bytes, repeated), found))
    }

    /// Those of a run that has left nothing.
    fn outputs<'b>(&'b self, case: &'b Case) -> Outputs<'b> {
        let (workspace, symbols) = (self.workspace, self.request.symbols);
        let most_bytes = output_limit(case) * ROOM_IN_FILES;
        Outputs {
            workspace,
            case,
            symbols,
            stdout: b"",
            written: &[],
            most_bytes,
            is_endless: false,
            should_diagnose: false,
        }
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
            Some(Given { input, delivery: Delivery::Typed, .. }) => {
                return Ok(input.write(case) + &typed);
            }
            Some(Given { input, .. }) => self.workspace.write_start(&input.write(case))?,
            None => {}
        }
        Ok(typed)
    }

    /// `repeated` are the words in which an output of more than so many `bytes` ended.
    fn ending(
        &self,
        finished: &Finished,
        findings: &Findings,
        bytes: usize,
        repeated: Option<String>,
    ) -> Ending {
        let status = match finished.stop {
            Stop::Timeout { was_asleep } => {
                let place = failure(self.workspace, finished, Status::Stopped).place;
                return Ending::Timeout { seconds: self.seconds, was_asleep, place };
            }
            Stop::TooMuchOutput => return Ending::TooMuchOutput { bytes, repeated },
            Stop::TooMuchMemory => return Ending::TooMuchMemory { bytes: MOST_MEMORY },
            Stop::Exited(status) if status.success() => return Ending::Exit { status: 0 },
            Stop::Exited(status) => status,
        };
        let failure = failure(self.workspace, finished, status_of(status));
        let has_printed_all =
            findings.verdict != Verdict::Unreadable && findings.has_enough_boards();
        match failure.status {
            // A `void main` returns whatever is left in a register, and `sys.exit("Bye")` gives 1.
            Status::Code(status) if !failure.tells_of_a_fault() && has_printed_all => {
                Ending::Exit { status }
            }
            _ if failure.is_syntax_error() => Ending::NoBuild(failure),
            _ => Ending::Crash(failure),
        }
    }
}

fn output_limit(case: &Case) -> usize {
    let bytes = (case.size().area() * BYTES_PER_CELL).saturating_mul(case.generations + 1);
    bytes.clamp(LEAST_OUTPUT_LIMIT, GREATEST_OUTPUT_LIMIT)
}
