//! Turns the winning reading into boards, and says what it assumed.

mod border;
mod debug_lines;
mod labels;
mod order;
mod polarity;
mod spare_lines;

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use lifeteach_reference::{Cell, Size};

use self::polarity::Seen;
use crate::appearance::{Appearance, Lines};
use crate::grouping::Grouping;
use crate::hints::{Hints, Symbols};
use crate::likeness::Likeness;
use crate::printed::{PrintedBoard, Source};
use crate::rank::Winner;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::rows::{Ink, Mark, RowKind, count};
use crate::symbol::{is_bar, is_painted};
use crate::text::Text;

/// A frame has a bar on each side. A row with more has them between its cells.
const FRAME_BARS: usize = 2;

pub struct Delivery {
    /// In the order in which they are meant to be read.
    pub boards: Vec<PrintedBoard>,
    pub remarks: Vec<Remark>,
    pub appearance: Appearance,
    pub may_be_inverted: bool,
    /// The indexes of the lines of each board, in the order in which they stand.
    pub spans: Vec<Range<usize>>,
}

impl Delivery {
    /// Leaves out a board, with the `remark` that says why.
    pub fn remove(&mut self, board: usize, remark: Remark) {
        let line = self.boards.remove(board).line;
        self.spans.remove(board);
        self.remarks.retain(|it| *it != Remark::StartApart { line });
        self.remarks.push(remark);
    }
}

pub fn deliver(text: &Text, winner: Winner, hints: &Hints) -> Result<Delivery, Refusal> {
    let (grouping, ring) = border::widen(text, winner.grouping, hints);
    let seen = seen(&grouping, winner.likeness, text.has_junk);
    let pair = &grouping.rows.pair;
    let living = if pair.has_ages() { Ink::Figure } else { polarity::living_ink(&seen, hints)? };
    let [alive, dead] = match living {
        Ink::Figure => [seen.figure, seen.ground],
        _ => [seen.ground, seen.figure],
    }
    .map(|symbol| symbol.map(str::to_owned));
    let spans: Vec<_> = grouping.places().map(|place| grouping.lines(place)).collect();
    let is_painted = pair.symbols().any(|symbol| symbol.contains(is_painted));
    let appearance = Appearance {
        alive: alive.filter(|_| !pair.has_ages()),
        dead,
        has_no_symbols: is_painted || pair.has_ages(),
        lines: lines(&grouping),
        line: text.number(spans[0].start),
        debug_line: debug_lines::first(text, &grouping).map(|index| text.number(index)),
    };

    let unfinished_line = grouping.boards.unfinished;
    let unfinished = unfinished_line.map(|line| Remark::CutShort { line: text.number(line) });
    let mut remarks: Vec<Remark> =
        unfinished.into_iter().chain(grouping.rows.remarks.clone()).collect();
    let left_out = grouping.boards.left_out.map(|row| grouping.rows.rows[row]);
    let is_margin = |kind: RowKind| kind >= RowKind::Margin;
    let has_margin =
        has_unsure_sides(text, &grouping) || left_out.is_some_and(|row| is_margin(row.kind));
    let rule = left_out.filter(|row| !is_margin(row.kind)).map(|row| {
        let symbol =
            pair.symbol(grouping.rows.marks_of(&row)[grouping.window.left].ink()).to_owned();
        Remark::Rule { line: text.number(row.line()), symbol }
    });
    let symbols = if is_painted {
        Some(Remark::Colors)
    } else if pair.has_ages() {
        Some(Remark::Ages { dead: pair.ground.clone() })
    } else {
        symbols_remark(&appearance, hints)
    };

    let (has_unset, may_be_inverted) =
        (seen.has_unset, !pair.has_ages() && polarity::is_open(&seen, living, hints));
    let beside = if has_margin || has_unset { None } else { spare_lines::column(text, &grouping) };
    let row_beside = spare_lines::row(text, &grouping);
    let mut boards = printed_boards(text, grouping, living, has_unset);
    let margin = has_margin.then(|| Remark::Margin { corner: boards[0].place(Cell::new(1, 1)) });
    let is_more_due = boards.len() < hints.boards && unfinished_line.is_none();
    let last =
        spans.last().zip(boards.last().and_then(|board| board.label)).filter(|_| is_more_due);
    let bare_heading = last.and_then(|(span, label)| labels::next_heading(text, span, label));
    remarks.extend(bare_heading.map(|line| Remark::BareHeading { line: text.number(line) }));
    let order = order::settle(&mut boards);
    let ring = ring.filter(|it| !remarks.contains(it));
    remarks.extend([margin, beside, row_beside, rule, ring, order, symbols].into_iter().flatten());
    Ok(Delivery { boards, remarks, appearance, spans, may_be_inverted })
}

/// Whether the rows could have a column more or less. Among blanks, any spare room may be
/// a column too many, and a bar beside a number may be the margin's or the grid's.
///
/// ```text
/// |X X  |        1 | |X| |
/// ```
fn has_unsure_sides(text: &Text, grouping: &Grouping) -> bool {
    let Grouping { rows, window, .. } = grouping;
    // The blanks of an empty board divide into any number of wide cells.
    let is_spaced = |marks: &[Mark]| marks.windows(2).any(|it| it[1].column() > it[0].column() + 1);
    let is_any_width = || {
        grouping.places().take(1).any(|place| is_spaced(grouping.row(place, 0)))
            && count(&rows.marks.all, Ink::Figure) == 0
    };
    let has_room = || rows.width > window.width || is_any_width();
    let shares_bar = grouping.places().next().is_some_and(|place| {
        let top = grouping.lines(place).start;
        let line = text.line(top).trim_ascii();
        line.matches(is_bar).count() > FRAME_BARS
            && ((line.starts_with(is_bar) && !text.left_margin(top).is_empty())
                || (line.ends_with(is_bar) && !text.right_margin(top).is_empty()))
    });
    window.is_assumed || (rows.pair.is_on_blanks() && (has_room() || shares_bar))
}

fn seen(grouping: &Grouping, likeness: Likeness, has_junk: bool) -> Seen<'_> {
    let rows_of = |place| (0..grouping.size().rows).map(move |row| grouping.row(place, row));
    let has = |ink: Ink| grouping.places().flat_map(rows_of).any(|marks| count(marks, ink) > 0);
    let first = grouping.places().take(1).flat_map(rows_of);
    let figures: usize = first.map(|marks| count(marks, Ink::Figure)).sum();
    let symbol = |ink: Ink| has(ink).then(|| grouping.rows.pair.symbol(ink));
    Seen {
        ground: symbol(Ink::Ground),
        figure: symbol(Ink::Figure),
        has_unset: has_junk && has(Ink::Unset),
        percent: figures * 100 / grouping.size().area(),
        likeness,
    }
}

fn printed_boards(
    text: &Text,
    grouping: Grouping,
    living: Ink,
    has_unset: bool,
) -> Vec<PrintedBoard> {
    let size: Size = grouping.size();
    let printed = |(place, label)| {
        let is_unset = |cell: &Cell| {
            grouping.row(place, cell.row - 1).get(cell.col - 1).is_some_and(|it| it.is(Ink::Unset))
        };
        PrintedBoard {
            board: grouping.board(place, living),
            line: text.number(grouping.lines(place).start),
            label,
            unset: size.cells().take_while(|_| has_unset).filter(is_unset).collect(),
            source: None,
            rows: (0..size.rows)
                .filter_map(|row| Some(grouping.first_mark(place, row)? as u32))
                .collect(),
        }
    };
    let mut boards: Vec<_> =
        grouping.places().zip(labels::find(text, &grouping)).map(printed).collect();
    // The marks of a large file are not copied.
    let marks = Rc::clone(&grouping.rows.marks);
    drop(grouping);
    let marks = Rc::unwrap_or_clone(marks);
    let place = |line: u32| match marks.unpeeled.binary_search(&line) {
        Ok(_) => text.place_of_whole(line as usize),
        Err(_) => text.place(line as usize),
    };
    let lines = marks.lines.iter().map(|&(first, line)| (first, place(line)));
    let source = Arc::new(Source { lines: lines.collect(), marks: marks.all });
    boards.iter_mut().for_each(|board| board.source = Some(Arc::clone(&source)));
    boards
}

fn lines(grouping: &Grouping) -> Lines {
    let first = &grouping.rows.rows[0];
    let size = grouping.size();
    let in_board: usize =
        grouping.rows.rows.iter().take(size.rows).map(|row| row.weight as usize).sum();
    match first.weight as usize {
        _ if !grouping.rows.remarks.iter().any(|it| matches!(it, Remark::Rejoined { .. })) => {
            Lines::RowPerLine
        }
        lines if lines >= size.cols => Lines::CellPerLine,
        _ if in_board < size.rows => Lines::RunTogether,
        _ => Lines::Wrapped,
    }
}

/// Says which symbol was read as which, unless they are the ones that were named or assigned.
fn symbols_remark(appearance: &Appearance, hints: &Hints) -> Option<Remark> {
    let is = |printed: &Option<String>, assigned: &Option<String>, usual: &str| {
        printed.as_deref().is_none_or(|it| {
            it.trim().eq_ignore_ascii_case(assigned.as_deref().unwrap_or(usual).trim())
        })
    };
    let Appearance { alive, dead, .. } = appearance;
    let is_assigned = is(alive, &hints.assigned.alive, "X") && is(dead, &hints.assigned.dead, ".");
    // With no start printed, boards that are all X may be empty ones.
    let is_in_doubt = hints.skips_start && dead.is_none() && hints.assigned.alive.is_none();
    match alive {
        _ if hints.named != Symbols::default() => None,
        _ if !is_assigned => Some(Remark::Symbols { alive: alive.clone(), dead: dead.clone() }),
        Some(symbol) if is_in_doubt => Some(Remark::OneSymbol { symbol: symbol.clone() }),
        _ => None,
    }
}
