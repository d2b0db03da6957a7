//! `lifeteach test`: run a program on each case.

use anyhow::bail;

use crate::Status;
use crate::assignment::AssignmentArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    bail!("{} cannot be tested yet", args.assignment.load()?.title)
}
