//! Takes the screen codes out.
//!
//! No terminal is emulated, since that would leave only the last board. Nor will a general
//! stripper do: a stray ESC in an unset border would take the cells after it for a code.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthChar;

use super::Text;
use crate::{MAX_LINES, Refusal};

/// What becomes of color.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Color {
    #[default]
    Ignored,
    /// A character in each color becomes a symbol of its own.
    Kept,
}

/// Colored characters are numbered from here, in a plane that Unicode leaves to private use.
const PAINTED: u32 = 0xF_0000;
const MAX_PAINTED: usize = 256;

/// Whether `c` stands for a character in a color.
pub fn is_painted(c: char) -> bool {
    c as u32 >= PAINTED
}

pub fn show<'a>(
    lines: impl Iterator<Item = &'a str>,
    bytes: usize,
    color: Color,
) -> Result<Text, Refusal> {
    let mut text = Text { chars: String::with_capacity(bytes + 1), ..Text::default() };
    let mut screen = Screen { color, ..Screen::default() };
    let mut lines = (1..).zip(lines).peekable();
    while let Some((number, line)) = lines.next() {
        let is_plain = line.bytes().fold(true, |plain, byte| plain & (b' '..0x7f).contains(&byte));
        if is_plain && (color == Color::Ignored || screen.style == Style::default()) {
            text.push(line, number, 0);
            continue;
        }
        let (shown, mut clears) = screen.show(line);
        // A clear lands in the middle of a row when a buffer is flushed there.
        let neighbors = [
            text.lines.last().map(|above| above.len as usize),
            lines.peek().map(|(_, below)| below.len()),
        ];
        if neighbors.contains(&Some(shown.len())) {
            clears.clear();
        }
        clears.retain(|&at| at < shown.len());
        if text.len() + clears.len() > MAX_LINES {
            return Err(Refusal::TooManyLines);
        }
        let (mut from, mut indent) = (0, 0);
        for to in clears.into_iter().chain([shown.len()]) {
            text.push(&shown[from..to], number, indent);
            indent += shown[from..to].chars().count();
            from = to;
        }
    }
    text.has_color = screen.has_color;
    text.is_animated = screen.moves >= 12 && screen.columns.len() >= 3;
    Ok(text)
}

#[derive(Default)]
struct Screen<'a> {
    color: Color,
    style: Style<'a>,
    painted: Vec<(char, Style<'a>)>,
    has_color: bool,
    /// How often the cursor is sent into a line, and some of the columns that it is sent to.
    moves: usize,
    columns: BTreeSet<&'a str>,
}

/// The parameters of the codes that last set each color.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Style<'a> {
    ink: &'a str,
    paper: &'a str,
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
                '\u{a0}' => shown.push(self.paint(' ')),
                _ if c.width() == Some(0) => {}
                _ => shown.push(self.paint(c)),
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
            if self.columns.len() < 8 {
                self.columns.insert(column);
            }
        }
        if action == 'm' {
            self.set_style(parameters);
        }
        matches!(action, 'H' | 'f' | 'J' | 'c' | 'A' | 'E' | 'F' | 'd')
    }

    fn set_style(&mut self, parameters: &'a str) {
        for number in parameters.split([';', ':']).map(|number| number.parse().unwrap_or(0)) {
            match number {
                0 => self.style = Style::default(),
                39 => self.style.ink = "",
                27 | 49 => self.style.paper = "",
                30..=38 | 90..=97 => self.style.ink = parameters,
                7 | 40..=48 | 100..=107 => self.style.paper = parameters,
                _ => {}
            }
            // The numbers after these two spell a color.
            if matches!(number, 38 | 48) {
                break;
            }
        }
        self.has_color |= self.style != Style::default();
    }

    fn paint(&mut self, c: char) -> char {
        let style = if c == ' ' { Style { ink: "", ..self.style } } else { self.style };
        // Headings have to stay legible.
        let is_in_words = c.is_alphanumeric() && !"OXx".contains(c);
        if self.color == Color::Ignored || style == Style::default() || is_in_words {
            return c;
        }
        let known = self.painted.iter().position(|&painted| painted == (c, style));
        let index = known.unwrap_or(self.painted.len());
        if known.is_none() && index < MAX_PAINTED {
            self.painted.push((c, style));
        }
        char::from_u32(PAINTED + index as u32).unwrap_or(c)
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
        let end = title.bytes().take(256).position(|byte| byte == 7)?;
        return Some(("", ' ', &title[end + 1..]));
    }
    let short = ["c", "(B", "7", "8", "=", ">"].into_iter().find(|code| text.starts_with(code))?;
    Some(("", short.chars().next()?, &text[short.len()..]))
}
