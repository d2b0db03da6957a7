//! The ways to walk through rows that are not lines, where the cells cannot just be counted off:
//! numbers stand among them, or the empty ones are blanks.
//!
//! ```text
//! Row 1: 0 1 0  1 Row 2: 0 0 0  0        1 . X . .        |X  | | X | |   |
//!                                        . X
//! ```

use super::alphabet::Alphabet;
use super::cursor::Spacing;
use super::fields::words;
use super::lexer::Lexer;
use super::walk::{Cells, Numbers, Walk};
use super::walked;
use super::wrapped::sizes;
use crate::appearance::Lines;
use crate::hints::Hints;
use crate::place::Place;
use crate::remark::Remark;
use crate::rows::{Condition, Figure, Ink, Pair, Rows, count};
use crate::symbol::{is_bar, is_filler};
use crate::tally::commonest;
use crate::text::{TITLE_LINES, Text};

/// The lines with organisms that show how the cells are spaced.
const SAMPLE_LINES: usize = 100;
/// The most columns between two cells, and before the first of a line.
const WIDEST_GAP: usize = 8;
const DEEPEST_INDENT: usize = 12;
/// The columns that two sides of a frame add between the rows of a line: `X | | X`.
const WIDEST_SIDES: usize = 5;

pub fn between_numbers(text: &Text, alphabet: &Alphabet, hints: &Hints) -> Vec<Rows> {
    let (lexer, pair) = (Lexer::new(alphabet, false), &alphabet.pair);
    let tops = tops(text, text.len());
    let mut all = Vec::new();
    for size in hints.size().into_iter().flat_map(sizes) {
        let condition = if hints.fits(size) { Condition::None } else { Condition::Start };
        for numbers in Numbers::SOME {
            let walk = Walk { text, pair, size, numbers, cells: Cells::Visible(&lexer) };
            all.extend(walked::rows(&walk, &tops).map(|rows| Rows { condition, ..rows }));
        }
    }
    // Any numbers at all can be taken for ages.
    all.retain(|rows| !pair.has_ages() || count(&rows.marks.all, Ink::Ground) > 0);
    all
}

/// Tries each spacing that leaves no organism between the cells, and no room for a row in a line
/// unless a whole board is there.
pub fn among_blanks(text: &Text, pair: &Pair, hints: &Hints) -> Vec<Rows> {
    // All the organisms of the start have the age 1.
    let figure = pair.figure().or((pair.figure == Figure::Digit).then_some("1"));
    let Some((size, figure)) = hints.size().zip(figure) else { return Vec::new() };
    let width = figure.chars().count();
    let line = |index: usize| text.with_numbers(index).0;
    let may_be_margin = |c: char| is_filler(c) || c.is_alphanumeric() || matches!(c, '.' | '#');
    let is_drawn = |&index: &usize| {
        text.line(index).contains(figure)
            && line(index).split(figure).all(|part| part.chars().all(may_be_margin))
            && words(line(index)).next().is_none()
    };
    let drawn: Vec<usize> = (0..text.len()).filter(is_drawn).take(SAMPLE_LINES).collect();
    let len = |index: usize| line(index).chars().count();
    let Some((usual, _)) = commonest(drawn.iter().map(|&at| len(at))) else { return Vec::new() };
    let usual_lines = drawn.iter().copied().filter(|&at| len(at) == usual);
    let tops = tops(text, usual_lines.clone().next().map_or(0, |first| first + 1));

    let parts = |index: usize| line(index).split(figure).map(|part| part.chars().count());
    let between = usual_lines.flat_map(|at| parts(at).take(parts(at).count() - 1).skip(1));
    let widest = between.fold(WIDEST_GAP.min(usual - width), usize::min);
    let deepest = drawn.iter().filter_map(|&at| parts(at).next()).fold(DEEPEST_INDENT, usize::min);
    let has_sides = tops.iter().any(|&at| line(at).contains(|c| is_bar(c) || c == '['));
    let body =
        commonest(drawn.iter().map(|&at| text.line(at).chars().count())).map_or(0, |it| it.0);
    let mut all = Vec::new();
    for (gap, indent) in (0..=widest).flat_map(|gap| (0..=deepest).map(move |it| (gap, it))) {
        let row = size.cols * (width + gap) - gap;
        let lines = match usual {
            _ if usual >= size.rows * row => Lines::RunTogether,
            _ if usual < indent + 2 * width + gap => Lines::CellPerLine,
            _ if body < indent + row + WIDEST_SIDES => Lines::Wrapped,
            _ => continue,
        };
        let is_flat = lines == Lines::RunTogether;
        for numbers in [Numbers::NONE].into_iter().chain(Numbers::SOME) {
            let has_margin = has_sides || numbers.before || numbers.after && is_flat;
            let is_bare = !has_margin || lines == Lines::CellPerLine;
            let bare = if is_flat { gap } else { indent };
            let leads = if is_bare { bare..=bare } else { 0..=indent.max(gap) + WIDEST_SIDES };
            for lead in leads {
                let cells = Cells::Blank(Spacing { lines, width, gap, lead, indent });
                let Some(mut rows) =
                    walked::rows(&Walk { text, pair, size, numbers, cells }, &tops)
                else {
                    continue;
                };
                rows.windows[0].distance = lead.abs_diff(bare);
                all.push(rows);
            }
        }
    }
    note_unsure_edges(text, &mut all);
    all
}

/// Where spacings that each read the whole text give different boards, says where the first cell is.
fn note_unsure_edges(text: &Text, all: &mut [Rows]) {
    let inks = |rows: &Rows| rows.marks.all.iter().map(|mark| mark.ink()).collect::<Vec<_>>();
    let mut whole = all.iter().filter(|rows| rows.faults.is_empty()).map(inks);
    if whole.next().is_some_and(|first| whole.any(|other| other != first)) {
        for rows in all {
            let line = text.place(rows.rows[0].line());
            let corner = Place { column: line.column + rows.marks.all[0].column(), ..line };
            rows.remarks.push(Remark::Margin { corner });
        }
    }
}

fn tops(text: &Text, end: usize) -> Vec<usize> {
    (0..end).filter(|&at| !text.with_numbers(at).0.is_empty()).take(TITLE_LINES).collect()
}
