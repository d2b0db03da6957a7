//! Builds and runs the program that a user names, and experiments on it.
//!
//! [`test`] makes a `workspace`, builds by a `recipe`, and has the `program` run each case as a
//! `process` with limits. Where the compiler can fill unset variables, it does it all again with
//! another filling. Then come the `experiments`. The result is data, which `lifeteach-report` words.
//!
//! This is no sandbox: the program can do whatever its user can.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod error;
mod experiments;
mod language;
mod process;
mod program;
mod recipe;
mod request;
mod shrink;
mod square;
mod stepwise;
mod user;
mod workspace;

use lifeteach_assignment::Case;
use lifeteach_report::test::{CaseRun, Ending, Outcome, UnsetMemory, Warning, suspect};

pub use error::Error;
pub use request::{Event, Request, Target};
pub use user::User;
pub use workspace::files_named_in;

use crate::language::Filling;
use crate::program::Program;
use crate::recipe::Recipe;
use crate::workspace::Workspace;

/// Tries the program on every case of the assignment.
pub fn test(request: &Request) -> Result<Outcome, Error> {
    let mut recipe = Recipe::new(request)?;
    let workspace = Workspace::new(request)?;
    // Hidden cases come last, so that no visible run can print what a hidden one was given.
    let mut cases: Vec<&Case> = request.assignment.cases.iter().collect();
    cases.sort_by_key(|case| case.hidden);

    // It is read before the program runs, which could write a hidden case into it.
    let source = program::source(&workspace, &recipe.name());

    loop {
        let program = Program::build(request, &workspace, &recipe, Filling::Zero)?;
        let mut runs: Vec<_> =
            cases.iter().map(|case| program.run(case)).collect::<Result<_, _>>()?;
        if let Some(plainer) = recipe.without_missing_checks(&runs[0].ending) {
            recipe = plainer;
            continue;
        }

        let mut reads_unset_memory = None;
        if recipe.can_fill() && runs.iter().any(|run| run.ending.is_exit()) {
            let refilled = program.refilled(&recipe)?;
            reads_unset_memory = compare_fillings(&program, &refilled, &cases, &mut runs)?;
        }
        for run in runs.iter_mut().filter(|run| run.ending.is_exit()) {
            run.findings.has_passed_checks = recipe.has_all_checks();
            run.findings.has_ended_well = true;
            if run.may_have_waited_for_input() {
                run.waits_for_input = program.asks_in_vain(run)?;
            }
        }
        let has_failed = runs.iter().any(|run| !run.is_correct());
        let warning = match program.warning() {
            None if reads_unset_memory == Some(true) => program.find_unset(&recipe)?,
            warning => warning.filter(|_| has_failed).cloned(),
        };
        let mut outcome = Outcome {
            warning,
            program: recipe.name(),
            runs,
            reads_unset_memory,
            diagnoses: Vec::new(),
            experiments: 0,
            stepwise: None,
            smallest: None,
            shapes: None,
        };
        experiments::conclude(&program, &mut outcome, request)?;
        let is_explained = outcome.diagnoses.first().is_some_and(|best| !best.thin);
        outcome.warning.take_if(|warning| is_explained && warning.is_often_harmless());
        outcome.warning = outcome.warning.take().or_else(|| suspect_in(source.as_ref()?, &outcome));
        return Ok(outcome);
    }
}

/// A line of the `source` that may have made the first wrong boards that a student is shown.
fn suspect_in(source: &str, outcome: &Outcome) -> Option<Warning> {
    let run = outcome.first_to_mend().filter(|run| run.ending.is_exit())?;
    let findings = Some(&run.findings).filter(|it| !it.has_right_boards())?;
    let mistakes: Vec<_> = findings.diagnoses.iter().flat_map(|it| it.mistakes.clone()).collect();
    suspect(&outcome.program, source, &mistakes)
}

/// Marks the runs whose boards change with the filling, and says whether any did.
fn compare_fillings(
    program: &Program,
    refilled: &Program,
    cases: &[&Case],
    runs: &mut [CaseRun],
) -> Result<Option<bool>, Error> {
    let mut reads_unset_memory = None;
    for (case, run) in cases.iter().zip(runs).filter(|(_, run)| run.ending.is_exit()) {
        let other = refilled.run(case)?;
        if matches!(other.ending, Ending::NoBuild(_)) {
            break;
        }
        if run.prints_the_same_as(&other) {
            reads_unset_memory.get_or_insert(false);
        } else if run.prints_the_same_as(&program.run_without_diagnosis(case)?) {
            // The third run rules out a program that draws random numbers.
            run.unset_memory = Some(UnsetMemory { ending: other.ending, findings: other.findings });
            reads_unset_memory = Some(true);
        }
    }
    Ok(reads_unset_memory)
}
