//! Writing the scores into the rows.

use lifeteach_check::score::in_points;
use lifeteach_report::grading::Unfilled;
use lifeteach_report::grading::summary::{Filled, Replacement, UnfilledRow};
use lifeteach_report::words::printable;

use super::comments::Comments;
use super::matching::{Owner, Row};
use super::{Entry, Gradebook};
use crate::table::number;

impl Gradebook {
    /// The copy with an entry in each of `rows`, and an account of them.
    pub(crate) fn fill(mut self, rows: &[Row], entries: &[Entry]) -> (Vec<u8>, Filled) {
        let column = self.target.column;
        if let (true, Some(row)) = (self.target.is_new, self.target.points_row) {
            self.table.set(row, column, &self.written(self.target.points, ""));
        }
        let comments = Comments::find(&self.table, self.who.platform, column);
        let heading = |column: usize| printable(&self.table.headings[column]);
        let mut account = Filled {
            column: heading(column),
            added: self.target.is_new,
            comment_column: comments.as_ref().map(|comments| heading(comments.column)),
            ..Filled::default()
        };
        for (row, entry) in rows.iter().zip(entries) {
            self.who.names.iter().for_each(|&column| self.table.defuse(row.at, column));
            let outcome = self.enter_score(row, entry.percent, &mut account);
            // A comment on a score that was not entered would contradict the one that stands.
            let takes_comment = matches!(outcome, Ok(()) | Err(Unfilled::NoScore));
            if let Some(comments) =
                comments.as_ref().filter(|_| takes_comment && !entry.comment.is_empty())
            {
                comments.write(&mut self.table, row.at, &entry.comment);
            }
            if let Err(reason) = outcome {
                let (line, student) = (self.table.line(row.at), printable(row.person.label()));
                account.unfilled_rows.push(UnfilledRow {
                    line,
                    student,
                    reason: reason.to_string(),
                });
            }
        }
        account.replaced = account.replacements.len();
        (self.table.to_bytes(), account)
    }

    fn enter_score(
        &mut self,
        row: &Row,
        percent: Option<f64>,
        account: &mut Filled,
    ) -> Result<(), Unfilled> {
        let Self { table, target, .. } = &*self;
        let percent = match (percent, row.owner) {
            _ if target.is_excused(table, row.at) => Err(Unfilled::Excused),
            _ if target.is_locked(table, row.at) => Err(Unfilled::Locked),
            (Some(percent), _) => Ok(percent),
            (None, Owner::Nobody(reason)) => Err(reason),
            (None, _) => Err(Unfilled::NoScore),
        }?;
        let maximum = target.maximum(table, row.at);
        let score = in_points(percent, number(&maximum).unwrap_or(target.points));
        let new = self.written(score, &maximum);
        let earlier = target.earlier_score(table, row.at);
        if let Some(old) = earlier.as_ref().filter(|old| number(old) != Some(score)) {
            let (line, student) = (table.line(row.at), printable(row.person.label()));
            let list =
                if self.keeps_scores { &mut account.kept } else { &mut account.replacements };
            list.push(Replacement { line, student, old: printable(old), new: new.clone() });
        }
        if earlier.is_some() && self.keeps_scores {
            return Err(Unfilled::Kept);
        }
        if number(&maximum).is_none() {
            account.assumed_maximum = Some(target.points);
        }
        account.filled += 1;
        self.table.set(row.at, self.target.column, &new);
        Ok(())
    }

    /// `value` with the decimal mark of `example`, or else the one that goes with the delimiter.
    fn written(&self, value: f64, example: &str) -> String {
        let has_comma = match example.rfind([',', '.']) {
            Some(at) => example[at..].starts_with(','),
            None => self.table.delimiter == b';',
        };
        value.to_string().replace('.', if has_comma { "," } else { "." })
    }
}
