//! `lifeteach test` on a right program, beside a script that makes the same builds and runs.

use std::fs;
use std::process::Command;

use anyhow::ensure;

use super::timer::Bench;
use crate::root;

pub fn test(bench: &mut Bench) -> anyhow::Result<()> {
    let source = fs::read(root().join("tests/fixtures/programs/mp3.f90"))?;
    let source = bench.write("program/mp3.f90", source)?;

    // The script is the very commands that `test` prints, so the two cannot drift apart.
    let output = Command::new(crate::release_binary()?).arg("test").arg(&source).output()?;
    let log = String::from_utf8(output.stderr)?;
    ensure!(output.status.success(), "the right program did not pass: {log}");
    let commands: Vec<_> = log.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
    let script = format!("cd program && {}", commands.join(" && "));

    let ours = bench.lifeteach(["test"]).arg(&source);
    let peer = bench.program("sh").args(["-c", &script]);
    bench.compare(
        "`test`, a right Fortran program",
        &ours,
        "a script of its commands",
        &peer,
        Some(1.2),
    )
}
