//! The teams of a Moodle worksheet that have a submission in their name.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::Columns;
use crate::keys::{Match, match_by_keys};
use crate::names::folded;
use crate::roster::{Platform, Student};
use crate::table::Table;

#[derive(Default)]
pub struct Teams {
    /// For each row, its team's submission.
    found: Vec<Match>,
    /// The submissions that are named as teams are.
    submissions: BTreeSet<usize>,
}

impl Teams {
    pub fn of(table: &Table, who: &Columns, rows: &[usize], students: &[&Student]) -> Self {
        if who.platform != Platform::Moodle {
            return Self::default();
        }
        let cells = |column| rows.iter().map(move |&row| table.get(row, column));
        // A student whose name also stands in another column, as a marker's may, is no team.
        let people: BTreeSet<_> = cells(who.names.first().copied()).map(|n| folded(&n)).collect();
        let team_name = |student: &&Student| match student.platform {
            Platform::Moodle if !people.contains(&folded(&student.name)) => student.name.clone(),
            _ => String::new(),
        };
        let submitted: Vec<String> = students.iter().map(team_name).collect();

        // Its heading is translated, so the column is the one that most often names a submission.
        let mut keys: BTreeSet<String> = submitted.iter().map(|name| folded(name)).collect();
        keys.remove("");
        let naming =
            |column| cells(Some(column)).filter(|cell| keys.contains(&folded(cell))).count();
        let columns = (0..table.headings.len()).map(|column| (naming(column), column));
        let Some((1.., column)) = columns.max() else { return Self::default() };
        let teams = Vec::from_iter(BTreeSet::from_iter(cells(Some(column))));

        // "Team 1.1" and "Team 11" differ only until they are folded.
        let mut found = vec![Match::None; teams.len()];
        for key in [str::to_owned, folded] {
            let keyed = |names: &[String]| Vec::from_iter(names.iter().map(|name| vec![key(name)]));
            match_by_keys(&mut found, &keyed(&teams), &keyed(&submitted));
        }
        let named: BTreeSet<String> = teams.iter().map(|team| folded(team)).collect();
        let is_named = |name: &String| !name.is_empty() && named.contains(&folded(name));
        let by_team: BTreeMap<&String, Match> = teams.iter().zip(found).collect();
        Self {
            found: cells(Some(column)).map(|team| by_team[&team]).collect(),
            submissions: (0..students.len()).filter(|&at| is_named(&submitted[at])).collect(),
        }
    }

    /// The submission of the team of the row at `index`.
    pub fn of_row(&self, index: usize) -> Match {
        self.found.get(index).copied().unwrap_or(Match::None)
    }

    pub fn includes(&self, submission: usize) -> bool {
        self.submissions.contains(&submission)
    }

    pub fn exist(&self) -> bool {
        !self.submissions.is_empty()
    }
}
