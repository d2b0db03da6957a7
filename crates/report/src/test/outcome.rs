//! What came of running a program, as data. `lifeteach-runner` fills it in.

use std::cmp::Reverse;

use lifeteach_assignment::{Input, Rubric};
use lifeteach_check::score::{Score, weighted};
use lifeteach_check::{Diagnosis, Findings, Mistake, Symptom, Verdict};
use lifeteach_reader::{FileKind, Refusal};
use lifeteach_reference::Size;

use super::failure::{Failure, Place};
use super::language::Language;
use super::transcript::may_misread_start;
use super::warning::Warning;

/// All that one test of a program found.
#[derive(Debug, Clone)]
pub struct Outcome {
    /// The source file or the command.
    pub program: String,
    /// One for each case, the hidden ones last.
    pub runs: Vec<CaseRun>,
    /// Whether its boards depend on memory that it never set. `None` is not tried.
    pub reads_unset_memory: Option<bool>,
    /// A line that may be the cause, where a case has failed.
    pub warning: Option<Warning>,
    /// What explains the visible runs and the experiments together.
    pub diagnoses: Vec<Diagnosis>,
    /// How many runs were made on starts of our own.
    pub experiments: usize,
    /// Where only the last board is printed: the runs of a wrong case for each number of
    /// generations, as one run that prints them all.
    pub stepwise: Option<CaseRun>,
    /// The run on the least start that was found to go wrong.
    pub smallest: Option<Findings>,
    /// Where experiments show that it goes wrong only on a board that is not square.
    pub shapes: Option<Shapes>,
}

/// The sizes of two crowded boards that a program was tried on.
#[derive(Debug, Clone, Copy)]
pub struct Shapes {
    /// A square, on which it is right.
    pub right: Size,
    /// The size of a case, on which it is not.
    pub wrong: Size,
}

/// The program's run on one case.
#[derive(Debug, Clone)]
pub struct CaseRun {
    /// How it ended.
    pub ending: Ending,
    /// What it is written in, where the name of a file shows that.
    pub language: Option<Language>,
    /// How it got its start, unless it holds its own.
    pub given: Option<Given>,
    /// Where its boards were looked for.
    pub printed: Printed,
    /// The text that was found there, or the beginning of it. For a missing file it is the screen's.
    pub output: String,
    /// What `check` found there. The other runs may since have narrowed its diagnoses.
    pub findings: Findings,
    /// The same run with another filling of unset memory, if that changed the boards.
    pub unset_memory: Option<UnsetMemory>,
    /// Whether it came to its end, but would have gone further with an answer.
    pub waits_for_input: bool,
    /// Whether it printed the same boards from another start.
    pub ignores_start: bool,
    /// The kind of its mistake, where no slip explains the runs.
    pub symptom: Option<Symptom>,
    /// Fixed when the run is made, so that no experiment can change it.
    output_percent: u8,
}

/// How a program is given its start.
#[derive(Debug, Clone)]
pub struct Given {
    /// How the start is written.
    pub input: Input,
    /// Where the program finds it.
    pub delivery: Delivery,
    /// What the assignment has typed at the program, with its placeholders.
    pub typed: Option<String>,
}

/// Where a program finds its start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// On standard input.
    Typed,
    /// In a file whose name comes on standard input.
    NameTyped,
    /// In a file whose name is an argument.
    NameInCommand,
}

/// How a run ended.
#[derive(Debug, Clone)]
pub enum Ending {
    /// By itself. The status is not 0 only if it printed all its boards and told of no fault.
    #[expect(missing_docs, reason = "the variant describes it")]
    Exit { status: i32 },
    /// With an error or a signal.
    Crash(Failure),
    /// It was stopped after so many seconds, in which it may have done hardly any work. It may
    /// have said which line it was on.
    #[expect(missing_docs, reason = "the variant describes it")]
    Timeout { seconds: f64, was_asleep: bool, place: Option<Place> },
    /// It was stopped after so many bytes, which may have ended in the same words over and over.
    #[expect(missing_docs, reason = "the variant describes it")]
    TooMuchOutput { bytes: usize, repeated: Option<String> },
    /// It was stopped when it held more than so many bytes of memory.
    #[expect(missing_docs, reason = "the variant describes it")]
    TooMuchMemory { bytes: u64 },
    /// It never began.
    NoBuild(Failure),
    /// It never began, for want of this file, which the assignment's command names. The build
    /// may have been meant to make it.
    #[expect(missing_docs, reason = "the variant describes it")]
    NoFile { name: String, is_to_be_built: bool },
}

/// Where a run's output was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Printed {
    /// There is none.
    Nothing,
    /// On standard output.
    Screen,
    /// In the file of this name.
    File(String),
    /// The assignment names this file, and the run did not write it.
    MissingFile(String),
}

/// A run's output, checked. [`CaseRun`] describes its fields.
#[expect(missing_docs, reason = "they are those of a run")]
pub struct Found {
    pub printed: Printed,
    pub output: String,
    pub findings: Findings,
}

/// The run in which unset variables did not begin as zero.
#[derive(Debug, Clone)]
pub struct UnsetMemory {
    /// How it ended.
    pub ending: Ending,
    /// What `check` found in its output.
    pub findings: Findings,
}

impl Ending {
    /// The word that scripts rely on.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Exit { .. } => "exit",
            Self::Crash(_) | Self::TooMuchMemory { .. } => "crash",
            Self::Timeout { .. } => "timeout",
            Self::TooMuchOutput { .. } => "too-much-output",
            Self::NoBuild(_) | Self::NoFile { .. } => "no-build",
        }
    }

    /// Whether the program came to its own end.
    pub fn is_exit(&self) -> bool {
        matches!(self, Self::Exit { .. })
    }

    /// Whether it failed, or was stopped, in reading what nobody had typed.
    pub fn lacks_input(&self) -> bool {
        match self {
            Self::Crash(failure) => failure.is_end_of_input(),
            Self::Timeout { place, .. } => place.as_ref().is_some_and(Place::is_reading),
            _ => false,
        }
    }

    /// What the compiler or the program said went wrong.
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Crash(failure) | Self::NoBuild(failure) => Some(failure),
            Self::Exit { .. }
            | Self::Timeout { .. }
            | Self::TooMuchOutput { .. }
            | Self::TooMuchMemory { .. }
            | Self::NoFile { .. } => None,
        }
    }
}

impl CaseRun {
    /// A run that has not been compared with another filling.
    pub fn new(
        ending: Ending,
        language: Option<Language>,
        given: Option<Given>,
        found: Found,
        rubric: &Rubric,
    ) -> Self {
        let Found { printed, output, findings } = found;
        let output_percent = Score::of(&findings, rubric).map_or(0, |score| score.percent);
        Self {
            language: ending.failure().and_then(Language::of_failure).or(language),
            ending,
            given,
            printed,
            output,
            findings,
            unset_memory: None,
            waits_for_input: false,
            ignores_start: false,
            symptom: None,
            output_percent,
        }
    }

    /// Whether it stops short as one does that gets no answer, after one step at most.
    pub fn may_have_waited_for_input(&self) -> bool {
        self.findings.boards.len() <= 2 && !self.findings.has_enough_boards()
    }

    /// Whether it ended alike, with the same boards. A heading may hold the time of day.
    pub fn prints_the_same_as(&self, other: &Self) -> bool {
        fn boards(findings: &Findings) -> impl Iterator<Item = impl PartialEq> {
            findings.boards.iter().map(|board| (&board.printed.board, &board.printed.unset))
        }
        self.ending.id() == other.ending.id() && boards(&self.findings).eq(boards(&other.findings))
    }

    /// Whether it printed only text, such as a question or a complaint.
    pub(super) fn has_only_text(&self) -> bool {
        matches!(
            self.findings.refusal,
            Some(Refusal::NoBoards | Refusal::NotOutput(FileKind::NotFound))
        )
    }

    /// Whether it printed the right boards, not by luck, and came to its end.
    pub fn is_correct(&self) -> bool {
        self.findings.verdict == Verdict::Correct
            && self.ending.is_exit()
            && self.unset_memory.is_none()
    }

    /// The score of its boards, held down by what they cannot show: luck, or a bad ending.
    pub fn percent(&self, rubric: &Rubric) -> u8 {
        let faults =
            [("unset-memory", self.unset_memory.is_some()), ("bad-ending", !self.ending.is_exit())];
        let costs = faults.iter().filter(|(_, has)| *has).filter_map(|(id, _)| rubric.cost(id));
        let most = (100.0 - costs.fold(0.0, f64::max)) as u8;
        self.output_percent.min(most)
    }
}

impl Outcome {
    /// Whether every case is correct.
    pub fn is_correct(&self) -> bool {
        self.runs.iter().all(CaseRun::is_correct)
    }

    /// The weighted score of all the cases.
    pub fn percent(&self, rubric: &Rubric) -> u8 {
        weighted(self.runs.iter().map(|run| (run.findings.case.weight, run.percent(rubric))))
    }

    /// The runs that a student may be told about.
    pub fn visible_runs(&self) -> impl Iterator<Item = &CaseRun> + Clone {
        self.runs.iter().filter(|run| !run.findings.case.hidden)
    }

    /// The visible run to mend first: a bad ending, then unset memory, then a fault in reading the
    /// input, then wrong boards. Of those, one that shows its cause comes first, and else the most
    /// crowded, since the observations on it rest on the most decisions.
    pub fn first_to_mend(&self) -> Option<&CaseRun> {
        let failed = self.visible_runs().filter(|run| !run.is_correct());
        self.stepwise.iter().chain(failed).min_by_key(|run| {
            let reads_well = !run.waits_for_input && !run.ignores_start;
            let is_unclear = !self.is_stepwise(run)
                && matches!(run.symptom, None | Some(Symptom::Damage(..)))
                && (run.findings.diagnoses.is_empty()
                    || run.findings.may_be_another_generation()
                    || self.may_only_seem_miscounted(&run.findings));
            let has_only_facts =
                run.findings.diagnoses.is_empty() && run.findings.first_wrong().is_some();
            let organisms =
                if is_unclear && has_only_facts { run.findings.case.start.population() } else { 0 };
            // A blinker that is turned is also a step ahead, and a glider is not.
            let has_two_causes = run.findings.may_be_another_generation()
                || run.findings.diagnoses.iter().any(|it| it.differs_from_best);
            (
                run.ending.is_exit(),
                run.unset_memory.is_none(),
                reads_well,
                is_unclear,
                Reverse(organisms),
                has_two_causes && !self.is_stepwise(run),
            )
        })
    }

    /// Whether a count of boards that is wrong may have a cause that another case shows. Wrong steps
    /// end a run early or move a blinker out of turn, and a still life hides which board is missing.
    fn may_only_seem_miscounted(&self, findings: &Findings) -> bool {
        let is_still = findings.boards.windows(2).all(|it| it[0].placed == it[1].placed);
        let has_wrong_cells = |run: &CaseRun| run.findings.first_wrong().is_some();
        findings.diagnoses.first().is_some_and(|best| best.mistakes == [Mistake::WrongBoardCount])
            && (is_still || self.visible_runs().any(has_wrong_cells))
    }

    /// Whether `run` is the one that was put together from several.
    pub(super) fn is_stepwise(&self, run: &CaseRun) -> bool {
        self.stepwise.as_ref().is_some_and(|stepwise| std::ptr::eq(stepwise, run))
    }

    /// The smallest wrong run. It shows nothing of a bad ending, a start that is read wrongly, or
    /// a miscount.
    pub(super) fn telling_smallest(&self) -> Option<&Findings> {
        let is_about_steps = |run: &CaseRun| {
            let best = run.findings.diagnoses.first();
            run.ending.is_exit()
                && run.findings.first_wrong().is_some()
                && !may_misread_start(run)
                && best.is_none_or(|best| best.mistakes != [Mistake::WrongStart])
        };
        self.smallest.as_ref().filter(|_| self.first_to_mend().is_some_and(is_about_steps))
    }

    /// The wrong boards that are best to step through.
    pub fn to_debug(&self) -> Option<&Findings> {
        let runs = self.first_to_mend().into_iter().chain(self.visible_runs());
        let mut all = self.telling_smallest().into_iter().chain(runs.map(|run| &run.findings));
        all.find(|findings| findings.first_wrong().is_some())
    }
}
