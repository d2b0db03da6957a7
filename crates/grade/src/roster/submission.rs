//! A student, and what they handed in.

use lifeteach_report::grading::Concern;

use super::platform::Platform;
use crate::download::{Download, Entry, Skip};
use crate::typed;

/// Who a submission is from. That may be a team.
#[derive(Debug, Clone, Default)]
pub struct Student {
    /// As the download gives it.
    pub name: String,
    /// The course system's id, or nothing.
    pub id: String,
    pub platform: Platform,
    /// Other ids by which a gradebook may know the student.
    pub aliases: Vec<String>,
    /// The folder of the section, for a student with no id.
    pub section: String,
    /// The name made printable, and different from every other in the class.
    pub shown: String,
    /// The path of the feedback page in the output folder.
    pub page: String,
}

/// All that one student handed in.
pub struct Submission<'a> {
    pub student: Student,
    pub download: &'a Download,
    pub files: Vec<File<'a>>,
    pub certainty: Certainty,
    /// The same student's files in earlier downloads.
    pub replaced: Vec<&'a Entry>,
    /// What a person should confirm about whose work this is.
    pub concerns: Vec<Concern>,
}

/// How sure it is that something is a student's work. Later ones are surer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Likely the instructor's own, so it counts only if it holds boards.
    Unlikely,
    /// It lies loose among work that is laid out in another way.
    Stray,
    Sure,
}

/// One of a student's files.
#[derive(Debug)]
pub struct File<'a> {
    pub entry: &'a Entry,
    /// The name that the student gave it, which names no teammate.
    pub name: String,
    /// Its path within the student's own folder, or nothing if the file is named for the student.
    pub own_path: String,
    pub late: bool,
    /// Higher for a later attempt.
    pub attempt: u64,
    /// Higher for a later file. On Canvas it is the attachment's id.
    pub upload: u64,
    pub is_receipt: bool,
}

impl<'a> Submission<'a> {
    pub fn new(student: Student, download: &'a Download, certainty: Certainty) -> Self {
        let (files, replaced, concerns) = Default::default();
        Self { student, download, files, certainty, replaced, concerns }
    }

    /// What `file` holds, without the HTML around text that was typed.
    pub fn read(&self, file: &File) -> Result<Vec<u8>, Skip> {
        let bytes = self.download.read(file.entry)?;
        Ok(if file.is_typed() { typed::text(&bytes) } else { bytes })
    }
}

impl File<'_> {
    /// Whether the course system wrote it, around what the student typed there.
    pub fn is_typed(&self) -> bool {
        self.is_receipt || typed::is_typed(&self.name)
    }
}
