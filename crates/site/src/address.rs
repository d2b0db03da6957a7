//! The addresses of pages and files within the site.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The page that a file becomes, if it is a lesson.
pub fn page_of_file(path: &str) -> Option<String> {
    let (stem, extension) = path.rsplit_once('.')?;
    matches!(&*extension.to_lowercase(), "md" | "markdown").then(|| format!("{stem}.html"))
}

/// A file's name as a link.
pub fn link_to(name: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(name, ESCAPED).to_string()
}

/// A link to a lesson's file, as a link to its page.
pub fn page_for(link: &str) -> Option<String> {
    let (path, rest) = link.split_at(link.find(['?', '#']).unwrap_or(link.len()));
    Some(page_of_file(path).filter(|_| !is_external(link))? + rest)
}

/// The name of the file that an address asks for, unless it leads out of the site.
pub fn file_named(address: &str) -> Option<String> {
    let path = normalized(&decoded(address.split(['?', '#']).next()?))?;
    Some(if path.is_empty() { "index.html".to_owned() } else { path })
}

/// `path` without `.` and `..`, unless it leads out of its folder.
pub fn normalized(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Whether `link` leads to another host, or is no address of a file.
pub fn is_external(link: &str) -> bool {
    link.starts_with("//")
        || link.find([':', '/', '?', '#']).is_some_and(|at| link[at..].starts_with(':'))
}

/// `text` without its percent escapes.
pub fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
