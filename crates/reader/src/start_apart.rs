//! Reads an output whose start is drawn otherwise than the rest, as a statement of its own may do.
//!
//! ```text
//! The start:      Generation 1
//! 0 0 0           .X.
//! 1 1 1           .X.
//! 0 0 0           .X.
//! ```
//!
//! The best reading of the whole text then holds only the start, or only the rest. So the start
//! ends either above its first board or with it, and the two parts are read apart.

use std::mem::discriminant;
use std::ops::Range;

use lifeteach_reference::Size;

use crate::clean::Cleaned;
use crate::deliver::Delivery;
use crate::hints::{Hints, Symbols};
use crate::likeness::{NEAR, Start};
use crate::rank::Winner;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::rows::Rows;
use crate::stages::{best_readings, boards_from, boards_of};
use crate::symbol::{draws_rules, has_prose};
use crate::thresholds::RING;

/// Nothing, unless the text has two such parts.
pub fn read(
    cleaned: &Cleaned,
    winner: &Winner,
    hints: &Hints,
) -> Option<Result<Delivery, Refusal>> {
    let grouping = &winner.grouping;
    let first = grouping.lines(grouping.places().next()?);
    let (count, is_start) = (grouping.places().count(), winner.likeness.best() >= NEAR);
    // A later board is like the start too where the colony keeps its shape, and then one is missing.
    if is_start && grouping.is_whole() && count >= hints.boards.max(2) {
        return None;
    }
    // The symbols that were named are those of the part that won.
    let unnamed = Hints { named: Symbols::default(), ..hints.clone() };
    let rest = |from: usize, hints: &Hints| {
        let hints = Hints { boards: hints.boards.saturating_sub(1).max(1), ..hints.clone() };
        boards_from(cleaned, from, &hints)
    };
    let is_tall_enough = |lines: Range<usize>| lines.len() >= grouping.size().rows;
    // A damaged board can often be read whole if some lines are skipped, or taken for blanks, or if
    // its outermost empty cells are taken for a ring.
    let is_sound = |part: &Delivery| {
        let is_plain = !has_blanks(part) && part.spans[0].len() == grouping.size().rows;
        let is_empty_cell = |symbol: char| grouping.rows.pair.ground.contains(symbol);
        let has_ring = part
            .remarks
            .iter()
            .any(|it| matches!(*it, Remark::Border { symbol } if is_empty_cell(symbol)));
        part.boards[0].board.size() == grouping.size()
            && !has_ring
            && (grouping.is_whole() || is_plain)
    };

    let above = is_tall_enough(0..first.start).then(|| lone_board(cleaned, first.start, &unnamed));
    // To pass over a first board that is damaged would blame the program for not printing it.
    let is_only_short = grouping.is_whole() && hints.fits(grouping.size()) && count < hints.boards;
    let lacks_first = winner.may_lack_first_board(hints);
    match above.flatten() {
        Some(Ok(start)) if is_sound(&start) => {
            return match rest(start.spans[0].end, hints) {
                Ok(rest) => join(cleaned, start, rest).map(Ok),
                Err(refusal) => Some(Err(refusal)),
            };
        }
        Some(Ok(start)) if is_only_short => {
            let (first, expected) = (&start.boards[0], grouping.size());
            let found = first.board.size();
            let off = found.rows.abs_diff(expected.rows).max(found.cols.abs_diff(expected.cols));
            // The heading below it is the next board's, so it is read again without that.
            let is_headed = || {
                lone_board(cleaned, start.spans[0].end, &unnamed)
                    .is_some_and(|it| it.is_ok_and(|alone| alone.boards[0].label.is_some()))
            };
            let is_near = off <= RING && (lacks_first || is_like_start(&start, hints));
            if off > 0 && (is_near || is_headed()) {
                return Some(Err(Refusal::UnevenStart { line: first.line, found, expected }));
            }
        }
        Some(Err(damage)) if is_only_short && lacks_first => return Some(Err(damage)),
        _ => {}
    }
    let may_go_on = is_start
        && (count == 1 || !grouping.is_whole())
        && is_tall_enough(first.end..cleaned.text.len());
    let start = may_go_on.then(|| lone_board(cleaned, first.end, hints))??.ok()?;
    // A board of one symbol may be a few rules, unless it has a generation's heading.
    let is_no_rule = |it: &Delivery| has_both_symbols(it) || it.boards[0].label.is_some();
    // With no blank in any row, the empty cells are likelier to be left out than to be blanks.
    let shows_blank =
        |lines: &Range<usize>| lines.clone().any(|at| cleaned.text.line(at).contains(' '));
    let is_board =
        |it: &Delivery| is_no_rule(it) && (!has_blanks(it) || it.spans.iter().any(shows_blank));
    let rest = rest(first.end, &unnamed).ok().filter(|it| is_sound(it) && is_board(it))?;
    join(cleaned, start, rest).map(Ok)
}

fn is_like_start(part: &Delivery, hints: &Hints) -> bool {
    let likeness = Start::new(hints.start).map(|start| start.likeness(&part.boards[0].board));
    !hints.skips_start && likeness.is_some_and(|it| it.of_figures >= NEAR)
}

/// The board in the lines before `end`, if there is just one; or its one damaged row.
fn lone_board(cleaned: &Cleaned, end: usize, hints: &Hints) -> Option<Result<Delivery, Refusal>> {
    let part = cleaned.part(0..end);
    // Any heading or rule among empty lines is a board of blanks.
    let winner = best_readings(&part.text, hints)
        .next()
        .filter(|it| it.likeness.best() >= NEAR || !it.grouping.rows.pair.is_on_blanks())?;
    let Rows { rows, odd_lines, width, .. } = &*winner.grouping.rows;
    let is_one_board = hints.size() == Some(Size::new(rows.len() + odd_lines.len(), *width));
    match boards_of(&part, Some(winner), &Hints { boards: 1, ..hints.clone() }) {
        Ok(read) => (read.boards.len() == 1 && has_both_symbols(&read)).then_some(Ok(read)),
        Err(damage) => {
            (is_one_board && matches!(damage, Refusal::RaggedRow { .. })).then_some(Err(damage))
        }
    }
}

fn has_both_symbols(delivery: &Delivery) -> bool {
    delivery.appearance.alive.is_some() && delivery.appearance.dead.is_some()
}

fn has_blanks(delivery: &Delivery) -> bool {
    delivery.appearance.dead.as_ref().is_some_and(|dead| dead.trim().is_empty())
}

/// Whether the two parts have the same symbols, spacing and margins.
///
/// ```text
/// 0 1 0        0 1 0        . X .
/// 0 1 0        .X.          .X.
/// alike        not          not
/// ```
fn are_drawn_alike(cleaned: &Cleaned, start: &Delivery, rest: &Delivery) -> bool {
    let [own, next] = [start, rest].map(|it| cleaned.text.line(it.spans[0].start).trim());
    // Empty boards have no organism to compare, and their rows are shorter where its symbol is long.
    let is_spaced_alike = match has_both_symbols(rest) {
        true => own.chars().count() == next.chars().count(),
        false => own.split_whitespace().count() == next.split_whitespace().count(),
    };
    let [own_margin, next_margin] =
        [start, rest].map(|it| cleaned.text.lines[it.spans[0].start].cleaning);
    own_margin == next_margin
        && start.appearance.dead == rest.appearance.dead
        && (rest.appearance.alive.is_none() || rest.appearance.alive == start.appearance.alive)
        && (is_spaced_alike || has_blanks(start))
}

/// Whether the start has a row too many, which the rest would pass over as a rule above it.
///
/// ```text
/// 0 0 0
/// 1 1 1
/// 0 0 0
/// 0 0 0        the row too many
/// Generation 1
/// .X.
/// ```
fn has_row_below(cleaned: &Cleaned, start: &Delivery, rest: &Delivery) -> bool {
    let below = start.spans[0].end;
    let [last, next] = [below - 1, below].map(|at| cleaned.text.line(at).trim());
    let is_dead =
        |dead: &String| !dead.trim().is_empty() && !draws_rules(dead) && next.contains(dead);
    below < rest.spans[0].start
        && next.chars().count() == last.chars().count()
        && !has_prose(next)
        && start.appearance.dead.as_ref().is_some_and(is_dead)
}

/// Nothing where the parts are drawn alike. Then it was damage that spoiled the whole reading, and
/// to cut the text there would hide it.
fn join(cleaned: &Cleaned, start: Delivery, mut rest: Delivery) -> Option<Delivery> {
    let (own, next) = (&start.boards[0], &rest.boards[0]);
    if are_drawn_alike(cleaned, &start, &rest)
        || own.board.size() != next.board.size()
        || has_row_below(cleaned, &start, &rest)
    {
        return None;
    }
    rest.remarks.push(Remark::StartApart { line: own.line });
    let is_new = |own: &Remark| rest.remarks.iter().all(|it| discriminant(it) != discriminant(own));
    let is_left_out = |it: &Remark| {
        matches!(it, Remark::Margin { .. } | Remark::Beside { .. } | Remark::Rule { .. })
    };
    let left_out: Vec<Remark> =
        start.remarks.into_iter().filter(is_left_out).filter(is_new).collect();
    rest.remarks.extend(left_out);
    rest.boards.splice(..0, start.boards);
    rest.spans.splice(..0, start.spans);
    Some(rest)
}
