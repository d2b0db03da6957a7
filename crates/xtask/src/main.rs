//! Developer chores: `cargo xtask bench`, `dist`, `slips` and `wasm`.
//! Nothing here is offered to outsiders.

#![expect(clippy::print_stdout, reason = "chores report on the terminal and are never piped")]

mod bench;
mod dist;
mod slips;
mod wasm;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Time whole processes beside their peers
    Bench(bench::Args),
    /// Build the archives to hand out
    Dist(dist::Args),
    /// Measure the diagnoses on mutated programs
    Slips(slips::Args),
    /// Rebuild the WebAssembly module that pages load
    Wasm(wasm::Args),
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Bench(args) => bench::run(args),
        Chore::Dist(args) => dist::run(args),
        Chore::Slips(args) => slips::run(args),
        Chore::Wasm(args) => wasm::run(args),
    }
}

/// The top of the checkout.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

/// Where cargo puts what it builds.
fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Runs a command, and fails if it does.
fn execute(command: &mut Command) -> anyhow::Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// The standard output of a command that must succeed.
fn printed(command: &mut Command) -> anyhow::Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

/// Builds `lifeteach` for release and returns its path.
fn release_binary() -> anyhow::Result<PathBuf> {
    let build = ["build", "--release", "--locked", "--package", "lifeteach"];
    execute(Command::new("cargo").args(build).current_dir(root()))?;
    Ok(target_dir().join("release").join(format!("lifeteach{}", std::env::consts::EXE_SUFFIX)))
}
