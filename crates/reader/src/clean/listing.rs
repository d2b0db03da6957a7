//! Takes a source listing out, so that a picture of the start in it is not read as a board.
//!
//! ```text
//! import sys
//! start = [
//!     "..X..",
//! ```

use crate::code;
use crate::text::Text;

/// The most lines between two of one listing. A picture of the start has to fit.
const REACH: usize = 40;
/// A heading may look like one kind of code, but not like this many.
const LEAST_KINDS: u32 = 3;
/// The lines above a run-time error in which a traceback quotes code.
const TRACEBACK_LINES: usize = 12;

/// Gives the signs of code in all of the text. The last line of a listing stays, to keep apart
/// what stands around it.
pub fn remove(text: &mut Text, crash_line: Option<usize>) -> u64 {
    let code: Vec<(usize, u64)> =
        text.iter().map(code::signs).enumerate().filter(|&(_, signs)| signs != 0).collect();
    let all_signs = |lines: &[(usize, u64)]| lines.iter().fold(0, |all, (_, signs)| all | signs);
    let is_in_traceback =
        |index: usize| crash_line.is_some_and(|line| text.number(index) + TRACEBACK_LINES >= line);
    let is_one_listing = |&(above, _): &(usize, u64), &(below, _): &(usize, u64)| {
        below - above <= REACH && is_in_traceback(above) == is_in_traceback(below)
    };
    let mut is_listed = vec![false; text.len()];
    for listing in code.chunk_by(is_one_listing) {
        if all_signs(listing).count_ones() >= LEAST_KINDS {
            is_listed[listing[0].0..listing[listing.len() - 1].0].fill(true);
        }
    }
    let mut is_listed = is_listed.into_iter();
    text.lines.retain(|_| is_listed.next() == Some(false));
    all_signs(&code)
}
