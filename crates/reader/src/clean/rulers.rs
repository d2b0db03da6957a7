//! Erases the lines that number the columns, since their 0s and 1s could pass for cells.
//!
//! ```text
//!   1  2  3  4          000000000111
//!   .  X  .  .          123456789012
//! ```

use super::numbers;
use crate::hints::Hints;
use crate::symbol::is_filler;
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, RING, TITLE_LINES};

/// A count this long is not met by chance in a table of sums or a board of ages.
const SURE_COUNT: usize = 6;

pub fn erase(text: &mut Text, hints: &Hints) {
    let rulers: Vec<usize> = (0..text.len()).filter(|&at| is_ruler(text, at, hints)).collect();
    for index in rulers {
        let near = text.lines_beside(index..index + 1);
        let tens: Vec<usize> =
            near.filter(|&at| are_tens(text.line(at), text.line(index))).collect();
        let rest = (index + 1..text.len()).take_while(|&at| goes_on(text, at));
        let lines: Vec<usize> = tens.into_iter().chain([index]).chain(rest).collect();
        lines.into_iter().for_each(|index| text.erase(index));
    }
}

/// Whether this line goes on with the count of the line above, as the rest of a wrapped ruler does.
fn goes_on(text: &Text, index: usize) -> bool {
    let Some(above) = numbers::values(text.line(index - 1)).filter(|it| it.len() >= SURE_COUNT)
    else {
        return false;
    };
    let (last, line) = (above[above.len() - 1], text.line(index));
    // By itself, a number of two digits would be read as two.
    line.trim() == (last + 1).to_string()
        || numbers::values(line).is_some_and(|own| {
            let follows = [last].iter().chain(&own).zip(&own).all(|(a, b)| counts_up(&[*a, *b]));
            follows && own.len() <= above.len() && own.iter().any(|&it| it > 1)
        })
}

fn counts_up(pair: &[i32]) -> bool {
    pair[1] == pair[0] + 1 || pair == [9, 0]
}

/// Whether the line counts the columns, and is no row of sums that happens to.
///
/// ```text
/// 1 2 3 4        0123456789        [,1] [,2]
/// ```
fn is_ruler(text: &Text, index: usize, hints: &Hints) -> bool {
    let line = text.line(index);
    if !numbers::may_begin(line) {
        return false;
    }
    // R's is known by itself, wherever its count begins: `[,15] [,16]`.
    let is_column = |word: &str| {
        let number = word.strip_prefix("[,").and_then(|it| it.strip_suffix(']'));
        number.is_some_and(|it| it.parse::<usize>().is_ok())
    };
    if line.split_ascii_whitespace().all(is_column) {
        return true;
    }
    if !line.contains('2') {
        return false;
    }
    // Among row numbers of three digits, `012` comes three after `009`.
    if line.trim_matches(is_filler) == "012"
        && (index.saturating_sub(TITLE_LINES)..index)
            .any(|at| text.line(at).trim_ascii_start().starts_with("009"))
    {
        return false;
    }
    // Boards that stand side by side have a ruler each.
    let first = line.split_ascii_whitespace().next().unwrap_or("");
    let is_repeated = line.split_ascii_whitespace().all(|word| word == first);
    let Some(mut values) = numbers::values(if is_repeated { first } else { line }) else {
        return false;
    };
    let period = (1..values.len()).find(|&at| values[at] == values[0] && values[at - 1] != 9);
    if let Some(period) = period.filter(|&it| values.chunks(it).all(|part| *part == values[..it])) {
        values.truncate(period);
    }
    if values.len() < LEAST_SIDE
        || !(0..=2).contains(&values[0])
        || !values.windows(2).all(counts_up)
    {
        return false;
    }
    // A short count is a row if the lines like it come to just a board.
    let len = |at: usize| numbers::values(text.line(at)).map(|values| values.len());
    let own = len(index);
    let is_alike = |&at: &usize| len(at) == own;
    let height = hints.size().map_or(values.len(), |size| size.rows);
    let alike = |lines: &mut dyn Iterator<Item = usize>| {
        lines.take(height + 1).take_while(is_alike).count()
    };
    let is_in_table = || {
        let (above, below) = (alike(&mut (0..index).rev()), alike(&mut (index + 1..text.len())));
        above + below + 1 == height
            || (above > 0 && below > 0 && (above < height || hints.size().is_none()))
    };
    // Beside a row of blanks, a tag, a row number and a total count up unevenly: `[1] 2:    3`.
    let columns: Vec<usize> =
        line.match_indices(char::is_numeric).map(|(at, _)| at).take(values.len()).collect();
    let is_even = columns.windows(3).all(|three| three[0] + three[2] == 2 * three[1]);
    let spans_board = hints.size().is_none_or(|it| values.len() + RING >= it.cols.min(it.rows));
    values.len() >= SURE_COUNT || (is_even && spans_board && !is_in_table())
}

/// Whether `line` has the tens of the ruler `units`: a 1 where that first comes round to 0.
fn are_tens(line: &str, units: &str) -> bool {
    let is_digits = numbers::fields(line).is_some();
    let first_ten = line.find('1').filter(|&at| is_digits && !line[at..].contains('0'));
    first_ten.and_then(|at| units.split_at_checked(at)).is_some_and(|(before, after)| {
        before.trim_end_matches(|c: char| !c.is_numeric()).ends_with('9') && after.starts_with('0')
    })
}
