//! Whose work each row of a gradebook gets the score of.

use lifeteach_report::grading::Unfilled;

use super::columns::{Columns, Person};
use super::teams::Teams;
use crate::keys::{Match, alias_keys, could_be, id_key, match_by_keys, name_keys};
use crate::roster::{Platform, Student};
use crate::table::Table;

/// A row that is about someone.
pub struct Row {
    /// Its index in the table.
    pub at: usize,
    pub person: Person,
    pub owner: Owner,
}

/// The submission that a row stands for, by its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Student(usize),
    /// One that other rows may share.
    Team(usize),
    Nobody(Unfilled),
}

impl Owner {
    pub fn submission(self) -> Option<usize> {
        match self {
            Self::Student(at) | Self::Team(at) => Some(at),
            Self::Nobody(_) => None,
        }
    }
}

pub fn rows(table: &Table, who: &Columns, students: &[&Student]) -> Vec<Row> {
    let person = |at| Some((at, who.person(table, at)?));
    let (rows, people): (Vec<usize>, Vec<Person>) = table.body().filter_map(person).unzip();
    let mut found = vec![Match::None; people.len()];
    for clue in [Clue::Id, Clue::Alias, Clue::Name] {
        let these: Vec<_> = people.iter().map(|person| clue.of_person(person)).collect();
        let those: Vec<_> = students.iter().map(|s| clue.of_student(s, who.platform)).collect();
        match_by_keys(&mut found, &these, &those);
    }

    let is_named_otherwise = |index: usize| match found[index] {
        Match::One(at) if !people[index].name.is_empty() => {
            // Under blind marking, Moodle's word for "Participant" stands for each name.
            let (written, id) = (&students[at].name, table.get(rows[index], who.id));
            !could_be(written, &people[index].name) && !could_be(written, &id)
        }
        _ => false,
    };
    let named_otherwise = (0..rows.len()).filter(|&index| is_named_otherwise(index)).count();
    let matched = found.iter().filter(|found| matches!(found, Match::One(_))).count();
    let has_platform = |platform| students.iter().any(|student| student.platform == platform);
    let unmatched = match who.platform {
        Platform::Canvas if has_platform(Platform::CanvasAnonymous) => Unfilled::Anonymous,
        Platform::Canvas if has_platform(Platform::Canvas) && named_otherwise > 0 => {
            Unfilled::MayBeInGroup
        }
        _ => Unfilled::NoSubmission,
    };
    let teams = Teams::of(table, who, &rows, students);
    // Moodle numbers teams and participants apart, so a team's id is some participant's too. One
    // other name among many is only a name that was changed.
    let doubts_ids =
        who.platform == Platform::Moodle && (teams.exist() || named_otherwise * 2 > matched);
    let owner = |index: usize| match (teams.of_row(index), found[index]) {
        (Match::One(at), _) if students[at].id.is_empty() => Owner::Nobody(Unfilled::DefaultGroup),
        (Match::One(at), _) => Owner::Team(at),
        (Match::Ambiguous, _) | (_, Match::Ambiguous) => Owner::Nobody(Unfilled::Ambiguous),
        (_, Match::One(at)) if teams.includes(at) => Owner::Nobody(unmatched),
        (_, Match::One(at))
            if doubts_ids
                && students[at].platform == Platform::Moodle
                && is_named_otherwise(index) =>
        {
            Owner::Nobody(Unfilled::IdOfAnother)
        }
        (_, Match::One(at)) => Owner::Student(at),
        (_, Match::None) => Owner::Nobody(unmatched),
    };
    let owners: Vec<Owner> = (0..rows.len()).map(owner).collect();
    let rows = rows.into_iter().zip(people).zip(owners);
    rows.map(|((at, person), owner)| Row { at, person, owner }).collect()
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
            (_, Platform::CanvasAnonymous) => Vec::new(),
            _ if shares_ids => Vec::new(),
            (Self::Alias, Platform::Plain) => vec![id_key(&student.name)],
            (Self::Alias, Platform::Blackboard | Platform::Gradescope) => {
                student.aliases.iter().chain([&student.id]).map(|id| id_key(id)).collect()
            }
            (Self::Name, _) => name_keys(&student.name),
            _ => Vec::new(),
        }
    }
}
