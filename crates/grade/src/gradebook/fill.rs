//! Writing the scores into the rows.

use std::collections::BTreeSet;

use lifeteach_report::words::printable;
use serde::Serialize;

use super::matching::{self, Match};
use super::{Gradebook, columns};
use crate::grade::Grade;
use crate::names::folded;
use crate::roster::Platform;
use crate::score::in_points;

/// What was done to a gradebook.
#[derive(Debug, Default, Serialize)]
pub struct Filled {
    /// The heading of the column that was filled.
    pub column: String,
    /// Whether that column had to be added.
    pub added: bool,
    /// How many rows got a score.
    pub filled: usize,
    /// How many of those had another score before.
    pub replaced: usize,
    /// What the scores are out of, where the export did not say.
    pub assumed_maximum: Option<f64>,
    /// The rows that were left as they were.
    pub unfilled_rows: Vec<UnfilledRow>,
    /// The students who have no row.
    pub unmatched_students: Vec<String>,
}

/// A row that got no score.
#[derive(Debug, Serialize)]
pub struct UnfilledRow {
    /// Its line in the instructor's file.
    pub line: u64,
    /// Its name, or else its id.
    pub student: String,
    /// Why not.
    pub reason: &'static str,
}

impl Gradebook {
    /// The copy with the scores in it, and an account of the rows.
    pub(crate) fn fill(mut self, grades: &[Grade]) -> (Vec<u8>, Filled) {
        let person = |row| Some((row, self.who.person(&self.table, row)?));
        let (rows, people): (Vec<_>, Vec<_>) = self.table.body().filter_map(person).unzip();
        let students: Vec<_> = grades.iter().map(|grade| &grade.student).collect();
        let matches = matching::matches(&people, self.who.platform, &students);
        let points_row = self.table.body().find(|&row| columns::is_points_row(&self.table, row));
        if let (true, Some(row)) = (self.is_new_column, points_row) {
            self.table.set(row, self.column, &self.written(self.points, ""));
        }

        let column = printable(&self.table.headings[self.column]);
        let mut account = Filled { column, added: self.is_new_column, ..Filled::default() };
        for ((row, person), &found) in rows.into_iter().zip(people).zip(&matches) {
            self.who.names.iter().for_each(|&column| self.table.defuse(row, column));
            match self.percent_for(row, found, grades) {
                Ok(percent) => {
                    let maximum = self.maximum(row, points_row);
                    let score = in_points(percent, number(&maximum).unwrap_or(self.points));
                    let old = number(&self.table.get(row, self.column));
                    if number(&maximum).is_none() {
                        account.assumed_maximum = Some(self.points);
                    }
                    account.filled += 1;
                    account.replaced += usize::from(old.is_some_and(|old| old != score));
                    self.table.set(row, self.column, &self.written(score, &maximum));
                }
                Err(reason) => {
                    let name = if person.name.is_empty() { person.id } else { person.name };
                    let (line, student) = (self.table.line(row), printable(&name));
                    account.unfilled_rows.push(UnfilledRow { line, student, reason });
                }
            }
        }
        let matches = BTreeSet::from_iter(matches);
        let unmatched = (0..grades.len()).filter(|&at| !matches.contains(&Match::Student(at)));
        account.unmatched_students = unmatched.map(|at| students[at].shown.clone()).collect();
        (self.table.to_bytes(), account)
    }

    /// The score that goes in `row`, or why none does.
    fn percent_for(&self, row: usize, found: Match, grades: &[Grade]) -> Result<u8, &'static str> {
        let can_change = self.table.get(row, self.table.column(&["gradecanbechanged"]));
        match found {
            _ if self.table.get(row, self.column).eq_ignore_ascii_case("EX") => Err("excused"),
            _ if folded(&can_change) == "no" => Err("locked"),
            Match::None => Err("no submission matches it"),
            Match::Ambiguous => Err("its name or id fits more than one student"),
            Match::Student(at) => {
                grades[at].score.ok_or("no output could be read, so it needs a look")
            }
        }
    }

    /// The cell that says what `row` is scored out of.
    fn maximum(&self, row: usize, points_row: Option<usize>) -> String {
        match (points_row, self.who.platform) {
            (Some(points_row), _) => self.table.get(points_row, self.column),
            // In any language, the maximum stands right after the grade.
            (None, Platform::Moodle) => {
                let is_english = self.table.column(&["identifier"]).is_some();
                let beside = (!is_english).then_some(self.column + 1);
                self.table.get(row, self.table.column(&["maximumgrade"]).or(beside))
            }
            (None, _) => String::new(),
        }
    }

    /// `value` with the decimal mark of `example`, or else the one that goes with the delimiter.
    fn written(&self, value: f64, example: &str) -> String {
        let has_comma = match example.rfind([',', '.']) {
            Some(at) => example[at..].starts_with(','),
            None => self.table.delimiter == b';',
        };
        value.to_string().replace('.', if has_comma { "," } else { "." })
    }
}

/// A number with either decimal mark, and perhaps the other between its thousands.
fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once([',', '.']).unwrap_or((cell, ""));
    let number: f64 =
        format!("{}.{fraction}", whole.replace([',', '.', ' ', '\u{a0}'], "")).parse().ok()?;
    Some(number).filter(|number| number.is_finite())
}
