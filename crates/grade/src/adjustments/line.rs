//! One row of the file of adjustments.

use lifeteach_check::score::Adjustment;

pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// A name or an id, as typed.
    pub student: String,
    pub adjustment: Adjustment,
}
