//! Groups rows into boards.
//!
//! Rows that follow one another form a run. A run must be a whole number of boards, give or take
//! spare rows that recur in the same places. No other row is ever left out.

use std::ops::Range;

use crate::hint::Hint;
use crate::text::{Text, commonest};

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

/// The most spare rows between two boards of one run, and above a board that is a run to itself.
const MAX_GAP: usize = 4;
const MAX_MARGIN: usize = 64;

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
                && below.line - above.line <= 8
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
    }

    /// What recurs is a margin. What happens once, among boards that have none, is a fault.
    fn may_have_margins(&self, height: usize) -> bool {
        let inner = self.runs.get(1..self.runs.len() - 1).unwrap_or(&[]);
        let is_mixed = inner.iter().any(|run| run.len() == height)
            && inner.iter().any(|run| run.len() > height);
        !is_mixed && self.rows.iter().any(|row| row.is_spare)
    }

    fn longest(&self) -> usize {
        self.runs.iter().map(Range::len).max().unwrap_or(0)
    }

    fn add_cuts(&self, height: usize, gap: Option<usize>, cuts: &mut Vec<Cut>) {
        let most = gap.map_or(MAX_MARGIN, |gap| gap + 3).min(self.longest().saturating_sub(height));
        for (margin, is_below) in (0..=most).flat_map(|margin| [(margin, false), (margin, true)]) {
            let cut = self.with_margin(height, gap, margin, is_below);
            cuts.extend(cut.filter(|cut| !cuts.contains(cut)));
        }
    }

    /// Leaves `margin` rows at one end of each run, and `gap` between its boards. With no gap, a
    /// run holds one board.
    fn with_margin(
        &self,
        height: usize,
        gap: Option<usize>,
        margin: usize,
        is_below: bool,
    ) -> Option<Cut> {
        let mut cut = Cut { height, tops: Vec::new(), unfinished: None };
        let are_spare = |rows: Range<usize>| self.rows[rows].iter().all(|row| row.is_spare);
        for run in &self.runs {
            if run.len() == height {
                cut.tops.push(run.start);
            } else if run.start == 0 && run.len() != self.usual && are_spare(run.clone()) {
                // Blank lines above the first heading.
            } else if run.len() >= height + margin {
                let period = gap.map_or(run.len(), |gap| height + gap);
                let further = (run.len() - margin - height) / period;
                let left = run.len() - margin - height - further * period;
                let is_inked = || {
                    self.rows[run.clone()]
                        .iter()
                        .all(|row| !self.text.line(row.line).trim().is_empty())
                };
                if (gap.is_some() || is_inked()) && margin + left > gap.unwrap_or(1) + 3 {
                    return None;
                }
                let first = run.start + if is_below { left } else { margin };
                let mut done = run.start;
                for top in (0..=further).map(|board| first + board * period) {
                    are_spare(done..top).then(|| cut.tops.push(top))?;
                    done = top + height;
                }
                are_spare(done..run.end).then_some(())?;
            } else if run.len() > MAX_GAP || !are_spare(run.clone()) {
                self.is_cut_short(run, height).then(|| cut.unfinished = Some(run.start))?;
            }
        }
        Some(cut)
    }
}

fn is_rule(run: &[Row]) -> bool {
    run.len() <= 2 && run.iter().all(|row| row.is_uniform)
}
