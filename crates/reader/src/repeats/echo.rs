//! The start as it was typed or read, under such a heading or in symbols of its own.
//!
//! ```text
//! Enter the board:    Generation 0    Generation 1
//! ...                 ...             .X.
//! XXX                 XXX             .X.
//! ```

use super::words::{ASKING, above, has_word, heading};
use crate::clean::Cleaned;
use crate::deliver::Delivery;
use crate::heading::names_generation;
use crate::hints::Hints;
use crate::printed::PrintedBoard;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::stages;
use crate::symbol::{has_prose, prose};
use crate::text::Text;

/// Fewer lines with no words are rules, and no board that is a row short.
const LEAST_DRAWN: usize = 4;

/// How the words of a heading begin. One that asks for something has to ask for a board.
const OF_INPUT: [&str; 6] = ["input", "entered", "typed", "read", "load", "cat"];
const OF_BOARD: [&str; 7] = ["board", "grid", "pattern", "config", "state", "cell", "row"];
const OF_OTHER_INPUT: [&str; 7] =
    ["number", "size", "name", "many", "ready", "dimension", "column"];
const OF_START: [&str; 9] =
    ["initial", "inicial", "start", "original", "your", "before", "old", "current", "given"];

pub fn leave_out(cleaned: &Cleaned, mut all: Delivery, hints: &Hints) -> Result<Delivery, Refusal> {
    let (text, line) = (&cleaned.text, all.boards[0].line);
    let is_start = hints.start == Some(&all.boards[0].board);
    let is_typed = is_start && is_input(text, &all);
    let is_announced = is_typed || is_start && is_shown_first(text, &all);
    let is_apart = all.remarks.contains(&Remark::StartApart { line });
    if let Some(run) = is_announced.then(|| run_in_another_layout(cleaned, &all, hints)).flatten() {
        all = run?;
        all.remarks.push(Remark::Echo { line });
    } else if (is_announced || is_apart) && !is_more_input(text, &all) {
        let is_echo = match hints.skips_start {
            true => is_before_run(&all.boards, hints, is_announced),
            false => is_start_again(&all.boards, hints, is_typed || is_apart),
        };
        if is_echo {
            all.remove(0, Remark::Echo { line });
        }
    }
    Ok(all)
}

/// Whether the first board stands where the input was asked for, or is called the input.
///
/// ```text
/// Enter the board:        You entered:        Enter the size:
/// the input               the input           not
/// ```
fn is_input(text: &Text, delivery: &Delivery) -> bool {
    let is_asked_for = |line: &str| {
        let has = |words: &[&str]| has_word(line, words);
        (has(&OF_INPUT) || has(&ASKING) && has(&OF_BOARD)) && !has(&OF_OTHER_INPUT)
    };
    // Rows may be typed after their prompts: `Enter row 1: 0 1 0`.
    let lines = [heading(text, delivery, 0), text.whole(delivery.spans[0].start)];
    // With no typing shown, earlier questions share the line: `File name? Loaded this colony:`.
    let last_sentences =
        lines.iter().filter_map(|line| line.rsplit([':', '?']).find(|it| has_prose(it)));
    lines.into_iter().chain(last_sentences).any(is_asked_for)
        || follows_its_size(text, delivery, 0) && !follows_its_size(text, delivery, 1)
}

/// Whether a board stands below bare numbers that give its size, as it does where the input is typed
/// with no prompts.
///
/// ```text
/// 2 3
/// 10
/// .X.
/// XX.
/// ```
fn follows_its_size(text: &Text, delivery: &Delivery, board: usize) -> bool {
    let Some(size) = delivery.boards.get(board).map(|it| it.board.size()) else { return false };
    let words = above(delivery, board).flat_map(|at| text.whole(at).split_ascii_whitespace().rev());
    let numbers: Vec<usize> = words.map_while(|word| word.parse().ok()).collect();
    // A 0 just above it numbers the board as one of the run.
    numbers.first() != Some(&0)
        && numbers.windows(2).any(|it| it == [size.cols, size.rows] || it == [size.rows, size.cols])
}

/// Whether the first board has a heading such as `Initial board:` to itself, and no number.
fn is_shown_first(text: &Text, delivery: &Delivery) -> bool {
    let says = |board, word: &str| has_word(heading(text, delivery, board), &[word]);
    delivery.boards.len() > 1
        && (OF_START.iter().any(|word| says(0, word) && !says(1, word))
            || is_introduced(text, delivery))
        && !above(delivery, 0).any(|at| names_generation(text.whole(at)))
}

/// The same in any language: words and a colon, where the next board has other words or a number.
///
/// ```text
/// Tablero inicial:        Paso 1
/// ...                     .X.
/// ```
fn is_introduced(text: &Text, delivery: &Delivery) -> bool {
    let own = heading(text, delivery, 0).trim_end();
    let Some(word) = prose(own).last() else { return false };
    let next = || above(delivery, 1).map(|at| text.whole(at));
    own.ends_with([':', '：'])
        && !own.contains(char::is_numeric)
        && !has_word(own, &OF_OTHER_INPUT)
        && next().any(|line| line.contains(char::is_alphanumeric))
        && !next().any(|line| line.trim_end_matches([':', '：', ' ']).ends_with(word))
}

/// Whether the second board is input too. A command such as `./life < input.txt` does not say so.
fn is_more_input(text: &Text, delivery: &Delivery) -> bool {
    let next = heading(text, delivery, 1);
    has_word(next, &OF_INPUT) && !next.contains(['<', '/'])
}

/// Where the input alone was read, what is drawn below it. A board that is empty or damaged there
/// must not lose to an input that happens to be the right answer.
fn run_in_another_layout(
    cleaned: &Cleaned,
    delivery: &Delivery,
    hints: &Hints,
) -> Option<Result<Delivery, Refusal>> {
    let ([input], text) = (&delivery.spans[..], &cleaned.text) else { return None };
    let is_drawn = |&at: &usize| !text.is_blank(at) && !has_prose(text.line(at));
    let drawn = (input.end..text.len()).filter(is_drawn).count();
    (hints.skips_start && drawn + 1 >= input.len().max(LEAST_DRAWN))
        .then(|| stages::boards_from(cleaned, input.end, hints))
}

/// Where the start is not assigned, whether the first board is no part of the run. A colony that
/// keeps its shape or comes back to it may have the start for its first assigned board.
///
/// ```text
/// Initial board:        Generation 1
/// ...                   .X.
/// XXX                   .X.
/// ```
fn is_before_run(boards: &[PrintedBoard], hints: &Hints, is_announced: bool) -> bool {
    let [first, next, later @ ..] = boards else { return false };
    let may_have_stopped = hints.may_stop_early && later.iter().all(|it| it.board != first.board);
    next.label == Some(0)
        || is_announced && (next.label == Some(1) || hints.are_too_many(boards) || may_have_stopped)
}

/// Where the start is assigned, whether the second board is meant for it. `Generation 0` alone does
/// not show that, since a loop that counts from 0 also puts it on the board after the first step.
fn is_start_again(boards: &[PrintedBoard], hints: &Hints, is_first_input: bool) -> bool {
    let [first, next, ..] = boards else { return false };
    let (is_called_start, are_too_many) = (next.label == Some(0), hints.are_too_many(boards));
    if first.board == next.board {
        let changes = || boards.iter().any(|it| it.board != first.board);
        return are_too_many || is_called_start && changes();
    }
    // A program may store its input wrongly. But the board too many may also be a result.
    let ends_in_repeat = matches!(boards, [.., before, last] if before.board == last.board);
    is_first_input && is_called_start && are_too_many && !ends_in_repeat
}
