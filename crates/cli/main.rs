//! The `lifeteach` program: arguments, files and exit codes. The work is done in the other crates.

mod assignment;
mod assignment_file;
mod commands;
mod embedded;
mod files;
mod folder;
mod output;
mod shell;
mod submission;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;

/// Check, explain and debug Game of Life output, and build a course around it.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use color
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: clap::ColorChoice,
}

const EXAMPLES: &str = "\
Start with one of these:
  lifeteach test mp3.f90                 Is my program right, and if not, why?
  lifeteach check mp3ou.out              Is my output right, and if not, why?
  lifeteach explain --cell 5,4 --gen 2   Why did this cell live or die?
  lifeteach build                        Make the course site

Exit status: 0 done or correct, 1 incorrect, 2 could not do it.";

/// How a command ended. An error ends it as `Unable`, with a message.
#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    Incorrect = 1,
    Unable = 2,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    output::choose_color(cli.color);
    let status = cli.command.run().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Done;
        }
        output::print_trouble(&output::error_text(&error));
        Status::Unable
    });
    ExitCode::from(status as u8)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
