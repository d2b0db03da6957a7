//! A lesson's file: its front matter, its address, and its place in the course.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Deserialize;

use crate::address::page_of_file;
use crate::course::Course;
use crate::files::Files;
use crate::offered::Offered;
use crate::source::{Error, Source};

/// The most lessons in a course.
const MAX_LESSONS: usize = 1000;

/// One Markdown file.
pub struct Lesson {
    pub source: Source,
    /// The file's name with `.html` in the place of `.md`.
    pub address: String,
    pub front: FrontMatter,
    /// Where the Markdown begins.
    pub body_start: usize,
}

#[derive(Default, Deserialize)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub summary: Option<String>,
    /// What its blocks start from, in the place of the checker's default.
    assignment: Option<String>,
    order: Option<f64>,
    #[serde(default)]
    guide: bool,
}

const KEYS: [&str; 5] = ["title", "summary", "assignment", "order", "guide"];

/// The home page's text, which may be empty, and the lessons in their order.
pub fn read_all(files: &Files) -> Result<(Lesson, Vec<Lesson>), Error> {
    let mut home = Lesson::read("index.md", "index.html".to_owned(), b"")?;
    let mut lessons = Vec::new();
    let mut taken = BTreeSet::from(["check.html", "play.html"].map(str::to_owned));
    for (path, bytes) in files {
        let Some(address) = page_of_file(path) else { continue };
        let lesson = Lesson::read(path, address, bytes)?;
        let refuse = |message: String| Err(lesson.source.error(None, message));
        if path.contains('/') {
            return refuse("a lesson cannot stand in a subfolder. Move it to lessons/.".to_owned());
        } else if !taken.insert(lesson.address.to_lowercase()) {
            return refuse(format!("another page is named {}. Rename the file.", lesson.address));
        } else if lesson.address.eq_ignore_ascii_case("index.html") {
            home = Lesson { address: home.address, ..lesson };
        } else if lessons.len() == MAX_LESSONS {
            return refuse(format!("a course has at most {MAX_LESSONS} lessons. Split it."));
        } else {
            lessons.push(lesson);
        }
    }
    lessons.sort_by_cached_key(|lesson| numbers_padded(&lesson.address.to_lowercase()));
    let order = |lesson: &Lesson| lesson.front.order.unwrap_or(f64::INFINITY);
    lessons.sort_by(|one, other| order(one).total_cmp(&order(other)));
    Ok((home, lessons))
}

/// The lesson that is the field guide, if one is.
pub fn guide(lessons: &[Lesson]) -> Result<Option<&Lesson>, Error> {
    let mut guides = lessons.iter().filter(|lesson| lesson.front.guide);
    match (guides.next(), guides.next()) {
        (Some(first), Some(second)) => {
            let message = format!("{} is the field guide already", first.source.path);
            Err(second.source.error(second.key("guide"), message))
        }
        (first, _) => Ok(first),
    }
}

impl Lesson {
    /// The assignment of the blocks that name none.
    pub fn assignment(&self, course: &Course) -> Result<Offered, Error> {
        let Some(name) = &self.front.assignment else { return Ok(course.assignments[0].clone()) };
        let refuse = |message| self.source.error(self.key("assignment"), message);
        course.assignment(name).map_err(refuse)?
    }

    /// Where the front matter has the key `name`.
    pub fn key(&self, name: &str) -> Option<Range<usize>> {
        let start = self.source.text[..self.body_start].find(&format!("\n{name}"))? + 1;
        Some(start..start + name.len())
    }

    fn read(path: &str, address: String, bytes: &[u8]) -> Result<Self, Error> {
        let source = Source::new(format!("lessons/{path}"), bytes)?;
        let (front, body_start) = match front_matter(&source)? {
            Some((keys, end)) => (source.keys(keys, &KEYS)?, end),
            None => (FrontMatter::default(), 0),
        };
        Ok(Self { source, address, front, body_start })
    }
}

/// The text between two lines of `+++` at the top, and the end of the second.
fn front_matter(source: &Source) -> Result<Option<(Range<usize>, usize)>, Error> {
    let lines = source.text.split_inclusive('\n').scan(0, |start, line| {
        *start += line.len();
        Some((line.trim(), *start - line.len()..*start))
    });
    let mut lines = lines.filter(|(line, _)| !line.is_empty());
    let is_key = |line: &str| line.split_once(':').is_some_and(|(key, _)| !key.contains(' '));
    let (opening, message) = match lines.next() {
        Some(("+++", opening)) => match lines.find(|(line, _)| *line == "+++") {
            Some((_, closing)) => return Ok(Some((opening.end..closing.start, closing.end))),
            None => (opening, "the front matter never ends. Close it with a line of +++."),
        },
        Some(("---", opening)) if lines.next().is_some_and(|(line, _)| is_key(line)) => (
            opening,
            "front matter is TOML between lines of +++, such as `title = \"The laws\"`, not YAML",
        ),
        _ => return Ok(None),
    };
    Err(source.error(opening.start..opening.start + 3, message))
}

/// `name` with every number at one width, so that 2 sorts before 10.
fn numbers_padded(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(|run| {
        let padding = if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
        std::iter::repeat_n(b'0', padding).chain(run.iter().copied())
    })
    .collect()
}
