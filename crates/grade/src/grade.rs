//! One student's result: found, checked and scored.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};

use lifeteach_assignment::{Assignment, Rubric};
use lifeteach_check::{Findings, Mistake, Symbols, Verdict};
use lifeteach_reader::Remark;
use lifeteach_report::words::printable;

use crate::choice::{Choice, choose};
use crate::download::{Download, Entry, Skip};
use crate::roster::{Student, Submission};
use crate::score::{Ceiling, Score, overlap};

/// The verdict on a student among whose files nothing could be an output.
pub const MISSING: &str = "missing";

/// A submission with all that was found in it. It is large, and held for one student at a time.
pub struct Examined<'a> {
    pub choice: Choice<'a>,
    /// `None` where there is no output.
    pub findings: Option<Result<Findings, Skip>>,
}

/// What is kept of a student's result.
#[derive(Debug)]
pub struct Grade<'a> {
    pub student: Student,
    pub output: Option<&'a Entry>,
    pub verdict: &'static str,
    pub score: Option<u8>,
    pub mistakes: Vec<Mistake>,
    pub late: bool,
    /// Why a person should look, in whole sentences.
    pub look: Vec<String>,
    /// Equal for outputs with the same boards.
    pub fingerprint: u64,
    /// The student's other files, each with the reason why it was not used.
    pub unused: Vec<(&'a Entry, String)>,
}

impl<'a> Examined<'a> {
    pub fn of(
        download: &Download,
        submission: &'a Submission<'a>,
        assignment: &Assignment,
        symbols: &Symbols,
    ) -> Self {
        let choice = choose(download, submission, &assignment.first_case().start, symbols);
        let findings = choice.output.map(|file| {
            let bytes = download.read(file.entry)?;
            survive(|| lifeteach_check::check(&bytes, assignment.first_case(), symbols))
        });
        Self { choice, findings }
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()?.as_ref().ok()
    }

    pub fn verdict(&self) -> &'static str {
        match &self.findings {
            None => MISSING,
            Some(Err(_)) => Verdict::Unreadable.id(),
            Some(Ok(findings)) => findings.verdict.id(),
        }
    }

    pub fn grade(self, submission: &Submission, rubric: &Rubric) -> Grade<'a> {
        let findings = self.findings();
        let mut hasher = DefaultHasher::new();
        for board in findings.iter().flat_map(|findings| &findings.boards) {
            (board.generation, &board.placed).hash(&mut hasher);
        }
        let best = findings.and_then(|findings| findings.diagnoses.first());
        let any_late = || submission.files.iter().any(|file| file.late);
        Grade {
            student: submission.student.clone(),
            output: self.choice.output.map(|file| file.entry),
            verdict: self.verdict(),
            score: findings
                .and_then(|findings| Score::of(findings, rubric))
                .map(|score| score.percent),
            mistakes: best.map(|best| best.mistakes.clone()).unwrap_or_default(),
            late: self.choice.output.map_or_else(any_late, |file| file.late),
            look: self
                .concerns(rubric)
                .iter()
                .chain(&self.choice.doubt)
                .map(|s| printable(s))
                .collect(),
            fingerprint: hasher.finish(),
            unused: self.choice.unused.into_iter().map(|(file, why)| (file.entry, why)).collect(),
        }
    }

    /// Why the score is absent, or should not be taken on trust.
    fn concerns(&self, rubric: &Rubric) -> Vec<String> {
        let findings = match &self.findings {
            None => return vec!["No output was found.".to_owned()],
            Some(Err(skip)) => return vec![format!("The file was not read: {skip}.")],
            Some(Ok(findings)) => findings,
        };
        if let Some(refusal) = &findings.refusal {
            let note = lifeteach_report::reading::refusal(refusal);
            let line = note.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
            // The sentences after the first are advice to the student.
            let what = note.message.split_inclusive(". ").next().unwrap_or_default();
            return vec![line + what.trim_end()];
        }
        doubts(findings, rubric)
    }
}

impl Grade<'_> {
    pub fn mistake_ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|mistake| mistake.id()).collect()
    }

    /// The path of the output as it stands in the download.
    pub fn file(&self) -> Option<&str> {
        self.output.map(|entry| entry.path.as_str())
    }
}

/// Keeps a fault of ours that one file provokes from costing the rest of the class its results.
pub fn survive<T>(work: impl FnOnce() -> T) -> Result<T, Skip> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| Skip::Broken("a fault in lifeteach".to_owned()))
}

/// Why the score of an output that was read should not be taken on trust.
fn doubts(findings: &Findings, rubric: &Rubric) -> Vec<String> {
    let crash = findings.remarks.iter().find_map(|remark| match remark {
        Remark::RuntimeError { line, .. } => Some(format!("Line {line} reports a run-time error.")),
        _ => None,
    });
    // A start that is only shifted overlaps little too, but it keeps its population.
    let is_other_start = findings.board(0).is_some_and(|start| {
        overlap(&start.placed, &start.expected) < 1.0 / 3.0
            && start.placed.population() != start.expected.population()
    });
    let is_capped_for_gaps = findings.board(findings.case.generations).is_some()
        && Score::of(findings, rubric)
            .is_some_and(|score| score.ceiling == Some(Ceiling::FewGenerations));
    let doubt = match findings.diagnoses.first() {
        _ if findings.verdict == Verdict::Correct => None,
        None => Some("No known mistake explains the boards, so the score is an estimate."),
        Some(_) if is_other_start => Some("The start is far from the assigned one."),
        Some(best) if best.thin && best.mistakes.len() > 1 => {
            Some("Several mistakes are charged on the evidence of few different boards.")
        }
        Some(_) if is_capped_for_gaps => {
            Some("The last generation is there, but the score is capped for those left out.")
        }
        Some(_) => None,
    };
    crash.into_iter().chain(doubt.map(str::to_owned)).collect()
}
