//! Counting, by which most of the reader's evidence is weighed.
//!
//! The items are samples or lengths, so few of them differ, and a sorted list serves. A map for each
//! type of item would make the WebAssembly module much larger.

/// Each item with its total weight, in the order of the items.
pub fn weights<T: Ord>(items: impl IntoIterator<Item = (T, usize)>) -> Vec<(T, usize)> {
    let mut weights: Vec<(T, usize)> = Vec::new();
    for (item, weight) in items {
        match weights.binary_search_by(|(other, _)| other.cmp(&item)) {
            Ok(at) => weights[at].1 += weight,
            Err(at) => weights.insert(at, (item, weight)),
        }
    }
    weights
}

/// Each item with its total weight, the heaviest first. Of equals, the least is first.
pub fn by_weight<T: Ord>(
    items: impl IntoIterator<Item = (T, usize)>,
) -> impl Iterator<Item = (T, usize)> {
    let mut weights = weights(items);
    std::iter::from_fn(move || {
        let heaviest = (0..weights.len()).rev().max_by_key(|&at| weights[at].1)?;
        Some(weights.remove(heaviest))
    })
}

/// The commonest item and its count. Of equals, it is the least.
pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    by_weight(items.into_iter().map(|item| (item, 1))).next()
}

/// The items in the order of their keys, and otherwise as they were. All the reader's lists are
/// sorted here as pairs of numbers, since each type that is sorted adds much code.
pub fn sorted_by<T: Clone>(items: &[T], key: &dyn Fn(&T) -> usize) -> Vec<T> {
    let mut keys: Vec<(usize, usize)> = items.iter().map(key).zip(0..).collect();
    keys.sort_unstable();
    keys.into_iter().map(|(_, at)| items[at].clone()).collect()
}
