//! The results of a class as data, which the JSON, the terminal and the overview all show.

mod text;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ptr;

use lifeteach_assignment::Assignment;
use lifeteach_check::{Mistake, Verdict};
use lifeteach_report::words::printable;
use serde::Serialize;

use crate::download::{Download, Entry, GRADESCOPE_METADATA};
use crate::grade::{Grade, MISSING};
use crate::gradebook::Filled;

/// How a class did. Its fields are the published JSON.
#[derive(Debug, Serialize)]
pub struct Summary {
    assignment: String,
    counts: Counts,
    /// Of those who have a score.
    mean: Option<f64>,
    median: Option<f64>,
    /// The largest group first.
    pub(crate) mistakes: Vec<Group>,
    students: Vec<Row>,
    unused: Vec<Unused>,
    /// The files of an earlier run that the caller took out of the output folder.
    pub removed: Vec<String>,
    pub(crate) gradebook: Option<Filled>,
}

#[derive(Debug, Serialize)]
struct Counts {
    correct: usize,
    incorrect: usize,
    unreadable: usize,
    missing: usize,
}

/// The students whose best diagnosis includes one mistake.
#[derive(Debug, Serialize)]
pub struct Group {
    pub id: &'static str,
    pub count: usize,
    #[serde(skip)]
    pub mistake: Mistake,
    /// Indexes of students.
    #[serde(skip)]
    pub members: Vec<usize>,
}

#[derive(Debug, Serialize)]
struct Row {
    student: String,
    id: Option<String>,
    file: Option<String>,
    verdict: &'static str,
    score: Option<u8>,
    mistakes: Vec<&'static str>,
    late: bool,
    look: Vec<String>,
    page: String,
}

#[derive(Debug, Serialize)]
struct Unused {
    file: String,
    student: Option<String>,
    reason: String,
}

impl Summary {
    pub(crate) fn of(assignment: &Assignment, download: &Download, grades: &[Grade]) -> Self {
        let count = |verdict| grades.iter().filter(|grade| grade.verdict == verdict).count();
        let mut scores: Vec<f64> = grades.iter().filter_map(|g| g.score).map(f64::from).collect();
        scores.sort_by(f64::total_cmp);
        let middle = scores.len().saturating_sub(1) / 2..(scores.len() / 2 + 1).min(scores.len());
        Self {
            assignment: printable(&assignment.title),
            counts: Counts {
                correct: count(Verdict::Correct.id()),
                incorrect: count(Verdict::Incorrect.id()),
                unreadable: count(Verdict::Unreadable.id()),
                missing: count(MISSING),
            },
            mean: mean(&scores),
            median: mean(&scores[middle]),
            mistakes: groups(grades),
            students: grades.iter().map(row).collect(),
            unused: unused(download, grades),
            removed: Vec::new(),
            gradebook: None,
        }
    }

    /// The summary for scripts.
    pub fn json(&self) -> String {
        lifeteach_report::json::document(self)
    }
}

/// To one decimal.
fn mean(scores: &[f64]) -> Option<f64> {
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    (!scores.is_empty()).then(|| (mean * 10.0).round() / 10.0)
}

fn groups(grades: &[Grade]) -> Vec<Group> {
    let group = |mistake: Mistake| {
        let made_it = |&index: &usize| grades[index].mistakes.contains(&mistake);
        let members: Vec<usize> = (0..grades.len()).filter(made_it).collect();
        Group { id: mistake.id(), count: members.len(), mistake, members }
    };
    let mut groups: Vec<Group> =
        Mistake::ALL.into_iter().map(group).filter(|g| g.count > 0).collect();
    groups.sort_by_key(|group| Reverse(group.count));
    groups
}

fn row(grade: &Grade) -> Row {
    Row {
        student: grade.student.shown.clone(),
        id: Some(printable(&grade.student.id)).filter(|id| !id.is_empty()),
        file: grade.file().map(printable),
        verdict: grade.verdict,
        score: grade.score,
        mistakes: grade.mistake_ids(),
        late: grade.late,
        look: grade.look.clone(),
        page: grade.student.page.clone(),
    }
}

/// Every entry that is no one's output. Starting from the whole list, none can be forgotten.
fn unused(download: &Download, grades: &[Grade]) -> Vec<Unused> {
    let used: HashSet<*const Entry> =
        grades.iter().filter_map(|grade| grade.output).map(ptr::from_ref).collect();
    let mut owners = HashMap::new();
    for grade in grades {
        for (entry, reason) in &grade.unused {
            owners.entry(ptr::from_ref(*entry)).or_insert((&grade.student.shown, reason));
        }
    }
    let describe = |entry: &Entry| {
        let owner = owners.get(&ptr::from_ref(entry));
        let reason = match (owner, &entry.body) {
            (Some((_, reason)), _) => reason.to_string(),
            (None, Err(skip)) => skip.to_string(),
            _ if entry.path.ends_with(GRADESCOPE_METADATA) => {
                "Gradescope's list of students".into()
            }
            _ => "holds no boards, and is in no student's name".to_owned(),
        };
        let student = owner.map(|(student, _)| student.to_string());
        Unused { file: printable(&entry.path), student, reason: printable(&reason) }
    };
    let is_unused = |entry: &&Entry| !used.contains(&ptr::from_ref(*entry));
    download.entries.iter().filter(is_unused).map(describe).collect()
}
