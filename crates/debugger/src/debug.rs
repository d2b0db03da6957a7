//! `lifeteach debug`: its keys. What they do, and all that is said, is the [`Stepper`]'s.

mod board;
mod code;
mod draw;
mod layout;
mod sidebar;

use std::time::Duration;

use lifeteach_reference::{Cell, Size};
use lifeteach_report::step::{Action, Stepper, terminal};
use lifeteach_report::words::printable;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;

use crate::overlay::{Input, Overlay};
use crate::pace::Pace;
use crate::prompt::Prompt;
use crate::{Flow, Screen};

/// The step-by-step debugger.
pub struct Debugger {
    stepper: Stepper,
    file: Option<String>,
    shown: Shown,
    pace: Pace,
    /// How much of a board there was room for when it was last drawn.
    room: Size,
    overlay: Overlay,
}

/// Which sides are shown, where there are two.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Both,
    Yours,
    Right,
}

impl Debugger {
    /// `file` is the name of the student's output, if there is one.
    pub fn new(stepper: Stepper, file: Option<&str>) -> Self {
        Self {
            stepper,
            file: file.map(printable),
            shown: Shown::Both,
            pace: Pace::new(2),
            room: Size::new(1, 1),
            overlay: Overlay::Nothing,
        }
    }

    fn command(&mut self, key: KeyCode) {
        match key {
            KeyCode::Enter | KeyCode::Char('p') => self.pace.running ^= true,
            KeyCode::Char('+' | '=') => self.pace.change_speed(1),
            KeyCode::Char('-' | '_') => self.pace.change_speed(-1),
            KeyCode::Char('g') => self.overlay = Overlay::Prompt(Prompt::new(terminal::GO_TO)),
            KeyCode::Tab => {
                self.shown = match self.shown {
                    Shown::Both => Shown::Yours,
                    Shown::Yours => Shown::Right,
                    Shown::Right => Shown::Both,
                }
            }
            _ => {
                self.pace.running = false;
                if let Some(action) = action(key) {
                    self.stepper.act(action);
                }
            }
        }
    }

    /// Takes a row, a column and perhaps a generation, with anything between them.
    fn go_to(&mut self, typed: &str) {
        let numbers = typed.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
        let numbers: Vec<usize> =
            numbers.map(|number| number.parse().unwrap_or(usize::MAX)).collect();
        let view = self.stepper.view(self.room);
        let place = match numbers[..] {
            [row, col] => Some((Cell { row, col }, view.generation)),
            [row, col, generation] => Some((Cell { row, col }, generation)),
            _ => None,
        };
        match place {
            Some((cell, generation))
                if self.stepper.size().contains(cell) && generation <= view.last_generation =>
            {
                self.stepper.act(Action::Generation(generation));
                self.stepper.act(Action::Cell([cell.row, cell.col]));
            }
            _ if typed.is_empty() => {}
            _ => {
                self.overlay =
                    Overlay::Message(terminal::no_such_cell(view.window, view.last_generation))
            }
        }
    }
}

impl Screen for Debugger {
    fn draw(&mut self, frame: &mut Frame) {
        self.draw_all(frame);
    }

    fn press(&mut self, key: KeyCode) -> Flow {
        match self.overlay.press(key) {
            Input::Key(key) => self.command(key),
            Input::Answer(typed) => self.go_to(&typed),
            Input::Quit => return Flow::Quit,
            Input::Nothing => {}
        }
        Flow::Stay
    }

    fn interval(&self) -> Option<Duration> {
        self.pace.interval().filter(|_| !self.overlay.holds_still())
    }

    fn tick(&mut self) {
        self.pace.running = self.stepper.act(Action::NextAddend);
    }
}

fn action(key: KeyCode) -> Option<Action> {
    Some(match key {
        KeyCode::Right | KeyCode::Char(' ') => Action::NextAddend,
        KeyCode::Left | KeyCode::Backspace => Action::PreviousAddend,
        KeyCode::Down => Action::NextCell,
        KeyCode::Up => Action::PreviousCell,
        KeyCode::PageDown | KeyCode::Char(']') => Action::NextGeneration,
        KeyCode::PageUp | KeyCode::Char('[') => Action::PreviousGeneration,
        KeyCode::Home | KeyCode::Char('0') => Action::Step(0),
        KeyCode::End | KeyCode::Char('e') => Action::Step(usize::MAX),
        KeyCode::Char('r') => Action::Recount,
        KeyCode::Char('b') => Action::NextChange,
        KeyCode::Char('B') => Action::PreviousChange,
        KeyCode::Char('d') => Action::NextDifference,
        KeyCode::Char('D') => Action::PreviousDifference,
        KeyCode::Char('h') => Action::Move([0, -1]),
        KeyCode::Char('j') => Action::Move([1, 0]),
        KeyCode::Char('k') => Action::Move([-1, 0]),
        KeyCode::Char('l') => Action::Move([0, 1]),
        KeyCode::Char('o') => Action::NextObservation,
        KeyCode::Char('c') => Action::SwitchCounting,
        _ => return None,
    })
}
