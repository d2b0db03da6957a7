//! Runs of the program on starts of our own, when a case has failed. They never change the score.

mod restart;
mod symptom;

use std::time::{Duration, Instant};

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{
    ComparedBoard, Diagnosis, Findings, Mistake, Symptom, drop_alike, judge, keep_diagnoses,
    merge_alike, most_telling, narrow, telling_start, widen,
};
use lifeteach_reference::Board;
use lifeteach_report::test::{CaseRun, Outcome};

use crate::error::Error;
use crate::program::Program;
use crate::request::{Event, Request};
use crate::shrink::{self, Subject, shrink};
use crate::square::only_square;
use crate::stepwise::stepwise;

type WrongRun = shrink::WrongRun<Findings>;

/// Shrinking usually takes under twenty runs, and the sum for one cell about forty.
const MOST_EXPERIMENTS: usize = 120;
/// A student waits for the experiments, so they get the time limit of a few runs, and no less than this.
const TIME_IN_RUNS: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(30);

/// One start nearly always settles a tie, and each costs a search of all the runs so far.
const MOST_TELLING_STARTS: usize = 3;

/// A program that misplaces its start crashes on organisms at the edge. It then gets a start that
/// leaves so many lines empty there.
const SAFE_MARGIN: usize = 2;

/// Diagnoses the visible runs together, with the experiments that the request and the program allow.
pub fn conclude(program: &Program, outcome: &mut Outcome, request: &Request) -> Result<(), Error> {
    let time = program.time_limit().saturating_mul(TIME_IN_RUNS).max(LEAST_TIME);
    let mut experiments = Experiments {
        program,
        request,
        began: Instant::now(),
        time,
        count: 0,
        heeds_generations: false,
    };
    let may_experiment = request.should_experiment && program.reads_start();
    if may_experiment && program.may_read_size() {
        outcome.shapes = only_square(outcome, &mut |case| experiments.run_to_any_end(case))?;
        outcome.experiments = experiments.count;
    }

    let is_judged = |run: &&mut CaseRun| !run.findings.case.hidden && run.ending.is_exit();
    let mut runs: Vec<&mut CaseRun> = outcome.runs.iter_mut().filter(is_judged).collect();
    if runs.iter().all(|run| run.findings.has_right_boards()) {
        return Ok(());
    }
    // Nothing more is to be learned of a program from starts that it does not use.
    let may_restart = may_experiment && !experiments.mark_if_start_is_ignored(&mut runs)?;
    let may_experiment = may_restart && runs.iter().any(|run| run.findings.first_wrong().is_some());
    if may_experiment {
        outcome.stepwise = experiments.fullest_stepwise(&runs)?;
    }
    if let Some(stepwise) = &mut outcome.stepwise {
        set_aside_if_misread(&mut runs, &stepwise.findings);
        runs.insert(0, stepwise);
    }

    let mut evidence: Vec<Findings> = runs.iter().map(|run| run.findings.clone()).collect();
    outcome.diagnoses = merge_alike(narrow(&mut evidence));
    let mut settle = |evidence: &mut Vec<Findings>, diagnoses: &mut Vec<Diagnosis>| {
        for _ in (0..MOST_TELLING_STARTS).filter(|_| may_experiment) {
            let Some(findings) = experiments.tell_apart(evidence)? else { break };
            evidence.push(findings);
            *diagnoses = merge_alike(narrow(evidence));
        }
        Ok::<_, Error>(())
    };
    settle(&mut evidence, &mut outcome.diagnoses)?;
    let announce = || (request.on_event)(Event::Search);
    if let Some(diagnoses) = widen(&mut evidence, outcome.diagnoses.first(), &announce) {
        outcome.diagnoses = merge_alike(diagnoses);
        settle(&mut evidence, &mut outcome.diagnoses)?;
    }
    let is_unexplained = |it: &Findings| it.first_wrong().is_some() && it.diagnoses.is_empty();
    // Such a slip is one of several, or it has fitted its case by chance.
    if evidence[runs.len()..].iter().any(is_unexplained) {
        let all = evidence.iter_mut().flat_map(|findings| &mut findings.diagnoses);
        all.filter(|it| it.recipe.slips().len() > 0).for_each(|it| it.thin = true);
    }
    for (run, narrowed) in runs.iter_mut().zip(&evidence) {
        run.findings = narrowed.clone();
        drop_alike(&mut run.findings.diagnoses);
        run.symptom = Symptom::of(&run.findings).filter(|_| run.findings.diagnoses.is_empty());
    }
    if may_experiment {
        outcome.smallest = experiments.smallest(&evidence, runs.len())?;
    }
    if may_restart && outcome.diagnoses.is_empty() {
        experiments.seek_symptom(&mut runs, &evidence)?;
    }
    outcome.experiments = experiments.count;
    Ok(())
}

fn has_wrong_start(findings: &Findings) -> bool {
    findings.first_wrong().is_some_and(|board| board.generation == 0)
}

/// Whether the first board is wrong, and comes from another start or is unexplained. One that is all alike
/// comes from any start through many a slip.
fn may_have_own_start(findings: &Findings) -> bool {
    let is_open = |best: &Diagnosis| best.mistakes.contains(&Mistake::WrongStart);
    findings.boards.first().is_some_and(|ComparedBoard { printed, wrong, .. }| {
        !wrong.is_empty() && (1..printed.board.size().area()).contains(&printed.board.population())
    }) && findings.diagnoses.first().is_none_or(is_open)
}

/// Where the `stepwise` run shows that the start is misread, a last board says nothing of the steps.
fn set_aside_if_misread(runs: &mut Vec<&mut CaseRun>, stepwise: &Findings) {
    if has_wrong_start(stepwise) {
        let is_shared = |own: &Diagnosis| {
            stepwise.diagnoses.iter().any(|diagnosis| diagnosis.mistakes == own.mistakes)
        };
        runs.drain(..).for_each(|run| keep_diagnoses(&mut run.findings, &is_shared));
    }
}

struct Experiments<'a> {
    program: &'a Program<'a>,
    request: &'a Request<'a>,
    began: Instant,
    time: Duration,
    count: usize,
    /// Whether a stepwise run has shown that the program takes as many steps as it is told to.
    heeds_generations: bool,
}

impl Subject for Experiments<'_> {
    type Findings = Findings;
    type Error = Error;

    fn try_case(&mut self, case: Case) -> Result<Option<WrongRun>, Error> {
        // A last board does not show that the first step is wrong already.
        let is_long = case.generations > 1 && self.heeds_generations && self.can_go_stepwise(&case);
        let one_step = is_long.then(|| Case { generations: 1, ..case.clone() });
        for case in one_step.into_iter().chain([case]) {
            if let Some(wrong) = self.run(&case)?.and_then(|run| wrong_run(&run.findings)) {
                return Ok(Some(wrong));
            }
        }
        Ok(None)
    }

    fn has_runs_left(&self) -> bool {
        self.count < MOST_EXPERIMENTS && self.began.elapsed() < self.time
    }
}

impl Experiments<'_> {
    /// What the program prints from a start of ours, unless it fails or the bounds are reached.
    fn run(&mut self, case: &Case) -> Result<Option<CaseRun>, Error> {
        Ok(self.run_to_any_end(case)?.filter(|run| run.ending.is_exit()))
    }

    /// The same, even if it fails.
    fn run_to_any_end(&mut self, case: &Case) -> Result<Option<CaseRun>, Error> {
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
        self.program.run_without_diagnosis(&Case { exact: None, ..case.clone() }).map(Some)
    }

    /// Whether the first of the `runs` that may come from a start of the program's own is printed
    /// just the same from another.
    fn mark_if_start_is_ignored(&mut self, runs: &mut [&mut CaseRun]) -> Result<bool, Error> {
        let Some(run) = runs.iter_mut().find(|run| may_have_own_start(&run.findings)) else {
            return Ok(false);
        };
        let mut case = given_case(&run.findings);
        if self.can_go_stepwise(&case) {
            case.generations = case.generations.min(1);
        }
        // Over many steps, a wrong law can lead from any start to one board.
        let is_late = case.printed_generations()[0] > 1
            && run.findings.diagnoses.is_empty()
            && run.findings.boards[0].printed.board.size() == case.size();
        if is_late {
            return Ok(false);
        }
        // It differs in every cell, since a program may use only a part of its start.
        let is_fertile = |cell| !case.border.forbids(case.size(), cell);
        let start = Board::from_fn(case.size(), |it| is_fertile(it) && !case.start.is_alive(it));
        let mut shorter = None;
        if case.generations < run.findings.case.generations {
            shorter = self.run(&case)?.filter(|own| may_have_own_start(&own.findings));
            if shorter.is_none() {
                return Ok(false);
            }
        }
        let other = self.run(&Case { start, ..case })?;
        let own = shorter.as_ref().unwrap_or(run);
        run.ignores_start = other.is_some_and(|other| other.prints_the_same_as(own));
        Ok(run.ignores_start)
    }

    /// The wrong case with the most organisms, a generation at a time. Where one of the `runs` shows
    /// a right board of another generation, that can add only a misread start: a glider that begins
    /// a cell off looks four generations off.
    fn fullest_stepwise(&mut self, runs: &[&mut CaseRun]) -> Result<Option<CaseRun>, Error> {
        let all = || runs.iter().map(|run| &run.findings);
        let is_miscounted = |findings: &Findings| {
            findings.diagnoses.first().is_some_and(|it| it.mistakes == [Mistake::WrongBoardCount])
        };
        let wrong = all().filter(|it| it.first_wrong().is_some() && self.can_go_stepwise(&it.case));
        let Some(fullest) = wrong.max_by_key(|it| it.case.start.population()) else {
            return Ok(None);
        };
        let mut stepwise = self.stepwise(&given_case(fullest))?;
        if all().any(is_miscounted) {
            stepwise.take_if(|run| !has_wrong_start(&run.findings));
        }
        self.heeds_generations = stepwise.is_some();
        if let Some(CaseRun { findings, .. }) = &mut stepwise {
            findings.has_passed_checks = fullest.has_passed_checks;
            findings.has_ended_well = true;
        }
        Ok(stepwise)
    }

    /// Runs a start on which the diagnoses that still fit would differ, or that shows more of the slip.
    fn tell_apart(&mut self, evidence: &[Findings]) -> Result<Option<Findings>, Error> {
        for margin in [0, SAFE_MARGIN] {
            let (Some(like), Some(start)) =
                (most_telling(evidence), telling_start(evidence, margin))
            else {
                break;
            };
            let case = self.as_assigned(with_start(like, &start));
            let findings = match self.can_go_stepwise(&case) {
                true => self.stepwise(&case)?.map(|run| run.findings),
                false => self.run(&case)?.map(|run| diagnosed(run.findings)),
            };
            if findings.is_some() {
                return Ok(findings);
            }
        }
        Ok(None)
    }

    /// The least start that goes wrong, found from the `evidence`. So many of it are `cases`.
    fn smallest(&mut self, evidence: &[Findings], cases: usize) -> Result<Option<Findings>, Error> {
        let failures = evidence[..cases].iter().filter_map(wrong_run);
        let Some(mut first) = failures.min_by_key(|wrong| wrong.generation) else {
            return Ok(None);
        };
        first.case = self.as_assigned(first.case);
        if self.can_go_stepwise(&first.case) {
            first.case.generations = first.generation;
        }
        // So small a run fits many slips. Beside the others, it is replayed with the right one.
        let mut with_least = [evidence, &[diagnosed(shrink(first, self)?.findings)]].concat();
        narrow(&mut with_least);
        Ok(with_least.pop())
    }

    /// Whether the program prints only its last board, and is told which that is.
    fn can_go_stepwise(&self, case: &Case) -> bool {
        case.printed == Printed::Last && self.program.reads_generations()
    }

    fn stepwise(&mut self, case: &Case) -> Result<Option<CaseRun>, Error> {
        stepwise(case, &mut |case| self.run(case))
    }

    /// With the boards that the program prints. A stepwise run has more.
    fn as_assigned(&self, case: Case) -> Case {
        let assigned = self.request.assignment.cases.iter().find(|it| it.name == case.name);
        Case { printed: assigned.unwrap_or(&case).printed.clone(), ..case }
    }
}

/// Most experiments only ask whether a board is wrong, so a run comes with no search for the cause.
fn diagnosed(findings: Findings) -> Findings {
    if findings.first_wrong().is_none() {
        return findings;
    }
    let boards = findings.boards.iter().map(|board| board.printed.clone()).collect();
    judge(boards, &given_case(&findings))
}

/// The case as the program was given it, which is not transposed.
fn given_case(findings: &Findings) -> Case {
    with_start(findings, &findings.case.start)
}

/// The case that gives the program this `start`, which lies as the `findings` take its boards.
fn with_start(findings: &Findings, start: &Board) -> Case {
    let start = if findings.taken_transposed { start.transposed() } else { start.clone() };
    Case { start, ..findings.case.clone() }
}

fn wrong_run(findings: &Findings) -> Option<WrongRun> {
    let board = findings.first_wrong()?;
    let cells = board.wrong.iter();
    let cells = cells.map(|&cell| if findings.taken_transposed { cell.transposed() } else { cell });
    Some(WrongRun {
        case: given_case(findings),
        generation: board.generation,
        cells: cells.collect(),
        findings: findings.clone(),
    })
}
