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
use crate::tally::commonest;
use crate::text::Text;

/// The words that give such a line away.
const WORDS: [&str; 8] =
    ["debug", "dbg", "got here", "reached here", "todo", "xxx:", "trace:", "checkpoint"];
/// A line that comes this many times between two boards is printed in a loop over cells.
const LEAST_REPEATS: usize = 3;
/// The places between rows that are searched. What a program prints, it prints early on too.
const GAPS: usize = 100;
/// The characters of a line that are looked at.
const LONGEST: usize = 200;

/// The index of the first such line.
pub fn first(text: &Text, grouping: &Grouping) -> Option<usize> {
    let rows = &grouping.rows.rows;
    let starts = rows.iter().map(|row| row.line()).chain([text.len()]);
    let ends = [0].into_iter().chain(rows.iter().map(|row| row.last_line as usize + 1));
    let line = |index: usize| &text.whole(index)[..text.whole(index).floor_char_boundary(LONGEST)];
    let mut gaps = ends.zip(starts).map(|(end, start)| end..start).filter(|gap| !gap.is_empty());
    gaps.by_ref().take(GAPS).find_map(|mut gap| {
        // Above the first board, a program may prompt for its start a cell at a time.
        let may_repeat = gap.start > 0 && gap.len() >= LEAST_REPEATS;
        let letters = |index: usize| {
            let is_counted = may_repeat && !text.is_erased(index);
            let letters = line(index).chars().filter(|c| c.is_alphabetic());
            (is_counted && line(index).contains(char::is_numeric))
                .then(|| letters.collect::<String>())
        };
        let repeated =
            commonest(gap.clone().filter_map(letters)).filter(|it| it.1 >= LEAST_REPEATS);
        let repeated = repeated.map(|(letters, _)| letters);
        gap.find(|&index| {
            says_so(line(index)) || (repeated.is_some() && letters(index) == repeated)
        })
    })
}

fn says_so(line: &str) -> bool {
    let has = |word: &&str| {
        line.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    };
    line.trim_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case("here")
        || WORDS.iter().any(has)
}
