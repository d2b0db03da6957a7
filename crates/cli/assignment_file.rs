//! Finding an assignment's file by its name, as the site of the course in this folder would.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use lifeteach_assignment::{AssignmentPlan, Error, limits, nearest};
use lifeteach_report::words::list;
use lifeteach_site::{BESIDE, BUILT_IN_DEFAULT, Catalog, Files, Lessons, Location};

use crate::output::{self, LocatedError};
use crate::{embedded, files};

/// An assignment file that has been read.
pub struct AssignmentFile {
    path: PathBuf,
    bytes: Vec<u8>,
    is_built_in: bool,
}

impl AssignmentFile {
    /// The file at `path`.
    pub fn at(path: &Path) -> anyhow::Result<Self> {
        let bytes = files::read_up_to(path, limits::ASSIGNMENT_BYTES)?;
        Ok(Self { path: path.to_owned(), bytes, is_built_in: false })
    }

    /// The assignment with this name in the course or built in, or else the file at this path.
    pub fn named(typed: &Path) -> anyhow::Result<Self> {
        let name = typed.to_string_lossy();
        let is_path = name.contains(['.', '/', '\\']);
        if is_path && typed.exists() {
            return Self::at(typed);
        }
        with_catalog(|catalog| {
            let respelled =
                || catalog.names().into_iter().find(|known| known.eq_ignore_ascii_case(&name));
            let location =
                catalog.locate(&name).or_else(|why| catalog.locate(&respelled().ok_or(why)?));
            match location {
                Ok(Location::Beside) => Self::at(Path::new(BESIDE)),
                Ok(Location::Lessons(path)) if catalog_is_on_disk() => {
                    Self::at(&Path::new(LESSONS).join(path))
                }
                Ok(Location::Lessons(path) | Location::BuiltIn(path)) => {
                    let bytes = catalog.built_in.read(&path).map_err(anyhow::Error::msg)?;
                    Ok(Self { path: typed.to_owned(), bytes, is_built_in: true })
                }
                Err(_) if is_path || typed.exists() => Self::at(typed),
                Err(_) => Err(unknown_assignment(typed, &catalog.names())),
            }
        })
    }

    /// The default of the course in this folder. Where that is not its own, `fallback` serves.
    pub fn default_or(fallback: &str) -> anyhow::Result<Self> {
        let name = menu()?.swap_remove(0);
        let is_own = !with_catalog(|catalog| catalog.is_built_in(&name));
        Self::named(Path::new(if is_own || fallback == BUILT_IN_DEFAULT {
            name.as_str()
        } else {
            fallback
        }))
    }

    /// What `--assignment` takes for the probe called `name`, whose path counts from this file.
    pub fn probe_path(&self, name: &str) -> PathBuf {
        let beside = self.path.with_file_name(name);
        if !self.is_built_in && beside.is_file() { beside } else { name.into() }
    }

    /// What the file asks for, with the files that it names.
    pub fn parse(&self) -> anyhow::Result<AssignmentPlan> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        // A course that was written on Windows has to load elsewhere too.
        let beside = |name: &str| read_start(&folder.join(name.replace('\\', "/")));
        AssignmentPlan::parse(&self.bytes, &beside).map_err(|error| match error.span {
            Some(_) => self.locate(error),
            None => anyhow!("{}: {error}", self.path.display()),
        })
    }

    /// Says on standard error what may have been misread.
    pub fn warn(&self, plan: &AssignmentPlan) {
        for warning in plan.warnings() {
            output::print_trouble(&output::warning_text(&self.locate(warning)));
        }
    }

    /// The error with its line shown, where that line is the user's to change.
    pub fn locate(&self, error: Error) -> anyhow::Error {
        let Some(span) = error.span.clone().filter(|_| !self.is_built_in) else {
            return error.into();
        };
        let source = encoding_rs::UTF_8.decode(&self.bytes).0.into_owned();
        let path = self.path.display().to_string();
        LocatedError { path, source, span, message: error.message }.into()
    }
}

/// The names that the checker of the course in this folder offers, the default first.
pub fn menu() -> anyhow::Result<Vec<String>> {
    let menu = with_catalog(|catalog| catalog.menu());
    let menu = menu.map_err(|error| output::course_error(error, Path::to_owned))?;
    Ok(menu.into_iter().map(|name| name.into_inner()).collect())
}

/// A pattern, a start or an exact text.
pub fn read_start(path: &Path) -> Result<Vec<u8>, String> {
    files::read_up_to(path, limits::START_BYTES).map_err(|error| format!("{error:#}"))
}

const LESSONS: &str = "lessons";

/// Without a `lessons/` here, the course is the built-in one, as it is for `build`.
fn catalog_is_on_disk() -> bool {
    Path::new(LESSONS).is_dir()
}

fn with_catalog<T>(ask: impl FnOnce(&Catalog) -> T) -> T {
    let built_in: Files = embedded::carried(&embedded::LESSONS);
    let lessons: &dyn Lessons = if catalog_is_on_disk() { &LessonsOnDisk } else { &built_in };
    ask(&Catalog { lessons, built_in: &built_in, has_beside: Path::new(BESIDE).exists() })
}

struct LessonsOnDisk;

impl Lessons for LessonsOnDisk {
    fn has(&self, path: &str) -> bool {
        Path::new(LESSONS).join(path).is_file()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        read_start(&Path::new(LESSONS).join(path.replace('\\', "/")))
    }

    fn assignment_files(&self) -> Vec<String> {
        let entries = fs::read_dir(Path::new(LESSONS).join("assignments")).into_iter().flatten();
        let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
        names.filter(|name| !is_spare_copy(name)).collect()
    }
}

/// Whether a file of a course is hidden, or an editor's own.
pub fn is_spare_copy(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~')
}

fn unknown_assignment(path: &Path, known: &[String]) -> anyhow::Error {
    let names: Vec<&str> = known.iter().map(String::as_str).collect();
    let typed = path.to_string_lossy();
    let advice = match nearest(&typed, &names) {
        _ if path.with_extension("toml").is_file() => format!("Did you mean `{typed}.toml`?"),
        Some(name) => format!("Did you mean `{name}`?"),
        None if catalog_is_on_disk() => format!("This course has {}.", list(names, "and")),
        None => format!(
            "The built-in ones are {}.",
            list(names.iter().filter(|&&name| name != BESIDE), "and")
        ),
    };
    anyhow!("there is no assignment or file named `{typed}`. {advice}")
}
