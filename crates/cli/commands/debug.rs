//! `lifeteach debug`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use lifeteach_debugger::{Debugger, Screen};
use lifeteach_report::step::Stepper;

use crate::Status;
use crate::assignment::AssignmentArgs;
use crate::shell::shell_quoted;
use crate::submission::{SymbolArgs, check_file, is_standard_input};

#[derive(clap::Args)]
pub struct Args {
    /// Your program's output, to step through beside the right run
    file: Option<PathBuf>,
    #[command(flatten)]
    symbols: SymbolArgs,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let assignment = args.assignment.load()?;
    let flags = args.symbols.flags() + &args.assignment.flags();
    if args.file.as_deref().is_some_and(is_standard_input) {
        bail!("debug needs standard input for its keys. Save the output in a file, and name that.");
    }
    if !has_terminal() {
        let file = args.file.as_ref().map(|file| shell_quoted(&file.to_string_lossy()));
        let subject =
            file.map_or("--cell ROW,COLUMN --gen N".to_owned(), |file| format!("--against {file}"));
        bail!(
            "debug needs a terminal. Without one, ask about a cell:\n  \
             lifeteach explain {subject}{flags}"
        );
    }
    let Some(file) = &args.file else {
        return show(&mut Debugger::new(Stepper::new(assignment.first_case()), None));
    };
    let (name, findings) = check_file(file, &assignment, &args.symbols)?;
    let stepper = Stepper::with_findings(&findings, assignment.feedback).map_err(|reason| {
        let file = shell_quoted(&file.to_string_lossy());
        anyhow!("{name}: {reason}.\nThe check says more:\n  lifeteach check {file}{flags}")
    })?;
    let short_name = file.file_name().map(|name| name.to_string_lossy());
    show(&mut Debugger::new(stepper, short_name.as_deref()))
}

/// Whether there is a screen to draw on and a keyboard to read.
pub(super) fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

pub(super) fn show(screen: &mut impl Screen) -> anyhow::Result<Status> {
    let colored = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    lifeteach_debugger::show(screen, colored).context("cannot use the terminal")?;
    Ok(Status::Done)
}
