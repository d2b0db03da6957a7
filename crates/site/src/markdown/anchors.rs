//! The ids of a page's headings and blocks.

use std::collections::{HashMap, HashSet};

use pulldown_cmark::{Event, Tag};
use serde::Serialize;

#[derive(Serialize)]
pub struct Heading {
    pub id: String,
    pub title: String,
}

/// The ids given out so far on one page.
pub struct Anchors {
    taken: HashSet<String>,
    /// How many ids have been made from each stem.
    made: HashMap<String, usize>,
}

impl Anchors {
    pub fn new() -> Self {
        Self { taken: HashSet::from(["main".to_owned()]), made: HashMap::new() }
    }

    /// Gives an id to the heading that `events` begin, unless its author has.
    pub fn for_heading(&mut self, events: &mut [Event]) -> Result<Heading, String> {
        let words = events.iter().map(|event| match event {
            Event::Text(text) | Event::Code(text) => &**text,
            Event::SoftBreak => " ",
            _ => "",
        });
        let title: String = words.collect();
        let Some(Event::Start(Tag::Heading { id: slot, .. })) = events.first_mut() else {
            unreachable!("the events begin with a heading");
        };
        let id = match slot {
            Some(id) => self.claim(id)?,
            None => self.fresh(&slug(&title)),
        };
        *slot = Some(id.clone().into());
        Ok(Heading { id, title })
    }

    /// The author's id for a block, or else `debugger`, `debugger-1` and so on.
    pub fn for_block(&mut self, kind: &str, id: Option<String>) -> Result<String, String> {
        match id {
            Some(id) if id.is_empty() || id != slug(&id) => {
                Err("write an id in small letters, digits and hyphens: \"first-step\"".to_owned())
            }
            Some(id) => self.claim(&id),
            None => Ok(self.fresh(kind)),
        }
    }

    fn claim(&mut self, id: &str) -> Result<String, String> {
        if self.taken.insert(id.to_owned()) {
            return Ok(id.to_owned());
        }
        Err(format!("this page already has the id `{id}`. Choose another."))
    }

    fn fresh(&mut self, stem: &str) -> String {
        let stem = if stem.is_empty() { "section" } else { stem };
        let made = self.made.entry(stem.to_owned()).or_default();
        loop {
            let id = if *made == 0 { stem.to_owned() } else { format!("{stem}-{made}") };
            *made += 1;
            if self.taken.insert(id.clone()) {
                return id;
            }
        }
    }
}

/// A heading's id as GitHub makes it, so that a link works in both places.
fn slug(title: &str) -> String {
    let kept = |c: &char| c.is_alphanumeric() || matches!(c, '-' | '_');
    title.trim().to_lowercase().replace(' ', "-").chars().filter(kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_never_repeat() {
        let mut anchors = Anchors::new();
        let ids = ["Try it!", "Try it", "Main", "?"].map(|title| anchors.fresh(&slug(title)));
        assert_eq!(ids, ["try-it", "try-it-1", "main-1", "section"]);
        assert!(anchors.claim("try-it-1").is_err());
    }
}
