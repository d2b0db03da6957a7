//! The cell in hand close up: what each neighbor added, the running sum, and the law.

use lifeteach_report::step::{Lit, Side, StepView, terminal};
use ratatui::text::{Line, Span};

use crate::theme;

/// As much as fits in `height` lines. The sum and the law come first.
pub fn lines(view: &StepView, side: &Side, height: u16) -> Vec<Line<'static>> {
    let Some([row, col]) = view.cell else { return Vec::new() };
    let is_wrong = side.differs && !side.differs_later;
    let style = if is_wrong { theme::WRONG } else { theme::STRONG };
    let flag = if is_wrong { " !" } else { "" };
    let sum = side.sum.map(|sum| terminal::sum(sum, view.scatters));
    // The flag goes on the last line that has something to say.
    let sum = sum.map(|sum| format!(" {sum}{}", if side.outcome.is_none() { flag } else { "" }));
    let outcome = side.outcome.map(|outcome| format!(" {outcome}{flag}"));

    let mut lines = Vec::new();
    let is_counted =
        side.working.is_some() || (view.scatters && side.outcome.is_none() && view.generation > 0);
    if height >= 12 {
        lines
            .extend([Line::styled(format!(" cell ({row},{col})"), theme::STRONG), Line::default()]);
    }
    if height >= 5 && is_counted {
        lines.extend((-1..=1).map(|down| block_row(view, side, down)));
    }
    if let Some(working) = side.working.as_ref().filter(|_| height >= 15) {
        // Three terms to a line, and without the total, which follows.
        let words: Vec<&str> = working.split(' ').take_while(|&word| word != "=").collect();
        let mut terms: Vec<Line> =
            words.chunks(6).map(|words| format!(" {}", words.join(" ")).into()).collect();
        terms.resize(terms.len().max(3), Line::default());
        lines.push(Line::default());
        lines.extend(terms);
    }
    lines.extend([sum, outcome].into_iter().flatten().map(|text| Line::styled(text, style)));
    lines
}

/// One row of the 3 by 3 block, with what each place has added so far.
fn block_row(view: &StepView, side: &Side, down: i8) -> Line<'static> {
    let place = |right: i8| {
        let terms: Vec<&Lit> = side.lit.iter().filter(|lit| lit.offset == [down, right]).collect();
        let value: i32 = terms.iter().map(|lit| lit.value).sum();
        let style = if terms.iter().any(|lit| lit.current) { theme::JUST_LIT } else { theme::LIT };
        let sign = if view.scatters { '+' } else { ' ' };
        match (terms.is_empty(), [down, right] == [0, 0]) {
            (false, true) => Span::styled(format!("[{value}]"), style),
            (false, false) => {
                Span::styled(format!("{:>2} ", format!("{sign}{value}").trim()), style)
            }
            (true, true) => Span::styled(format!("[{}]", own_symbol(side)), theme::STRONG),
            (true, false) => Span::styled(" _ ", theme::FAINT),
        }
    };
    Line::from_iter([Span::raw(" ")].into_iter().chain((-1..=1).map(place)))
}

/// A window that has followed another cell may not hold the one in hand.
fn own_symbol(side: &Side) -> char {
    let mark = |[row, col]: [usize; 2]| {
        let marks = side.reading.marks.get(row.checked_sub(side.window.rows[0])?)?;
        marks.get(col.checked_sub(side.window.cols[0])?)
    };
    side.reading.focus.and_then(mark).map_or(' ', |&mark| theme::mark(mark).0)
}
