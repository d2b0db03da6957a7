//! A course's folder, read for `build` and watched for `serve`.

use std::fmt;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, anyhow, ensure};
use lifeteach_assignment::{Assignment, Plan};
use lifeteach_site::{Files, Site, Sources};

use crate::assignment::{AssignmentArgs, LOCAL_FILE};
use crate::output::{self, LocatedError};
use crate::{embedded, files};

/// Limits on each of `lessons/` and `templates/`. The depth also ends a loop of links.
const MAX_FILES: usize = 10_000;
const MAX_BYTES: u64 = 1 << 30;
const MAX_DEPTH: usize = 16;

/// A folder that may hold `lessons/`, `templates/` and `assignment.toml`.
pub struct Course(PathBuf);

/// A course as it stands. An error says why a part of it cannot be read.
#[derive(PartialEq)]
pub struct Stamp {
    /// The name, length and time of change of each.
    files: Result<Vec<(String, u64, Option<SystemTime>)>, String>,
    /// It is read whole, since its pattern file may lie anywhere.
    assignment: Result<Option<Assignment>, String>,
}

impl Course {
    pub fn at(dir: &Path) -> anyhow::Result<Self> {
        let shown = dir.display();
        ensure!(
            dir.exists(),
            "there is no folder {shown}. `lifeteach init {shown}` starts a course."
        );
        ensure!(dir.is_dir(), "{shown} is a file. Name the folder that holds lessons/.");
        let course = Self(dir.to_owned());
        ensure!(
            !course.is_built_in() || !dir.join("course.toml").is_file(),
            "{shown} holds course.toml, which belongs in lessons/. Name the folder that holds lessons/."
        );
        Ok(course)
    }

    /// The path of a file in the course, as the user would type it.
    pub fn path(&self, name: &str) -> PathBuf {
        if self.0 == Path::new(".") { name.into() } else { self.0.join(name) }
    }

    /// Whether it has no lessons of its own.
    pub fn is_built_in(&self) -> bool {
        !self.path("lessons").exists()
    }

    /// Whether a file at `path`, which need not exist, would be one of the course's.
    pub fn reads(&self, path: &Path) -> bool {
        ["lessons", "templates"].iter().any(|name| real(path).starts_with(real(&self.path(name))))
    }

    pub fn build(&self) -> anyhow::Result<Site> {
        let carried = |folder| -> Files {
            embedded::files(folder).into_iter().map(|(name, bytes)| (name, bytes.into())).collect()
        };
        let built_in = carried(&embedded::LESSONS);
        let lessons = if self.is_built_in() { built_in.clone() } else { self.read("lessons")? };
        let mut templates = carried(&embedded::TEMPLATES);
        templates.extend(self.read("templates")?);
        let sources = Sources { lessons, templates, built_in, assignment: self.assignment()? };
        lifeteach_site::build(&sources).map_err(|error| {
            let path = self.path(&error.path).display().to_string();
            match error.span {
                Some(span) => {
                    LocatedError { path, source: error.text, span, message: error.message }.into()
                }
                None => anyhow!("{path}: {}", error.message),
            }
        })
    }

    /// Two stamps differ if a file was saved, added or removed between them.
    pub fn stamp(&self) -> Stamp {
        let listed = self.list("lessons").and_then(|mut found| {
            found.extend(self.list("templates")?);
            Ok(found.into_iter().map(|(name, about)| (name, about.len(), about.modified().ok())))
        });
        let assignment = self.assignment().map(|found| found.map(|(_, assignment)| assignment));
        Stamp {
            files: listed.map(Iterator::collect).map_err(|error| error.to_string()),
            assignment: assignment.map_err(|error| output::error_text(&error)),
        }
    }

    /// The one that the other commands use when they are run in this folder.
    fn assignment(&self) -> anyhow::Result<Option<(Plan, Assignment)>> {
        let path = self.path(LOCAL_FILE);
        if !path.exists() {
            return Ok(None);
        }
        let args = AssignmentArgs { assignment: Some(path), ..AssignmentArgs::default() };
        Ok(Some((args.load_with(LOCAL_FILE, Ok)?, args.load()?)))
    }

    fn read(&self, folder: &str) -> anyhow::Result<Files> {
        let read = |(name, _): (String, Metadata)| {
            let bytes = files::read_up_to(&self.path(folder).join(&name), MAX_BYTES as usize)?;
            Ok((name, bytes.into()))
        };
        self.list(folder)?.into_iter().map(read).collect()
    }

    /// The files below `folder` by name, but for hidden ones and an editor's spare copies.
    fn list(&self, folder: &str) -> anyhow::Result<Vec<(String, Metadata)>> {
        let root = self.path(folder);
        let mut waiting = if root.exists() { vec![String::new()] } else { Vec::new() };
        let (mut found, mut entries, mut bytes) = (Vec::new(), 0, 0);
        while let Some(prefix) = waiting.pop() {
            let here = root.join(&prefix);
            let cannot_read = || format!("cannot read the folder {}", here.display());
            let depth = prefix.matches('/').count();
            ensure!(depth <= MAX_DEPTH, "{} is over {MAX_DEPTH} folders deep", here.display());
            for entry in fs::read_dir(&here).with_context(cannot_read)? {
                let entry = entry.with_context(cannot_read)?;
                let name = entry.file_name().to_string_lossy().into_owned();
                if name.starts_with(['.', '#', '~']) || name.ends_with('~') {
                    continue;
                }
                let about = fs::metadata(entry.path())
                    .with_context(|| format!("cannot read {}", entry.path().display()))?;
                (entries, bytes) = (entries + 1, bytes + about.len());
                ensure!(
                    entries <= MAX_FILES && bytes <= MAX_BYTES,
                    "{} holds over {MAX_FILES} files or {} GB. Move away what the course does not use.",
                    root.display(),
                    MAX_BYTES >> 30
                );
                if about.is_dir() {
                    waiting.push(format!("{prefix}{name}/"));
                } else if about.is_file() {
                    found.push((format!("{prefix}{name}"), about));
                }
            }
        }
        found.sort_by(|(one, _), (other, _)| one.cmp(other));
        Ok(found)
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_built_in() {
            return f.write_str("the built-in course");
        }
        self.path("lessons").display().fmt(f)
    }
}

/// `path` from the root, with links followed as far as it exists.
fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved =
        |known: &Path| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?));
    path.ancestors().find_map(resolved).unwrap_or(path.clone())
}
