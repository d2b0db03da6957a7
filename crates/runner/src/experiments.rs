//! Runs of the program on starts of our own, when a case has failed. They never change the score.

use std::time::{Duration, Instant};

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::Findings;
use lifeteach_report::test::Outcome;

use crate::error::Error;
use crate::program::Program;
use crate::request::{Event, Request};
use crate::shrink::{WrongRun, shrink};

/// Shrinking usually takes under twenty runs. The time is for a slow program, and a student waits.
const MOST_EXPERIMENTS: usize = 80;
const MOST_TIME: Duration = Duration::from_secs(30);

/// How many of the first generations are asked for, of a program that prints only its last.
const MOST_SHORTER_RUNS: usize = 3;

/// Makes the experiments that the request and the program allow, and adds what they show.
pub fn conclude(
    program: &Program,
    cases: &[&Case],
    outcome: &mut Outcome,
    request: &Request,
) -> Result<(), Error> {
    if !request.should_experiment || !program.reads_start() {
        return Ok(());
    }
    let runs =
        cases.iter().zip(&outcome.runs).filter(|(case, run)| !case.hidden && run.ending.is_exit());
    let failures =
        runs.filter_map(|(case, run)| Some((wrong_run(case, &run.findings)?, &run.findings)));
    let Some((first, findings)) = failures.min_by_key(|(wrong, _)| wrong.generation) else {
        return Ok(());
    };
    let mut experiments = Experiments {
        program,
        request,
        began: Instant::now(),
        count: 0,
        findings: vec![findings.clone()],
    };
    let first = experiments.shortest(first)?;
    let least = shrink(first, &mut |case| experiments.run(case))?;
    outcome.experiments = experiments.count;
    outcome.smallest =
        experiments.findings.into_iter().rev().find(|findings| is_of(findings, &least.case));
    Ok(())
}

struct Experiments<'a> {
    program: &'a Program<'a>,
    request: &'a Request<'a>,
    began: Instant,
    count: usize,
    /// Of the failing case, and of each experiment that ended well.
    findings: Vec<Findings>,
}

impl Experiments<'_> {
    fn run(&mut self, mut case: Case) -> Result<Option<WrongRun>, Error> {
        if self.count == MOST_EXPERIMENTS || self.began.elapsed() > MOST_TIME {
            return Ok(None);
        }
        self.count += 1;
        (self.request.on_event)(Event::Experiment {
            number: self.count,
            most: MOST_EXPERIMENTS,
            organisms: case.start.population(),
        });
        (case.exact, case.format.required) = (None, false);
        let run = self.program.run(&case)?;
        if !run.ending.is_exit() {
            return Ok(None);
        }
        let wrong = wrong_run(&case, &run.findings);
        self.findings.push(run.findings);
        Ok(wrong)
    }

    /// A program that prints only its last board shows an earlier one if it is asked for fewer.
    fn shortest(&mut self, first: WrongRun) -> Result<WrongRun, Error> {
        if first.case.printed == Printed::Last && self.program.reads_generations() {
            for generations in (1..first.generation).take(MOST_SHORTER_RUNS) {
                if let Some(wrong) = self.run(Case { generations, ..first.case.clone() })? {
                    return Ok(wrong);
                }
            }
        }
        Ok(first)
    }
}

fn wrong_run(case: &Case, findings: &Findings) -> Option<WrongRun> {
    let board = findings.first_wrong()?;
    let cells = board.wrong.iter();
    let cells = cells.map(|&cell| if findings.taken_transposed { cell.transposed() } else { cell });
    Some(WrongRun { case: case.clone(), generation: board.generation, cells: cells.collect() })
}

fn is_of(findings: &Findings, case: &Case) -> bool {
    let start =
        if findings.taken_transposed { case.start.transposed() } else { case.start.clone() };
    findings.case.start == start && findings.case.generations == case.generations
}
