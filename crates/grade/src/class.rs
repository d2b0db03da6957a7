//! Grading every student of a download, on all cores.

use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;
use lifeteach_report::html::Templates;
use rayon::prelude::*;

use crate::grade::{Examined, Grade, survive};
use crate::roster::{self, Submission};
use crate::{Download, Error, Gradebook, Summary, feedback, overview, sheet};

/// What a class is graded against.
pub struct Grader<'a> {
    /// The boards, the rubric and the level of feedback.
    pub assignment: &'a Assignment,
    /// The symbols, if the instructor has named them for the whole class.
    pub symbols: &'a Symbols,
    /// The layout of the pages.
    pub templates: &'a Templates,
}

/// Where the results go as they are made, from any thread.
pub trait Output: Sync {
    /// Takes one file of the output folder.
    fn write(&self, name: &str, contents: &[u8]) -> Result<(), Error>;

    /// Hears that one more of `total` submissions is done.
    fn advance(&self, total: usize);
}

impl Grader<'_> {
    /// Writes the pages, `grades.csv` and a filled copy of `gradebook`.
    pub fn grade(
        &self,
        download: &Download,
        gradebook: Option<Gradebook>,
        output: &impl Output,
    ) -> Result<Summary, Error> {
        let submissions = roster::submissions(download);
        let graded = submissions.par_iter().map(|submission| {
            let grade = self.grade_one(download, submission, output);
            output.advance(submissions.len());
            grade
        });
        let grades: Vec<Grade> = graded.filter_map(Result::transpose).collect::<Result<_, _>>()?;
        if grades.is_empty() {
            return Err(Error::NoSubmissions);
        }

        let mut summary = Summary::of(self.assignment, download, &grades);
        if let Some(gradebook) = gradebook {
            let (copy, account) = gradebook.fill(&grades);
            output.write("gradebook.csv", &copy)?;
            summary.gradebook = Some(account);
        }
        output.write("grades.csv", &sheet::grades_csv(&grades))?;
        output
            .write("index.html", overview::page(self, download, &grades, &summary)?.as_bytes())?;
        Ok(summary)
    }

    /// `None` for a stray file that turns out to be no submission.
    fn grade_one<'a>(
        &self,
        download: &Download,
        submission: &'a Submission<'a>,
        output: &impl Output,
    ) -> Result<Option<Grade<'a>>, Error> {
        let mut examined = Examined::of(download, submission, self.assignment, self.symbols);
        let has_boards = examined.findings().is_some_and(|findings| !findings.boards.is_empty());
        if submission.is_doubtful && !has_boards {
            return Ok(None);
        }
        let page_of = |examined: &Examined| feedback::page(self, &submission.student, examined);
        let page = survive(|| page_of(&examined)).unwrap_or_else(|fault| {
            examined.findings = Some(Err(fault));
            page_of(&examined)
        });
        output.write(&submission.student.page, page?.as_bytes())?;
        Ok(Some(examined.grade(submission, &self.assignment.rubric)))
    }
}
