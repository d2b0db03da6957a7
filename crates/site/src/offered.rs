//! An assignment as students get it: without its hidden cases.

use lifeteach_assignment::{Assignment, AssignmentPlan, Feedback};
use serde::Serialize;

use crate::address::normalized;
use crate::catalog::{self, beside};
use crate::files::Files;
use crate::source::Error;

/// An assignment of the course. Nothing of a hidden case is in it, so no page can show one.
#[derive(Clone, Serialize)]
pub struct Offered {
    pub name: String,
    pub title: String,
    /// Whether students are told less than everything.
    pub limited: bool,
    /// The names of its cases.
    pub cases: Vec<String>,
    #[serde(skip)]
    pub plan: AssignmentPlan,
    #[serde(skip)]
    pub assignment: Assignment,
    #[serde(skip)]
    pub has_hidden: bool,
    /// What may have been misread in its files.
    #[serde(skip)]
    pub warnings: Vec<Error>,
}

impl Offered {
    /// The assignment in the file at `path` below `lessons/`.
    pub fn load(files: &Files, path: &str) -> Result<Self, Error> {
        let locate = |error: lifeteach_assignment::Error| Error {
            path: format!("lessons/{path}"),
            text: encoding_rs::UTF_8.decode(&files[path]).0.into_owned(),
            span: error.span,
            message: error.message,
        };
        let plan = catalog::parse(files, path).map_err(locate)?;
        let name = path.rsplit('/').next().unwrap_or(path).trim_end_matches(".toml");
        let warnings = plan.warnings().into_iter().map(locate).collect();
        Ok(Self { warnings, ..Self::of_plan(name, plan).map_err(locate)? })
    }

    /// The assignment in the file of this name beside `lessons/`.
    pub fn beside(name: &str, plan: &AssignmentPlan) -> Result<Self, Error> {
        Self::of_plan(name, plan.clone()).map_err(|error| Error {
            path: name.to_owned(),
            text: String::new(),
            span: None,
            message: error.message,
        })
    }

    /// Tells students no more than `level`.
    pub fn limit(&mut self, level: Feedback) {
        self.assignment.feedback = self.assignment.feedback.min(level);
        self.limited = self.assignment.feedback < Feedback::Everything;
    }

    fn of_plan(name: &str, plan: AssignmentPlan) -> Result<Self, lifeteach_assignment::Error> {
        // A fault in a hidden case should show now, and not when the class is graded.
        let whole = plan.clone().assignment()?;
        let (Some(plan), Some(assignment)) = (plan.without_hidden(), whole.without_hidden()) else {
            let message = "every case is hidden, so the site has none to show. Leave one visible.";
            return Err(lifeteach_assignment::Error { message: message.to_owned(), span: None });
        };
        Ok(Self {
            name: name.to_owned(),
            title: assignment.title.clone(),
            limited: assignment.feedback < Feedback::Everything,
            cases: assignment.cases.iter().map(|case| case.name.clone()).collect(),
            has_hidden: assignment.cases.len() < whole.cases.len(),
            plan,
            assignment,
            warnings: Vec::new(),
        })
    }
}

/// The files below `lessons/` that would give a hidden case away: its own, and its assignment's.
pub fn private_files<'a>(
    lessons: &Files,
    plans_beside: impl Iterator<Item = &'a AssignmentPlan>,
) -> Vec<String> {
    let mut private = Vec::new();
    for path in lessons.keys().filter(|path| path.ends_with(".toml")) {
        if let Some(files) = catalog::parse(lessons, path).ok().and_then(|plan| plan.hidden_files())
        {
            private.push(path.clone());
            private.extend(files.iter().map(|name| beside(path, name)));
        }
    }
    let from_outside = plans_beside.filter_map(AssignmentPlan::hidden_files).flatten();
    let tidy = |path: &String| normalized(&path.replace('\\', "/"));
    private.extend(
        from_outside.filter_map(|path| Some(tidy(&path)?.strip_prefix("lessons/")?.to_owned())),
    );
    private.iter().filter_map(tidy).collect()
}
