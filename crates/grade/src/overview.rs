//! `index.html`: how the class did, what to teach again, and whom to look at.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lifeteach_assignment::{Assignment, Feedback};
use lifeteach_report::grading::Exhibit;
use lifeteach_report::grading::summary::{Group, Summary};
use lifeteach_report::view::Cause;
use lifeteach_report::words::printable;
use lifeteach_report::{Note, mistakes};
use rayon::prelude::*;
use serde::Serialize;

use crate::examine::Examiner;
use crate::grade::{CaseGrade, Grade};

/// The scores that one bar of the plot spans.
const BAR_WIDTH: u8 = 10;

/// What the template `grade/index.html` is given.
#[derive(Serialize)]
pub struct Page<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    bars: Vec<Bar>,
    lessons: Vec<Lesson<'a>>,
    /// For each of the summary's groups of identical outputs, the indexes of its students.
    identical_members: Vec<&'a [usize]>,
    /// The name of each mistake that was made, by its id.
    mistake_names: BTreeMap<&'static str, &'static str>,
    /// What a late mark costs, in percent.
    late_cost: f64,
}

/// The scores from `low` to `high`, in percent.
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
    /// The output that is shown, and its case if there are several.
    file: String,
    case: Option<String>,
    is_hidden_case: bool,
    /// How many of the members printed the very boards of that output.
    alike: usize,
    /// What the student is told first, which the cause may refer to.
    alerts: Vec<Note>,
    cause: Option<Cause>,
    /// Whether the output shows so little that another mistake may well have printed it.
    is_thin: bool,
    exhibit: Option<Exhibit>,
}

impl<'a> Page<'a> {
    pub fn new(
        assignment: &Assignment,
        examiner: &Examiner,
        grades: &[Grade],
        summary: &'a Summary,
    ) -> Self {
        let bar = |low: u8| {
            let high = (low + BAR_WIDTH - 1).min(100);
            let scores = grades.iter().filter_map(|grade| grade.marking.total());
            Bar {
                low,
                high,
                students: scores.filter(|&score| (low..=high).contains(&(score as u8))).count(),
            }
        };
        let lesson = |group| lesson(assignment, examiner, grades, group);
        Self {
            summary,
            bars: (0..=100).step_by(BAR_WIDTH.into()).map(bar).collect(),
            lessons: summary.mistakes.par_iter().map(lesson).collect(),
            identical_members: summary.identical.iter().map(|group| &group.members[..]).collect(),
            mistake_names: summary
                .mistakes
                .iter()
                .map(|g| (g.id, mistakes::name(g.mistake)))
                .collect(),
            late_cost: assignment.rubric.late,
        }
    }
}

fn lesson<'a>(
    assignment: &Assignment,
    examiner: &Examiner,
    grades: &[Grade],
    group: &'a Group,
) -> Lesson<'a> {
    let outputs = group.members.iter().flat_map(|&member| {
        grades[member].cases.iter().enumerate().map(move |(case, output)| (member, case, output))
    });
    let outputs = outputs.filter(|(.., output)| output.mistakes.contains(&group.mistake));
    let mut alike: BTreeMap<(usize, u64), usize> = BTreeMap::new();
    for (_, case, output) in outputs.clone() {
        *alike.entry((case, output.boards_digest)).or_default() += 1;
    }
    // The best example can be shown to the class, has no second mistake to confuse it, and is
    // what most of the group printed.
    let unfitness = |&(_, case, output): &(usize, usize, &CaseGrade)| {
        let alike = alike[&(case, output.boards_digest)];
        (assignment.cases[case].hidden, output.mistakes.len(), Reverse(alike))
    };
    let (member, case, output) = outputs.min_by_key(unfitness).expect("a group has a member");

    // Findings are not kept for a whole class, so this student is examined again.
    let examined = examiner.examine(grades[member].submission);
    let findings = examined.attempts(assignment)[case].checked().map(|checked| &checked.findings);
    // The instructor sees everything, whatever the students are told.
    let view =
        findings.map(|found| lifeteach_report::check::view(found, Feedback::Everything, "", false));
    let (alerts, causes) = view.map(|view| (view.alerts, view.causes)).unwrap_or_default();
    Lesson {
        id: group.id,
        title: mistakes::title(group.mistake),
        members: &group.members,
        file: printable(output.path().unwrap_or_default()),
        case: (assignment.cases.len() > 1).then(|| printable(&assignment.cases[case].name)),
        is_hidden_case: assignment.cases[case].hidden,
        alike: alike[&(case, output.boards_digest)],
        alerts,
        cause: causes.into_iter().find(|cause| cause.id == group.id),
        is_thin: findings.and_then(|it| it.diagnoses.first()).is_some_and(|best| best.thin),
        exhibit: findings.and_then(|findings| Exhibit::of(findings, group.mistake)),
    }
}
