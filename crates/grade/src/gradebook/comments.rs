//! The column for comments to the student, where an export has one. Canvas has none.

use super::headings::blackboard_points;
use crate::names::folded;
use crate::roster::Platform;
use crate::table::Table;

/// Our comment stands between these, so that a later run replaces it and none of the instructor's.
const OPENING: &str = "[lifeteach: ";
const CLOSING: char = ']';

/// Parts of the word for feedback or comments, in the languages that write it in Latin letters.
const COMMENT_WORDS: [&str; 5] = ["feedback", "comment", "koment", "komment", "coment"];

pub struct Comments {
    pub column: usize,
    /// Where Blackboard asks how the comment is written.
    format: Option<usize>,
}

impl Comments {
    /// The column that goes with the scores in the column `scores`.
    pub fn find(table: &Table, platform: Platform, scores: usize) -> Option<Self> {
        let headings = &table.headings;
        let after = scores + 1..headings.len();
        // Blackboard repeats its columns after those of each assignment.
        let own = after.clone().take_while(|&at| blackboard_points(&headings[at]).is_none());
        let own_column = |key: &str| own.clone().find(|&at| folded(&headings[at]) == key);
        let is_for_comments =
            |&at: &usize| COMMENT_WORDS.iter().any(|word| folded(&headings[at]).contains(word));
        let column = match platform {
            Platform::Blackboard => own_column("feedbacktolearner"),
            // In any language it is a worksheet's last.
            Platform::Moodle => {
                table.column(&["feedbackcomments"]).or(after.last().filter(is_for_comments))
            }
            Platform::Plain => {
                let title = headings[scores].rsplit_once('(')?.0;
                after.filter(is_for_comments).find(|&at| {
                    headings[at].rsplit_once('(').is_some_and(|(other, _)| other == title)
                })
            }
            _ => None,
        };
        Some(Self { column: column?, format: own_column("feedbackformat") })
    }

    /// Puts `comment` in the place of our earlier one, or else after what the cell has.
    pub fn write(&self, table: &mut Table, row: usize, comment: &str) {
        let cell = table.get(row, self.column);
        let ours = cell
            .split_once(OPENING)
            .and_then(|(before, rest)| Some((before, rest.split_once(CLOSING)?.1)));
        let (before, after) = ours.unwrap_or((&cell, ""));
        let gap = if before.is_empty() || ours.is_some() { "" } else { " " };
        let comment = escaped(comment);
        table.set(row, self.column, &format!("{before}{gap}{OPENING}{comment}{CLOSING}{after}"));
        if let Some(format) = self.format.filter(|&format| table.get(row, format).is_empty()) {
            table.set(row, format, "SMART_TEXT");
        }
    }
}

/// Both systems show a comment as HTML.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | CLOSING => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
