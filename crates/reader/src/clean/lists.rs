//! Erases the lists of cells and of populations, since their 0s, 1s and stars could pass for cells.

use lifeteach_reference::Size;

use crate::hints::Hints;
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, RING};

/// As in `(12, 34, 5)`, with some room to spare.
const LONGEST_ENTRY: usize = 14;
/// A list of populations ends within so many lines of the end of the output.
const CLOSING_LINES: usize = 10;
/// The `of` in `Generation of live cells` names no column.
const SHORTEST_NAME: usize = 3;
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
        list.len() >= LEAST_SIDE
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
    let number = |index: usize| generation_of_entry(text.line(index));
    let mut closing = (0..text.len()).rev().take(CLOSING_LINES);
    let Some(last) = closing.find(|&index| number(index).is_some()) else { return Vec::new() };
    let goes_on = |index: usize| number(index - 1).map(|above| above + 1) == number(index);
    let first = (1..=last).rev().find(|&index| !goes_on(index)).unwrap_or(0);
    // A rule may underline the heading.
    let above = (0..first).rev().take(2).find(|&index| text.has_writing(index..index + 1));
    let is_headed = above.is_some_and(|index| is_heading_of(text.line(index), text.line(last)));
    if first < last && is_headed { (first..=last).collect() } else { Vec::new() }
}

fn generation_of_entry(line: &str) -> Option<u64> {
    let is_amount = |word: &str| word.parse::<u32>().is_ok() || word.trim_matches(BARS).is_empty();
    words(line).next()?.parse().ok().filter(|_| words(line).all(is_amount))
}

/// Numbered rows count up too, but no `heading` names each of their columns, or calls them a history
/// of the population.
fn is_heading_of(heading: &str, entry: &str) -> bool {
    let (heading, columns) = (heading.to_lowercase(), words(entry).count());
    let is_table = matches!(words(&heading).next(), Some("gen" | "generation" | "step"))
        && columns > 1
        && words(&heading).count() == columns
        && words(&heading).all(|word| word.len() >= SHORTEST_NAME);
    let is_chart = heading.contains("pop") && heading.contains("histo") && columns <= 2;
    (is_table || is_chart) && !heading.contains(char::is_numeric)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', '|', ':', ',']).filter(|word| !word.is_empty())
}
