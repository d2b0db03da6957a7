//! Runs `check` on each output, and prints the table of its answers.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use rayon::prelude::*;

use super::answer::{Answer, Class};
use super::corpus::{Group, Sample};

pub fn measure(binary: &Path, samples: &[Sample], should_list: bool) -> anyhow::Result<()> {
    let answers: Vec<Answer> =
        samples.par_iter().map(|sample| check(binary, sample)).collect::<Result<_, _>>()?;
    let all: Vec<_> = samples.iter().zip(&answers).collect();
    for (sample, answer) in &all {
        let class = answer.class(sample);
        if should_list && class != Class::Named {
            answer.print_beside(sample, &format!("{class:?}"));
        }
    }
    println!("| Programs | Outputs | Named | Placed | Silent | Misled | Parts offered |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    let groups =
        [(Group::OneSlip, "One slip"), (Group::TwoSlips, "Two slips"), (Group::Written, "Written")];
    for (group, title) in groups {
        let members: Vec<_> = all.iter().copied().filter(|(one, _)| one.group == group).collect();
        print_row(title, &members);
    }
    print_row("All", &all);
    Ok(())
}

fn check(binary: &Path, sample: &Sample) -> anyhow::Result<Answer> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, &sample.output)?;
    let report = Command::new(binary)
        .args(["check", "--format", "json", "--assignment"])
        .args([&sample.assignment.path, file.path()])
        .output()?;
    serde_json::from_slice(&report.stdout)
        .with_context(|| format!("{}: {}", sample.name, String::from_utf8_lossy(&report.stderr)))
}

fn print_row(title: &str, members: &[(&Sample, &Answer)]) {
    if members.is_empty() {
        return;
    }
    print!("| {title} | {} |", members.len());
    for class in [Class::Named, Class::Placed, Class::Silent, Class::Misled] {
        let count = members.iter().filter(|(sample, answer)| answer.class(sample) == class).count();
        print!(" {count} ({:.1}%) |", 100.0 * count as f64 / members.len() as f64);
    }
    let offers = members.iter().map(|(_, answer)| answer.parts_offered().len());
    let answers_with_parts = offers.clone().filter(|&parts| parts > 0).count().max(1);
    println!(" {:.2} |", offers.sum::<usize>() as f64 / answers_with_parts as f64);
}
