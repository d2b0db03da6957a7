//! Stage 4: ranks the readings of a text by one ordered score.

use std::cmp::Reverse;

use lifeteach_reference::Board;

use crate::continuity::{changes, orphans};
use crate::grouping::Grouping;
use crate::hints::Hints;
use crate::likeness::{Likeness, NEAR, SAME, Start};
use crate::rows::{Condition, Ink, Mark, REJOINED, RowKind, Rows, count, is_uniform};
use crate::symbol::{draws_frames, draws_rules};
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, is_bulk, is_most};

/// What a line in a board counts for, beside one that only looks like a row: more if the board has
/// the assigned size, and more again if the boards begin with the start. Chance gives the first
/// more often than the second.
const IN_A_BOARD: usize = 2;
const AT_ASSIGNED_SIZE: usize = 2;
const AFTER_THE_START: usize = 4;
/// The assumptions with which the assigned size no longer tells anything.
const FITTED_TO_ANY_SIZE: usize = 3;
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

/// Rows of this many cells are not found by chance with the wrong symbols.
const SURE_WIDTH: usize = 12;
/// The lines of text for each row that a sure reading may have. Grid lines and headings may
/// outnumber the rows, but only narrow ones could pass for boards.
const LINES_FOR_A_WIDE_ROW: usize = 3;
const LINES_FOR_A_NARROW_ROW: usize = 2;

/// A rival may begin one row or column further off. Any further, and a glider that is in the wrong
/// generation could be moved into place.
const RIVAL_DISTANCE: usize = 1;
/// The winner and its rivals. Organisms in one column allow many widths of cell.
const MOST_READINGS: usize = 40;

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
    has_assigned_count: bool,
}

/// The best reading, or one of its rivals.
pub struct Winner {
    pub grouping: Grouping,
    /// How like the start its first board is.
    pub likeness: Likeness,
    /// Its first board, with the figures for organisms.
    first: Option<Board>,
    score: Score,
}

impl Winner {
    /// Whether a board is wanting, and nothing shows that the first one is there.
    pub fn may_lack_first_board(&self, hints: &Hints) -> bool {
        let is_start = self.likeness.best() >= NEAR && !self.likeness.is_transposed;
        self.grouping.places().count() < hints.boards
            && if hints.skips_start { !hints.may_stop_early } else { !is_start }
    }

    /// Whether this explains as much as the `best`, where no start is printed that could choose.
    ///
    /// ```text
    /// -----        | X X X  |
    /// --X--
    /// -----        the rule may be above or below, and the spare blank on the left or the right
    /// -----
    /// ```
    fn is_rival_of(&self, best: &Self, hints: &Hints) -> bool {
        hints.skips_start
            && hints.size() == Some(self.grouping.size())
            && self.score.has_no_leftovers
            && self.grouping.boards.explained >= best.grouping.boards.explained
            && self.score.distance.0 <= best.score.distance.0 + RIVAL_DISTANCE
    }
}

/// The best of the readings, which come in one batch for each guess at the symbols, and then its rivals.
pub fn best(
    text: &Text,
    batches: impl Iterator<Item = Vec<Grouping>>,
    hints: &Hints,
) -> Vec<Winner> {
    let start = Start::new(hints.start);
    let inked_lines = text.inked_lines();
    let mut best: Vec<Winner> = Vec::new();
    for batch in batches {
        for grouping in batch {
            let Some(own) = weigh(grouping, start.as_ref(), hints, best.first()) else { continue };
            best.insert(best.partition_point(|other| other.score >= own.score), own);
            keep_rivals(&mut best, hints);
        }
        if best.first().is_some_and(|best| leaves_no_room(best, inked_lines, hints)) {
            break;
        }
    }
    best
}

/// Keeps the first of these `readings`, and the best of its rivals with each other first board.
fn keep_rivals(readings: &mut Vec<Winner>, hints: &Hints) {
    for other in readings.split_off(1) {
        let is_new =
            readings.iter().all(|it| it.first != other.first || !it.score.has_no_leftovers);
        if is_new && other.is_rival_of(&readings[0], hints) && readings.len() < MOST_READINGS {
            readings.push(other);
        }
    }
}

/// Scores a reading, unless it cannot beat `best` or is too far-fetched.
fn weigh(
    grouping: Grouping,
    start: Option<&Start>,
    hints: &Hints,
    best: Option<&Winner>,
) -> Option<Winner> {
    let fits = hints.fits(grouping.size());
    let to_beat = best.map_or(1, |best| best.score.explained);
    if explained(&grouping, SAME, hints) < to_beat {
        return None;
    }
    let first = grouping.places().next().map(|place| grouping.board(place, Ink::Figure));
    let likeness = start.zip(first.as_ref()).map(|(start, first)| start.likeness(first));
    let likeness = likeness.map_or(Likeness::default(), |it| without_chance(it, &grouping, hints));
    let is_start = likeness.best() >= NEAR && (fits || !hints.skips_start);
    let is_met = match grouping.rows.condition {
        Condition::None => true,
        Condition::AssignedSize => fits,
        Condition::Start => is_start,
        Condition::AssignedSizeOrStart => fits || is_start || hints.size().is_none(),
    };
    if (grouping.window.stray_line.is_some() || is_mostly_dots_on_blanks(&grouping)) && !is_start {
        return None;
    }
    let mut own = Winner { score: score(&grouping, likeness, hints), grouping, likeness, first };
    if best.is_some_and(|best| own.score < best.score && !own.is_rival_of(best, hints)) {
        return None;
    }
    // This is the dearest part of the score, so it is left until it can matter.
    match is_met.then(|| drift(&own.grouping)).flatten() {
        Some(drift) => own.score.drift = Reverse(drift),
        // Rows of blanks that make no boards still have to be refused for the right reason.
        None if own.grouping.rows.pair.is_on_blanks() => {
            let (grouping, likeness) = (own.grouping.without_boards(), Likeness::default());
            own = Winner {
                score: score(&grouping, likeness, hints),
                grouping,
                likeness,
                first: None,
            };
        }
        None => return None,
    }
    Some(own)
}

/// Empty boards with a short row can be read as organisms among blanks. A real crowd thins out.
///
/// ```text
/// .....
/// ....         the last blank would be the only empty cell
/// ```
fn is_mostly_dots_on_blanks(grouping: &Grouping) -> bool {
    let (pair, area) = (&grouping.rows.pair, grouping.size().area());
    let is_crowded = |place| is_most(grouping.board(place, Ink::Figure).population(), area);
    pair.is_on_blanks()
        && pair.figure() == Some(".")
        && grouping.places().take(2).map(is_crowded).min() == Some(true)
}

/// The score, with no drift.
fn score(grouping: &Grouping, likeness: Likeness, hints: &Hints) -> Score {
    let (rows, boards) = (&grouping.rows, &grouping.boards);
    let is_other_size = hints.size().is_some_and(|size| size != grouping.size());
    let is_by_chance = hints.skips_start && (likeness.is_transposed || is_other_size);
    let is_start = likeness.best() >= NEAR && !is_by_chance;
    let has_assigned_count = grouping.places().count() == hints.boards;
    // On a small board, some part of a broken reading is soon the start turned over.
    let is_small = grouping.size().rows.min(grouping.size().cols) <= LEAST_SIDE;
    // The sums around a lone organism are the start, if 0 is taken for an organism.
    let is_inverted =
        is_start && likeness.of_ground > likeness.of_figures && rows.pair.has_digits();
    Score {
        explained: explained(
            grouping,
            if likeness.is_transposed && !grouping.is_whole() && is_small {
                0
            } else {
                likeness.best()
            },
            hints,
        ),
        has_no_leftovers: grouping.is_whole(),
        as_start: if is_start { (likeness.best(), !likeness.is_transposed) } else { (0, false) },
        assumptions: Reverse(
            rows.assumptions
                + boards.assumptions
                + usize::from(is_other_size)
                + usize::from(hints.skips_start && !has_assigned_count)
                + usize::from(is_inverted),
        ),
        drift: Reverse(0),
        likeness: if likeness.of_figures >= TELLING_LIKENESS { likeness.of_figures } else { 0 },
        distance: Reverse(grouping.window.distance + boards.above),
        has_assigned_count,
    }
}

/// The lines that a reading accounts for, weighed by what bears it out.
fn explained(grouping: &Grouping, likeness: usize, hints: &Hints) -> usize {
    let Grouping { rows, boards, window } = grouping;
    let weight = IN_A_BOARD * if has_telling_size(grouping, hints) { AT_ASSIGNED_SIZE } else { 1 };
    let in_boards = boards.explained * weight;
    // Where the start is not asked for, a part of a later board may still look like it by chance.
    let may_be_start = !hints.skips_start || hints.fits(grouping.size());
    let is_start = may_be_start && likeness >= if window.is_assumed { SAME } else { NEAR };
    match is_start || needs_no_start(grouping, hints) {
        true => (in_boards * AFTER_THE_START + boards.leftovers.lines) * VARIED,
        false => (in_boards + boards.leftovers.lines) * variety(rows),
    }
}

fn assumptions(grouping: &Grouping) -> usize {
    grouping.rows.assumptions + grouping.boards.assumptions.min(1)
}

/// Whether the boards have the assigned size. A reading that takes much for granted can be made to
/// fit any size, and to look like any start.
fn has_telling_size(grouping: &Grouping, hints: &Hints) -> bool {
    match hints.size() == Some(grouping.size()) {
        true => assumptions(grouping) < FITTED_TO_ANY_SIZE,
        false => {
            hints.fits(grouping.size())
                && grouping.is_whole()
                && assumptions(grouping) <= usize::from(grouping.rows.pair.is_on_blanks())
        }
    }
}

/// Whether the boards are as sure as if they began with the start. Rows of dots or dashes at the assigned size
/// are, or they would be cut to a size at which a start that is moved is right. Where no start is
/// printed, the assigned size is enough even for rows that are all alike, and so are plain rows that vary.
///
/// ```text
/// .....        Generation 7        .....
/// ..XX.        0 1 0               . ...
/// dots         no start is due     not whole
/// ```
fn needs_no_start(grouping: &Grouping, hints: &Hints) -> bool {
    let (rows, assumptions, size) = (&grouping.rows, assumptions(grouping), grouping.size());
    if !grouping.is_whole() || grouping.window.is_assumed {
        return false;
    }
    let has_size = has_telling_size(grouping, hints);
    if !hints.skips_start {
        let has_dots = rows.pair.symbols().any(|it| it == ".") && !rows.pair.is_on_blanks();
        let has_dashes = ["-", "_"].contains(&&*rows.pair.ground) && variety(rows) == VARIED;
        return has_size && assumptions == 0 && (has_dots || has_dashes) && !rows.pair.has_digits();
    }
    if rows.pair.is_on_blanks() {
        // Any dots can be taken for organisms among blanks.
        let is_plain = assumptions == 1
            || assumptions == REJOINED && rows.height.is_some() && variety(rows) == VARIED;
        return has_size && is_plain && !matches!(rows.pair.figure(), Some("." | "0"));
    }
    match variety(rows) {
        VARIED => has_size || assumptions == 0 && size.rows.min(size.cols) >= LEAST_SIDE,
        // A long rule has the dashes of a whole board.
        UNIFORM if rows.height.is_some() && draws_rules(&rows.pair.ground) => false,
        _ => has_size,
    }
}

/// What is left of the first board's `likeness` to the start, without what chance could give.
fn without_chance(mut likeness: Likeness, grouping: &Grouping, hints: &Hints) -> Likeness {
    // A later board, or a part of one, is often like the start: a blinker is its own transpose. Among
    // blanks, that likeness still places the edges.
    if hints.skips_start && grouping.places().count() != hints.boards + 1 {
        likeness.of_ground = 0;
    }
    let is_on_blanks = grouping.rows.pair.is_on_blanks();
    if hints.skips_start && !is_on_blanks {
        let is_start = likeness.best() == SAME && !likeness.is_transposed;
        let assumptions = grouping.rows.assumptions + grouping.boards.assumptions;
        let is_start = is_start && assumptions < FITTED_TO_ANY_SIZE;
        if is_start { likeness } else { Likeness::default() }
    } else if !grouping.window.is_assumed || !is_on_blanks {
        likeness
    } else if hints.boards == 1
        && grouping.places().nth(1).is_none()
        && likeness.best() > 0
        && grouping.window.distance + grouping.boards.above > 0
    {
        // The one board that is assigned is a later one. A glider that has moved is not the start.
        Likeness::default()
    } else {
        // Among so many places for a board, a mere likeness of its blanks to the start is chance.
        let is_sure = likeness.of_ground == SAME && grouping.boards.left_out.is_none();
        Likeness { of_ground: if is_sure { SAME } else { 0 }, ..likeness }
    }
}

/// What each line of these rows counts for.
///
/// ```text
/// .X.        ---        +-+
/// X..        ===        +-+
/// varied     uniform    repeated
/// ```
fn variety(rows: &Rows) -> usize {
    // The empty lines between boards of dots are no sign that the dots are organisms among blanks.
    let drawn = rows.rows.iter().filter(|row| row.kind != RowKind::Gap);
    let Some(first) = drawn.clone().next().map(|row| rows.marks_of(row)) else { return UNIFORM };
    let is_like_first = |other: &[Mark]| other.iter().zip(first).all(|(a, b)| a.ink() == b.ink());
    let are_alike = drawn.clone().map(|row| rows.marks_of(row)).all(is_like_first);
    let has_rules = rows.pair.symbols().any(draws_rules);
    match drawn.clone().all(|row| is_uniform(rows.marks_of(row))) {
        // Any text has lines with nothing in them.
        true if rows.pair.is_on_blanks() => REPEATED,
        true if are_alike || has_rules => UNIFORM,
        false if are_alike && rows.pair.symbols().eq(["0", "1"]) => UNIFORM,
        false if are_alike || is_only_a_frame(rows) => REPEATED,
        _ => VARIED,
    }
}

/// Whether one symbol only draws a frame around the other.
///
/// ```text
/// #######
/// #.....#
/// ```
fn is_only_a_frame(rows: &Rows) -> bool {
    let mut all = rows.rows.iter().map(|row| rows.marks_of(row)).peekable();
    let Some(side) = all.peek().map(|marks| marks[0].ink()) else { return false };
    draws_frames(rows.pair.symbol(side))
        && all.all(|marks| {
            let has_sides = marks[0].is(side) && marks[marks.len() - 1].is(side);
            has_sides && (is_uniform(marks) || count(marks, side) == 2)
        })
}

/// How much the first boards differ from one another; or nothing, if they jump about so much that
/// the period must be wrong.
fn drift(grouping: &Grouping) -> Option<usize> {
    if grouping.boards.left_out.is_none() && !grouping.boards.is_periodic {
        return Some(0);
    }
    let places = grouping.places().take(COMPARED_BOARDS);
    let boards: Vec<Board> = places.map(|place| grouping.board(place, Ink::Figure)).collect();
    let sum = |of: fn(&Board, &Board) -> usize| {
        boards.windows(2).map(|it| of(&it[0], &it[1])).sum::<usize>()
    };
    let organisms: usize = boards.iter().skip(1).map(Board::population).sum();
    let has_gaps = grouping.rows.rows.iter().any(|row| row.kind == RowKind::Gap);
    let is_disjointed = has_gaps
        && grouping.boards.is_periodic
        && sum(orphans) > 1
        && sum(orphans) * ORPHAN_SHARE > organisms;
    (!is_disjointed).then(|| sum(changes) * COMPARED_BOARDS / boards.len().saturating_sub(1).max(1))
}

/// Whether the boards are so sure, and fill so much of the text, that no other guess could win.
fn leaves_no_room(best: &Winner, inked_lines: usize, hints: &Hints) -> bool {
    let Grouping { rows, boards, .. } = &best.grouping;
    let is_wide = rows.width >= SURE_WIDTH;
    let is_assigned_run = best.likeness.best() == SAME
        && boards.tops.len() > 1
        && hints.fits(best.grouping.size())
        && best.grouping.is_whole();

    let fills_its_share = boards.explained
        * if is_wide { LINES_FOR_A_WIDE_ROW } else { LINES_FOR_A_NARROW_ROW }
        > inked_lines;
    let may_be_flat = hints.size().is_some_and(|size| is_most(rows.width, size.area()));
    let is_plain =
        is_wide && !may_be_flat && rows.assumptions == 0 && rows.pair.symbols().eq([".", "X"]);
    // In the start all organisms have one age, which then passes for their symbol.
    let may_be_an_age =
        hints.empty_cell_for_ages().is_some_and(|dead| dead != "0" || hints.named.dead.is_some())
            && rows.pair.has_digits()
            && !rows.pair.has_ages();
    ((is_assigned_run && fills_its_share) || (is_plain && is_bulk(boards.explained, inked_lines)))
        && variety(rows) == VARIED
        && !may_be_an_age
}
