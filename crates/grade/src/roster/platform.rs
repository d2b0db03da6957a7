//! The names that course systems give to the files and folders of a bulk download.

/// Where a student's id comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub enum Platform {
    /// A file or folder that is simply named for its student.
    #[default]
    Plain,
    Canvas,
    /// Its ids are made up for one assignment, and some happen to be all digits.
    CanvasAnonymous,
    Moodle,
    Blackboard,
    Gradescope,
}

/// What the name of a file or folder says about whose it is.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Label {
    pub platform: Platform,
    pub student: String,
    pub id: String,
    /// A student number or an email address, by which a gradebook may know the student.
    pub aliases: Vec<String>,
    pub late: bool,
    /// Higher for a later attempt.
    pub attempt: u64,
    /// Higher for a later file, where the attempts cannot be told apart.
    pub upload: u64,
    /// The name that the student gave the file.
    pub file: String,
}

impl Label {
    /// `None` where `name` follows neither Moodle's pattern nor Blackboard's. Canvas's names can
    /// only be read together, by `canvas::labels`.
    pub fn parse(name: &str) -> Option<Self> {
        moodle(name).or_else(|| blackboard(name))
    }

    /// Whether this is the note that Blackboard adds to each attempt.
    pub fn is_receipt(&self) -> bool {
        self.platform == Platform::Blackboard && self.file.is_empty()
    }
}

/// `<name>_<participant id>_assignsubmission_<plugin>[_[<file>]]`
///
/// A team has its group's name and id, and the default group has no id.
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some(label(Platform::Moodle, student, id, file))
}

/// `<assignment>_<username>_attempt_<YYYY-MM-DD-HH-MM-SS>[_<file>]`
///
/// Either of the first two may hold underscores, so both are given as the id for now.
fn blackboard(name: &str) -> Option<Label> {
    name.match_indices("_attempt_").find_map(|(at, marker)| {
        let (time, rest) = name[at + marker.len()..].split_at_checked(19)?;
        let fields: Vec<&str> = time.split('-').collect();
        let attempt = fields.concat().parse().ok().filter(|_| fields.len() == 6)?;
        let file = rest.strip_prefix('_').or((rest == ".txt").then_some(""))?;
        Some(Label { attempt, ..label(Platform::Blackboard, "", &name[..at], file) })
    })
}

pub fn label(platform: Platform, student: &str, id: &str, file: &str) -> Label {
    let (student, id, file) = (student.to_owned(), id.to_owned(), file.to_owned());
    Label { platform, student, id, file, ..Label::default() }
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_taken_apart() {
        let cases = [
            ("Default group_assignsubmission_file", "Moodle|Default group||false|"),
            ("Student A_5120_assignsubmission_file", "Moodle|Student A|5120|false|"),
            ("Student A_5120_assignsubmission_file_", "Moodle|Student A|5120|false|"),
            ("Student A_5120_assignsubmission_file_a_1_2_b", "Moodle|Student A|5120|false|a_1_2_b"),
            ("MP 3_sa_attempt_2026-02-03-10-00-00_a.out", "Blackboard||MP 3_sa|false|a.out"),
            ("MP 3_sa_attempt_2026-02-03-10-00-00.txt", "Blackboard||MP 3_sa|false|"),
        ];
        for (name, expected) in cases {
            let Label { platform, student, id, late, file, .. } = Label::parse(name).unwrap();
            assert_eq!(format!("{platform:?}|{student}|{id}|{late}|{file}"), expected);
        }
    }

    #[test]
    fn ordinary_names_follow_no_pattern() {
        for name in ["", "late", "student_01.out", "a_1_2", "a_1_2.out", "a_attempt_2_final.out"] {
            assert_eq!(Label::parse(name), None, "{name}");
        }
    }
}
