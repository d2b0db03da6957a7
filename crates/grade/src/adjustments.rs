//! The instructor's own file of regrades, bonuses and comments.

mod line;
mod whom;

use lifeteach_check::score::{Adjustment, Change};
use lifeteach_report::words::printable;

use self::line::Line;
pub use self::whom::{Addressed, Addressee};
use crate::gradebook::Row;
use crate::names::folded;
use crate::roster::Student;
use crate::table::{Table, TableError, number};

/// The folded headings of each column, the documented one first.
const STUDENT: [&str; 4] = ["student", "students", "name", "id"];
const SCORE: [&str; 3] = ["score", "scores", "adjustment"];
const COMMENT: [&str; 2] = ["comment", "comments"];

/// The rows of the file, in order.
#[derive(Default)]
pub struct Adjustments(Vec<Line>);

/// Why the file cannot be used. Each message follows its name and a colon.
#[derive(Debug, thiserror::Error)]
pub enum AdjustmentsError {
    /// It is no table of text.
    #[error(transparent)]
    Table(#[from] TableError),
    /// No row has the headings.
    #[error("it has no row of headings. Begin it with the line: student,score,comment")]
    NoHeadings,
    /// A score is of no known form.
    #[error(
        "line {line} has the score \"{score}\". Write a number from 0 to 100 to set the score, or \
         one such as +5 or -5 to change it. A name with a comma needs quotes around it."
    )]
    Score {
        /// Counted from 1.
        line: u64,
        /// As typed.
        score: String,
    },
}

impl Adjustments {
    /// Reads the file as it was typed, or as a spreadsheet saved it.
    pub fn parse(bytes: &[u8]) -> Result<Self, AdjustmentsError> {
        Table::admit(bytes)?;
        let are_headings = |cells: &[String]| {
            let has = |known: &[&str]| cells.iter().any(|cell| known.contains(&&*folded(cell)));
            has(&STUDENT) && (has(&SCORE) || has(&COMMENT))
        };
        let table = Table::parse(bytes, are_headings).ok_or(AdjustmentsError::NoHeadings)?;
        let columns = |known: &[&str]| -> Vec<usize> {
            known.iter().filter_map(|heading| table.column(&[heading])).collect()
        };
        let (students, scores, comments) = (columns(&STUDENT), columns(&SCORE), columns(&COMMENT));
        let line = |row| {
            let line = table.line(row);
            let mut names = students.iter().map(|&column| table.get(row, column));
            let student = names.find(|name| !name.is_empty()).unwrap_or_default();
            let score = table.get(row, scores.first().copied());
            let change = match change(&score) {
                None if !score.is_empty() => return Err(AdjustmentsError::Score { line, score }),
                change => change,
            };
            let comment = comments.first().map(|&column| table.get_with_overflow(row, column));
            let words: Vec<&str> =
                comment.iter().flat_map(|text| text.split_whitespace()).collect();
            let adjustment = Adjustment { change, comment: printable(&words.join(" ")) };
            Ok(Line { number: line, student: as_text(&student).to_owned(), adjustment })
        };
        let mut lines = table.body().map(line).collect::<Result<Vec<_>, _>>()?;
        // The file may list the whole class, with most rows left empty.
        lines.retain(|line| line.adjustment != Adjustment::default());
        Ok(Self(lines))
    }

    /// Finds whom each is for, among the `students` and the `rows` of a gradebook.
    pub(crate) fn address(&self, students: &[&Student], rows: &[Row]) -> Addressed<'_> {
        Addressed::new(&self.0, students, rows)
    }
}

fn change(cell: &str) -> Option<Change> {
    let cell = as_text(cell).trim_start_matches('=').trim_matches('"').trim_end_matches('%');
    let amount = |text: &str| {
        let digits = text.trim().replacen(['.', ','], "", 1);
        let is_plain = digits.chars().all(|c| c.is_ascii_digit());
        number(text.trim()).filter(|amount| is_plain && *amount <= 100.0)
    };
    match (cell.strip_prefix('+'), cell.strip_prefix(['-', '−', '–'])) {
        (Some(more), _) => amount(more).map(Change::Add),
        (_, Some(less)) => amount(less).map(|less| Change::Add(-less)),
        _ => amount(cell).map(Change::Set),
    }
}

/// A cell without the `'` that keeps a spreadsheet from reading it as a number.
fn as_text(cell: &str) -> &str {
    cell.strip_prefix('\'').unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_set_unless_it_has_a_sign() {
        for cell in ["87.5", "87,5", "87.50%", "087.5"] {
            assert_eq!(change(cell), Some(Change::Set(87.5)), "{cell}");
        }
        for cell in ["+5", "'+5", "=+5", "=\"+5\"", "+ 5", "+5.00"] {
            assert_eq!(change(cell), Some(Change::Add(5.0)), "{cell}");
        }
        assert_eq!([change("-5"), change("−5")], [Some(Change::Add(-5.0)); 2]);
        for cell in ["101", "+101", "18/20", "A", "1e1", "--5", "+", "8 5", "NaN", "1.2.3"] {
            assert_eq!(change(cell), None, "{cell}");
        }
    }
}
