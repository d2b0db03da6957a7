//! Where cells are digits, tells them from the other numbers that a program prints.

use super::scan::{Cells, SLACK, Scan};
use crate::symbol::has_prose;

/// The most in the number of a generation or the length of a side.
const DIGITS_OF_A_NUMBER: usize = 3;
/// A table may give the generation, the population, the births and the deaths.
const TABLE_COLUMNS: usize = 4;

/// Whether a line that is no row of this `width` holds other numbers, and so is no damaged row either.
pub fn are_in(scan: &Scan, cells: &Cells, width: usize) -> bool {
    scan.pair.has_digits()
        && (is_other_numbers(scan, cells, width) || is_of_populations(scan, cells, width))
}

/// Whether the cells are the decimals of a number in a sentence, or the end of a name.
///
/// ```text
/// Time: 0.001000 s        amy@lab:~/cs101$
/// ```
pub fn is_part_of_text(scan: &Scan, cells: &Cells) -> bool {
    let before = scan.text.line(cells.line()).get(..scan.marks(cells)[0].column());
    let is_fraction =
        |it: &str| it.strip_suffix('.').is_some_and(|it| it.ends_with(char::is_numeric));
    let is_name = |it: &str| it.ends_with(char::is_alphabetic) && it.contains(['/', '\\', '@']);
    scan.pair.has_digits()
        && cells.has_words
        && before.is_some_and(|it| is_fraction(it) || is_name(it))
}

/// A bare heading, a time, a list of cells and a size hold symbols too.
///
/// ```text
/// 10        0.001100        (1, 10) (11, 3) (12, 4)        10 x 10
/// ```
fn is_other_numbers(scan: &Scan, cells: &Cells, width: usize) -> bool {
    let line = scan.text.line(cells.line()).trim();
    let digits = line.trim_matches(|c: char| !c.is_alphanumeric()).len();
    // On a narrow board, so long a number would be a row that lacks a cell.
    let most_digits = DIGITS_OF_A_NUMBER - usize::from(width <= DIGITS_OF_A_NUMBER + 1);
    let is_heading = digits <= most_digits
        && line.len() < width.max(DIGITS_OF_A_NUMBER) + SLACK
        && (cells.len() + cells.others as usize != width || line.len() == digits);
    // One symbol just below a row is a cell too many, unless the file has other such numbers.
    let is_bare = |line: &&str| line.trim().len() < width && line.trim().parse::<u8>().is_ok();
    let is_stray = || {
        cells.len() == 1
            && cells.others == 0
            && is_below_row(scan, cells, width)
            && scan.text.iter().filter(is_bare).nth(1).is_none()
    };
    let has_fraction = line.contains('.') && !scan.pair.symbols().any(|it| it.contains('.'));
    let others = cells.others as usize;
    let is_list = others > 0 && cells.len() + others != width && (has_fraction || others > SLACK);
    let sides = line.split([' ', ',', 'x']).filter(|side| !side.is_empty());
    let is_size = sides.clone().count() == 2
        && sides.clone().all(|side| side.len() <= DIGITS_OF_A_NUMBER)
        && sides.clone().any(|side| side == width.to_string());
    (is_heading && !is_stray()) || is_list || is_size
}

/// A table or a list of the populations holds symbols too.
///
/// ```text
/// 1    10        History: [10, 10, 11, 8]
/// ```
fn is_of_populations(scan: &Scan, cells: &Cells, width: usize) -> bool {
    let line = scan.text.line(cells.line());
    let numbers = || line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let is_count = |number: &str| scan.pair.symbols().all(|symbol| symbol != number);
    let is_last = scan.lines.last().is_some_and(|last| last.line() == cells.line());
    let columns = numbers().count();
    let is_table = columns > 1 && columns <= TABLE_COLUMNS.min(width / 2);
    // A piece of a packed row has more digits than the numbers of a table.
    let is_spaced_apart =
        || line.trim().contains("  ") && line.split_whitespace().count() == columns;
    let is_named = || cells.has_words || has_prose(scan.text.line(cells.line().saturating_sub(1)));
    let is_list = is_last && line.contains(',') && !columns.is_multiple_of(width) && is_named();
    (is_table || is_list)
        && numbers().any(is_count)
        && numbers().all(|it| it.len() <= DIGITS_OF_A_NUMBER)
        && (is_table && is_spaced_apart() || !is_below_row(scan, cells, width))
}

fn is_below_row(scan: &Scan, cells: &Cells, width: usize) -> bool {
    let above = scan.lines.binary_search_by_key(&cells.line().wrapping_sub(1), Cells::line);
    above.is_ok_and(|at| scan.lines[at].len() == width)
}
