//! `lifeteach test`: build a program, run it on each case, and check its boards.

mod interrupt;
mod progress;
mod watch;

use std::path::PathBuf;

use anyhow::{anyhow, bail};
use lifeteach_assignment::{Assignment, Feedback};
use lifeteach_debugger::Debugger;
use lifeteach_report::step::Stepper;
use lifeteach_report::test::{self as report, Outcome};
use lifeteach_report::words::printable;
use lifeteach_runner::{Error, Request, Target, User};

use self::interrupt::Interrupt;
use self::progress::Progress;
use self::watch::Watcher;
use super::debug::{has_terminal, show};
use crate::assignment::AssignmentArgs;
use crate::shell::shell_quoted;
use crate::submission::SymbolArgs;
use crate::{Status, output};

#[derive(clap::Args)]
#[command(after_help = "This runs the program with your own rights. It is no sandbox.")]
pub struct Args {
    /// One Fortran, C, C++, Python or Java file [default: the assignment's program]
    source: Option<PathBuf>,
    /// A command to run in the place of a source file
    #[arg(last = true)]
    command: Vec<String>,
    /// Test again whenever the program is saved
    #[arg(long)]
    watch: bool,
    /// Open the smallest wrong run in the debugger
    #[arg(long, conflicts_with_all = ["watch", "format"])]
    debug: bool,
    /// Show every generation that differs, not only the first
    #[arg(long)]
    all: bool,
    /// How to print the report
    #[arg(long, default_value = "text")]
    format: Format,
    /// How long one case may run [default: the assignment's, or 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<f64>,
    /// Build and run as this user, for an autograder that runs as root
    #[arg(long, value_name = "NAME")]
    user: Option<String>,
    #[command(flatten)]
    symbols: SymbolArgs,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Gradescope,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    if args.debug && !has_terminal() {
        bail!("--debug needs a terminal. Without it, the report shows the smallest wrong start.");
    }
    let interrupt = Interrupt::catch()?;
    if args.watch {
        return watch(&args, &interrupt);
    }
    let tested = test(&args, &|| interrupt.has_come());
    interrupt.release();
    let (assignment, outcome) = tested?;
    match outcome.to_debug().filter(|_| args.debug) {
        Some(findings) => {
            let stepper = Stepper::with_findings(findings, assignment.feedback);
            let stepper = stepper.map_err(|reason| anyhow!("{}: {reason}.", outcome.program))?;
            show(&mut Debugger::new(stepper, Some(&outcome.program)))?;
        }
        None => output::print_unless_closed(&args.report(&assignment, &outcome))?,
    }
    Ok(status(&outcome))
}

/// Tests on every save, until Ctrl-C. The status is that of the last test.
fn watch(args: &Args, interrupt: &Interrupt) -> anyhow::Result<Status> {
    let named = args.source.iter().chain(&args.assignment.assignment);
    let mut watcher = Watcher::new(&args.target(), named.cloned().collect());
    let mut last: Option<Outcome> = None;
    let mut last_status = Status::Unable;
    let is_text = args.format == Format::Text;
    loop {
        if is_text {
            watch::clear_screen(last.is_some())?;
        }
        // A command runs in the watched folder, and what it writes there would pass for a save.
        let tested = {
            let is_outdated = watcher.outdating();
            test(args, &|| interrupt.has_come() || args.command.is_empty() && is_outdated())
        };
        match tested {
            Ok((assignment, outcome)) => {
                let mut text = args.report(&assignment, &outcome);
                if is_text {
                    text += &report::change(last.as_ref(), &outcome, assignment.feedback);
                }
                output::print(&text)?;
                (last_status, last) = (status(&outcome), Some(outcome));
            }
            Err(_) if interrupt.has_come() => break,
            Err(error) if matches!(error.downcast_ref(), Some(Error::Interrupted)) => {}
            Err(error) if last.is_none() => return Err(error),
            // A file that is missing or half written may be whole after the next save.
            Err(error) => {
                output::print_trouble(&output::error_text(&error));
                last_status = Status::Unable;
            }
        }
        output::print_trouble(&report::watching());
        if !watcher.wait_for_save(interrupt) {
            break;
        }
    }
    Ok(last_status)
}

fn test(args: &Args, should_stop: &dyn Fn() -> bool) -> anyhow::Result<(Assignment, Outcome)> {
    let mut assignment = args.assignment.load()?;
    // Whoever can name a hidden case has the file that holds it.
    if args.assignment.case.is_some() && args.format != Format::Gradescope {
        assignment.cases.iter_mut().for_each(|case| case.hidden = false);
    }
    let progress = Progress::default();
    let outcome = lifeteach_runner::test(&Request {
        target: &args.target(),
        assignment: &assignment,
        symbols: &args.symbols.symbols()?,
        timeout: args.timeout,
        user: args.user.as_deref().map(User::named).transpose()?.as_ref(),
        should_experiment: match args.format {
            Format::Text => assignment.feedback >= Feedback::Diagnosis,
            Format::Json => true,
            Format::Gradescope => false,
        },
        should_stop,
        on_event: &|event| progress.show(event),
    })?;
    Ok((assignment, outcome))
}

fn status(outcome: &Outcome) -> Status {
    if outcome.is_correct() { Status::Done } else { Status::Incorrect }
}

impl Args {
    fn target(&self) -> Target {
        match &self.source {
            _ if !self.command.is_empty() => Target::Command(self.command.clone()),
            Some(path) => Target::Source(path.clone()),
            None => Target::Assigned,
        }
    }

    fn report(&self, assignment: &Assignment, outcome: &Outcome) -> String {
        let options = report::Options {
            title: &assignment.title,
            feedback: assignment.feedback,
            all: self.all,
            debug_command: Some(&self.debug_command()),
            has_other_cases: assignment.cases.len() > 1,
        };
        match self.format {
            Format::Text => report::text(outcome, options),
            Format::Json => report::json(outcome, &assignment.rubric),
            Format::Gradescope => report::gradescope(outcome, assignment),
        }
    }

    /// The same test with `--debug`. It runs the program again, so no file has to be left behind.
    fn debug_command(&self) -> String {
        let timeout =
            self.timeout.map(|seconds| format!(" --timeout {seconds}")).unwrap_or_default();
        let flags = format!("--debug{timeout}{}{}", self.symbols.flags(), self.assignment.flags());
        printable(&match self.target() {
            Target::Command(words) => {
                format!("lifeteach test {flags} -- {}", progress::typed(&words))
            }
            Target::Source(path) => {
                let path = path.to_string_lossy();
                format!("lifeteach test {} {flags}", shell_quoted(&path))
            }
            Target::Assigned => format!("lifeteach test {flags}"),
        })
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0 && seconds.is_finite());
    seconds.ok_or("write a number of seconds above 0, such as 30")
}
