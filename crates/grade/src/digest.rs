//! A number that stands for something too large to keep, within one run.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// Equal for equal values.
pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
