//! The subcommands. Each module holds its own arguments and a `run`.

mod audit;
mod build;
mod check;
mod completions;
mod debug;
mod explain;
mod fate;
mod grade;
mod init;
mod play;
mod run;
mod serve;
mod start;
mod test;

use crate::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compare a program's output with the right boards, and name the mistake
    Check(check::Args),
    /// Run a program on every case, and check what it prints
    Test(test::Args),
    /// Say why one cell lived or died
    Explain(explain::Args),
    /// Step through a generation one neighbor at a time, beside your own run
    Debug(debug::Args),
    /// Print the right boards
    Run(run::Args),
    /// Print a start, as an input file or as lines to paste into a program
    Start(start::Args),
    /// Draw a start and watch it live
    Play(play::Args),
    /// Find out how a pattern ends
    Fate(fate::Args),
    /// Build the course site
    Build(build::Args),
    /// Start a course of your own from the built-in one
    Init(init::Args),
    /// Preview a course while you write it
    Serve(serve::Args),
    /// List the mistakes that an assignment cannot reveal
    Audit(audit::Args),
    /// Check a whole class, from a folder or a zip
    Grade(grade::Args),
    /// Print completions for a shell
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Check(args) => check::run(args),
            Self::Test(args) => test::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Debug(args) => debug::run(args),
            Self::Run(args) => run::run(args),
            Self::Start(args) => start::run(args),
            Self::Play(args) => play::run(args),
            Self::Fate(args) => fate::run(args),
            Self::Build(args) => build::run(args),
            Self::Init(args) => init::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Audit(args) => audit::run(args),
            Self::Grade(args) => grade::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
