//! The summary on a terminal: about one screen. The overview has the rest of each long list.

use std::path::Path;

use lifeteach_report::mistakes;
use lifeteach_report::words::{count, paragraph, printable};

use super::{Counts, Summary};
use crate::gradebook::Filled;

/// The most items of one list that are shown.
const MOST_LISTED: usize = 10;

impl Summary {
    /// The summary for people, with the paths of what was written in `out`.
    pub fn text(&self, out: &Path) -> String {
        let groups = self.mistakes.iter().map(|group| {
            format!("{:>4}  {} ({})", group.count, mistakes::name(group.mistake), group.id)
        });
        let flagged = self.students.iter().filter(|row| !row.look.is_empty());
        let flagged = flagged.map(|row| item(&row.student, &row.look.join(" ")));
        let unused = self.unused.iter().map(|file| item(&file.file, &file.reason));
        let sections = [
            self.headline(),
            section("Mistakes, most common first", groups.collect()),
            section("Need a look", flagged.collect()),
            section("Files not used", unused.collect()),
            self.gradebook.as_ref().map(gradebook).unwrap_or_default(),
            section("Removed from an earlier run", self.removals()),
            self.files_written(out),
        ];
        sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn headline(&self) -> String {
        let Counts { correct, incorrect, unreadable, missing } = self.counts;
        let verdicts = [
            (correct, "correct"),
            (incorrect, "incorrect"),
            (unreadable, "unreadable"),
            (missing, "with no output"),
        ];
        let verdicts = verdicts.iter().filter(|(number, _)| *number > 0);
        let verdicts: Vec<String> =
            verdicts.map(|(number, word)| format!("{number} {word}")).collect();
        let averages = self.mean.zip(self.median);
        let averages =
            averages.map(|(mean, median)| format!("Mean score {mean}, median {median}.\n"));
        let students = count(self.students.len(), "student");
        format!(
            "{}: {students}\n{}.\n{}",
            self.assignment,
            verdicts.join(", "),
            averages.unwrap_or_default()
        )
    }

    fn removals(&self) -> Vec<String> {
        let (copies, pages): (Vec<_>, Vec<_>) =
            self.removed.iter().partition(|name| *name == "gradebook.csv");
        let why = "its scores may be out of date. Run again with --gradebook for a new one.";
        let mut items: Vec<String> = copies.iter().map(|name| item(name, why)).collect();
        if !pages.is_empty() {
            items.push(item(&count(pages.len(), "feedback page"), "no such student this time"));
        }
        items
    }

    fn files_written(&self, out: &Path) -> String {
        let path = |name: &str| printable(&out.join(name).to_string_lossy());
        let copy =
            self.gradebook.as_ref().map(|_| format!("Gradebook:  {}\n", path("gradebook.csv")));
        format!(
            "Overview:   {}\nScores:     {}\nFeedback:   {}\n{}",
            path("index.html"),
            path("grades.csv"),
            path("feedback/"),
            copy.unwrap_or_default()
        )
    }
}

fn gradebook(account: &Filled) -> String {
    let mut text =
        format!("Filled {} into \"{}\".", count(account.filled, "score"), account.column);
    if account.added {
        text += " That column is new, since none had the assignment's title. To fill one of yours, \
                 name it with --column.";
    }
    if let Some(points) = account.assumed_maximum {
        text += &format!(
            " The export gives no maximum, so they are out of the rubric's {points} points."
        );
    }
    if account.replaced > 0 {
        text += &format!(" The copy replaces {}.", count(account.replaced, "earlier score"));
    }
    let rows = account.unfilled_rows.iter();
    let rows = rows.map(|row| item(&format!("line {}, {}", row.line, row.student), row.reason));
    let students = account.unmatched_students.iter().map(|student| format!("  {student}"));
    paragraph(&text, "")
        + &section("Rows left as they were", rows.collect())
        + &section("Students with no row", students.collect())
}

fn item(subject: &str, remark: &str) -> String {
    let wrapped = paragraph(&format!("{subject}: {remark}"), "    ");
    format!("  {}", wrapped.trim())
}

fn section(title: &str, mut items: Vec<String>) -> String {
    if items.is_empty() {
        return String::new();
    }
    if items.len() > MOST_LISTED + 1 {
        let more = items.drain(MOST_LISTED..).count();
        items.push(format!("  and {more} more, listed in the overview"));
    }
    format!("{title}:\n{}\n", items.join("\n"))
}
