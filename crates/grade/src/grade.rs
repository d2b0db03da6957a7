//! What is kept of one student's result.

use lifeteach_assignment::Assignment;
use lifeteach_check::score::{Adjustment, Change, Marking, Score, doubts, weighted};
use lifeteach_check::{Mistake, Verdict};
use lifeteach_report::grading::feedback::{Attempt, MISSING};
use lifeteach_report::grading::{Concern, Unused, comment};
use lifeteach_report::words::printable;

use crate::digest::digest;
use crate::examine::Examined;
use crate::roster::{Certainty, File, Student, Submission};

/// A score that is set to no more than this, from a higher one, may have been meant as a bonus.
const LARGEST_USUAL_BONUS: f64 = 20.0;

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

        let mut concerns = submission.concerns.clone();
        // An instructor who has set the score has looked.
        if !marking.is_overruled() {
            concerns.extend(about_outputs(&attempts, outputs));
            concerns.extend(examined.choice.concerns.iter().cloned());
            concerns.extend((submission.certainty == Certainty::Stray).then_some(Concern::Stray));
        }
        if !submission.replaced.is_empty() && attempts.iter().any(|one| one.score().is_none()) {
            let download = submission.download.path.display().to_string();
            concerns.push(Concern::ReplacedByNothing(download));
        }
        // Canvas writes names in lower case, and its own mark in capitals.
        let has_capitals = submission.files.iter().any(|file| file.entry.path.contains("LATE_"));
        if marking.late.is_some_and(|cost| cost > 0.0) && !has_capitals {
            concerns.push(Concern::LateInLowerCase);
        }
        concerns.extend(about_adjustments(&marking));
        let mut look: Vec<String> =
            concerns.iter().map(|one| printable(&one.to_string())).collect();
        look.dedup();

        let cases = attempts.iter().zip(outputs).zip(&examined.digests);
        Self {
            submission,
            cases: cases
                .map(|((attempt, &file), &bytes)| CaseGrade::of(attempt, file, bytes))
                .collect(),
            is_estimate: !marking.is_overruled() && scores().any(Score::is_estimate),
            look,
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
            mistakes: best.map(|best| best.mistakes.clone()).unwrap_or_default(),
            boards_digest: digest(Vec::from_iter(boards.map(|one| (one.generation, &one.placed)))),
            bytes_digest,
        }
    }

    pub fn path(&self) -> Option<&'a str> {
        self.output.map(|file| file.entry.path.as_str())
    }
}

/// Why a score is absent, or should not be taken on trust.
fn about_outputs(attempts: &[Attempt], files: &[Option<&File>]) -> Vec<Concern> {
    let missing = attempts.iter().filter(|attempt| attempt.output.is_none());
    let missing: Vec<String> = missing.map(|attempt| attempt.case.name.clone()).collect();
    let mut concerns = match missing.len() {
        0 => Vec::new(),
        all if all == attempts.len() => vec![Concern::NoOutput],
        _ => vec![Concern::MissingCases(missing)],
    };
    for (attempt, file) in attempts.iter().zip(files) {
        let mut own = match attempt.output {
            None => continue,
            Some((_, Err(why))) => vec![Concern::NotOpened(why.to_owned())],
            Some((_, Ok(checked))) => {
                let doubts =
                    checked.score.iter().flat_map(|score| doubts(&checked.findings, score));
                let refusal = checked.findings.refusal.clone().map(Concern::Refused);
                refusal.into_iter().chain(doubts.map(Concern::Score)).collect()
            }
        };
        if file.is_some_and(File::is_typed) && attempt.verdict() != Verdict::Correct.id() {
            own.push(Concern::Typed);
        }
        concerns.extend(own.into_iter().map(|concern| match attempts.len() {
            1 => concern,
            _ => Concern::InCase(attempt.case.name.clone(), Box::new(concern)),
        }));
    }
    concerns
}

fn about_adjustments(marking: &Marking) -> Vec<Concern> {
    let (mut score, mut concerns) = (marking.unadjusted(), Vec::new());
    for adjustment in &marking.adjustments {
        match (adjustment.change, score) {
            (Some(Change::Add(_)), None) => concerns.push(Concern::NothingToAdjust),
            (Some(Change::Set(new)), Some(old))
                if 0.0 < new && new <= LARGEST_USUAL_BONUS && new < old =>
            {
                concerns.push(Concern::SignMayBeLost(new));
            }
            _ => {}
        }
        score = adjustment.apply(score);
    }
    concerns
}
