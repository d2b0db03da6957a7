//! A line of text typed at the foot of the screen.

use lifeteach_report::words::printable;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::theme;

pub struct Prompt {
    question: &'static str,
    typed: String,
}

/// What a key has made of a prompt.
pub enum Typing {
    Open(Prompt),
    Answered(String),
    Canceled,
}

impl Prompt {
    pub fn new(question: &'static str) -> Self {
        Self { question, typed: String::new() }
    }

    pub fn press(mut self, key: KeyCode) -> Typing {
        match key {
            KeyCode::Enter => return Typing::Answered(self.typed.trim().to_owned()),
            KeyCode::Esc => return Typing::Canceled,
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Char(letter) => self.typed.push(letter),
            _ => {}
        }
        Typing::Open(self)
    }

    /// A line too long for `area` shows its end.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let question = Span::styled(format!("{}: ", self.question), theme::NOTICE);
        let line = Line::from(vec![question, Span::raw(printable(&self.typed))]);
        let width = u16::try_from(line.width()).unwrap_or(u16::MAX / 2);
        let shown = width.min(area.width - 1);
        frame.render_widget(Paragraph::new(line).scroll((0, width - shown)), area);
        frame.set_cursor_position((area.x + shown, area.y));
    }
}
