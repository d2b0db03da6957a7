//! The files that a student gives the checker, and the one report on them.

use std::rc::Rc;

use lifeteach_assignment::{Assignment, Feedback, limits};
use lifeteach_check::{
    Findings, Hints, Output, OutputFile, Symbols, Unmatched, check_any_start, check_outputs,
};
use lifeteach_report::cases::{self, CasesView};
use lifeteach_report::view::CheckView;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::checked::{Checked, Questions, are_few_cells};
use crate::course::Site;
use crate::start::Start;
use crate::{Widget, message, symbols};

/// Room for an input file beside the output of each case.
const MOST_FILES: usize = 2 * limits::CASES;

/// Files, and once they are checked, the findings on each.
#[wasm_bindgen]
pub struct Submission {
    site: Rc<Site>,
    files: Vec<OutputFile>,
    /// One for each file. A file that was held to no case has none.
    checked: Vec<Option<Checked>>,
}

/// The variables of `widgets/submission.html`.
#[derive(Default, Serialize)]
struct Context {
    /// None where each file is held to its own first board.
    cases: Option<CasesView>,
    /// The reports on such files.
    reports: Vec<CheckView>,
    /// What can be asked about each file.
    questions: Vec<Option<Questions>>,
    /// For each file, its assigned start, where it began with another.
    starts: Vec<Option<Start>>,
    probe: Option<Start>,
    case_names: Vec<String>,
    /// For each file, whether the student has named its case.
    is_case_named: Vec<bool>,
    /// How much a student is told, where that is less than everything.
    limit: Option<Feedback>,
    offers_any_start: bool,
    /// The most files that are checked at once, where more were given.
    most_files: Option<usize>,
}

#[wasm_bindgen]
impl Submission {
    /// Takes one more file, with its `case` if the student has named that. Says whether it is worth
    /// adding any after it.
    pub fn add(&mut self, name: String, bytes: Vec<u8>, case: Option<String>) -> bool {
        self.files.push(OutputFile { name, bytes, case });
        self.files.len() <= MOST_FILES
    }

    /// The report on all the files, for the assignment that the course offers under this name.
    /// With an empty name, each is held to its own first board.
    pub fn check(&mut self, assignment: &str, alive: &str, dead: &str) -> Result<String, String> {
        let symbols = symbols(alive, dead);
        let mut context = match assignment {
            _ if self.files.len() > MOST_FILES => {
                Context { most_files: Some(MOST_FILES), ..Context::default() }
            }
            "" => self.check_any_start(&symbols)?,
            name => self.check_cases(&self.site.assignment(name)?, &symbols),
        };
        let questions = self.checked.iter().map(|one| one.as_ref().map(Checked::questions));
        context.questions = questions.collect();
        self.site.templates.render("widgets/submission.html", &context).map_err(message)
    }

    /// [`Checked::explain`], for the output that the report numbers so.
    pub fn explain(
        &self,
        output: usize,
        row: usize,
        col: usize,
        generation: usize,
    ) -> Result<String, String> {
        self.output(output)?.explain(row, col, generation)
    }

    /// [`Checked::replay`], for the output that the report numbers so.
    pub fn replay(&self, output: usize) -> Result<Widget, String> {
        self.output(output)?.replay()
    }
}

impl Submission {
    pub(crate) fn new(site: &Rc<Site>) -> Self {
        Self { site: Rc::clone(site), files: Vec::new(), checked: Vec::new() }
    }

    fn check_cases(&mut self, assignment: &Assignment, symbols: &Symbols) -> Context {
        let outputs = check_outputs(&self.files, assignment, symbols, &|| self.site.offered());
        let probe = assignment.first_case().probe.as_ref();
        let probe = probe.and_then(|name| self.site.assignment(name).ok());
        let start = |output: &Output| {
            let findings = output.findings.as_ref().ok()?;
            let has_wrong_start = findings.first_wrong().is_some_and(|board| board.generation == 0);
            let may_say_so = assignment.feedback >= Feedback::FirstWrongCell;
            let is_wanted = output.other_start.is_some() || (has_wrong_start && may_say_so);
            Start::of(assignment.case(&findings.case.name).filter(|_| is_wanted)?, assignment)
        };
        let context = Context {
            cases: Some(view(&outputs, assignment)),
            starts: outputs.iter().map(start).collect(),
            probe: probe.and_then(|probe| Start::of(probe.first_case(), assignment)),
            case_names: assignment.visible_cases().map(|case| case.name.clone()).collect(),
            is_case_named: self.files.iter().map(|file| file.case.is_some()).collect(),
            limit: Some(assignment.feedback).filter(|&level| level < Feedback::Everything),
            offers_any_start: !self.site.has_limit(),
            ..Context::default()
        };
        let checked = |output: Output| {
            // Beside the assigned boards, those of another start explain nothing.
            let feedback = output.other_start.map_or(assignment.feedback, |_| Feedback::Verdict);
            let findings: Findings = match output.findings {
                Ok(findings) => findings,
                Err(Unmatched::Unreadable(findings)) => *findings,
                Err(Unmatched::InputFile | Unmatched::UnknownCase) => return None,
            };
            Some(Checked::new(&self.site.templates, findings, feedback))
        };
        self.checked = outputs.into_iter().map(checked).collect();
        context
    }

    /// The rule is that of the course's default assignment.
    fn check_any_start(&mut self, symbols: &Symbols) -> Result<Context, String> {
        if self.site.has_limit() {
            return Err("this course limits feedback, so outputs need an assignment".to_owned());
        }
        let rule = self.site.default_assignment()?.first_case().rule;
        let mut context = Context::default();
        self.checked.clear();
        for OutputFile { name, bytes, .. } in &self.files {
            let checked = check_any_start(
                bytes,
                rule,
                None,
                &Hints { named: symbols.clone(), ..Hints::default() },
            );
            let all = self.files.len() == 1 && are_few_cells([&checked.findings]);
            context.reports.push(cases::any_start_view(&checked, name, all));
            let checked =
                Checked::new(&self.site.templates, checked.findings, Feedback::Everything);
            self.checked.push(Some(checked));
        }
        Ok(context)
    }

    fn output(&self, index: usize) -> Result<&Checked, String> {
        let checked = self.checked.get(index).and_then(Option::as_ref);
        checked.ok_or_else(|| format!("there is no output {index}"))
    }
}

/// A report that repeats another stays folded, even where all its generations are drawn.
fn view(outputs: &[Output], assignment: &Assignment) -> CasesView {
    let mut view = cases::view(outputs, assignment, false);
    if are_few_cells(outputs.iter().filter_map(|output| output.findings.as_ref().ok())) {
        let whole = cases::view(outputs, assignment, true);
        view.outputs
            .iter_mut()
            .zip(whole.outputs)
            .for_each(|(one, whole)| one.report = whole.report);
    }
    view
}
