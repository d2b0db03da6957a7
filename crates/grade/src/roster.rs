//! The students of a download, each with the files that they handed in.

mod canvas;
mod layout;
mod merge;
mod metadata;
mod node;
mod platform;
mod submission;
mod unique;

use std::collections::BTreeMap;

use self::layout::{Claim, Layout};
pub use self::merge::merge;
use self::platform::Label;
pub use self::platform::Platform;
pub use self::submission::{Certainty, File, Student, Submission};
pub use self::unique::tell_apart;
use crate::download::{Download, Entry};

/// The submissions in one download. Loose files may be named for a student and one of `cases`.
///
/// If it `is_one_of_several`, a lone `mp3ou.out` in it is the work of whoever the folder is named for.
pub fn submissions<'a>(
    download: &'a Download,
    cases: &[String],
    is_one_of_several: bool,
) -> Vec<Submission<'a>> {
    let layout = Layout { download, cases };
    if layout.is_one_students_folder(if is_one_of_several { 1 } else { 2 }) {
        return vec![single(download)];
    }
    let mut by_owner: BTreeMap<_, Submission> = BTreeMap::new();
    for Claim { node, label, certainty } in layout.claims(&download.entries, 0) {
        let Label { platform, student: name, id, aliases, .. } = label.clone();
        // Without an id, the same name in two sections is two students.
        let folders = if id.is_empty() && aliases.is_empty() { node.folders() } else { &[] };
        let section = folders.iter().rfind(|folder| node::names_section(folder));
        let section = section.cloned().unwrap_or_default();
        let owner = (platform, name.clone(), id.clone(), aliases.clone(), folders);
        let submission = by_owner.entry(owner).or_insert_with(|| {
            let student = Student { name, id, platform, aliases, section, ..Student::default() };
            Submission::new(student, download, certainty)
        });
        submission.certainty = submission.certainty.max(certainty);
        let files = node.entries.iter().map(|entry| file(entry, node.depth + 1, &label));
        submission.files.extend(files);
    }
    let mut submissions: Vec<Submission> = by_owner.into_values().collect();
    name_blackboard_students(download, &mut submissions);
    for Submission { student, .. } in &mut submissions {
        if student.name.is_empty() {
            student.name = student.id.clone();
        }
    }
    submissions
}

/// The whole download as the work of one student, who has its name.
pub fn single(download: &Download) -> Submission<'_> {
    let student = Student { name: download.title.clone(), ..Student::default() };
    let files = download.entries.iter().map(|entry| file(entry, 0, &Label::default()));
    Submission { files: files.collect(), ..Submission::new(student, download, Certainty::Sure) }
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
    let name = if is_receipt { "typed text" } else { name }.to_owned();
    File { entry, name, own_path, late, attempt, upload, is_receipt }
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
    }
}
