//! What characters and words suggest by themselves.

use std::str::FromStr;

/// The most bytes in a symbol. A list-directed DOUBLE PRECISION takes 23.
pub const LONGEST_SYMBOL: usize = 24;

/// A line of words has fewer symbols than this by chance.
pub const SURE_CELLS: usize = 6;

/// Characters in a color are numbered from here, in a plane that Unicode leaves to private use.
pub const FIRST_PAINTED: u32 = 0xF_0000;

/// A shorter word for a cell, such as `on`, is found inside other words by chance.
const SURE_LETTERS: usize = 4;

/// Words that programs print for cells.
const CELL_WORDS: [&str; 8] = ["true", "false", "dead", "alive", "live", "empty", "on", "off"];

/// Whether `c` may stand between two cells of a row without being a cell.
pub fn is_filler(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '\'' | '"' | '[' | ']' | '(' | ')' | '{' | '}')
        || matches!(c, '‘' | '’' | '“' | '”')
        || is_bar(c)
}

/// Whether `c` is an upright line, as in a frame or a grid.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '┆' | '┊' | '¦')
}

/// Whether programs draw rules with this symbol.
pub fn draws_rules(symbol: &str) -> bool {
    symbol.starts_with(['-', '_', '=', '~', '*', '#', '+', '─', '━', '═'])
}

/// Whether the line is one ASCII symbol of that kind, over and over: `-----`.
pub fn is_plain_rule(line: &str) -> bool {
    draws_rules(line) && root(line).len() == 1
}

/// Whether programs draw all four sides of a frame with this symbol.
pub fn draws_frames(symbol: &str) -> bool {
    symbol.starts_with(['#', '*', '@', 'X', '█'])
}

/// Whether `c` is no text at all, as what an unset CHARACTER prints is apt to be.
pub fn is_junk(c: char) -> bool {
    (c.is_control() && c != '\t') || c == char::REPLACEMENT_CHARACTER
}

/// Whether a Windows console draws this control character as a face or a suit of cards.
pub fn is_console_picture(c: char) -> bool {
    ('\x01'..='\x06').contains(&c)
}

/// Whether `c` stands for a character in a color.
pub fn is_painted(c: char) -> bool {
    c as u32 >= FIRST_PAINTED
}

/// Whether `word` may be one cell or several, as in `dead`, `XOOX` or `falsetrue`.
pub fn may_be_cells(word: &str) -> bool {
    let is_cell_word = |cell: &&str| {
        let mut parts = word
            .as_bytes()
            .windows(cell.len())
            .filter(|it| it[0].to_ascii_lowercase() == cell.as_bytes()[0]);
        (cell.len() >= SURE_LETTERS || cell.len() == word.len())
            && parts.any(|it| it.eq_ignore_ascii_case(cell.as_bytes()))
    };
    word.bytes().all(|byte| b"xotfXOTF".contains(&byte)) || CELL_WORDS.iter().any(is_cell_word)
}

/// Whether a line may hold a letter. It is searched whole, which is done many bytes at a time.
pub fn has_letters(line: &str) -> bool {
    line.bytes().fold(false, |has, byte| has | byte.is_ascii_alphabetic() | !byte.is_ascii())
}

/// The words of a line that cannot be cells.
pub fn prose(line: &str) -> impl Iterator<Item = &str> + Clone {
    let has_three_letters = |word: &&str| {
        let mut others = word.chars().filter(|&c| !word.starts_with(c));
        others.next().is_some_and(|second| others.any(|c| c != second))
    };
    // Most rows have no two different letters that touch, which is found many bytes at a time.
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() | !byte.is_ascii();

    let pairs = line.as_bytes().iter().zip(line.as_bytes().get(1..).unwrap_or_default());
    let may_have =
        pairs.fold(false, |has, (&a, &b)| has | (is_letter(a) & is_letter(b) & (a != b)));
    let line = if may_have { line } else { "" };
    line.split(|c: char| !c.is_alphabetic())
        .filter(has_three_letters)
        .filter(|word| !may_be_cells(word))
}

pub fn has_prose(line: &str) -> bool {
    prose(line).next().is_some()
}

/// Whether the line is a title, a heading or a legend, as `t=3` and `X = alive` are too.
pub fn is_written(line: &str) -> bool {
    has_prose(line)
        || line.trim_start().starts_with(char::is_alphabetic) && line.contains([':', '='])
}

/// The shortest piece of which `word` is a repetition; or nothing, if that is too long a symbol.
pub fn root(word: &str) -> &str {
    let repeats = |&len: &usize| {
        word.len().is_multiple_of(len)
            && word.is_char_boundary(len)
            && word.as_bytes()[len..] == word.as_bytes()[..word.len() - len]
    };
    &word[..(1..=word.len().min(LONGEST_SYMBOL)).find(repeats).unwrap_or(0)]
}

/// Whether `line` is so many numbers, with blanks between them.
pub fn has_numbers<Number: FromStr>(line: &str, count: usize) -> bool {
    let fields = || line.split_ascii_whitespace();
    fields().count() == count && fields().all(|field| field.parse::<Number>().is_ok())
}

/// `010` is a row, and no number.
pub fn is_packed_row(field: &str) -> bool {
    field.len() >= "010".len() && field.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// If `line` is a row of so many numbers that was read from beyond an array, the first that shows it.
pub fn junk_in_row(line: &str, cols: usize) -> Option<&str> {
    /// A shorter line may be a date, or some figures about the run.
    const LEAST_NUMBERS: usize = 9;
    /// No sum, total or count is as large.
    const LEAST_JUNK: u32 = 1_000_000;
    let is_row = cols >= LEAST_NUMBERS && has_numbers::<i32>(line, cols);
    let is_junk = |field: &&str| {
        field.parse::<i32>().is_ok_and(|it| it.unsigned_abs() >= LEAST_JUNK)
            && !is_packed_row(field)
    };
    line.split_ascii_whitespace()
        .find(is_junk)
        .filter(|junk| is_row && junk.len() <= LONGEST_SYMBOL)
}
