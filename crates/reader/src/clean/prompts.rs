//! Gives a prompt a line of its own. With no line end after it, and no typing echoed, a prompt
//! runs into the first row of the next board. One with no word is taken off.
//!
//! ```text
//! Press Enter.....X..        Steps (1-100): 0 1 0        Number of steps? [[0, 1, 0], [0, 1, ...
//! ..X..                      0 1 0
//!
//! > . X .
//! . X .
//! ```

use crate::heading::names_generation;
use crate::hints::Hints;
use crate::symbol::{has_prose, is_packed_row, may_be_cells, prose};
use crate::text::{Cleaning, Side, Text};
use crate::thresholds::LEAST_SIDE;

/// What a prompt ends in. Other dots would be those of a row that is a cell too short or too long.
const ENDS: [char; 6] = [':', '?', '>', ')', ']', '!'];
const DOTS: [&str; 4] = [".", "...", " ...", " . . ."];
/// The prompts of a menu that have no word.
const BARE: [&str; 8] = [">", ">>", ">>>", "->", "-->", "=>", "?", "$"];
/// Rows that all begin with the same word are at most so many lines apart.
const TAG_REACH: usize = 2;
/// The lines below a prompt in which each character of its row has to come again.
const ROWS_BELOW: usize = 30;
/// A whole board on a prompt's line has at least so many characters, and its prompt so many words.
const LEAST_FLAT_BOARD: usize = 18;
const LEAST_WORDS: usize = 2;

pub fn split_off(text: &mut Text) {
    // On a line of its own, such a prompt could pass for a row.
    for index in 0..text.len() {
        if let Some(bytes) = bare_prompt(text, index) {
            text.peel(index, Side::Left, bytes, Cleaning::Untouched);
        }
    }
    let cut = |index| {
        let line = Some(text.line(index)).filter(|line| has_prose(line))?;
        let cut = before_row(text, index, |it| has_words(line) && is_prompt(it));
        let cut = cut.or_else(|| before_tag(text, index)).or_else(|| before_flat_board(line));
        let cut = cut.or_else(|| before_shell_prompt(text, index))?;
        (!is_tag(text, index)).then_some((index, cut))
    };
    text.split(&(0..text.len()).filter_map(cut).collect::<Vec<_>>());
}

/// Erases what is surely no board: Python's idle prompt, and where the start is not assigned, its
/// rows as they were typed.
///
/// ```text
/// Enter row 1: 0 1 0
/// >>>
/// ```
pub fn erase_typing(text: &mut Text, hints: &Hints) {
    let is_typed_row = |line: &str| {
        let (prompt, row) = line.split_once(':').unwrap_or_default();
        let words = prose(prompt).map(str::to_lowercase);
        words.eq(["enter", "row"]) && prompt.ends_with(char::is_numeric) && !has_prose(row)
    };
    for index in 0..text.len() {
        let line = text.line(index);
        if line.trim_ascii() == ">>>" || hints.skips_start && is_typed_row(line) {
            text.erase(index);
        }
    }
}

/// The length of a prompt with no word. It would be a cell or a margin, if the next row had one too.
///
/// ```text
/// > . X .
/// . X .
/// ```
fn bare_prompt(text: &Text, index: usize) -> Option<usize> {
    let has_mark = |index: usize| {
        text.line(index).bytes().fold(false, |has, it| has | matches!(it, b'>' | b'?' | b'$'))
    };
    let is_bare = |prompt: &str| {
        !prompt.trim().is_empty()
            && prompt.split_ascii_whitespace().all(|mark| BARE.contains(&mark))
    };
    // The arrows of `--> 3 <--` are no prompt.
    let is_heading = || text.line(index).contains('<');
    let may_be_prompt =
        index + 1 < text.len() && has_mark(index) && !has_mark(index + 1) && !is_heading();
    may_be_prompt.then(|| before_row(text, index, is_bare)).flatten()
}

/// Where a prompt goes on with something just as long as the next line, and drawn like it.
///
/// ```text
/// Steps (1-100): 0 1 0
/// 0 1 0
/// ```
fn before_row(text: &Text, index: usize, is_prompt: impl Fn(&str) -> bool) -> Option<usize> {
    let (line, next) = (text.line(index), text.line((index + 1).min(text.len() - 1)));
    if line.len() <= next.len() || next.len() < LEAST_SIDE {
        return None;
    }
    let (cut, _) = line.char_indices().nth_back(next.chars().count() - 1)?;
    let (prompt, row) = line.split_at(cut);
    let below = (index + 1..text.len()).take(ROWS_BELOW).map(|at| text.line(at));
    let below = below.take_while(|line| !has_prose(line));
    let is_drawn_alike = || row.chars().all(|c| below.clone().any(|line| line.contains(c)));
    // The count of `Population: 12` is no row.
    let is_count =
        row.starts_with(' ') && row.trim().parse::<u8>().is_ok() && !is_packed_row(row.trim());
    (is_prompt(prompt) && !is_count && is_drawn_alike()).then_some(cut)
}

/// Where a prompt goes on with the word that the next two lines begin with: `Press Enter...Row 0:`.
fn before_tag(text: &Text, index: usize) -> Option<usize> {
    let first_word = |at: usize| text.line(at).split_once(' ').map(|(word, _)| word);
    let tag = first_word(Some(index + 1).filter(|_| index + 2 < text.len())?)?;
    let is_tag = tag.starts_with(char::is_alphabetic)
        && !may_be_cells(tag)
        && first_word(index + 2) == Some(tag);
    let (prompt, _) = text.line(index).split_once(tag).filter(|_| is_tag)?;
    (has_prose(prompt) && is_prompt(prompt)).then_some(prompt.len())
}

/// Where a last row of blanks, with no line end, runs into the prompt of the shell: `  X  amy@lab:~$`.
fn before_shell_prompt(text: &Text, index: usize) -> Option<usize> {
    let above = text.line(index.checked_sub(1).filter(|_| index + 1 == text.len())?);
    let (row, prompt) = text.line(index).split_at_checked(above.len())?;
    let is_shell = prompt.trim_end().ends_with(['$', '%', '>']) && has_prose(prompt);
    let has_no_words = |line| !has_prose(line);
    (is_shell
        && row.len() >= LEAST_SIDE
        && row.contains(' ')
        && has_no_words(row)
        && has_no_words(above))
    .then_some(row.len())
}

fn is_tag(text: &Text, index: usize) -> bool {
    let mut near = index.saturating_sub(TAG_REACH)..(index + TAG_REACH + 1).min(text.len());
    let word = prose(text.line(index)).next();
    near.any(|other| other != index && prose(text.line(other)).next() == word)
}

/// Whether the line has more words than the label of a wrapped row: `Row 7: X . .`.
fn has_words(line: &str) -> bool {
    prose(line).enumerate().any(|(nth, word)| nth > 0 || !word.eq_ignore_ascii_case("row"))
}

/// Whether the words end as a prompt or a heading does.
///
/// ```text
/// How many?        Press Enter...        Generation 3
/// ```
fn is_prompt(text: &str) -> bool {
    let inked = text.trim_end();
    let is_sentence = |dots: &&str| {
        inked.strip_suffix(dots).is_some_and(|words| words.ends_with(char::is_alphabetic))
    };
    inked.ends_with(ENDS)
        || DOTS.iter().any(is_sentence)
        || text.ends_with(char::is_numeric) && names_generation(text)
}

/// Where a question is followed by a long text with no word in it.
///
/// ```text
/// Number of steps? [[0, 1, 0], [0, 1, 0], [0, 1, 0]]
/// ```
fn before_flat_board(line: &str) -> Option<usize> {
    let is_written = line.len() > LEAST_FLAT_BOARD && line.starts_with(char::is_alphabetic);
    let (prompt, board) = line.rsplit_once([':', '?']).filter(|_| is_written)?;
    // `INFO:root:` is a tag.
    let has_words = prose(prompt).count() >= LEAST_WORDS && prompt.contains(' ');
    let is_question = has_words && !prompt.ends_with(char::is_numeric);
    (is_question && board.len() > LEAST_FLAT_BOARD && !has_prose(board))
        .then(|| line.len() - board.strip_prefix(' ').unwrap_or(board).len())
}
