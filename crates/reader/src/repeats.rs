//! Leaves out a board that is shown once more, with a sign of why: the start as it was typed or read,
//! under such a heading or in symbols of its own, or the last board under a heading of its own.
//! So it does with an example of the input, and the boards that are shown while the start is typed in.
//!
//! ```text
//! Enter the board:    Generation 0    Generation 1    Final board:
//! ...                 ...             .X.             .X.
//! XXX                 XXX             .X.             .X.
//! ```

use crate::clean::Cleaned;
use crate::deliver::Delivery;
use crate::heading::numbers;
use crate::hints::Hints;
use crate::printed::PrintedBoard;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::stages;
use crate::symbol::prose;
use crate::text::Text;

/// The lines above a board in which its heading is looked for. MATLAB adds five of its own.
const REACH: usize = 7;

/// So many words of the last heading are compared with so many headings before it.
const MOST_WORDS: usize = 40;
const COMPARED_HEADINGS: usize = 8;

/// Fewer lines with no words are rules, and no board that is a row short.
const LEAST_DRAWN: usize = 4;

/// How the words of a heading begin. One that asks for something has to ask for a board.
const OF_INPUT: [&str; 5] = ["input", "entered", "typed", "read", "load"];
const ASKING: [&str; 2] = ["enter", "type"];
const CHOOSING: [&str; 4] = ["choose", "choice", "select", "input"];
const OF_BOARD: [&str; 7] = ["board", "grid", "pattern", "config", "state", "cell", "row"];
const OF_OTHER_INPUT: [&str; 7] =
    ["number", "size", "name", "many", "ready", "dimension", "column"];
const OF_EXAMPLE: [&str; 2] = ["example", "sample"];
const OF_RESULT: [&str; 3] = ["final", "result", "last"];
const OF_START: [&str; 9] =
    ["initial", "start", "original", "your", "before", "old", "current", "given", "seed"];

pub fn leave_out(cleaned: &Cleaned, mut all: Delivery, hints: &Hints) -> Result<Delivery, Refusal> {
    let text = &cleaned.text;
    if is_example(text, &all, hints) {
        let example = Remark::PassedOver { line: all.boards[0].line };
        remove(&mut all, 0, example);
    }
    let count = previews(text, &all, hints);
    if count > 0 {
        all.remarks.push(Remark::Previews { line: all.boards[0].line, count });
        all.boards.drain(..count);
        all.spans.drain(..count);
    }
    // A blinker's boards are alike at both ends. Those that are assigned are the ones to keep.
    if hints.skips_start {
        Ok(without_result(text, without_echo(cleaned, all, hints)?, hints))
    } else {
        without_echo(cleaned, without_result(text, all, hints), hints)
    }
}

fn without_echo(cleaned: &Cleaned, mut all: Delivery, hints: &Hints) -> Result<Delivery, Refusal> {
    let (text, line) = (&cleaned.text, all.boards[0].line);
    let is_start = hints.start == Some(&all.boards[0].board);
    let is_typed = is_start && is_input(text, &all);
    let is_announced = is_typed || is_start && is_shown_first(text, &all);
    let is_apart = all.remarks.contains(&Remark::StartApart { line });
    if let Some(run) = is_announced.then(|| run_in_another_layout(cleaned, &all, hints)).flatten() {
        all = run?;
        all.remarks.push(Remark::Echo { line });
    } else if (is_announced || is_apart) && !has_word(heading(text, &all, 1), &OF_INPUT) {
        let is_echo = match hints.skips_start {
            true => is_before_run(&all.boards, hints, is_announced),
            false => is_start_again(&all.boards, hints, is_typed || is_apart),
        };
        if is_echo {
            remove(&mut all, 0, Remark::Echo { line });
        }
    }
    Ok(all)
}

fn without_result(text: &Text, mut all: Delivery, hints: &Hints) -> Delivery {
    if is_result(text, &all, hints) {
        let last = all.boards.len() - 1;
        let result = Remark::Result { line: all.boards[last].line };
        remove(&mut all, last, result);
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
    let are_counted = boards[0].label.is_some_and(|first| boards[1].label > Some(first));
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
fn asks_after_first(text: &Text, delivery: &Delivery) -> bool {
    // A question may share a line with the first row below it.
    let above = |board: usize| {
        (delivery.spans[board - 1].end..=delivery.spans[board].start).map(|at| text.whole(at))
    };
    let (last, has_words) = (delivery.spans.len() - 1, |line: &str| prose(line).next().is_some());
    let is_wordless = !above(last).any(has_words);
    let asks = |line: &&str| {
        has_word(line, &ASKING) || has_word(line, &CHOOSING) || is_wordless && has_words(line)
    };
    let question = |board| above(board).rfind(asks).map(|line| prose(line).collect::<Vec<_>>());
    question(1).is_some_and(|first| Some(first) != question(last))
}

/// Whether the first board stands where the input was asked for, or is called the input.
fn is_input(text: &Text, delivery: &Delivery) -> bool {
    let is_asked_for = |line: &str| {
        let has = |words: &[&str]| has_word(line, words);
        (has(&OF_INPUT) || has(&ASKING) && has(&OF_BOARD)) && !has(&OF_OTHER_INPUT)
    };
    // Rows may be typed after their prompts: `Enter row 1: 0 1 0`.
    let lines = [heading(text, delivery, 0), text.whole(delivery.spans[0].start)];
    // With no typing shown, earlier questions share the line: `File name? Loaded this colony:`.
    let last_sentences = lines
        .iter()
        .filter_map(|line| line.rsplit([':', '?']).find(|it| prose(it).next().is_some()));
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
        && OF_START.iter().any(|word| says(0, word) && !says(1, word))
        && !above(delivery, 0).any(|at| names_generation(text.whole(at)))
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

/// Whether there are more boards than a right run has. One that stops when it is stable has none
/// after its first repeat.
fn are_too_many(boards: &[PrintedBoard], hints: &Hints) -> bool {
    let is_start = |it: &PrintedBoard| hints.start == Some(&it.board);
    let was_stable =
        || hints.skips_start && boards.iter().take(2).filter(|it| is_start(it)).count() == 2;
    let goes_on = || boards.windows(3).any(|it| it[0].board == it[1].board);
    boards.len() > hints.boards || hints.may_stop_early && (was_stable() || goes_on())
}

/// Where the start is not assigned, whether the first board is no part of the run. A colony that
/// keeps its shape or comes back to it may have the start for its first assigned board.
fn is_before_run(boards: &[PrintedBoard], hints: &Hints, is_announced: bool) -> bool {
    let [first, next, later @ ..] = boards else { return false };
    let may_have_stopped = hints.may_stop_early && later.iter().all(|it| it.board != first.board);
    next.label == Some(0)
        || is_announced
            && (next.label == Some(1) || are_too_many(boards, hints) || may_have_stopped)
}

/// Where the start is assigned, whether the second board is meant for it. `Generation 0` alone does
/// not show that, since a loop that counts from 0 also puts it on the board after the first step.
fn is_start_again(boards: &[PrintedBoard], hints: &Hints, is_first_input: bool) -> bool {
    let [first, next, ..] = boards else { return false };
    let (is_called_start, are_too_many) = (next.label == Some(0), are_too_many(boards, hints));
    if first.board == next.board {
        let changes = || boards.iter().any(|it| it.board != first.board);
        return are_too_many || is_called_start && changes();
    }
    // A program may store its input wrongly.
    is_first_input && is_called_start && are_too_many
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
            .filter(|&at| !text.is_blank(at))
            .take(REACH);
        earlier.chain(below.flat_map(|at| prose(text.whole(at)))).all(|old| old != word)
    };
    let own = heading(text, delivery, count - 1);
    let is_called_so =
        has_word(own, &OF_RESULT) && !has_word(heading(text, delivery, count - 2), &OF_RESULT);
    let steps = last.label.zip(before.label).map_or(0, |(to, from)| to.saturating_sub(from));
    let is_next = steps > 0 && last.label >= Some(count - 1);
    // A number further up may belong to the board above: `Generation 6`, `Game over!`.
    let is_announced = !is_next && words(count - 1).take(MOST_WORDS).any(is_new)
        || !names_generation(own) && prose(own).take(MOST_WORDS).any(is_new);
    let is_spare = are_too_many(&delivery.boards, hints) || hints.may_stop_early && is_called_so;
    let is_below = last.line > before.line;
    is_spare && (is_called_so || is_announced && is_below) && (hints.boards > 0 || steps <= 1)
}

fn names_generation(line: &str) -> bool {
    numbers(line, 1).is_some_and(|it| it.is_named)
}

/// The lines between a board and the one before, the nearest first. A board that is not there has none.
fn above(delivery: &Delivery, board: usize) -> impl Iterator<Item = usize> {
    let from = board.checked_sub(1).map_or(0, |above| delivery.spans[above].end);
    (from..delivery.spans.get(board).map_or(from, |span| span.start)).rev().take(REACH)
}

/// The nearest writing above a board.
fn heading<'a>(text: &'a Text, delivery: &Delivery, board: usize) -> &'a str {
    let mut lines = above(delivery, board).map(|at| text.whole(at));
    lines.find(|line| prose(line).next().is_some()).unwrap_or("")
}

/// Whether `line` has a word that begins as one of `words` does.
fn has_word(line: &str, words: &[&str]) -> bool {
    prose(&line.to_lowercase()).any(|word| words.iter().any(|front| word.starts_with(front)))
}

fn remove(delivery: &mut Delivery, board: usize, remark: Remark) {
    let line = delivery.boards.remove(board).line;
    delivery.spans.remove(board);
    delivery.remarks.retain(|it| *it != Remark::StartApart { line });
    delivery.remarks.push(remark);
}
