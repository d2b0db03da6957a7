//! The diff of two lists, of boards or of lines.

use std::hash::{DefaultHasher, Hash, Hasher};

use similar::DiffOp;
use similar::algorithms::{Capture, DiffHook, Replace, lcs};

/// The diff fills a table with a place for each pair of items, but for those that are alike at the two ends.
const MOST_PAIRS: usize = 4_000_000;

/// The steps that turn `old` into `new`. Where they differ over thousands of items, one step replaces
/// them all.
///
/// The plainest of `similar`'s algorithms, on one type of item, adds the least to the module that pages load.
pub fn differences<'a, T: Hash + 'a>(
    old: impl IntoIterator<Item = &'a T>,
    new: impl IntoIterator<Item = &'a T>,
) -> Vec<DiffOp> {
    let fingerprint = |item: &T| {
        let mut hasher = DefaultHasher::new();
        item.hash(&mut hasher);
        hasher.finish()
    };
    let old: Vec<u64> = old.into_iter().map(fingerprint).collect();
    let new: Vec<u64> = new.into_iter().map(fingerprint).collect();
    let pairs = old.iter().zip(&new);
    let at_top = pairs.clone().take_while(|(a, b)| a == b).count();
    let at_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let alike = (at_top + at_end).min(pairs.len());
    let mut diff = Replace::new(Capture::new());
    let Ok(()) = match (old.len() - alike).saturating_mul(new.len() - alike) {
        ..=MOST_PAIRS => {
            lcs::diff_deadline_raw(&mut diff, &old, 0..old.len(), &new, 0..new.len(), None)
        }
        _ => diff.replace(0, old.len(), 0, new.len()),
    };
    diff.into_inner().into_ops()
}

#[cfg(test)]
mod tests {
    use similar::DiffTag::{Delete, Equal, Replace};

    use super::*;

    fn tags(old: &[u32], new: &[u32]) -> Vec<similar::DiffTag> {
        differences(old, new).into_iter().map(DiffOp::tag).collect()
    }

    #[test]
    fn one_gap_in_a_long_list_is_found_and_long_lists_that_differ_throughout_are_not_searched() {
        let old: Vec<u32> = (0..100_000).collect();
        let new = [&old[..50_000], &old[50_001..]].concat();
        assert_eq!(tags(&old, &new), [Equal, Delete, Equal]);
        let even: Vec<u32> = old.iter().copied().step_by(2).collect();
        assert_eq!(tags(&old, &even), [Replace]);
    }
}
