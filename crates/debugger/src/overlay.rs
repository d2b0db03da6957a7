//! What stands in front of a screen for a while, and so gets the keys first.

use lifeteach_report::step::terminal::Key;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::chrome;
use crate::prompt::{Prompt, Typing};

#[derive(Default)]
pub enum Overlay {
    #[default]
    Nothing,
    /// Stands in the place of the hints until the next key.
    Message(String),
    Prompt(Prompt),
    Help,
}

/// What is left of a key for the screen behind.
pub enum Input {
    Nothing,
    Key(KeyCode),
    /// What was typed at the prompt.
    Answer(String),
    Quit,
}

impl Overlay {
    pub fn press(&mut self, key: KeyCode) -> Input {
        match (std::mem::take(self), key) {
            (Self::Prompt(prompt), _) => match prompt.press(key) {
                Typing::Open(prompt) => *self = Self::Prompt(prompt),
                Typing::Answered(typed) => return Input::Answer(typed),
                Typing::Canceled => {}
            },
            (_, KeyCode::Char('q' | 'Q')) => return Input::Quit,
            (Self::Help, _) => {}
            (_, KeyCode::Char('?') | KeyCode::F(1)) => *self = Self::Help,
            _ => return Input::Key(key),
        }
        Input::Nothing
    }

    /// Whether a screen that runs by itself has to wait.
    pub fn holds_still(&self) -> bool {
        matches!(self, Self::Prompt(_) | Self::Help)
    }

    /// `foot` is the line for the `hints`.
    pub fn draw(
        &self,
        frame: &mut Frame,
        foot: Rect,
        hints: Vec<Key>,
        (keys, guide): (&[Key], &str),
    ) {
        match self {
            Self::Nothing => frame.render_widget(chrome::hints(hints, foot.width), foot),
            Self::Message(message) => chrome::message(frame, message, foot),
            Self::Prompt(prompt) => prompt.draw(frame, foot),
            Self::Help => chrome::help(frame, keys, guide),
        }
    }
}
