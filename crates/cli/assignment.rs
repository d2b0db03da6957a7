//! The flags that choose an assignment and change it.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use lifeteach_assignment::{
    Assignment, AssignmentPlan, Error, Overrides, Pattern, Plan, limits, nearest,
};
use lifeteach_reference::{Border, Rule, Size};
use lifeteach_report::words::list;

use crate::output::{self, LocatedError};
use crate::shell::shell_quoted;
use crate::{embedded, files};

/// Used without being named, where the current folder has it.
pub const LOCAL_FILE: &str = "assignment.toml";

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct AssignmentArgs {
    /// A built-in assignment, such as mp3 or comal, or an assignment file
    /// [default: assignment.toml if it is here, else mp3, or comal for play]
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
        let (file, plan) = self.plan("mp3", self.pattern.is_some())?;
        plan.assignment().map_err(|error| file.locate(error))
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
        let beside = |name: &str| read_pattern(&file.path.with_file_name(name));
        let plan =
            AssignmentPlan::parse(&file.bytes, &beside).map_err(|error| match error.span {
                Some(_) => file.locate(error),
                None => anyhow!("{}: {error}", file.path.display()),
            })?;
        let plan = match &self.case {
            Some(name) => plan.only(name)?,
            None if wants_one => plan.only_first(),
            None => plan,
        };
        let plan = plan.with_probes(lifeteach_check::probe).map_err(|error| file.locate(error))?;
        let plan = plan.with(&self.overrides()?);
        for warning in plan.warnings() {
            output::print_trouble(&output::warning_text(&file.locate(warning)));
        }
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
        let find = |name| Pattern::find(name, &|path| read_pattern(Path::new(path)));
        Ok(Overrides {
            pattern: self.pattern.as_deref().map(find).transpose()?,
            size: self.size,
            border: self.border,
            rule: self.rule,
            generations: self.gens,
        })
    }

    fn file(&self, fallback: &str) -> anyhow::Result<AssignmentFile> {
        let local = Path::new(LOCAL_FILE);
        let path = match &self.assignment {
            Some(path) => path,
            None if local.exists() => local,
            None => Path::new(fallback),
        };
        let name = path.to_string_lossy().to_lowercase();
        if let Some(file) = embedded::LESSONS.get_file(format!("assignments/{name}.toml")) {
            let bytes = file.contents().to_vec();
            return Ok(AssignmentFile { path: path.to_owned(), bytes, built_in: true });
        }
        if !name.contains(['.', '/', '\\']) && !path.exists() {
            return Err(unknown_assignment(path));
        }
        let bytes = files::read_up_to(path, limits::ASSIGNMENT_BYTES)?;
        Ok(AssignmentFile { path: path.to_owned(), bytes, built_in: false })
    }
}

struct AssignmentFile {
    path: PathBuf,
    bytes: Vec<u8>,
    built_in: bool,
}

impl AssignmentFile {
    /// The error with its line shown, where that line is the user's to change.
    fn locate(&self, error: Error) -> anyhow::Error {
        let Some(span) = error.span.clone().filter(|_| !self.built_in) else {
            return error.into();
        };
        let source = encoding_rs::UTF_8.decode(&self.bytes).0.into_owned();
        let path = self.path.display().to_string();
        LocatedError { path, source, span, message: error.message }.into()
    }
}

fn read_pattern(path: &Path) -> Result<Vec<u8>, String> {
    files::read_up_to(path, limits::PATTERN_BYTES).map_err(|error| format!("{error:#}"))
}

fn unknown_assignment(path: &Path) -> anyhow::Error {
    let files = embedded::LESSONS.get_dir("assignments").into_iter().flat_map(|dir| dir.files());
    let names: Vec<&str> =
        files.filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".toml")).collect();
    let typed = path.to_string_lossy();
    let advice = match nearest(&typed, &names) {
        _ if path.with_extension("toml").is_file() => format!("Did you mean `{typed}.toml`?"),
        Some(name) => format!("Did you mean `{name}`?"),
        None => format!("The built-in ones are {}.", list(names, "and")),
    };
    anyhow!("there is no assignment or file named `{typed}`. {advice}")
}

fn generations(text: &str) -> Result<usize, String> {
    let limit = limits::GENERATIONS_UNKEPT;
    text.trim().parse().map_err(|_| format!("write a whole number from 0 to {limit}, such as 12"))
}
