//! A Python wheel that holds only the binary, so that a student with no Rust can `pip install` it.
//!
//! The format is <https://packaging.python.org/en/latest/specifications/binary-distribution-format/>.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{bail, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};

use super::archive::{Member, pack, program};
use crate::{printed, root};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Writes the wheel for this machine into `folder`, and returns its path.
pub fn build(binary: &Path, glibc_minor: Option<u32>, folder: &Path) -> anyhow::Result<PathBuf> {
    let tag = format!("py3-none-{}", platform(glibc_minor)?);
    let info = |name: &str, text: String| Member {
        name: format!("lifeteach-{VERSION}.dist-info/{name}"),
        contents: text.into_bytes(),
        is_program: false,
    };
    let metadata = format!(
        "Metadata-Version: 2.1\nName: lifeteach\nVersion: {VERSION}\nLicense: {}\n\
         Summary: Test, explain and debug a Game of Life program\n\
         Description-Content-Type: text/markdown\n\n{}",
        env!("CARGO_PKG_LICENSE"),
        fs::read_to_string(root().join("README.md"))?
    );
    let wheel =
        format!("Wheel-Version: 1.0\nGenerator: xtask\nRoot-Is-Purelib: false\nTag: {tag}\n");
    let mut members = vec![
        // pip puts what is in `scripts` on the PATH.
        program(&format!("lifeteach-{VERSION}.data/scripts/lifeteach{EXE_SUFFIX}"), binary)?,
        info("METADATA", metadata),
        info("WHEEL", wheel),
        info("LICENSE", fs::read_to_string(root().join("LICENSE"))?),
    ];
    let line = |Member { name, contents, .. }: &Member| {
        let digest = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(contents));
        format!("{name},sha256={digest},{}\n", contents.len())
    };
    let record: String = members.iter().map(line).collect();
    members.push(info("RECORD", format!("{record}lifeteach-{VERSION}.dist-info/RECORD,,\n")));

    let path = folder.join(format!("lifeteach-{VERSION}-{tag}.whl"));
    pack(&path, "", &members)?;
    Ok(path)
}

/// The versions of macOS are the oldest that Rust builds for on each processor.
fn platform(glibc_minor: Option<u32>) -> anyhow::Result<String> {
    Ok(match (OS, ARCH, glibc_minor) {
        ("linux", _, Some(minor)) => format!("manylinux_2_{minor}_{ARCH}"),
        ("linux", _, None) => format!("linux_{ARCH}"),
        ("macos", "aarch64", _) => "macosx_11_0_arm64".to_owned(),
        ("macos", "x86_64", _) => "macosx_10_12_x86_64".to_owned(),
        ("windows", "x86_64", _) => "win_amd64".to_owned(),
        ("windows", "aarch64", _) => "win_arm64".to_owned(),
        _ => bail!("no wheel is known for {OS} on {ARCH}"),
    })
}

/// In a fresh environment, pip must install a lifeteach that can test a program.
pub fn try_installing(wheel: &Path) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let (python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    if let Err(error) =
        printed(Command::new(python).args(["-m", "venv", "env"]).current_dir(&scratch))
    {
        println!("The wheel was not tried, which takes Python with venv: {error:#}");
        return Ok(());
    }
    let installed = |name: &str| scratch.path().join("env").join(programs).join(name);
    printed(Command::new(installed("pip")).args(["install", "--no-index"]).arg(wheel))?;

    let lifeteach = installed(&format!("lifeteach{EXE_SUFFIX}"));
    let mut test = Command::new(&lifeteach);
    let report =
        printed(test.args(["test", "--"]).arg(&lifeteach).arg("run").current_dir(&scratch))?;
    ensure!(
        String::from_utf8_lossy(&report).contains("all 13 boards are right"),
        "the wheel is broken"
    );
    Ok(())
}
