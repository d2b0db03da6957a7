//! Draws the editor's screen.

use lifeteach_reference::Cell;
use lifeteach_report::play::words;
use lifeteach_report::step::{Window, terminal};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span, Text};

use super::Player;
use crate::{chrome, theme};

/// A gray on which both black and white organisms show.
const FIELD: Color = Color::Indexed(237);
const GRID: Color = Color::Indexed(242);

impl Player<'_> {
    pub(super) fn draw_all(&mut self, frame: &mut Frame) {
        if chrome::too_small(frame, 20, 6) {
            return;
        }
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [title, middle, keys] = Layout::vertical(rows).areas(frame.area());
        let window = self.scroll_to_fit(middle);

        let population = self.playground.board().population();
        let (heading, pace) = match self.is_editing() {
            true => (words::drawing(self.cursor, population), None),
            false => {
                (words::watching(self.playground.generation(), population), Some(self.pace.text()))
            }
        };
        let details = [pace, terminal::part_shown(window), Some(self.title.clone())];
        frame.render_widget(
            chrome::title_bar(&heading, details.into_iter().flatten(), title.width),
            title,
        );
        let field = self.field(window);
        let [width, height] = [field.width(), field.height()].map(|n| Constraint::Length(n as u16));
        frame.render_widget(field, middle.centered(width, height));

        let hints = words::hints(self.is_editing(), self.pace.running);
        self.overlay.draw(frame, keys, hints, (words::KEYS, words::GUIDE));
    }

    /// Scrolls no further than it takes to stay on the board and to show the cursor.
    fn scroll_to_fit(&mut self, area: Rect) -> Window {
        let size = self.playground.board().size();
        let lines = |axis: usize, all: usize, room: u16, cursor: usize| {
            let shown = all.min(room.into());
            let mut hidden = self.scrolled.map_or((all - shown) / 2, |scrolled| scrolled[axis]);
            if self.is_editing() {
                hidden = hidden.clamp(cursor.saturating_sub(shown), cursor - 1);
            }
            hidden = hidden.min(all - shown);
            [hidden + 1, hidden + shown]
        };
        let rows = lines(0, size.rows, area.height, self.cursor.row);
        let cols = lines(1, size.cols, area.width / 2, self.cursor.col);
        self.scrolled = Some([rows[0] - 1, cols[0] - 1]);
        Window { rows, cols, size: [size.rows, size.cols] }
    }

    fn field(&self, window: Window) -> Text<'static> {
        let counts = self.playground.counts();
        let row = |row| -> Line {
            let cells = window.col_numbers().map(|col| Cell { row, col });
            cells.map(|cell| self.cell(cell, counts.at(cell))).collect()
        };
        window.row_numbers().map(row).collect()
    }

    /// Two columns: the organism or the cursor, and then the count if it is shown.
    fn cell(&self, cell: Cell, count: usize) -> Span<'static> {
        let alive = self.playground.board().is_alive(cell);
        let has_cursor = self.is_editing() && cell == self.cursor;
        let digit = match count {
            _ if !self.shows_counts => ' ',
            0 if !alive => theme::EMPTY,
            _ => theme::digit(count),
        };
        let symbol = match (alive, has_cursor) {
            (true, true) => '◉',
            (false, true) => '○',
            (true, false) => theme::ORGANISM,
            (false, false) if self.shows_counts => ' ',
            (false, false) => theme::EMPTY,
        };
        let style = match (self.shows_counts, alive) {
            _ if has_cursor => theme::JUST_LIT,
            (true, _) => theme::count(count),
            (false, true) if self.is_editing() => theme::STRONG.fg(theme::color(1)).bg(FIELD),
            (false, true) => theme::STRONG.fg(theme::color(count)).bg(FIELD),
            (false, false) => theme::PLAIN.fg(GRID).bg(FIELD),
        };
        Span::styled(format!("{symbol}{digit}"), style)
    }
}
