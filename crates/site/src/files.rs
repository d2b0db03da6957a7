//! The files that a site is made from.

use std::borrow::Cow;
use std::collections::BTreeMap;

use lifeteach_assignment::{AssignmentPlan, nearest};

use crate::address::normalized;

/// Files by their path below one folder, with `/` between the parts.
pub type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// All that a site is made from.
#[derive(Debug, Clone, Default)]
pub struct Sources {
    /// The course's `lessons/`.
    pub lessons: Files,
    /// The built-in templates, with the course's own in the place of those of the same name.
    pub templates: Files,
    /// The built-in `lessons/`, whose assignments every course may name.
    pub built_in: Files,
    /// The `assignment.toml` beside `lessons/`, and any file there that it names as its probe.
    pub beside: BTreeMap<String, AssignmentPlan>,
}

/// The file at `path` below `lessons/`.
pub fn lesson_file<'a>(files: &'a Files, path: &str) -> Result<&'a [u8], String> {
    let Some(path) = normalized(&path.replace('\\', "/")) else {
        return Err(format!("{path} lies outside lessons/. Move the file into that folder."));
    };
    files.get(&path).map(|bytes| &**bytes).ok_or_else(|| {
        let known: Vec<&str> = files.keys().map(String::as_str).collect();
        let advice = nearest(&path, &known).map(|name| format!(" Did you mean `{name}`?"));
        format!("there is no file lessons/{path}.{}", advice.unwrap_or_default())
    })
}
