//! The results of a class as data, which the JSON, the terminal and the overview all show.
//!
//! The fields are the published JSON, and docs/grading.md says what each holds.
#![expect(missing_docs, reason = "the fields are described where the JSON is")]

mod gradebook;
mod text;

use lifeteach_check::Mistake;
use lifeteach_check::score::Change;
use serde::{Serialize, Serializer};

pub use self::gradebook::{Filled, Replacement, UnfilledRow};

/// How a class did.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub assignment: String,
    /// What a score of 100 is worth.
    pub points: f64,
    pub counts: Counts,
    /// Of those who have a score.
    pub mean: Option<f64>,
    pub median: Option<f64>,
    /// The largest group first.
    pub mistakes: Vec<Group>,
    pub students: Vec<Row>,
    pub adjustments: Vec<Adjusted>,
    pub identical: Vec<Identical>,
    pub unused: Vec<UnusedFile>,
    /// The files of an earlier run that the caller took out of the output folder.
    pub removed: Vec<String>,
    pub gradebook: Option<Filled>,
    pub feedback_zip: Option<FeedbackZip>,
}

#[derive(Debug, Serialize)]
pub struct Counts {
    pub correct: usize,
    pub incorrect: usize,
    pub unreadable: usize,
    pub missing: usize,
}

/// The students whose best diagnosis includes one kind of mistake.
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
pub struct Row {
    pub student: String,
    pub id: Option<String>,
    pub file: Option<String>,
    pub verdict: &'static str,
    pub score: Option<Percent>,
    pub mistakes: Vec<&'static str>,
    pub late: bool,
    pub look: Vec<String>,
    pub page: String,
    /// The score before the late cost and the adjustments.
    pub earned: Option<u8>,
    pub adjusted: bool,
    pub estimate: bool,
    /// Whether the format counts against the score or the verdict.
    pub format: bool,
    pub download: String,
    /// Whether this took the place of work in an earlier download.
    pub replaces: bool,
    pub cases: Vec<CaseRow>,
}

#[derive(Debug, Serialize)]
pub struct CaseRow {
    pub case: String,
    pub file: Option<String>,
    pub verdict: &'static str,
    pub score: Option<u8>,
}

/// A score from 0 to 100. It is written as a whole number unless an adjustment has a fraction.
#[derive(Debug, Clone, Copy)]
pub struct Percent(pub f64);

/// One line of the file of adjustments, and what came of it.
#[derive(Debug, Serialize)]
pub struct Adjusted {
    pub line: u64,
    /// As typed.
    pub student: String,
    pub score: Option<String>,
    pub comment: String,
    /// The name in the results or in the gradebook.
    pub matched: Option<String>,
    pub page: Option<String>,
    pub old: Option<Percent>,
    pub new: Option<Percent>,
    /// What came of it, to follow the name and a colon.
    pub outcome: String,
}

/// Whom an adjustment turned out to be for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Student,
    GradebookRow,
    Nobody,
    Several,
}

/// Students who handed in the same wrong output, byte for byte.
#[derive(Debug, Serialize)]
pub struct Identical {
    pub cases: Vec<String>,
    pub students: Vec<String>,
    #[serde(skip)]
    pub members: Vec<usize>,
}

#[derive(Debug, Serialize)]
pub struct UnusedFile {
    pub file: String,
    pub student: Option<String>,
    pub reason: String,
}

/// The pages, named for a course system to hand out.
#[derive(Debug, Serialize)]
pub struct FeedbackZip {
    /// `Canvas` or `Moodle`.
    pub system: &'static str,
    pub pages: usize,
    /// The students whose pages the system could not place.
    pub left_out: Vec<String>,
    /// What to do with it.
    pub advice: &'static str,
}

impl Summary {
    /// The summary for scripts.
    pub fn json(&self) -> String {
        crate::json::document(self)
    }
}

impl Serialize for Percent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.fract() {
            0.0 => serializer.serialize_u8(self.0 as u8),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

/// A change as the file of adjustments writes it.
pub fn written(change: Change) -> String {
    match change {
        Change::Set(score) => score.to_string(),
        Change::Add(more) => format!("{more:+}"),
    }
}

/// What came of an adjustment that took a score from `old` to `new`.
pub fn outcome(reach: Reach, change: Option<Change>, old: Option<f64>, new: Option<f64>) -> String {
    let effect = match (reach, change, old, new) {
        (Reach::Nobody, ..) => return "matches nobody, and was not applied".to_owned(),
        (Reach::Several, ..) => {
            return "fits more than one student, and was not applied. Give the id or the page"
                .to_owned();
        }
        (_, None, ..) => "a comment".to_owned(),
        (_, _, _, None) => return "has no score to change, and was not applied".to_owned(),
        (_, _, None, Some(new)) => format!("set to {new}"),
        (_, _, Some(old), Some(new)) => format!("from {old} to {new}"),
    };
    match reach {
        Reach::GradebookRow => effect + ", in the gradebook only, as no submission is theirs alone",
        _ => effect,
    }
}

impl FeedbackZip {
    pub const FOR_CANVAS: &str = "Upload it on the assignment's page with Re-Upload Submissions.";
    pub const FOR_MOODLE: &str = "Upload it with \"Upload multiple feedback files in a zip\".";
    pub const FOR_MOODLE_UNCONFIRMED: &str = "Upload it with \"Upload multiple feedback files in a \
        zip\", unless this was team work: Moodle would take a team's id for a student's. For teams, \
        run again with the grading worksheet as --gradebook.";
    pub const NOT_FOR_TEAMS: &str = "It was not written, since these look like teams, whose ids \
        Moodle would take for students'. Run again with the grading worksheet as --gradebook.";
}
