//! How large an assignment and a pattern may be.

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
