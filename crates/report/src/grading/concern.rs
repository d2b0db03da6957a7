//! Why a person should look at a student's result, in whole sentences for the instructor.

use std::fmt;

use lifeteach_check::Observation;
use lifeteach_check::score::Doubt;
use lifeteach_reader::Refusal;

use crate::check::give_line_once;
use crate::{observations, reading};

/// One reason to look. The strings are users' own, so the sentence is to be made printable.
#[derive(Debug, Clone)]
pub enum Concern {
    /// None of the files could be an output.
    NoOutput,
    /// There is no output for these cases, though there is for others.
    MissingCases(Vec<String>),
    /// This file holds boards, but nothing says of which case.
    NoCase(String),
    /// The output was not opened, for this reason.
    NotOpened(String),
    /// The output holds no boards that could be read.
    Refused(Refusal),
    /// The output was read, but its score is in doubt.
    Score(Doubt),
    /// What is seen in an output that no slip explains.
    Observed(Observation),
    /// Another concern, about some of several cases.
    InCases(Vec<String>, Box<Self>),
    /// This file is from a later attempt than the output.
    LaterAttempt(String),
    /// This file could as well be the output.
    Rival(String),
    /// One student's folder holds several outputs of one name.
    SeveralStudents,
    /// The output may be the instructor's own.
    OnlyHandout,
    /// The output was typed into the course system, and is not right.
    Typed,
    /// The file lies beside the submissions, and is not laid out as they are.
    Stray,
    /// Work in a later download was given to this student by a likeness of name.
    TakenForEarlier {
        /// Whose it says it is.
        name: String,
        /// Where it is.
        download: String,
    },
    /// Work in a later download fits the names of several students.
    FitsSeveralEarlier,
    /// Work in this later download has no score, and took the place of other work.
    ReplacedByNothing(String),
    /// A late mark that has a cost may be the end of a name.
    LateInLowerCase,
    /// An adjustment lowers the score to this small number, which may have had a `+`.
    SignMayBeLost(f64),
    /// An adjustment adds to a score that is not there.
    NothingToAdjust,
}

impl fmt::Display for Concern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoOutput => write!(f, "No output was found."),
            Self::MissingCases(names) => {
                let (cases, score) =
                    if names.len() == 1 { ("case", "scores") } else { ("cases", "score") };
                let names = crate::words::list(names, "and");
                write!(f, "No output was found for the {cases} {names}, which {score} 0.")
            }
            Self::NoCase(file) => write!(
                f,
                "{file} holds boards, but neither its first board nor its name says which case it is."
            ),
            Self::NotOpened(why) => write!(f, "The file was not read: {why}."),
            Self::Refused(refusal) => {
                let mut note = reading::refusal(refusal);
                // The sentences after the first are advice to the student.
                note.message.truncate(note.message.find(". ").map_or(usize::MAX, |at| at + 1));
                give_line_once(&mut note);
                let line = note.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
                write!(f, "{line}{}", note.message)
            }
            Self::Score(doubt) => write_doubt(f, *doubt),
            Self::Observed(observation) => f.write_str(&observations::message(observation)),
            Self::InCases(names, concern) => {
                let cases = if names.len() == 1 { "Case" } else { "Cases" };
                write!(f, "{cases} {}: {concern}", crate::words::list(names, "and"))
            }
            Self::LaterAttempt(file) => {
                write!(f, "An earlier attempt was graded, not the one with {file}.")
            }
            Self::Rival(file) => write!(f, "{file} holds other boards, and may be the output."),
            Self::SeveralStudents => {
                write!(f, "Several folders hold an output. Are they those of several students?")
            }
            Self::OnlyHandout => write!(f, "The only file with boards is named like a handout."),
            Self::Typed => write!(
                f,
                "The text was typed into the course system, which may have changed its layout."
            ),
            Self::Stray => {
                write!(f, "The file lies loose beside the submissions. Is it a student's?")
            }
            Self::TakenForEarlier { name, download } => {
                write!(f, "The work of \"{name}\" in {download} was taken for this student's.")
            }
            Self::FitsSeveralEarlier => write!(
                f,
                "The name fits more than one student, so this later work took the place of none. \
                 Name the file for the student's id."
            ),
            Self::ReplacedByNothing(download) => {
                write!(f, "The work in {download} takes the place of what was handed in before.")
            }
            Self::LateInLowerCase => {
                write!(f, "The late mark is in lower case, so it may be part of a name.")
            }
            Self::SignMayBeLost(score) => write!(
                f,
                "An adjustment lowers the score to {score}. A spreadsheet drops the sign of \
                 +{score}; to keep it, type '+{score}."
            ),
            Self::NothingToAdjust => write!(
                f,
                "An adjustment changes a score that is not there. Give a score with no sign."
            ),
        }
    }
}

fn write_doubt(f: &mut fmt::Formatter<'_>, doubt: Doubt) -> fmt::Result {
    f.write_str(match doubt {
        Doubt::RuntimeError(line) => return write!(f, "Line {line} reports a run-time error."),
        Doubt::FarStart => "The start is far from the assigned one.",
        Doubt::Estimate => "No known mistake explains the boards, so the score is an estimate.",
        Doubt::ThinEvidence => {
            "Several mistakes are charged on the evidence of few different boards."
        }
        Doubt::CappedForGaps => {
            "The last generation is there, but the score is capped for those left out."
        }
        Doubt::ShowsNoWork => {
            "The output is empty or only repeats the start, so it earns nothing. A program with \
             one slip can print that too."
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_gives_its_line_once_and_no_advice() {
        let said = Concern::Refused(Refusal::SecondRun { line: 40 }).to_string();
        assert_eq!(said, "The boards begin again at line 40, so this is more than one run.");
    }
}
