//! The summary on a terminal: about one screen. The overview has the rest of each long list.

use std::path::Path;

use super::{Counts, FeedbackZip, Filled, Replacement, Summary};
use crate::grading::Unfilled;
use crate::mistakes;
use crate::words::{count, paragraph, printable};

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
        let later = self.students.iter().filter(|row| row.replaces);
        let later = later.map(|row| item(&row.student, &row.download));
        let (applied, unmatched): (Vec<_>, Vec<_>) =
            self.adjustments.iter().partition(|line| line.matched.is_some());
        let applied =
            applied.iter().filter_map(|line| Some(item(line.matched.as_ref()?, &line.outcome)));
        let unmatched = unmatched
            .iter()
            .map(|line| item(&format!("line {}, {}", line.line, line.student), &line.outcome));
        let sections = [
            self.headline(),
            section("Mistakes, most common first", groups.collect()),
            section("Need a look", flagged.collect()),
            section("Replaced by later work", later.collect()),
            section("Adjusted", applied.collect()),
            whole_section("Adjustments not applied", unmatched.collect()),
            section("Files not used", unused.collect()),
            self.gradebook.as_ref().map(gradebook).unwrap_or_default(),
            self.feedback_zip.as_ref().map(feedback_zip).unwrap_or_default(),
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
        let (pages, files): (Vec<_>, Vec<_>) =
            self.removed.iter().partition(|name| name.starts_with("feedback/"));
        let why = |name: &str| match name {
            "gradebook.csv" => {
                "its scores may be out of date. Run again with --gradebook for a new one."
            }
            _ => "it may be out of date",
        };
        let mut items: Vec<String> = files.iter().map(|name| item(name, why(name))).collect();
        if !pages.is_empty() {
            items.push(item(&count(pages.len(), "feedback page"), "no such student this time"));
        }
        items
    }

    fn files_written(&self, out: &Path) -> String {
        let path = |name: &str| printable(&out.join(name).to_string_lossy());
        let has_zip = self.feedback_zip.as_ref().is_some_and(|zip| zip.pages > 0);
        let files = [
            ("Overview:", "index.html", true),
            ("Scores:", "grades.csv", true),
            ("For Excel:", "grades-excel.csv", true),
            ("Feedback:", "feedback/", true),
            ("To upload:", "feedback.zip", has_zip),
            ("Gradebook:", "gradebook.csv", self.gradebook.is_some()),
        ];
        let written = files.iter().filter(|(.., is_written)| *is_written);
        written.map(|(label, name, _)| format!("{label:12}{}\n", path(name))).collect()
    }
}

fn feedback_zip(zip: &FeedbackZip) -> String {
    let contents = match zip.pages {
        0 => format!("There is no feedback.zip for {}.", zip.system),
        pages => format!("feedback.zip has {} for {}.", count(pages, "page"), zip.system),
    };
    let left_out = zip.left_out.iter().map(|student| format!("  {student}"));
    paragraph(&format!("{contents} {}", zip.advice), "")
        + &section("Pages to hand back yourself", left_out.collect())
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
    if let Some(column) = &account.comment_column {
        text += &format!(" Comments are in \"{column}\".");
    }
    if account.replaced > 0 {
        let scores = count(account.replaced, "earlier score");
        text += &format!(" The copy replaces {scores}, which --keep-scores would leave.");
    }
    let kept = Unfilled::Kept.to_string();
    let (kept, rows): (Vec<_>, Vec<_>) =
        account.unfilled_rows.iter().partition(|row| row.reason == kept);
    if !kept.is_empty() {
        text += &format!(" It keeps {}.", count(kept.len(), "earlier score"));
    }
    let replaced =
        |row: &Replacement| item(&row.student, &format!("from {} to {}", row.old, row.new));
    let differing =
        |row: &Replacement| item(&row.student, &format!("{}, not {}", row.old, row.new));
    let rows = rows.iter();
    let rows = rows.map(|row| item(&format!("line {}, {}", row.line, row.student), &row.reason));
    let students = account.unmatched_students.iter().map(|student| format!("  {student}"));
    paragraph(&text, "")
        + &whole_section(
            "Earlier scores replaced",
            account.replacements.iter().map(replaced).collect(),
        )
        + &section(
            "Kept, though this run gives another score",
            account.kept.iter().map(differing).collect(),
        )
        + &section("Rows left as they were", rows.collect())
        + &section("Students with no row", students.collect())
}

fn item(subject: &str, remark: &str) -> String {
    let wrapped = paragraph(&format!("{subject}: {remark}"), "    ");
    format!("  {}", wrapped.trim())
}

fn section(title: &str, mut items: Vec<String>) -> String {
    if items.len() > MOST_LISTED + 1 {
        let more = items.drain(MOST_LISTED..).count();
        items.push(format!("  and {more} more, listed in the overview"));
    }
    whole_section(title, items)
}

/// For a list in which any item may be a score that is lost.
fn whole_section(title: &str, items: Vec<String>) -> String {
    if items.is_empty() { String::new() } else { format!("{title}:\n{}\n", items.join("\n")) }
}
