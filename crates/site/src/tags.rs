//! Just enough reading of HTML to find a page's ids and links, whoever wrote them.

/// Calls `visit` with the name and the value of each attribute in `html`, as they are written.
pub fn for_each_attribute<'a>(mut html: &'a str, mut visit: impl FnMut(&'a str, &'a str)) {
    while let Some((_, tag)) = html.split_once('<') {
        html = tag;
        if let Some(comment) = tag.strip_prefix("!--") {
            html = after(comment, "-->");
        } else if tag.starts_with(|c: char| c.is_ascii_alphabetic()) {
            let (element, attributes) = word(tag, ['/', '>']);
            html = read_attributes(attributes, &mut visit);
            if matches!(element, "script" | "style" | "textarea") {
                html = after(html, &format!("</{element}"));
            }
        }
    }
}

/// An attribute's value without the escapes that the templates and the Markdown renderer write.
pub fn unescaped(value: &str) -> String {
    let escapes = [("&#x2f;", "/"), ("&#x27;", "'"), ("&quot;", "\""), ("&amp;", "&")];
    escapes.iter().fold(value.to_owned(), |text, (escape, plain)| text.replace(escape, plain))
}

/// Returns what follows the tag.
fn read_attributes<'a>(mut rest: &'a str, visit: &mut impl FnMut(&'a str, &'a str)) -> &'a str {
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == '/');
        if rest.is_empty() || rest.starts_with('>') {
            return rest;
        }
        let name;
        (name, rest) = word(rest, ['=', '>']);
        let Some(written) = rest.trim_ascii_start().strip_prefix('=') else { continue };
        let written = written.trim_ascii_start();
        let value;
        (value, rest) = match written.chars().next() {
            Some(quote @ ('"' | '\'')) => written[1..].split_once(quote).unwrap_or_default(),
            _ => word(written, ['>', '>']),
        };
        visit(name, value);
    }
}

/// `text` split before its first white space or the first of `ends`.
fn word(text: &str, ends: [char; 2]) -> (&str, &str) {
    text.split_at(
        text.find(|c: char| c.is_ascii_whitespace() || ends.contains(&c)).unwrap_or(text.len()),
    )
}

fn after<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or("", |(_, rest)| rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_are_found_in_tags_and_nowhere_else() {
        let html = "a < b href=\"no\" <!-- <a href=no> --><a hidden href = one id='t>o'>\
                    <script src=\"three\">'<a href=no>'</script><img/><p id=\"never closed";
        let mut found = Vec::new();
        for_each_attribute(html, |name, value| found.push(format!("{name}:{value}")));
        assert_eq!(found, ["href:one", "id:t>o", "src:three", "id:"]);
    }
}
