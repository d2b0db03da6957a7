//! Lessons and templates to a static site. It reads and writes no file: [`build`] is given the
//! course's files and returns the site's.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

mod block;
mod course;
mod highlight;
mod lesson;
mod links;
mod markdown;
mod pages;
mod picture;
mod source;
mod tags;
mod theme;

use std::borrow::Cow;
use std::collections::BTreeMap;

use lifeteach_assignment::{Assignment, Plan};
pub use links::file_named;
pub use source::Error;

use crate::course::Course;
use crate::theme::Theme;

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
    /// The `assignment.toml` beside `lessons/`, as it is written and as it comes out.
    pub assignment: Option<(Plan, Assignment)>,
}

/// A course, built.
#[derive(Debug)]
pub struct Site {
    /// Every file to publish.
    pub files: Files,
    /// The names of the assignments that the checker offers, with its default first.
    pub assignments: Vec<String>,
}

/// The site, or the first fault in the course.
pub fn build(sources: &Sources) -> Result<Site, Error> {
    let course = Course::read(sources)?;
    let (home, lessons) = lesson::read_all(&sources.lessons)?;
    let guide = lesson::guide(&lessons)?;
    let theme = Theme::new(&sources.templates, guide)?;
    let pages = pages::render(&course, &theme, &home, &lessons)?;

    let mut site = theme.assets();
    site.insert("course.js".to_owned(), theme.course_script(&course).into_bytes().into());
    let linked = links::check(&pages, &site, &sources.lessons, &theme)?;
    site.extend(linked);
    site.extend(pages.into_iter().map(|page| (page.address, page.html.into_bytes().into())));
    let assignments = course.assignments.into_iter().map(|offered| offered.name).collect();
    Ok(Site { files: site, assignments })
}
