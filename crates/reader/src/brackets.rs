//! The size that a nested list states, for a caller that knows none.
//!
//! ```text
//! [[0, 1, 0], [0, 1, 0], [0, 1, 0]]        [[0. 1. 0.]
//!                                           [0. 1. 0.]
//!                                           [0. 1. 0.]]
//! ```

use lifeteach_reference::Size;

/// A smaller list is one of coordinates, or the like.
const LEAST_SIDE: usize = 3;
/// The first board is looked for in so many bytes, which hold 500 by 500 cells and their commas.
const TOP_BYTES: usize = 1 << 20;

/// That of the first list of lists in the `text`, if its rows are equally long.
pub fn size(text: &str) -> Option<Size> {
    let (_, from_first_row) = text[..text.floor_char_boundary(TOP_BYTES)].split_once("[[")?;
    let (rows, _) = from_first_row.trim_start_matches('[').split_once("]]")?;
    let cells = |row: &str| {
        let row = row.rsplit('[').next().unwrap_or(row);
        if row.contains(',') { row.split(',').count() } else { row.split_whitespace().count() }
    };
    let lengths: Vec<usize> = rows.split(']').map(cells).collect();
    let is_even = lengths.iter().all(|&length| length == lengths[0]);
    // NumPy leaves out the middle of a large array.
    let is_board = is_even && lengths.len().min(lengths[0]) >= LEAST_SIDE && !rows.contains("...");
    is_board.then(|| Size::new(lengths.len(), lengths[0]))
}
