//! Finding the output for each case among a student's files.
//!
//! Names, order, whether a file holds boards and how it starts decide it. Whether the later boards
//! are right never does, or a student could hand in the expected output beside their own.

mod candidate;

use std::cmp::Reverse;
use std::collections::HashMap;

use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;
use lifeteach_report::grading::{Concern, Unused};

use self::candidate::{Candidate, Standing, Start};
use crate::names::{self, Kind};
use crate::roster::{File, Submission};

/// The files to grade, and what became of the others.
pub struct Choice<'a> {
    /// One for each case.
    pub outputs: Vec<Option<&'a File<'a>>>,
    pub unused: Vec<(&'a File<'a>, Unused)>,
    /// Why a person should confirm the choice.
    pub concerns: Vec<Concern>,
}

pub fn choose<'a>(
    submission: &'a Submission<'a>,
    assignment: &Assignment,
    symbols: &Symbols,
) -> Choice<'a> {
    let mut candidates = candidates(submission, assignment, symbols);
    candidates.sort_by_cached_key(|candidate| Reverse(candidate.rank()));
    let best_for = |case| {
        let first = candidates.iter().find(|candidate| candidate.case == Some(case));
        first.filter(|best| best.standing() != Standing::NoOutput)
    };
    let bests: Vec<Option<&Candidate>> = (0..assignment.cases.len()).map(best_for).collect();
    let best_beside = |other: &Candidate| other.case.and_then(|case| bests[case]);
    let is_chosen = |one: &Candidate| best_beside(one).is_some_and(|best| std::ptr::eq(best, one));
    let others: Vec<&Candidate> = candidates.iter().filter(|other| !is_chosen(other)).collect();

    let mut concerns: Vec<Concern> =
        bests.iter().flatten().filter_map(|best| doubt(best, &others)).collect();
    if bests.iter().any(Option::is_none) {
        let unmatched = others
            .iter()
            .find(|other| other.case.is_none() && other.standing() == Standing::Boards);
        concerns.extend(unmatched.map(|other| Concern::NoCase(other.file.entry.path.clone())));
    }
    Choice {
        outputs: bests.iter().map(|best| best.map(|best| best.file)).collect(),
        unused: others
            .iter()
            .map(|other| (other.file, reason(other, best_beside(other))))
            .collect(),
        concerns,
    }
}

/// Whether any file of `submission` holds boards that are a student's.
pub fn has_boards(submission: &Submission, assignment: &Assignment, symbols: &Symbols) -> bool {
    submission.files.iter().any(|file| {
        let mut candidate = Candidate::unread(file, &assignment.cases);
        candidate.read(&submission.read(file).unwrap_or_default(), assignment, symbols);
        candidate.boards > 0 && !candidate.is_input
    })
}

fn candidates<'a>(
    submission: &'a Submission<'a>,
    assignment: &Assignment,
    symbols: &Symbols,
) -> Vec<Candidate<'a>> {
    let unread = |file| Candidate::unread(file, &assignment.cases);
    let mut candidates: Vec<Candidate> = submission.files.iter().map(unread).collect();
    let may_be_input = |one: &Candidate| one.may_be_input() && !one.file.own_path.is_empty();
    // The usual case leaves nothing to choose, so its file is read once only, to be checked.
    if let [only] = &candidates[..]
        && only.case.is_some()
        && only.kind >= Kind::Text
        && !(only.is_handout || only.file.is_receipt || may_be_input(only))
    {
        return candidates;
    }
    let mut latest: HashMap<_, u64> = HashMap::new();
    for file in &submission.files {
        let upload = latest.entry(names::original_name(&file.name)).or_default();
        *upload = file.upload.max(*upload);
    }
    let first_upload =
        candidates.iter().filter(|one| one.kind >= Kind::Text).map(|one| one.file.upload).min();
    for candidate in &mut candidates {
        let file = candidate.file;
        candidate.is_superseded = file.upload < latest[&names::original_name(&file.name)];
        // An output_correct.txt that follows another upload is the student's second try.
        if Some(file.upload) > first_upload && !names::suggests_handout(&file.own_path) {
            candidate.is_handout = false;
        }
        if let Ok(bytes) = submission.read(file) {
            candidate.read(&bytes, assignment, symbols);
        }
    }
    candidates
}

fn reason(other: &Candidate, best: Option<&Candidate>) -> Unused {
    if let Err(skip) = &other.file.entry.body {
        return Unused::NotOpened(skip.to_string());
    }
    match best {
        _ if other.file.is_receipt => Unused::Receipt,
        _ if other.is_input => Unused::Input,
        Some(best) if other.is_earlier_than(best) => Unused::EarlierAttempt,
        _ if other.boards == 0 && other.kind == Kind::Code => Unused::Program,
        _ if other.boards == 0 => Unused::NoBoards,
        None => Unused::NoCase,
        Some(best) if other.fingerprint == best.fingerprint => Unused::SameBoards,
        Some(best) if has_other_start(other, best) => Unused::OtherStart,
        _ if other.is_handout => Unused::Handout,
        _ => Unused::OtherBoards,
    }
}

/// Whether `other` is plainly a run of something else, such as the probe, and `best` is not.
fn has_other_start(other: &Candidate, best: &Candidate) -> bool {
    other.start < best.start && (other.start == Start::NotMeant || other.start == Start::Other)
}

fn doubt(best: &Candidate, others: &[&Candidate]) -> Option<Concern> {
    let path = |other: &Candidate| other.file.entry.path.clone();
    if let Some(later) = others.iter().find(|other| best.is_earlier_than(other)) {
        return Some(Concern::LaterAttempt(path(later)));
    }
    let peers = others.iter().filter(|other| {
        other.case == best.case
            && other.boards > 0
            && !other.is_input
            && !other.is_earlier_than(best)
    });
    let is_rival = |other: &&&Candidate| {
        let is_later = other.file.upload > best.file.upload;
        let is_whole = other.boards > 1 || best.boards <= 1;
        // A name such as output_correct.txt is as likely the student's own as a handout's.
        let is_handout = other.is_handout && !names::claims_to_be_right(&other.file.own_path);
        let is_set_aside = is_handout && best.standing() == Standing::Boards && !is_later;
        is_whole
            && !is_set_aside
            && !has_other_start(other, best)
            && other.fingerprint != best.fingerprint
    };
    if let Some(rival) = peers.clone().find(is_rival) {
        return Some(Concern::Rival(path(rival)));
    }
    let is_namesake = |other: &&&Candidate| other.boards > 1 && other.file.name == best.file.name;
    if peers.filter(is_namesake).count() > 1 {
        return Some(Concern::SeveralStudents);
    }
    (best.standing() == Standing::BoardsNamedAsHandout).then_some(Concern::OnlyHandout)
}
