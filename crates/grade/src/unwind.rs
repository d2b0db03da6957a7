//! Keeping a fault of ours that one file provokes from costing the rest of the class its results.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::download::Skip;

pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Skip> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| Skip::Broken("a fault in lifeteach".to_owned()))
}
