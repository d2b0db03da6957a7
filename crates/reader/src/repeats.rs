//! Leaves out a board that is shown once more, with a sign of why: the start as it was typed or read,
//! under such a heading or in symbols of its own, or the last board as a result.
//!
//! ```text
//! Enter the board:    Generation 0    Generation 1    Final board:
//! ...                 ...             .X.             .X.
//! XXX                 XXX             .X.             .X.
//! ```

use crate::clean::Cleaned;
use crate::deliver::Delivery;
use crate::hints::Hints;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::stages;
use crate::symbol::prose;
use crate::text::Text;

/// The lines above a board in which its heading is looked for.
const REACH: usize = 4;

/// Fewer lines with no words are rules, and no board that is a row short.
const LEAST_DRAWN: usize = 4;

/// How the words of a heading begin. One that asks for something has to ask for a board.
const OF_INPUT: [&str; 5] = ["input", "entered", "typed", "read", "load"];
const ASKING: [&str; 2] = ["enter", "type"];
const OF_BOARD: [&str; 7] = ["board", "grid", "pattern", "config", "state", "cell", "row"];
const OF_OTHER_INPUT: [&str; 7] =
    ["number", "size", "name", "many", "ready", "dimension", "column"];
const OF_RESULT: [&str; 3] = ["final", "result", "last"];

pub fn leave_out(cleaned: &Cleaned, mut all: Delivery, hints: &Hints) -> Result<Delivery, Refusal> {
    let text = &cleaned.text;
    let line = all.boards[0].line;
    let is_input = is_input(text, &all, hints);
    if let Some(run) = is_input.then(|| run_in_another_layout(cleaned, &all, hints)).flatten() {
        all = run?;
        all.remarks.push(Remark::Echo { line });
    } else if (is_input || all.remarks.contains(&Remark::StartApart { line }))
        && run_begins_with_second(&all, hints, is_input)
        && !heading_has(text, &all, 1, &OF_INPUT)
    {
        remove(&mut all, 0, Remark::Echo { line });
    }
    if is_result(text, &all, hints) {
        let last = all.boards.len() - 1;
        let result = Remark::Result { line: all.boards[last].line };
        remove(&mut all, last, result);
    }
    Ok(all)
}

fn is_input(text: &Text, delivery: &Delivery, hints: &Hints) -> bool {
    let has = |words: &[&str]| heading_has(text, delivery, 0, words);
    hints.start == Some(&delivery.boards[0].board)
        && (has(&OF_INPUT) || has(&ASKING) && has(&OF_BOARD))
        && !has(&OF_OTHER_INPUT)
}

/// Where the input alone was read, what is drawn below it. A board that is empty or damaged there
/// must not lose to an input that happens to be the right answer.
fn run_in_another_layout(
    cleaned: &Cleaned,
    delivery: &Delivery,
    hints: &Hints,
) -> Option<Result<Delivery, Refusal>> {
    let ([input], text) = (&delivery.spans[..], &cleaned.text) else { return None };
    let is_drawn = |&at: &usize| !text.is_blank(at) && prose(text.line(at)).next().is_none();
    let drawn = (input.end..text.len()).filter(is_drawn).count();
    (hints.skips_start && drawn + 1 >= input.len().max(LEAST_DRAWN))
        .then(|| stages::boards_from(cleaned, input.end, hints))
}

/// Where the colony keeps its shape, the first board may also be the first that is assigned.
fn run_begins_with_second(delivery: &Delivery, hints: &Hints, is_input: bool) -> bool {
    let [first, next, ..] = &delivery.boards[..] else { return false };
    let is_one_too_many = delivery.boards.len() > hints.boards;
    match hints.skips_start {
        _ if next.label == Some(0) => true,
        true => is_input && (is_one_too_many || next.label == Some(1)),
        false => first.board == next.board && is_one_too_many,
    }
}

fn is_result(text: &Text, delivery: &Delivery, hints: &Hints) -> bool {
    let count = delivery.boards.len();
    count == hints.boards + 1
        && matches!(&delivery.boards[..], [.., before, last] if before.board == last.board)
        && heading_has(text, delivery, count - 1, &OF_RESULT)
        && !heading_has(text, delivery, count - 2, &OF_RESULT)
}

/// Whether the nearest writing above a board has a word that begins as one of `words` does.
fn heading_has(text: &Text, delivery: &Delivery, board: usize, words: &[&str]) -> bool {
    let from = board.checked_sub(1).map_or(0, |above| delivery.spans[above].end);
    let mut above = (from..delivery.spans[board].start).rev().take(REACH).map(|at| text.whole(at));
    let heading = above.find(|line| prose(line).next().is_some()).unwrap_or("").to_lowercase();
    prose(&heading).any(|word| words.iter().any(|front| word.starts_with(front)))
}

fn remove(delivery: &mut Delivery, board: usize, remark: Remark) {
    let line = delivery.boards.remove(board).line;
    delivery.spans.remove(board);
    delivery.remarks.retain(|it| *it != Remark::StartApart { line });
    delivery.remarks.push(remark);
}
