//! `lifeteach play`: draw a start and watch it, with the keys of the COMAL article's program.

mod colony;
mod draw;

use std::time::Duration;

use lifeteach_reference::{Board, Border, Cell, Rule};
use lifeteach_report::step::terminal;
use lifeteach_report::words::printable;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;

use self::colony::Colony;
use crate::overlay::{Input, Overlay};
use crate::pace::Pace;
use crate::prompt::Prompt;
use crate::{Flow, Screen};

/// Saves a start under the name that was typed, which may be empty, and says how that went.
pub type Save<'a> = Box<dyn FnMut(&str, &Board) -> String + 'a>;

/// The editor. The start can be changed while generation 0 stands still.
pub struct Player<'a> {
    title: String,
    colony: Colony,
    cursor: Cell,
    /// The rows above and the columns to the left of what is shown, once it has been drawn.
    scrolled: Option<[usize; 2]>,
    pace: Pace,
    shows_counts: bool,
    /// The start as it was before it was cleared.
    cleared: Option<Board>,
    save: Save<'a>,
    overlay: Overlay,
}

impl<'a> Player<'a> {
    /// The cursor is in the middle of `start`.
    pub fn new(title: &str, start: Board, rule: Rule, border: Border, save: Save<'a>) -> Self {
        let size = start.size();
        Self {
            title: printable(title),
            colony: Colony::new(start, rule, border),
            cursor: Cell::new(size.rows.div_ceil(2), size.cols.div_ceil(2)),
            scrolled: None,
            pace: Pace::new(8),
            shows_counts: false,
            cleared: None,
            save,
            overlay: Overlay::Nothing,
        }
    }

    fn is_editing(&self) -> bool {
        self.colony.generation() == 0 && !self.pace.running
    }

    fn command(&mut self, key: KeyCode) {
        use KeyCode::{
            Backspace, Char, Delete, Down, Enter, Esc, Left, PageDown, PageUp, Right, Up,
        };
        let is_empty = self.colony.start().population() == 0;
        match key {
            Up | Char('a') => self.shift(-1, 0),
            Down | Char('z') => self.shift(1, 0),
            Left | Char('<' | ',') => self.shift(0, -1),
            Right | Char('>' | '.') => self.shift(0, 1),
            Char(' ') if self.is_editing() => self.place_or_remove(),
            Delete | Backspace if self.is_editing() => self.clear(),
            Enter | Char('s') if is_empty && self.is_editing() => {
                self.say(terminal::NOTHING_PLACED)
            }
            Enter | Char(' ' | 'p') => self.pace.running ^= true,
            PageDown | Char(']' | 'n') => self.pause_and(Colony::advance),
            PageUp | Char('[' | 'b') => self.pause_and(Colony::go_back),
            Esc | Char('e') => self.pause_and(Colony::rewind),
            Char('+' | '=') => self.change_speed(1),
            Char('-' | '_') => self.change_speed(-1),
            Char('c') => self.shows_counts ^= true,
            Char('s') => self.overlay = Overlay::Prompt(Prompt::new(terminal::SAVE_AS)),
            _ => {}
        }
    }

    /// Moves the cursor, or the view where there is no cursor. Drawing keeps the view on the board.
    fn shift(&mut self, down: isize, right: isize) {
        if self.is_editing() {
            let Cell { row, col } = self.cursor;
            let moved =
                Cell::new(row.saturating_add_signed(down), col.saturating_add_signed(right));
            if self.colony.start().size().contains(moved) {
                self.cursor = moved;
            }
        } else if let Some([above, left]) = self.scrolled {
            self.scrolled =
                Some([above.saturating_add_signed(down), left.saturating_add_signed(right)]);
        }
    }

    fn place_or_remove(&mut self) {
        let mut start = self.colony.start().clone();
        if self.colony.border() == Border::Infertile && start.size().is_on_border(self.cursor) {
            return self.say(terminal::INFERTILE);
        }
        start.set(self.cursor, !start.is_alive(self.cursor));
        self.colony.restart(start);
    }

    fn clear(&mut self) {
        let start = self.colony.start().clone();
        if start.population() > 0 {
            self.colony.restart(Board::empty(start.size()));
            self.cleared = Some(start);
            self.say(terminal::CLEARED);
        } else if let Some(cleared) = self.cleared.take() {
            self.colony.restart(cleared);
        }
    }

    fn pause_and(&mut self, step: fn(&mut Colony)) {
        self.pace.running = false;
        step(&mut self.colony);
    }

    fn change_speed(&mut self, by: isize) {
        self.pace.change_speed(by);
        if self.is_editing() {
            self.overlay = Overlay::Message(self.pace.text());
        }
    }

    fn say(&mut self, message: &str) {
        self.overlay = Overlay::Message(printable(message));
    }
}

impl Screen for Player<'_> {
    fn draw(&mut self, frame: &mut Frame) {
        self.draw_all(frame);
    }

    fn press(&mut self, key: KeyCode) -> Flow {
        match self.overlay.press(key) {
            Input::Key(KeyCode::Char(letter)) => {
                self.command(KeyCode::Char(letter.to_ascii_lowercase()))
            }
            Input::Key(key) => self.command(key),
            Input::Answer(name) => {
                let outcome = (self.save)(&name, self.colony.start());
                self.say(&outcome);
            }
            Input::Quit => return Flow::Quit,
            Input::Nothing => {}
        }
        Flow::Stay
    }

    fn interval(&self) -> Option<Duration> {
        self.pace.interval().filter(|_| !self.overlay.holds_still())
    }

    fn tick(&mut self) {
        if !self.colony.advance_if_it_changes() {
            self.pace.running = false;
            self.say(terminal::settled(self.colony.board().population()));
        }
    }
}
