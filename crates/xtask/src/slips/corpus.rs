//! The wrong outputs that are measured on: a seeded sample of mutants, and the written faults.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rayon::prelude::*;
use serde::Deserialize;

use super::execute;
use super::mutate::{self, Mutation};
use super::program::{Assignment, Program, holding_start, reading_start};
use crate::root;

/// Distinct outputs of each program, shared among the assignments that have its border.
const WITH_ONE_SLIP: usize = 72;
const WITH_TWO_SLIPS: usize = 12;

/// A wrong output and the changes that print it.
pub struct Sample {
    pub name: String,
    pub group: Group,
    pub assignment: Assignment,
    pub slips: usize,
    pub parts: BTreeSet<String>,
    pub changes: Vec<String>,
    pub output: String,
    /// The name of the program's file, and its faulty text with the start read from standard input.
    pub reading_source: (String, String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    OneSlip,
    TwoSlips,
    Written,
}

#[derive(Deserialize)]
struct WrittenFaults {
    fault: Vec<WrittenFault>,
}

#[derive(Deserialize)]
struct WrittenFault {
    program: String,
    change: String,
    parts: BTreeSet<String>,
    replace: Vec<(String, String)>,
}

/// A right program on one assignment.
struct Subject<'a> {
    program: Program,
    assignment: &'a Assignment,
    right_cells: Vec<Option<usize>>,
}

/// The assignments that the programs are run on: the usual ones, or the `large` ones.
pub fn assignment_files(large: bool) -> anyhow::Result<Vec<PathBuf>> {
    if large {
        return Ok(files_in(root().join("crates/xtask/slips/large"))?.into_iter().collect());
    }
    let built_in =
        ["mp3.toml", "mp3-probe.toml"].map(|name| root().join("lessons/assignments").join(name));
    Ok(built_in
        .into_iter()
        .chain(files_in(root().join("crates/xtask/slips/assignments"))?)
        .collect())
}

/// With any `generations`, each output is cut down to those boards.
pub fn build(
    folder: &Path,
    assignments: Vec<PathBuf>,
    seed: u32,
    generations: &[usize],
) -> anyhow::Result<Vec<Sample>> {
    let load = |path: PathBuf| {
        Assignment::load(&path)?.asking_for(generations, &root().join("target/slips"))
    };
    let assignments: Vec<_> = assignments.into_iter().map(load).collect::<Result<_, _>>()?;
    let written: WrittenFaults = toml::from_str(&fs::read_to_string(folder.join("written.toml"))?)?;

    let samples_of = |path: PathBuf| {
        let program = Program::load(&path)?;
        let fitting: Vec<_> =
            assignments.iter().filter(|one| one.border == program.border).collect();
        let mut samples = Vec::new();
        for (seed, assignment) in (u64::from(seed) << 32..).zip(&fitting) {
            let subject = Subject::new(&program, assignment)?;
            samples.extend(subject.mutants(seed, fitting.len())?);
            for (number, fault) in written.fault.iter().enumerate() {
                if fault.program == program.name {
                    samples.extend(subject.written(number, fault)?);
                }
            }
        }
        Ok(samples)
    };
    let programs = files_in(folder.join("programs"))?.into_par_iter();
    let samples = programs.map(samples_of).collect::<anyhow::Result<Vec<_>>>()?;
    Ok(samples.into_iter().flatten().collect())
}

fn files_in(folder: PathBuf) -> anyhow::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// For each cell printed, where its symbol first occurs. Other labels, spacing or symbols leave
/// this as it is, and they make no output wrong.
fn cells(output: &str) -> Vec<Option<usize>> {
    // Where a line end is left out, a heading follows cells on their line.
    let rows = output.lines().filter_map(|line| line.split("Generation").next());
    let symbols: String = rows.flat_map(str::chars).filter(char::is_ascii_graphic).collect();
    symbols.chars().map(|symbol| symbols.find(symbol)).collect()
}

impl<'a> Subject<'a> {
    fn new(program: &Program, assignment: &'a Assignment) -> anyhow::Result<Self> {
        let program = program.sized_for(assignment);
        let output = execute::output(&program, &holding_start(&program.text(), assignment))?;
        let output = assignment.asked_part(output);
        ensure!(!output.is_empty(), "{} prints nothing", program.name);
        Ok(Self { program, assignment, right_cells: cells(&output) })
    }

    /// Runs a changed text, and gives what it prints if that holds boards and they are wrong.
    fn wrong_output(&self, text: &str) -> anyhow::Result<Option<String>> {
        let output = execute::output(&self.program, &holding_start(text, self.assignment))?;
        let output = self.assignment.asked_part(output);
        let cells = cells(&output);
        Ok((!cells.is_empty() && cells != self.right_cells).then_some(output))
    }

    fn reading_source(&self, text: &str) -> (String, String) {
        (self.program.name.clone(), reading_start(text, self.program.language))
    }

    fn mutants(&self, seed: u64, assignments: usize) -> anyhow::Result<Vec<Sample>> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut mutations = mutate::all(&self.program);
        random.shuffle(&mut mutations);

        let mut samples: Vec<Sample> = Vec::new();
        let mut effective = Vec::new();
        for mutation in &mutations {
            if samples.len() == WITH_ONE_SLIP / assignments {
                break;
            }
            let Some(sample) = self.mutant(&[mutation], samples.len())? else { continue };
            effective.push(mutation);
            match samples.iter_mut().find(|earlier| earlier.output == sample.output) {
                Some(earlier) => {
                    earlier.parts.extend(sample.parts);
                    earlier.changes.extend(sample.changes);
                }
                None => samples.push(sample),
            }
        }

        let wanted = samples.len() + WITH_TWO_SLIPS / assignments;
        random.shuffle(&mut effective);
        for pair in effective.chunks_exact(2) {
            let touches = |index: &usize| pair[1].lines.iter().any(|(other, _)| other == index);
            if samples.len() == wanted || pair[0].lines.iter().any(|(index, _)| touches(index)) {
                continue;
            }
            // Where one slip hides the other, the output is that of one slip.
            let sample = self.mutant(pair, samples.len())?;
            let sample = sample.filter(|new| samples.iter().all(|old| old.output != new.output));
            samples.extend(sample);
        }
        Ok(samples)
    }

    fn mutant(&self, mutations: &[&Mutation], number: usize) -> anyhow::Result<Option<Sample>> {
        let text = mutate::apply(&self.program, mutations);
        let changes: Vec<_> = mutations.iter().map(|one| one.description.as_str()).collect();
        let (group, prefix) =
            if mutations.len() == 1 { (Group::OneSlip, "") } else { (Group::TwoSlips, "two-") };
        Ok(self.wrong_output(&text)?.map(|output| Sample {
            name: format!("{prefix}{}-{}-{number:02}", self.program.name, self.assignment.name),
            group,
            assignment: self.assignment.clone(),
            slips: mutations.len(),
            parts: mutations.iter().flat_map(|one| one.parts.clone()).collect(),
            changes: vec![changes.join("  AND  ")],
            output,
            reading_source: self.reading_source(&text),
        }))
    }

    fn written(&self, number: usize, fault: &WrittenFault) -> anyhow::Result<Option<Sample>> {
        let mut text = self.program.text();
        for (old, new) in &fault.replace {
            let (before, after) = text
                .split_once(&self.assignment.fill_in(old))
                .with_context(|| format!("{} does not hold `{old}`", fault.program))?;
            text = format!("{before}{}{after}", self.assignment.fill_in(new));
        }
        Ok(self.wrong_output(&text)?.map(|output| Sample {
            name: format!("written-{number:02}-{}", self.assignment.name),
            group: Group::Written,
            assignment: self.assignment.clone(),
            slips: 1,
            parts: fault.parts.clone(),
            changes: vec![fault.change.clone()],
            output,
            reading_source: self.reading_source(&text),
        }))
    }
}
