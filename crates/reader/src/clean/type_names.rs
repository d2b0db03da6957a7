//! Blanks out the names of types, which NumPy puts around each cell of a list. Every cell keeps its
//! place in the line.
//!
//! ```text
//! [np.int64(0), np.int64(1)]        [np.False_, np.True_]
//! ```

use std::borrow::Cow;

const PREFIX: &str = "np.";

pub fn blank_out(decoded: &str) -> Cow<'_, str> {
    if !decoded.contains("[np.") {
        return Cow::Borrowed(decoded);
    }
    let mut pieces = decoded.split(PREFIX);
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let name = &piece[..piece.len() - rest.len()];
        let is_type = ["int", "uint", "float", "str_"].iter().any(|it| name.starts_with(it));
        match name {
            "True_" | "False_" => shown.extend(["   ", name.trim_end_matches('_'), " "]),
            _ if is_type => shown += &" ".repeat(PREFIX.len() + name.len()),
            _ => shown.extend([PREFIX, name]),
        }
        shown += rest;
    }
    Cow::Owned(shown)
}
