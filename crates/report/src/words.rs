//! Small pieces of English that many messages share.

use std::fmt::Display;

/// The width of a terminal report.
pub const WIDTH: usize = 78;

/// "1 cell" or "4 cells".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b" or "a, b and c", with `conjunction` in the place of "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Some of the edges, which are numbered from 0: the top, the bottom, the left and the right.
pub fn the_edges(sides: &[usize]) -> String {
    let names = sides.iter().map(|&side| ["top", "bottom", "left", "right"][side]);
    match sides.len() {
        4 => "the edges".to_owned(),
        count => format!("the {} edge{}", list(names, "and"), if count == 1 { "" } else { "s" }),
    }
}

/// Rising numbers with their runs drawn together: "2, 4 and 7 to 12".
pub fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(usize::to_string).collect(),
    };
    list(numbers.chunk_by(|one, next| one + 1 == *next).flat_map(span), "and")
}

/// `text` with its first letter in upper case.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A user's text with a visible stand-in for each character that would steer a terminal.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { '\u{fffd}' } else { c }).collect()
}

/// `text` broken into lines of at most [`WIDTH`] columns, each indented and ended.
pub fn paragraph(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(indent)
        .subsequent_indent(indent)
        // A file name or a flag has to stay whole to be copied.
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options) + "\n"
}

/// "1 row up and 1 column to the left".
pub(crate) fn displacement((down, right): (isize, isize)) -> String {
    let way = |by: isize, line, back, forth| {
        (by != 0).then(|| {
            format!("{} {}", count(by.unsigned_abs(), line), if by < 0 { back } else { forth })
        })
    };
    let ways =
        [way(down, "row", "up", "down"), way(right, "column", "to the left", "to the right")];
    list(ways.into_iter().flatten(), "and")
}
