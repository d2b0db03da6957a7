//! The rows that follow one another in the file.

use std::ops::Range;

use crate::hints::Hints;
use crate::rows::{Row, RowKind, Rows};
use crate::tally::commonest;
use crate::text::Text;
use crate::thresholds::{MAX_STEP, RING, SAMPLE_LINES};

/// A rule is at most this many lines thick.
pub const THICKEST_RULE: usize = 2;

/// With so many runs, two are left to compare without the first and the last.
const RUNS_WITH_A_MIDDLE: usize = 4;

pub struct Runs<'a> {
    pub text: &'a Text,
    pub rows: &'a [Row],
    /// Indexes into `rows`.
    pub runs: Vec<Range<usize>>,
    /// The rows that stand apart from any board, and are only rules or empty lines.
    pub ornaments: Vec<Range<usize>>,
    /// The commonest length of a run. Of equals, it is the least.
    pub usual: usize,
    pub is_open_ended: bool,
    /// The lines from one row to the next.
    pub step: usize,
}

impl<'a> Runs<'a> {
    /// Parts the rows wherever a heading or a wider gap stands between two.
    ///
    /// ```text
    /// -----        an ornament
    /// Gen 0
    /// --X--        a run of two rows
    /// --X--
    /// ```
    pub fn new(text: &'a Text, all_rows: &'a Rows, hints: &Hints) -> Self {
        let Rows { rows, is_open_ended, .. } = all_rows;
        let distance = |above: &Row, below: &Row| below.line.saturating_sub(above.last_line);
        let distances = rows.windows(2).take(SAMPLE_LINES).map(|pair| distance(&pair[0], &pair[1]));
        let has_gaps = rows.iter().any(|row| row.kind == RowKind::Gap);
        let step = commonest(distances).map_or(1, |(step, _)| step);
        let step = if has_gaps || step as usize > MAX_STEP { 1 } else { step.max(1) };
        let follows = |above: &Row, below: &Row| {
            distance(above, below) <= step
                && below.across == above.across
                && !text.has_writing(above.last_line as usize + 1..below.line())
        };
        let mut all: Vec<Range<usize>> = Vec::new();
        for run in rows.chunk_by(follows) {
            let start = all.last().map_or(0, |above| above.end);
            all.push(start..start + run.len());
        }

        let is_all = |run: &Range<usize>, is_so: fn(RowKind) -> bool| {
            rows[run.clone()].iter().all(|row| is_so(row.kind))
        };
        let is_empty_lines = |run: &Range<usize>| is_all(run, |kind| kind == RowKind::Gap);
        let drawn = all.iter().filter(|run| has_gaps && !is_empty_lines(run)).map(Range::len);
        let drawn = commonest(drawn).map_or(0, |(len, _)| len);
        let first_drawn = all.iter().find(|run| !is_empty_lines(run)).map_or(0, |run| run.start);
        let least = hints.size().map_or(usize::MAX, |size| size.rows.min(size.cols));
        let thickest = THICKEST_RULE.min(least.saturating_sub(RING).max(1)).min(least - 1);
        // One of several boards that stand side by side may have a row more than the others,
        // which then stands apart from them, or beyond a grid line.
        let hangs_on = |run: &Range<usize>| {
            let (above, first) = (rows.get(run.start.wrapping_sub(1)), &rows[run.start]);
            let is_in_grid =
                |above: &Row| distance(above, first) == 2 && text.is_erased(first.line() - 1);
            above.is_some_and(|above| {
                above.across > first.across && distance(above, first) <= step || is_in_grid(above)
            })
        };
        let is_ornament = |run: &Range<usize>| match is_empty_lines(run) {
            // Empty lines are an empty board where they are about as many as other boards have.
            true if run.start < first_drawn => run.len() != drawn,
            true => {
                // The last board may lack the empty lines that follow the others.
                let lost = if run.end == rows.len() { THICKEST_RULE } else { 1 };
                run.len() < least.min(drawn) || run.len() + lost < drawn
            }
            false => {
                run.len() <= thickest
                    && is_all(run, |kind| kind != RowKind::Certain)
                    && !hangs_on(run)
            }
        };
        let (ornaments, runs): (Vec<_>, Vec<_>) = all.into_iter().partition(is_ornament);
        // The first and the last may have more or less around them.
        let inner = if runs.len() >= RUNS_WITH_A_MIDDLE { &runs[1..runs.len() - 1] } else { &runs };
        let usual = commonest(inner.iter().map(Range::len)).map_or(0, |(usual, _)| usual);
        Self {
            text,
            rows,
            runs,
            ornaments,
            usual,
            is_open_ended: *is_open_ended,
            step: step as usize,
        }
    }

    pub fn longest(&self) -> usize {
        self.runs.iter().map(Range::len).max().unwrap_or(0)
    }

    pub fn weight(&self, rows: Range<usize>) -> usize {
        let counted = self.rows[rows].iter().filter(|row| row.kind != RowKind::Gap);
        counted.map(|row| row.weight as usize).sum()
    }
}
