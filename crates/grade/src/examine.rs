//! Finding and checking one student's outputs. Those that several hand in are checked once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;
use lifeteach_report::grading::{Attempt, Checked};

use crate::choice::{Choice, choose};
use crate::digest::digest;
use crate::roster::Submission;
use crate::searches::Searches;
use crate::unwind::catch_panic;

/// The most bytes of outputs whose findings are kept. Findings take about 20 times the room.
const MOST_REMEMBERED: usize = 1 << 20;

/// For each case: nothing, the reason why its file was not opened, or a `T`.
type PerCase<T> = Vec<Option<Result<T, String>>>;

type Slot = Arc<OnceLock<PerCase<Checked>>>;

pub struct Examiner<'a> {
    assignment: &'a Assignment,
    symbols: &'a Symbols,
    memory: Mutex<Memory>,
    searches: Searches,
}

#[derive(Default)]
struct Memory {
    slots: HashMap<PerCase<Vec<u8>>, Slot>,
    bytes: usize,
}

/// A submission with all that was found in it. It is large, and held for one student at a time.
pub struct Examined<'a> {
    pub choice: Choice<'a>,
    /// For each case, a number that is equal for outputs of the same bytes.
    pub digests: Vec<u64>,
    checked: Slot,
}

impl<'a> Examiner<'a> {
    pub fn new(assignment: &'a Assignment, symbols: &'a Symbols) -> Self {
        Self { assignment, symbols, memory: Mutex::default(), searches: Searches::default() }
    }

    pub fn examine<'s>(&self, submission: &'s Submission<'s>) -> Examined<'s> {
        let choice = choose(submission, self.assignment, self.symbols);
        let read = |file| submission.read(file).map_err(|skip| skip.to_string());
        let outputs: PerCase<Vec<u8>> = choice.outputs.iter().map(|file| file.map(read)).collect();
        let checked = self.slot_for(&outputs);
        checked.get_or_init(|| {
            catch_panic(|| self.check(&outputs)).unwrap_or_else(|fault| {
                outputs
                    .iter()
                    .map(|output| output.as_ref().map(|_| Err(fault.to_string())))
                    .collect()
            })
        });
        Examined { choice, digests: outputs.iter().map(digest).collect(), checked }
    }

    /// The place for the findings on `outputs`, which has them already if they were seen before.
    fn slot_for(&self, outputs: &PerCase<Vec<u8>>) -> Slot {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(slot) = memory.slots.get(outputs) {
            return Arc::clone(slot);
        }
        let slot = Slot::default();
        // A short output is compared at the assigned size all the same.
        let lengths = outputs.iter().zip(&self.assignment.cases).map(|(output, case)| {
            output.iter().flatten().map(Vec::len).sum::<usize>().max(case.size().area())
        });
        let bytes = memory.bytes + lengths.sum::<usize>();
        if bytes <= MOST_REMEMBERED {
            memory.bytes = bytes;
            memory.slots.insert(outputs.clone(), Arc::clone(&slot));
        }
        slot
    }

    fn check(&self, outputs: &PerCase<Vec<u8>>) -> PerCase<Checked> {
        let cases = outputs.iter().zip(&self.assignment.cases);
        let opened =
            cases.filter_map(|(output, case)| Some((output.as_ref()?.as_ref().ok()?, case)));
        let mut findings: Vec<_> =
            opened.map(|(bytes, case)| self.searches.check(bytes, case, self.symbols)).collect();
        lifeteach_check::narrow(&mut findings);
        let mut checked =
            findings.into_iter().map(|findings| Checked::new(findings, self.assignment));
        let mut next = |output: &Result<_, String>| match output {
            Ok(_) => Ok(checked.next().expect("each opened output was checked")),
            Err(why) => Err(why.clone()),
        };
        outputs.iter().map(|output| output.as_ref().map(&mut next)).collect()
    }
}

impl Examined<'_> {
    /// One for each case of `assignment`.
    pub fn attempts<'a>(&'a self, assignment: &'a Assignment) -> Vec<Attempt<'a>> {
        let checked = self.checked.get().expect("filled when it was examined");
        let outputs = self.choice.outputs.iter().zip(checked).map(|(file, checked)| {
            Some((file.as_ref()?.name.as_str(), checked.as_ref()?.as_ref().map_err(String::as_str)))
        });
        assignment
            .cases
            .iter()
            .zip(outputs)
            .map(|(case, output)| Attempt { case, output })
            .collect()
    }
}
