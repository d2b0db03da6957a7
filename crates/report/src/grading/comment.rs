//! A student's page in a few sentences, for a gradebook's column of comments.

use lifeteach_assignment::Assignment;
use lifeteach_check::score::{Marking, Score};

use super::attempt::Attempt;
use super::notice::notices;
use crate::words::{capitalized, printable};

/// What the page says first about each of `attempts`, and what was done to the score.
pub fn comment(assignment: &Assignment, attempts: &[Attempt], marking: &Marking) -> String {
    let mut sentences = Vec::new();
    for attempt in attempts.iter().filter(|attempt| !attempt.case.hidden) {
        let view = attempt.checked().map(|checked| &checked.view);
        let headline = match (view, attempt.output) {
            (Some(view), _) => &view.headline,
            (None, Some(_)) => "the file could not be opened",
            (None, None) => "no output was found",
        };
        sentences.push(match attempts.len() {
            1 => format!("{}.", capitalized(headline)),
            _ => format!("Case {}: {headline}.", printable(&attempt.case.name)),
        });
        let causes = view.iter().flat_map(|view| &view.causes);
        sentences.extend(causes.map(|cause| format!("{}: {}.", cause.lead, cause.title)));
        if attempt.score().is_some_and(Score::falls_short_of_format) {
            sentences.push("The format is not the one that was asked for.".to_owned());
        }
    }
    for notice in notices(marking, assignment.rubric.points) {
        sentences.extend(notice.fact.into_iter().chain([notice.comment]));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}
