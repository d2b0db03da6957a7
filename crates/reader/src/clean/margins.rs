//! Peels off what stands beside the rows: tags, times, row numbers, generations and totals.
//!
//! One field is peeled at a time, the one with the most evidence first, so they come in any order.

use std::cmp::Reverse;

use super::edge::{Edge, may_have_field};
use super::margin_kinds::{
    Edges, LEAST_ROWS, beside_other_cells, generations, has_one_bar, row_numbers, set_apart, tags,
    times, totals,
};
use crate::hints::Hints;
use crate::symbol::is_bar;
use crate::text::{Cleaning, Side, Text};

/// Rows make up one in this many lines at least, beside headings, rules and sums.
const LEAST_SHARE: usize = 5;
/// A date, a time, a level, a tag and a row number on each side.
pub const MAX_FIELDS: usize = 10;
/// The lines on which a margin has to show before all of a long file is searched for it.
const SAMPLE_LINES: usize = 400;

/// A kind of margin, which finds the lines that have it.
type Evidence = fn(&Edges, &Hints) -> Vec<usize>;

const KINDS: [(Evidence, Cleaning); 7] = [
    (beside_other_cells, Cleaning::Untagged),
    (set_apart, Cleaning::Untagged),
    (totals, Cleaning::Untagged),
    (generations, Cleaning::Untagged),
    (tags, Cleaning::Untagged),
    (times, Cleaning::Untagged),
    (row_numbers, Cleaning::Unnumbered),
];

/// Peels the one field that has the most evidence. Whether there was one.
pub fn peel_one(text: &mut Text, hints: &Hints) -> bool {
    let height = hints.size().map_or(0, |size| size.rows);
    let sample = text.len().min(SAMPLE_LINES.max(4 * height));
    let inked = (0..sample).filter(|&index| !text.is_blank(index)).count();
    let least = inked.div_ceil(LEAST_SHARE).max(LEAST_ROWS);
    let mut best = ((least, Reverse(usize::MAX)), None);
    for side in [Side::Right, Side::Left] {
        if text.iter().take(sample).filter(|line| may_have_field(line, side)).count() < best.0.0 {
            continue;
        }
        let edges = edges(text, side, sample);
        for (evidence, cleaning) in KINDS {
            // Beside a row of blanks, a field is seen from both ends. It belongs to the nearer.
            let lines = evidence(&edges, hints);
            let reach = lines.iter().filter_map(|&index| Some(edges[index]?.reach)).max();
            let merit = (lines.len(), Reverse(reach.unwrap_or(0)));
            // Of equals the last wins, which knows the most about its lines.
            if merit >= best.0 {
                best = (merit, Some((side, evidence, cleaning)));
            }
        }
    }
    let Some((side, evidence, cleaning)) = best.1 else { return false };
    let edges = edges(text, side, text.len());
    let reach =
        |index: usize| edges[index].map_or(0, |edge| edge.reach + own_punctuation(&edge, side));
    let peeled: Vec<_> = evidence(&edges, hints).into_iter().map(|at| (at, reach(at))).collect();
    peeled.into_iter().for_each(|(index, bytes)| text.peel(index, side, bytes, cleaning));
    true
}

/// The bytes of a gap that go with the field: `]:` after a tag, and `  (` or ` = ` before a total,
/// which move as the number grows.
fn own_punctuation(edge: &Edge, side: Side) -> usize {
    let gap = edge.gap;
    let kept = match side {
        Side::Left => gap.trim_start_matches([']', ')', '>', ':', '=']),
        Side::Right => {
            let before = gap.strip_suffix(' ').unwrap_or(gap);
            let is_own = |c: char| "([=<".contains(c) || (is_bar(c) && has_one_bar(edge));
            before.strip_suffix(is_own).unwrap_or(before).trim_end_matches(' ')
        }
    };
    gap.len() - kept.len()
}

fn edges(text: &Text, side: Side, lines: usize) -> Vec<Option<Edge<'_>>> {
    let edge = |line| may_have_field(line, side).then(|| Edge::of(line, side)).flatten();
    text.iter().take(lines).map(edge).collect()
}
