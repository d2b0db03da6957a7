//! `lifeteach explain`: why one cell lived or died.

use std::path::PathBuf;

use anyhow::anyhow;
use lifeteach_check::Verdict;
use lifeteach_reference::Cell;
use lifeteach_report::{check, explain};

use crate::Status;
use crate::assignment::AssignmentArgs;
use crate::output::{self, Format};
use crate::submission::{SymbolArgs, check_file};

#[derive(clap::Args)]
pub struct Args {
    /// The cell, counted from 1. With --against, the default is the first wrong one
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(required_unless_present = "against")]
    cell: Option<Cell>,
    /// The generation to explain. The start is 0. With --against, the default is the first wrong one
    #[arg(long = "gen", value_name = "N", allow_negative_numbers = true, value_parser = generation)]
    #[arg(required_unless_present = "against")]
    generation: Option<usize>,
    /// Also show what the program that printed this output did there
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// How to print the answer
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    symbols: SymbolArgs,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let assignment = args.assignment.load()?;
    let (case, feedback) = (assignment.first_case(), assignment.feedback);
    let checked =
        args.against.map(|path| check_file(&path, &assignment, &args.symbols)).transpose()?;
    if let Some((name, findings)) =
        checked.as_ref().filter(|(_, findings)| findings.verdict == Verdict::Unreadable)
    {
        output::print_trouble(&check::text(&check::view(findings, feedback, name, false), None));
        return Ok(Status::Unable);
    }
    let against = checked.as_ref().map(|(_, findings)| findings);
    let (cell, generation) = match &checked {
        Some((name, findings)) => explain::subject(findings, feedback, args.cell, args.generation)
            .map_err(|reason| anyhow!("{name}: {reason}.\nTo ask about any cell, give both --cell ROW,COL and --gen N."))?,
        None => args.cell.zip(args.generation).expect("clap requires both without a file"),
    };
    output::print(&match args.format {
        Format::Text => explain::text(&explain::view(case, cell, generation, against, feedback)?),
        Format::Json => explain::json(case, cell, generation, against)?,
    })?;
    Ok(Status::Done)
}

fn generation(text: &str) -> Result<usize, String> {
    let limit = lifeteach_assignment::limits::GENERATIONS;
    text.trim().parse().map_err(|_| format!("write a whole number from 0, the start, to {limit}"))
}
