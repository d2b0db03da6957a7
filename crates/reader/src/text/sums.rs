//! Finds the tables of neighbor sums that a student prints between boards of 0s and 1s.
//!
//! A sum may be 0 or 1 too, so a table is told by its place: it takes turns with the boards, and
//! has another heading or another width.

use std::ops::Range;

use super::Text;
use crate::visible::is_filler;

/// Fewer lines could be a ruler.
const LEAST_LINES: usize = 4;

/// The text without its tables, and the line of the file at which the first of them begins.
pub fn without_sums(text: &Text) -> Option<(Text, usize)> {
    let has_digit = |block: &Range<usize>, least: char| {
        block.clone().any(|index| text.body(index).1.contains(|c| (least..='9').contains(&c)))
    };
    // Above the first board, a program may echo the cells that it reads in.
    let blocks: Vec<_> = blocks(text).into_iter().skip_while(|it| has_digit(it, '2')).collect();
    let look = |at: usize| {
        let above = if at == 0 { 0 } else { blocks[at - 1].end }..blocks[at].start;
        let heading = above.flat_map(|index| text.line(index).chars());
        let letters: String = heading.filter(|c| c.is_alphabetic()).collect();
        (letters, text.line(blocks[at].start).len())
    };
    let tables = blocks.iter().skip(1).step_by(2);
    let take_turns = tables.len() >= 2
        && !blocks.iter().step_by(2).any(|board| has_digit(board, '2'))
        && (1..blocks.len()).all(|at| look(at) != look(at - 1));
    // A board with a third state has 2s as well, but only sums go on to 3.
    if !take_turns || !has_digit(&blocks[1], '3') {
        return None;
    }
    let mut boards = text.clone();
    for index in tables.cloned().flatten() {
        let line = &mut boards.lines[index];
        (line.len, line.lead, line.trail) = (0, 0, 0);
    }
    Some((boards, text.number(blocks[1].start)))
}

/// The stretches of equally long lines that hold nothing but numbers.
fn blocks(text: &Text) -> Vec<Range<usize>> {
    let is_numbers = |&index: &usize| {
        let line = text.line(index);
        line.contains(|c: char| c.is_ascii_digit())
            && line.chars().all(|c| c.is_ascii_digit() || is_filler(c))
    };
    let lines: Vec<usize> = (0..text.len()).filter(is_numbers).collect();
    lines
        .chunk_by(|&above, &below| {
            below == above + 1 && text.line(above).len() == text.line(below).len()
        })
        .filter(|block| block.len() >= LEAST_LINES)
        .map(|block| block[0]..block[0] + block.len())
        .collect()
}
