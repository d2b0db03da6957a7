//! Filling the scores into a copy of the instructor's own Canvas or Moodle export.

mod columns;
mod matching;
mod table;

use std::collections::BTreeSet;

use lifeteach_assignment::Assignment;
use lifeteach_report::words::printable;
use serde::Serialize;

use self::columns::Columns;
use self::matching::Match;
use self::table::Table;
use crate::grade::Grade;
use crate::names::folded;
use crate::roster::Platform;
use crate::score::in_points;

/// The most bytes of a gradebook.
pub const MAX_GRADEBOOK_BYTES: usize = 32 << 20;

/// An export, with the column that the scores go in.
pub struct Gradebook {
    table: Table,
    who: Columns,
    column: usize,
    is_new_column: bool,
    /// What a score of 100 is worth where the export does not say.
    points: f64,
}

/// Why a gradebook cannot be filled.
#[derive(Debug, thiserror::Error)]
pub enum GradebookError {
    /// It is past the limit.
    #[error("it is larger than the limit of {} MiB", MAX_GRADEBOOK_BYTES >> 20)]
    TooLarge,
    /// It is in a spreadsheet's own format.
    #[error("it is a workbook. Save it as CSV, or export it again as plain text.")]
    Workbook,
    /// It has no row of headings that we know.
    #[error(
        "it has no row of headings from Canvas (Student, ID) or Moodle (Identifier, or First name \
         and Last name). For a Moodle worksheet in another language, name its grade column with \
         --column."
    )]
    NoHeadings,
    /// Not exactly one column has the name.
    #[error("{} for \"{wanted}\". Choose one of these with --column:\n  {}",
        if *.found == 0 { "it has no column" } else { "it has several columns" }, .headings.join("\n  "))]
    Column {
        /// The name that was looked for.
        wanted: String,
        /// How many columns have it.
        found: usize,
        /// Those to choose from.
        headings: Vec<String>,
    },
}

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
    /// Reads an export. The scores will go in `column`, or else in the one for `assignment`.
    pub fn parse(
        bytes: &[u8],
        column: Option<&str>,
        assignment: &Assignment,
    ) -> Result<Self, GradebookError> {
        if bytes.len() > MAX_GRADEBOOK_BYTES {
            return Err(GradebookError::TooLarge);
        }
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(GradebookError::Workbook);
        }
        let has_column =
            |cells: &[String]| column.is_some_and(|name| cells.contains(&folded(name)));
        let table =
            Table::parse(bytes, columns::are_headings).or_else(|| Table::parse(bytes, has_column));
        let mut table = table.ok_or(GradebookError::NoHeadings)?;
        let who = Columns::of(&table).ok_or(GradebookError::NoHeadings)?;

        let is_worksheet = who.platform == Platform::Moodle;
        let wanted = column.unwrap_or(if is_worksheet { "Grade" } else { &assignment.title });
        let mut found = columns::titled(&table, wanted);
        let is_blank = |row, column| matches!(table.get(row, column).as_str(), "" | "-");
        let is_unused = |column| {
            table.body().all(|row| is_blank(row, column) || who.person(&table, row).is_none())
        };
        if let (None, [], &[only]) = (column, &found[..], &columns::assignments(&table)[..])
            && is_unused(only)
        {
            found.push(only);
        }
        let points = assignment.rubric.points;
        let (column, is_new_column) = match found[..] {
            [only] => (only, false),
            // Both systems ask, at the import, which assignment a new column is for.
            [] if column.is_none() && !is_worksheet => (table.add_column(wanted), true),
            _ => {
                let all = || (0..table.headings.len()).collect();
                let choices = [found.clone(), columns::assignments(&table)]
                    .into_iter()
                    .find(|c| !c.is_empty());
                let headings =
                    choices.unwrap_or_else(all).into_iter().map(|c| table.headings[c].clone());
                let (wanted, found) = (wanted.to_owned(), found.len());
                return Err(GradebookError::Column { wanted, found, headings: headings.collect() });
            }
        };
        Ok(Self { table, who, column, is_new_column, points })
    }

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
        let mut matched = BTreeSet::new();
        let can_change = self.table.column(&["gradecanbechanged"]);
        for ((row, person), found) in rows.into_iter().zip(people).zip(matches) {
            self.who.names.iter().for_each(|&column| self.table.defuse(row, column));
            let old = self.table.get(row, self.column);
            let percent = match found {
                Match::None => Err("no submission matches it"),
                Match::Ambiguous => Err("its name or id fits more than one student"),
                Match::Student(index) => {
                    matched.insert(index);
                    match grades[index].score {
                        _ if old.eq_ignore_ascii_case("EX") => Err("excused"),
                        _ if folded(&self.table.get(row, can_change)) == "no" => Err("locked"),
                        score => score.ok_or("no output could be read, so it needs a look"),
                    }
                }
            };
            match percent {
                Ok(percent) => {
                    let maximum = self.maximum(row, points_row);
                    let score = in_points(percent, number(&maximum).unwrap_or(self.points));
                    account.filled += 1;
                    account.replaced += usize::from(number(&old).is_some_and(|old| old != score));
                    self.table.set(row, self.column, &self.written(score, &maximum));
                }
                Err(reason) => {
                    let student =
                        printable(if person.name.is_empty() { &person.id } else { &person.name });
                    account.unfilled_rows.push(UnfilledRow {
                        line: self.table.line(row),
                        student,
                        reason,
                    });
                }
            }
        }
        let unmatched = (0..grades.len()).filter(|index| !matched.contains(index));
        account.unmatched_students = unmatched.map(|index| students[index].shown.clone()).collect();
        (self.table.to_bytes(), account)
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
