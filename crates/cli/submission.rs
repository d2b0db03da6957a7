//! Reading and checking a student's output, for the commands that take one.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, bail};
use lifeteach_assignment::{Assignment, Case};
use lifeteach_check::{Findings, Limits, OutputFile, Symbols, Unmatched, check_as_its_case};
use lifeteach_report::words::list;

use crate::files;
use crate::shell::shell_quoted;

/// The flags that settle a file with two readings.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct SymbolArgs {
    /// What the output prints for an organism, if that cannot be told from the file
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    pub alive: Option<String>,
    /// What it prints for an empty cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    pub dead: Option<String>,
}

impl SymbolArgs {
    /// The symbols for the reader.
    pub fn symbols(&self) -> anyhow::Result<Symbols> {
        if self.alive.is_some() && self.alive == self.dead {
            bail!("--alive and --dead name the same symbol. Give each its own.");
        }
        Ok(Symbols { alive: self.alive.clone(), dead: self.dead.clone() })
    }

    /// The flags that were given, as a shell takes them, each with a blank before it.
    pub fn flags(&self) -> String {
        let typed = |(flag, symbol): (&str, &Option<String>)| {
            Some(format!(" --{flag} {}", shell_quoted(symbol.as_ref()?)))
        };
        [("alive", &self.alive), ("dead", &self.dead)].into_iter().filter_map(typed).collect()
    }
}

/// Whether `path` stands for standard input.
pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name to show for the output at `path`, and what is found in it. It is held to the case that
/// it matches among those that are not hidden.
pub fn check_file(
    path: &Path,
    assignment: &Assignment,
    symbols: &SymbolArgs,
) -> anyhow::Result<(String, Findings)> {
    let symbols = symbols.symbols()?;
    let file = read_output(path, max_bytes(&assignment.cases))?;
    let mut cases: Vec<Case> = assignment.visible_cases().cloned().collect();
    if cases.is_empty() {
        cases.push(assignment.first_case().clone());
    }
    match check_as_its_case(&file, &cases, &symbols) {
        Ok(findings) => Ok((file.name, findings)),
        Err(Unmatched::Unreadable(findings)) => Ok((file.name, *findings)),
        Err(Unmatched::UnknownCase | Unmatched::InputFile) => bail!(
            "{}: its case could not be told.\nName it with --case NAME. The cases are {}.",
            file.name,
            list(cases.iter().map(|case| case.name.clone()), "and")
        ),
    }
}

/// The most bytes that are read of an output for any of `cases`, or of one that has no case.
pub fn max_bytes(cases: &[Case]) -> usize {
    let limits =
        |case: &Case| Limits::new(case.size(), case.printed.generations(case.generations).len());
    cases.iter().map(|case| limits(case).bytes).max().unwrap_or(Limits::ANY_SIZE.bytes)
}

/// The output at `path`, with its bytes to one past `most`.
pub fn read_output(path: &Path, most: usize) -> anyhow::Result<OutputFile> {
    let (name, bytes) = if is_standard_input(path) {
        if io::stdin().is_terminal() {
            eprintln!(
                "Reading from the keyboard. Paste your output, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."
            );
        }
        (
            "standard input".to_owned(),
            files::take(io::stdin().lock(), most).context("cannot read standard input")?,
        )
    } else {
        (path.display().to_string(), files::read_up_to(path, most)?)
    };
    Ok(OutputFile { name, bytes, case: None })
}
