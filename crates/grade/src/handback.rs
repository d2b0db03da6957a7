//! `feedback.zip`: the pages, named so that Canvas or Moodle gives each to its student.

use std::io::{Cursor, Write};

use lifeteach_report::grading::summary::FeedbackZip;
use zip::write::SimpleFileOptions;

use crate::error::Error;
use crate::grade::Grade;
use crate::gradebook::Row;
use crate::names;
use crate::roster::Platform;

/// Words that mark the name of a Moodle group.
const TEAM_WORDS: &str = "group team gruppe groupe grupo gruppo groep grupp grupa equipe equipo";

/// Pages compress well at any level, and the higher ones take several times as long.
const COMPRESSION_LEVEL: i64 = 2;

pub struct Handback<'a> {
    /// Each name in the zip, with the page that it holds.
    pub members: Vec<(String, &'a str)>,
    pub account: FeedbackZip,
}

/// `None` where the class is from no system that takes pages back.
pub fn plan<'a>(grades: &[Grade<'a>], worksheet: Option<&[Row]>) -> Option<Handback<'a>> {
    let from =
        |platform| (0..grades.len()).filter(move |&at| grades[at].student().platform == platform);
    let (system, advice, named): (_, _, Vec<(String, usize)>) = match worksheet {
        // The worksheet says who is in each team, so that each member gets the team's page.
        Some(rows) => {
            let member = |row: &Row| {
                Some((moodle_name(row.person.label(), &row.person.id), row.owner.submission()?))
            };
            ("Moodle", FeedbackZip::FOR_MOODLE, rows.iter().filter_map(member).collect())
        }
        None if from(Platform::Canvas).next().is_some() => {
            let member = |at: usize| Some((canvas_name(&grades[at])?, at));
            ("Canvas", FeedbackZip::FOR_CANVAS, from(Platform::Canvas).filter_map(member).collect())
        }
        None if from(Platform::Moodle).any(|at| may_be_team(&grades[at])) => {
            ("Moodle", FeedbackZip::NOT_FOR_TEAMS, Vec::new())
        }
        None if from(Platform::Moodle).next().is_some() => {
            let member =
                |at: usize| (moodle_name(&grades[at].student().name, &grades[at].student().id), at);
            (
                "Moodle",
                FeedbackZip::FOR_MOODLE_UNCONFIRMED,
                from(Platform::Moodle).map(member).collect(),
            )
        }
        None => return None,
    };
    let mut is_left_out = vec![!named.is_empty(); grades.len()];
    named.iter().for_each(|&(_, at)| is_left_out[at] = false);
    let left_out = grades.iter().zip(is_left_out).filter(|(_, is_left_out)| *is_left_out);
    let left_out = left_out.map(|(grade, _)| grade.student().shown.clone()).collect();
    let mut members: Vec<_> =
        named.into_iter().map(|(name, at)| (name, &*grades[at].student().page)).collect();
    members.sort();
    members.dedup_by(|one, other| one.0 == other.0);
    let advice =
        if members.is_empty() && advice != FeedbackZip::NOT_FOR_TEAMS { "" } else { advice };
    Some(Handback {
        account: FeedbackZip { system, pages: members.len(), left_out, advice },
        members,
    })
}

impl Handback<'_> {
    pub fn zip(&self, read: impl Fn(&str) -> Result<Vec<u8>, Error>) -> Result<Vec<u8>, Error> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_level(Some(COMPRESSION_LEVEL));
        for (name, page) in &self.members {
            zip.start_file(name, options).expect("the names differ");
            zip.write_all(&read(page)?).expect("memory takes any page");
        }
        Ok(zip.finish().expect("memory takes any zip").into_inner())
    }
}

/// Canvas takes the first two numbers for the user's id and that of one of their attachments.
/// Typed text and links have no attachment.
fn canvas_name(grade: &Grade) -> Option<String> {
    let outputs = grade.cases.iter().filter_map(|case| case.output);
    let mut uploads = outputs.chain(&grade.submission.files).map(|file| file.upload);
    let (student, upload) = (grade.student(), uploads.find(|&upload| upload > 0)?);
    Some(format!("{}_{}_{upload}_feedback.html", plain(&student.name), student.id))
}

/// Moodle takes the second word for the participant's id, and what follows the fourth for the name.
fn moodle_name(name: &str, id: &str) -> String {
    format!("{}_{}_assignsubmission_file_feedback.html", plain(name), names::folded(id))
}

/// A name that both systems pass over: no number, no underscore, and not hidden.
fn plain(name: &str) -> String {
    let words: Vec<&str> = names::words(name).collect();
    if words.is_empty() { "student".to_owned() } else { words.join(" ") }
}

/// A person's name has no digit.
fn may_be_team(grade: &Grade) -> bool {
    let student = grade.student();
    student.id.is_empty()
        || student.name.contains(|c: char| c.is_ascii_digit())
        || names::words(&student.name)
            .any(|word| names::is_listed(TEAM_WORDS, &names::folded(word)))
}
