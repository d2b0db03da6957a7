//! Takes off the mark that stands before each line of a quoted output, as in R Markdown or a mail.
//!
//! ```text
//! ## Generation 0        > Generation 0        ## [1,]    0    1
//! ## ###..               > .X.
//! ```

use crate::symbol::has_prose;
use crate::text::{Cleaning, Side, Text};

/// A lone `#` is not among them, since it is as often the side of a frame.
const MARKS: [&str; 5] = ["##", "#>", ">", ">>", "//"];

pub fn peel(text: &mut Text) {
    let Some(mark) =
        MARKS.into_iter().find(|mark| text.contains(mark) && is_on_the_output(text, mark))
    else {
        return;
    };
    for index in 0..text.len() {
        let line = text.line(index);
        let bytes = after(line, mark).map_or(0, |rest| line.len() - rest.len());
        text.peel(index, Side::Left, bytes, Cleaning::Untouched);
    }
}

/// Whether it is before a heading and every line without words, or before R's own tags. A mark that
/// ends each row too is the side of a frame, unless no line lacks it.
fn is_on_the_output(text: &Text, mark: &str) -> bool {
    let lines = || text.iter().filter(|line| !line.trim_ascii().is_empty());
    let is_tagged = |rest: &str| rest.trim_ascii_start().starts_with("[1");
    let marked = || text.iter().filter_map(|line| after(line, mark));
    let is_marked = |line: &str| after(line, mark).is_some();
    let is_frame = || marked().all(|it| has_prose(it) || it.trim_ascii_end().ends_with(mark));
    lines().all(|line| is_marked(line) || has_prose(line))
        && marked().any(has_prose)
        && (lines().all(is_marked) || !is_frame())
        || mark.starts_with('#') && marked().any(is_tagged)
}

/// What follows the `mark` and its blank.
fn after<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    let rest = line.strip_prefix(mark)?;
    rest.strip_prefix(' ').or(Some(rest).filter(|rest| rest.is_empty()))
}
