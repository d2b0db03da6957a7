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

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    None,
    Ambiguous,
    /// The index of a student.
    Student(usize),
}

/// The match of each of `people`, who come from a gradebook of `platform`.
pub fn matches(people: &[Person], platform: Platform, students: &[&Student]) -> Vec<Match> {
    let teams: BTreeMap<String, usize> = (0..students.len())
        .filter(|&index| students[index].platform == Platform::Moodle)
        .map(|index| (folded(&students[index].name), index))
        .collect();
    // Teams come first, since a team's id may by chance be that of a participant.
    let by_team = |person: &Person| match teams.get(&folded(&person.team)) {
        Some(&index) if !person.team.is_empty() => Match::Student(index),
        _ => Match::None,
    };
    let mut found: Vec<Match> = people.iter().map(by_team).collect();
    for clue in [Clue::Id, Clue::Alias, Clue::Name] {
        let rows: Vec<_> = people.iter().map(|person| clue.of_person(person)).collect();
        let students: Vec<_> =
            students.iter().map(|student| clue.of_student(student, platform)).collect();
        match_by_keys(&mut found, &rows, &students);
    }
    found
}

/// What a match can rest on.
#[derive(Clone, Copy)]
enum Clue {
    Id,
    Alias,
    Name,
}

impl Clue {
    fn of_person(self, person: &Person) -> Vec<String> {
        match self {
            Self::Id => vec![id_key(&person.id)],
            Self::Alias => person.aliases.iter().flat_map(|alias| alias_keys(alias)).collect(),
            Self::Name => name_keys(&person.name),
        }
    }

    fn of_student(self, student: &Student, gradebook: Platform) -> Vec<String> {
        // Where both sides have the system's id, the same name with another id is another person.
        let shares_ids = student.platform == gradebook && gradebook != Platform::Plain;
        match (self, student.platform) {
            (Self::Id, _) if shares_ids => vec![id_key(&student.id)],
            (Self::Alias, Platform::Plain) => vec![id_key(&student.name)],
            (Self::Alias, Platform::Blackboard | Platform::Gradescope) => {
                student.aliases.iter().chain([&student.id]).map(|id| id_key(id)).collect()
            }
            (Self::Name, _) if !shares_ids => name_keys(&student.name),
            _ => Vec::new(),
        }
    }
}

/// Matches the rows and students still unmatched that share a key with each other and no one else.
fn match_by_keys(found: &mut [Match], rows: &[Vec<String>], students: &[Vec<String>]) {
    let taken: BTreeSet<Match> = found.iter().copied().collect();
    let mut by_key: BTreeMap<&String, BTreeSet<usize>> = BTreeMap::new();
    for index in (0..students.len()).filter(|&index| !taken.contains(&Match::Student(index))) {
        for key in students[index].iter().filter(|key| !key.is_empty()) {
            by_key.entry(key).or_default().insert(index);
        }
    }
    let mut rows_of: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (row, keys) in rows.iter().enumerate() {
        if matches!(found[row], Match::Student(_)) {
            continue;
        }
        // Two are enough to know that it is ambiguous.
        let fits = keys.iter().filter_map(|key| by_key.get(key)).flat_map(|set| set.iter().take(2));
        let fits: BTreeSet<usize> = fits.copied().collect();
        for &index in &fits {
            rows_of.entry(index).or_default().push(row);
            found[row] = if fits.len() == 1 { Match::Student(index) } else { Match::Ambiguous };
        }
    }
    for row in rows_of.into_values().filter(|rows| rows.len() > 1).flatten() {
        found[row] = Match::Ambiguous;
    }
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
