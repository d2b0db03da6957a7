//! One way to divide the rows into boards.

use std::ops::Range;

use super::runs::Runs;
use crate::hints::Hints;
use crate::rows::RowKind;
use crate::tally::sorted_by;

/// The most lines between two pages. `pr` puts five at the foot of one and five atop the next.
const PAGE_BREAK: usize = 12;

/// What is assumed where only counting divides the boards, and gives another number than is assigned.
pub const OTHER_COUNT: usize = 2;

#[derive(Debug, Clone, Default)]
pub struct Cut {
    pub height: usize,
    /// The rows from one row of a board to its next: 2 where empty rows double-space it.
    pub step: usize,
    /// The first row of each band of boards.
    pub tops: Vec<usize>,
    /// The runs that are not a whole number of boards.
    pub misfits: Vec<Range<usize>>,
    /// The first row of a last board that the program did not finish.
    pub unfinished: Option<usize>,
    /// The first row that is left out as a rule or a margin.
    pub left_out: Option<usize>,
    /// The rows that are left out above each board.
    pub above: usize,
    /// Whether nothing but a period shows where the boards are.
    pub is_periodic: bool,
    pub assumptions: usize,
}

impl Cut {
    pub fn new(height: usize) -> Self {
        Self { height, step: 1, ..Self::default() }
    }

    /// Leaves out no row. An empty line or a page heading may stand inside a board.
    ///
    /// ```text
    /// ..X..
    /// ..X..
    ///      Page 2
    /// ..X..        one board of three rows
    /// ```
    pub fn whole(runs: &Runs, height: usize, hints: &Hints) -> Self {
        let mut cut = Self::new(height);
        // Where a board is broken, any of its pieces may have passed for a rule.
        let pieces = sorted_by(&[runs.runs.as_slice(), &runs.ornaments].concat(), &|run| run.start);
        let mut done = 0;
        for (index, run) in pieces.iter().enumerate() {
            if run.start < done {
                continue;
            }
            let end = run.start + run.len().next_multiple_of(height);
            let is_ornament =
                runs.ornaments.binary_search_by_key(&run.start, |it| it.start).is_ok();
            if (run.end == end && !is_ornament)
                || is_joined_up_to(runs, &pieces[index..], end, height)
            {
                cut.tops.extend((run.start..end).step_by(height));
                cut.assumptions |=
                    usize::from(run.end != end || (run.len() > height && runs.runs.len() > 1));
                done = end;
            } else if is_ornament {
                cut.left_out = cut
                    .left_out
                    .or(Some(run.start).filter(|&at| runs.rows[at].kind != RowKind::Gap));
            } else if cut.may_end_in(runs, run, hints) {
                cut.tops.extend((run.start..end - height).step_by(height));
                cut.unfinished = Some(end - height);
            } else {
                cut.misfits.push(run.clone());
            }
        }
        // Boards and the rules between them may come to a whole number of boards by chance.
        if runs.runs.len() == 1 && hints.boards > 0 && cut.boards(runs) > hints.boards {
            cut.assumptions += OTHER_COUNT;
        }
        cut
    }

    /// Whether the program may have been stopped inside this run. A part of a board after all that
    /// are assigned is a fault, unless the program crashed.
    ///
    /// ```text
    /// Generation 7
    /// ..X..
    /// Segmentation fault
    /// ```
    pub fn may_end_in(&self, runs: &Runs, run: &Range<usize>, hints: &Hints) -> bool {
        let text = runs.text;
        let boards = self.boards(runs) + run.len() / self.height;
        // The only board that is assigned is likelier to lack a row than to be cut off.
        let is_early =
            boards < hints.boards && hints.boards > 1 || (hints.boards == 0 && text.is_unfinished);
        let whole_lines = text.len() - usize::from(text.is_unfinished);
        let is_at_end =
            (runs.rows[run.end - 1].line() + 1..whole_lines).all(|at| text.is_blank(at));
        // Where nothing divides the boards, a row may as well be missing from any of them.
        let is_in_last = run.len() < self.height
            || ((text.has_crashed || text.is_unfinished)
                && (runs.runs.len() == 1 || run.len() < runs.usual));
        // Padded rows that end at an organism have only lost their last blanks.
        let is_stripped =
            || runs.is_open_ended && runs.rows.iter().all(|row| row.kind != RowKind::Gap);
        Some(run) == runs.runs.last()
            && is_in_last
            && (text.has_crashed || (is_early && is_at_end && !is_stripped()))
    }

    pub fn boards(&self, runs: &Runs) -> usize {
        self.tops.iter().map(|&top| runs.rows[top].across as usize).sum()
    }
}

/// Whether the pieces after the first complete its board, ending just at row `end`.
fn is_joined_up_to(runs: &Runs, pieces: &[Range<usize>], end: usize, height: usize) -> bool {
    let joins = |run: &&Range<usize>| {
        let (above, below) = (runs.rows[run.start - 1], runs.rows[run.start]);
        // A lone digit is no page heading, but may be a cell too many.
        let is_digit = |at: usize| matches!(runs.text.line(at).trim().as_bytes(), [b'0' | b'1']);
        run.end <= end
            && !(above.line() + 1..below.line()).take(PAGE_BREAK).any(is_digit)
            && above.across == below.across
            && below.line() - above.line() <= PAGE_BREAK + 1
            && above.kind != RowKind::Gap
            && (runs.usual == height || !runs.text.has_writing(above.line() + 1..below.line()))
    };
    pieces[1..].iter().take_while(joins).any(|run| run.end == end)
}
