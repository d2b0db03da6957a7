//! The names that course systems give to the files and folders of a bulk download.

/// Where a student's id comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub enum Platform {
    /// A file or folder that is simply named for its student.
    #[default]
    Plain,
    Canvas,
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
    /// `None` where `name` follows no course system's pattern.
    pub fn parse(name: &str) -> Option<Self> {
        moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
    }

    /// Whether this is the note that Blackboard adds to each attempt.
    pub fn is_receipt(&self) -> bool {
        self.platform == Platform::Blackboard && self.file.is_empty()
    }
}

/// `<name>_<participant id>_assignsubmission_<plugin>[_[<file>]]`
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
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

/// `<name>[_LATE]_<user id>_<attachment id>_<file>`, or `[LATE_]anon_<id>_<attachment id>_<file>`.
/// Typed text and links end in `_text.html` and `_link.html`, with no attachment id.
fn canvas(name: &str) -> Option<Label> {
    let words: Vec<&str> = name.split('_').collect();
    let is_late = |word: &&str| word.eq_ignore_ascii_case("late");
    let number = |at: usize| words.get(at).is_some_and(|word| is_number(word));
    let is_typed = |at: usize| matches!(words.get(at..), Some(["text.html" | "link.html"]));
    let follows_id = |at: usize| is_typed(at) || (number(at) && at + 1 < words.len());
    // A group may be called team_1.
    let ends_name = |at: usize| {
        words[at].len() <= 2 && number(at + 1) && follows_id(at + 2) && words[at + 1].len() > 2
    };
    let anon = usize::from(is_late(&words[0]));
    let at = if words.get(anon) == Some(&"anon") && follows_id(anon + 2) {
        anon + 1
    } else {
        (1..words.len()).find(|&at| number(at) && follows_id(at + 1) && !ends_name(at))?
    };
    let student: Vec<&str> =
        words[..at].iter().copied().filter(|word| at == 1 || !is_late(word)).collect();
    let file = words[if is_typed(at + 1) { at + 1 } else { at + 2 }..].join("_");
    Some(Label {
        late: student.len() < at,
        upload: words[at + 1].parse().unwrap_or(0),
        ..label(Platform::Canvas, &student.join("_"), words[at], &file)
    })
}

fn label(platform: Platform, student: &str, id: &str, file: &str) -> Label {
    let (student, id, file) = (student.to_owned(), id.to_owned(), file.to_owned());
    Label { platform, student, id, file, ..Label::default() }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_taken_apart() {
        let cases = [
            ("astudent_4021_99817_mp3ou.out", "Canvas|astudent|4021|false|mp3ou.out"),
            ("astudent_LATE_4021_99817_my_3_1.out", "Canvas|astudent|4021|true|my_3_1.out"),
            ("a_student_late_4021_99817_2024_out", "Canvas|a_student|4021|true|2024_out"),
            ("team_1_4021_99817_mp3ou.out", "Canvas|team_1|4021|false|mp3ou.out"),
            ("astudent_7_8_mp3ou.out", "Canvas|astudent|7|false|mp3ou.out"),
            ("LATE_anon_x9Qz2_99817_mp3ou.out", "Canvas|anon|x9Qz2|true|mp3ou.out"),
            ("astudent_4021_text.html", "Canvas|astudent|4021|false|text.html"),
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
