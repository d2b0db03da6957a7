//! Erases the lists of cells and of populations, since their 0s, 1s and stars could pass for cells.

use lifeteach_reference::Size;

use super::margin_kinds::LEAST_ROWS;
use crate::hints::Hints;
use crate::text::Text;

/// As in `(12, 34, 5)`, with some room to spare.
const LONGEST_ENTRY: usize = 14;
/// The columns that a board or a table of sums lacks without its border.
const RING: usize = 2;
/// A list of populations ends within so many lines of the end of the output.
const CLOSING_LINES: usize = 10;
/// What its bars are drawn with.
const BARS: [char; 4] = ['*', '#', '=', '█'];

pub fn erase(text: &mut Text, hints: &Hints) {
    // Among blanks, a row of ages may be any two numbers.
    let size = hints.size().filter(|_| hints.empty_cell_for_ages() != Some(""));
    let mut lines = size.map_or(Vec::new(), |size| of_cells(text, size));
    lines.extend(of_populations(text));
    lines.into_iter().for_each(|index| text.erase(index));
}

/// A program may echo its start a cell to a line, close with its organisms, or list its sums.
///
/// ```text
/// (0, 1)        2 1        2 1 3
/// (1, 2)        2 2        2 2 2
/// (2, 0)        2 3        2 3 1
/// ```
fn of_cells(text: &Text, size: Size) -> Vec<usize> {
    type Entry = (usize, Vec<usize>);
    let entries = (0..text.len()).filter_map(|index| Some((index, entry(text.line(index), size)?)));
    let entries: Vec<Entry> = entries.collect();
    // Rows may repeat, and their cells are seldom more than 1.
    let is_list = |list: &&[Entry]| {
        list.len() >= LEAST_ROWS
            && list.iter().any(|(_, numbers)| numbers[0].max(numbers[1]) > 1)
            && list.windows(2).all(|pair| pair[0].1[..2] != pair[1].1[..2])
    };
    let runs = entries.chunk_by(|(above, a), (below, b)| below - above == 1 && a.len() == b.len());
    runs.filter(is_list).flatten().map(|&(index, _)| index).collect()
}

/// The numbers of a line that may name a cell, and are too few for a row. A wider gap between them
/// may be a row of blanks between its number and its total.
fn entry(line: &str, size: Size) -> Option<Vec<usize>> {
    let line = line.trim_ascii();
    let line = Some(line).filter(|it| it.len() <= LONGEST_ENTRY)?;
    let line = line.trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let gap = [", ", ","].into_iter().find(|gap| line.contains(gap)).unwrap_or(" ");
    // `010` is a packed row.
    let number = |text: &str| text.parse().ok().filter(|_| text == "0" || !text.starts_with('0'));
    let numbers = line.split(gap).map(number).collect::<Option<Vec<usize>>>()?;
    let furthest = match numbers[..] {
        [row, col] => row.max(col),
        [row, col, _] if size.rows.min(size.cols) > numbers.len() + RING => row.max(col),
        _ => return None,
    };
    (furthest <= size.rows.max(size.cols)).then_some(numbers)
}

/// Each generation with some counts or a bar.
///
/// ```text
/// Gen  Alive  Dead        Population history
///   0      3    22        0 ***
///   1      4    21        1 ****
/// ```
fn of_populations(text: &Text) -> Vec<usize> {
    let words = |index: usize| {
        text.line(index).split([' ', '\t', '|', ':', ',']).filter(|it| !it.is_empty())
    };
    let number = |index: usize| {
        let is_amount =
            |word: &str| word.parse::<u32>().is_ok() || word.trim_matches(BARS).is_empty();
        words(index).next()?.parse::<usize>().ok().filter(|_| words(index).all(is_amount))
    };
    let Some(last) = (0..text.len()).rev().take(CLOSING_LINES).find(|&at| number(at).is_some())
    else {
        return Vec::new();
    };
    let goes_on = |&index: &usize| number(index - 1).map(|above| above + 1) == number(index);
    let first = (1..=last).rev().find(|index| !goes_on(index)).unwrap_or(0);
    // Numbered rows count up too, but stand under no such heading.
    let is_heading = |index: usize| {
        let heading = text.line(index).to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
        let is_table = has(&["gen", "step"])
            && has(&["pop", "live", "count"])
            && words(index).count() >= words(last).count()
            && !heading.trim_end().ends_with(':');
        (is_table || has(&["histo"])) && !heading.contains(char::is_numeric)
    };
    let mut above =
        (first.saturating_sub(2)..first).rev().filter(|&index| text.has_writing(index..index + 1));
    if first < last && above.next().is_some_and(is_heading) {
        (first..=last).collect()
    } else {
        Vec::new()
    }
}
