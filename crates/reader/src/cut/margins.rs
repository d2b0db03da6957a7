//! Cuts that leave out spare rows: blank margins, and rules that look like rows.

use std::ops::Range;

use super::{Cut, Runs, is_rule};

/// The most spare rows between two boards of one run, and above a board that is a run to itself.
pub const MAX_GAP: usize = 4;
const MAX_MARGIN: usize = 64;

impl Runs<'_> {
    /// What recurs is a margin. What happens once, among boards that have none, is a fault.
    pub(super) fn may_have_margins(&self, height: usize) -> bool {
        let inner = self.runs.get(1..self.runs.len() - 1).unwrap_or(&[]);
        let is_mixed = inner.iter().any(|run| run.len() == height)
            && inner.iter().any(|run| run.len() > height);
        !is_mixed && self.rows.iter().any(|row| row.is_spare)
    }

    pub(super) fn longest(&self) -> usize {
        self.runs.iter().map(Range::len).max().unwrap_or(0)
    }

    pub(super) fn add_cuts(&self, height: usize, gap: Option<usize>, cuts: &mut Vec<Cut>) {
        let most = gap.map_or(MAX_MARGIN, |gap| gap + 3).min(self.longest().saturating_sub(height));
        for (margin, is_below) in (0..=most).flat_map(|margin| [(margin, false), (margin, true)]) {
            let cut = self.with_margin(height, gap, margin, is_below);
            cuts.extend(cut.filter(|cut| !cuts.contains(cut)));
        }
    }

    /// Leaves out a rule that is just like an empty row. It touches every board but the last, so it
    /// belongs to the next heading. If the first heading has one too, another may underline each.
    pub(super) fn between_rules(&self, height: usize) -> Option<Cut> {
        let is_opened = self.runs[0].len() == 1 && self.rows[0].is_uniform;
        let runs = &self.runs[is_opened.into()..];
        let (last, others) = runs.split_last().filter(|_| self.runs.len() >= 3)?;
        let under = last.len().checked_sub(height).filter(|&under| under <= is_opened.into())?;
        let is_ruled =
            |run: &Range<usize>| run.len() == last.len() + 1 && self.rows[run.end - 1].is_uniform;
        let is_underlined = |run: &Range<usize>| under == 0 || self.rows[run.start].is_uniform;
        let tops = runs.iter().map(|run| run.start + under).collect();
        (others.iter().all(is_ruled) && runs.iter().all(is_underlined)).then_some(Cut {
            height,
            tops,
            unfinished: None,
        })
    }

    /// Whether the last run is a rule, and not the top of a board: there are others like it, or
    /// neither a heading nor a crash suggests a board.
    pub(super) fn is_closing_rule(&self, last: &Range<usize>, has_stopped: bool) -> bool {
        let is_rule = |run: &Range<usize>| is_rule(&self.rows[run.clone()]);
        let above = self.rows[last.start.saturating_sub(1)].line + 1..self.rows[last.start].line;
        is_rule(last)
            && (self.runs.iter().rev().skip(1).any(is_rule)
                || !(has_stopped || self.text.has_words(above)))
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
