//! How large an assignment and a pattern may be.

use lifeteach_reference::Size;

/// The most rows, and the most columns, of a board.
pub const SIDE: usize = 1000;

/// The most generations of an assignment.
pub const GENERATIONS: usize = 10_000;

/// The most cells in all the boards of an assignment together, since checking keeps every board.
pub const CELLS_IN_ALL: usize = 50_000_000;

/// The most generations of a run that keeps no boards.
pub const GENERATIONS_UNKEPT: usize = 1_000_000;

/// The most bytes of an assignment file.
pub const ASSIGNMENT_BYTES: usize = 4 << 20;

/// The most bytes of a pattern file.
pub const PATTERN_BYTES: usize = 16 << 20;

/// The most organisms of a pattern.
pub const PATTERN_ORGANISMS: usize = SIDE * SIDE;

/// The most rows, and the most columns, of a pattern. Only its organisms take up memory.
pub const PATTERN_SIDE: usize = 1_000_000_000;

/// The most cases of an assignment.
pub const CASES: usize = 200;

/// The most cells in all the boards of all the cases, since one report may keep them all.
pub const CELLS_IN_ALL_CASES: usize = 2 * CELLS_IN_ALL;

/// The most characters in the name of a case, which becomes a part of files' names.
pub const CASE_NAME: usize = 60;

/// The most bytes of a file that `start` or `exact` names. A board of PPM pixels needs 14 MB.
pub const START_BYTES: usize = PATTERN_BYTES;

/// The most seconds that `[program]` may allow for one case.
pub const TIMEOUT_SECONDS: f64 = 3600.0;

/// `size` if a board may have it, or else why not.
pub fn allowed_size(size: Size) -> Result<Size, String> {
    if [size.rows, size.cols].iter().all(|side| (1..=SIDE).contains(side)) {
        return Ok(size);
    }
    Err(format!("a board cannot be {size}. It has from 1 to {SIDE} rows, and as many columns."))
}
