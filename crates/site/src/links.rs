//! Every link within the site leads somewhere, and what it leads to is published.

use std::collections::{BTreeSet, HashMap};

use lifeteach_assignment::{Pattern, nearest};

use crate::address::{decoded, file_named, is_external};
use crate::files::Files;
use crate::pages::Page;
use crate::source::Error;
use crate::tags;
use crate::theme::Theme;

/// Checks the links of the finished pages, and returns the files in `lessons` that they lead to.
/// No other file of that folder is published, so a solution kept there stays private.
pub fn check(
    pages: &[Page],
    assets: &Files,
    lessons: &Files,
    private: &[String],
    theme: &Theme,
) -> Result<Files, Error> {
    let scans: Vec<Scan> = pages.iter().map(|page| Scan::of(&page.html)).collect();
    let ids = pages.iter().zip(&scans).map(|(page, scan)| (&*page.address, &scan.ids)).collect();
    let mut targets = Targets { ids, assets, lessons, private, linked: Files::new() };
    for (page, scan) in pages.iter().zip(&scans) {
        for link in &scan.links {
            let link = tags::unescaped(link);
            targets.follow(&link, page).map_err(|message| locate(&link, message, page, theme))?;
        }
    }
    Ok(targets.linked)
}

#[derive(Default)]
struct Scan<'a> {
    ids: BTreeSet<String>,
    links: Vec<&'a str>,
}

struct Targets<'a> {
    /// For each page.
    ids: HashMap<&'a str, &'a BTreeSet<String>>,
    assets: &'a Files,
    lessons: &'a Files,
    /// Those of `lessons` that hold a hidden case.
    private: &'a [String],
    linked: Files,
}

impl<'a> Scan<'a> {
    fn of(html: &'a str) -> Self {
        let mut scan = Self::default();
        tags::for_each_attribute(html, |name, value| {
            let is = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
            if is(&["id", "name"]) {
                scan.ids.insert(tags::unescaped(value));
            } else if is(&["href", "src", "poster", "data"]) {
                scan.links.push(value);
            } else if is(&["srcset"]) && !value.starts_with("data:") {
                scan.links.extend(value.split(',').filter_map(|one| one.split_whitespace().next()));
            }
        });
        scan
    }
}

impl Targets<'_> {
    fn follow(&mut self, link: &str, page: &Page) -> Result<(), String> {
        if is_external(link) {
            return Ok(());
        } else if link.starts_with('/') {
            return Err(format!(
                "the link `{link}` would break on disk and below a sub-path. Drop its first `/`."
            ));
        }
        let on_this_page = link.is_empty() || link.starts_with(['#', '?']);
        let name = if on_this_page { Some(page.address.clone()) } else { file_named(link) };
        let name =
            name.ok_or(format!("the link `{link}` leaves the site. Put the file in lessons/."))?;
        if let Some(ids) = self.ids.get(&*name) {
            // A widget keeps its step after its id, and the play page's fragment names a pattern.
            let fragment = decoded(link.split_once('#').map_or("", |(_, fragment)| fragment));
            let id = fragment.split('@').next().unwrap_or_default();
            let start = id.split('&').next().unwrap_or_default();
            let is_drawn = start.starts_with("size=");
            let is_pattern = name == "play.html" && (is_drawn || Pattern::named(start).is_ok());
            if !(matches!(id, "" | "top") || ids.contains(id) || is_pattern) {
                return Err(format!("{name} has no anchor `#{id}`.{}", advice(id, ids.iter())));
            }
        } else if self.private.contains(&name) {
            return Err(format!(
                "this link would publish {name}, which holds a hidden case. Remove it."
            ));
        } else if !self.assets.contains_key(&name) {
            let bytes = self.lessons.get(&name).ok_or_else(|| {
                let mut known: Vec<&str> = self.ids.keys().copied().collect();
                known.sort_unstable();
                known.extend(self.lessons.keys().map(String::as_str));
                format!("the link leads nowhere: there is no {name}.{}", advice(&name, known))
            })?;
            self.linked.entry(name).or_insert_with(|| bytes.clone());
        }
        Ok(())
    }
}

/// The place where `link` was written: in the lesson's Markdown, in its HTML, or in a template.
fn locate(link: &str, message: String, page: &Page, theme: &Theme) -> Error {
    let link = decoded(link);
    let written = page.links.iter().find(|(written, _)| decoded(written) == link);
    if let Some((lesson, (_, span))) = page.lesson.zip(written) {
        return lesson.error(span.clone(), message);
    }
    let quoted = page.lesson.into_iter().chain(theme.sources().map(|(_, source)| source)).find_map(
        |source| {
            let at = ['"', '\'', '=']
                .iter()
                .find_map(|mark| source.text.find(&format!("{mark}{link}")))?;
            Some(source.error(at + 1..at + 1 + link.len(), &message))
        },
    );
    let path = page.lesson.map_or(&page.address, |lesson| &lesson.path).clone();
    quoted.unwrap_or(Error { path, text: String::new(), span: None, message })
}

fn advice<'a, T: AsRef<str> + ?Sized + 'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a T>,
) -> String {
    let known: Vec<&str> = known.into_iter().map(AsRef::as_ref).collect();
    nearest(typed, &known).map(|name| format!(" Did you mean `{name}`?")).unwrap_or_default()
}
