//! Stage 4: ranks the readings of a text by one ordered score.

use std::cmp::Reverse;

use lifeteach_reference::Board;

use crate::continuity::{changes, orphans};
use crate::grouping::Grouping;
use crate::hints::Hints;
use crate::likeness::{Likeness, NEAR, Start};
use crate::rows::{Condition, Ink, RowKind, Rows, is_uniform};
use crate::text::Text;

/// What a line in a board counts for, beside one that only looks like a row: more if the board has
/// the assigned size, and more again if the boards begin with the start. Chance gives the first
/// more often than the second.
const IN_A_BOARD: usize = 2;
const AT_ASSIGNED_SIZE: usize = 3;
const AFTER_THE_START: usize = 4;
/// What a line counts for if the rows differ from one another, as in Life; if they all hold one
/// symbol, as rules do; and if they are all one pattern, as grid lines are.
const VARIED: usize = 4;
const UNIFORM: usize = 2;
const REPEATED: usize = 1;
/// A lesser likeness to the start is chance, and does not move the edges of a board.
const TELLING_LIKENESS: usize = 650;
/// The boards that are compared with one another where only a period divides them.
const COMPARED_BOARDS: usize = 16;
/// One organism in this many may seem to come from nowhere before the period is doubted.
const ORPHAN_SHARE: usize = 5;

/// The fields are compared in this order, and more is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The row-like text that the reading accounts for, which is the most where the least is left
    /// unexplained.
    explained: usize,
    has_no_leftovers: bool,
    /// The likeness of the first board, if it is the start or very nearly.
    as_start: (usize, bool),
    assumptions: Reverse<usize>,
    drift: Reverse<usize>,
    likeness: usize,
    /// How far the boards are from where they would be expected.
    distance: Reverse<usize>,
}

/// The best reading so far.
pub struct Winner {
    pub grouping: Grouping,
    /// How like the start its first board is.
    pub likeness: Likeness,
    score: Score,
}

/// The best of the readings, which come in one batch for each guess at the symbols.
pub fn best(text: &Text, batches: impl Iterator<Item = Vec<Grouping>>, hints: &Hints) -> Option<Winner> {
    let start = Start::new(hints.start);
    if std::env::var("RD").is_ok() { (0..text.len().min(30)).for_each(|i| eprintln!("{:?} {:?}", text.line(i), text.lines[i].cleaning)); } // DEBUG
    let inked_lines = (0..text.len()).filter(|&index| !text.is_blank(index)).count();
    let mut best: Option<Winner> = None;
    for batch in batches {
        for grouping in batch {
            let to_beat = best.as_ref().map_or(0, |best| best.score.explained);
            let Some(rival) = weigh(grouping, start.as_ref(), hints, to_beat) else { continue };
            if std::env::var("RD").is_ok() { let g = &rival.grouping; eprintln!("{:?} {} x{} w{} {:?} {:?} odd={:?} mis={:?}", g.rows.pair, g.size(), g.boards.tops.len(), g.rows.width, g.window, rival.score, g.boards.leftovers.odd_line, g.boards.leftovers.misfit); } // DEBUG
            if best.as_ref().is_none_or(|best| rival.score > best.score) {
                best = Some(rival);
            }
        }
        if best.as_ref().is_some_and(|best| leaves_no_room(best, inked_lines, hints)) {
            break;
        }
    }
    best
}

/// Scores a reading, unless it cannot explain as much as `to_beat` or is too far-fetched.
fn weigh(grouping: Grouping, start: Option<&Start>, hints: &Hints, to_beat: usize) -> Option<Winner> {
    let (rows, boards) = (&grouping.rows, &grouping.boards);
    let fits = hints.fits(grouping.size());
    let in_boards = boards.explained * IN_A_BOARD * if fits { AT_ASSIGNED_SIZE } else { 1 };
    if (in_boards * AFTER_THE_START + boards.leftovers.lines) * VARIED < to_beat.max(1) {
        return None;
    }
    let first = grouping.places().next().map(|place| grouping.board(place, Ink::Figure));
    let mut likeness = start.zip(first).map_or_else(Likeness::default, |(start, first)| start.likeness(&first));
    // Where one board is all that is assigned, it is a later one, and any likeness is chance.
    if hints.boards == 1 && grouping.window.is_assumed && grouping.places().count() == 1 && rows.pair.is_on_blanks() {
        likeness = Likeness::default();
    }
    // Blanks are the organisms only where the edges show.
    if grouping.window.is_assumed && grouping.boards.left_out.is_some() && rows.pair.is_on_blanks() {
        likeness.of_ground = 0;
    }
    let is_start = likeness.best() >= NEAR;
    let drift = if boards.is_periodic { drift(&grouping) } else { Some(0) };
    let is_met = drift.is_some()
        && match rows.condition {
            Condition::None => true,
            Condition::AssignedSize => fits,
            Condition::Start => is_start,
            Condition::AssignedSizeOrStart => fits || is_start || hints.size().is_none(),
        };
    if !is_met && !rows.pair.is_on_blanks() || (grouping.window.stray_line.is_some() && !is_start) {
        return None;
    }
    let (grouping, in_boards) = if is_met { (grouping, in_boards) } else { (grouping.without_boards(), 0) };
    let (rows, boards) = (&grouping.rows, &grouping.boards);
    let is_start = is_start && is_met;
    let lines = in_boards * if is_start { AFTER_THE_START } else { 1 } + boards.leftovers.lines;
    let score = Score {
        explained: lines * if is_start { VARIED } else { variety(rows) },
        has_no_leftovers: grouping.is_whole(),
        as_start: if is_start { (likeness.best(), !likeness.is_transposed) } else { (0, false) },
        assumptions: Reverse(rows.assumptions + boards.assumptions + usize::from(hints.size().is_some_and(|it| it != grouping.size()))),
        drift: Reverse(drift.unwrap_or(0)),
        likeness: if likeness.of_figures >= TELLING_LIKENESS { likeness.of_figures } else { 0 },
        distance: Reverse(grouping.window.distance + boards.above),
    };
    Some(Winner { grouping, likeness, score })
}

fn variety(rows: &Rows) -> usize {
    let mut marks = rows.rows.iter().map(|row| rows.marks_of(row)).map(|marks| (marks, is_uniform(marks)));
    let Some((first, is_first_uniform)) = marks.next() else { return UNIFORM };
    let is_like_first = |other: &[crate::rows::Mark]| other.iter().zip(first).all(|(a, b)| a.ink() == b.ink());
    match marks.all(|(other, is_uniform)| is_like_first(other) || (is_uniform && is_first_uniform)) {
        false => VARIED,
        true if is_first_uniform => UNIFORM,
        true => REPEATED,
    }
}

/// How much the first boards differ from one another; or nothing, if they jump about so much that
/// the period must be wrong.
fn drift(grouping: &Grouping) -> Option<usize> {
    let places = grouping.places().take(COMPARED_BOARDS);
    let boards: Vec<Board> = places.map(|place| grouping.board(place, Ink::Figure)).collect();
    let sum = |of: fn(&Board, &Board) -> usize| boards.windows(2).map(|it| of(&it[0], &it[1])).sum::<usize>();
    let organisms: usize = boards.iter().skip(1).map(Board::population).sum();
    let has_gaps = grouping.rows.rows.iter().any(|row| row.kind == RowKind::Gap);
    let is_disjointed = has_gaps && sum(orphans) > 1 && sum(orphans) * ORPHAN_SHARE > organisms;
    (!is_disjointed).then(|| sum(changes) * COMPARED_BOARDS / boards.len().saturating_sub(1).max(1))
}

/// Whether the boards are so sure, and fill so much of the text, that no other guess could win.
fn leaves_no_room(best: &Winner, inked_lines: usize, hints: &Hints) -> bool {
    /// Other symbols make so many cells of a row only if they are its own.
    const SURE_WIDTH: usize = 12;
    let Grouping { rows, boards, .. } = &best.grouping;
    let is_start = best.likeness.best() >= NEAR;
    let is_plain = rows.assumptions == 0 && rows.width >= SURE_WIDTH && variety(rows) == VARIED && rows.pair.symbols().eq([".", "X"]);
    let is_sure = is_start && hints.fits(best.grouping.size()) && best.grouping.is_whole();
    (is_sure && boards.explained * 3 > inked_lines && best.likeness.best() == crate::likeness::SAME && boards.tops.len() > 1 && (boards.explained * 2 > inked_lines || rows.width >= SURE_WIDTH))
        || (is_plain && boards.explained * 4 > inked_lines * 3)
}
