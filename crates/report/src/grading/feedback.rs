//! The page for one student. It is made from that student's own work and nothing else.

use lifeteach_assignment::{Assignment, Case, Feedback};
use lifeteach_check::score::{Change, Marking, Score, in_points};
use lifeteach_check::{Findings, Verdict};
use serde::Serialize;

use super::reckoning::{self, Line, signed};
use super::replay::Replay;
use crate::view::CheckView;
use crate::words::printable;

/// The verdict where no file could be an output.
pub const MISSING: &str = "missing";

/// One output, checked, scored and worded. Students who hand in the same bytes can share it.
pub struct Checked {
    /// What was found.
    pub findings: Findings,
    /// `None` if it is unreadable.
    pub score: Option<Score>,
    pub(super) view: CheckView,
    replay: Option<Replay>,
}

/// What a student handed in for one case.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The case.
    pub case: &'a Case,
    /// The name of the file, and what it holds or why it was not opened.
    pub output: Option<(&'a str, Result<&'a Checked, &'a str>)>,
}

/// What the template `grade/feedback.html` is given.
#[derive(Serialize)]
pub struct Page<'a> {
    student: String,
    assignment: String,
    score: Option<Total>,
    /// Whether the instructor has yet to give a score.
    is_pending: bool,
    notices: Vec<Notice>,
    /// Whether the assignment has several cases, so that each is named.
    names_cases: bool,
    cases: Vec<Section<'a>>,
    reckoning: Vec<Line>,
}

#[derive(Serialize)]
struct Total {
    points: String,
    out_of: String,
    is_estimate: bool,
}

/// Something that was done to the score, with the instructor's comment.
#[derive(Serialize)]
pub(super) struct Notice {
    pub fact: Option<String>,
    pub comment: String,
}

#[derive(Serialize)]
struct Section<'a> {
    name: String,
    verdict: &'static str,
    file: Option<String>,
    /// Why the file was not opened.
    trouble: Option<&'a str>,
    report: Option<CheckView>,
    replay: Option<&'a Replay>,
    /// For one of several cases.
    reckoning: Vec<Line>,
}

impl Checked {
    /// Scores and words `findings`, as far as `assignment` lets a student see them.
    pub fn new(findings: Findings, assignment: &Assignment) -> Self {
        let mut view = crate::check::view(&findings, assignment.feedback, "", false);
        // What one of several starts leaves untested, another may test.
        if assignment.cases.len() > 1 {
            view.untested = None;
        }
        let replay = view.can_replay.then(|| Replay::of(&findings, "yours")).flatten();
        let score = Score::of(&findings, &assignment.rubric);
        Self { findings, score, view, replay: replay.filter(Replay::has_steps) }
    }
}

impl<'a> Attempt<'a> {
    /// The output, if it was opened.
    pub fn checked(&self) -> Option<&'a Checked> {
        self.output?.1.ok()
    }

    /// Its score, if it could be read.
    pub fn score(&self) -> Option<&'a Score> {
        self.checked()?.score.as_ref()
    }

    /// What it counts for among several cases.
    pub fn percent(&self) -> u8 {
        self.score().map_or(0, |score| score.percent)
    }

    /// A verdict's id, or [`MISSING`].
    pub fn verdict(&self) -> &'static str {
        match self.output {
            None => MISSING,
            Some((_, Err(_))) => Verdict::Unreadable.id(),
            Some((_, Ok(checked))) => checked.findings.verdict.id(),
        }
    }
}

impl<'a> Page<'a> {
    /// The page of `student`, who has one of `attempts` for each case.
    pub fn new(
        assignment: &Assignment,
        student: &str,
        attempts: &[Attempt<'a>],
        marking: &Marking,
    ) -> Self {
        let (points, names_cases) = (assignment.rubric.points, attempts.len() > 1);
        // A score tells which mistake was made to anyone who knows the rubric.
        let shows_score = assignment.feedback >= Feedback::Diagnosis;
        let section = |attempt: &Attempt<'a>| {
            let file = attempt.output.map(|(file, _)| printable(file));
            let report = attempt.checked().zip(file.clone());
            let score = attempt
                .score()
                .filter(|score| shows_score && names_cases && !score.costs.is_empty());
            let worth = worth(assignment, attempt.case);
            Section {
                name: printable(&attempt.case.name),
                verdict: attempt.verdict(),
                file,
                trouble: attempt.output.and_then(|(_, checked)| checked.err()),
                report: report.map(|(checked, file)| CheckView { file, ..checked.view.clone() }),
                replay: attempt.checked().and_then(|checked| checked.replay.as_ref()),
                reckoning: score
                    .map_or_else(Vec::new, |score| reckoning::of_output(score, worth, "This case")),
            }
        };
        let is_estimate = !marking.is_overruled()
            && attempts.iter().filter_map(Attempt::score).any(Score::is_estimate);
        let total = |percent| Total {
            points: in_points(percent, points).to_string(),
            out_of: points.to_string(),
            is_estimate,
        };
        Self {
            student: printable(student),
            assignment: printable(&assignment.title),
            score: marking.total().filter(|_| shows_score).map(total),
            is_pending: marking.total().is_none(),
            notices: notices(marking, points),
            names_cases,
            cases: attempts.iter().filter(|attempt| !attempt.case.hidden).map(section).collect(),
            reckoning: if shows_score { sum(assignment, attempts, marking) } else { Vec::new() },
        }
    }
}

/// The points that `case` is worth.
pub(super) fn worth(assignment: &Assignment, case: &Case) -> f64 {
    let weights: f64 = assignment.cases.iter().map(|case| case.weight).sum();
    if weights > 0.0 { assignment.rubric.points * case.weight / weights } else { 0.0 }
}

pub(super) fn notices(marking: &Marking, points: f64) -> Vec<Notice> {
    let late = marking.late.filter(|&cost| cost > 0.0 && marking.earned.is_some()).map(|cost| {
        let fact = format!(
            "This was handed in late, which costs {} of {points} points.",
            in_points(cost, points)
        );
        Notice { fact: Some(fact), comment: String::new() }
    });
    let adjusted = marking.adjustments.iter().map(|adjustment| {
        let fact = match adjustment.change {
            Some(Change::Set(new)) => {
                Some(format!("set your score to {} of {points}", in_points(new, points)))
            }
            Some(Change::Add(more)) if marking.total().is_some() => {
                Some(format!("adjusted your score by {}", signed(more, points)))
            }
            _ => None,
        };
        let fact = fact.map(|fact| format!("Your instructor has {fact}."));
        Notice { fact, comment: adjustment.comment.clone() }
    });
    late.into_iter()
        .chain(adjusted)
        .filter(|notice| notice.fact.is_some() || !notice.comment.is_empty())
        .collect()
}

/// The lines from full marks to the score that is entered, or none where nothing was taken off.
fn sum(assignment: &Assignment, attempts: &[Attempt], marking: &Marking) -> Vec<Line> {
    let Some(earned) = marking.earned else { return Vec::new() };
    let points = assignment.rubric.points;
    let after = reckoning::of_marking(marking, points);
    let total = if after.is_empty() { "Score" } else { "Score for the boards" };
    let lines = match attempts {
        [only] => match only.score() {
            Some(score) if score.costs.is_empty() && after.is_empty() => Vec::new(),
            Some(score) if !only.case.hidden => reckoning::of_output(score, points, total),
            _ => vec![Line::total(total, in_points(earned, points))],
        },
        several => {
            let share = |attempts: &[&Attempt]| {
                let worths = attempts
                    .iter()
                    .map(|attempt| (attempt.percent(), worth(assignment, attempt.case)));
                worths.fold((0.0, 0.0), |(got, all), (percent, worth)| {
                    (got + f64::from(percent) * worth, all + worth)
                })
            };
            let line = |label: String, attempts: &[&Attempt]| {
                let (got, all) = share(attempts);
                Line::new(label, format!("{} of {}", in_points(got, 1.0), in_points(100, all)))
            };
            let (hidden, visible): (Vec<_>, Vec<_>) =
                several.iter().partition(|one| one.case.hidden);
            let named =
                |&one: &&Attempt| line(format!("Case {}", printable(&one.case.name)), &[one]);
            let mut lines: Vec<Line> = visible.iter().map(named).collect();
            if !hidden.is_empty() {
                lines.push(line("Work that is not shown here".to_owned(), &hidden));
            }
            let exact = in_points(share(&[visible, hidden].concat()).0, 1.0);
            let remark = if exact > in_points(earned, points) { ", rounded down" } else { "" };
            lines.push(Line::total(format!("{total}{remark}"), in_points(earned, points)));
            lines
        }
    };
    [lines, after].concat()
}
