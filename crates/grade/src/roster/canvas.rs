//! The names that Canvas gives to the files of a bulk download.
//!
//! They are `<name>[_LATE]_<user id>_<attachment id>_<file>`, or under anonymous grading
//! `[LATE_]anon_<id>_<attachment id>_<file>`. Typed text and links end in `_text.html` and
//! `_link.html`, with no attachment id. A group's name and a file's may hold numbers too, so one
//! name can have several readings, and the other names of the download decide among them.

use std::collections::BTreeSet;

use super::platform::{Label, Platform, is_number, label};

/// A first number of at most so many digits, before two longer ones, is part of a group's name.
const GROUP_NUMBER_DIGITS: usize = 3;

/// The label of each of the `names` in one folder, where Canvas gave it.
pub fn labels(names: &[&str]) -> Vec<Option<Label>> {
    // Older downloads write the mark in lower case, which in newer ones is part of a name.
    let has_capitals = names.iter().any(|name| name.split('_').any(|word| word == "LATE"));
    let late_mark = if has_capitals { "LATE" } else { "late" };
    let readings: Vec<Vec<Label>> = names.iter().map(|name| readings(name, late_mark)).collect();

    // The files of one assignment were uploaded within days, so their ids lie close together.
    let mut uploads: Vec<u64> = readings.iter().filter_map(|r| Some(r.first()?.upload)).collect();
    uploads.retain(|&upload| upload > 0);
    uploads.sort_unstable();
    let usual = uploads.get(uploads.len() / 2).copied().unwrap_or(1) as f64;
    let distance = |label: &Label| (label.upload as f64 / usual).ln().abs();
    let nearest = |readings: Vec<Label>| {
        readings.into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
    };
    let mut labels: Vec<Option<Label>> = readings.into_iter().map(nearest).collect();

    // A whole download is anonymous or none of it is, so among named files "anon" is a name.
    if labels.iter().flatten().any(|label| label.platform == Platform::Canvas) {
        let numbered = labels.iter_mut().flatten().filter(|label| is_number(&label.id));
        numbered.for_each(|label| label.platform = Platform::Canvas);
    }
    // Canvas numbers each file anew, unlike whoever names them mp3_2026_02_studenta.out.
    let numbers: BTreeSet<_> = labels.iter().flatten().map(|l| (&l.id, l.upload)).collect();
    if numbers.len() * 2 <= labels.iter().flatten().count() {
        labels.fill(None);
    }
    labels
}

/// Each way to read `name`, the likeliest first.
fn readings(name: &str, late_mark: &str) -> Vec<Label> {
    let words: Vec<&str> = name.split('_').collect();
    let is_number_at = |at: usize| words.get(at).is_some_and(|word| is_number(word));
    let is_typed = |at: usize| matches!(words.get(at..), Some(["text.html" | "link.html"]));
    let follows_id = |at: usize| is_typed(at) || (is_number_at(at) && at + 1 < words.len());
    let with_id_at = |at: usize, platform, student: &[&str], late| {
        let file = words[if is_typed(at + 1) { at + 1 } else { at + 2 }..].join("_");
        let upload = words[at + 1].parse().unwrap_or(0);
        Label { late, upload, ..label(platform, &student.join("_"), words[at], &file) }
    };

    let anon = usize::from(words[0] == late_mark);
    if words.get(anon) == Some(&"anon") && follows_id(anon + 2) && words[anon + 1] != late_mark {
        return vec![with_id_at(anon + 1, Platform::CanvasAnonymous, &["anon"], anon == 1)];
    }
    let mut places: Vec<usize> =
        (1..words.len()).filter(|&at| is_number_at(at) && follows_id(at + 1)).collect();
    if let Some(&marked) = places.iter().find(|&&at| at > 1 && words[at - 1] == late_mark) {
        return vec![with_id_at(marked, Platform::Canvas, &words[..marked - 1], true)];
    }
    let ends_group_name = |at: usize| {
        let [first, second, third] = [0, 1, 2].map(|step| words[at + step].len());
        first <= GROUP_NUMBER_DIGITS && first < second && second <= third
    };
    match places[..] {
        [at, next, ..] if next == at + 1 && is_typed(next + 1) => places = vec![next],
        [at, next, ..] if next == at + 1 && ends_group_name(at) => places.swap(0, 1),
        _ => {}
    }
    places.into_iter().map(|at| with_id_at(at, Platform::Canvas, &words[..at], false)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(names: &[&str]) -> Vec<String> {
        let shown = |Label { platform, student, id, late, file, .. }| {
            format!("{platform:?}|{student}|{id}|{late}|{file}")
        };
        labels(names).into_iter().map(|label| label.map(shown).unwrap_or_default()).collect()
    }

    #[test]
    fn a_name_alone_is_taken_apart() {
        let cases = [
            ("astudent_4021_99817_mp3ou.out", "Canvas|astudent|4021|false|mp3ou.out"),
            ("astudent_LATE_4021_99817_my_3_1.out", "Canvas|astudent|4021|true|my_3_1.out"),
            ("a_student_late_4021_99817_2024_out", "Canvas|a_student|4021|true|2024_out"),
            ("late_team_4021_99817_a.out", "Canvas|late_team|4021|false|a.out"),
            ("team_1_4021_99817_mp3ou.out", "Canvas|team_1|4021|false|mp3ou.out"),
            ("sec_101_4026_99822_mp3ou.out", "Canvas|sec_101|4026|false|mp3ou.out"),
            ("astudent_42_99823_3_life.out", "Canvas|astudent|42|false|3_life.out"),
            ("astudent_7_8_mp3ou.out", "Canvas|astudent|7|false|mp3ou.out"),
            ("LATE_anon_12345_99817_mp3ou.out", "CanvasAnonymous|anon|12345|true|mp3ou.out"),
            ("astudent_4021_text.html", "Canvas|astudent|4021|false|text.html"),
            ("team_1_4021_text.html", "Canvas|team_1|4021|false|text.html"),
            ("late", ""),
            ("student_01.out", ""),
            ("a_1_2.out", ""),
        ];
        for (name, expected) in cases {
            assert_eq!(read(&[name]), [expected]);
        }
    }

    #[test]
    fn the_other_names_settle_a_doubtful_one() {
        let names = [
            "astudent_LATE_4021_99817_a.out",
            "fall_2026_4022_99818_a.out",
            "bstudent_43_99819_20261001_a.out",
            "team_late_4024_99820_a.out",
            "anon_4025_99821_a.out",
        ];
        let expected = [
            "Canvas|astudent|4021|true|a.out",
            "Canvas|fall_2026|4022|false|a.out",
            "Canvas|bstudent|43|false|20261001_a.out",
            "Canvas|team_late|4024|false|a.out",
            "Canvas|anon|4025|false|a.out",
        ];
        assert_eq!(read(&names), expected);
    }
}
