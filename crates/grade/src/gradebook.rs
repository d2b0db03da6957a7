//! Filling the scores into a copy of the instructor's own Canvas, Moodle or Blackboard export.

mod columns;
mod comments;
mod error;
mod fill;
mod headings;
mod matching;
mod target;
mod teams;

use lifeteach_assignment::Assignment;

use self::columns::Columns;
pub use self::error::GradebookError;
pub use self::matching::{Owner, Row};
use self::target::Target;
use crate::roster::{Platform, Student};
use crate::table::Table;

/// The fewest cells that tell a row of headings from a title above it.
const FEWEST_HEADINGS: usize = 3;

/// An export, with the column that the scores go in.
pub struct Gradebook {
    table: Table,
    who: Columns,
    target: Target,
    /// Whether a row that has a score is left as it is.
    pub keeps_scores: bool,
}

/// What is to be entered in one row.
pub struct Entry {
    pub percent: Option<f64>,
    /// For the student to read.
    pub comment: String,
}

impl Gradebook {
    /// Reads an export. The scores will go in `column`, or else in the one for `assignment`.
    pub fn parse(
        bytes: &[u8],
        column: Option<&str>,
        assignment: &Assignment,
    ) -> Result<Self, GradebookError> {
        Table::admit(bytes)?;
        // In another language, only the scores' own heading tells which row has the headings.
        let has_column = |cells: &[String]| {
            cells.iter().filter(|cell| !cell.is_empty()).count() >= FEWEST_HEADINGS
                && !headings::titled(cells, column.unwrap_or(&assignment.title)).is_empty()
        };
        let table =
            Table::parse(bytes, columns::are_headings).or_else(|| Table::parse(bytes, has_column));
        let mut table = table.ok_or_else(|| match column {
            Some(column) => GradebookError::NoSuchHeading(column.to_owned()),
            None => GradebookError::NoHeadings,
        })?;
        let who = Columns::of(&table);
        let target = Target::find(&mut table, &who, column, assignment)?;
        // Canvas imports commas and semicolons only.
        if who.platform == Platform::Canvas && table.delimiter != b';' {
            table.delimiter = b',';
        }
        Ok(Self { table, who, target, keeps_scores: false })
    }

    /// The rows that are about someone, each with the one of `students` whose work it gets.
    pub(crate) fn rows(&self, students: &[&Student]) -> Vec<Row> {
        matching::rows(&self.table, &self.who, students)
    }

    /// Whether the rows have the ids that Moodle gives the participants of one assignment.
    pub(crate) fn is_worksheet(&self) -> bool {
        self.who.platform == Platform::Moodle
    }
}
