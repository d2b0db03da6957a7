//! Whose work each row of a gradebook gets the score of.

use std::collections::{BTreeMap, BTreeSet};

use lifeteach_report::grading::Unfilled;

use super::columns::{Columns, Person};
use crate::keys::{Match, alias_keys, could_be, id_key, match_by_keys, name_keys};
use crate::names::folded;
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
    let has_platform = |platform| students.iter().any(|student| student.platform == platform);
    let unmatched = match who.platform {
        Platform::Canvas if has_platform(Platform::CanvasAnonymous) => Unfilled::Anonymous,
        Platform::Canvas
            if has_platform(Platform::Canvas) && (0..rows.len()).any(is_named_otherwise) =>
        {
            Unfilled::MayBeInGroup
        }
        _ => Unfilled::NoSubmission,
    };
    let teams = (who.platform == Platform::Moodle).then(|| Teams::of(table, who, &rows, students));
    let owner = |index: usize| match (found[index], &teams) {
        (_, Some(teams)) if let Some(owner) = teams.owner_of(index) => owner,
        // Moodle numbers teams and participants apart, so a team's id is some participant's too.
        (Match::One(at), Some(teams))
            if students[at].platform == Platform::Moodle
                && (teams.includes(at) || is_named_otherwise(index)) =>
        {
            Owner::Nobody(if teams.exist() { unmatched } else { Unfilled::IdOfAnother })
        }
        (Match::One(at), _) => Owner::Student(at),
        (Match::Ambiguous, _) => Owner::Nobody(Unfilled::Ambiguous),
        (Match::None, _) => Owner::Nobody(unmatched),
    };
    let owners: Vec<Owner> = (0..rows.len()).map(owner).collect();
    let rows = rows.into_iter().zip(people).zip(owners);
    rows.map(|((at, person), owner)| Row { at, person, owner }).collect()
}

/// The teams of a Moodle worksheet that have a submission in their name.
struct Teams {
    /// For each row.
    owners: Vec<Option<Owner>>,
    submissions: BTreeSet<usize>,
}

impl Teams {
    fn of(table: &Table, who: &Columns, rows: &[usize], students: &[&Student]) -> Self {
        let cells = |column| rows.iter().map(move |&row| table.get(row, column));
        // A student may have the name of a marker, or of a status, and is still no team.
        let people: BTreeSet<String> =
            cells(who.names.first().copied()).map(|n| folded(&n)).collect();
        let team_name = |student: &&Student| {
            let is_team =
                student.platform == Platform::Moodle && !people.contains(&folded(&student.name));
            if is_team { student.name.clone() } else { String::new() }
        };
        let submitted: Vec<String> = students.iter().map(team_name).collect();

        // Its heading is translated, so the column is the one that names the most submissions.
        let keys: BTreeSet<String> = submitted.iter().map(|name| folded(name)).collect();
        let naming = |column: usize| {
            cells(Some(column))
                .map(|cell| folded(&cell))
                .filter(|key| !key.is_empty() && keys.contains(key))
                .count()
        };
        let columns = (0..table.headings.len()).map(|column| (naming(column), column));
        let column = columns.filter(|&(named, _)| named > 0).max().map(|(_, column)| column);
        let names = Vec::from_iter(BTreeSet::from_iter(cells(column)));

        // "Team 1.1" and "Team 11" differ only until they are folded.
        let mut found = vec![Match::None; names.len()];
        for key in [str::to_owned, folded] {
            let keyed =
                |names: &[String]| -> Vec<_> { names.iter().map(|n| vec![key(n)]).collect() };
            match_by_keys(&mut found, &keyed(&names), &keyed(&submitted));
        }
        let owner = |found: &Match| match *found {
            Match::One(at) if students[at].id.is_empty() => {
                Some(Owner::Nobody(Unfilled::DefaultGroup))
            }
            Match::One(at) => Some(Owner::Team(at)),
            Match::Ambiguous => Some(Owner::Nobody(Unfilled::Ambiguous)),
            Match::None => None,
        };
        let by_name: BTreeMap<&String, _> = names.iter().zip(found.iter().map(owner)).collect();
        let named: BTreeSet<String> = names.iter().map(|name| folded(name)).collect();
        let is_named =
            |&at: &usize| !submitted[at].is_empty() && named.contains(&folded(&submitted[at]));
        Self {
            owners: cells(column).map(|name| by_name[&name]).collect(),
            submissions: (0..students.len()).filter(is_named).collect(),
        }
    }

    fn owner_of(&self, index: usize) -> Option<Owner> {
        self.owners[index]
    }

    fn includes(&self, submission: usize) -> bool {
        self.submissions.contains(&submission)
    }

    fn exist(&self) -> bool {
        !self.submissions.is_empty()
    }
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
