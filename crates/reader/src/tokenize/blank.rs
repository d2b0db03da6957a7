//! Rows in which the empty cell is a blank.

use std::rc::Rc;

use super::picture::{FIGURE, Picture, Spacing, are_blank, figures, has_words};
use super::slots::{Extent, Slots};
use super::template::{Match, RULE_LENGTH, Template, is_near};
use crate::hints::Hints;
use crate::rows::{Condition, Ink, Mark, Marks, OddLine, Pair, Row, RowKind, Rows};
use crate::symbol::{draws_frames, draws_rules};
use crate::text::{Cleaning, Text};
use crate::thresholds::{HEADING_DIGITS, RING};

/// Stands for empty cells that are taken for granted, where others are seen.
const ASSUMPTIONS: usize = 1;

/// Where every line has a tag, a command and its answer may still lack one.
const TAGGED_FOR_EACH_OTHER: usize = 20;

pub fn rows(text: &Text, pair: &Pair, hints: &Hints) -> Vec<Rows> {
    let mut all = Vec::new();
    for spacing in Spacing::likely(text, pair) {
        let picture = Picture::new(text, pair, spacing);
        let may_be_frame = pair.figure().is_some_and(draws_frames);
        let redrawn = may_be_frame.then(|| picture.with_frame_redrawn()).flatten();
        for picture in [Some(picture), redrawn].iter().flatten() {
            for template in Template::likely(picture, hints) {
                let found = matches(picture, &template, hints);
                let has_words = found.iter().any(|row| row.has_words);
                for takes_words in [false, true].into_iter().take(1 + usize::from(has_words)) {
                    let found: Vec<Match> =
                        found.iter().filter(|it| takes_words || !it.has_words).copied().collect();
                    all.extend(at_each_pitch(picture, &template, &found, hints));
                }
            }
        }
    }
    all
}

/// The lines that hold rows, without the rules and the banner that are drawn as organisms are.
///
/// ```text
/// *******        a rule
///   * *          a row
/// ```
fn matches(picture: &Picture, template: &Template, hints: &Hints) -> Vec<Match> {
    let size = hints.size();
    let too_long = size.map_or(usize::MAX, |size| size.cols.max(size.rows) + RING + 1);
    let is_rule = |row: &Match| template.is_trimmed() && picture.is_solid(row.line, too_long);
    let lines = 0..picture.text.len();
    let mut found: Vec<Match> =
        lines.filter_map(|at| template.find(picture, at)).filter(|it| !is_rule(it)).collect();
    if template.is_trimmed() && template.cleaning == Cleaning::Untouched {
        let least = size.map_or(hints.least().rows, |size| {
            size.rows.min(size.cols).saturating_sub(RING).max(hints.least().rows)
        });
        let runs = found.chunk_by(|above, below| below.line == above.line + 1);
        let banner: usize = runs.map(<[Match]>::len).take_while(|&len| len < least).sum();
        found.drain(..banner);
    }
    found
}

/// The rows that were `found`, once for each width that a cell may have.
///
/// ```text
/// | X   X |        X...X in cells of one column, or X.X in cells of two
/// ```
fn at_each_pitch(
    picture: &Picture,
    template: &Template,
    found: &[Match],
    hints: &Hints,
) -> Vec<Rows> {
    let text = picture.text;
    let cols = hints.size().map_or(RULE_LENGTH, |size| size.cols);
    let is_numbered = template.cleaning == Cleaning::Unnumbered;
    let is_long_rule =
        |row: &Match| !is_numbered && picture.is_solid(row.line, RULE_LENGTH.min(cols + 1));
    let extent = Extent::of(picture, template, found.iter().filter(|row| !is_long_rule(row)));
    let written = (0..text.len()).filter(|&at| has_words(picture.line(at)));
    // The blank inside `=== Step 2 ===` is no indent.
    let printed = |at: usize| match text.right_margin(at) {
        "" => picture.line(at),
        _ => text.whole(at).as_bytes(),
    };
    let indents = written.map(|at| printed(at).iter().take_while(|&&it| it == b' ').count());
    let indent = crate::tally::commonest(indents).map_or(0, |(indent, _)| indent);

    // A tag shows that an empty line is a row, unless every line has one.
    let is_like_other_lines = template.cleaning == Cleaning::Untouched
        || text.lines.iter().filter(|it| it.cleaning == Cleaning::Untouched).count()
            * TAGGED_FOR_EACH_OTHER
            < text.len()
            && (0..text.len()).any(|at| {
                text.lines[at].cleaning == template.cleaning && has_words(picture.line(at))
            });
    let mut all = Vec::new();
    // Organisms in one column allow any pitch, but a long file gets only the first few.
    let mut room = hints.limits().bytes * 2;
    for slots in Slots::likely(picture, template, found, &extent, hints) {
        let needed = slots.count.saturating_mul(found.len());
        if needed == 0 || needed > room {
            continue;
        }
        room /= 2;
        let (mut marks, mut rows) = (Marks::default(), Vec::new());
        for row in found {
            let first = marks.begin_line(row.line);
            let held = add_marks(picture, template, row, &slots, &mut marks.all);
            let kind = match held {
                _ if is_numbered => RowKind::Certain,
                0 if template.is_trimmed() && is_like_other_lines && !extent.is_empty() => {
                    RowKind::Gap
                }
                0 if has_grid_lines(template, &slots) => RowKind::Uniform,
                0 => RowKind::Margin,
                _ if is_long_rule(row)
                    || (picture.is_solid(row.line, cols)
                        && picture.pair.figure().is_some_and(draws_rules)) =>
                {
                    RowKind::Rule
                }
                _ => RowKind::Certain,
            };
            // A rule of touching symbols is no row of spaced ones.
            if held == figures(&picture.line(row.line)[row.from..row.to]) || !is_long_rule(row) {
                // Any title has blanks beside it, and any heading a number.
                let is_chance = row.has_words && (held == 0 || picture.pair.has_digits());
                let weight = u32::from(!is_chance);
                rows.push(Row { weight, ..Row::new(row.line, first, row.across, kind) });
            }
        }
        let last = picture.line(text.len() - 1);
        let is_last_a_row = rows.last().is_some_and(|row| row.line() + 1 == text.len());
        let mut rows = Rows {
            windows: slots.windows(template, &extent, indent, hints),
            odd_lines: odd_lines(picture, template, &rows),
            assumptions: ASSUMPTIONS
                + usize::from(found.iter().any(|row| row.has_words || row.across > 1)),
            is_open_ended: (template.is_trimmed()
                || template.ink.is_empty() && picture.is_stripped())
                && is_last_a_row
                && last.contains(&FIGURE)
                && !text.has_crashed,
            ..Rows::new(picture.pair, Rc::new(marks), rows, slots.count)
        };
        // Uneven columns, or words beside a row, give boards of any size at all.
        if slots.first >= template.ink.len() as isize {
            rows.condition = Condition::AssignedSizeOrStart;
        }
        all.push(rows);
    }
    all
}

/// Adds a mark for each slot of each board in a row, and gives the number of its organisms.
fn add_marks(
    picture: &Picture,
    template: &Template,
    row: &Match,
    slots: &Slots,
    marks: &mut Vec<Mark>,
) -> usize {
    let (line, characters) = (&picture.line(row.line)[..row.to], picture.characters(row.line));
    let mut held = 0;
    for board in 0..row.across {
        let first =
            (row.at + board * template.stride.unwrap_or(0)).saturating_add_signed(slots.first);
        marks.extend((0..slots.count).map(|slot| {
            let column = first + slot * slots.pitch;
            let is_figure = line.get(column) == Some(&FIGURE);
            held += usize::from(is_figure);
            let character = characters.as_ref().and_then(|all| all.get(column)).unwrap_or(&column);
            Mark::new(*character, if is_figure { Ink::Figure } else { Ink::Ground })
        }));
    }
    held
}

/// Whether there is ink between the cells, so that an empty row shows them and is no margin.
fn has_grid_lines(template: &Template, slots: &Slots) -> bool {
    let from = slots.first.max(0) as usize;
    let to = (slots.first + ((slots.count - 1) * slots.pitch) as isize).max(0) as usize;
    template.ink.get(from..to.min(template.ink.len())).is_some_and(|ink| !are_blank(ink))
}

/// The lines that are no rows, but have organisms or nearly the ink of one.
///
/// ```text
/// |  X  |
/// |  X   |       odd
/// Gen 2          not
/// ```
fn odd_lines(picture: &Picture, template: &Template, rows: &[Row]) -> Vec<OddLine> {
    let mut rows = rows.iter().map(Row::line).peekable();
    let others = (0..picture.text.len()).filter(|line| rows.next_if_eq(line).is_none());
    let is_odd = |&index: &usize| {
        let line = picture.line(index);
        let is_drawn =
            line.contains(&FIGURE) && !has_words(line) && !line.iter().any(u8::is_ascii_digit);
        let is_number = picture.pair.has_digits()
            && line.trim_ascii().len() <= HEADING_DIGITS
            && !(template.ink.is_empty() && line.starts_with(b"  "));
        (is_drawn && !is_number && !picture.is_solid(index, RULE_LENGTH)) || is_near(template, line)
    };
    others.filter(is_odd).map(|line| OddLine { line, cells: 0, kind: RowKind::Certain }).collect()
}
