//! Boards that are shown before the start is there: an example of the input, and the board as it is
//! typed in.

use super::words::{ASKING, above, has_word};
use crate::deliver::Delivery;
use crate::hints::Hints;
use crate::printed::PrintedBoard;
use crate::remark::Remark;
use crate::symbol::{has_prose, prose};
use crate::text::Text;

/// How the words of a menu begin, and those over an example.
const CHOOSING: [&str; 4] = ["choose", "choice", "select", "input"];
const OF_EXAMPLE: [&str; 2] = ["example", "sample"];

pub fn leave_out(text: &Text, mut all: Delivery, hints: &Hints) -> Delivery {
    if is_example(text, &all, hints) {
        all.remove(0, Remark::PassedOver { line: all.boards[0].line });
    }
    let count = previews(text, &all, hints);
    if count > 0 {
        all.remarks.push(Remark::Previews { line: all.boards[0].line, count });
        all.boards.drain(..count);
        all.spans.drain(..count);
    }
    all
}

/// Whether the first board is one too many, and only shows how to type one in:
/// `Enter the grid, for example:`.
fn is_example(text: &Text, delivery: &Delivery, hints: &Hints) -> bool {
    let says = |board, words| above(delivery, board).any(|at| has_word(text.whole(at), words));
    delivery.boards.len() > hints.boards.max(1)
        && says(0, &ASKING)
        && says(0, &OF_EXAMPLE)
        && !says(1, &OF_EXAMPLE)
        && hints.start.is_some_and(|start| delivery.boards[0].board != *start)
}

/// How many boards at the top only show a part of the start, with a question that the run does not ask.
///
/// ```text
/// ...    Enter a cell:    .X.    Enter a cell:    .X.    Generation 1    ...
/// ...                     ...                     .X.                    ...
/// ```
fn previews(text: &Text, delivery: &Delivery, hints: &Hints) -> usize {
    let (Some(start), boards @ [_, _, _, ..]) = (hints.start, &delivery.boards[..]) else {
        return 0;
    };
    let too_many = boards.len().saturating_sub(hints.boards.max(1));
    let are_stacked = boards.is_sorted_by(|above, below| above.line < below.line);
    // Boards that are numbered on into the run belong to it.
    let are_counted = boards[0].label.is_some_and(|first| boards[1].label > Some(first))
        && boards.iter().filter_map(|it| it.label).is_sorted();
    if too_many == 0 || !are_stacked || are_counted || !asks_after_first(text, delivery) {
        return 0;
    }
    let is_part = |it: &&PrintedBoard| it.board.organisms().all(|cell| start.is_alive(cell));
    let parts = boards.iter().take_while(is_part).count();
    let before_run = parts.saturating_sub(usize::from(!hints.skips_start));
    let first_whole_start = boards[..parts].iter().position(|it| it.board == *start);
    let count = match first_whole_start {
        // With boards too many further down, a repeat of the start is likely to be one of them.
        Some(0) if too_many > before_run => 0,
        Some(index) => too_many.min(before_run).max(index),
        // The last organism may be typed in just before the first step.
        None => too_many.min(parts),
    };
    if hints.skips_start || boards[count].board == *start { count } else { 0 }
}

/// Whether a question follows the first board that does not come before the last. Where the run has
/// no words at all, any words are taken for one.
///
/// ```text
/// ...        Enter a cell:        .X.        Generation 1        ...
/// ```
fn asks_after_first(text: &Text, delivery: &Delivery) -> bool {
    // A question may share a line with the first row below it.
    let above = |board: usize| {
        (delivery.spans[board - 1].end..=delivery.spans[board].start).map(|at| text.whole(at))
    };
    let last = delivery.spans.len() - 1;
    let is_wordless = !above(last).any(has_prose);
    let asks = |line: &&str| {
        has_word(line, &ASKING) || has_word(line, &CHOOSING) || is_wordless && has_prose(line)
    };
    let question = |board| above(board).rfind(asks).map(|line| prose(line).collect::<Vec<_>>());
    question(1).is_some_and(|first| Some(first) != question(last))
}
