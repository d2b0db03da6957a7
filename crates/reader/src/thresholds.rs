//! The thresholds that several stages go by. Those of one pass stand at the top of its file.

/// The least side of a board. Fewer rows or cells than this line up by chance.
pub const LEAST_SIDE: usize = 3;
/// The cells of the smallest board.
pub const LEAST_AREA: usize = LEAST_SIDE * LEAST_SIDE;
/// The rows, or the columns, that a ring of cells adds to a board. Loops that go wrong add or lose
/// no more, and nor does a frame.
pub const RING: usize = 2;
/// The digits of a heading that is only a number. One with more may be a row.
pub const HEADING_DIGITS: usize = 2;
/// Character codes begin with that of the blank. A smaller number by itself is a heading or a sum.
pub const FIRST_CODE: u8 = b' ';

/// Rows are at most this many lines apart, where they are double-spaced, wrapped or in a grid.
pub const MAX_STEP: usize = 3;
/// Room for a title and some prompts. The first board begins within so many lines of the top.
pub const TITLE_LINES: usize = 60;
/// Room for those and a few boards. A layout shows within so many lines.
pub const TOP_LINES: usize = 200;
/// The lines on which a vote is taken, so that a long file costs no more for it than a short one.
pub const SAMPLE_LINES: usize = 2000;

/// Whether `part` is more than half of `all`.
pub fn is_most(part: usize, all: usize) -> bool {
    part * 2 > all
}

/// Whether it is half or more.
pub fn is_half(part: usize, all: usize) -> bool {
    part * 2 >= all
}

/// Whether it is more than three quarters, which leaves room for headings among few rows.
pub fn is_bulk(part: usize, all: usize) -> bool {
    part * 4 > all * 3
}

/// Whether it is nine tenths, which leaves room for a damaged line or a stray heading.
pub fn is_nearly_all(part: usize, all: usize) -> bool {
    part > 0 && part * 10 >= all * 9
}
