//! What a site's `course.js` holds.

use std::rc::Rc;

use lifeteach_assignment::Assignment;
use lifeteach_report::html::Templates;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{message, parse_assignment};

/// A site's templates, compiled, and the assignments that its checker offers.
pub struct Site {
    pub templates: Rc<Templates>,
    assignments: Vec<Offered>,
}

#[derive(Deserialize)]
struct Offered {
    name: String,
    /// The assignment as a file that needs no other.
    toml: String,
    /// Whether it tells students less than everything.
    #[serde(default)]
    limited: bool,
}

#[derive(Deserialize)]
struct Script {
    /// The text of each template by its name. JSON's own map adds no code to the module.
    templates: Map<String, Value>,
    guide: Option<String>,
    #[serde(default)]
    assignments: Vec<Offered>,
}

impl Site {
    pub fn from_json(json: &str) -> Result<Self, String> {
        let Script { templates, guide, assignments } =
            serde_json::from_str(json).map_err(message)?;
        if !templates.values().all(Value::is_string) {
            return Err("a template of the course is not text".to_owned());
        }
        let texts = templates.iter().filter_map(|(name, text)| Some((name, text.as_str()?)));
        let templates = Templates::new(texts).map_err(message)?.with_guide(guide.as_deref());
        Ok(Self { templates: Rc::new(templates), assignments })
    }

    pub fn assignment(&self, name: &str) -> Result<Assignment, String> {
        let offered = self.assignments.iter().find(|offered| offered.name == name);
        parse_assignment(&offered.ok_or_else(|| format!("there is no assignment {name}"))?.toml)
    }

    pub fn default_assignment(&self) -> Result<Assignment, String> {
        parse_assignment(&self.assignments.first().ok_or("the course has no assignment")?.toml)
    }

    /// Every assignment, with its name.
    pub fn offered(&self) -> Vec<(String, Assignment)> {
        let parsed = |one: &Offered| Some((one.name.clone(), parse_assignment(&one.toml).ok()?));
        self.assignments.iter().filter_map(parsed).collect()
    }

    /// Whether any assignment limits feedback. A check from any start would tell all about its outputs.
    pub fn has_limit(&self) -> bool {
        self.assignments.iter().any(|offered| offered.limited)
    }
}
