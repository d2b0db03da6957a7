//! A lesson's Markdown as HTML, with its blocks drawn, its code colored and its headings anchored.

mod anchors;
mod fence;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use self::anchors::Anchors;
pub use self::anchors::Heading;
use self::fence::Fence;
use crate::block::{self, Kind};
use crate::course::Course;
use crate::lesson::Lesson;
use crate::source::Error;
use crate::theme::Theme;
use crate::{address, highlight};

/// No smart punctuation: it would turn the `--` of a flag into a dash.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

/// A lesson, rendered.
#[derive(Default)]
pub struct Body {
    pub html: String,
    /// The heading that is the lesson's title. It is left out of `html`.
    pub title: Option<Heading>,
    /// The second-level headings.
    pub sections: Vec<Heading>,
    /// The kinds of block that a script brings to life, each once.
    pub widgets: Vec<&'static str>,
    /// Each link's address in `html`, and its place in the lesson.
    pub links: Vec<(String, Range<usize>)>,
}

pub fn render(lesson: &Lesson, course: &Course, theme: &Theme) -> Result<Body, Error> {
    let Lesson { source, body_start, .. } = lesson;
    let mut input = Parser::new_ext(&source.text[*body_start..], OPTIONS)
        .into_offset_iter()
        .map(|(event, span)| (event, body_start + span.start..body_start + span.end));
    let (mut body, mut anchors, mut events) = (Body::default(), Anchors::new(), Vec::new());
    let assignment = lesson.assignment(course)?;
    let mut heading_start = 0;
    while let Some((mut event, span)) = input.next() {
        match &mut event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let info = if let CodeBlockKind::Fenced(info) = kind { &**info } else { "" };
                let fence = Fence::read(source, info, span, &mut input);
                let html = match Kind::named(&fence.name) {
                    Some(kind) => {
                        if kind.is_widget() && !body.widgets.contains(&kind.name()) {
                            body.widgets.push(kind.name());
                        }
                        let name_it = |id| anchors.for_block(kind.name(), id);
                        block::render(kind, &fence.text, course, &assignment, theme, name_it)
                    }
                    None => highlight::code(&fence.name, &fence.text).map_err(Into::into),
                };
                event = Event::Html(html.map_err(|problem| fence.locate(problem))?.into());
            }
            Event::Start(Tag::Heading { .. }) => heading_start = events.len(),
            Event::End(TagEnd::Heading(level)) => {
                let heading = anchors
                    .for_heading(&mut events[heading_start..])
                    .map_err(|message| source.error(span, message))?;
                let is_title = *level == HeadingLevel::H1
                    && body.title.is_none()
                    && body.sections.is_empty()
                    && lesson.front.title.as_ref().is_none_or(|title| *title == heading.title);
                if is_title {
                    body.title = Some(heading);
                    events.truncate(heading_start);
                    continue;
                } else if *level == HeadingLevel::H2 {
                    body.sections.push(heading);
                }
            }
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                if let Some(address) = address::page_for(dest_url) {
                    *dest_url = address.into();
                }
                body.links.push((dest_url.to_string(), span));
            }
            Event::FootnoteReference(name) => body.links.push((format!("#{name}"), span)),
            Event::Text(text) if &**text == "+++" => {
                return Err(source.error(span, "front matter has to come first in the file"));
            }
            _ => {}
        }
        events.push(event);
    }
    body.html = html(events);
    Ok(body)
}

fn html(events: Vec<Event>) -> String {
    // A wide table scrolls by itself, and a keyboard has to be able to reach what scrolls.
    let framed = events.into_iter().flat_map(|event| match event {
        Event::Start(Tag::Table(_)) => {
            [Some(Event::Html("<div class=\"table\" tabindex=\"0\">".into())), Some(event)]
        }
        Event::End(TagEnd::Table) => [Some(event), Some(Event::Html("</div>\n".into()))],
        _ => [Some(event), None],
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, framed.flatten());
    // Hosts with a strict content policy drop style attributes.
    for cell in ["<th", "<td"] {
        html = html.replace(&format!("{cell} style=\"text-align: "), &format!("{cell} class=\""));
    }
    html
}
