//! What the reader assumed or refused, in words.

mod refusal;
mod remark;

use lifeteach_reader::Refusal;

pub use self::refusal::refusal;
pub use self::remark::remark;
use crate::words::printable;

/// A cell's symbol as a sentence names it.
fn symbol(symbol: &str) -> String {
    let mut chars = symbol.chars();
    match (chars.next(), chars.next()) {
        _ if symbol.trim().is_empty() => "a blank".to_owned(),
        (Some(c), None) if c.is_ascii_control() => format!("the byte {}", u32::from(c)),
        _ => format!("\"{}\"", printable(symbol)),
    }
}

/// Whether naming the symbols, or no longer naming them, may get the file read.
pub fn asks_for_symbols(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::EitherSymbol { .. } | Refusal::NoSuchSymbols(_))
}
