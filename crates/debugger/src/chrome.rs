//! What both screens have around their boards: a title bar, a row of keys, and the help.

use lifeteach_report::step::terminal::{self, Key};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

use crate::theme;

/// Says so and gives `true` if the terminal is smaller than this.
pub fn too_small(frame: &mut Frame, width: u16, height: u16) -> bool {
    let area = frame.area();
    let is_small = area.width < width || area.height < height;
    if is_small {
        frame.render_widget(Paragraph::new(terminal::TOO_SMALL).wrap(Wrap { trim: true }), area);
    }
    is_small
}

/// `heading` on the left, and on the right those `details` that fit.
pub fn title_bar(
    heading: &str,
    details: impl IntoIterator<Item = String>,
    width: u16,
) -> Line<'static> {
    let heading = Span::styled(format!(" {heading}"), theme::STRONG);
    let room = usize::from(width).saturating_sub(heading.width() + 1);
    let mut shown = String::new();
    for detail in details.into_iter().filter(|detail| !detail.is_empty()) {
        let longer = if shown.is_empty() { detail } else { format!("{shown} │ {detail}") };
        if Span::raw(&longer).width() + 2 <= room {
            shown = longer;
        }
    }
    let gap = " ".repeat(room - Span::raw(&shown).width());
    Line::from(vec![heading, Span::raw(format!("{gap}{shown} "))]).style(theme::PLAIN.reversed())
}

/// As many `keys` as fit. The last two, for help and for leaving, always stay.
pub fn hints(mut keys: Vec<Key>, width: u16) -> Line<'static> {
    loop {
        let hint = |&(key, does): &Key| {
            [Span::styled(format!(" {key}"), theme::KEY), Span::raw(format!(" {does} "))]
        };
        let line = Line::from_iter(keys.iter().flat_map(hint));
        if line.width() <= usize::from(width) + 1 || keys.len() <= 2 {
            return line;
        }
        keys.remove(keys.len() - 3);
    }
}

/// Shows `text` in the place of the keys. A long one grows upward.
pub fn message(frame: &mut Frame, text: &str, keys: Rect) {
    let lines = wrapped(text, keys.width, theme::NOTICE);
    let height = lines.len().min(keys.bottom().into()) as u16;
    let area = Rect { y: keys.bottom() - height, height, ..keys };
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines), area);
}

/// Lists `keys` in the place of the screen, with `guide` below them.
pub fn help(frame: &mut Frame, keys: &[Key], guide: &str) {
    let width = frame.area().width.min(78);
    let key_width = keys.iter().map(|(key, _)| key.chars().count()).max().unwrap_or(0);
    let entry = |&(key, does): &Key| {
        Line::from(vec![Span::styled(format!("{key:key_width$}  "), theme::KEY), Span::raw(does)])
    };
    let mut lines: Vec<Line> = keys.iter().map(entry).chain([Line::default()]).collect();
    lines.extend(wrapped(guide, width.saturating_sub(4), theme::PLAIN));
    let area = frame
        .area()
        .centered(Constraint::Length(width), Constraint::Length(lines.len() as u16 + 2));
    let border = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(Span::styled(format!(" {} ", terminal::HELP), theme::STRONG));
    frame.render_widget(Clear, frame.area());
    frame.render_widget(Paragraph::new(lines).block(border), area);
}

/// `text` in lines of at most `width` columns.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}
