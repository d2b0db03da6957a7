//! `cargo xtask slips`: how often `check` sends a student to the part that holds the slip.
//!
//! The faulty programs are made by editing the source of right ones, and are compiled and run. They
//! share nothing with the programs that `check` searches, so the figures can go against it.

mod answer;
mod corpus;
mod execute;
mod experiments;
mod mutate;
mod program;
mod score;
mod tokens;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{execute, release_binary, root};
use corpus::Sample;

#[derive(clap::Args)]
pub struct Args {
    /// Measure this binary in place of a new release build
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    /// Only the outputs whose names begin so, such as sum.f90 or written
    #[arg(long, value_name = "PREFIX", default_value = "")]
    only: String,
    /// The folder that holds programs/ and written.toml
    #[arg(long, value_name = "FOLDER", default_value = "crates/xtask/slips")]
    corpus: PathBuf,
    /// Chooses the sample of mutants
    #[arg(long, default_value = "0")]
    seed: u32,
    /// Measure `lifeteach test` on programs that read their start, in the place of `check`
    #[arg(long)]
    experiments: bool,
    /// Give `check` only the boards of these generations, as an assignment may ask for no others
    #[arg(long, value_name = "N,...", value_delimiter = ',', conflicts_with = "experiments")]
    generation: Vec<usize>,
    /// Run the programs on three larger boards, and for longer
    #[arg(long)]
    large: bool,
    /// List each output whose slip was not named
    #[arg(long)]
    list: bool,
    /// Write the outputs and their assignments to this folder, and measure nothing
    #[arg(long, value_name = "FOLDER")]
    export: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let starts = corpus::assignment_files(args.large)?;
    let mut samples =
        corpus::build(&root().join(args.corpus), starts, args.seed, &args.generation)?;
    samples.retain(|sample| sample.name.starts_with(&args.only));
    if let Some(folder) = args.export {
        return export(&samples, &folder);
    }
    let binary = args.binary.map_or_else(release_binary, |path| Ok(std::path::absolute(path)?))?;
    let measure = if args.experiments { experiments::measure } else { score::measure };
    measure(&binary, &samples, args.list)
}

/// Writes `mutants.jsonl.xz`, with a line for each output, and the assignments that it names.
fn export(samples: &[Sample], folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder)?;
    let mut lines = String::new();
    for sample in samples {
        let assignment = format!("{}.toml", sample.assignment.name);
        fs::copy(&sample.assignment.path, folder.join(&assignment))?;
        let line = serde_json::json!({
            "name": sample.name,
            "assignment": assignment,
            "slips": sample.slips,
            "parts": sample.parts,
            "changes": sample.changes,
            "output": sample.output,
        });
        lines += &format!("{line}\n");
    }
    let path = folder.join("mutants.jsonl");
    fs::write(&path, lines)?;
    execute(Command::new("xz").args(["--force", "-1"]).arg(path))?;
    println!("{} outputs in {}", samples.len(), folder.display());
    Ok(())
}
