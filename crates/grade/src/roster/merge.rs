//! A later download laid over the class so far.

use lifeteach_report::grading::Concern;

use super::platform::Platform;
use super::submission::{Student, Submission};
use crate::keys::{KeyIndex, Match, alias_keys, id_key, match_by_keys, name_keys};
use crate::names::folded;

/// Puts each of the `later` submissions in the place of that student's earlier one, or adds it.
pub fn merge<'a>(class: &mut Vec<Submission<'a>>, later: Vec<Submission<'a>>) {
    let keys =
        |submissions: &[Submission], clue: fn(&Student) -> Vec<String>| -> Vec<Vec<String>> {
            submissions.iter().map(|submission| clue(&submission.student)).collect()
        };
    let mut found = vec![Match::None; later.len()];
    match_by_keys(&mut found, &keys(&later, identity), &keys(class, identity));
    let certain = found.clone();

    // Work that came by mail has only a name or an id, typed by whoever saved it.
    let earlier = KeyIndex::of(keys(class, likenesses).into_iter().enumerate());
    let earlier_fit = |submission: &Submission| -> Vec<String> {
        let fits = earlier.bearers(&likenesses(&submission.student)).into_iter();
        let fits = fits.filter(|&at| may_be_same(&class[at].student, &submission.student));
        fits.map(|at| at.to_string()).collect()
    };
    let places: Vec<Vec<String>> = (0..class.len()).map(|at| vec![at.to_string()]).collect();
    match_by_keys(&mut found, &later.iter().map(earlier_fit).collect::<Vec<_>>(), &places);

    for ((mut submission, found), certain) in later.into_iter().zip(found).zip(certain) {
        match found {
            Match::One(at) => replace(&mut class[at], submission, certain == found),
            Match::Ambiguous => {
                submission.concerns.push(Concern::FitsSeveralEarlier);
                class.push(submission);
            }
            Match::None => class.push(submission),
        }
    }
}

fn replace<'a>(earlier: &mut Submission<'a>, mut later: Submission<'a>, is_certain: bool) {
    // An empty folder is no work, so it takes the place of none.
    if !later.files.iter().any(|file| file.entry.may_be_work()) {
        return;
    }
    if !is_certain {
        later.concerns.push(Concern::TakenForEarlier {
            name: later.student.name.clone(),
            download: later.download.path.display().to_string(),
        });
    }
    // The course system's name and id are what a gradebook knows.
    if later.student.platform == Platform::Plain {
        later.student = earlier.student.clone();
    }
    later.certainty = later.certainty.max(earlier.certainty);
    later.replaced = std::mem::take(&mut earlier.replaced);
    later.replaced.extend(earlier.files.iter().map(|file| file.entry));
    *earlier = later;
}

/// What is the same in two downloads of one student, and in those of no two students.
fn identity(student: &Student) -> Vec<String> {
    let Student { platform, name, id, aliases, section, .. } = student;
    let mark = match (platform, aliases.first()) {
        // Moodle numbers teams and participants apart, so one id may stand for two.
        (Platform::Moodle, _) => format!("{id} {name}"),
        _ if !id.is_empty() => id.clone(),
        (_, Some(address)) => address.clone(),
        (_, None) => format!("{}/{name}", folded(section)),
    };
    vec![format!("{platform:?} {mark}")]
}

fn likenesses(student: &Student) -> Vec<String> {
    let aliases = student.aliases.iter().flat_map(|alias| alias_keys(alias));
    let ids = [&student.id, &student.name].map(|id| id_key(id));
    name_keys(&student.name).into_iter().chain(ids).chain(aliases).collect()
}

/// Two ids from a course system, or two sections, are two students whatever their names.
fn may_be_same(one: &Student, other: &Student) -> bool {
    let has_no_id = [one, other].iter().any(|student| student.platform == Platform::Plain);
    let sections = [one, other].map(|student| folded(&student.section));
    has_no_id && (sections[0] == sections[1] || sections.iter().any(String::is_empty))
}
