//! The columns of an export that say who a row is about.

use super::headings::blackboard_points;
use crate::names::folded;
use crate::roster::Platform;
use crate::table::Table;

/// The folded headings of student numbers, logins and addresses.
const ALIASES: [&str; 8] = [
    "id",
    "sisuserid",
    "sisloginid",
    "integrationid",
    "emailaddress",
    "idnumber",
    "username",
    "studentid",
];

pub struct Columns {
    /// `Plain` for Moodle's gradebook export, which has none of the ids in a download.
    pub platform: Platform,
    pub id: Option<usize>,
    aliases: Vec<usize>,
    /// A full name, or its two parts.
    pub names: Vec<usize>,
}

/// What a row says about its student.
#[derive(Debug)]
pub struct Person {
    /// The id that the same system puts in the names of its downloads, or nothing.
    pub id: String,
    /// Student numbers, logins and email addresses.
    pub aliases: Vec<String>,
    pub name: String,
}

/// Whether `cells` are the headings of an export in English.
pub fn are_headings(cells: &[String]) -> bool {
    let keys: Vec<String> = cells.iter().map(|cell| folded(cell)).collect();
    let has = |heading: &str| keys.iter().any(|key| key == heading);
    (has("id") && (has("student") || has("lastname")))
        || has("identifier")
        || (has("firstname") && (has("lastname") || has("surname")))
        || (has("username") && is_blackboard(cells))
}

impl Columns {
    pub fn of(table: &Table) -> Self {
        let mut names: Vec<usize> = match table.column(&["student", "fullname"]) {
            Some(full) => vec![full],
            None => [&["firstname"][..], &["lastname", "surname"]]
                .iter()
                .filter_map(|headings| table.column(headings))
                .collect(),
        };
        let mut aliases: Vec<usize> =
            ALIASES.iter().filter_map(|heading| table.column(&[heading])).collect();
        // A worksheet in another language still begins with a word and the participant's number.
        let is_participant = |row| participant_number(&table.get(row, 0)).is_some();
        let (platform, id) = match (table.column(&["id"]), table.column(&["identifier"])) {
            _ if is_blackboard(&table.headings) => {
                (Platform::Blackboard, table.column(&["username"]))
            }
            (_, Some(id)) => (Platform::Moodle, Some(id)),
            _ if names.is_empty() && table.body().all(is_participant) => {
                (Platform::Moodle, Some(0))
            }
            (Some(id), _) => (Platform::Canvas, Some(id)),
            _ => (Platform::Plain, None),
        };
        // In any language, the name follows a worksheet's id, and opens the other exports.
        if !are_headings(&table.headings) {
            let has_address = |&column: &usize| table.get(1, column).contains('@');
            aliases.extend((0..table.headings.len()).filter(has_address));
            names = match platform {
                Platform::Moodle => vec![1],
                Platform::Canvas => vec![0],
                _ => vec![0, 1],
            };
        }
        Self { platform, id, aliases, names }
    }

    /// `None` for a row that is about no one, such as Canvas's "Points Possible".
    pub fn person(&self, table: &Table, row: usize) -> Option<Person> {
        let cells = |columns: &[usize]| -> Vec<String> {
            let cells = columns.iter().map(|&column| table.get(row, column));
            cells.filter(|cell| !cell.is_empty()).collect()
        };
        let (name, id) = (cells(&self.names).join(" "), table.get(row, self.id));
        let number = participant_number(&id).filter(|_| self.platform == Platform::Moodle);
        let id = number.unwrap_or(&id).to_owned();
        let is_blank = name.is_empty() && id.is_empty();
        let is_someone = !is_blank && !is_points_row(table, row);
        is_someone.then(|| Person { id, aliases: cells(&self.aliases), name })
    }
}

impl Person {
    /// The name, or else the id.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }
}

/// Whether this is the row in which Canvas gives each assignment's maximum.
pub fn is_points_row(table: &Table, row: usize) -> bool {
    let columns = [Some(0), table.column(&["student"])];
    columns.into_iter().any(|column| folded(&table.get(row, column)) == "pointspossible")
}

fn is_blackboard(headings: &[String]) -> bool {
    headings.iter().any(|heading| blackboard_points(heading).is_some())
}

/// The 5120 of `Participant 5120`.
fn participant_number(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (word.len() < cell.len() && word.contains(char::is_alphabetic)).then(|| &cell[word.len()..])
}
