//! Symbols and styles. Whatever a color tells, a symbol or reverse video tells too.

use lifeteach_report::step::Mark;
use ratatui::style::{Color, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = PLAIN.bold();
pub const FAINT: Style = PLAIN.dim();
pub const KEY: Style = STRONG.fg(Color::Cyan);
pub const RIGHT: Style = STRONG.fg(Color::Green);
pub const YOURS: Style = STRONG.fg(Color::Magenta);
pub const WRONG: Style = STRONG.fg(Color::LightRed);
pub const NOTICE: Style = STRONG.fg(Color::Yellow);
/// A neighbor that has been added.
pub const LIT: Style = PLAIN.fg(Color::Cyan).reversed();
/// The neighbor that has just been added.
pub const JUST_LIT: Style = STRONG.fg(Color::Yellow).reversed();

pub const ORGANISM: char = '●';
pub const EMPTY: char = '·';

/// The Commodore 64's first nine colors, as near as every 256-color terminal comes.
const C64: [u8; 9] = [16, 231, 196, 123, 170, 41, 27, 228, 173];

/// The color whose number is `count`.
pub fn color(count: usize) -> Color {
    Color::Indexed(C64[count])
}

/// A cell filled with the color of its count, and an ink that reads on it.
pub fn count(count: usize) -> Style {
    let ink = match count {
        0 => Color::Indexed(245),
        2 | 6 => color(1),
        _ => color(0),
    };
    PLAIN.fg(ink).bg(color(count))
}

pub fn digit(count: usize) -> char {
    char::from_digit(count as u32, 10).unwrap_or('?')
}

pub fn mark(mark: Mark) -> (char, Style) {
    match mark {
        Mark::Empty => (EMPTY, FAINT),
        Mark::Alive => (ORGANISM, RIGHT),
        Mark::Undecided => ('░', FAINT),
        Mark::Leftover => ('○', YOURS),
        Mark::Missing => ('-', WRONG.reversed()),
        Mark::Extra => ('+', WRONG.reversed()),
        Mark::DiedEarly => ('×', YOURS),
        Mark::BornEarly => ('*', YOURS),
        Mark::Absent => (' ', PLAIN),
    }
}
