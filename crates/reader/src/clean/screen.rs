//! Splits a file into lines, and takes the screen codes out.
//!
//! No terminal is emulated, since that would leave only the last board. Nor will a general
//! stripper do: a stray ESC in an unset border would take the cells after it for a code.

use unicode_width::UnicodeWidthChar;

use super::color::{Palette, Style};
use crate::refusal::Refusal;
use crate::symbol::{has_prose, is_junk};
use crate::text::{Cleaning, Side, Text};
use crate::thresholds::LEAST_SIDE;

/// What ends the title of a window.
const BELL: u8 = 7;

/// An animation sends the cursor into a line this often, and to this many columns. A program that
/// only indents its boards or its heading uses a column or two.
const ANIMATION_MOVES: usize = 12;
const ANIMATION_COLUMNS: usize = 3;
/// The most bytes of a window's title.
const LONGEST_TITLE: usize = 256;

/// The columns of a console's window.
const NARROWEST_WINDOW: usize = 80;

/// Windows may put two returns before each feed, so it takes more for returns to be the line ends.
const RETURNS_PER_FEED: usize = 3;

/// What shows of a file.
pub struct Shown {
    pub text: Text,
    /// Whether the cursor is sent to single cells.
    pub is_animated: bool,
    /// The index of each line before which the screen is cleared, or the cursor sent back up.
    pub pages: Vec<usize>,
}

pub fn show(decoded: &str, max_lines: usize) -> Result<Shown, Refusal> {
    // A count that fits in a byte is made many bytes at a time.
    let count = |end: u8| -> usize {
        let in_chunk = |chunk: &[u8]| {
            chunk.iter().fold(0_u8, |count, &it| count.wrapping_add(u8::from(it == end)))
        };
        decoded.as_bytes().chunks(u8::MAX.into()).map(|chunk| usize::from(in_chunk(chunk))).sum()
    };
    let (feeds, returns) = (count(b'\n'), count(b'\r'));
    // Old Macs end lines with a return alone.
    let (end, ends) =
        if returns > RETURNS_PER_FEED * feeds { ('\r', returns) } else { ('\n', feeds) };
    let too_many = Refusal::TooManyLines { limit: max_lines };
    if ends > max_lines {
        return Err(too_many);
    }
    let mut text = Text::with_capacity(decoded.len());
    text.lines.reserve(ends + 1);
    text.has_pages = decoded.contains('\x0c');
    text.is_unfinished = !decoded.ends_with(['\r', '\n']);
    let (mut screen, mut pages) = (Screen::default(), Vec::new());
    let lines = decoded.split_terminator(end).map(|line| line.trim_matches(['\r', '\n']));
    let mut lines = (1..).zip(lines).peekable();
    while let Some((number, line)) = lines.next() {
        let is_plain = line.bytes().fold(true, |plain, byte| plain & (b' '..0x7f).contains(&byte));
        if is_plain && screen.style == Style::default() {
            text.push(line, number, 0);
            continue;
        }
        pages.extend(begins_page(line).then_some(text.len()));
        let (shown, mut clears) = screen.show(line);
        text.has_junk |= shown.contains(is_junk);
        // A clear lands in the middle of a row when a buffer is flushed there.
        let above = text.len().checked_sub(1).map(|above| text.line(above));
        let mut neighbors = above.into_iter().chain(lines.peek().map(|&(_, below)| below));
        clears.retain(|&at| at < shown.len());
        if !clears.is_empty() && neighbors.any(|it| it.chars().count() == shown.chars().count()) {
            clears.clear();
        }
        if text.len() + clears.len() > max_lines {
            return Err(too_many);
        }
        let (mut from, mut indent) = (0, 0);
        for to in clears.into_iter().chain([shown.len()]) {
            text.push(&shown[from..to], number, indent);
            indent += shown[from..to].chars().count();
            from = to;
        }
    }
    let is_animated = screen.moves >= ANIMATION_MOVES && screen.columns.len() >= ANIMATION_COLUMNS;
    Ok(Shown { text: screen.palette.wash_unless_needed(text), is_animated, pages })
}

/// Parts boards that have only a clear of the screen between them, where no size can do that.
///
/// ```text
/// ESC[2J.X.
/// .X.
/// ESC[2J...
/// XXX
/// ```
pub fn divide_pages(text: &mut Text, pages: &[usize]) {
    let pages = pages.strip_prefix(&[0]).unwrap_or(pages);
    let Some(first) = pages.first() else { return };
    let height = pages.get(1).unwrap_or(&text.len()) - first;
    // A buffer that is flushed late moves a clear into a board. The last page may be cut short.
    if height >= LEAST_SIDE && pages.windows(2).all(|pair| pair[1] - pair[0] == height) {
        text.split(&Vec::from_iter(pages.iter().map(|&top| (top, 0))));
        pages.iter().enumerate().for_each(|(added, top)| text.erase(top + added));
    }
}

/// Whether the codes at the front of this line clear the screen, or go back to its top.
fn begins_page(line: &str) -> bool {
    let mut codes = std::iter::successors(code(line), |(_, _, after)| code(after));
    codes.any(|(parameters, action, _)| match action {
        'H' | 'f' => matches!(parameters, "" | ";" | "0;0" | "1;1"),
        _ => matches!(action, 'J' | 'c' | 'A' | 'F'),
    })
}

/// Some consoles copy each line with blanks up to the width of the window, the headings too.
///
/// ```text
/// Generation 0······        the dots stand for blanks, up to column 80
/// .X.···············
/// ```
pub fn strip_padding(text: &mut Text) {
    let width = |line: &str| line.chars().count();
    let window = text.iter().next().map_or(0, width);
    // The last line may end at the cursor.
    let lines = || text.iter().take(text.len().saturating_sub(1));
    let is_padded = window >= NARROWEST_WINDOW
        && lines().all(|line| width(line) == window)
        && lines().any(|line| line.ends_with(' ') && has_prose(line))
        && lines().any(|line| !has_prose(line) && !line.trim_ascii().is_empty());
    for index in (0..text.len()).filter(|_| is_padded) {
        let blanks = text.line(index).len() - text.line(index).trim_ascii_end().len();
        text.peel(index, Side::Right, blanks, Cleaning::Untouched);
    }
}

#[derive(Default)]
struct Screen<'a> {
    style: Style<'a>,
    palette: Palette<'a>,
    /// How often the cursor is sent into a line, and some of the columns that it is sent to.
    moves: usize,
    columns: Vec<&'a str>,
}

impl<'a> Screen<'a> {
    /// What shows of a line, and the bytes of that at which the screen is cleared.
    fn show(&mut self, mut rest: &'a str) -> (String, Vec<usize>) {
        let (mut shown, mut clears) = (String::with_capacity(rest.len()), Vec::new());
        // A form feed that `print *` has put a blank before still begins its line.
        if let Some(page) = rest.strip_prefix(' ').unwrap_or(rest).strip_prefix('\x0c') {
            rest = page;
        }
        while let Some(c) = rest.chars().next() {
            if let Some((parameters, action, after)) = code(rest) {
                rest = after;
                let is_new = clears.last().unwrap_or(&0) < &shown.len();
                if self.obey(parameters, action) && is_new {
                    clears.push(shown.len());
                }
                continue;
            }
            rest = &rest[c.len_utf8()..];
            match c {
                // A space that does not break, and the blank of Braille.
                '\u{a0}' | '\u{2800}' => shown.push(self.palette.paint(' ', self.style)),
                _ if c.width() == Some(0) => {}
                _ => shown.push(self.palette.paint(c, self.style)),
            }
        }
        (shown, clears)
    }

    /// Whether the code starts a new line or page.
    fn obey(&mut self, parameters: &'a str, action: char) -> bool {
        let column = match action {
            'H' | 'f' => parameters.split_once(';').map_or("", |(_, column)| column),
            'G' | 'C' => parameters,
            _ => "",
        };
        if !matches!(column, "" | "0" | "1") {
            self.moves += 1;
            if self.columns.len() < ANIMATION_COLUMNS && !self.columns.contains(&column) {
                self.columns.push(column);
            }
        }
        if action == 'm' {
            self.style.set(parameters);
        }
        matches!(action, 'H' | 'f' | 'J' | 'c' | 'A' | 'E' | 'F' | 'd')
    }
}

/// The parameters and the action of a code at the front of `text`, and what follows it.
fn code(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix('\x1b')?;
    if let Some(text) = text.strip_prefix('[') {
        let after = text.trim_start_matches(|c| matches!(c, '0'..='9' | ';' | ':' | '?'));
        let action = after.chars().next().filter(|&c| "ABCDEFGHJKSTdfhlmnrstu".contains(c))?;
        return Some((&text[..text.len() - after.len()], action, &after[1..]));
    }
    if let Some(title) = text.strip_prefix("]0;").or_else(|| text.strip_prefix("]2;")) {
        let end = title.bytes().take(LONGEST_TITLE).position(|byte| byte == BELL)?;
        return Some(("", ' ', &title[end + 1..]));
    }
    let short = ["c", "(B", "7", "8", "=", ">"].into_iter().find(|code| text.starts_with(code))?;
    Some(("", short.chars().next()?, &text[short.len()..]))
}
