//! The flat list of a download's entries, seen as a tree.

use crate::download::{Entry, Skip};
use crate::names;

/// A file, folder or zip, with all that is in it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// How many folders lie above it.
    pub depth: usize,
    pub entries: &'a [Entry],
}

impl<'a> Node<'a> {
    /// What lies in a folder, without its clutter. `entries` are sorted.
    pub fn all(entries: &'a [Entry], depth: usize) -> Vec<Self> {
        let is_node = |entries: &&[Entry]| match entries {
            [Entry { body: Err(Skip::Results), .. }] => false,
            [Entry { body: Err(Skip::Clutter), parts, .. }] => parts.len() > depth + 1,
            _ => entries[0].parts.len() > depth,
        };
        let groups = entries.chunk_by(|a, b| a.parts.get(depth) == b.parts.get(depth));
        groups.filter(is_node).map(|entries| Self { depth, entries }).collect()
    }

    pub fn name(&self) -> &'a str {
        &self.entries[0].parts[self.depth]
    }

    /// The names of the folders above it.
    pub fn folders(&self) -> &'a [String] {
        &self.entries[0].parts[..self.depth]
    }

    pub fn children(&self) -> Vec<Self> {
        Self::all(self.entries, self.depth + 1)
    }

    pub fn is_folder(&self) -> bool {
        let last = &self.entries[self.entries.len() - 1];
        last.parts.len() > self.depth + 1
            || matches!(last.body, Err(Skip::Empty | Skip::NotAFile))
            || self.is_zip()
    }

    pub fn is_zip(&self) -> bool {
        self.name().to_lowercase().ends_with(".zip")
    }

    pub fn is_housekeeping(&self) -> bool {
        !self.is_folder() && names::is_housekeeping(self.name())
    }

    pub fn is_section(&self) -> bool {
        names_section(self.name()) && !self.children().is_empty()
    }
}

/// Whether `name` is `section 2`, `Section-B` or the like.
pub fn names_section(name: &str) -> bool {
    /// Enough for `003b`, and too few for a word that only begins with "section".
    const LONGEST_MARK: usize = 5;
    names::folded(name).strip_prefix("section").is_some_and(|mark| mark.len() <= LONGEST_MARK)
}
