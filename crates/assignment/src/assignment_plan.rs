//! An assignment as its file asks for it, before the starts are put on their boards.

use std::collections::BTreeSet;

use crate::suggest::{excerpt, offer};
use crate::{
    Assignment, Case, Error, Feedback, Field, Input, Overrides, Plan, Program, Rubric, limits,
};

/// What a file asks for: a [`Plan`] for each case, and all that the cases share.
#[derive(Debug, Clone, PartialEq)]
pub struct AssignmentPlan {
    pub(crate) title: String,
    /// There is at least one.
    pub(crate) cases: Vec<Plan>,
    pub(crate) feedback: Feedback,
    pub(crate) rubric: Rubric,
    pub(crate) input: Option<Input>,
    pub(crate) program: Option<Program>,
}

impl AssignmentPlan {
    /// The plan of the case that is meant where none is named.
    pub fn first_case(&self) -> &Plan {
        &self.cases[0]
    }

    /// Whether any case has an organism to check.
    pub fn has_organisms(&self) -> bool {
        self.cases.iter().any(Plan::has_organisms)
    }

    /// The names in the `probe` keys.
    pub fn probes(&self) -> BTreeSet<String> {
        self.cases.iter().filter_map(|plan| plan.rest.probe.clone()).collect()
    }

    /// The names of the files that only hidden cases use, if there is a hidden case.
    pub fn hidden_files(&self) -> Option<Vec<String>> {
        let (hidden, visible): (Vec<&Plan>, Vec<&Plan>) =
            self.cases.iter().partition(|plan| plan.is_hidden());
        let is_private = |name: &&String| !visible.iter().any(|plan| plan.files.contains(name));
        let files = hidden.iter().flat_map(|plan| &plan.files).filter(is_private);
        (!hidden.is_empty()).then(|| files.cloned().collect())
    }

    /// The plan with the case of this name alone. Letter case does not matter.
    pub fn only(mut self, name: &str) -> Result<Self, Error> {
        let is_named = |plan: &Plan| plan.name().to_lowercase() == name.to_lowercase();
        let Some(index) = self.cases.iter().position(is_named) else {
            let visible = self.cases.iter().filter(|plan| !plan.is_hidden());
            let advice = match &visible.map(Plan::name).collect::<Vec<_>>()[..] {
                [] => "All of them are hidden.".to_owned(),
                [Case::ONLY] => "It has only one, so leave the name out.".to_owned(),
                names => offer(name, names, "cases"),
            };
            let (title, name) = (&self.title, excerpt(name));
            return Err(Error::new(format!("{title} has no case `{name}`. {advice}")));
        };
        self.cases = vec![self.cases.swap_remove(index)];
        Ok(self)
    }

    /// The plan with its first case alone.
    pub fn only_first(mut self) -> Self {
        self.cases.truncate(1);
        self
    }

    /// The plan without its hidden cases, unless that leaves none.
    pub fn without_hidden(mut self) -> Option<Self> {
        self.cases.retain(|plan| !plan.is_hidden());
        (!self.cases.is_empty()).then_some(self)
    }

    /// The plan with these changes to every case.
    pub fn with(mut self, overrides: &Overrides) -> Self {
        self.cases = self.cases.into_iter().map(|plan| plan.with(overrides)).collect();
        self
    }

    /// The places where a file loads, but may not mean what it was taken for.
    pub fn warnings(&self) -> Vec<Error> {
        let mut warnings: Vec<Error> = self.cases.iter().flat_map(Plan::warnings).collect();
        warnings.extend(self.cases.iter().filter_map(|plan| self.if_unknowable(plan)));
        warnings.dedup();
        warnings
    }

    /// A warning if `plan` is a hidden case that asks for something of which no student is told.
    fn if_unknowable(&self, plan: &Plan) -> Option<Error> {
        let visible = || self.cases.iter().filter(|plan| !plan.is_hidden());
        visible().next().filter(|_| plan.is_hidden())?;
        // Where the assignment gives no command, the user's may hold the number of generations.
        let is_untold = |program: &Program| {
            let mut given = program.run.iter().chain(&program.stdin);
            !program.run.is_empty() && !given.any(|text| text.contains("{generations}"))
        };
        let reads_generations = !self.program.as_ref().is_some_and(is_untold)
            || self.input.as_ref().is_some_and(|it| it.layout.has(Field::Generations));
        let what = match () {
            () if visible().all(|it| it.border != plan.border) => "border",
            () if visible().all(|it| it.rule != plan.rule) => "rule",
            () if !reads_generations
                && visible().all(|it| it.generations.0 != plan.generations.0) =>
            {
                "number of generations"
            }
            () => return None,
        };
        Some(Error::new(format!(
            "the hidden case `{}` has another {what} than the visible ones, and a program is not \
             told of it. So a right program may fail that case.",
            excerpt(plan.name())
        )))
    }

    /// The assignment, if every start fits and all the boards can be kept at once.
    pub fn assignment(self) -> Result<Assignment, Error> {
        let Self { title, cases, feedback, rubric, input, program } = self;
        let cases: Vec<Case> = cases.into_iter().map(Plan::case).collect::<Result<_, _>>()?;
        let cells = cases.iter().map(|case| (case.size().area() * case.generations) as u64);
        let most = limits::CELLS_IN_ALL_CASES;
        if cells.sum::<u64>() > most as u64 {
            return Err(Error::new(format!(
                "rows times columns times generations may be at most {most} for all the cases \
                 together. Ask for fewer generations, or for smaller boards."
            )));
        }
        Ok(Assignment { title, cases, feedback, rubric, input, program })
    }
}
