//! The words above a board.

use crate::deliver::Delivery;
use crate::symbol::{has_prose, prose};
use crate::text::Text;

/// The lines above a board in which its heading is looked for. MATLAB adds five of its own.
pub const REACH: usize = 7;

/// How the words begin that ask for something to be typed.
pub const ASKING: [&str; 2] = ["enter", "type"];

/// The lines between a board and the one before, the nearest first. A board that is not there has none.
pub fn above(delivery: &Delivery, board: usize) -> impl Iterator<Item = usize> {
    let from = board.checked_sub(1).map_or(0, |above| delivery.spans[above].end);
    (from..delivery.spans.get(board).map_or(from, |span| span.start)).rev().take(REACH)
}

/// The nearest writing above a board, but for the `board =` that MATLAB puts there.
pub fn heading<'a>(text: &'a Text, delivery: &Delivery, board: usize) -> &'a str {
    let mut lines = above(delivery, board).map(|at| text.whole(at));
    let is_name =
        |line: &str| line.trim_end().strip_suffix(" =").is_some_and(|it| !it.contains(' '));
    lines.find(|line| has_prose(line) && !is_name(line)).unwrap_or("")
}

/// Whether `line` has a word that begins as one of `words` does.
pub fn has_word(line: &str, words: &[&str]) -> bool {
    prose(&line.to_lowercase()).any(|word| words.iter().any(|front| word.starts_with(front)))
}
