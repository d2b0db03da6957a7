//! The files of `templates/`: those that are rendered, and those that are copied as they are.

use std::collections::BTreeMap;

use lifeteach_assignment::to_toml;
use lifeteach_report::html::{TemplateError, Templates};
use serde::Serialize;
use serde_json::json;

use crate::Files;
use crate::course::Course;
use crate::lesson::Lesson;
use crate::pages::link_to;
use crate::source::{Error, Source};

pub struct Theme<'a> {
    /// The address of the field guide.
    pub guide: Option<String>,
    files: &'a Files,
    sources: BTreeMap<&'a str, Source>,
    templates: Templates,
}

impl<'a> Theme<'a> {
    pub fn new(files: &'a Files, guide: Option<&Lesson>) -> Result<Self, Error> {
        let mut sources = BTreeMap::new();
        for (name, bytes) in site_files(files).filter(|(name, _)| name.ends_with(".html")) {
            sources.insert(name.as_str(), Source::new(format!("templates/{name}"), bytes)?);
        }
        let guide = guide.map(|lesson| link_to(&lesson.address));
        let templates = Templates::new(sources.iter().map(|(name, source)| (*name, &source.text)))
            .map_err(|error| locate(error, &sources))?
            .with_guide(guide.as_deref());
        Ok(Self { guide, files, sources, templates })
    }

    pub fn render(&self, name: &str, context: &impl Serialize) -> Result<String, Error> {
        self.templates.render(name, context).map_err(|error| locate(error, &self.sources))
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.sources.values()
    }

    /// Styles, scripts and whatever else is no template.
    pub fn assets(&self) -> Files {
        site_files(self.files)
            .filter(|(name, _)| !name.ends_with(".html"))
            .map(|(name, bytes)| (name.clone(), bytes.clone()))
            .collect()
    }

    /// What the module in the page needs of the course. It is a script and not JSON because a
    /// page that was opened from disk cannot fetch.
    pub fn course_script(&self, course: &Course) -> String {
        let templates: BTreeMap<&str, &str> = (self.sources.iter())
            .filter(|(name, _)| name.starts_with("report/") || name.starts_with("widgets/"))
            .map(|(name, source)| (*name, &*source.text))
            .collect();
        let assignments: Vec<_> = (course.assignments.iter())
            .map(|one| json!({"name": one.name, "title": one.title, "toml": to_toml(&one.assignment)}))
            .collect();
        let data = json!({"templates": templates, "assignments": assignments, "guide": self.guide});
        format!("window.lifeteachCourse = {data};\n")
    }
}

/// All but the files of other commands.
fn site_files(files: &Files) -> impl Iterator<Item = (&String, &std::borrow::Cow<'static, [u8]>)> {
    files.iter().filter(|(name, _)| !name.starts_with("grade/") && !name.starts_with("serve/"))
}

fn locate(error: TemplateError, sources: &BTreeMap<&str, Source>) -> Error {
    let TemplateError { template, line, span, message } = error;
    let Some(source) = sources.get(&*template) else {
        return Error { path: "templates".to_owned(), text: String::new(), span: None, message };
    };
    let line_start =
        source.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    source.error(span.unwrap_or(line_start..line_start), message)
}
