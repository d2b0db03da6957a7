//! Counting, by which most of the reader's evidence is weighed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Each item with its total weight, the heaviest first. Of equals, the least is first.
pub fn by_weight<T: Ord>(items: impl IntoIterator<Item = (T, usize)>) -> Vec<(T, usize)> {
    let mut weights = BTreeMap::new();
    items.into_iter().for_each(|(item, weight)| *weights.entry(item).or_insert(0) += weight);
    let mut weights = Vec::from_iter(weights);
    weights.sort_by_key(|&(_, weight)| Reverse(weight));
    weights
}

/// The item with the most weight. Of equals, it is the least.
pub fn heaviest<T: Ord>(items: impl IntoIterator<Item = (T, usize)>) -> Option<(T, usize)> {
    let mut weights = BTreeMap::new();
    items.into_iter().for_each(|(item, weight)| *weights.entry(item).or_insert(0) += weight);
    weights.into_iter().rev().max_by_key(|&(_, weight)| weight)
}

/// The commonest item and its count. Of equals, it is the least.
pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    heaviest(items.into_iter().map(|item| (item, 1)))
}

/// Whether `part` is nine tenths of `all`, which leaves room for a damaged line or a stray heading.
pub fn is_nearly_all(part: usize, all: usize) -> bool {
    part > 0 && part * 10 >= all * 9
}
