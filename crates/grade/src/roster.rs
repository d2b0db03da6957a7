//! The students of a download, each with the files that they handed in.

mod layout;
mod metadata;
mod platform;

use std::collections::{BTreeMap, BTreeSet};

use lifeteach_report::words::printable;

use self::layout::Claim;
use self::platform::Label;
pub use self::platform::Platform;
use crate::download::{Download, Entry};
use crate::names;

/// Who a submission is from.
#[derive(Debug, Clone, Default)]
pub struct Student {
    /// As the download gives it.
    pub name: String,
    /// The course system's id, or nothing.
    pub id: String,
    pub platform: Platform,
    /// Other ids by which a gradebook may know the student.
    pub aliases: Vec<String>,
    /// The name made printable, and different from every other in the class.
    pub shown: String,
    /// The path of the feedback page in the output folder.
    pub page: String,
}

/// All that one student handed in.
#[derive(Debug, Default)]
pub struct Submission<'a> {
    pub student: Student,
    pub files: Vec<File<'a>>,
    /// It counts as a student's only if it holds boards.
    pub is_doubtful: bool,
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
    /// Higher for a later file.
    pub upload: u64,
    pub is_receipt: bool,
}

/// The submissions in order of name.
pub fn submissions(download: &Download) -> Vec<Submission<'_>> {
    let mut by_owner: BTreeMap<_, Submission> = BTreeMap::new();
    for Claim { node, label, is_doubtful } in layout::claims(download, &download.entries, 0) {
        // Without an id, the same name in two sections is two students.
        let is_known = !label.id.is_empty() || !label.aliases.is_empty();
        let folder = if is_known { &[] } else { &node.entries[0].parts[..node.depth] };
        let Label { platform, student: name, id, aliases, .. } = label.clone();
        let owner = (platform, name.clone(), id.clone(), aliases.clone(), folder);
        let submission = by_owner.entry(owner).or_insert_with(|| Submission {
            student: Student { name, id, platform, aliases, ..Student::default() },
            files: Vec::new(),
            is_doubtful,
        });
        submission.is_doubtful &= is_doubtful;
        submission
            .files
            .extend(node.entries.iter().map(|entry| file(entry, node.depth + 1, &label)));
    }
    let mut submissions: Vec<Submission> = by_owner.into_values().collect();
    name_blackboard_students(download, &mut submissions);
    submissions.sort_by_cached_key(|submission| submission.student.name.to_lowercase());
    tell_apart(&mut submissions);
    submissions
}

/// The whole download as the work of one student.
pub fn single(download: &Download) -> Submission<'_> {
    let files = download.entries.iter().map(|entry| file(entry, 0, &Label::default()));
    Submission { files: files.collect(), ..Submission::default() }
}

/// `entry`, the first `above` parts of whose path lead to what `label` was read from.
fn file<'a>(entry: &'a Entry, above: usize, label: &Label) -> File<'a> {
    let (name, own_path) = match &entry.parts[above..] {
        [] if label.platform == Platform::Plain => (&label.file, String::new()),
        [] => (&label.file, label.file.clone()),
        below @ [.., name] => (name, below.join("/")),
    };
    let Label { late, attempt, upload, .. } = *label;
    let is_receipt = label.is_receipt();
    File { entry, name: name.clone(), own_path, late, attempt, upload, is_receipt }
}

/// Takes the assignment's name off each username, and the student's name from a receipt.
fn name_blackboard_students(download: &Download, submissions: &mut [Submission]) {
    let is_blackboard = |student: &Student| student.platform == Platform::Blackboard;
    let mut ids =
        submissions.iter().map(|s| &s.student).filter(|s| is_blackboard(s)).map(|s| &s.id);
    let Some(first) = ids.next() else { return };
    let shared = |id: &String| first.bytes().zip(id.bytes()).take_while(|(a, b)| a == b).count();
    let shared = &first[..first.floor_char_boundary(ids.map(shared).min().unwrap_or(first.len()))];
    let assignment_length = shared.rfind('_').map_or(0, |underscore| underscore + 1);

    for Submission { student, files, .. } in submissions {
        if is_blackboard(student) {
            let receipt = files.iter().find(|file| file.is_receipt);
            let receipt =
                receipt.and_then(|file| download.read(file.entry).ok()).unwrap_or_default();
            let receipt = encoding_rs::UTF_8.decode(&receipt).0;
            let (name, username) = metadata::blackboard_name(&receipt).unwrap_or_default();
            let username =
                username.filter(|username| student.id.ends_with(&format!("_{username}")));
            student.id = username.unwrap_or(&student.id[assignment_length..]).to_owned();
            student.name = name.to_owned();
        }
        if student.name.is_empty() {
            student.name = student.id.clone();
        }
    }
}

/// Gives each student a name and a page that no other has.
fn tell_apart(submissions: &mut [Submission]) {
    let mut bearers: BTreeMap<String, usize> = BTreeMap::new();
    for submission in submissions.iter() {
        *bearers.entry(submission.student.name.clone()).or_default() += 1;
    }
    let (mut names, mut pages) = (Taken::default(), Taken::default());
    for Submission { student, .. } in submissions {
        let Student { name, id, aliases, .. } = &*student;
        let mark = Some(id).filter(|id| !id.is_empty() && *id != name).or(aliases.first());
        let full = mark.map_or_else(|| name.clone(), |mark| format!("{name} ({mark})"));
        let (shown, slug) =
            (printable(if bearers[name] > 1 { &full } else { name }), names::slug(&full));
        student.shown = names.unique(&shown, |number| format!("{shown} ({number})"));
        let page = pages.unique(&slug, |number| format!("{slug}-{number}"));
        student.page = format!("feedback/{page}.html");
    }
}

#[derive(Default)]
struct Taken {
    names: BTreeSet<String>,
    /// The last number given to each wanted name, so that many of one name stay quick.
    numbers: BTreeMap<String, usize>,
}

impl Taken {
    fn unique(&mut self, wanted: &str, numbered: impl Fn(usize) -> String) -> String {
        let mut name = wanted.to_owned();
        while !self.names.insert(name.clone()) {
            let number = self.numbers.entry(wanted.to_owned()).or_insert(1);
            *number += 1;
            name = numbered(*number);
        }
        name
    }
}
