//! `course.toml`, and the assignments that a course can name.

use lifeteach_assignment::{Assignment, AssignmentPlan, Plan, nearest};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::source::{Error, Source, offer};
use crate::{Files, Sources, links};

/// A course without its lessons.
#[derive(Serialize)]
pub struct Course<'a> {
    pub title: String,
    pub summary: Option<String>,
    pub footer: Option<String>,
    pub language: String,
    /// Those that the checker offers. There is at least one, and the first is the default.
    pub assignments: Vec<Offered>,
    #[serde(skip)]
    sources: &'a Sources,
}

/// An assignment of the course.
#[derive(Clone, Serialize)]
pub struct Offered {
    pub name: String,
    pub title: String,
    #[serde(skip)]
    pub plan: Plan,
    #[serde(skip)]
    pub assignment: Assignment,
}

#[derive(Deserialize)]
struct Keys {
    title: Option<String>,
    summary: Option<String>,
    footer: Option<String>,
    language: Option<String>,
    assignments: Option<Vec<Spanned<String>>>,
}

const KEYS: [&str; 5] = ["title", "summary", "footer", "language", "assignments"];

/// The name of the assignment beside `lessons/`.
const BESIDE: &str = "assignment.toml";

impl<'a> Course<'a> {
    pub fn read(sources: &'a Sources) -> Result<Self, Error> {
        let bytes = sources.lessons.get("course.toml").map_or(&[][..], |bytes| bytes);
        let source = Source::new("lessons/course.toml".to_owned(), bytes)?;
        let keys: Keys = source.keys(0..source.text.len(), &KEYS)?;
        let mut course = Self {
            title: keys.title.unwrap_or_else(|| "The Game of Life".to_owned()),
            summary: keys.summary,
            footer: keys.footer,
            language: keys.language.unwrap_or_else(|| "en".to_owned()),
            assignments: Vec::new(),
            sources,
        };
        let listed = keys.assignments.filter(|names| !names.is_empty());
        let mut names = listed.map_or_else(|| unlisted(sources), Ok)?;
        if sources.assignment.is_some() && !names.iter().any(|name| name.get_ref() == BESIDE) {
            names.insert(0, Spanned::new(0..0, BESIDE.to_owned()));
        } else if names.is_empty() {
            names.push(Spanned::new(0..0, "mp3".to_owned()));
        }
        for name in names {
            let refuse = |message| source.error(name.span(), message);
            let offered = course.assignment(name.get_ref()).map_err(refuse)??;
            if course.assignments.iter().any(|other| other.name == offered.name) {
                return Err(refuse(format!("two assignments are named `{}`", offered.name)));
            }
            course.assignments.push(offered);
        }
        Ok(course)
    }

    /// The assignment with this name, or in this file. The outer error says that there is none,
    /// and the inner one points into its file.
    pub fn assignment(&self, name: &str) -> Result<Result<Offered, Error>, String> {
        if let Some(offered) = self.assignments.iter().find(|offered| offered.name == name) {
            return Ok(Ok(offered.clone()));
        }
        let Sources { lessons, built_in, assignment, .. } = self.sources;
        if let (BESIDE, Some((plan, assignment))) = (name, assignment) {
            return Ok(Ok(Offered::new(name, plan.clone(), assignment.clone())));
        }
        let in_folder = format!("assignments/{name}.toml");
        let places = [(lessons, &*in_folder), (lessons, name), (built_in, &*in_folder)];
        let found = places.into_iter().find(|(files, path)| files.contains_key(*path));
        found.map(|(files, path)| load(files, path)).ok_or_else(|| {
            let offered = self.assignments.iter().map(|offered| offered.name.as_str());
            let mut known: Vec<&str> =
                names(lessons).chain(names(built_in)).chain(offered).collect();
            known.sort_unstable();
            known.dedup();
            format!("there is no assignment `{name}`. {}", offer(name, &known, "assignments"))
        })
    }

    /// The file at `path` below `lessons/`.
    pub fn file(&self, path: &str) -> Result<&[u8], String> {
        file(&self.sources.lessons, path)
    }
}

impl Offered {
    fn new(name: &str, plan: Plan, assignment: Assignment) -> Self {
        Self { name: name.to_owned(), title: assignment.title.clone(), plan, assignment }
    }
}

fn load(files: &Files, path: &str) -> Result<Offered, Error> {
    let (folder, name) = path.rsplit_once('/').unwrap_or((".", path));
    let beside = |name: &str| file(files, &format!("{folder}/{name}")).map(<[u8]>::to_vec);
    let locate = |error: lifeteach_assignment::Error| Error {
        path: format!("lessons/{path}"),
        text: encoding_rs::UTF_8.decode(&files[path]).0.into_owned(),
        span: error.span,
        message: error.message,
    };
    let plan = AssignmentPlan::parse(&files[path], &beside)
        .and_then(|plan| plan.with_probes(lifeteach_check::probe))
        .map_err(locate)?;
    let assignment = plan.clone().assignment().map_err(locate)?;
    Ok(Offered::new(name.trim_end_matches(".toml"), plan.first_case().clone(), assignment))
}

fn file<'a>(files: &'a Files, path: &str) -> Result<&'a [u8], String> {
    let Some(path) = links::normalized(&path.replace('\\', "/")) else {
        return Err(format!("{path} lies outside lessons/. Move the file into that folder."));
    };
    files.get(&path).map(|bytes| &**bytes).ok_or_else(|| {
        let known: Vec<&str> = files.keys().map(String::as_str).collect();
        let advice = nearest(&path, &known).map(|name| format!(" Did you mean `{name}`?"));
        format!("there is no file lessons/{path}.{}", advice.unwrap_or_default())
    })
}

/// Those in `assignments/` that have an organism to check, with the copies of built-in ones last.
fn unlisted(Sources { lessons, built_in, .. }: &Sources) -> Result<Vec<Spanned<String>>, Error> {
    let mut found = Vec::new();
    for name in names(lessons) {
        let path = format!("assignments/{name}.toml");
        if load(lessons, &path)?.assignment.first_case().start.population() > 0 {
            found.push((built_in.contains_key(&path), name));
        }
    }
    found.sort_unstable();
    Ok(found.into_iter().map(|(_, name)| Spanned::new(0..0, name.to_owned())).collect())
}

fn names(files: &Files) -> impl Iterator<Item = &str> {
    files.keys().filter_map(|path| path.strip_prefix("assignments/")?.strip_suffix(".toml"))
}
