//! `cargo xtask dist`: the archives to hand out, each tried as its user would.

mod archive;
mod wheel;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;

use self::archive::{Member, copied, pack, program};
use crate::{execute, printed, release_binary, root, target_dir};

const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "lifeteach.bash"),
    ("zsh", "_lifeteach"),
    ("fish", "lifeteach.fish"),
    ("powershell", "_lifeteach.ps1"),
    ("elvish", "lifeteach.elv"),
];

/// Gradescope's default image, Ubuntu 22.04, has glibc 2.35.
const GRADESCOPE_GLIBC_MINOR: u32 = 35;

#[derive(clap::Args)]
pub struct Args {
    /// Pack this binary, built for this machine, in place of a new release build
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let binary = args.binary.map_or_else(release_binary, |path| Ok(std::path::absolute(path)?))?;
    let folder = target_dir().join("dist");
    fs::create_dir_all(&folder)?;

    let name = format!("lifeteach-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let archive = folder.join(format!("{name}.zip"));
    pack(&archive, &format!("{name}/"), &release_members(&binary)?)?;
    try_release(&archive, &name)?;
    println!("{}", archive.display());

    let glibc_minor = newest_glibc(&fs::read(&binary)?);
    let wheel = wheel::build(&binary, glibc_minor, &folder)?;
    wheel::try_installing(&wheel)?;
    println!("{}", wheel.display());

    if (OS, ARCH) != ("linux", "x86_64") {
        println!("No autograder: Gradescope needs a binary built on x86-64 Linux.");
    } else if let Some(minor) = glibc_minor
        && minor > GRADESCOPE_GLIBC_MINOR
    {
        println!("No autograder: the binary needs glibc 2.{minor}. Build it on Ubuntu 22.04.");
    } else {
        let autograder = folder.join("gradescope-autograder.zip");
        let mut members = scripts("")?;
        members.extend([program("lifeteach", &binary)?, copied("LICENSE")?]);
        pack(&autograder, "", &members)?;
        try_autograder(&autograder)?;
        println!("{}", autograder.display());
    }
    Ok(())
}

fn release_members(binary: &Path) -> anyhow::Result<Vec<Member>> {
    let mut members = vec![program(&format!("lifeteach{EXE_SUFFIX}"), binary)?];
    members.extend([copied("LICENSE")?, copied("README.md")?]);
    for (shell, file) in COMPLETIONS {
        let contents = printed(Command::new(binary).args(["completions", shell]))?;
        members.push(Member { name: format!("completions/{file}"), contents, is_program: false });
    }
    for page in fs::read_dir(root().join("docs"))? {
        let page = page?;
        if page.file_type()?.is_file() {
            members.push(copied(&format!("docs/{}", page.file_name().display()))?);
        }
    }
    members.extend(scripts("gradescope/")?);
    members.push(copied("templates/grade/github/lifeteach.yml")?);
    members.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(members)
}

fn scripts(prefix: &str) -> anyhow::Result<Vec<Member>> {
    let folder = root().join("templates/grade/gradescope");
    let script = |name| program(&format!("{prefix}{name}"), &folder.join(name));
    ["setup.sh", "run_autograder"].into_iter().map(script).collect()
}

/// Outside the checkout, the binary must name a mistake, grade a class and build the course.
fn try_release(archive: &Path, name: &str) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let here = scratch.path();
    zip::ZipArchive::new(File::open(archive)?)?.extract(here)?;
    let binary = here.join(name).join(format!("lifeteach{EXE_SUFFIX}"));
    let lifeteach = |args: &[&str]| printed(Command::new(&binary).args(args).current_dir(here));

    fs::create_dir(here.join("class"))?;
    fs::write(here.join("class/a.out"), lifeteach(&["run"])?)?;
    fs::copy(root().join("tests/fixtures/mistakes/in-place.out"), here.join("class/b.out"))?;
    lifeteach(&["check", "class/a.out"])?;
    lifeteach(&["grade", "class", "--out", "results"])?;
    let grades = fs::read_to_string(here.join("results/grades.csv"))?;
    ensure!(grades.contains("b.out,incorrect,75,in-place"), "the class was misgraded:\n{grades}");
    lifeteach(&["build"])?;
    ensure!(here.join("site/check.html").exists(), "the course was not built");
    Ok(())
}

fn try_autograder(archive: &Path) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let here = scratch.path();
    zip::ZipArchive::new(File::open(archive)?)?.extract(here.join("source"))?;
    fs::create_dir(here.join("submission"))?;
    let output = printed(Command::new(here.join("source/lifeteach")).arg("run").current_dir(here))?;
    fs::write(here.join("submission/mp3ou.out"), output)?;
    printed(Command::new(here.join("source/setup.sh")).current_dir(here))?;
    execute(Command::new(here.join("source/run_autograder")).current_dir(here))?;
    let results = fs::read_to_string(here.join("results/results.json"))?;
    let score = serde_json::from_str::<serde_json::Value>(&results)?["score"].as_f64();
    ensure!(score == Some(100.0), "the autograder failed a right output: {results}");
    Ok(())
}

/// The 34 of `GLIBC_2.34`, for the newest version that the binary names.
fn newest_glibc(binary: &[u8]) -> Option<u32> {
    let minor = |symbol: &[u8]| {
        let version = str::from_utf8(symbol.strip_prefix(b"GLIBC_2.")?).ok()?;
        version.split('.').next()?.parse().ok()
    };
    binary.split(|&byte| byte == 0).filter_map(minor).max()
}
