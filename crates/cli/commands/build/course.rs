//! A course's folder, read for `build` and watched for `serve`.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, ensure};
use lifeteach_assignment::AssignmentPlan;
use lifeteach_site::{BESIDE, Files, Site, Sources};

use crate::assignment_file::{AssignmentFile, is_spare_copy};
use crate::{embedded, files, output};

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
    /// They are read whole, since the files of their starts may lie anywhere.
    assignments: Result<Vec<AssignmentPlan>, String>,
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
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        if self.0 == Path::new(".") { name.as_ref().into() } else { self.0.join(name) }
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
        let built_in = embedded::carried(&embedded::LESSONS);
        let lessons = if self.is_built_in() { built_in.clone() } else { self.read("lessons")? };
        let mut templates = embedded::carried(&embedded::TEMPLATES);
        templates.extend(self.read("templates")?);
        let mut beside = BTreeMap::new();
        for (name, file, plan) in self.assignments_beside()? {
            file.warn(&plan);
            plan.clone().assignment().map_err(|error| file.locate(error))?;
            beside.insert(name, plan);
        }
        let locate = |error| output::course_error(error, |path| self.path(path));
        let sources = Sources { lessons, templates, built_in, beside };
        let site = lifeteach_site::build(&sources).map_err(locate)?;
        for warning in &site.warnings {
            output::print_trouble(&output::warning_text(&locate(warning.clone())));
        }
        Ok(site)
    }

    /// Two stamps differ if a file was saved, added or removed between them.
    pub fn stamp(&self) -> Stamp {
        let listed = self.list("lessons").and_then(|mut found| {
            found.extend(self.list("templates")?);
            Ok(found.into_iter().map(|(name, about)| (name, about.len(), about.modified().ok())))
        });
        let plans = self
            .assignments_beside()
            .map(|found| found.into_iter().map(|(.., plan)| plan).collect());
        Stamp {
            files: listed.map(Iterator::collect).map_err(|error| error.to_string()),
            assignments: plans.map_err(|error| output::error_text(&error)),
        }
    }

    /// `assignment.toml`, and the files here that it names as probes.
    fn assignments_beside(&self) -> anyhow::Result<Vec<(String, AssignmentFile, AssignmentPlan)>> {
        let load = |name: &str| {
            let file = AssignmentFile::at(&self.path(name))?;
            let plan = file.parse()?;
            anyhow::Ok((name.to_owned(), file, plan))
        };
        if !self.path(BESIDE).exists() {
            return Ok(Vec::new());
        }
        let own = load(BESIDE)?;
        let probes = own.2.probes();
        let here = probes.iter().filter(|name| self.path(name).is_file());
        [Ok(own)].into_iter().chain(here.map(|name| load(name))).collect()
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
                if is_spare_copy(&name) {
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
