//! The diff of two lists, of boards or of lines.

use std::hash::{DefaultHasher, Hash, Hasher};

use similar::DiffOp;
use similar::algorithms::{Capture, Compact, Replace, myers};

/// The steps that turn `old` into `new`.
///
/// `similar::capture_diff_slices` would bring every algorithm into the module that pages load, once
/// for each type of item.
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
    let mut diff = Compact::new(Replace::new(Capture::new()), &old, &new);
    let Ok(()) = myers::diff(&mut diff, &old, 0..old.len(), &new, 0..new.len());
    diff.into_inner().into_inner().into_ops()
}
