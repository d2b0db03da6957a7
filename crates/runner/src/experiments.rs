//! Runs of the program on starts of our own, when a case has failed. They never change the score.

use std::time::{Duration, Instant};

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Findings, drop_alike, merge_alike, most_telling, narrow, telling_start};
use lifeteach_report::test::Outcome;

use crate::error::Error;
use crate::program::Program;
use crate::request::{Event, Request};
use crate::shrink::{self, Subject, shrink};

type WrongRun = shrink::WrongRun<Findings>;

/// Shrinking usually takes under twenty runs.
const MOST_EXPERIMENTS: usize = 80;
/// A student waits for the experiments, so they get the time limit of a few runs, and no less than this.
const TIME_IN_RUNS: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(30);

/// How many of the first generations are asked for, of a program that prints only its last.
const MOST_SHORTER_RUNS: usize = 3;

/// One start nearly always settles a tie, and each costs a search of all the runs so far.
const MOST_TELLING_STARTS: usize = 3;

/// Diagnoses the visible runs together, with the experiments that the request and the program allow.
pub fn conclude(
    program: &Program,
    cases: &[&Case],
    outcome: &mut Outcome,
    request: &Request,
) -> Result<(), Error> {
    let runs = cases.iter().zip(&mut outcome.runs);
    let runs: Vec<_> = runs.filter(|(case, run)| !case.hidden && run.ending.is_exit()).collect();
    if runs.iter().all(|(_, run)| run.findings.has_right_boards()) {
        return Ok(());
    }
    let mut evidence: Vec<Findings> = runs.iter().map(|(_, run)| run.findings.clone()).collect();
    outcome.diagnoses = merge_alike(narrow(&mut evidence));

    let failures = runs.iter().filter_map(|(case, run)| wrong_run(case, &run.findings));
    let first = failures.min_by_key(|wrong| wrong.generation);
    if let Some(first) = first.filter(|_| request.should_experiment && program.reads_start()) {
        let time = program.time_limit().saturating_mul(TIME_IN_RUNS).max(LEAST_TIME);
        let mut experiments =
            Experiments { program, request, began: Instant::now(), time, count: 0 };
        for _ in 0..MOST_TELLING_STARTS {
            let Some(findings) = experiments.tell_apart(&evidence)? else { break };
            evidence.push(findings);
            outcome.diagnoses = merge_alike(narrow(&mut evidence));
        }
        let first = experiments.shortest(first)?;
        let least = shrink(first, &mut experiments)?;
        outcome.experiments = experiments.count;

        // So small a run fits many slips. Beside the others, it is replayed with the right one.
        let mut with_least = [&evidence[..], &[least.findings]].concat();
        narrow(&mut with_least);
        outcome.smallest = with_least.pop();
    }
    for ((_, run), narrowed) in runs.into_iter().zip(evidence) {
        run.findings = narrowed;
        drop_alike(&mut run.findings.diagnoses);
    }
    Ok(())
}

struct Experiments<'a> {
    program: &'a Program<'a>,
    request: &'a Request<'a>,
    began: Instant,
    time: Duration,
    count: usize,
}

impl Subject for Experiments<'_> {
    type Findings = Findings;
    type Error = Error;

    fn try_case(&mut self, case: Case) -> Result<Option<WrongRun>, Error> {
        Ok(self.run(&case)?.and_then(|findings| wrong_run(&case, &findings)))
    }

    fn has_runs_left(&self) -> bool {
        self.count < MOST_EXPERIMENTS && self.began.elapsed() < self.time
    }
}

impl Experiments<'_> {
    /// What the program prints from a start of ours, unless it fails or the bounds are reached.
    fn run(&mut self, case: &Case) -> Result<Option<Findings>, Error> {
        if !self.has_runs_left() {
            return Ok(None);
        }
        self.count += 1;
        (self.request.on_event)(Event::Experiment {
            number: self.count,
            most: MOST_EXPERIMENTS,
            organisms: case.start.population(),
        });
        // The assigned text is that of another start.
        let run = self.program.run(&Case { exact: None, ..case.clone() })?;
        Ok(run.ending.is_exit().then_some(run.findings))
    }

    /// Runs a start on which the diagnoses that still fit would differ, or that shows more of the slip.
    fn tell_apart(&mut self, evidence: &[Findings]) -> Result<Option<Findings>, Error> {
        let (Some(like), Some(start)) = (most_telling(evidence), telling_start(evidence)) else {
            return Ok(None);
        };
        let start = if like.taken_transposed { start.transposed() } else { start };
        self.run(&Case { start, ..like.case.clone() })
    }

    /// A program that prints only its last board shows an earlier one if it is asked for fewer.
    fn shortest(&mut self, first: WrongRun) -> Result<WrongRun, Error> {
        if first.case.printed == Printed::Last && self.program.reads_generations() {
            for generations in (1..first.generation).take(MOST_SHORTER_RUNS) {
                if let Some(wrong) = self.try_case(Case { generations, ..first.case.clone() })? {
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
    Some(WrongRun {
        case: case.clone(),
        generation: board.generation,
        cells: cells.collect(),
        findings: findings.clone(),
    })
}
