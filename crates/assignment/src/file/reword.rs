//! The TOML reader's errors, in words for someone who does not write Rust.

use super::{CELL_ADVICE, TOP_KEYS};
use crate::Error;
use crate::suggest::{excerpt, offer};

pub(super) fn toml_error(error: &toml::de::Error, text: &str) -> Error {
    let message = error.message();
    let span = error.span().unwrap_or_default();
    let reworded = misplaced(message, text.get(span.clone()).unwrap_or_default())
        .or_else(|| in_parentheses(text.get(..span.end).unwrap_or_default()))
        .or_else(|| unknown(message, "unknown field `", "key"))
        .or_else(|| unknown(message, "unknown variant `", "value"))
        .or_else(|| wrong_type(message));
    Error::at(error.span(), reworded.unwrap_or_else(|| message.to_owned()))
}

/// A key that the file may have is unknown only where a table has taken it in.
fn misplaced(message: &str, key: &str) -> Option<String> {
    (message.starts_with("unknown field") && TOP_KEYS.split(' ').any(|known| known == key))
        .then(|| format!("`{key}` is no part of the rubric. Move it above the [rubric] lines."))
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
