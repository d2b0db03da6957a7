//! `lifeteach fate`.

use crate::Status;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("fate is not built yet")
}
