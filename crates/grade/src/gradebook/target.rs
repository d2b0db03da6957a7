//! The column that the scores go in, and what its cells and their neighbors say.

use lifeteach_assignment::Assignment;

use super::columns::{Columns, is_points_row};
use super::error::GradebookError;
use super::headings::{self, blackboard_points};
use crate::names::folded;
use crate::roster::Platform;
use crate::table::{Table, number};

/// What course systems write where there is no score, folded.
const NO_SCORE: [&str; 4] = ["", "na", "needsgrading", "inprogress"];

/// "No", in the languages of the larger Moodle sites.
const NO: &str = "no nein non não nee nej nei ei nie ne nem nu hayır нет ні όχι لا לא いいえ 否 아니오 \
                  tidak không";

pub struct Target {
    pub column: usize,
    pub is_new: bool,
    /// What a score of 100 is worth where the export does not say.
    pub points: f64,
    /// Canvas's row of maximums.
    pub points_row: Option<usize>,
    /// A worksheet's column of maximums.
    maximums: Option<usize>,
    /// The columns in which a worksheet may say whether a grade can be changed.
    locks: Vec<usize>,
}

impl Target {
    /// The column `named`, or else the one for `assignment`, which is added if need be.
    pub fn find(
        table: &mut Table,
        who: &Columns,
        named: Option<&str>,
        assignment: &Assignment,
    ) -> Result<Self, GradebookError> {
        let is_worksheet = who.platform == Platform::Moodle;
        let wanted = named.unwrap_or(if is_worksheet { "Grade" } else { &assignment.title });
        let (column, is_new) = match (&headings::titled(&table.headings, wanted)[..], named) {
            (&[only], _) => (only, false),
            ([], None) if !is_worksheet => match only_open_assignment(table, who) {
                Some(only) => (only, false),
                // The import asks which assignment a new column is for.
                None => (table.add_column(wanted), true),
            },
            (found, _) => return Err(no_single_column(table, wanted, found)),
        };
        // In any language, the grade is followed by its maximum or scale, then perhaps by the
        // state of the marking, and then by whether it can be changed.
        let is_translated = is_worksheet && table.column(&["identifier"]).is_none();
        let (maximums, locks) = if is_translated {
            (Some(column + 1), vec![column + 2, column + 3])
        } else {
            (table.column(&["maximumgrade"]), Vec::from_iter(table.column(&["gradecanbechanged"])))
        };
        let points_row = table.body().find(|&row| is_points_row(table, row));
        let points = assignment.rubric.points;
        let target = Self { column, is_new, points, points_row, maximums, locks };
        target.ensure_takes_points(table, is_worksheet)?;
        Ok(target)
    }

    /// What `row` is scored out of, as the export writes it. It is empty if the export does not say.
    pub fn maximum(&self, table: &Table, row: usize) -> String {
        match (blackboard_points(&table.headings[self.column]), self.points_row) {
            (Some((points, _)), _) => points.to_owned(),
            (None, Some(points_row)) => table.get(points_row, self.column),
            (None, None) => table.get(row, self.maximums),
        }
    }

    /// The score that `row` has already.
    pub fn earlier_score(&self, table: &Table, row: usize) -> Option<String> {
        Some(table.get(row, self.column)).filter(|cell| is_score(cell))
    }

    pub fn is_excused(&self, table: &Table, row: usize) -> bool {
        is_excuse(&table.get(row, self.column))
    }

    pub fn is_locked(&self, table: &Table, row: usize) -> bool {
        let mut cells = self.locks.iter().map(|&column| table.get(row, column).to_lowercase());
        cells.any(|cell| NO.split(' ').any(|no| no == cell))
    }

    fn ensure_takes_points(&self, table: &Table, is_worksheet: bool) -> Result<(), GradebookError> {
        let heading = &table.headings[self.column];
        let maximums = || table.body().map(|row| self.maximum(table, row));
        // A scale's levels stand in one cell, a line each.
        let has_levels = maximums().any(|maximum| maximum.contains('\n'));
        if is_worksheet && (has_levels || table.column(&["scale"]).is_some()) {
            return Err(GradebookError::Scale);
        }
        let is_in_points = |(points, display): (&str, &str)| {
            display == "Score" || (display == "Percentage" && number(points) == Some(100.0))
        };
        if !blackboard_points(heading).is_none_or(is_in_points) {
            return Err(GradebookError::NotPoints(heading.clone()));
        }
        if maximums().any(|maximum| number(&maximum) == Some(0.0)) {
            return Err(GradebookError::NoPoints(heading.clone()));
        }
        Ok(())
    }
}

fn is_score(cell: &str) -> bool {
    !NO_SCORE.contains(&folded(cell).as_str()) && !is_excuse(cell)
}

fn is_excuse(cell: &str) -> bool {
    matches!(folded(cell).as_str(), "ex" | "excused" | "exempt")
}

/// The export's only assignment, unless it has scores, which could be those of other work.
fn only_open_assignment(table: &Table, who: &Columns) -> Option<usize> {
    let [only] = headings::assignments(&table.headings)[..] else { return None };
    let mut rows = table.body().filter(|&row| who.person(table, row).is_some());
    rows.all(|row| !is_score(&table.get(row, only))).then_some(only)
}

fn no_single_column(table: &Table, wanted: &str, found: &[usize]) -> GradebookError {
    let all = (0..table.headings.len()).collect();
    let lists = [found.to_vec(), headings::assignments(&table.headings), all];
    let choices = lists.into_iter().find(|list| !list.is_empty()).unwrap_or_default();
    let choices: Vec<&str> = choices.iter().map(|&column| &table.headings[column][..]).collect();
    GradebookError::Column { wanted: wanted.to_owned(), choices: choices.join("\n  ") }
}
