//! The TOML reader's errors, in words for someone who does not write Rust.

use super::keys::{CELL_ADVICE, TOP_KEYS};
use crate::Error;
use crate::suggest::{excerpt, offer};

pub(super) fn toml_error(error: &toml::de::Error, text: &str) -> Error {
    let message = error.message();
    let span = error.span().unwrap_or_default();
    let (before, at_fault) =
        (text.get(..span.start).unwrap_or_default(), text.get(span.clone()).unwrap_or_default());
    if let Some(error) = pasted_character(text, span.start).filter(|_| !is_about_a_value(message)) {
        return error;
    }
    let reworded = misplaced(message, at_fault, before)
        .or_else(|| single_brackets(message, at_fault))
        .or_else(|| in_parentheses(text.get(..span.end).unwrap_or_default()))
        .or_else(|| unknown(message, "unknown field `", "key"))
        .or_else(|| unknown(message, "unknown variant `", "value"))
        .or_else(|| wrong_type(message));
    Error::at(error.span(), reworded.unwrap_or_else(|| message.to_owned()))
}

/// Whether the text was read as TOML, and a key or its value is at fault.
fn is_about_a_value(message: &str) -> bool {
    ["unknown ", "invalid type", "invalid value"].iter().any(|opening| message.starts_with(opening))
}

/// Text from a web page or a word processor has characters that look right and are not.
fn pasted_character(text: &str, fault: usize) -> Option<Error> {
    let line_start = text.get(..fault)?.rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].split(['\n', '#']).next()?;
    let mut is_quoted = false;
    line.char_indices().find_map(|(at, c)| {
        is_quoted ^= c == '"';
        let (what, remedy) = match c {
            _ if is_quoted => return None,
            '\u{a0}' | '\u{202f}' => ("a no-break space", "Type an ordinary space in its place"),
            '\u{200b}' | '\u{feff}' => ("an invisible character", "Type the line again"),
            '“' | '”' | '‘' | '’' => {
                ("a curly quote", "Type a straight one, \", in its place")
            }
            _ if c.is_whitespace() && !c.is_ascii() => {
                ("a typographic space", "Type an ordinary space in its place")
            }
            _ => return None,
        };
        let (start, code) = (line_start + at, u32::from(c));
        Some(Error::at(
            start..start + c.len_utf8(),
            format!("this is {what} (U+{code:04X}). {remedy}."),
        ))
    })
}

/// A key that the file may have is unknown only where a table has taken it in.
fn misplaced(message: &str, key: &str, before: &str) -> Option<String> {
    if !message.starts_with("unknown field") || !TOP_KEYS.split(' ').any(|known| known == key) {
        return None;
    }
    let tables = ["rubric", "input", "format", "program"];
    let table = tables.into_iter().max_by_key(|table| before.rfind(&format!("[{table}")))?;
    Some(format!("`{key}` is no part of the {table}. Move it above the [{table}] lines."))
}

fn single_brackets(message: &str, at_fault: &str) -> Option<String> {
    (message.ends_with("expected a sequence") && at_fault.starts_with("[case]"))
        .then(|| "begin each case with the line [[case]], in double brackets".to_owned())
}

/// Handouts write a cell as `(5,4)`. `read` is the file as far as the fault.
fn in_parentheses(read: &str) -> Option<String> {
    let mut values = read.rsplit('\n').next()?.split(['=', '[', ',']);
    values.any(|value| value.trim_start().starts_with('(')).then(|| CELL_ADVICE.to_owned())
}

/// Serde's message is the only place that lists what it knows, at whatever depth the key stands.
fn unknown(message: &str, opening: &str, noun: &str) -> Option<String> {
    let (typed, expected) = message.strip_prefix(opening)?.rsplit_once("`, expected ")?;
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
    let advice = offer(typed, &known, &format!("{noun}s here"));
    Some(format!("unknown {noun} `{}`. {advice}", excerpt(typed)))
}

fn wrong_type(message: &str) -> Option<String> {
    let rest = message.strip_prefix("invalid type: ").or(message.strip_prefix("invalid value: "))?;
    let expected = match rest.rsplit_once(", expected ")?.1 {
        "usize" | "u8" | "u16" | "u32" | "u64" => "a whole number from 0 up, with no quotes",
        "f32" | "f64" => "a number, with no quotes",
        "a string" => "text in quotes",
        "a boolean" => "true or false, with no quotes",
        "a sequence" => "a list in square brackets",
        other if other.starts_with("struct ") => "a table of keys",
        other => other,
    };
    Some(format!("this should be {expected}"))
}
