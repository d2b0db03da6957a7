//! Outputs of one program must agree on what goes wrong outside its steps: a misread start, a
//! wrong count of generations, or rows and columns that are exchanged. One small output cannot tell
//! those from a slip in the steps.

use lifeteach_model::Mistake;

use super::keep_diagnoses;
use crate::diagnosis::{self, Diagnosis};
use crate::findings::Findings;
use crate::{judge, printing, search};

/// Drops a start that was only guessed, if most outputs have no such explanation. One with nothing
/// but empty boards has no say.
pub fn drop_lone_guesses(wrong: &mut [&mut Findings]) {
    let has_wrong_start = |it: &Diagnosis| it.mistakes.contains(&Mistake::WrongStart);
    let is_guess = |it: &Diagnosis| has_wrong_start(it) && it.generations[0] > 0 && it.thin;
    let telling = wrong.iter().filter(|it| it.boards.iter().any(|it| it.placed.population() > 0));
    let agreeing = telling.clone().filter(|it| it.diagnoses.iter().any(has_wrong_start));
    if 2 * agreeing.count() < telling.count() {
        wrong.iter_mut().for_each(|findings| keep_diagnoses(findings, &|it| !is_guess(it)));
    }
}

/// Where half of the outputs have right steps and only this `mistake`, so has each that can.
pub fn share(mistake: Mistake, wrong: &mut [&mut Findings]) {
    let has_only_it =
        |it: &Findings| it.diagnoses.first().is_some_and(|best| best.mistakes == [mistake]);
    if 2 * wrong.iter().filter(|findings| has_only_it(findings)).count() < wrong.len() {
        return;
    }
    let is_unsure = |it: &Findings| {
        it.may_be_another_generation() || it.diagnoses.first().is_none_or(|best| best.thin)
    };
    for findings in wrong.iter_mut().filter(|it| !has_only_it(it) && is_unsure(it)) {
        let printed: Vec<_> = findings.boards.iter().map(|board| board.printed.clone()).collect();
        let printings = printing::all(&printed, findings.boards[0].shift, &findings.case);
        let shared = printings.iter().find(|printing| {
            printing.mistakes == [mistake] && printing.first_wrong_generation.is_none()
        });
        if let Some(printing) = shared {
            let hypotheses = [vec![printing]];
            let found = search::search(&hypotheses, findings.case.rule, findings.case.border);
            findings.diagnoses = diagnosis::diagnoses(&found.fits, &hypotheses, 0, findings);
            judge::follow_diagnoses(findings);
        }
    }
}

/// Where no diagnosis covers all the outputs, each that has several keeps those that another output
/// has as its only one.
pub fn prefer_what_others_show(all: &mut [Findings]) {
    let sure = all.iter().filter_map(|findings| match &findings.diagnoses[..] {
        [only] if !only.thin => Some(only.mistakes.clone()),
        _ => None,
    });
    let sure: Vec<_> = sure.collect();
    let is_shown = |diagnosis: &Diagnosis| sure.contains(&diagnosis.mistakes);
    for findings in all.iter_mut().filter(|it| it.diagnoses.iter().any(is_shown)) {
        keep_diagnoses(findings, &is_shown);
    }
}
