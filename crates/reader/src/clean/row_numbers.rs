//! Numbers or letters that count up or down from row to row.
//!
//! ```text
//! 0 1 1 0        A .X.        .X. 15
//! 1 0 0 0        B ...        ... 14
//! 2 0 1 0        C X..        X.. 13
//! ```

use std::cmp::Reverse;

use super::edge::Edge;
use super::margin_kinds::{Edges, unless_by_chance};
use crate::hints::Hints;
use crate::tally::commonest;
use crate::thresholds::{LEAST_SIDE, MAX_STEP, RING, is_most};

/// A count of this many rows is not met by chance, wherever it begins.
const SURE_COUNT: usize = 5;
/// What the first row is called.
const FIRSTS: [usize; 4] = [0, 1, 'A' as usize, 'a' as usize];

/// The lines that have such a number.
pub fn find(edges: &Edges, hints: &Hints) -> Vec<usize> {
    let values: Vec<Option<usize>> = edges.iter().map(|edge| value(edge.as_ref()?)).collect();
    let least = hints.size().map_or(0, |size| size.rows.saturating_sub(RING));
    let least = least.clamp(LEAST_SIDE, SURE_COUNT);
    let ways = (1..=MAX_STEP).rev().flat_map(|step| [(step, -1), (step, 1)]);
    let found = ways.map(|way| (way, counts(&values, way, least, &|_| false)));
    let best = found.max_by_key(|(_, counts)| counts.iter().map(Vec::len).sum::<usize>());
    let Some((way, strict)) = best else { return Vec::new() };
    let lines = rows_of(&strict, edges, &values);
    if lines.is_empty() {
        return lines;
    }
    // A row that is printed twice must not end its count, or it would keep its number and be no row.
    let line = |index: usize| edges[index].map(|edge| [edge.field, edge.gap, edge.rest]);
    let is_repeat = |index: usize| {
        line(index) == line(index - way.0) && edges[index].is_some_and(|it| !it.gap.is_empty())
    };
    let with_repeats = counts(&values, way, least, &is_repeat);
    if with_repeats == strict { lines } else { rows_of(&with_repeats, edges, &values) }
}

/// The lines of these `counts`, unless they are headings or count by chance.
fn rows_of(counts: &[Vec<usize>], edges: &Edges, values: &[Option<usize>]) -> Vec<usize> {
    // A bare heading may happen to continue the count.
    let is_bare = |index: usize| edges[index].is_some_and(|edge| edge.rest.is_empty());
    let ends = counts.iter().map(|count| [values[count[0]], values[count[count.len() - 1]]]);
    let first = commonest(ends.clone().filter_map(|[a, b]| a.min(b)).map(Reverse));
    let last = commonest(ends.filter_map(|[a, b]| a.max(b)));
    let (first, last) = (first.map(|(first, _)| first.0), last.map(|(last, _)| last));
    // Past the last row, it is a row too many unless the next board begins just below it.
    let is_heading = |index: usize| {
        let is_above_first = values.get(index + 1).is_some_and(|&below| below == first);
        let has_no_room = edges[index].is_some_and(|edge| edge.gap.len() < LEAST_SIDE);
        is_bare(index)
            && has_no_room
            && (values[index] < first || (values[index] > last && is_above_first))
    };
    let mut lines = counts.concat();
    lines.retain(|&index| !is_heading(index));
    // With nothing beside them, they are the headings of very low boards.
    // Among many more lone numbers, they are sums that are printed a cell to a line.
    let lone_numbers =
        || (0..edges.len()).filter(|&index| is_bare(index) && values[index].is_some()).count();
    if lines.iter().all(|&index| is_bare(index))
        && (counts.iter().all(|it| it[1] > it[0] + 1) || !is_most(lines.len(), lone_numbers()))
    {
        return Vec::new();
    }
    unless_by_chance(edges, &lines)
}

fn value(edge: &Edge) -> Option<usize> {
    let letter = edge.field.bytes().next().filter(|_| edge.field.len() == 1);
    let value = edge.number().or(letter.map(u32::from)).map(|value| value as usize);
    value.filter(|_| edge.word.is_none())
}

/// The lines of each count that goes by `by` every `step` lines.
fn counts(
    values: &[Option<usize>],
    (step, by): (usize, isize),
    least: usize,
    is_repeat: &dyn Fn(usize) -> bool,
) -> Vec<Vec<usize>> {
    let follows = |index: usize| {
        let above = values.get(index.wrapping_sub(step)).copied().flatten();
        let Some((above, &Some(own))) = above.zip(values.get(index)) else { return false };
        own == above.wrapping_add_signed(by) || is_repeat(index)
    };
    let firsts = (0..values.len()).filter(|&index| follows(index + step) && !follows(index));
    let count = |first: usize| {
        let further = (first + step..).step_by(step).take_while(|&index| follows(index));
        [first].into_iter().chain(further).collect::<Vec<_>>()
    };
    let is_first = |index: usize| values[index].is_some_and(|value| FIRSTS.contains(&value));
    let is_sure = |count: &Vec<usize>| {
        let ends = [count[0], count[count.len() - 1]];
        let is_from_top = ends.into_iter().any(is_first);
        let [first, last] = ends.map(|index| values[index].unwrap_or(0));
        first.abs_diff(last) + 1 >= if is_from_top { least } else { SURE_COUNT }
    };
    firsts.map(count).filter(is_sure).collect()
}
