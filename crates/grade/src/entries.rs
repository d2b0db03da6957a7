//! The grades and the adjustments together: what each row of a gradebook gets, and what each line
//! of the adjustments did.

use std::collections::{BTreeMap, BTreeSet};

use lifeteach_assignment::Assignment;
use lifeteach_check::score::Marking;
use lifeteach_report::grading::comment;
use lifeteach_report::grading::summary::{Adjusted, Percent, Reach, outcome, written};
use lifeteach_report::words::printable;

use crate::adjustments::{Addressed, Addressee};
use crate::grade::Grade;
use crate::gradebook::{Entry, Row};

/// An entry for each of `rows`. One member's adjustments follow those of the whole team.
pub fn for_rows(
    assignment: &Assignment,
    adjustments: &Addressed,
    grades: &[Grade],
    rows: &[Row],
) -> Vec<Entry> {
    let entry = |(at, row): (usize, &Row)| {
        let grade = row.owner.submission().map(|student| &grades[student]);
        let shared = grade.and_then(|grade| grade.marking.total());
        let adjustments = adjustments.of(Addressee::Row(at));
        let percent = adjustments.iter().fold(shared, |score, next| next.apply(score));
        let own = Marking { earned: shared.map(|score| score as u8), late: None, adjustments };
        let shared = grade.map_or("", |grade| &grade.comment);
        let comment = format!("{shared} {}", comment(assignment, &[], &own));
        Entry { percent, comment: comment.trim().to_owned() }
    };
    rows.iter().enumerate().map(entry).collect()
}

/// The students whose score goes in none of `rows`.
pub fn without_row(grades: &[Grade], rows: &[Row]) -> Vec<String> {
    let matched: BTreeSet<usize> = rows.iter().filter_map(|row| row.owner.submission()).collect();
    let unmatched = (0..grades.len()).filter(|at| !matched.contains(at));
    unmatched.map(|at| grades[at].student().shown.clone()).collect()
}

/// What came of each line, in the order of the file.
pub fn adjusted(adjustments: &Addressed, grades: &[Grade], rows: &[Row]) -> Vec<Adjusted> {
    let mut scores: BTreeMap<Addressee, Option<f64>> = BTreeMap::new();
    let mut account = Vec::new();
    for (line, addressee) in adjustments.lines() {
        let (reach, name, page, first) = match addressee {
            Addressee::Student(at) => {
                let (student, marking) = (grades[at].student(), &grades[at].marking);
                (Reach::Student, Some(&*student.shown), Some(&student.page), marking.unadjusted())
            }
            Addressee::Row(at) => {
                let team =
                    rows[at].owner.submission().and_then(|team| grades[team].marking.total());
                (Reach::GradebookRow, Some(rows[at].person.label()), None, team)
            }
            Addressee::Nobody => (Reach::Nobody, None, None, None),
            Addressee::Ambiguous => (Reach::Several, None, None, None),
        };
        let score = scores.entry(addressee).or_insert(first);
        let (old, new) = (*score, name.and(line.adjustment.apply(*score)));
        *score = new;
        account.push(Adjusted {
            line: line.number,
            student: printable(&line.student),
            score: line.adjustment.change.map(written),
            comment: line.adjustment.comment.clone(),
            matched: name.map(printable),
            page: page.cloned(),
            old: old.map(Percent),
            new: new.map(Percent),
            outcome: outcome(reach, line.adjustment.change, old, new),
        });
    }
    account
}
