//! Groups rows into boards.
//!
//! Rows that follow one another form a run. A run must be a whole number of boards, give or take
//! spare rows that recur in the same places. No other row is ever left out.

mod margins;

use std::ops::Range;

use self::margins::MAX_GAP;
use crate::hint::Hint;
use crate::text::{Text, commonest};

/// The most lines between two pages. `pr` puts five at the foot of one and five atop the next.
const PAGE_BREAK: usize = 12;

/// A line that holds a row of one board, or of several side by side.
#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub line: usize,
    pub across: u32,
    /// Whether it holds only one symbol. Alone, such a row is a rule between boards.
    pub is_uniform: bool,
    /// Whether it may be a rule or a margin even where it touches a board.
    pub is_spare: bool,
}

/// One way to group the rows.
#[derive(Debug, PartialEq, Eq)]
pub struct Cut {
    pub height: usize,
    /// The first row of each band of boards.
    pub tops: Vec<usize>,
    /// The first row of a last band that is not complete.
    pub unfinished: Option<usize>,
}

/// A run that is not a whole number of boards.
pub struct Misfit {
    pub run: Range<usize>,
    pub height: usize,
}

pub struct Runs<'a> {
    text: &'a Text,
    rows: &'a [Row],
    runs: Vec<Range<usize>>,
    /// The commonest length of a run.
    usual: usize,
}

impl<'a> Runs<'a> {
    pub fn new(text: &'a Text, rows: &'a [Row]) -> Self {
        // Grid lines or double spacing set every row apart.
        let steps = rows.windows(2).map(|pair| pair[1].line - pair[0].line);
        let step = commonest(steps.take(2000)).map_or(1, |(step, _)| step.min(3));
        let follows = |above: &Row, below: &Row| {
            below.line - above.line <= step
                && below.across == above.across
                && !text.has_words(above.line + 1..below.line)
        };
        let mut runs: Vec<Range<usize>> = Vec::new();
        for run in rows.chunk_by(follows) {
            let start = runs.last().map_or(0, |above| above.end);
            runs.push(start..start + run.len());
        }
        let lengths = runs.iter().filter(|run| !is_rule(&rows[(*run).clone()])).map(Range::len);
        let usual = commonest(lengths.map(std::cmp::Reverse)).map_or(1, |(usual, _)| usual.0);
        Self { text, rows, runs, usual }
    }

    pub fn usual_length(&self) -> usize {
        self.usual
    }

    /// Every way to group rows of `width` cells, at the likeliest height for which there is one.
    pub fn cuts(&self, width: usize, hint: &Hint) -> Result<Vec<Cut>, Misfit> {
        let heights = self.heights(width, hint);
        for &height in &heights {
            let mut cuts = Vec::new();
            let has_margins = self.may_have_margins(height);
            // Where each of several runs holds one board, its spare rows are not more boards.
            if has_margins && (self.runs.len() >= 3 || self.longest() < 2 * height) {
                self.add_cuts(height, None, &mut cuts);
            }
            if cuts.is_empty() || self.longest() < 2 * height {
                let whole = self.whole(height, height == hint.size.rows).ok();
                cuts.splice(..0, whole.filter(|whole| !cuts.contains(whole)));
                for gap in (0..=MAX_GAP).filter(|_| has_margins && self.longest() >= 2 * height) {
                    self.add_cuts(height, Some(gap), &mut cuts);
                }
            }
            cuts.retain(|cut| !cut.tops.is_empty());
            if cuts.is_empty() && height == hint.size.rows {
                cuts.extend(self.between_rules(height));
            }
            if !cuts.is_empty() {
                return Ok(cuts);
            }
        }
        let height = if heights.contains(&self.usual) { self.usual } else { heights[0] };
        Err(self.whole(height, true).err().unwrap_or(Misfit { run: self.runs[0].clone(), height }))
    }

    fn heights(&self, width: usize, hint: &Hint) -> Vec<usize> {
        let size = hint.size;
        let is_lone = self.runs.len() == 1 && self.usual >= 2 * size.rows;
        let shown = (!is_lone && self.usual >= hint.least().rows).then_some(self.usual);
        let mut heights = Vec::new();
        if width != size.cols {
            // Transposed, or with rings added or taken away.
            let kin = [
                (width == size.rows).then_some(size.cols),
                (size.rows + width).checked_sub(size.cols),
            ];
            let kin = kin.into_iter().flatten().filter(|&height| height >= hint.least().rows);
            heights.extend(shown.filter(|&shown| shown == size.rows));
            heights.extend(kin);
        }
        heights.push(size.rows);
        heights.extend(shown);
        heights
    }

    /// Cuts with no margin. If `may_join`, a board may be broken by a blank line or a page heading.
    fn whole(&self, height: usize, may_join: bool) -> Result<Cut, Misfit> {
        let mut cut = Cut { height, tops: Vec::new(), unfinished: None };
        let mut done = 0;
        for (index, run) in self.runs.iter().enumerate() {
            if run.start < done {
                continue;
            }
            let end = run.start + run.len().next_multiple_of(height);
            if run.end == end || (may_join && self.joins_up_to(index, end, height)) {
                cut.tops.extend((run.start..end).step_by(height));
                done = end;
            } else if self.is_cut_short(run, height) {
                cut.tops.extend((run.start..end - height).step_by(height));
                cut.unfinished = Some(end - height);
            } else if !is_rule(&self.rows[run.clone()]) {
                return Err(Misfit { run: run.clone(), height });
            }
        }
        Ok(cut)
    }

    /// Whether the runs after `index` complete its board, ending just at row `end`.
    fn joins_up_to(&self, index: usize, end: usize, height: usize) -> bool {
        let joins = |run: &&Range<usize>| {
            let (above, below) = (self.rows[run.start - 1], self.rows[run.start]);
            run.end <= end
                && above.across == below.across
                && below.line - above.line <= PAGE_BREAK + 1
                && (self.usual == height || !self.text.has_words(above.line + 1..below.line))
        };
        self.runs[index + 1..].iter().take_while(joins).any(|run| run.end == end)
    }

    /// Where nothing divides the boards, a row may as well be missing from any of them.
    fn is_cut_short(&self, run: &Range<usize>, height: usize) -> bool {
        let has_stopped = self.text.crash.is_some() || self.text.is_unfinished;
        run.end == self.rows.len()
            && self.text.may_stop_after(self.rows[run.end - 1].line)
            && (run.len() < height
                || (has_stopped && (self.runs.len() == 1 || run.len() < self.usual)))
            && !(run.len() == 1 && self.rows[run.start].is_spare)
            && !self.is_closing_rule(run, has_stopped)
    }
}

fn is_rule(run: &[Row]) -> bool {
    run.len() <= 2 && run.iter().all(|row| row.is_uniform)
}
