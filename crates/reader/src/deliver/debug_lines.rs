//! Finds the lines that seem to be left over from debugging.
//!
//! A heading, a prompt or a count comes once with each board. What is printed for debugging says so,
//! or comes many times over with other numbers.
//!
//! ```text
//! DEBUG: entering step        i=3 j=4 n=2
//! got here                    i=3 j=5 n=3
//! ```

use crate::grouping::Grouping;
use crate::tally::by_weight;
use crate::text::{Cleaning, Text};

/// The words that give such a line away.
const WORDS: [&str; 8] = ["debug", "dbg", "got here", "reached here", "todo", "xxx:", "trace:", "checkpoint"];
/// A line that comes this many times between two boards is printed in a loop over cells.
const LEAST_REPEATS: usize = 3;
/// The characters of a line that are looked at.
const LONGEST: usize = 200;

/// The indexes of those lines, in order.
pub fn find(text: &Text, grouping: &Grouping) -> Vec<usize> {
    let rows = &grouping.rows.rows;
    let starts = rows.iter().map(|row| row.line()).chain([text.len()]);
    let ends = [0].into_iter().chain(rows.iter().map(|row| row.last_line as usize + 1));
    let mut found = Vec::new();
    for gap in ends.zip(starts).map(|(end, start)| end..start).filter(|gap| !gap.is_empty()) {
        let line = |index: usize| &text.whole(index)[..text.whole(index).floor_char_boundary(LONGEST)];
        let says_so = |index: usize| {
            let line = line(index).to_ascii_lowercase();
            WORDS.iter().any(|word| line.contains(word)) || line.trim().trim_end_matches(|c: char| !c.is_alphabetic()) == "here"
        };
        // Above the first board, a program may prompt for its start a cell at a time.
        let may_repeat = gap.start > 0 && gap.len() >= LEAST_REPEATS;
        let shape = |index: usize| {
            let is_kept = text.lines[index].cleaning != Cleaning::Erased && line(index).contains(char::is_numeric);
            let letters = line(index).chars().filter(|c| c.is_alphabetic());
            (may_repeat && is_kept).then(|| letters.collect::<String>())
        };
        let shapes = by_weight(gap.clone().filter_map(shape).map(|shape| (shape, 1)));
        let repeated: Vec<_> = shapes.into_iter().take_while(|&(_, count)| count >= LEAST_REPEATS).take(WORDS.len()).collect();
        let repeats = |index: usize| !repeated.is_empty() && shape(index).is_some_and(|own| repeated.iter().any(|(it, _)| *it == own));
        found.extend(gap.filter(|&index| says_so(index) || repeats(index)));
    }
    found
}
