//! Summing up the grades of a class.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ptr;

use lifeteach_assignment::Assignment;
use lifeteach_check::{Mistake, Verdict};
use lifeteach_report::grading::summary::{
    CaseRow, Counts, Group, Identical, Percent, Row, Summary, UnusedFile,
};
use lifeteach_report::grading::{MISSING, Unused};
use lifeteach_report::words::printable;

use crate::download::{Download, Entry, GRADESCOPE_METADATA};
use crate::grade::Grade;

/// All but the accounts of the adjustments, the gradebook and the output folder.
pub fn of(assignment: &Assignment, downloads: &[Download], grades: &[Grade]) -> Summary {
    let count = |verdict| grades.iter().filter(|grade| grade.verdict() == verdict).count();
    let mut scores: Vec<f64> = grades.iter().filter_map(|grade| grade.marking.total()).collect();
    scores.sort_by(f64::total_cmp);
    let middle = scores.len().saturating_sub(1) / 2..(scores.len() / 2 + 1).min(scores.len());
    Summary {
        assignment: printable(&assignment.title),
        points: assignment.rubric.points,
        counts: Counts {
            correct: count(Verdict::Correct.id()),
            incorrect: count(Verdict::Incorrect.id()),
            unreadable: count(Verdict::Unreadable.id()),
            missing: count(MISSING),
        },
        mean: mean(&scores),
        median: mean(&scores[middle]),
        mistakes: groups(grades),
        students: grades.iter().map(|grade| row(assignment, grade)).collect(),
        adjustments: Vec::new(),
        identical: identical(assignment, grades),
        unused: unused(downloads, grades),
        removed: Vec::new(),
        gradebook: None,
        feedback_zip: None,
    }
}

/// To one decimal.
fn mean(scores: &[f64]) -> Option<f64> {
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    (!scores.is_empty()).then(|| (mean * 10.0).round() / 10.0)
}

fn groups(grades: &[Grade]) -> Vec<Group> {
    let mut members: BTreeMap<Mistake, Vec<usize>> = BTreeMap::new();
    for (at, grade) in grades.iter().enumerate() {
        grade
            .mistakes()
            .into_iter()
            .for_each(|mistake| members.entry(mistake).or_default().push(at));
    }
    let group = |(mistake, members): (Mistake, Vec<usize>)| Group {
        id: mistake.id(),
        count: members.len(),
        mistake,
        members,
    };
    let mut groups: Vec<Group> = members.into_iter().map(group).collect();
    groups.sort_by_key(|group| Reverse(group.count));
    groups
}

fn row(assignment: &Assignment, grade: &Grade) -> Row {
    let cases = assignment.cases.iter().zip(&grade.cases).map(|(case, result)| CaseRow {
        case: printable(&case.name),
        file: result.path().map(printable),
        verdict: result.verdict,
        score: result.score,
    });
    Row {
        student: grade.student().shown.clone(),
        id: Some(printable(&grade.student().id)).filter(|id| !id.is_empty()),
        file: grade.files().as_deref().map(printable),
        verdict: grade.verdict(),
        score: grade.marking.total().map(Percent),
        mistakes: grade.mistakes().into_iter().map(Mistake::id).collect(),
        late: grade.marking.late.is_some(),
        look: grade.look.clone(),
        page: grade.student().page.clone(),
        earned: grade.marking.earned,
        adjusted: !grade.marking.adjustments.is_empty(),
        estimate: grade.is_estimate,
        format: grade.cases.iter().any(|case| case.falls_short_of_format),
        download: printable(&grade.submission.download.path.to_string_lossy()),
        replaces: !grade.submission.replaced.is_empty(),
        cases: cases.collect(),
    }
}

/// The groups who handed in one wrong output, the largest first. A team's one file makes none.
fn identical(assignment: &Assignment, grades: &[Grade]) -> Vec<Identical> {
    let mut cases_of: BTreeMap<Vec<usize>, Vec<String>> = BTreeMap::new();
    for (index, case) in assignment.cases.iter().enumerate() {
        let mut by_bytes: HashMap<u64, Vec<usize>> = HashMap::new();
        for (at, result) in grades.iter().map(|grade| &grade.cases[index]).enumerate() {
            if result.has_wrong_boards {
                by_bytes.entry(result.bytes_digest).or_default().push(at);
            }
        }
        let entry =
            |at: usize| grades[at].cases[index].output.map(|file| ptr::from_ref(file.entry));
        for members in by_bytes.into_values() {
            if members.iter().any(|&member| entry(member) != entry(members[0])) {
                cases_of.entry(members).or_default().push(printable(&case.name));
            }
        }
    }
    let group = |(members, cases): (Vec<usize>, _)| {
        let students = members.iter().map(|&at| grades[at].student().shown.clone()).collect();
        Identical { cases, students, members }
    };
    let mut groups: Vec<Identical> = cases_of.into_iter().map(group).collect();
    groups.sort_by_key(|group| Reverse(group.members.len()));
    groups
}

/// Every entry that is no one's output. Starting from the whole list, none can be forgotten.
fn unused(downloads: &[Download], grades: &[Grade]) -> Vec<UnusedFile> {
    let outputs = grades.iter().flat_map(|grade| &grade.cases).filter_map(|case| case.output);
    let used: HashSet<*const Entry> = outputs.map(|file| ptr::from_ref(file.entry)).collect();
    let mut owners = HashMap::new();
    for grade in grades {
        let later = || Unused::Replaced(grade.submission.download.path.display().to_string());
        let replaced = grade.submission.replaced.iter().map(|&entry| (entry, later()));
        let unused = grade.unused.iter().map(|(file, reason)| (file.entry, reason.clone()));
        for (entry, reason) in unused.chain(replaced) {
            owners.entry(ptr::from_ref(entry)).or_insert((&grade.student().shown, reason));
        }
    }
    let describe = |entry: &Entry| {
        let owner = owners.get(&ptr::from_ref(entry));
        let reason = match (owner, &entry.body) {
            (Some((_, reason)), _) => reason.clone(),
            (None, Err(skip)) => Unused::NotOpened(skip.to_string()),
            _ if entry.path.ends_with(GRADESCOPE_METADATA) => Unused::Roster,
            _ => Unused::Nobodys,
        };
        let student = owner.map(|(student, _)| student.to_string());
        UnusedFile { file: printable(&entry.path), student, reason: printable(&reason.to_string()) }
    };
    let entries = downloads.iter().flat_map(|download| &download.entries);
    entries.filter(|&entry| !used.contains(&ptr::from_ref(entry))).map(describe).collect()
}
