//! The pages of the site: the home page, the lessons, the handout, the checker and the playground.

use std::ops::Range;

use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Serialize;

use crate::address::link_to;
use crate::course::{Course, HANDOUT};
use crate::handout::Handout;
use crate::lesson::Lesson;
use crate::markdown::{self, Body, Heading};
use crate::picture::Picture;
use crate::source::{Error, Source};
use crate::theme::Theme;

/// The pages that are templates alone, with their titles.
const TOOLS: [(&str, &str); 2] = [("check.html", "Check my output"), ("play.html", "Play")];

/// A finished page.
pub struct Page<'a> {
    pub address: String,
    pub html: String,
    /// The file that it was written in, if any, and the places of its links there.
    pub lesson: Option<&'a Source>,
    pub links: Vec<(String, Range<usize>)>,
}

/// What every template knows of a page.
#[derive(Serialize)]
struct Entry {
    address: String,
    title: String,
    summary: Option<String>,
    /// A lesson's place in the course, from 1.
    number: Option<usize>,
}

pub fn render<'a>(
    course: &Course,
    theme: &Theme,
    home: &'a Lesson,
    lessons: &'a [Lesson],
    handout: Option<&Handout>,
) -> Result<Vec<Page<'a>>, Error> {
    let render_body = |lesson: &Lesson| {
        let body = markdown::render(lesson, course, theme)?;
        match handout {
            Some(handout) if lesson.address == HANDOUT => {
                with_handout(body, handout, course, theme)
            }
            _ => Ok(body),
        }
    };
    let bodies: Vec<Body> = lessons.iter().map(render_body).collect::<Result<_, _>>()?;
    let entries: Vec<Entry> = (lessons.iter().zip(&bodies).zip(1..))
        .map(|((l, body), n)| Entry::of(l, body, n))
        .collect();
    let shared = Value::from(Serde(Shared { course, lessons: &entries, guide: &theme.guide }));

    let page = |template, entry: &Entry, body: &Body, cover: Option<Picture>| {
        let page = context! {
            address => &entry.address,
            title => &entry.title,
            summary => entry.summary.as_deref(),
            number => entry.number,
            id => body.title.as_ref().map(|heading| &*heading.id),
            sections => Serde(&body.sections),
            widgets => Serde(&body.widgets),
            has_widgets => !body.widgets.is_empty() || TOOLS.iter().any(|tool| tool.0 == template),
            content => Value::from_safe_string(body.html.clone()),
        };
        theme.render(template, &context! { course => shared.clone(), page, cover => Serde(cover) })
    };
    let written = |lesson: &'a Lesson, html, body: Body| Page {
        address: lesson.address.clone(),
        html,
        lesson: Some(&lesson.source),
        links: body.links,
    };

    let body = render_body(home)?;
    let cover = Picture::cover(&course.assignments[0].assignment);
    let html = page("index.html", &Entry::home(home, &body, course), &body, cover)?;
    let mut pages = vec![written(home, html, body)];
    for ((lesson, entry), body) in lessons.iter().zip(&entries).zip(bodies) {
        pages.push(written(lesson, page("lesson.html", entry, &body, None)?, body));
    }
    if let Some(handout) =
        handout.filter(|_| lessons.iter().all(|lesson| lesson.address != HANDOUT))
    {
        let title = course.assignments[0].title.clone();
        let entry = Entry { address: HANDOUT.into(), title, summary: None, number: None };
        let html =
            page(HANDOUT, &entry, &with_handout(Body::default(), handout, course, theme)?, None)?;
        pages.push(Page { address: entry.address, html, lesson: None, links: Vec::new() });
    }
    for (address, title) in TOOLS {
        let entry =
            Entry { address: address.into(), title: title.into(), summary: None, number: None };
        let html = page(address, &entry, &Body::default(), None)?;
        pages.push(Page { address: entry.address, html, lesson: None, links: Vec::new() });
    }
    Ok(pages)
}

/// The instructor's own words, if any, and then what the assignment asks for.
fn with_handout(
    mut body: Body,
    handout: &Handout,
    course: &Course,
    theme: &Theme,
) -> Result<Body, Error> {
    body.html += &theme.render("blocks/handout.html", &context! { handout => Serde(handout) })?;
    let title = course.assignments[0].title.clone();
    body.title.get_or_insert(Heading { id: "handout".to_owned(), title });
    Ok(body)
}

/// The variable `course`.
#[derive(Serialize)]
struct Shared<'a> {
    #[serde(flatten)]
    course: &'a Course<'a>,
    lessons: &'a [Entry],
    guide: &'a Option<String>,
}

impl Entry {
    fn of(lesson: &Lesson, body: &Body, number: usize) -> Self {
        let from_name = || lesson.address.trim_end_matches(".html").replace(['-', '_'], " ");
        Self {
            address: link_to(&lesson.address),
            title: given_title(lesson, body).unwrap_or_else(from_name),
            summary: lesson.front.summary.clone(),
            number: Some(number),
        }
    }

    fn home(home: &Lesson, body: &Body, course: &Course) -> Self {
        Self {
            address: home.address.clone(),
            title: given_title(home, body).unwrap_or_else(|| course.settings.title.clone()),
            summary: home.front.summary.clone().or_else(|| course.settings.summary.clone()),
            number: None,
        }
    }
}

fn given_title(lesson: &Lesson, body: &Body) -> Option<String> {
    lesson.front.title.clone().or_else(|| Some(body.title.as_ref()?.title.clone()))
}
