//! Grading every student of one or more downloads, on all cores.

use std::collections::BTreeMap;

use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;
use lifeteach_check::score::Adjustment;
use lifeteach_report::grading::Page;
use lifeteach_report::grading::summary::Summary;
use lifeteach_report::html::Templates;
use rayon::prelude::*;

use crate::adjustments::{Addressee, Adjustments};
use crate::digest::digest;
use crate::download::Download;
use crate::error::Error;
use crate::examine::Examiner;
use crate::grade::Grade;
use crate::gradebook::Gradebook;
use crate::roster::{self, Certainty, Submission};
use crate::{choice, entries, handback, overview, sheet, summary};

/// What a class is graded against.
pub struct Grader<'a> {
    /// The cases, the rubric and the level of feedback.
    pub assignment: &'a Assignment,
    /// The symbols, if the instructor has named them for the whole class.
    pub symbols: &'a Symbols,
    /// The layout of the pages.
    pub templates: &'a Templates,
    /// The instructor's own changes to the scores.
    pub adjustments: &'a Adjustments,
}

/// Where the results go as they are made, from any thread.
pub trait Output: Sync {
    /// Takes one file of the output folder.
    fn write(&self, name: &str, contents: &[u8]) -> Result<(), Error>;

    /// Gives back a file that it has taken.
    fn read(&self, name: &str) -> Result<Vec<u8>, Error>;

    /// Hears that one more of `total` submissions is done.
    fn advance(&self, total: usize);
}

impl Grader<'_> {
    /// Writes the pages, the sheets and a filled copy of `gradebook`. A student's work in a later
    /// one of `downloads` takes the place of that in an earlier.
    pub fn grade(
        &self,
        downloads: &[Download],
        gradebook: Option<Gradebook>,
        output: &impl Output,
    ) -> Result<Summary, Error> {
        let submissions = self.submissions(downloads)?;
        let students: Vec<_> = submissions.iter().map(|submission| &submission.student).collect();
        let rows = gradebook.as_ref().map(|book| book.rows(&students)).unwrap_or_default();
        let adjustments = self.adjustments.address(&students, &rows);

        let examiner = Examiner::new(self.assignment, self.symbols);
        // A core waits while another searches the same boards. In a scattered order the cores do
        // not fall into step where equal outputs come round in a pattern.
        let mut order: Vec<usize> = (0..submissions.len()).collect();
        order.sort_by_cached_key(|&at| digest(at));
        let graded = order.into_par_iter().map(|at| {
            let own = adjustments.of(Addressee::Student(at));
            let grade = self.grade_one(&examiner, &submissions[at], own, output);
            output.advance(submissions.len());
            Ok((at, grade?))
        });
        let graded: BTreeMap<usize, Grade> = graded.collect::<Result<_, Error>>()?;
        let grades: Vec<Grade> = graded.into_values().collect();

        let mut summary = summary::of(self.assignment, downloads, &grades);
        summary.adjustments = entries::adjusted(&adjustments, &grades, &rows);
        let worksheet =
            gradebook.as_ref().is_some_and(Gradebook::is_worksheet).then_some(&rows[..]);
        if let Some(handback) = handback::plan(&grades, worksheet) {
            if !handback.members.is_empty() {
                output.write("feedback.zip", &handback.zip(|page| output.read(page))?)?;
            }
            summary.feedback_zip = Some(handback.account);
        }
        if let Some(gradebook) = gradebook {
            let entries = entries::for_rows(self.assignment, &adjustments, &grades, &rows);
            let (copy, mut account) = gradebook.fill(&rows, &entries);
            account.unmatched_students = entries::without_row(&grades, &rows);
            output.write("gradebook.csv", &copy)?;
            summary.gradebook = Some(account);
        }
        output.write("grades.csv", &sheet::for_programs(&grades))?;
        output.write("grades-excel.csv", &sheet::for_excel(self.assignment, &grades))?;
        let overview = overview::Page::new(self.assignment, &examiner, &grades, &summary);
        output.write(
            "index.html",
            self.templates.render("grade/index.html", &overview)?.as_bytes(),
        )?;
        Ok(summary)
    }

    /// The class in order of name, each with their latest work.
    fn submissions<'a>(&self, downloads: &'a [Download]) -> Result<Vec<Submission<'a>>, Error> {
        // With one case, the only other run that a student names a file for is the probe's.
        let cases = match &self.assignment.cases[..] {
            [_] => vec!["probe".to_owned()],
            several => several.iter().map(|case| case.name.clone()).collect(),
        };
        let mut class = Vec::new();
        for download in downloads {
            let mut submissions = roster::submissions(download, &cases, downloads.len() > 1);
            submissions.retain(|submission| {
                submission.certainty > Certainty::Unlikely
                    || choice::has_boards(submission, self.assignment, self.symbols)
            });
            let mut files = submissions.iter().flat_map(|submission| &submission.files);
            if let Some(file) = files.find(|file| download.is_among_results(file.entry)) {
                return Err(Error::ResultsAmongWork(file.entry.path.clone()));
            }
            roster::merge(&mut class, submissions);
        }
        roster::tell_apart(&mut class);
        if class.is_empty() { Err(Error::NoSubmissions) } else { Ok(class) }
    }

    fn grade_one<'a>(
        &self,
        examiner: &Examiner,
        submission: &'a Submission<'a>,
        adjustments: Vec<Adjustment>,
        output: &impl Output,
    ) -> Result<Grade<'a>, Error> {
        let (examined, student) = (examiner.examine(submission), &submission.student);
        let grade = Grade::of(submission, &examined, adjustments, self.assignment);
        let attempts = examined.attempts(self.assignment);
        let page = Page::new(self.assignment, &student.name, &attempts, &grade.marking);
        output.write(
            &student.page,
            self.templates.render("grade/feedback.html", &page)?.as_bytes(),
        )?;
        Ok(grade)
    }
}
