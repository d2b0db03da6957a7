//! `lifeteach play`: draw a start and watch it, with the keys of the COMAL article's program.

mod draw;

use std::time::Duration;

use lifeteach_reference::Cell;
use lifeteach_report::play::{Playground, Setup, words};
use lifeteach_report::words::printable;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;

use crate::overlay::{Input, Overlay};
use crate::pace::Pace;
use crate::prompt::Prompt;
use crate::{Flow, Screen};

/// Saves a start under the name that was typed, which may be empty, and says how that went.
pub type Save<'a> = Box<dyn FnMut(&str, &Setup) -> String + 'a>;

/// The editor. The start can be changed while generation 0 stands still.
pub struct Player<'a> {
    title: String,
    playground: Playground,
    cursor: Cell,
    /// The rows above and the columns to the left of what is shown, once it has been drawn.
    scrolled: Option<[usize; 2]>,
    pace: Pace,
    shows_counts: bool,
    /// Whether the last change cleared the start, so that the same key brings it back.
    just_cleared: bool,
    save: Save<'a>,
    overlay: Overlay,
}

impl<'a> Player<'a> {
    /// The cursor is in the middle of the board.
    pub fn new(title: &str, setup: Setup, save: Save<'a>) -> Self {
        let size = setup.drawing.size();
        Self {
            title: printable(title),
            playground: Playground::new(setup),
            cursor: Cell::new(size.rows.div_ceil(2), size.cols.div_ceil(2)),
            scrolled: None,
            pace: Pace::new(8),
            shows_counts: false,
            just_cleared: false,
            save,
            overlay: Overlay::Nothing,
        }
    }

    fn is_editing(&self) -> bool {
        self.playground.generation() == 0 && !self.pace.running
    }

    fn command(&mut self, key: KeyCode) {
        use KeyCode::{
            Backspace, Char, Delete, Down, Enter, Esc, Left, PageDown, PageUp, Right, Up,
        };
        let is_empty = self.playground.start().population() == 0;
        let (cursor, generation) = (self.cursor, self.playground.generation());
        match key {
            Up | Char('a') => self.shift(-1, 0),
            Down | Char('z') => self.shift(1, 0),
            Left | Char('<' | ',') => self.shift(0, -1),
            Right | Char('>' | '.') => self.shift(0, 1),
            Char(' ') if self.is_editing() => self.edit(|playground| playground.toggle(cursor)),
            Char('u') => self.edit(Playground::undo),
            Char('r') => self.edit(Playground::redo),
            Delete | Backspace if self.is_editing() => self.clear(),
            Enter | Char('s') if is_empty && self.is_editing() => self.say(words::NOTHING_PLACED),
            Enter | Char(' ' | 'p') => self.pace.running ^= true,
            PageDown | Char(']' | 'n') => self.pause_at(generation + 1),
            PageUp | Char('[' | 'b') => self.pause_at(generation.saturating_sub(1)),
            Esc | Char('e') => self.pause_at(0),
            Char('+' | '=') => self.change_speed(1),
            Char('-' | '_') => self.change_speed(-1),
            Char('c') => self.shows_counts ^= true,
            Char('s') => self.overlay = Overlay::Prompt(Prompt::new(words::SAVE_AS)),
            _ => {}
        }
    }

    /// Moves the cursor, or the view where there is no cursor. Drawing keeps the view on the board.
    fn shift(&mut self, down: isize, right: isize) {
        if self.is_editing() {
            let Cell { row, col } = self.cursor;
            let moved =
                Cell::new(row.saturating_add_signed(down), col.saturating_add_signed(right));
            if self.playground.start().size().contains(moved) {
                self.cursor = moved;
            }
        } else if let Some([above, left]) = self.scrolled {
            self.scrolled =
                Some([above.saturating_add_signed(down), left.saturating_add_signed(right)]);
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Playground)) {
        (self.pace.running, self.just_cleared) = (false, false);
        change(&mut self.playground);
        if let Some(notice) = self.playground.notice() {
            self.overlay = Overlay::Message(notice.to_owned());
        }
    }

    fn clear(&mut self) {
        if self.playground.start().population() > 0 {
            self.edit(Playground::clear);
            self.just_cleared = true;
            self.say(words::CLEARED);
        } else if self.just_cleared {
            self.edit(Playground::undo);
        }
    }

    fn pause_at(&mut self, generation: usize) {
        self.pace.running = false;
        self.playground.go_to(generation);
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
                let outcome = (self.save)(&name, self.playground.setup());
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
        if self.playground.stands_still() {
            self.pace.running = false;
            self.say(words::settled(self.playground.board().population()));
        } else {
            self.playground.go_to(self.playground.generation() + 1);
        }
    }
}
