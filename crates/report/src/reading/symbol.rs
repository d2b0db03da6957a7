//! Names a cell's symbol in a sentence.

use crate::words::printable;

/// A cell's symbol as a sentence names it.
pub fn symbol(symbol: &str) -> String {
    let mut chars = symbol.chars();
    match (chars.next(), chars.next()) {
        _ if symbol.trim().is_empty() => "a blank".to_owned(),
        (Some(c), None) if c.is_ascii_control() => format!("the byte {}", u32::from(c)),
        _ => format!("\"{}\"", printable(symbol)),
    }
}
