//! Takes off what a logger writes before each message, where the rows are its messages.
//!
//! ```text
//! 10:15:07,042 - INFO - Step 0        life.c:42: Step 0        Feb 03, 2026 10:15:07 AM Life show
//! 10:15:07,042 - INFO - . X .         life.c:42: . X .         INFO: . X .
//! ```

use crate::symbol::{has_prose, prose};
use crate::text::{Cleaning, Side, Text};
use crate::thresholds::TOP_LINES;

/// Lines are compared from their level on, since a heading may have another than the rows.
const LEVELS: [&str; 6] = ["INFO", "DEBUG", "WARNING", "WARN", "TRACE", "FINE"];
/// What may end the logger's part of a line.
const MARKS: [&str; 5] = [" ->", " -", " |", "]", ":"];
/// Rows make up one in this many bytes at least. A few lines with a level are left from debugging.
const LEAST_SHARE: usize = 8;
/// A date, a time, a thread and a name may come before the level.
const LONGEST_LEAD: usize = 100;

pub fn peel(text: &mut Text) {
    let sample = || text.iter().take(TOP_LINES).filter(|line| !line.trim_ascii().is_empty());
    let with_level: usize = sample().filter(|it| after_level(it).is_some()).map(str::len).sum();
    let has_levels = with_level * LEAST_SHARE > sample().map(str::len).sum();
    let compared = if has_levels { after_level } else { whole };
    let logged: Vec<&str> = sample().filter_map(compared).collect();
    let Some(common) = common_start(&logged) else { return };
    let own = if is_before_heading(common, &logged) {
        common.trim_ascii_end().to_owned()
    } else if has_levels {
        up_to_last_mark(common, &logged, sample().any(has_dash_before_level)).to_owned()
    } else {
        return;
    };
    // Java dates each message in a line of its own.
    if has_levels && sample().filter(|line| is_header(line)).count() >= logged.len() {
        let mut are_headers = text.iter().map(is_header).collect::<Vec<_>>().into_iter();
        text.lines.retain(|_| are_headers.next() == Some(false));
    }
    for index in 0..text.len() {
        let line = text.line(index);
        if let Some(rest) = compared(line).filter(|it| shared(it, &own) == own.len()) {
            text.peel(index, Side::Left, line.len() - rest.len() + own.len(), Cleaning::Untagged);
        }
    }
}

/// What all these lines begin with, but for its digits.
fn common_start<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let first = *lines.first()?;
    Some(&first[..lines.iter().map(|line| shared(line, first)).min()?])
}

/// A heading shows just where the messages begin.
///
/// ```text
/// life.c:42: Step 0
/// life.c:42: . X .
/// ```
fn is_before_heading(common: &str, logged: &[&str]) -> bool {
    let messages = || logged.iter().map(|line| &line[common.len()..]);
    let is_heading =
        |message: &str| prose(message).next().is_some_and(|it| message.starts_with(it));
    has_prose(common)
        && common.ends_with([' ', ':'])
        && messages().any(is_heading)
        && !messages().all(has_prose)
}

/// With no heading, the first cells may be alike too. The logger's part then ends in a mark that
/// follows a name, unless that mark is in every row and so may be a cell or a frame.
fn up_to_last_mark<'a>(common: &'a str, logged: &[&str], uses_dashes: bool) -> &'a str {
    let ends_with = |end: usize, mark: &str| {
        let Some(before) = common[..end].strip_suffix(mark) else { return false };
        let before = before.trim_ascii_end();
        let name = before.rsplit([' ', '[', ':']).next().unwrap_or("");
        let lacks_it = |it: &&str| !it[end..].contains(mark.trim()) || has_prose(&it[end..]);
        let may_be_drawn = mark == " |" || mark == " -" && !uses_dashes;
        (before.is_empty() || has_prose(name)) && (!may_be_drawn || logged.iter().any(lacks_it))
    };
    let end = (0..=common.len()).rfind(|&end| MARKS.iter().any(|mark| ends_with(end, mark)));
    &common[..end.unwrap_or(0)]
}

/// The bytes at the start of two lines that are alike but for their digits, as far as they are ASCII.
fn shared(one: &str, other: &str) -> usize {
    let are_alike = |(a, b): &(u8, u8)| a == b || a.is_ascii_digit() && b.is_ascii_digit();
    one.bytes().zip(other.bytes()).take_while(|pair| pair.0.is_ascii() && are_alike(pair)).count()
}

fn after_level(line: &str) -> Option<&str> {
    let level =
        prose(&line[..line.floor_char_boundary(LONGEST_LEAD)]).find(|it| LEVELS.contains(it))?;
    Some(line.split_once(level)?.1)
}

fn whole(line: &str) -> Option<&str> {
    Some(line)
}

fn has_dash_before_level(line: &str) -> bool {
    after_level(line).is_some_and(|rest| line[..line.len() - rest.len()].contains(" - "))
}

/// Whether the line has a time of day and a name, and no message.
fn is_header(line: &str) -> bool {
    let is_clock = |word: &str| word.split(':').filter(|it| it.parse::<u8>().is_ok()).count() == 3;
    line.split(' ').any(is_clock) && has_prose(line) && after_level(line).is_none()
}
