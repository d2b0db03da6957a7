//! Code as HTML, with a class on each token.

use std::sync::LazyLock;

use lifeteach_assignment::nearest;
use lifeteach_report::words::list;
use syntect::html::{ClassStyle, ClassedHTMLGenerator};
use syntect::parsing::SyntaxSet;
use syntect::util::LinesWithEndings;

use crate::block::Kind;
use crate::source::Fault;

/// Loading these takes longer than a whole course of prose, so it waits for the first code.
static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// Names for text that gets no color.
const PLAIN: [&str; 9] =
    ["", "text", "txt", "plain", "plaintext", "console", "output", "pseudocode", "comal"];

/// Common names that the syntaxes do not answer to.
const ALIASES: [(&str, &str); 5] = [
    ("fortran", "f90"),
    ("fortran90", "f90"),
    ("fortran77", "f"),
    ("shell", "sh"),
    ("csharp", "cs"),
];

/// Longer code, or code with a longer line, is left plain: some syntaxes are very slow on it.
const MAX_BYTES: usize = 100_000;
const MAX_LINE_BYTES: usize = 1000;

/// A `pre` element for `text` in the named language.
pub fn code(language: &str, text: &str) -> Result<String, Fault> {
    let colored = if PLAIN.contains(&language) { None } else { colored(language, text)? };
    let html = colored.unwrap_or_else(|| text.replace('&', "&amp;").replace('<', "&lt;"));
    Ok(format!("<pre tabindex=\"0\"><code>{html}</code></pre>\n"))
}

fn colored(language: &str, text: &str) -> Result<Option<String>, Fault> {
    let token =
        ALIASES.iter().find(|(alias, _)| *alias == language).map_or(language, |pair| pair.1);
    let syntax = SYNTAXES.find_syntax_by_token(token).ok_or_else(|| unknown(language))?;
    if text.len() > MAX_BYTES || text.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return Ok(None);
    }
    let style = ClassStyle::SpacedPrefixed { prefix: "hl-" };
    let mut html = ClassedHTMLGenerator::new_with_class_style(syntax, &SYNTAXES, style);
    let parsed = LinesWithEndings::from(text)
        .try_for_each(|line| html.parse_html_for_line_which_includes_newline(line));
    Ok(parsed.is_ok().then(|| html.finalize()))
}

fn unknown(name: &str) -> Fault {
    let blocks = Kind::ALL.map(Kind::name);
    let known = [&blocks[..], &["fortran", "python", "text"]].concat();
    let advice = match nearest(name, &known) {
        Some(known) => format!("Did you mean `{known}`?"),
        None => format!("The blocks are {}. Write `text` for plain text.", list(blocks, "and")),
    };
    Fault::new(format!("`{name}` is neither a block nor a known language. {advice}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fortran_is_colored_and_stays_text() {
        let html = code("fortran", "if (n < 2) stop ! <b>\n").unwrap();
        assert!(html.contains("hl-keyword") && html.contains("hl-comment"), "{html}");
        assert!(!html.contains("<b>"));
    }

    #[test]
    fn every_alias_names_a_syntax() {
        for (alias, token) in ALIASES {
            assert!(SYNTAXES.find_syntax_by_token(token).is_some(), "{alias}");
        }
    }
}
