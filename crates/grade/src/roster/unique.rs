//! Giving each student a name and a page that no other has.

use std::collections::{BTreeMap, BTreeSet};

use lifeteach_report::words::printable;

use super::submission::{Student, Submission};
use crate::names;

/// Sorts the class by name, and fills in each student's `shown` and `page`.
pub fn tell_apart(submissions: &mut [Submission]) {
    submissions.sort_by_cached_key(|submission| submission.student.name.to_lowercase());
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
