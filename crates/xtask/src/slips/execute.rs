//! Compiles and runs a source as a student would, with no checks on, and keeps what it prints.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::{Command, Stdio};

use anyhow::ensure;

use super::program::{Language, Program};
use crate::target_dir;

/// A second of processor time, which unlike a second on the clock is the same on a busy machine,
/// 1 GB of memory, files of 128 kB or more by the shell's unit, and no core file.
const LIMITS: &str = "ulimit -t 1; ulimit -v 1000000; ulimit -f 256; ulimit -c 0";

/// Every right output is shorter than this.
const MOST_OUTPUT: usize = 100_000;

/// What the shell returns for a command that it cannot find.
const NOT_FOUND: i32 = 127;

/// What the source prints: nothing if it does not build, or if it prints without end.
pub fn output(program: &Program, source: &str) -> anyhow::Result<String> {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    let cache = target_dir().join("slips");
    let kept = cache.join(format!("{:016x}.out", hasher.finish()));
    if let Ok(output) = fs::read_to_string(&kept) {
        return Ok(output);
    }

    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join(&program.name), source)?;
    let (build, run) = match program.language {
        Language::Fortran => ("gfortran -w -o life \"$0\"", "./life"),
        Language::C => ("gcc -w -o life \"$0\"", "./life"),
        Language::Python => ("true", "python3 -I -S \"$0\""),
    };
    let script = format!("{build} && {{ {LIMITS}; exec {run} >output; }}");
    let status = Command::new("sh")
        .args(["-c", &script, &program.name])
        .current_dir(scratch.path())
        .stdin(Stdio::null())
        .stderr(Stdio::null())
        .status()?;
    ensure!(status.code() != Some(NOT_FOUND), "this chore needs gfortran, gcc and python3");

    let mut bytes = fs::read(scratch.path().join("output")).unwrap_or_default();
    if bytes.len() > MOST_OUTPUT {
        bytes.clear();
    }
    let output = String::from_utf8_lossy(&bytes).into_owned();
    fs::create_dir_all(&cache)?;
    let draft = tempfile::NamedTempFile::new_in(&cache)?;
    fs::write(&draft, &output)?;
    draft.persist(kept)?;
    Ok(output)
}
