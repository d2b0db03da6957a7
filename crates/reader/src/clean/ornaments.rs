//! Erases the drawn lines that are surely not rows: those of frames, grids and banners.
//!
//! ```text
//! +-+-+-+        ┌───┐        ********
//! |.|X|.|        │.X.│        * LIFE *
//! +-+-+-+        └───┘        ********
//! ```

use crate::symbol::{has_prose, is_bar, is_filler};
use crate::text::{Cleaning, Side, Text};

/// What the box around a title is drawn with. Around `--- gen 3 ---`, dashes may be empty rows.
const BANNER_SIDES: [char; 4] = ['*', '#', '@', '='];

/// What Python prints for `print(show(row))`, after the row. It parts the rows as a grid line does.
const NOTHING: &str = "None";

pub fn erase(text: &mut Text) {
    let is_rule = rules(text);
    let is = |index: usize| is_rule.get(index) == Some(&true);
    for index in 0..text.len() {
        if is(index) {
            text.erase(index);
        } else if index > 0 && is_banner_side(text, index) {
            [index - 1, index + 1].into_iter().for_each(|index| text.erase(index));
            peel_sides(text, index, 1);
        }
    }
    // Without the lines inside a grid, its rows follow one another as any others do.
    let is_inner =
        |at: usize| at >= 2 && is(at - 2) && !is(at - 1) && is(at) && !is(at + 1) && is(at + 2);
    let mut indexes = 0..;
    text.lines.retain(|_| !indexes.next().is_some_and(is_inner));
}

/// Takes the symbols from both ends of each heading such as `*** Generation 3 ***`.
pub fn undecorate(text: &mut Text) {
    for index in 0..text.len() {
        // A banner is known by its sides, so they stay until its lids have been erased.
        let is_no_banner = |_: &usize| index == 0 || !is_banner_side(text, index);
        if let Some(length) = decoration(text.line(index)).filter(is_no_banner) {
            peel_sides(text, index, length);
        }
    }
}

/// Takes so many symbols from each end of a title, since they could be taken for organisms.
fn peel_sides(text: &mut Text, index: usize, symbols: usize) {
    let line = text.line(index);
    let blanks = [line.trim_ascii_start(), line.trim_ascii_end()].map(|it| line.len() - it.len());
    text.peel(index, Side::Left, blanks[0] + symbols, Cleaning::Untouched);
    text.peel(index, Side::Right, blanks[1] + symbols, Cleaning::Untouched);
}

/// How many symbols stand on each side of such a heading.
///
/// ```text
/// *** Generation 3 ***        three
/// *** *  * ***                none, since it has no words
/// ```
fn decoration(line: &str) -> Option<usize> {
    let line = line.trim_ascii();
    let symbol = line.chars().next().filter(|first| BANNER_SIDES.contains(first))?;
    let (words, length) = (line.trim_matches(symbol), line.find(|c| c != symbol)?);
    let is_even = length > 1 && line.len() == words.len() + 2 * length;
    // In a script that has no blanks between words, one letter may be a word.
    let has_words = has_prose(words)
        || words.chars().any(|c| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase());
    (is_even && !words.contains(symbol) && has_words).then_some(length)
}

/// For each line, whether it is a rule of a grid or a frame. Where cells are `-` and `+`, a row may have
/// corners too, but others of its length have none, and it is not beside a line in bars.
fn rules(text: &Text) -> Vec<bool> {
    if !text.iter().any(|line| is_cornered(line) || is_dashed(line) || line == NOTHING) {
        return Vec::new();
    }
    let length_bit = |word: &str| 1_u64.rotate_left(word.len() as u32);
    let is_row = |word: &&str| word.trim_matches(['-', '+']).is_empty() && !is_cornered(word);
    let signed = text.iter().filter(|line| line.contains(['-', '+']));
    let rows =
        signed.flat_map(|line| line.split(is_filler)).filter(is_row).filter(|it| !it.is_empty());
    let lengths = rows.fold(0, |lengths, word| lengths | length_bit(word));
    let may_be_row = |word: &str| word.starts_with('+') && lengths & length_bit(word) != 0;
    let is_barred = |index: usize| text.line(index).trim_ascii().starts_with(is_bar);
    let has_bars_in_gaps = |dashed: &str, index: usize| {
        let bars = text.line(index).chars().enumerate().filter(|(_, c)| is_bar(*c));
        let is_gap = |(column, _)| dashed.as_bytes().get(column).is_none_or(|byte| *byte == b' ');
        bars.clone().count() > dashed.split_ascii_whitespace().count() && bars.clone().all(is_gap)
    };
    let is_rule = |index: usize, line: &str| {
        let beside = || text.lines_beside(index..index + 1);
        if is_dashed(line) {
            return beside().any(|index| has_bars_in_gaps(line, index));
        }
        is_cornered(line)
            && (beside().any(is_barred) || !line.split_ascii_whitespace().any(may_be_row))
    };
    text.iter().enumerate().map(|(index, line)| is_rule(index, line) || line == NOTHING).collect()
}

/// Whether the line is ` --- --- `, as that of a grid whose corners are blanks.
fn is_dashed(line: &str) -> bool {
    line.starts_with(' ') && line.contains("- -") && line.trim_matches([' ', '-']).is_empty()
}

/// Whether the line is one or more rules with corners.
///
/// ```text
/// +---+---+        +----+  +----+        ├───┼───┤
/// ```
fn is_cornered(line: &str) -> bool {
    let is_drawn = |c: char| ('─'..='╿').contains(&c) && !is_bar(c);
    let is_rule = |word: &str| {
        let inner = word.strip_prefix('+').and_then(|word| word.strip_suffix('+'));
        let first = inner.and_then(|inner| inner.split('+').next()).unwrap_or("");
        // A table may fit each column to what it holds, and pad it on both sides.
        let is_column = |part: &str| part == first || part.len().min(first.len()) >= 2;
        let is_even = inner.is_some_and(|inner| inner.split('+').all(is_column));
        let is_boxed = word.chars().all(is_drawn) && word.starts_with(|c| !"─━═".contains(c));
        (is_even && !first.is_empty() && word.trim_matches(['+', '-', '=']).is_empty())
            || (is_boxed && word.contains(['─', '━', '═']))
    };
    let line = line.trim_ascii();
    line.starts_with(|c| c == '+' || is_drawn(c)) && line.split_ascii_whitespace().all(is_rule)
}

/// Whether the line has words between two sides of a box, whose top and bottom are of that symbol.
///
/// ```text
/// ********
/// * LIFE *
/// ********
/// ```
fn is_banner_side(text: &Text, index: usize) -> bool {
    let line = text.line(index).trim_ascii();
    let is_lid = |index: usize| {
        let lid = text.line(index).trim_ascii();
        lid.len() == line.len() && lid.bytes().all(|byte| byte == line.as_bytes()[0])
    };
    line.starts_with(BANNER_SIDES)
        && line.bytes().next() == line.bytes().last()
        && has_prose(line)
        && index + 1 < text.len()
        && is_lid(index - 1)
        && is_lid(index + 1)
}
