//! The page for one student. It is made from that student's own work and nothing else.

use lifeteach_assignment::{Assignment, Feedback};
use lifeteach_check::score::{Marking, Score, in_points};
use serde::Serialize;

use super::attempt::Attempt;
use super::notice::{Notice, notices};
use super::reckoning::{self, Line, worth};
use super::replay::Replay;
use crate::view::CheckView;
use crate::words::{capitalized, printable};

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

#[derive(Serialize)]
struct Section<'a> {
    name: String,
    verdict: &'static str,
    file: Option<String>,
    /// Why the file was not opened.
    trouble: Option<&'a str>,
    report: Option<CheckView>,
    replay: Option<&'a Replay>,
    /// Where an earlier case has told the cause, one line that stands for the report until it is opened.
    folded: Option<String>,
    /// For one of several cases.
    reckoning: Vec<Line>,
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
        let visible: Vec<&Attempt> = attempts.iter().filter(|one| !one.case.hidden).collect();
        let section = |(index, attempt): (usize, &&Attempt<'a>)| {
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
                folded: told_before(attempt, &visible[..index]),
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
            cases: visible.iter().enumerate().map(section).collect(),
            reckoning: if shows_score {
                reckoning::of_student(assignment, attempts, marking)
            } else {
                Vec::new()
            },
        }
    }
}

/// A line for `attempt`, if one of the `earlier` ones has the same causes.
fn told_before(attempt: &Attempt, earlier: &[&Attempt]) -> Option<String> {
    let causes = |attempt: &Attempt| -> Vec<&str> {
        attempt.checked().iter().flat_map(|one| &one.view.causes).map(|cause| cause.id).collect()
    };
    let own = causes(attempt);
    let first = earlier.iter().find(|other| !own.is_empty() && causes(other) == own)?;
    let headline = capitalized(&attempt.checked()?.view.headline);
    Some(format!("{headline}, from the same cause as in the case {}", printable(&first.case.name)))
}
