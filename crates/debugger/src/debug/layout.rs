//! Shares out the terminal. At 80 by 24, one program's two 15 by 15 boards fit whole, and two
//! programs get a band of rows each.

use lifeteach_reference::Size;
use lifeteach_report::step::{Side, StepView};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::code;
use crate::{chrome, theme};

pub const SIDEBAR: u16 = 15;
/// As wide as the longest caption, so that a small board still has its whole one.
const PANEL: u16 = 31;
/// Below this width, the pseudocode shrinks to the lines that matter, above the narration.
const TWO_COLUMNS: u16 = 72;
const CODE: u16 = 40;
/// The current line, a gap, a mistaken line and the right one.
const SLIP_LINES: u16 = 4;
/// The boards get all their rows before the pseudocode gets more lines than this.
const USUAL_CODE: u16 = 10;

/// Where everything goes.
pub struct Layout {
    pub title: Rect,
    pub note: Rect,
    /// One for each side shown: a caption, perhaps a ruler, and the rows.
    pub bands: Vec<Rect>,
    /// How many of the bands have a ruler.
    pub rulers: u16,
    pub legend: Rect,
    pub code: Rect,
    pub narration: Rect,
    pub keys: Rect,
    /// How many cells of a board are shown.
    pub room: Size,
    /// The width of the row numbers.
    pub gutter: u16,
    /// The width of each of a band's two boards.
    pub panel: u16,
}

impl Layout {
    pub fn new(screen: Rect, view: &StepView, sides: &[Side]) -> Self {
        let [rows, cols] =
            view.window.size.map(|lines| u16::try_from(lines).unwrap_or(u16::MAX / 8));
        let gutter = rows.to_string().len().max(2) as u16;
        let most = (screen.width - SIDEBAR - gutter - 1) / 2;
        let panel = (2 * cols + 1).max(PANEL).min(most);
        let width = (SIDEBAR + gutter + 2 * panel + 1).max(screen.width.min(96));
        let area = screen.centered_horizontally(Constraint::Length(width));

        let bands = sides.len() as u16;
        let two_columns = width >= TWO_COLUMNS;
        let code_width = if two_columns { CODE + width.saturating_sub(80) / 2 } else { width };
        let text_width = if two_columns { width - code_width - 2 } else { width };
        let code_lines = code::pane(view, sides, code_width, u16::MAX).len() as u16;
        let last = &sides[sides.len() - 1];
        let least_code = if last.code.is_empty() && !view.observations.is_empty() {
            code_lines
        } else if last.code.iter().any(|line| line.mistaken) {
            SLIP_LINES
        } else {
            1
        };
        let text = narration(view, text_width).len() as u16;
        let least_foot = if two_columns { text.max(least_code) } else { text + least_code };

        // The title, the ruler, the keys and a caption for each band are always there.
        let mut free = area.height - 3 - bands;
        let mut take = |wanted: u16, each: u16| {
            let taken = wanted.min(free / each);
            free -= taken * each;
            taken
        };
        let mut shown = take(rows.min(3), bands);
        let note = take(note(view, width - 1).len() as u16, 1);
        // A side may follow a cell to other columns, and then the first band's ruler will not do.
        let mut rulers = 1 + take((bands - 1) * u16::from(2 * cols + 1 > panel), 1);
        // Most narrations fit this, so the boards keep their size from step to step.
        let mut foot = take(least_foot.max(4 + bands), 1);
        // One program has its legend in the sidebar where need be.
        let mut legend = take(bands - 1, 1);
        shown += take(rows.min(if bands == 1 { 15 } else { 5 }) - shown, bands);
        legend += take(1 - legend, 1);
        foot += take(code_lines.min(USUAL_CODE).saturating_sub(foot) * u16::from(two_columns), 1);
        shown += take(rows - shown, bands);
        rulers += take(bands - rulers, 1);
        foot += take(code_lines.saturating_sub(foot) * u16::from(two_columns), 1);
        // A small board's band grows to hold the sidebar, and what is left over is air.
        let padding = take(9u16.saturating_sub(shown), bands);
        let air = take(1, bands + 1);
        foot += take(7u16.saturating_sub(foot), 1);

        let mut y = area.y;
        let mut next = |height: u16, air: u16| {
            y += height + air;
            Rect { y: y - height - air, height, ..area }
        };
        let (title, note) = (next(1, 0), next(note, air));
        let bands = (0..bands)
            .map(|band| next(1 + u16::from(band < rulers) + shown + padding, air))
            .collect();
        let (legend, foot, keys) = (next(legend, 0), next(foot, 0), next(1, 0));
        let (code, narration) = if two_columns {
            (
                Rect { width: code_width, ..foot },
                Rect { x: foot.x + code_width + 2, width: text_width, ..foot },
            )
        } else {
            let height = least_code.min(foot.height.saturating_sub(text).max(1));
            (
                Rect { height, ..foot },
                Rect { y: foot.y + height, height: foot.height.saturating_sub(height), ..foot },
            )
        };
        let room = Size::new(shown.into(), ((panel - 1) / 2).into());
        let note = Rect { x: note.x + 1, width: note.width - 1, ..note };
        Self { title, note, bands, rulers, legend, code, narration, keys, room, gutter, panel }
    }
}

/// Each side's sentences begin a line, in that side's color where it goes wrong.
pub fn narration(view: &StepView, width: u16) -> Vec<Line<'static>> {
    let notice = view.notice.iter().map(|notice| (notice, theme::NOTICE));
    let style = |side: &Side| if side.differs { theme::YOURS } else { theme::PLAIN };
    let parts = notice.chain(view.sides.iter().map(|side| (&side.narration, style(side))));
    let parts = parts.filter(|(text, _)| !text.is_empty());
    parts.flat_map(|(text, style)| chrome::wrapped(text, width, style)).collect()
}

pub fn note(view: &StepView, width: u16) -> Vec<Line<'static>> {
    view.note.iter().flat_map(|note| chrome::wrapped(note, width, theme::PLAIN)).collect()
}
