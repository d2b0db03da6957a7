//! Draws the debugger's screen.

use lifeteach_report::step::{Side, StepView, terminal};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders};

use super::layout::{self, Layout, SIDEBAR};
use super::{Debugger, Shown, board, code, sidebar};
use crate::{chrome, theme};

/// A symbol and what it means, in a legend.
type Entry = [Span<'static>; 3];

impl Debugger {
    pub(super) fn draw_all(&mut self, frame: &mut Frame) {
        if chrome::too_small(frame, 40, 14) {
            return;
        }
        // The layout depends on the words and not on the window, so it settles in two rounds.
        let mut view = self.stepper.view(self.room);
        let layout = Layout::new(frame.area(), &view, self.sides(&view, frame.area()));
        if layout.room != self.room {
            self.room = layout.room;
            view = self.stepper.view(self.room);
        }
        let sides = self.sides(&view, frame.area());

        let pace = self.pace.running.then(|| self.pace.text());
        let details =
            [pace, terminal::part_shown(view.window), self.file.clone(), Some(view.title.clone())];
        let title =
            chrome::title_bar(&view.heading, details.into_iter().flatten(), layout.title.width);
        frame.render_widget(title, layout.title);
        frame.render_widget(Text::from(layout::note(&view, layout.note.width)), layout.note);
        for (side, &area) in sides.iter().zip(&layout.bands) {
            draw_band(frame, area, &layout, &view, side);
        }
        frame.render_widget(legend(&entries(&view), layout.legend.width), layout.legend);
        let code = code::pane(&view, sides, layout.code.width, layout.code.height);
        frame.render_widget(Text::from(code), layout.code);
        if layout.code.y == layout.narration.y {
            let divider = Block::new().borders(Borders::RIGHT).border_style(theme::FAINT);
            frame.render_widget(divider, Rect { width: layout.code.width + 1, ..layout.code });
        }
        let narration = layout::narration(&view, layout.narration.width);
        frame.render_widget(Text::from(narration), layout.narration);

        let hints = terminal::debug_hints(view.scatters, view.compares);
        self.overlay.draw(frame, layout.keys, hints, (terminal::DEBUG_KEYS, terminal::DEBUG_GUIDE));
    }

    fn sides<'a>(&self, view: &'a StepView, screen: Rect) -> &'a [Side] {
        match self.shown {
            Shown::Both if screen.height >= 20 => &view.sides,
            Shown::Both | Shown::Yours => &view.sides[view.sides.len() - 1..],
            Shown::Right => &view.sides[..1],
        }
    }
}

/// One program: its name and sum, the board that it reads, and the one that it writes.
fn draw_band(frame: &mut Frame, area: Rect, layout: &Layout, view: &StepView, side: &Side) {
    let is_right = std::ptr::eq(side, &view.sides[0]);
    let below_caption = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let has_ruler = layout.bands[..layout.rulers.into()].contains(&area);
    frame.render_widget(Span::styled("─".repeat(area.width.into()), theme::FAINT), area);
    if view.compares {
        let style = if is_right { theme::RIGHT } else { theme::YOURS };
        frame.render_widget(
            Span::styled(format!(" {} ", side.heading), style.reversed().not_dim()),
            area,
        );
    }

    let mut lines = sidebar::lines(view, side, below_caption.height);
    if layout.legend.height == 0 && layout.bands.len() == 1 {
        let free = usize::from(below_caption.height).saturating_sub(lines.len());
        let entries = entries(view).into_iter().rev().take(free).rev();
        lines.extend(std::iter::repeat_n(Line::default(), free - entries.len()));
        lines.extend(entries.map(Line::from_iter));
    }
    frame.render_widget(Text::from(lines), Rect { width: SIDEBAR, ..below_caption });

    let column = |x: u16, width: u16| Rect { x: area.x + SIDEBAR + x, width, ..below_caption };
    let with_ruler = |ruler: Line<'static>, rows: Vec<Line<'static>>| {
        Text::from_iter(has_ruler.then_some(ruler).into_iter().chain(rows))
    };
    let numbers = board::row_numbers(view, side.window, layout.gutter.into());
    frame.render_widget(with_ruler(Line::default(), numbers), column(0, layout.gutter));
    let panels = [
        (&side.reading, board::reading(view, side), layout.gutter),
        (&side.writing, board::writing(side), layout.gutter + layout.panel + 1),
    ];
    for (panel, rows, x) in panels.into_iter().filter(|(panel, ..)| !panel.caption.is_empty()) {
        let place = column(x, layout.panel);
        frame.render_widget(with_ruler(board::ruler(view, side.window), rows), place);
        let caption = Span::styled(caption(&panel.caption, layout.panel), theme::STRONG.not_dim());
        frame.render_widget(caption, Rect { y: area.y, ..place });
    }
}

/// Where room is short, the array's name goes first, and then all but one word.
fn caption(text: &str, width: u16) -> String {
    let unnamed = text.rsplit(": ").next().unwrap_or(text);
    let fitting = [text, unnamed].into_iter().find(|text| text.len() + 2 <= width.into());
    format!(" {} ", fitting.or(unnamed.split(' ').next()).unwrap_or(text))
}

/// The last entries are the least obvious, so those stay where not all fit.
fn legend(entries: &[Entry], width: u16) -> Line<'static> {
    let rule = |width| Span::styled("─".repeat(width), theme::FAINT);
    let line = |first| {
        let entries = entries[first..].iter().flatten().cloned();
        Line::from_iter([rule(1)].into_iter().chain(entries))
    };
    let mut fitting =
        (0..entries.len()).map(line).find(|line| line.width() <= width.into()).unwrap_or_default();
    fitting.push_span(rule(width.into()));
    fitting
}

fn entries(view: &StepView) -> Vec<Entry> {
    let marks = view.legend.iter().map(|meaning| {
        let (symbol, style) = theme::mark(meaning.mark);
        (Span::styled(symbol.to_string(), style), meaning.text)
    });
    let pointers = Span::styled(String::from_iter(board::POINTERS), theme::WRONG);
    let entry = |(symbol, text)| [Span::raw(" "), symbol, Span::raw(format!(" {text} "))];
    marks.chain(view.pointed.map(|text| (pointers, text))).map(entry).collect()
}
