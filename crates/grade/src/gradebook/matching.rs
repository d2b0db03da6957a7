//! Which student each row of a gradebook stands for. A doubtful match is no match.

use std::collections::{BTreeMap, BTreeSet};

use crate::names::folded;
use crate::roster::{Platform, Student};

/// What a row says about its student.
#[derive(Debug, Default)]
pub struct Person {
    /// The id that the same system puts in the names of its downloads, or nothing.
    pub id: String,
    /// Student numbers, logins and email addresses.
    pub aliases: Vec<String>,
    pub name: String,
    pub team: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Match {
    None,
    Ambiguous,
    /// The index of a student.
    Student(usize),
}

/// The match of each of `people`, who come from a gradebook of `platform`.
pub fn matches(people: &[Person], platform: Platform, students: &[&Student]) -> Vec<Match> {
    let mut found = vec![Match::None; people.len()];
    let mut taken = BTreeSet::new();
    // Where both sides have the system's id, the same name with another id is another person.
    let has_id = |student: &Student| student.platform == platform && platform != Platform::Plain;
    let name_of = |student: &Student| folded(&student.name);
    let teams: BTreeMap<String, usize> = (0..students.len())
        .filter(|&index| students[index].platform == Platform::Moodle)
        .map(|index| (name_of(students[index]), index))
        .collect();
    for (person, found) in
        people.iter().zip(&mut found).filter(|(person, _)| !person.team.is_empty())
    {
        if let Some(&index) = teams.get(&folded(&person.team)) {
            *found = Match::Student(index);
            taken.insert(index);
        }
    }

    type Keys<'a, T> = &'a dyn Fn(&T) -> Vec<String>;
    let rounds: [(Keys<Person>, Keys<Student>); 3] = [
        (&|person| vec![id_key(&person.id)], &|student| {
            Vec::from_iter(has_id(student).then(|| id_key(&student.id)))
        }),
        (
            &|person| person.aliases.iter().flat_map(|alias| alias_keys(alias)).collect(),
            &|student| {
                let own = match student.platform {
                    Platform::Plain => Some(&student.name),
                    Platform::Blackboard | Platform::Gradescope => Some(&student.id),
                    Platform::Canvas | Platform::Moodle => None,
                };
                own.into_iter().chain(&student.aliases).map(|alias| id_key(alias)).collect()
            },
        ),
        (&|person| name_keys(&person.name), &|student| {
            if has_id(student) { Vec::new() } else { name_keys(&student.name) }
        }),
    ];
    for (keys_of_person, keys_of_student) in rounds {
        let mut by_key: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        for index in (0..students.len()).filter(|index| !taken.contains(index)) {
            for key in keys_of_student(students[index]).into_iter().filter(|key| !key.is_empty()) {
                by_key.entry(key).or_default().insert(index);
            }
        }
        let mut rows_of: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for row in 0..people.len() {
            if matches!(found[row], Match::Student(_)) {
                continue;
            }
            let keys = keys_of_person(&people[row]);
            // Two are enough to know that it is ambiguous.
            let fits =
                keys.iter().filter_map(|key| by_key.get(key)).flat_map(|set| set.iter().take(2));
            let fits: BTreeSet<usize> = fits.copied().collect();
            fits.iter().for_each(|&index| rows_of.entry(index).or_default().push(row));
            found[row] = match Vec::from_iter(fits)[..] {
                [] => found[row],
                [index] => Match::Student(index),
                _ => Match::Ambiguous,
            };
        }
        for (index, rows) in rows_of {
            match rows[..] {
                [row] if found[row] == Match::Student(index) => drop(taken.insert(index)),
                _ => rows.iter().for_each(|&row| found[row] = Match::Ambiguous),
            }
        }
    }
    found
}

/// An id without what a spreadsheet does to a number: `0042` becomes `42`, and `4021` `4,021.00`.
fn id_key(id: &str) -> String {
    let id = id.trim().to_lowercase();
    if !id.chars().all(|c| c.is_ascii_digit() || ".,' \u{a0}".contains(c)) {
        return id;
    }
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| id.strip_suffix(zeros));
    folded(whole.unwrap_or(&id)).trim_start_matches('0').to_owned()
}

/// An email address also stands for the login before its `@`.
fn alias_keys(alias: &str) -> impl Iterator<Item = String> {
    [alias].into_iter().chain(alias.split_once('@').map(|(login, _)| login)).map(id_key)
}

/// A name with the family name first and last.
fn name_keys(name: &str) -> Vec<String> {
    let halves = name.split_once(',').or(name.rsplit_once(' '));
    let turned = halves.map(|(first, second)| folded(second) + &folded(first));
    [folded(name)].into_iter().chain(turned).collect()
}
