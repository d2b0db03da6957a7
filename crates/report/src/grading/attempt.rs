//! What a student handed in for one case, checked and scored.

use lifeteach_assignment::{Assignment, Case};
use lifeteach_check::score::Score;
use lifeteach_check::{Findings, Verdict};

use super::replay::Replay;
use crate::view::CheckView;

/// The verdict where no file could be an output.
pub const MISSING: &str = "missing";

/// One output, checked, scored and worded. Students who hand in the same bytes can share it.
pub struct Checked {
    /// What was found.
    pub findings: Findings,
    /// `None` if it is unreadable.
    pub score: Option<Score>,
    pub(super) view: CheckView,
    pub(super) replay: Option<Replay>,
}

/// What a student handed in for one case.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The case.
    pub case: &'a Case,
    /// The name of the file, and what it holds or why it was not opened.
    pub output: Option<(&'a str, Result<&'a Checked, &'a str>)>,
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
