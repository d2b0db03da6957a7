//! What the columns of a Canvas or Moodle export hold.

use super::matching::Person;
use super::table::Table;
use crate::names::folded;
use crate::roster::Platform;

const ALIASES: [&str; 7] =
    ["id", "sisuserid", "sisloginid", "integrationid", "emailaddress", "idnumber", "username"];

/// The columns that say who a row is about.
pub struct Columns {
    /// `Plain` for Moodle's gradebook export, which has none of the ids in a download.
    pub platform: Platform,
    id: Option<usize>,
    aliases: Vec<usize>,
    /// A full name, or its two parts.
    pub names: Vec<usize>,
    team: Option<usize>,
}

/// Whether a row of folded cells is the headings of an export that we know.
pub fn are_headings(cells: &[String]) -> bool {
    let has = |heading: &str| cells.iter().any(|cell| cell == heading);
    (has("id") && (has("student") || has("lastname")))
        || has("identifier")
        || (has("firstname") && (has("lastname") || has("surname")))
}

impl Columns {
    /// `None` where no column says who a row is about.
    pub fn of(table: &Table) -> Option<Self> {
        // A worksheet in another language still begins with a word and the participant's number.
        let is_participant = |row| participant_number(&table.get(row, 0)).is_some();
        let has_names = table.column(&["student", "firstname", "lastname"]).is_some();
        let is_worksheet = !has_names && table.body().all(is_participant);
        let (platform, id) = match (table.column(&["id"]), table.column(&["identifier"])) {
            (_, Some(id)) => (Platform::Moodle, Some(id)),
            _ if is_worksheet => (Platform::Moodle, Some(0)),
            (Some(id), _) => (Platform::Canvas, Some(id)),
            _ => (Platform::Plain, None),
        };
        let names: Vec<usize> = match table.column(&["student", "fullname"]) {
            Some(full) => vec![full],
            None => [&["firstname"][..], &["lastname", "surname"]]
                .iter()
                .filter_map(|h| table.column(h))
                .collect(),
        };
        let aliases = ALIASES.iter().filter_map(|heading| table.column(&[heading])).collect();
        let team = table.column(&["group"]);
        (id.is_some() || !names.is_empty()).then_some(Self { platform, id, aliases, names, team })
    }

    /// `None` for a row that is about no one, such as Canvas's "Points Possible".
    pub fn person(&self, table: &Table, row: usize) -> Option<Person> {
        let cells = |columns: &[usize]| -> Vec<String> {
            columns
                .iter()
                .map(|&column| table.get(row, column))
                .filter(|cell| !cell.is_empty())
                .collect()
        };
        let (name, id) = (cells(&self.names).join(" "), table.get(row, self.id));
        let id = participant_number(&id).unwrap_or(&id).to_owned();
        let is_blank = name.is_empty() && id.is_empty();
        let is_someone = !is_blank && !is_points_row(table, row);
        let team = table.get(row, self.team);
        is_someone.then(|| Person { id, aliases: cells(&self.aliases), name, team })
    }
}

/// Whether this is the row in which Canvas gives each assignment's maximum.
pub fn is_points_row(table: &Table, row: usize) -> bool {
    let columns = [Some(0), table.column(&["student"])];
    columns.into_iter().any(|column| folded(&table.get(row, column)) == "pointspossible")
}

/// The columns that `title` names: those that it names exactly, if there are any.
pub fn titled(table: &Table, title: &str) -> Vec<usize> {
    let words: Vec<String> = title.split_whitespace().map(folded).collect();
    // "Machine Problem 3" is also known as "MP3".
    let initial = |word: &String| match word.chars().next() {
        Some(first) if first.is_alphabetic() => first.to_string(),
        _ => word.clone(),
    };
    let initials: String = words.iter().map(initial).collect();
    let title = words.concat();
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|heading| folded(heading) == title,
        &|heading| folded(bare(heading)) == title,
        &|heading| {
            let name = heading.ends_with(')').then(|| bare(heading).split([':', '-']).next());
            name.flatten()
                .map(folded)
                .is_some_and(|name| name == title || (words.len() > 1 && name == initials))
        },
    ];
    let passing = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..table.headings.len()).filter(|&column| test(&table.headings[column])).collect()
    };
    tests
        .into_iter()
        .map(passing)
        .find(|found| !found.is_empty() && !title.is_empty())
        .unwrap_or_default()
}

/// The columns that are headed as assignments are: `Title (1234)`, or `Assignment: Title (Real)`.
pub fn assignments(table: &Table) -> Vec<usize> {
    let is_assignment = |heading: &str| bare(heading) != heading && !heading.contains(" total (");
    (0..table.headings.len()).filter(|&column| is_assignment(&table.headings[column])).collect()
}

/// A heading without what the system has put around the assignment's title.
fn bare(heading: &str) -> &str {
    match heading.strip_suffix(')').and_then(|heading| heading.rsplit_once('(')) {
        Some((title, "Real")) => title.split_once(": ").map_or(title, |(_, title)| title),
        Some((title, id)) if id.parse::<u64>().is_ok() => title,
        _ => heading,
    }
}

/// The 5120 of `Participant 5120`.
fn participant_number(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (word.len() < cell.len() && word.contains(char::is_alphabetic)).then(|| &cell[word.len()..])
}
