//! The flags that choose an assignment and change it.

use std::path::{Path, PathBuf};

use lifeteach_assignment::{Assignment, AssignmentPlan, Error, Overrides, Pattern, Plan, limits};
use lifeteach_reference::{Border, Rule, Size};
use lifeteach_site::BUILT_IN_DEFAULT;

use crate::assignment_file::{self, AssignmentFile, read_start};
use crate::shell::shell_quoted;

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct AssignmentArgs {
    /// An assignment file, or the name of one that is built in, such as mp3, or in this course
    /// [default: assignment.toml or the course's default if here, else mp3, or comal for play]
    #[arg(long, value_name = "NAME|FILE", help_heading = HEADING)]
    pub assignment: Option<PathBuf>,
    /// One of the assignment's cases [default: the first, where a command takes only one]
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    pub case: Option<String>,
    /// Start from a pattern, such as glider or i-beam:7, or an RLE, .cells or Life file
    #[arg(long, value_name = "NAME|FILE", help_heading = HEADING)]
    pub pattern: Option<String>,
    /// The size of the board, such as 25x40
    #[arg(long, value_name = "ROWSxCOLS", help_heading = HEADING)]
    pub size: Option<Size>,
    /// What happens at the edge: infertile, dead or wrap
    #[arg(long, help_heading = HEADING)]
    pub border: Option<Border>,
    /// The sums for birth and survival, such as B3/S23
    #[arg(long, help_heading = HEADING)]
    pub rule: Option<Rule>,
    /// How many generations follow the start
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = generations)]
    #[arg(help_heading = HEADING)]
    pub gens: Option<usize>,
}

const HEADING: &str = "Assignment";

impl AssignmentArgs {
    /// The assignment that the flags ask for. With `--case` it has that case alone.
    pub fn load(&self) -> anyhow::Result<Assignment> {
        let (file, plan) = self.plan(BUILT_IN_DEFAULT, self.pattern.is_some())?;
        let mut assignment = plan.assignment().map_err(|error| file.locate(error))?;
        // Advice names the probe in a command, which is run here and not beside the file.
        for probe in assignment.cases.iter_mut().filter_map(|case| case.probe.as_mut()) {
            *probe = file.probe_path(probe).display().to_string();
        }
        Ok(assignment)
    }

    /// The probes of `assignment` and the other assignments of the course, each with its name.
    ///
    /// They only serve to recognize an output, so one that cannot be loaded is left out.
    pub fn offered(assignment: &Assignment) -> Vec<(String, Assignment)> {
        let mut names: Vec<String> =
            assignment.cases.iter().filter_map(|case| case.probe.clone()).collect();
        names.dedup();
        let others: Vec<String> = assignment_file::menu()
            .unwrap_or_default()
            .into_iter()
            .filter(|name| !names.contains(name))
            .collect();
        let load = |name: String| {
            let file = AssignmentFile::named(Path::new(&name)).ok()?;
            let plan = file.parse().ok()?.without_hidden()?;
            Some((name, plan.assignment().ok()?))
        };
        names.into_iter().chain(others).filter_map(load).collect()
    }

    /// What `finish` makes of one case's plan, for a command that needs less than an assignment.
    pub fn load_with<T>(
        &self,
        fallback: &str,
        finish: impl FnOnce(Plan) -> Result<T, Error>,
    ) -> anyhow::Result<T> {
        let (file, plan) = self.plan(fallback, true)?;
        finish(plan.first_case().clone()).map_err(|error| file.locate(error))
    }

    fn plan(
        &self,
        fallback: &str,
        wants_one: bool,
    ) -> anyhow::Result<(AssignmentFile, AssignmentPlan)> {
        let file = self.file(fallback)?;
        let plan = file.parse()?;
        let plan = match &self.case {
            Some(name) => plan.only(name)?,
            None if wants_one => plan.only_first(),
            None => plan,
        };
        let plan = plan.with(&self.overrides()?);
        file.warn(&plan);
        Ok((file, plan))
    }

    /// The flags that were given, as a shell takes them, each with a blank before it.
    pub fn flags(&self) -> String {
        let given = [
            ("assignment", self.assignment.as_ref().map(|path| path.display().to_string())),
            ("case", self.case.clone()),
            ("pattern", self.pattern.clone()),
            ("size", self.size.map(|size| format!("{}x{}", size.rows, size.cols))),
            ("border", self.border.map(|border| border.to_string())),
            ("rule", self.rule.map(|rule| rule.to_string())),
            ("gens", self.gens.map(|generations| generations.to_string())),
        ];
        let typed = |(flag, value): (&str, Option<String>)| {
            let value = value?;
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            Some(format!(" --{flag}{joint}{}", shell_quoted(&value)))
        };
        given.into_iter().filter_map(typed).collect()
    }

    fn overrides(&self) -> Result<Overrides, Error> {
        let find = |name| Pattern::find(name, &|path| read_start(Path::new(path)));
        Ok(Overrides {
            pattern: self.pattern.as_deref().map(find).transpose()?,
            size: self.size,
            border: self.border,
            rule: self.rule,
            generations: self.gens,
        })
    }

    fn file(&self, fallback: &str) -> anyhow::Result<AssignmentFile> {
        match &self.assignment {
            Some(name) => AssignmentFile::named(name),
            None => AssignmentFile::default_or(fallback),
        }
    }
}

fn generations(text: &str) -> Result<usize, String> {
    let limit = limits::GENERATIONS_UNKEPT;
    text.trim().parse().map_err(|_| format!("write a whole number from 0 to {limit}, such as 12"))
}
