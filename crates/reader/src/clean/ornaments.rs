//! Erases the drawn lines that are surely not rows: those of frames, grids and banners.
//!
//! ```text
//! +-+-+-+        ┌───┐        ********
//! |.|X|.|        │.X.│        * LIFE *
//! +-+-+-+        └───┘        ********
//! ```

use crate::symbol::{is_bar, prose};
use crate::text::{Cleaning, Side, Text};

pub fn erase(text: &mut Text) {
    // Where cells are `-` and `+`, a row may have corners. Others of its length have none.
    let has_plus = |line: &str| line.trim_ascii_start().starts_with('+');
    let rule = text.iter().find(|line| has_plus(line) && is_cornered(line));
    let is_plus_a_cell =
        rule.and_then(|it| it.split_ascii_whitespace().next()).is_some_and(|rule| {
            let is_row = |word: &str| {
                word.len() == rule.len() && word != rule && word.trim_matches(['-', '+']).is_empty()
            };
            text.iter().flat_map(str::split_ascii_whitespace).any(is_row)
        });
    let is_rule = |line: &str| is_cornered(line) && !(is_plus_a_cell && has_plus(line));
    let is_rule: Vec<bool> = text.iter().map(is_rule).collect();
    let is = |index: usize| is_rule.get(index) == Some(&true);
    for index in 0..text.len() {
        if is(index) {
            text.erase(index);
        } else if index > 0 && is_banner_side(text, index) {
            [index - 1, index + 1].into_iter().for_each(|index| text.erase(index));
            let line = text.line(index);
            let blanks =
                [line.trim_ascii_start(), line.trim_ascii_end()].map(|it| line.len() - it.len());
            text.peel(index, Side::Left, blanks[0] + 1, Cleaning::Untouched);
            text.peel(index, Side::Right, blanks[1] + 1, Cleaning::Untouched);
        }
    }
    // Without the lines inside a grid, its rows follow one another as any others do.
    let is_inner =
        |at: usize| at >= 2 && is(at - 2) && !is(at - 1) && is(at) && !is(at + 1) && is(at + 2);
    let mut indexes = 0..;
    text.lines.retain(|_| !indexes.next().is_some_and(is_inner));
}

/// Whether the line is one or more rules with corners.
fn is_cornered(line: &str) -> bool {
    let is_drawn = |c: char| ('─'..='╿').contains(&c) && !is_bar(c);
    let is_rule = |word: &str| {
        let inner = word.strip_prefix('+').and_then(|word| word.strip_suffix('+'));
        let first = inner.and_then(|inner| inner.split('+').next()).unwrap_or("");
        let is_even = inner.is_some_and(|inner| inner.split('+').all(|part| part == first));
        let is_boxed = word.chars().all(is_drawn) && word.starts_with(|c| !"─━═".contains(c));
        (is_even && !first.is_empty() && first.trim_matches(['-', '=']).is_empty())
            || (is_boxed && word.contains(['─', '━', '═']))
    };
    let line = line.trim_ascii();
    line.starts_with(|c| c == '+' || is_drawn(c)) && line.split_ascii_whitespace().all(is_rule)
}

/// Whether the line has words between two sides of a box, whose top and bottom are of that symbol.
fn is_banner_side(text: &Text, index: usize) -> bool {
    let line = text.line(index).trim_ascii();
    let is_lid = |index: usize| {
        let lid = text.line(index).trim_ascii();
        lid.len() == line.len() && lid.bytes().all(|byte| byte == line.as_bytes()[0])
    };
    line.starts_with(['*', '#', '@', '=', '-', '+'])
        && line.bytes().next() == line.bytes().last()
        && prose(line).next().is_some()
        && index + 1 < text.len()
        && is_lid(index - 1)
        && is_lid(index + 1)
}
