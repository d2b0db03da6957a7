//! The headings that course systems give to an assignment's column.
//!
//! Canvas writes `Title (1234)`, Moodle `Assignment: Title (Real)` with both words translated, and
//! Blackboard `Title [Total Pts: 20 Score] |1234`.

use crate::names::folded;

const BLACKBOARD_MARK: &str = "[Total Pts:";

/// Moodle's other columns for the same assignment, which take no points.
const NOT_FOR_POINTS: [&str; 3] = ["Feedback", "Percentage", "Letter"];

/// The columns that `title` names: those that it names exactly, if there are any.
pub fn titled(headings: &[String], title: &str) -> Vec<usize> {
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
        &|heading| title_in(heading).is_some_and(|name| folded(name) == title),
        &|heading| {
            let name = title_in(heading).and_then(|name| name.split([':', '-']).next()).map(folded);
            name.is_some_and(|name| name == title || (words.len() > 1 && name == initials))
        },
    ];
    let passing = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..headings.len()).filter(|&column| test(&headings[column])).collect()
    };
    let found = tests.into_iter().map(passing).find(|found| !found.is_empty());
    found.filter(|_| !title.is_empty()).unwrap_or_default()
}

/// The columns that are headed as assignments are.
pub fn assignments(headings: &[String]) -> Vec<usize> {
    // Blackboard's totals are out of "up to" so many points.
    let is_total = |heading: &str| heading.contains(" total (") || heading.contains("Pts: up to");
    let is_assignment = |heading: &str| title_in(heading).is_some() && !is_total(heading);
    (0..headings.len()).filter(|&column| is_assignment(&headings[column])).collect()
}

/// The `20` and `Score` of a heading from Blackboard.
pub fn blackboard_points(heading: &str) -> Option<(&str, &str)> {
    let inside = heading.rsplit_once(BLACKBOARD_MARK)?.1.split_once(']')?.0.trim();
    Some(inside.rsplit_once(' ').unwrap_or((inside, "Score")))
}

/// A heading without what the system has put around the assignment's title.
fn title_in(heading: &str) -> Option<&str> {
    if let Some((title, _)) = heading.rsplit_once(BLACKBOARD_MARK) {
        return Some(title);
    }
    let (title, mark) = heading.strip_suffix(')')?.rsplit_once('(')?;
    match title.split_once(": ") {
        _ if mark.parse::<u64>().is_ok() => Some(title),
        Some((_, title)) if !NOT_FOR_POINTS.contains(&mark) => Some(title),
        _ => (mark == "Real").then_some(title),
    }
}
