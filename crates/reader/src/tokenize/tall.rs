//! Rows that are several lines tall: drawn over again to make wide cells square, or padded in a grid.
//!
//! ```text
//! ..####..        |     |     |
//! ..####..        |  X  |     |
//!                 |_____|_____|
//! ```

use crate::hints::Hints;
use crate::remark::Remark;
use crate::rows::{Condition, Ink, Row, RowKind, Rows, count};
use crate::symbol::root;
use crate::tally::weights;
use crate::thresholds::{TOP_LINES, is_most};

/// The most lines of one row.
const TALLEST: usize = 4;
/// With no size to go by, rows have to differ in this many ways. Fewer may be blocks that happen to
/// line up.
const TELLING_ROWS: usize = 4;

#[derive(Clone, Copy)]
struct Shape {
    lines: usize,
    filling: Filling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Filling {
    /// Every line shows the cells.
    Repeated,
    /// Only the line with this index does.
    Padded(usize),
}

/// The ways in which `rows` may be the lines of taller rows.
pub fn rows(rows: &Rows, hints: &Hints) -> Vec<Rows> {
    let bands = || rows.rows.chunk_by(|above, below| below.line == above.line + 1);
    let symbol = rows.pair.figure().unwrap_or(&rows.pair.ground);
    let is_wide = symbol == "[]" || root(symbol).len() < symbol.len();
    let is_grid =
        rows.pair.is_on_blanks() && rows.rows.iter().any(|row| row.kind == RowKind::Uniform);
    if !(is_wide || is_grid) || rows.height.is_some() || rows.condition == Condition::Start {
        return Vec::new();
    }
    let first_shown = bands().find_map(|band| band.iter().position(|row| has_figure(rows, row)));
    let shapes = (2..=TALLEST).rev().flat_map(|lines| {
        let repeated = is_wide.then_some(Shape { lines, filling: Filling::Repeated });
        let padded = first_shown.filter(|_| is_grid).map(|at| at % lines);
        repeated.into_iter().chain(padded.map(|at| Shape { lines, filling: Filling::Padded(at) }))
    });
    let tall = |shape: Shape| {
        let mut joined = Vec::new();
        for band in bands() {
            joined.extend((0..shape.lines).find_map(|spare| shape.join(rows, band, spare))?);
        }
        let is_telling = hints.size().is_some() || kinds(rows, &joined) >= TELLING_ROWS;
        // Among rows of one line, a row that comes twice is a row too many.
        let tall = joined.iter().filter(|row| row.last_line > row.line).count();
        (is_telling && is_most(tall, joined.len())).then(|| Rows {
            rows: joined,
            condition: Condition::AssignedSizeOrStart,
            remarks: [rows.remarks.as_slice(), &[Remark::Tall { lines: shape.lines }]].concat(),
            ..rows.clone()
        })
    };
    shapes.filter_map(tall).collect()
}

impl Shape {
    /// Skips `spare` lines of the `band`, and joins the rest into rows. It fails if a line that is
    /// skipped or left over is surely a row.
    fn join(self, rows: &Rows, band: &[Row], spare: usize) -> Option<Vec<Row>> {
        let (above, own) = band.split_at_checked(spare)?;
        let groups = own.chunks_exact(self.lines);
        let below = groups.remainder();
        let joined = groups.map(|lines| {
            let shown = &lines[if let Filling::Padded(index) = self.filling { index } else { 0 }];
            let is_part = |line: &Row| match self.filling {
                Filling::Padded(_) => line.line == shown.line || !has_figure(rows, line),
                Filling::Repeated => inks(rows, line).eq(inks(rows, shown)),
            };
            lines.iter().all(is_part).then(|| Row {
                line: lines[0].line,
                last_line: lines[self.lines - 1].line,
                weight: lines.iter().map(|line| line.weight).sum(),
                ..*shown
            })
        });
        let alone = |row: &Row| Some(*row).filter(|it| it.kind != RowKind::Certain);
        // The last row of a grid may have one more empty line, in the place of a grid line.
        let below =
            below.iter().filter(|row| self.filling == Filling::Repeated || has_figure(rows, row));
        above.iter().map(alone).chain(joined).chain(below.map(alone)).collect()
    }
}

fn has_figure(rows: &Rows, row: &Row) -> bool {
    count(rows.marks_of(row), Ink::Figure) > 0
}

fn inks<'a>(rows: &'a Rows, row: &Row) -> impl Iterator<Item = Ink> + 'a {
    rows.marks_of(row).iter().map(|mark| mark.ink())
}

/// In how many ways the first of these rows differ, as far as the sum of their figures' places shows.
fn kinds(rows: &Rows, joined: &[Row]) -> usize {
    let places = |row: &Row| -> usize {
        (1..).zip(inks(rows, row)).filter(|&(_, ink)| ink == Ink::Figure).map(|(at, _)| at).sum()
    };
    weights(joined.iter().take(TOP_LINES).map(|row| (places(row), 1))).len()
}
