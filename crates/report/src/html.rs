//! Views laid out as HTML, by templates that the caller supplies.

use std::error::Error as _;
use std::ops::Range;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value, context};
use serde::Serialize;

use crate::view::{CheckView, ExplainView};
use crate::words::capitalized;

/// Compiled templates, ready to render from any thread.
#[derive(Debug, Clone)]
pub struct Templates(Environment<'static>);

/// A template that cannot be compiled or rendered.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("template {template}, line {line}: {message}")]
pub struct TemplateError {
    /// The name of the innermost template at fault.
    pub template: String,
    /// The line at fault, counted from 1.
    pub line: usize,
    /// The bytes at fault, where they are known.
    pub span: Option<Range<usize>>,
    /// What is wrong.
    pub message: String,
}

impl Templates {
    /// Compiles (name, text) pairs. A `.css` file is no template: it is kept in `styles[name]`.
    pub fn new<N: Into<String>, T: Into<String>>(
        files: impl IntoIterator<Item = (N, T)>,
    ) -> Result<Self, TemplateError> {
        let mut environment = Environment::new();
        environment
            .set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        #[cfg(not(target_family = "wasm"))]
        environment.set_debug(true);
        environment.add_filter("sentence", capitalized);
        let mut styles = Vec::new();
        for (name, text) in files {
            let (name, text) = (name.into(), text.into());
            if name.ends_with(".css") {
                styles.push((name, Value::from_safe_string(text)));
            } else {
                environment.add_template_owned(name, text)?;
            }
        }
        environment.add_global("styles", Value::from_pairs(styles));
        Ok(Self(environment).with_guide(None))
    }

    /// The same templates, with each cause linked to its entry in the field guide at `address`.
    #[must_use]
    pub fn with_guide(mut self, address: Option<&str>) -> Self {
        self.0.add_global("guide", address);
        self
    }

    /// A whole page that needs no other file.
    pub fn check_page(&self, report: &CheckView) -> Result<String, TemplateError> {
        self.render_value("report/page.html", context! { report => Serde(report) })
    }

    /// The report as one element, which carries `data-verdict`.
    pub fn check_fragment(&self, report: &CheckView) -> Result<String, TemplateError> {
        self.render_value("report/check.html", context! { report => Serde(report) })
    }

    /// One cell's explanation as one element.
    pub fn explain_fragment(&self, explanation: &ExplainView) -> Result<String, TemplateError> {
        self.render_value("report/explain.html", context! { explanation => Serde(explanation) })
    }

    /// Any template, with the fields of `context` as its variables.
    pub fn render(&self, name: &str, context: &impl Serialize) -> Result<String, TemplateError> {
        self.render_value(name, Serde(context).into())
    }

    fn render_value(&self, name: &str, context: Value) -> Result<String, TemplateError> {
        Ok(self.0.get_template(name)?.render(context)?)
    }
}

impl From<minijinja::Error> for TemplateError {
    fn from(outer: minijinja::Error) -> Self {
        // An error in an included template comes wrapped in one for each `include`.
        let mut error = &outer;
        while let Some(inner) = error.source().and_then(|inner| inner.downcast_ref()) {
            error = inner;
        }
        Self {
            template: error.name().or(outer.name()).unwrap_or_default().to_owned(),
            line: error.line().or(outer.line()).unwrap_or(1),
            #[cfg(not(target_family = "wasm"))]
            span: error.range(),
            #[cfg(target_family = "wasm")]
            span: None,
            message: match error.detail() {
                Some(detail) => format!("{}: {detail}", error.kind()),
                None => error.kind().to_string(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn render(files: &[(&str, &str)], text: &str) -> Result<String, TemplateError> {
        let context = BTreeMap::from([("text", text)]);
        Templates::new(files.iter().copied())?.render("page.html", &context)
    }

    #[test]
    fn text_stays_text() {
        let page = render(&[("page.html", "{{ text|sentence }}")], "a<b>").unwrap();
        assert_eq!(page, "A&lt;b&gt;");
    }

    #[test]
    fn a_stylesheet_is_neither_parsed_nor_escaped() {
        let files = [("page.html", "{{ styles['a.css'] }}"), ("a.css", "@media print{#a>b{}}")];
        assert_eq!(render(&files, "").unwrap(), "@media print{#a>b{}}");
    }

    #[test]
    fn an_error_names_the_included_template_and_its_line() {
        let files = [("page.html", "{% include 'part.html' %}"), ("part.html", "\n{{ txet }}")];
        let error = render(&files, "").unwrap_err();
        assert_eq!((error.template.as_str(), error.line), ("part.html", 2));
    }
}
