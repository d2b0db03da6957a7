//! The experiments that show the kind of a mistake, where no slip prints the runs.

use lifeteach_assignment::Case;
use lifeteach_check::{Findings, Symptom, keep_diagnoses, miscount, telling_cells};
use lifeteach_report::test::CaseRun;

use super::{Experiments, given_case, restart};
use crate::error::Error;

impl Experiments<'_> {
    /// Gives the most crowded of the wrong `runs` the symptom that experiments show, if they show any.
    pub fn seek_symptom(
        &mut self,
        runs: &mut [&mut CaseRun],
        evidence: &[Findings],
    ) -> Result<(), Error> {
        let is_open = |run: &&mut &mut CaseRun| {
            (run.findings.first_wrong().is_some() || run.findings.refusal.is_some())
                && run.findings.diagnoses.iter().all(|it| it.thin)
                && !matches!(run.symptom, Some(Symptom::NoResult(..)))
        };
        let open = runs.iter_mut().filter(is_open);
        let Some(run) = open.max_by_key(|run| run.findings.case.start.population()) else {
            return Ok(());
        };
        let mut case = self.as_assigned(given_case(&run.findings));
        case.generations = if self.can_go_stepwise(&case) { 1 } else { case.generations };
        let mut first_wrong = evidence.iter().filter_map(Findings::first_wrong);
        let shown = if restart::fails_at_start(&run.findings) {
            restart::misprinted(&case, &mut |case| self.run(case))?
        } else if first_wrong.all(|board| board.generation > 1)
            && let Some(symptom) =
                restart::carried_over(&run.findings, &case, &mut |case| self.run(case))?
        {
            Some(symptom)
        } else {
            self.miscounted(&case, &run.findings, evidence)?
        };
        if shown.is_some() {
            keep_diagnoses(&mut run.findings, &|_| false);
            run.symptom = shown;
        }
        Ok(())
    }

    /// Works out the sum for a cell that is wrong in the `shown` run of this `case`, or in a like one.
    fn miscounted(
        &mut self,
        case: &Case,
        shown: &Findings,
        evidence: &[Findings],
    ) -> Result<Option<Symptom>, Error> {
        let board = |it: &Findings| (it.case.size(), it.case.border, it.case.rule);
        let alike =
            evidence.iter().filter(|it| board(it) == board(shown) && it.first_wrong().is_some());
        let crowded = alike.max_by_key(|it| it.case.start.population());
        let crowded = crowded.filter(|_| !shown.taken_transposed);
        let cells = crowded.map_or_else(Vec::new, |crowded| telling_cells(shown, crowded));
        let mut failure = None;
        let mut first_step = |start| {
            let run = self.run(&Case { start, ..case.clone() }).map_err(|it| failure = Some(it));
            Some(run.ok()??.findings.board(1)?.placed.clone())
        };
        let found = cells.into_iter().find_map(|cell| miscount(case, cell, &mut first_step));
        failure.map_or(Ok(found.map(Symptom::Miscounted)), Err)
    }
}
