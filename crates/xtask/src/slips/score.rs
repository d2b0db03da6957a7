//! Sorts `check`'s answers by whether they send the student to a part that was changed.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use rayon::prelude::*;
use serde::Deserialize;

use super::corpus::{Group, Sample};

/// More parts than this to look at are no help. Diagnoses may offer one more for each slip.
const MOST_PARTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Class {
    /// A diagnosis has no more mistakes than were made, and each lies in a part that was changed.
    Named,
    /// There is no diagnosis, and a changed part is among those to look at.
    Placed,
    /// It offers no part, or too many.
    Silent,
    /// It offers parts, and not the right ones.
    Misled,
}

/// What is measured of a JSON report.
#[derive(Deserialize)]
struct Answer {
    verdict: String,
    #[serde(default)]
    diagnoses: Vec<Diagnosis>,
    #[serde(default)]
    look_at: BTreeSet<String>,
}

#[derive(Deserialize)]
struct Diagnosis {
    mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
struct Mistake {
    id: String,
    #[serde(default)]
    parts: BTreeSet<String>,
}

impl Diagnosis {
    fn is_true_of(&self, sample: &Sample) -> bool {
        self.mistakes.len() <= sample.slips
            && self.mistakes.iter().all(|mistake| !mistake.parts.is_disjoint(&sample.parts))
    }
}

impl Answer {
    fn parts_offered(&self) -> BTreeSet<&String> {
        if self.diagnoses.is_empty() {
            return self.look_at.iter().collect();
        }
        let mistakes = self.diagnoses.iter().flat_map(|diagnosis| &diagnosis.mistakes);
        mistakes.flat_map(|mistake| &mistake.parts).collect()
    }

    fn class(&self, sample: &Sample) -> Class {
        let offered = self.parts_offered().len();
        if self.verdict == "correct" {
            Class::Misled
        } else if self.diagnoses.iter().any(|diagnosis| diagnosis.is_true_of(sample)) {
            if offered <= MOST_PARTS + sample.slips { Class::Named } else { Class::Silent }
        } else if !self.diagnoses.is_empty()
            || offered > 0 && self.look_at.is_disjoint(&sample.parts)
        {
            Class::Misled
        } else if (1..=MOST_PARTS).contains(&offered) {
            Class::Placed
        } else {
            Class::Silent
        }
    }

    fn print_beside(&self, sample: &Sample, outcome: &str) {
        let ids = |diagnosis: &Diagnosis| {
            diagnosis.mistakes.iter().map(|one| one.id.as_str()).collect::<Vec<_>>().join("+")
        };
        let said = self.diagnoses.iter().map(ids).collect::<Vec<_>>().join(" | ");
        println!("{}: {outcome}: {said} {:?}", sample.name, self.parts_offered());
        println!("    {:?} {}", sample.parts, sample.changes[0]);
    }
}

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
