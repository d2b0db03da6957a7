//! `lifeteach completions`: a completion script for a shell.

use clap::CommandFactory;

use crate::{Cli, Status, output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    // clap_complete panics when a write fails, so it is never given the real pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "lifeteach", &mut script);
    output::print(&String::from_utf8(script)?)?;
    Ok(Status::Done)
}
