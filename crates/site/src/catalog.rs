//! The assignments that a course can name, and those on its checker's menu.
//!
//! The site and the commands that are run in a course's folder both ask here, so they agree.

use lifeteach_assignment::AssignmentPlan;
use toml::Spanned;

use crate::files::{Files, lesson_file};
use crate::settings::{self, Settings};
use crate::source::{Error, offer};

/// The name of the assignment that lies beside `lessons/`.
pub const BESIDE: &str = "assignment.toml";

/// The assignment of a course that has none of its own.
pub const BUILT_IN_DEFAULT: &str = "mp3";

/// A course's `lessons/`. A command needs few of its files, and so asks for them one by one.
pub trait Lessons {
    /// Whether there is a file at `path`.
    fn has(&self, path: &str) -> bool;

    /// The file at `path`, or why it cannot be read.
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;

    /// The names of the files in `assignments/`.
    fn assignment_files(&self) -> Vec<String>;
}

/// Where an assignment's file is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Location {
    /// In the course's folder.
    Beside,
    /// At this path below the course's `lessons/`.
    Lessons(String),
    /// At this path below the built-in `lessons/`.
    BuiltIn(String),
}

/// The assignments of one course.
pub struct Catalog<'a> {
    /// The course's `lessons/`.
    pub lessons: &'a dyn Lessons,
    /// The built-in `lessons/`.
    pub built_in: &'a dyn Lessons,
    /// Whether there is an `assignment.toml` beside `lessons/`.
    pub has_beside: bool,
}

impl Catalog<'_> {
    /// The names on the checker's menu, the default first, each with its place in `course.toml`.
    pub fn menu(&self) -> Result<Vec<Spanned<String>>, Error> {
        let unplaced = |name: &str| Spanned::new(0..0, name.to_owned());
        let mut names = Settings::read(self.lessons.read(settings::FILE).ok())?.assignments;
        if names.is_empty() {
            names = self.unlisted().iter().map(|name| unplaced(name)).collect();
        }
        if self.has_beside && !names.iter().any(|name| name.get_ref() == BESIDE) {
            names.insert(0, unplaced(BESIDE));
        } else if names.is_empty() {
            names.push(unplaced(BUILT_IN_DEFAULT));
        }
        Ok(names)
    }

    /// Where the assignment with this name or path is, or else a message that says there is none.
    pub fn locate(&self, name: &str) -> Result<Location, String> {
        if name == BESIDE && self.has_beside {
            return Ok(Location::Beside);
        }
        let in_folder = format!("assignments/{name}.toml");
        let own = [in_folder.clone(), name.to_owned(), format!("assignments/{name}")];
        if let Some(path) = own.into_iter().find(|path| self.lessons.has(path)) {
            return Ok(Location::Lessons(path));
        } else if self.built_in.has(&in_folder) {
            return Ok(Location::BuiltIn(in_folder));
        }
        let known = self.names();
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        Err(format!("there is no assignment `{name}`. {}", offer(name, &known, "assignments")))
    }

    /// The name of every assignment in `assignments/`, the course's or built in, sorted.
    pub fn names(&self) -> Vec<String> {
        let mut names = [names(self.lessons), names(self.built_in)].concat();
        names.extend(self.has_beside.then(|| BESIDE.to_owned()));
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Whether lifeteach comes with an assignment of this name. The course may have a copy.
    pub fn is_built_in(&self, name: &str) -> bool {
        self.built_in.has(&format!("assignments/{name}.toml"))
    }

    /// Those in `assignments/` that have something to check. The course's own come first, then
    /// their probes, then the copies of built-in ones.
    fn unlisted(&self) -> Vec<String> {
        let (mut found, mut probes) = (names(self.lessons), Vec::new());
        found.retain(|name| {
            // One that cannot be read stays, so that its error is shown when it is loaded.
            let Ok(plan) = parse(self.lessons, &format!("assignments/{name}.toml")) else {
                return true;
            };
            probes.extend(
                plan.probes().iter().map(|probe| probe.trim_end_matches(".toml").to_owned()),
            );
            plan.has_organisms()
        });
        found.sort_by_cached_key(|name| {
            (self.is_built_in(name), probes.contains(name), name.clone())
        });
        found
    }
}

/// The assignment file at `path`, whose own paths count from its folder.
pub(crate) fn parse(
    lessons: &dyn Lessons,
    path: &str,
) -> Result<AssignmentPlan, lifeteach_assignment::Error> {
    let bytes = lessons
        .read(path)
        .map_err(|message| lifeteach_assignment::Error { message, span: None })?;
    AssignmentPlan::parse(&bytes, &|name| lessons.read(&beside(path, name)))
}

/// The path of the file that the file at `path` calls `name`.
pub(crate) fn beside(path: &str, name: &str) -> String {
    format!("{}/{name}", path.rsplit_once('/').map_or(".", |(folder, _)| folder))
}

fn names(lessons: &dyn Lessons) -> Vec<String> {
    let files = lessons.assignment_files();
    files.iter().filter_map(|file| Some(file.strip_suffix(".toml")?.to_owned())).collect()
}

impl Lessons for Files {
    fn has(&self, path: &str) -> bool {
        self.contains_key(path)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        lesson_file(self, path).map(<[u8]>::to_vec)
    }

    fn assignment_files(&self) -> Vec<String> {
        let names = self.keys().filter_map(|path| path.strip_prefix("assignments/"));
        names.map(str::to_owned).collect()
    }
}
