//! Filling the scores into a copy of the instructor's own Canvas or Moodle export.

mod columns;
mod fill;
mod matching;
mod table;

use lifeteach_assignment::Assignment;

use self::columns::Columns;
pub use self::fill::Filled;
use self::table::Table;
use crate::names::folded;
use crate::roster::Platform;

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
    /// No column has the name, or several have.
    #[error("it has no single column for \"{wanted}\". Choose with --column:\n  {choices}")]
    Column {
        /// The name that was looked for.
        wanted: String,
        /// The headings to choose from, one a line.
        choices: String,
    },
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
        let (column, is_new_column) = match (&columns::titled(&table, wanted)[..], column) {
            (&[only], _) => (only, false),
            ([], None) if !is_worksheet => match only_open_assignment(&table, &who) {
                Some(only) => (only, false),
                // Both systems ask, at the import, which assignment a new column is for.
                None => (table.add_column(wanted), true),
            },
            (found, _) => return Err(no_single_column(&table, wanted, found)),
        };
        Ok(Self { table, who, column, is_new_column, points: assignment.rubric.points })
    }
}

/// The export's only assignment, unless it has scores, which could be those of other work.
fn only_open_assignment(table: &Table, who: &Columns) -> Option<usize> {
    let [only] = columns::assignments(table)[..] else { return None };
    let mut rows = table.body().filter(|&row| who.person(table, row).is_some());
    rows.all(|row| matches!(table.get(row, only).as_str(), "" | "-")).then_some(only)
}

fn no_single_column(table: &Table, wanted: &str, found: &[usize]) -> GradebookError {
    let all = (0..table.headings.len()).collect();
    let lists = [found.to_vec(), columns::assignments(table), all];
    let choices = lists.into_iter().find(|list| !list.is_empty()).unwrap_or_default();
    let choices: Vec<&str> = choices.iter().map(|&column| &table.headings[column][..]).collect();
    GradebookError::Column { wanted: wanted.to_owned(), choices: choices.join("\n  ") }
}
