//! A course's text files, and errors that point into them.

use std::collections::BTreeMap;
use std::ops::Range;

use lifeteach_assignment::nearest;
use lifeteach_report::words::list;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::Spanned;

/// The most bytes in a lesson, a template or `course.toml`.
const MAX_TEXT_BYTES: usize = 4 << 20;

/// A fault in a course.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {message}")]
pub struct Error {
    /// The file at fault, from the course's folder: `lessons/laws.md`.
    pub path: String,
    /// The whole text of the file.
    pub text: String,
    /// The bytes of `text` at fault, unless it is the file as a whole.
    pub span: Option<Range<usize>>,
    /// What is wrong, and what to do.
    pub message: String,
}

/// A fault in a piece of text that does not know its file.
#[derive(Debug)]
pub struct Fault {
    pub span: Option<Range<usize>>,
    pub message: String,
}

/// A text file of the course.
#[derive(Debug)]
pub struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    /// The file's text, in which every line ends in a line feed alone.
    pub fn new(path: String, bytes: &[u8]) -> Result<Self, Error> {
        let unread =
            |message| Error { path: path.clone(), text: String::new(), span: None, message };
        if bytes.len() > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES >> 20;
            return Err(unread(format!("it is longer than the limit of {limit} MB. Split it.")));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self { path, text: text.replace("\r\n", "\n").replace('\r', "\n") };
        match source.text.find(|c| c == '\0' || (malformed && c == '\u{fffd}')) {
            Some(at) => {
                Err(source.error(at..at, "this is not UTF-8 text. Save the file as UTF-8."))
            }
            None => Ok(source),
        }
    }

    pub fn error(&self, span: impl Into<Option<Range<usize>>>, message: impl ToString) -> Error {
        let Self { path, text } = self;
        let (span, message) = (span.into(), message.to_string());
        Error { path: path.clone(), text: text.clone(), span, message }
    }

    /// Reads the TOML that stands at `span`, which may have only the `known` keys.
    pub fn keys<T: DeserializeOwned>(
        &self,
        span: Range<usize>,
        known: &[&str],
    ) -> Result<T, Error> {
        parse_keys(&self.text[span.clone()], known).map_err(|fault| {
            let inner = fault.span.unwrap_or(0..0);
            self.error(span.start + inner.start..span.start + inner.end, fault.message)
        })
    }
}

impl Fault {
    pub fn new(message: impl ToString) -> Self {
        Self { span: None, message: message.to_string() }
    }

    /// A fault in the value of a key.
    pub fn at<T>(value: &Spanned<T>, message: impl ToString) -> Self {
        Self { span: Some(value.span()), message: message.to_string() }
    }
}

/// Reads TOML that may have only the `known` keys.
pub fn parse_keys<T: DeserializeOwned>(text: &str, known: &[&str]) -> Result<T, Fault> {
    let keys: BTreeMap<Spanned<String>, IgnoredAny> = toml::from_str(text).map_err(|error| {
        let advice = "Write each line as `key = value`, with text in \"double quotes\" and a cell \
                      as [5, 4].";
        Fault { span: error.span(), message: format!("{}. {advice}", error.message()) }
    })?;
    if let Some(key) = keys.keys().find(|key| !known.contains(&key.get_ref().as_str())) {
        let advice = offer(key.get_ref(), known, "keys");
        return Err(Fault::at(key, format!("there is no key `{key}` here. {advice}")));
    }
    toml::from_str(text).map_err(|error| {
        let message = error.message().replace("usize", "a whole number, 0 or more");
        Fault { span: error.span(), message }
    })
}

/// A sentence that suggests the nearest of the `known` names, or else lists them.
pub fn offer(typed: &str, known: &[&str], plural: &str) -> String {
    match nearest(typed, known) {
        Some(name) => format!("Did you mean `{name}`?"),
        None => format!("The {plural} are {}.", list(known, "and")),
    }
}
