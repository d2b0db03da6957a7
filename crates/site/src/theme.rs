//! The files of `templates/`: those that are rendered, and those that are copied as they are.

use std::collections::BTreeMap;

use lifeteach_report::html::{TemplateError, Templates};
use serde::Serialize;

use crate::files::Files;
use crate::source::{Error, Source};

pub struct Theme<'a> {
    /// The address of the field guide.
    pub guide: Option<String>,
    files: &'a Files,
    sources: BTreeMap<&'a str, Source>,
    templates: Templates,
}

impl<'a> Theme<'a> {
    pub fn new(files: &'a Files, guide: Option<String>) -> Result<Self, Error> {
        let mut sources = BTreeMap::new();
        for (name, bytes) in site_files(files).filter(|(name, _)| name.ends_with(".html")) {
            sources.insert(name.as_str(), Source::new(format!("templates/{name}"), bytes)?);
        }
        let templates = Templates::new(sources.iter().map(|(name, source)| (*name, &source.text)))
            .map_err(|error| locate(error, &sources))?
            .with_guide(guide.as_deref());
        Ok(Self { guide, files, sources, templates })
    }

    pub fn render(&self, name: &str, context: &impl Serialize) -> Result<String, Error> {
        self.templates.render(name, context).map_err(|error| locate(error, &self.sources))
    }

    /// The text of each template, by its name.
    pub fn sources(&self) -> impl Iterator<Item = (&str, &Source)> {
        self.sources.iter().map(|(name, source)| (*name, source))
    }

    /// Styles, scripts and whatever else is no template.
    pub fn assets(&self) -> Files {
        site_files(self.files)
            .filter(|(name, _)| !name.ends_with(".html"))
            .map(|(name, bytes)| (name.clone(), bytes.clone()))
            .collect()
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
