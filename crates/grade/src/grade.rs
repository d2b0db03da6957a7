//! What is kept of one student's result.

use lifeteach_assignment::Assignment;
use lifeteach_check::score::{Adjustment, Marking, Score, weighted};
use lifeteach_check::{Mistake, Verdict};
use lifeteach_report::grading::{Attempt, MISSING, Unused, comment};

use crate::digest::digest;
use crate::examine::Examined;
use crate::look;
use crate::roster::{File, Student, Submission};

pub struct Grade<'a> {
    pub submission: &'a Submission<'a>,
    /// One for each case.
    pub cases: Vec<CaseGrade<'a>>,
    pub marking: Marking,
    pub is_estimate: bool,
    /// Why a person should look, in whole sentences.
    pub look: Vec<String>,
    /// For a gradebook's column of comments.
    pub comment: String,
    /// The student's other files.
    pub unused: Vec<(&'a File<'a>, Unused)>,
}

pub struct CaseGrade<'a> {
    pub output: Option<&'a File<'a>>,
    pub verdict: &'static str,
    pub score: Option<u8>,
    /// Whether boards were read, and are not the assigned ones.
    pub has_wrong_boards: bool,
    pub falls_short_of_format: bool,
    /// Those of the best diagnosis.
    pub mistakes: Vec<Mistake>,
    /// Equal for outputs with the same boards.
    pub boards_digest: u64,
    /// Equal for outputs with the same bytes.
    pub bytes_digest: u64,
}

impl<'a> Grade<'a> {
    pub fn of(
        submission: &'a Submission<'a>,
        examined: &Examined<'a>,
        adjustments: Vec<Adjustment>,
        assignment: &Assignment,
    ) -> Self {
        let attempts = examined.attempts(assignment);
        let outputs = &examined.choice.outputs;
        let is_late = match outputs.iter().flatten().map(|file| file.late).max() {
            Some(is_late) => is_late,
            None => submission.files.iter().any(|file| file.late),
        };
        let scores = || attempts.iter().filter_map(Attempt::score);
        let shares = attempts.iter().map(|attempt| (attempt.case.weight, attempt.percent()));
        let marking = Marking {
            earned: scores().next().map(|_| weighted(shares)),
            late: is_late.then_some(assignment.rubric.late),
            adjustments,
        };

        let cases = attempts.iter().zip(outputs).zip(&examined.digests);
        Self {
            submission,
            cases: cases
                .map(|((attempt, &file), &bytes)| CaseGrade::of(attempt, file, bytes))
                .collect(),
            is_estimate: !marking.is_overruled() && scores().any(Score::is_estimate),
            look: look::reasons(submission, &examined.choice, &attempts, &marking),
            comment: comment(assignment, &attempts, &marking),
            unused: examined.choice.unused.clone(),
            marking,
        }
    }

    pub fn student(&self) -> &'a Student {
        &self.submission.student
    }

    /// The verdict on all the cases together.
    pub fn verdict(&self) -> &'static str {
        let are_all = |verdict| self.cases.iter().all(|case| case.verdict == verdict);
        match self.marking.earned {
            Some(_) if are_all(Verdict::Correct.id()) => Verdict::Correct.id(),
            Some(_) => Verdict::Incorrect.id(),
            None if are_all(MISSING) => MISSING,
            None => Verdict::Unreadable.id(),
        }
    }

    /// Those of any case, each once.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<_> =
            self.cases.iter().flat_map(|case| case.mistakes.clone()).collect();
        mistakes.sort();
        mistakes.dedup();
        mistakes
    }

    /// The paths of the outputs as they stand in the download.
    pub fn files(&self) -> Option<String> {
        let paths: Vec<&str> = self.cases.iter().filter_map(CaseGrade::path).collect();
        (!paths.is_empty()).then(|| paths.join("; "))
    }
}

impl<'a> CaseGrade<'a> {
    fn of(attempt: &Attempt, output: Option<&'a File<'a>>, bytes_digest: u64) -> Self {
        let findings = attempt.checked().map(|checked| &checked.findings);
        let best = findings.and_then(|findings| findings.diagnoses.first());
        // Only the boards of a mistake are ever compared.
        let boards =
            findings.filter(|_| best.is_some()).into_iter().flat_map(|found| &found.boards);
        Self {
            output,
            verdict: attempt.verdict(),
            score: attempt.score().map(|score| score.percent),
            has_wrong_boards: findings
                .is_some_and(|found| !found.boards.is_empty() && !found.has_right_boards()),
            falls_short_of_format: attempt.score().is_some_and(Score::falls_short_of_format),
            mistakes: best.map(|best| best.mistakes.clone()).unwrap_or_default(),
            boards_digest: digest(Vec::from_iter(boards.map(|one| (one.generation, &one.placed)))),
            bytes_digest,
        }
    }

    pub fn path(&self) -> Option<&'a str> {
        self.output.map(|file| file.entry.path.as_str())
    }
}
