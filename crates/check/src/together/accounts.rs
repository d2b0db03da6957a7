//! Outputs of one program must agree on what goes wrong outside its steps: a misread start or a
//! wrong count of generations. One small output cannot tell those from a slip in the steps.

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

/// Where half of the outputs have right steps and only another count of them, so has each that can.
pub fn share_wrong_count(wrong: &mut [&mut Findings]) {
    let is_miscount = |mistakes: &[Mistake]| mistakes == [Mistake::WrongBoardCount];
    let is_miscounted =
        |it: &Findings| it.diagnoses.first().is_some_and(|best| is_miscount(&best.mistakes));
    if 2 * wrong.iter().filter(|findings| is_miscounted(findings)).count() < wrong.len() {
        return;
    }
    let is_open =
        |it: &Findings| !is_miscounted(it) && it.diagnoses.first().is_none_or(|it| it.thin);
    for findings in wrong.iter_mut().filter(|findings| is_open(findings)) {
        let printed: Vec<_> = findings.boards.iter().map(|board| board.printed.clone()).collect();
        let printings = printing::all(&printed, findings.boards[0].shift, &findings.case);
        let miscounted = printings.iter().find(|printing| {
            is_miscount(&printing.mistakes) && printing.first_wrong_generation.is_none()
        });
        if let Some(printing) = miscounted {
            let hypotheses = [vec![printing]];
            let found = search::search(&hypotheses, findings.case.rule, findings.case.border);
            findings.diagnoses = diagnosis::diagnoses(&found.fits, &hypotheses, 0, findings);
            judge::follow_diagnoses(findings);
        }
    }
}
