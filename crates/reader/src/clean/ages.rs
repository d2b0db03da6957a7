//! Rows of ages can look like rulers, row numbers, totals, or the headings of boards that stand side
//! by side. Once a file holds only such rows, no pass looks for those any more.
//!
//! ```text
//! 1 . . 2          0     2
//! 2 . 1 1        1 2 3
//! ```

use lifeteach_reference::{Board, Size};

use super::margin_kinds::{LEAST_ROWS, MAX_STEP};
use crate::hints::Hints;
use crate::symbol::{is_bar, is_filler, is_written};
use crate::text::Text;

/// How a ruler begins, and a column of row numbers.
const COUNTS: [&str; 2] = ["012", "123"];
/// The digits of a heading that is only a number.
const HEADING_DIGITS: usize = 2;
/// The lines above the start, where those have no words.
const LINES_ABOVE_THE_START: usize = 20;
/// The age of every organism in the start.
const FIRST_AGES: [&str; 2] = ["1", "0"];

/// Whether all rows hold only digits and the named empty cell, with nothing beside them.
pub fn are_bare(text: &Text, hints: &Hints) -> bool {
    let Some((dead, size)) = hints.empty_cell_for_ages().zip(hints.size()) else { return false };
    let is_cell = |c: char| c.is_ascii_digit() || is_filler(c) || dead.contains(c);
    let is_rule = |line: &str| !line.trim().contains(is_cell);
    let drawn = text.iter().filter(|line| !is_written(line)).map(between_bars);
    if !drawn.clone().all(|line| is_rule(line) || line.chars().all(is_cell)) {
        return false;
    }
    let inked = drawn.clone().map(str::trim).filter(|line| !is_rule(line));
    // Bare headings are as short, but they are few beside the rows that have a tag.
    let has_cell_to_a_line = inked.clone().all(|line| line.len() <= HEADING_DIGITS)
        && inked.count() >= size.area().max(text.inked_lines() / 2);
    if has_cell_to_a_line && !dead.is_empty() {
        return true;
    }
    let rows: Vec<&str> = drawn.clone().filter(|line| line.contains(char::is_numeric)).collect();
    if count_up(&rows) || rows.iter().all(|row| row.trim_start().starts_with("[1] ")) {
        return false;
    }
    let has_no_room = || leave_no_room(&rows, dead, size);
    // A row number or a total could pass for a start of one or two organisms.
    let start = hints.start.filter(|start| start.population() >= LEAST_ROWS);
    let has_start = || start.is_some_and(|start| begin_with(drawn, start, dead));
    match dead {
        // Blanks may have been stripped, and their cells may be of any width.
        "" => has_no_room() || has_start(),
        // The rows of a narrower board with its totals have as many digits.
        "0" => has_no_room() && has_start(),
        _ => has_no_room(),
    }
}

/// Whether the first of the `rows` is a ruler, or they begin with row numbers. The organisms of the
/// start all have one age.
fn count_up(rows: &[&str]) -> bool {
    let across = rows.first().map_or(String::new(), |row| row.replace(' ', ""));
    let down: String =
        rows.iter().take(LEAST_ROWS).filter_map(|it| it.trim().chars().next()).collect();
    COUNTS.iter().any(|&count| across.starts_with(count) || down == count)
}

/// Whether the `rows` are no wider than their cells make them.
fn leave_no_room(rows: &[&str], dead: &str, size: Size) -> bool {
    let fits = |len: usize, full: usize| len == full || len < full && dead.is_empty();
    let is_packed = |row: &&str| fits(row.len(), size.cols) && !row.contains(':');
    let is_spaced = |row: &&str| {
        let mut cells = row.split(is_filler).filter(|cell| !cell.is_empty());
        let has_width = match dead {
            "" => {
                fits(row.len(), 2 * size.cols)
                    && !row.contains('(')
                    && row.matches(is_bar).count() != 1
            }
            _ => [size.cols, size.area()].contains(&cells.clone().count()) && has_even_gaps(row),
        };
        has_width && cells.all(|cell| cell.len() == 1)
    };
    // A heading may be a bare number, and so may an answer to a prompt.
    let rows =
        || rows.iter().copied().filter(|row| row.trim().len() > HEADING_DIGITS || dead.is_empty());
    (rows().all(|row| is_packed(&row)) || rows().all(|row| is_spaced(&row)))
        && rows().any(|row| row.contains(dead))
        && rows().filter(|row| row.len() >= size.cols).count() >= LEAST_ROWS
}

/// A total stands further off than a cell does, or in brackets.
fn has_even_gaps(row: &str) -> bool {
    let mut gaps = row.trim_matches(is_filler).split(|c| !is_filler(c)).filter(|it| !it.is_empty());
    gaps.next().is_none_or(|first| gaps.all(|gap| gap == first))
}

/// Whether some lines at the top are the `start` and nothing else, a row to a line or all on one.
fn begin_with<'a>(lines: impl Iterator<Item = &'a str>, start: &Board, dead: &str) -> bool {
    let top = lines.take(LINES_ABOVE_THE_START + MAX_STEP * start.size().rows);
    let cells: Vec<String> =
        top.map(|line| line.replace(is_filler, "")).filter(|it| !it.is_empty()).collect();
    FIRST_AGES.into_iter().filter(|&age| age != dead).any(|age| {
        let printed =
            |row: String| row.chars().map(|c| if c == 'X' { age } else { dead }).collect();
        let rows: Vec<String> =
            start.rows().map(printed).filter(|it: &String| !it.is_empty()).collect();
        cells.contains(&rows.concat()) || cells.windows(rows.len()).any(|lines| lines == rows)
    })
}

fn between_bars(line: &str) -> &str {
    let inner = line.trim().strip_prefix(is_bar).and_then(|it| it.strip_suffix(is_bar));
    inner.unwrap_or(line)
}
