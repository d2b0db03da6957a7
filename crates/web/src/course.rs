//! What a site's `course.js` holds.

use std::collections::BTreeMap;
use std::rc::Rc;

use lifeteach_report::html::Templates;
use serde::Deserialize;

use crate::message;

/// A site's templates, compiled, and the assignments that its checker offers.
pub struct Site {
    pub templates: Rc<Templates>,
    pub assignments: Vec<Offered>,
}

#[derive(Deserialize)]
pub struct Offered {
    pub name: String,
    /// The assignment as a file that needs no other.
    pub toml: String,
}

#[derive(Deserialize)]
struct Script {
    templates: BTreeMap<String, String>,
    guide: Option<String>,
    #[serde(default)]
    assignments: Vec<Offered>,
}

impl Site {
    pub fn from_json(json: &str) -> Result<Self, String> {
        let Script { templates, guide, assignments } =
            serde_json::from_str(json).map_err(message)?;
        let templates = Templates::new(templates).map_err(message)?.with_guide(guide.as_deref());
        Ok(Self { templates: Rc::new(templates), assignments })
    }
}
