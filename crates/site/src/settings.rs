//! `course.toml`.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::source::{Error, Source};

/// Its path below `lessons/`.
pub const FILE: &str = "course.toml";

const KEYS: [&str; 5] = ["title", "summary", "footer", "language", "assignments"];

#[derive(Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    pub title: String,
    pub summary: Option<String>,
    footer: Option<String>,
    language: String,
    /// The checker's menu, if the file lists it.
    #[serde(skip_serializing)]
    pub assignments: Vec<Spanned<String>>,
}

impl Settings {
    /// A course need not have the file.
    pub fn read(bytes: Option<Vec<u8>>) -> Result<Self, Error> {
        let source = source(bytes)?;
        source.keys(0..source.text.len(), &KEYS)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: "The Game of Life".to_owned(),
            summary: None,
            footer: None,
            language: "en".to_owned(),
            assignments: Vec::new(),
        }
    }
}

/// The file's text, for an error to point into.
pub fn source(bytes: Option<Vec<u8>>) -> Result<Source, Error> {
    Source::new(format!("lessons/{FILE}"), &bytes.unwrap_or_default())
}
