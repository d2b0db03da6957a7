//! Runs `lifeteach test` on mutants that read their start, and counts what its experiments leave.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::answer::Answer;
use super::corpus::{Group, Sample};
use super::program::INPUT_TABLE;

/// A test takes two builds and many runs, so it is made on one mutant in so many.
const EVERY: usize = 3;

#[derive(Deserialize)]
struct Report {
    #[serde(flatten)]
    answer: Answer,
    cases: Vec<Case>,
    smallest: Option<Smallest>,
    reads_unset_memory: Option<bool>,
    experiments: usize,
}

#[derive(Deserialize)]
struct Case {
    ended: String,
    #[serde(default)]
    verdict: String,
    /// A cause with no slip is only in the report as a whole.
    #[serde(default)]
    diagnoses: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Smallest {
    rows: Vec<String>,
    generation: usize,
}

pub fn measure(binary: &Path, samples: &[Sample], should_list: bool) -> anyhow::Result<()> {
    let chosen: Vec<_> =
        samples.iter().filter(|one| one.group == Group::OneSlip).step_by(EVERY).collect();
    let reports: Vec<Report> =
        chosen.par_iter().map(|sample| test(binary, sample)).collect::<Result<_, _>>()?;

    let (mut stopped, mut unset, mut passed, mut wrong) = (0, 0, 0, Vec::new());
    for (sample, report) in chosen.iter().zip(&reports) {
        if report.cases[0].ended != "exit" {
            stopped += 1;
        } else if report.reads_unset_memory == Some(true) {
            unset += 1;
        } else if report.answer.is_correct() {
            passed += 1;
        } else {
            if should_list && !report.answer.is_one_true_diagnosis(sample) {
                report.answer.print_beside(sample, &format!("{:?}", report.answer.class(sample)));
            }
            wrong.push((sample, report));
        }
    }
    let named =
        wrong.iter().filter(|(sample, report)| report.answer.is_one_true_diagnosis(sample)).count();
    let smallest: Vec<_> =
        wrong.iter().filter_map(|(_, report)| report.smallest.as_ref()).collect();
    let organisms = |start: &&Smallest| start.rows.concat().matches('X').count();

    println!("| Programs with one slip | {} |\n| --- | ---: |", chosen.len());
    println!("| Crashed under the checks, or were stopped | {stopped} |");
    println!("| Proven to read unset memory | {unset} |");
    println!("| Called correct | {passed} |");
    println!("| Ran to their end with a wrong output | {} |", wrong.len());
    let unread = wrong.iter().filter(|(_, report)| report.cases[0].verdict == "unreadable").count();
    println!("| Of those, refused as unreadable | {unread} |");
    let share = 100.0 * named as f64 / wrong.len() as f64;
    println!("| Of those, left with one diagnosis, in the right part | {named} ({share:.1}%) |");
    let is_in_one_part = |(sample, report): &&(&&Sample, &Report)| {
        report.answer.is_one_true_diagnosis(sample) && report.answer.parts_offered().len() == 1
    };
    println!(
        "| The same, and it names no other part | {} |",
        wrong.iter().filter(is_in_one_part).count()
    );
    let has_no_slip = |(sample, report): &&(&&Sample, &Report)| {
        report.answer.is_one_true_diagnosis(sample) && report.cases[0].diagnoses.is_empty()
    };
    println!(
        "| The same, and it is a cause with no slip | {} |",
        wrong.iter().filter(has_no_slip).count()
    );
    println!("| Given a smallest start | {} |", smallest.len());
    let at_once = smallest.iter().filter(|start| start.generation <= 1).count();
    println!("| Of those, wrong by generation 1 | {at_once} |");
    println!("| Median organisms in it | {} |", median(smallest.iter().map(organisms)));
    println!(
        "| Median experiments | {} |",
        median(wrong.iter().map(|(_, report)| report.experiments))
    );
    Ok(())
}

fn test(binary: &Path, sample: &Sample) -> anyhow::Result<Report> {
    let scratch = tempfile::tempdir()?;
    let (name, text) = &sample.reading_source;
    fs::write(scratch.path().join(name), text)?;
    let assignment = fs::read_to_string(&sample.assignment.path)? + INPUT_TABLE;
    fs::write(scratch.path().join("assignment.toml"), assignment)?;
    let mut command = Command::new(binary);
    let report = command.args(["test", name, "--format", "json"]).current_dir(&scratch).output()?;
    serde_json::from_slice(&report.stdout)
        .with_context(|| format!("{}: {}", sample.name, String::from_utf8_lossy(&report.stderr)))
}

fn median(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    numbers.get(numbers.len() / 2).copied().unwrap_or(0)
}
