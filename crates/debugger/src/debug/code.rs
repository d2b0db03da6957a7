//! The pane at the lower left: as much of the pseudocode as fits, or else an observation.

use lifeteach_report::step::{CodeLine, Side, StepView, terminal};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::{chrome, theme};

/// The columns for the marks before each line.
const GUTTER: usize = 2;

/// The pane's lines, at most `height` of them.
pub fn pane(view: &StepView, sides: &[Side], width: u16, height: u16) -> Vec<Line<'static>> {
    let code = &sides[sides.len() - 1].code;
    match view.observations.iter().position(|observation| observation.current) {
        Some(index) if code.is_empty() => {
            let title = terminal::observation(index, view.observations.len());
            let text = chrome::wrapped(&view.observations[index].message, width - 1, theme::PLAIN);
            let lines = [Line::styled(title, theme::STRONG)].into_iter().chain(text);
            lines.map(|line| Line::from(format!(" {line}")).style(line.style)).collect()
        }
        _ if code.is_empty() => folded(&view.sides[0].code, width.into(), height.into()),
        _ => folded(code, width.into(), height.into()),
    }
}

/// The current line comes first, then the mistaken ones, and then those that are nearest to them.
fn folded(code: &[CodeLine], width: usize, height: usize) -> Vec<Line<'static>> {
    let texts = code.iter().flat_map(|line| [Some(&line.text), line.right.as_ref()]).flatten();
    // The tight form has half the indents, and a blank that keeps any line clear of its marks.
    let is_tight = texts.into_iter().any(|text| GUTTER + text.len() > width)
        || code.iter().any(|line| line.mistaken && !line.text.starts_with(' '));
    let drawn: Vec<Vec<Line>> = code.iter().map(|line| rows(line, width, is_tight)).collect();
    let current = code.iter().position(|line| line.current).unwrap_or(0);
    let is_needed = |&index: &usize| index == current || code[index].mistaken;
    let mut by_need: Vec<usize> = (0..code.len()).collect();
    by_need.sort_by_key(|&index| {
        let distances = (0..code.len()).filter(is_needed).map(|needed| needed.abs_diff(index));
        (distances.min(), index.abs_diff(current))
    });

    let join = |shown: &[usize]| {
        let mut lines = Vec::new();
        for (nth, &index) in shown.iter().enumerate() {
            let follows_gap = nth > 0 && shown[nth - 1] + 1 < index;
            lines.extend(follows_gap.then(|| Line::styled("     ⋮", theme::FAINT)));
            lines.extend_from_slice(&drawn[index]);
        }
        lines
    };
    let mut shown: Vec<usize> = Vec::new();
    for index in by_need {
        let mut more = [&shown[..], &[index]].concat();
        more.sort_unstable();
        let is_beside_shown = shown.iter().any(|other| other.abs_diff(index) == 1);
        if shown.is_empty() || (is_needed(&index) || is_beside_shown) && join(&more).len() <= height
        {
            shown = more;
        }
    }
    join(&shown)
}

/// One line, and below a mistaken one the right one.
fn rows(line: &CodeLine, width: usize, is_tight: bool) -> Vec<Line<'static>> {
    let marked = |text: &str, marks: [Span<'static>; 2], style: Style| {
        let words = text.trim_start();
        let indent = text.len() - words.len();
        let indent = if is_tight { indent / 2 + 1 } else { indent };
        let parts = textwrap::wrap(words, width.saturating_sub(GUTTER + indent).max(1));
        let row = |(nth, part): (usize, &_)| {
            let marks = if nth == 0 { marks.to_vec() } else { vec![Span::raw("  ")] };
            let text = [Span::raw(" ".repeat(indent)), Span::styled(format!("{part}"), style)];
            Line::from_iter(marks.into_iter().chain(text))
        };
        parts.iter().enumerate().map(row).collect::<Vec<_>>()
    };
    let style = if line.mistaken { theme::WRONG.not_bold() } else { theme::PLAIN };
    let marks = [
        Span::styled(if line.current { "►" } else { " " }, theme::NOTICE),
        Span::styled(if line.mistaken { "!" } else { " " }, theme::WRONG),
    ];
    let mut rows =
        marked(&line.text, marks, if line.current { style.bold().reversed() } else { style });
    if let Some(right) = &line.right {
        rows.extend(marked(
            right,
            [Span::raw(" "), Span::styled("✓", theme::RIGHT)],
            theme::RIGHT.not_bold(),
        ));
    }
    rows
}
