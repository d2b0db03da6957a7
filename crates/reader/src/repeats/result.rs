//! The last board once more, under a heading of its own.
//!
//! ```text
//! Generation 1    Final board:
//! .X.             .X.
//! .X.             .X.
//! ```

use super::words::{REACH, above, has_word, heading};
use crate::deliver::Delivery;
use crate::heading::names_generation;
use crate::hints::Hints;
use crate::remark::Remark;
use crate::symbol::{has_prose, prose};
use crate::text::Text;

/// So many words of the last heading are compared with so many headings before it.
const MOST_WORDS: usize = 40;
const COMPARED_HEADINGS: usize = 8;

/// How the words of its heading begin.
const OF_RESULT: [&str; 3] = ["final", "result", "last"];

pub fn leave_out(text: &Text, mut all: Delivery, hints: &Hints) -> Delivery {
    if is_result(text, &all, hints) {
        let last = all.boards.len() - 1;
        let result = Remark::Result { line: all.boards[last].line };
        all.remove(last, result);
    }
    all
}

/// Whether the last board is one too many, repeats the one before, and is called a result or
/// announced in new words.
fn is_result(text: &Text, delivery: &Delivery, hints: &Hints) -> bool {
    let [.., before, last] = &delivery.boards[..] else { return false };
    let count = delivery.boards.len();
    // With no assignment, a repeat only does harm if it has a number and follows a step.
    if before.board != last.board || hints.boards == 0 && (count == 2 || last.label.is_none()) {
        return false;
    }
    let words = |board| above(delivery, board).flat_map(|at| prose(text.whole(at)));
    // Where boards stand side by side, a prompt comes only before some of them, and after the last.
    let is_new = |word: &str| {
        let earlier = (1.min(count - 2)..count - 1).rev().take(COMPARED_HEADINGS).flat_map(words);
        let below = (delivery.spans[count - 1].end..text.len())
            .filter(|&at| has_prose(text.whole(at)))
            .take(REACH);
        earlier.chain(below.flat_map(|at| prose(text.whole(at)))).all(|old| old != word)
    };
    let own = heading(text, delivery, count - 1);
    let is_called_so =
        has_word(own, &OF_RESULT) && !has_word(heading(text, delivery, count - 2), &OF_RESULT);
    let is_next =
        last.label.zip(before.label).is_some_and(|(own, before)| own > before && own >= count - 1);
    // A number further up may belong to the board above: `Generation 6`, `Game over!`.
    let is_announced = || {
        !is_next && words(count - 1).take(MOST_WORDS).any(is_new)
            || !names_generation(own) && prose(own).take(MOST_WORDS).any(is_new)
    };
    let is_spare = hints.are_too_many(&delivery.boards) || hints.may_stop_early && is_called_so;
    let is_below = last.line > before.line;
    is_spare && (is_called_so || is_below && is_announced()) && (hints.boards > 0 || !is_next)
}
