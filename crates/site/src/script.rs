//! `course.js`: what the module in a page needs of the course.

use std::collections::BTreeMap;

use lifeteach_assignment::{Assignment, to_toml};
use serde_json::json;

use crate::course::Course;
use crate::offered::Offered;
use crate::theme::Theme;

/// It is a script and not JSON because a page that was opened from disk cannot fetch.
pub fn course_script(course: &Course, theme: &Theme) -> String {
    let templates: BTreeMap<&str, &str> = (theme.sources())
        .filter(|(name, _)| name.starts_with("report/") || name.starts_with("widgets/"))
        .map(|(name, source)| (name, &*source.text))
        .collect();
    let entry = |Offered { name, title, limited, cases, assignment, .. }: &Offered| {
        // A page runs no program.
        let toml = to_toml(&Assignment { program: None, ..assignment.clone() });
        json!({"name": name, "title": title, "limited": limited, "cases": cases, "toml": toml})
    };
    let assignments: Vec<_> = course.assignments.iter().map(entry).collect();
    let data = json!({"templates": templates, "assignments": assignments, "guide": theme.guide});
    format!("window.lifeteachCourse = {data};\n")
}
