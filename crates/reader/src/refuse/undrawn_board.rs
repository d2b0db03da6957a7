//! Finds a board's heading over lines that make no board, because some cells printed as nothing.
//! To pass over it would blame the loop for a board that the program did try to print.
//!
//! ```text
//! Generation 4        Generation 5        Generation 6
//! .....
//! .XXX.               XXX
//! .....
//! ```

use std::ops::Range;

use crate::grouping::Grouping;
use crate::heading::numbers;
use crate::symbol::prose;
use crate::text::Text;
use crate::thresholds::is_bulk;

/// The lines under the first such heading. `gaps` are the lines before, between and after the boards.
pub fn find(text: &Text, grouping: &Grouping, gaps: &[Range<usize>]) -> Option<Range<usize>> {
    let first_board = gaps[0].end..gaps[1].start;
    let (height, last) = (grouping.size().rows.min(first_board.len()), gaps.len() - 1);
    let mut wide = gaps.iter().enumerate().filter(|(_, gap)| gap.len() > height);
    let is_named = |&line: &usize| numbers(text.line(line), 1).is_some_and(|it| it.is_named);
    let model = gaps[0].clone().rfind(is_named)?;
    let is_heading = |line: &usize| text.letters(*line).eq(text.letters(model)) && is_named(line);

    let is_strange = |c: char| grouping.rows.pair.is_strange(c);
    // A board on one line may have a few words in it, and is known by its length.
    let is_flat_board = |line: &str| {
        let letters: usize = prose(line).map(str::len).sum();
        is_bulk(line.len() - letters, text.line(first_board.start).len())
    };
    let may_be_row = |line: usize| {
        !text.is_erased(line)
            && match height {
                1 => is_flat_board(text.line(line)),
                _ => !text.line(line).contains(is_strange),
            }
    };
    wide.find_map(|(index, gap)| {
        // The last heading before a board is that board's own.
        let end = match index < last {
            true => gap.clone().rfind(is_heading)?,
            false => grouping.boards.unfinished.unwrap_or(gap.end),
        };
        let under = (gap.start..end).filter(is_heading).map(|line| line + 1..line + 1 + height);
        under.take_while(|lines| lines.end <= end).find(|lines| lines.clone().all(may_be_row))
    })
}
