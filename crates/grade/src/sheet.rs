//! `grades.csv`, and its twin for Excel.
//!
//! Excel reads UTF-8 only after a byte order mark, which other programs take for a part of the
//! first heading. So there are two files, and the one for programs keeps its columns as they are.

use lifeteach_assignment::Assignment;
use lifeteach_check::score::in_points;

use crate::grade::Grade;
use crate::table::{BOM, is_formula, written};

const HEADINGS: [&str; 9] =
    ["student", "file", "verdict", "score", "mistakes", "id", "late", "look", "page"];

/// A row for each student. One with no readable output has no score, which is not a score of 0.
pub fn for_programs(grades: &[Grade]) -> Vec<u8> {
    sheet(Vec::new(), HEADINGS.map(String::from).into(), grades.iter().map(cells))
}

/// The same, and then the score in points, how it came about, and that of each case.
pub fn for_excel(assignment: &Assignment, grades: &[Grade]) -> Vec<u8> {
    let cases = if assignment.cases.len() > 1 { &assignment.cases[..] } else { &[] };
    let headings = HEADINGS.into_iter().chain(["points", "earned", "comment"]).map(String::from);
    let headings = headings.chain(cases.iter().map(|case| format!("case {}", case.name)));
    let row = |grade: &Grade| {
        let points = grade.marking.total().map(|total| in_points(total, assignment.rubric.points));
        let mut row = cells(grade);
        row.extend([or_empty(points), or_empty(grade.marking.earned), grade.comment.clone()]);
        row.extend(grade.cases.iter().take(cases.len()).map(|case| or_empty(case.score)));
        row
    };
    sheet(BOM.to_vec(), headings.collect(), grades.iter().map(row))
}

fn cells(grade: &Grade) -> Vec<String> {
    let mistakes: Vec<&str> = grade.mistakes().into_iter().map(|mistake| mistake.id()).collect();
    vec![
        grade.student().shown.clone(),
        or_empty(grade.files()),
        grade.verdict().to_owned(),
        or_empty(grade.marking.total()),
        mistakes.join(" "),
        grade.student().id.clone(),
        or_empty(grade.marking.late.map(|_| "late")),
        grade.look.join(" "),
        grade.student().page.clone(),
    ]
}

fn sheet(
    opening: Vec<u8>,
    headings: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> Vec<u8> {
    let defused = |cell: String| if is_formula(&cell) { format!("'{cell}") } else { cell };
    let rows = [headings].into_iter().chain(rows).map(|row| row.into_iter().map(defused));
    written(csv::Writer::from_writer(opening), rows)
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
