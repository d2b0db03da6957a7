//! Why a person should look at a student's result.

use lifeteach_check::Verdict;
use lifeteach_check::score::{Change, Marking, Score, doubts};
use lifeteach_report::grading::{Attempt, Concern};
use lifeteach_report::words::printable;

use crate::choice::Choice;
use crate::roster::{Certainty, File, Submission};

/// A score that is set to no more than this, from a higher one, may have been meant as a bonus.
const LARGEST_USUAL_BONUS: f64 = 20.0;

/// Each reason as a whole sentence.
pub fn reasons(
    submission: &Submission,
    choice: &Choice,
    attempts: &[Attempt],
    marking: &Marking,
) -> Vec<String> {
    let mut concerns = submission.concerns.clone();
    // An instructor who has set the score has looked.
    if !marking.is_overruled() {
        concerns.extend(about_outputs(attempts, &choice.outputs));
        concerns.extend(choice.concerns.iter().cloned());
        concerns.extend(about_submission(submission, attempts, marking));
    }
    concerns.extend(about_adjustments(marking));
    let mut reasons: Vec<String> = concerns.iter().map(|one| printable(&one.to_string())).collect();
    reasons.dedup();
    reasons
}

fn about_submission(
    submission: &Submission,
    attempts: &[Attempt],
    marking: &Marking,
) -> Vec<Concern> {
    let mut concerns = Vec::new();
    if submission.certainty == Certainty::Stray {
        concerns.push(Concern::Stray);
    }
    if !submission.replaced.is_empty() && attempts.iter().any(|one| one.score().is_none()) {
        concerns.push(Concern::ReplacedByNothing(submission.download.path.display().to_string()));
    }
    // Canvas writes names in lower case, and its own mark in capitals.
    let has_capitals = submission.files.iter().any(|file| file.entry.path.contains("LATE_"));
    if marking.late.is_some_and(|cost| cost > 0.0) && !has_capitals {
        concerns.push(Concern::LateInLowerCase);
    }
    concerns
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
    let mut in_cases: Vec<(Vec<String>, Concern)> = Vec::new();
    for (attempt, file) in attempts.iter().zip(files) {
        let mut own = match attempt.output {
            None => continue,
            Some((_, Err(why))) => vec![Concern::NotOpened(why.to_owned())],
            Some((_, Ok(checked))) => {
                let doubts =
                    checked.score.iter().flat_map(|score| doubts(&checked.findings, score));
                let refusal = checked.findings.refusal.clone().map(Concern::Refused);
                let is_estimate = checked.score.as_ref().is_some_and(Score::is_estimate);
                let observed = checked.findings.observations.first().filter(|_| is_estimate);
                let observed = observed.cloned().map(Concern::Observed);
                refusal.into_iter().chain(doubts.map(Concern::Score)).chain(observed).collect()
            }
        };
        if file.is_some_and(File::is_typed) && attempt.verdict() != Verdict::Correct.id() {
            own.push(Concern::Typed);
        }
        for concern in own {
            let name = attempt.case.name.clone();
            match in_cases.iter_mut().find(|(_, known)| known.to_string() == concern.to_string()) {
                Some((names, _)) => names.push(name),
                None => in_cases.push((vec![name], concern)),
            }
        }
    }
    concerns.extend(in_cases.into_iter().map(|(names, concern)| match attempts.len() {
        1 => concern,
        _ => Concern::InCases(names, Box::new(concern)),
    }));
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
