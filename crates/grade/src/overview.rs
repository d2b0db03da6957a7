//! `index.html`: how the class did, what to teach again, and whom to look at.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lifeteach_assignment::Feedback;
use lifeteach_check::Mistake;
use lifeteach_report::html::TemplateError;
use lifeteach_report::mistakes;
use lifeteach_report::view::Cause;
use lifeteach_report::words::printable;
use serde::Serialize;

use crate::grade::Grade;
use crate::replay::Replay;
use crate::summary::Group;
use crate::{Download, Grader, Summary};

#[derive(Serialize)]
struct Page<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    bars: Vec<Bar>,
    lessons: Vec<Lesson<'a>>,
    /// The name of each mistake that was made, by its id.
    mistake_names: BTreeMap<&'static str, &'static str>,
}

/// The scores from `low` to `high`.
#[derive(Serialize)]
struct Bar {
    low: u8,
    high: u8,
    students: usize,
}

/// One mistake, shown by one student's output.
#[derive(Serialize)]
struct Lesson<'a> {
    id: &'static str,
    title: &'static str,
    /// Indexes of the summary's students.
    members: &'a [usize],
    example: usize,
    /// How many of the members printed the very boards of the example.
    alike: usize,
    cause: Option<Cause>,
    replay: Option<Replay>,
}

pub fn page(
    grader: &Grader,
    download: &Download,
    grades: &[Grade],
    summary: &Summary,
) -> Result<String, TemplateError> {
    let bar = |low: u8| {
        let high = (low + 9).min(100);
        let is_within = |grade: &&Grade| grade.score.is_some_and(|s| (low..=high).contains(&s));
        Bar { low, high, students: grades.iter().filter(is_within).count() }
    };
    let lesson = |group| lesson(grader, download, grades, group);
    let page = Page {
        summary,
        bars: (0..=100).step_by(10).map(bar).collect(),
        lessons: summary.mistakes.iter().map(lesson).collect(),
        mistake_names: Mistake::ALL.into_iter().map(|m| (m.id(), mistakes::name(m))).collect(),
    };
    grader.templates.render("grade/index.html", &page)
}

fn lesson<'a>(
    grader: &Grader,
    download: &Download,
    grades: &[Grade],
    group: &'a Group,
) -> Lesson<'a> {
    let mut alike: BTreeMap<u64, usize> = BTreeMap::new();
    for &member in &group.members {
        *alike.entry(grades[member].fingerprint).or_default() += 1;
    }
    // The best example has no second mistake to confuse it, and is what most of the group printed.
    let fitness = |&&member: &&usize| {
        (grades[member].mistakes.len(), Reverse(alike[&grades[member].fingerprint]))
    };
    let example = *group.members.iter().min_by_key(fitness).expect("a group has a member");
    // Findings are not kept for a whole class, so this one is checked again.
    let bytes = grades[example].output.and_then(|entry| download.read(entry).ok());
    let findings = lifeteach_check::check(
        &bytes.unwrap_or_default(),
        grader.assignment.first_case(),
        grader.symbols,
    );
    let file = printable(grades[example].file().unwrap_or_default());
    // The instructor sees everything, whatever the students are told.
    let causes =
        lifeteach_report::check::view(&findings, Feedback::Everything, &file, false).causes;
    Lesson {
        id: group.id,
        title: mistakes::title(group.mistake),
        members: &group.members,
        example,
        alike: alike[&grades[example].fingerprint],
        cause: causes.into_iter().find(|cause| cause.id == group.id),
        replay: Replay::of(&findings, "printed"),
    }
}
