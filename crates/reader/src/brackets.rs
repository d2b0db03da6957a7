//! The size that a nested list states.
//!
//! ```text
//! [[0, 1, 0], [0, 1, 0], [0, 1, 0]]        [[0. 1. 0.]
//!                                           [0. 1. 0.]
//!                                           [0. 1. 0.]]
//! ```

use lifeteach_reference::Size;

use crate::thresholds::LEAST_SIDE;

/// The lists are looked for in so many bytes, which hold two of 500 by 500 cells with their commas.
const TOP_BYTES: usize = 2 << 20;

/// That of the first two lists of lists in the `text`. One alone may be a pattern that is echoed.
pub fn size(text: &str) -> Option<Size> {
    let (size, rest) = first_list(&text[..text.floor_char_boundary(TOP_BYTES)])?;
    (first_list(rest)?.0 == size).then_some(size)
}

/// The size of the first list of lists, if its rows are equally long, and the text after it.
pub fn first_list(text: &str) -> Option<(Size, &str)> {
    let (_, from_first_row) = text.split_once("[[")?;
    let (rows, rest) = from_first_row.trim_start_matches('[').split_once("]]")?;
    let cells = |row: &str| {
        let row = row.rsplit('[').next().unwrap_or(row);
        if row.contains(',') { row.split(',').count() } else { row.split_whitespace().count() }
    };
    let lengths: Vec<usize> = rows.split(']').map(cells).collect();
    let is_even = lengths.iter().all(|&length| length == lengths[0]);
    // NumPy leaves out the middle of a large array, and another list may begin beside this one.
    let is_board = is_even
        && lengths.len().min(lengths[0]) >= LEAST_SIDE
        && !rows.contains("...")
        && !rows.contains("[[");
    is_board.then(|| (Size::new(lengths.len(), lengths[0]), rest))
}
