//! `lifeteach check`: the annotated diff and the diagnosis.

use std::path::PathBuf;

use lifeteach_check::Verdict;
use lifeteach_report::check as report;
use lifeteach_report::words::printable;

use crate::assignment::AssignmentArgs;
use crate::shell::shell_quoted;
use crate::submission::{SymbolArgs, check_file, is_standard_input};
use crate::{Status, embedded, output};

#[derive(clap::Args)]
pub struct Args {
    /// Your program's output, or - for standard input
    file: PathBuf,
    /// Show every generation that differs, not only the first
    #[arg(long)]
    all: bool,
    /// How to print the report
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    symbols: SymbolArgs,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
    Diff,
    Gradescope,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let assignment = args.assignment.load()?;
    let (name, findings) = check_file(&args.file, assignment.first_case(), &args.symbols)?;
    let view = || report::view(&findings, assignment.feedback, &name, args.all);
    let is_unreadable = findings.verdict == Verdict::Unreadable;
    let text = match args.format {
        // A diff has no place for the reason, and for a person a refusal is trouble, not a result.
        Format::Text | Format::Diff if is_unreadable => {
            output::print_trouble(&report::text(&view(), None));
            return Ok(Status::Unable);
        }
        Format::Text => report::text(&view(), replay_command(&args).as_deref()),
        Format::Json => report::json(&findings),
        Format::Html => embedded::templates()?.check_page(&view())?,
        Format::Diff => report::diff(&findings, &name),
        Format::Gradescope => {
            lifeteach_report::grading::gradescope::of_output(&findings, &assignment, &name)
        }
    };
    output::print_unless_closed(&text)?;
    Ok(match findings.verdict {
        Verdict::Correct => Status::Done,
        Verdict::Incorrect => Status::Incorrect,
        Verdict::Unreadable => Status::Unable,
    })
}

/// The command that opens the same output in the debugger. A pipe cannot be read again.
fn replay_command(args: &Args) -> Option<String> {
    let path = args.file.to_string_lossy();
    let file =
        shell_quoted(&if path.starts_with('-') { format!("./{path}") } else { path.into_owned() });
    let command =
        format!("lifeteach debug {file}{}{}", args.symbols.flags(), args.assignment.flags());
    (!is_standard_input(&args.file)).then(|| printable(&command))
}
