//! A student's outputs for one assignment, each matched to its case and all diagnosed together.

use lifeteach_assignment::{Assignment, Case};
use lifeteach_reader::Symbols;

use crate::diagnosis::Diagnosis;
use crate::findings::{Findings, Verdict};
use crate::judge::{check, check_remembering};
use crate::matching::{match_case, prints_start};
use crate::other_start::{OtherStart, other_start};
use crate::search::Found;
use crate::together::narrow;

/// One file, as it is handed in.
#[derive(Debug, Clone)]
pub struct OutputFile {
    /// Its name, which may hold that of its case.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
    /// The name of its case, where the student has said which that is.
    pub case: Option<String>,
}

/// One file, checked.
#[derive(Debug, Clone)]
pub struct Output {
    /// Its name.
    pub file: String,
    /// What was found, or why it was held to no case.
    pub findings: Result<Findings, Unmatched>,
    /// Whether it is the very text of a case's input.
    pub is_input_text: bool,
    /// The other assignment whose start it begins with, if there is one.
    pub other_start: Option<OtherStart>,
    /// The diagnoses that explain all the files at once. They are the same for each.
    pub joint_diagnoses: Vec<Diagnosis>,
}

/// Why a file was held to no case.
#[derive(Debug, Clone)]
pub enum Unmatched {
    /// It is a case's input.
    InputFile,
    /// It has boards, but neither the first nor the file's name tells the case.
    UnknownCase,
    /// It has no boards that can be read. These are the findings for the first case.
    Unreadable(Box<Findings>),
}

/// Checks `files`, each against its case and all together.
///
/// `offered` gives the other assignments of the course by name. It is called at most once, and only
/// if an output does not begin with an assigned start.
pub fn check_outputs(
    files: &[OutputFile],
    assignment: &Assignment,
    symbols: &Symbols,
    offered: &dyn Fn() -> Vec<(String, Assignment)>,
) -> Vec<Output> {
    let offered = std::cell::LazyCell::new(offered);
    let check_one = |file: &OutputFile| {
        let (bytes, findings) = (&file.bytes, check_as_its_case(file, &assignment.cases, symbols));
        let may_have_other_start = match &findings {
            Ok(findings) => {
                findings.verdict == Verdict::Incorrect
                    && !findings.has_right_boards()
                    && !has_its_start(findings)
            }
            Err(unmatched) => matches!(unmatched, Unmatched::UnknownCase),
        };
        let other_start =
            may_have_other_start.then(|| other_start(bytes, assignment, &offered, symbols));
        Output {
            file: file.name.clone(),
            is_input_text: assignment.is_input_file(bytes),
            findings,
            other_start: other_start.flatten(),
            joint_diagnoses: Vec::new(),
        }
    };
    let mut outputs: Vec<Output> = files.iter().map(check_one).collect();
    if files.len() > 1 {
        pass_over_inputs(&mut outputs);
        diagnose_together(&mut outputs);
    }
    outputs
}

/// `check *.txt` takes in the input files too. But a program that only echoes its input prints such
/// a file, so one is passed over only where its case has another output.
fn pass_over_inputs(outputs: &mut [Output]) {
    let is_input = |output: &Output| {
        output.is_input_text || output.findings.as_ref().is_ok_and(is_only_its_start)
    };
    let real = outputs.iter().filter(|output| !is_input(output));
    let answered: Vec<String> =
        real.filter_map(|output| Some(output.case()?.name.clone())).collect();
    for output in outputs.iter_mut().filter(|output| is_input(output)) {
        if output.case().is_none_or(|case| answered.contains(&case.name)) {
            (output.findings, output.other_start) = (Err(Unmatched::InputFile), None);
        }
    }
}

/// Lets each output settle what the others leave open.
fn diagnose_together(outputs: &mut [Output]) {
    let (mut places, mut all) = (Vec::new(), Vec::new());
    for (place, output) in outputs.iter_mut().enumerate() {
        // The boards of another start say nothing about the program's run from this one.
        if output.findings.is_ok() && output.other_start.is_none() {
            all.extend(std::mem::replace(&mut output.findings, Err(Unmatched::UnknownCase)));
            places.push(place);
        }
    }
    // One program prints one output for a case, so two for the same are of two programs.
    let is_repeat = |at: usize| all[..at].iter().any(|it| it.case.name == all[at].case.name);
    let joint = if (0..all.len()).any(is_repeat) { Vec::new() } else { narrow(&mut all) };
    for (place, findings) in places.into_iter().zip(all) {
        outputs[place].findings = Ok(findings);
    }
    outputs.iter_mut().for_each(|output| output.joint_diagnoses.clone_from(&joint));
}

/// The verdict on them all: incorrect if any is, else unreadable if any could not be judged.
pub fn joint_verdict(outputs: &[Output]) -> Verdict {
    let verdicts: Vec<Verdict> = outputs.iter().filter_map(Output::verdict).collect();
    if verdicts.contains(&Verdict::Incorrect) {
        Verdict::Incorrect
    } else if verdicts.is_empty() || verdicts.contains(&Verdict::Unreadable) {
        Verdict::Unreadable
    } else {
        Verdict::Correct
    }
}

impl Output {
    /// Its verdict, unless it is no output at all.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.findings {
            Ok(findings) => Some(findings.verdict),
            Err(Unmatched::InputFile) => None,
            Err(Unmatched::UnknownCase | Unmatched::Unreadable(_)) => Some(Verdict::Unreadable),
        }
    }

    /// The case that it was held to.
    pub fn case(&self) -> Option<&Case> {
        self.findings.as_ref().ok().map(|findings| &findings.case)
    }
}

/// Checks `file` against the one of the `cases` that it is for.
pub fn check_as_its_case(
    file: &OutputFile,
    cases: &[Case],
    symbols: &Symbols,
) -> Result<Findings, Unmatched> {
    let OutputFile { name, bytes, case: said } = file;
    let said = cases.iter().find(|case| !case.hidden && Some(&case.name) == said.as_ref());
    let matched = || match cases {
        [only] => Some(only),
        _ => match_case(bytes, name, cases, symbols).map(|found| &cases[found.case]),
    };
    if let Some(case) = said.or_else(matched) {
        return Ok(check(bytes, case, symbols));
    }
    // Only the verdict is wanted, so no cause is sought.
    let read = |case| check_remembering(bytes, case, symbols, &|_, _| Found::default());
    let visible = || cases.iter().filter(|case| !case.hidden);
    let is_first_of_size = |case: &&Case| {
        visible().find(|it| it.size() == case.size()).is_some_and(|it| it.name == case.name)
    };
    let mut tried = visible().filter(is_first_of_size).map(read);
    let is_unreadable = |findings: &Findings| findings.verdict == Verdict::Unreadable;
    let first = tried.next().filter(is_unreadable).filter(|_| tried.all(|it| is_unreadable(&it)));
    Err(first.map_or(Unmatched::UnknownCase, |first| Unmatched::Unreadable(Box::new(first))))
}

fn is_only_its_start(findings: &Findings) -> bool {
    matches!(&findings.boards[..], [only] if only.printed.board == findings.case.start)
        && findings.verdict != Verdict::Correct
}

fn has_its_start(findings: &Findings) -> bool {
    let first = findings.boards.first().map(|first| &first.printed.board);
    prints_start(&findings.case) && first == Some(&findings.case.start)
}
