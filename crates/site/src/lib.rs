//! Lessons and templates to a static site. It reads and writes no file: [`build`] is given the
//! course's files and returns the site's.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod address;
mod block;
mod catalog;
mod course;
mod files;
mod handout;
mod highlight;
mod lesson;
mod links;
mod markdown;
mod offered;
mod pages;
mod picture;
mod script;
mod settings;
mod source;
mod tags;
mod theme;

pub use address::file_named;
pub use catalog::{BESIDE, BUILT_IN_DEFAULT, Catalog, Lessons, Location};
pub use files::{Files, Sources};
pub use source::Error;

use crate::course::Course;
use crate::handout::Handout;
use crate::theme::Theme;

/// A course, built.
#[derive(Debug)]
pub struct Site {
    /// Every file to publish.
    pub files: Files,
    /// The names of the assignments that the checker offers, with its default first.
    pub assignments: Vec<String>,
    /// What may have been misread in their files.
    pub warnings: Vec<Error>,
}

/// The site, or the first fault in the course.
pub fn build(sources: &Sources) -> Result<Site, Error> {
    let course = Course::read(sources)?;
    let (home, lessons) = lesson::read_all(&sources.lessons)?;
    let guide = lesson::guide(&lessons)?.map(|lesson| address::link_to(&lesson.address));
    let theme = Theme::new(&sources.templates, guide)?;
    let handout = course.has_handout.then(|| Handout::of(&course.assignments[0]));
    let pages = pages::render(&course, &theme, &home, &lessons, handout.as_ref())?;

    let mut site = theme.assets();
    site.insert("course.js".to_owned(), script::course_script(&course, &theme).into_bytes().into());
    site.extend(handout.into_iter().flat_map(|handout| handout.files));
    let private = offered::private_files(&sources.lessons, sources.beside.values());
    let linked = links::check(&pages, &site, &sources.lessons, &private, &theme)?;
    site.extend(linked);
    site.extend(pages.into_iter().map(|page| (page.address, page.html.into_bytes().into())));
    let assignments = course.assignments.iter().map(|offered| offered.name.clone()).collect();
    let warnings = course.assignments.into_iter().flat_map(|offered| offered.warnings).collect();
    Ok(Site { files: site, assignments, warnings })
}
