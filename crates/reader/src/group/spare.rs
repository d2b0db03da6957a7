//! Cuts that leave out spare rows: blank margins, and rules that look like rows.
//!
//! A spare row stands in the same place beside every board. A row that is beside only one board is
//! a row too many, so no such cut can make a damaged output right.
//!
//! ```text
//! Gen 0        Gen 1
//! -----        -----
//! --*--        -----
//! --*--        -***-
//! -----        -----      with a height of 3, the first line or the last is a rule
//! ```

use std::ops::Range;

use super::cut::{Cut, OTHER_COUNT};
use super::runs::{Runs, THICKEST_RULE};
use crate::hints::Hints;
use crate::rows::RowKind;

/// The most spare rows between two boards with nothing else between them.
const MAX_GAP: usize = 4;
/// The most spare rows above a board.
const MAX_ABOVE: usize = 24;
/// What is assumed in a period that does not come out even. That is seen in the file, so it weighs
/// more than another count of boards.
const UNEVEN: usize = OTHER_COUNT + 1;

/// Up to so many runs may all differ in their empty lines, since none is then the usual one.
const RUNS_FOR_A_HABIT: usize = 4;

/// Boards with nothing between them make one run, or two if a heading sets off the start.
const UNDIVIDED_RUNS: usize = 2;

/// Where the spare rows of each run are.
#[derive(Clone, Copy)]
struct Pattern {
    height: usize,
    step: usize,
    above: usize,
    /// The rows between two boards of a run. With none, a run holds one board.
    gap: Option<usize>,
    /// Whether the first run, which follows the title, is like the others only below its board.
    is_first_apart: bool,
}

pub fn cuts(runs: &Runs, height: usize, hints: &Hints) -> Vec<Cut> {
    let has_gaps = runs.rows.iter().any(|row| row.kind == RowKind::Gap);
    let is_even = runs.runs.iter().all(|run| run.len() == height);
    if runs.runs.is_empty() || (is_even && !has_gaps) {
        return Vec::new();
    }
    let mut cuts: Vec<Cut> = Vec::new();
    for step in 1..=1 + usize::from(has_gaps && height > 1) {
        let span = (height - 1) * step + 1;
        // Where each of several runs holds one board, its spare rows are not more boards.
        let is_long = runs.runs.len() <= UNDIVIDED_RUNS
            && runs.longest() + usize::from(has_gaps) * span > 2 * span - 1;
        let gaps = (0..=MAX_GAP).filter(|_| is_long).map(Some).chain([None]);
        let most =
            MAX_ABOVE.min((runs.longest() + usize::from(has_gaps) * span).saturating_sub(span));
        for gap in gaps {
            for above in 0..=gap.map_or(most, |gap| most.min(gap + THICKEST_RULE)) {
                let may_be_apart = gap.is_none()
                    && runs.runs[0].len()
                        != runs.runs.get(1).map_or(runs.runs[0].len(), Range::len);
                for is_first_apart in [false, true].into_iter().take(1 + usize::from(may_be_apart))
                {
                    let pattern = Pattern { height, step, above, gap, is_first_apart };
                    cuts.extend(pattern.cut(runs, hints));
                }
            }
        }
    }
    cuts
}

impl Pattern {
    fn span(self) -> usize {
        (self.height - 1) * self.step + 1
    }

    fn cut(self, runs: &Runs, hints: &Hints) -> Option<Cut> {
        let Self { height, step, above, gap, .. } = self;
        let mut cut = Cut {
            height,
            step,
            above: above + usize::from(self.is_first_apart),
            is_periodic: gap.is_some(),
            ..Cut::default()
        };
        for (index, run) in runs.runs.iter().enumerate() {
            match self.tops(runs, index).filter(|tops| self.is_in_keeping(runs, index, tops)) {
                Some(tops) => {
                    let (first, end) = (tops[0], tops[tops.len() - 1] + self.span());
                    let spare = [
                        run.start..first,
                        first + self.span()..tops.get(1).map_or(run.end, |&it| it),
                    ];
                    cut.left_out = cut.left_out.or(spare.into_iter().flatten().next());
                    let extra = above + run.end.saturating_sub(end);
                    let is_uneven = match gap {
                        Some(gap) => {
                            extra != 0 && extra != gap && extra != 2 * gap && end <= run.end
                        }
                        None => extra >= self.span() && runs.runs.len() <= UNDIVIDED_RUNS,
                    };
                    cut.assumptions = cut.assumptions.max(if is_uneven { UNEVEN } else { 0 });
                    cut.tops.extend(tops);
                }
                None if cut.may_end_in(runs, &(run.start..run.end), hints)
                    && run.len() < runs.usual =>
                {
                    cut.unfinished = Some((run.start + above).min(run.end - 1));
                }
                None if run.len() != runs.usual && cut.misfits.len() < runs.runs.len() / 2 => {
                    cut.misfits.push(run.clone())
                }
                None => return None,
            }
        }
        let is_count_open = runs.runs.len() <= UNDIVIDED_RUNS && hints.boards > 0;
        let leaves_out_ink = cut.left_out.is_some_and(|row| runs.rows[row].kind != RowKind::Gap);
        let lacks_rows = cut.tops.last().is_some_and(|top| top + self.span() > runs.rows.len());
        cut.assumptions += usize::from(step > 1)
            + usize::from(lacks_rows)
            + usize::from(leaves_out_ink)
            + if is_count_open && cut.boards(runs) != hints.boards { OTHER_COUNT } else { 0 };
        (!cut.tops.is_empty()).then_some(cut)
    }

    /// The first row of each board in a run, if all its other rows are spare.
    fn tops(self, runs: &Runs, index: usize) -> Option<Vec<usize>> {
        let (run, span) = (&runs.runs[index], self.span());
        let above = match runs.runs.get(1).filter(|_| index == 0 && self.is_first_apart) {
            Some(second) => (run.len() + self.above).checked_sub(second.len())?,
            None => self.above,
        };
        let is_spare = |row: usize| runs.rows[row].kind != RowKind::Certain;
        // An editor may have taken the last empty rows from the end of the file.
        let is_open = runs.is_open_ended && run.end == runs.rows.len();
        let last_top = if is_open { run.end - 1 } else { run.end.checked_sub(span)? };
        let period = self.gap.map_or(usize::MAX, |gap| span + gap);
        let tops: Vec<usize> = (run.start + above..=last_top).step_by(period).collect();
        let mut done = run.start;
        for &top in &tops {
            let between =
                (top..(top + span).min(run.end)).filter(|row| (row - top) % self.step != 0);
            (done..top)
                .chain(between.take(if self.step > 1 { span } else { 0 }))
                .all(is_spare)
                .then_some(())?;
            done = top + span;
        }
        (!tops.is_empty() && (done..run.end).all(is_spare)).then_some(tops)
    }

    /// Whether a run has the spare rows that the others have, as far as their kind demands.
    ///
    /// ```text
    /// -----        -----
    /// --X--        --X--
    /// -----        -----
    /// -----                     a rule needs to stand beside both
    /// ```
    fn is_in_keeping(self, runs: &Runs, index: usize, tops: &[usize]) -> bool {
        let (run, span, last) = (&runs.runs[index], self.span(), runs.runs.len() - 1);
        let (above, end) = (tops[0] - run.start, (tops[tops.len() - 1] + span).min(run.end));
        let below = run.end - end;
        let between = tops.windows(2).flat_map(|pair| pair[0] + span..pair[1]);
        let spare = (run.start..tops[0]).chain(between).chain(end..run.end);
        let usual = if runs.usual > span { runs.usual } else { span };
        // A run with nothing spare is judged by what the others have.
        let example = runs.runs.iter().find(|it| it.len() == usual).filter(|_| usual > span);
        let example = example.map(|it| if self.above > 0 { it.start } else { it.end - 1 });
        let kind = spare.chain(example).map(|row| runs.rows[row].kind).min();
        let is_outer = index == 0 || index == last;
        let is_usual = run.len() == usual || last == 0;
        // A rule that touches every board but the last belongs to the next heading. If the
        // first heading has one too, another may underline each.
        let is_opened = runs.ornaments.first().is_some_and(|rule| rule.start == 0);
        let is_of_headings = above <= usize::from(is_opened)
            && below == usize::from(index != last)
            && usual == above + span + 1;
        match (kind, self.gap) {
            (None, _) => true,
            (Some(RowKind::Gap), _) => {
                let alike = runs.runs.iter().filter(|it| it.len() == run.len()).take(2).count();
                is_outer || is_usual || alike > 1 || last < RUNS_FOR_A_HABIT
            }
            (Some(RowKind::Margin | RowKind::Rule), Some(gap)) => {
                // One spare row between two boards may as well be a row too many.
                let recurs = tops.len() > 2 || tops.len() == 2 && above + below > 0;
                recurs && [0, gap, 2 * gap].contains(&(above + below))
            }
            // Inside a frame, room below the board alone is a row too many, or sets off a caption.
            (Some(RowKind::Margin), None) => {
                let line = runs.rows[run.end - 1].line();
                let has_caption = runs.text.has_writing(line + 1..(line + 2).min(runs.text.len()))
                    && runs.text.line(line + 1).len() == runs.text.line(line).len();
                let is_lopsided = below > above && !runs.text.is_blank(line) && !has_caption;
                is_usual && above + below < span.max(MAX_GAP + 1) && !is_lopsided
            }
            (Some(RowKind::Rule), None) => {
                let has_one_rule = usual == span + 1;
                let is_thin = above.max(below) <= THICKEST_RULE && above.min(below) <= 1;
                is_of_headings
                    || is_thin && (is_usual || (is_outer && has_one_rule && above.max(below) <= 1))
            }
            (Some(RowKind::Uniform), None) => last >= 2 && is_of_headings,
            (Some(RowKind::Uniform | RowKind::Certain), _) => false,
        }
    }
}
