//! `lifeteach fate`: how a colony ends.

use anyhow::ensure;
use lifeteach_assignment::limits;
use lifeteach_report::fate::{self, Colony, DEFAULT_GENERATIONS};

use crate::Status;
use crate::assignment::AssignmentArgs;
use crate::output::{self, Format};

#[derive(clap::Args)]
#[command(mut_arg("gens", |arg| arg.help(gens_help())))]
pub struct Args {
    /// Take the border away, so that the colony lives on an endless plane
    #[arg(long)]
    unbounded: bool,
    /// How to print the fate
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (generations, limit) = (args.assignment.gens, limits::GENERATIONS_UNKEPT);
    ensure!(generations <= Some(limit), "--gens is too large. The limit is {limit}.");
    let view = args.assignment.load_with("mp3", |plan| {
        let name = args.assignment.pattern.as_ref().unwrap_or(&plan.title);
        let colony = match args.unbounded {
            true => Colony::Unbounded(&plan.organisms()),
            false => Colony::OnBoard(&plan.start()?, plan.border),
        };
        Ok(fate::view(name, colony, plan.rule, generations))
    })??;
    output::print(&match args.format {
        Format::Text => fate::text(&view),
        Format::Json => fate::json(&view),
    })?;
    Ok(Status::Done)
}

/// Here `--gens` is a limit, and the assignment's own number has no say.
fn gens_help() -> String {
    format!("Give up after this many generations [default: {DEFAULT_GENERATIONS}]")
}
