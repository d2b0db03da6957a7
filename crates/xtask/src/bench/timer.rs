//! Timing processes, and the table of results.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use tempfile::TempDir;

/// Each comparison is repeated for about this many seconds, within these numbers of rounds.
const SECONDS: f64 = 3.0;
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 301;

/// A scratch folder, and the comparisons that missed their target.
pub struct Bench {
    binary: PathBuf,
    folder: TempDir,
    misses: Vec<String>,
}

/// A process that can be run again and again.
#[derive(Clone)]
pub struct Job {
    words: Vec<OsString>,
    folder: PathBuf,
    removed_first: Option<PathBuf>,
}

impl Bench {
    pub fn new(binary: PathBuf) -> anyhow::Result<Self> {
        println!("| Job | Time | Peak memory | Peer | Its time | Ratio | Target |");
        println!("| --- | ---: | ---: | --- | ---: | ---: | ---: |");
        Ok(Self { binary, folder: TempDir::new()?, misses: Vec::new() })
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<PathBuf> {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(&path, contents)?;
        Ok(path)
    }

    pub fn program(&self, name: impl AsRef<OsStr>) -> Job {
        Job {
            words: vec![name.as_ref().into()],
            folder: self.folder.path().into(),
            removed_first: None,
        }
    }

    pub fn lifeteach<const N: usize>(&self, args: [&str; N]) -> Job {
        self.program(&self.binary).args(args)
    }

    /// Times two jobs in turn, and prints a row of the table.
    pub fn compare(
        &mut self,
        name: &str,
        ours: &Job,
        peer_name: &str,
        peer: &Job,
        target: Option<f64>,
    ) -> anyhow::Result<()> {
        let warm_up = ours.seconds()? + peer.seconds()?;
        let rounds = ((SECONDS / warm_up) as usize).clamp(FEWEST_ROUNDS, MOST_ROUNDS);
        let [our_time, peer_time] = medians([ours, peer], rounds)?;
        let ratio = our_time / peer_time;
        println!(
            "| {name} | {:.1} ms | {:.0} MB | {peer_name} | {:.1} ms | {ratio:.2} | {} |",
            our_time * 1e3,
            ours.peak_megabytes()?,
            peer_time * 1e3,
            target.map(|target| target.to_string()).unwrap_or_default(),
        );
        self.misses.extend(target.filter(|&target| ratio > target).map(|_| name.to_owned()));
        Ok(())
    }

    /// Makes the run fail at its end, so that the other figures are still taken.
    pub fn miss(&mut self, what: String) {
        self.misses.push(what);
    }

    pub fn finish(self) -> anyhow::Result<()> {
        ensure!(self.misses.is_empty(), "over the target: {}", self.misses.join("; "));
        Ok(())
    }
}

/// The median seconds of each job. They take turns, so that a busy machine slows them alike.
pub fn medians<const N: usize>(jobs: [&Job; N], rounds: usize) -> anyhow::Result<[f64; N]> {
    let mut times = jobs.map(|_| Vec::new());
    for _ in 0..rounds {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.seconds()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

impl Job {
    pub fn arg(self, word: impl AsRef<OsStr>) -> Self {
        self.args([word])
    }

    pub fn args(mut self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().into()));
        self
    }

    /// Removes a folder before each run, outside the timing, so that no run reuses the last one's.
    pub fn starting_without(mut self, folder: &str) -> Self {
        self.removed_first = Some(self.folder.join(folder));
        self
    }

    pub fn output(&self) -> anyhow::Result<Vec<u8>> {
        Ok(self.command(&[])?.output()?.stdout)
    }

    pub fn seconds(&self) -> anyhow::Result<f64> {
        let mut command = self.command(&[])?;
        // Through a pipe, since diff takes a short cut when it writes to /dev/null.
        let began = Instant::now();
        let output = command
            .output()
            .with_context(|| format!("cannot start {:?}; is it installed?", self.words[0]))?;
        let seconds = began.elapsed().as_secs_f64();
        ensure!(
            matches!(output.status.code(), Some(0 | 1)),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(seconds)
    }

    fn peak_megabytes(&self) -> anyhow::Result<f64> {
        let mut command = self.command(&["time", "--format=%M"])?;
        let output = command
            .stdout(Stdio::null())
            .output()
            .context("GNU time measures memory; is it installed?")?;
        let kilobytes: f64 =
            String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or_default().parse()?;
        Ok(kilobytes * 1024.0 / 1e6)
    }

    fn command(&self, wrapper: &[&str]) -> anyhow::Result<Command> {
        if let Some(folder) = self.removed_first.as_ref().filter(|folder| folder.exists()) {
            fs::remove_dir_all(folder)?;
        }
        let mut words = wrapper.iter().map(OsString::from).chain(self.words.iter().cloned());
        let mut command = Command::new(words.next().context("a job has a program")?);
        // Cargo adds its own folders to this, and searching them would slow every start alike.
        command.args(words).current_dir(&self.folder).env_remove("LD_LIBRARY_PATH");
        Ok(command)
    }
}
