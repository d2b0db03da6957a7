//! "Did you mean ...?"

/// Longer text is no slip of the fingers, and comparing it would be slow.
const LONGEST_WORD: usize = 60;

/// The one of `known` that `typed` most resembles, if it resembles any.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    if typed.len() > LONGEST_WORD {
        return None;
    }
    let typed = typed.to_lowercase();
    let scored = known.iter().rev().map(|&name| (strsim::jaro(&typed, name), name));
    let (likeness, name) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (likeness > 0.7).then_some(name)
}

/// A sentence that offers the nearest of `known`, or lists them all under the name `plural`.
pub(crate) fn offer(typed: &str, known: &[&str], plural: &str) -> String {
    match nearest(typed, known) {
        Some(name) => format!("Did you mean `{name}`?"),
        None => format!("The {plural} are {}.", known.join(", ")),
    }
}

/// As much of a user's text as belongs in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_WORD) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
