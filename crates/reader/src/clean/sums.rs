//! Takes out the tables of neighbor sums that a student prints among the boards.
//!
//! A sum may be 0 or 1 too, and all the sums of an empty board are. So the blocks of numbers are
//! sorted by how they look. One look is sums if some block of it has numbers that no board has,
//! and there is room for a board between every two of its blocks.
//!
//! ```text
//! Generation 0
//! 0 1 0
//! Neighbors
//! 2 1 2
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use lifeteach_reference::Size;

use super::numbers;
use crate::hints::Hints;
use crate::sum_table::SumTable;
use crate::symbol::{has_letters, prose};
use crate::text::Text;

/// One table by itself is known by having more values than a board has.
const LEAST_VALUES: usize = 3;
/// The lines above a block in which its heading is looked for.
const HEADING_LINES: usize = 3;
/// A longer line among the tables is no heading.
const LONGEST_HEADING: usize = 60;
/// A table of single numbers has at least those of a 3 by 3 board.
const LEAST_FLAT: usize = 9;
/// The sum of eight cells, or of nine where the cell counts itself.
const HIGHEST_SUM: i32 = 9;

/// Lines of numbers that follow one another, each as long as the next.
struct Block {
    lines: Vec<usize>,
    cols: usize,
    values: Vec<i32>,
}

/// The letters of a block's heading, the numbers in a line, and the bytes of one.
type Look = (String, usize, usize);

/// Erases the tables, and gives each with the index of its first line.
pub fn erase(text: &mut Text, hints: &Hints) -> Vec<(usize, SumTable)> {
    if !may_have_sums(text) {
        return Vec::new();
    }
    let blocks = blocks(text, hints);
    let mut looks: BTreeMap<Look, Vec<&Block>> = BTreeMap::new();
    blocks.iter().for_each(|block| looks.entry(look(text, block)).or_default().push(block));

    let mut tables: Vec<&Block> = Vec::new();
    for ((heading, ..), alike) in &looks {
        // With no headings at all, the tables are every other block.
        let every_other: Vec<&Block> = alike.iter().copied().skip(1).step_by(2).collect();
        if are_sums(text, heading, alike, &blocks, hints) {
            tables.extend(alike);
        } else if heading.is_empty() && are_sums(text, heading, &every_other, &blocks, hints) {
            tables.extend(every_other);
        }
    }
    tables.sort_by_key(|block| block.lines[0]);
    let found = tables.iter().map(|block| (block.lines[0], table(text, block, hints))).collect();
    tables.iter().flat_map(|block| &block.lines).for_each(|&index| text.erase(index));
    found
}

/// A quick test that most outputs fail: some line of numbers beside another has one above 1, or
/// stands under a word for sums.
fn may_have_sums(text: &Text) -> bool {
    let has_high_digit =
        |line: &str| line.bytes().fold(false, |has, it| has | matches!(it, b'2'..=b'9'));
    let is_numbers = |index: usize| numbers::fields(text.line(index)).is_some();
    let is_named =
        |index: usize| has_letters(text.line(index)) && names_sums(&heading_key(text, index));
    (1..text.len()).filter(|&index| numbers::may_begin(text.line(index))).any(|index| {
        let is_telling = has_high_digit(text.line(index)) || is_named(index - 1);
        let near = index.saturating_sub(2)..(index + 3).min(text.len());
        is_telling
            && is_numbers(index)
            && (text.line(index).len() > LEAST_FLAT
                || near.filter(|&at| is_numbers(at)).count() > 1)
    })
}

fn are_sums(text: &Text, heading: &str, tables: &[&Block], all: &[Block], hints: &Hints) -> bool {
    let Some(first) = tables.first() else { return false };
    let is_table =
        |block: &&Block| tables.binary_search_by_key(&block.lines[0], |it| it.lines[0]).is_ok();
    let own: BTreeSet<i32> = tables.iter().flat_map(|block| block.values.iter().copied()).collect();
    let others = all.iter().filter(|block| !is_table(block) && block.cols == first.cols);
    let others: BTreeSet<i32> = others.flat_map(|block| block.values.iter().copied()).collect();

    let is_lone = tables.len() == 1;
    let is_varied = own.range(..=HIGHEST_SUM).count() >= if is_lone { LEAST_VALUES } else { 2 };
    let has_own_values = is_varied && own.range(2..).any(|value| !others.contains(value));
    let may_be_ages = hints.empty_cell_for_ages() == Some("0") && (is_lone || others.is_empty());
    take_turns(text, tables, hints) && (names_sums(heading) || (has_own_values && !may_be_ages))
}

/// Whether there is room for a board between every two tables, and before or after them all.
fn take_turns(text: &Text, tables: &[&Block], hints: &Hints) -> bool {
    let (first, last) = (tables[0], tables[tables.len() - 1]);
    let height =
        hints.size().map_or(usize::MAX, |size| size.rows.min(size.cols)).min(first.lines.len());
    let has_room = |mut lines: Range<usize>| {
        let rows = lines.clone().filter(|&at| prose(text.line(at)).next().is_none());
        // A board may be all on one line.
        rows.take(height).count() == height
            || lines.any(|at| text.line(at).len() >= first.values.len().max(LONGEST_HEADING))
    };
    let end = |block: &Block| block.lines[block.lines.len() - 1] + 1;
    tables.windows(2).all(|pair| has_room(end(pair[0])..pair[1].lines[0]))
        && (has_room(0..first.lines[0]) || has_room(end(last)..text.len()))
}

/// The letters of a heading, and a `#` if it has a number.
fn heading_key(text: &Text, index: usize) -> String {
    text.letters(index).chain(text.line(index).contains(char::is_numeric).then_some('#')).collect()
}

/// `Count: 10` above a board is its population.
fn names_sums(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["neighb", "nbr"].iter().any(|word| heading.contains(word))
        || heading.starts_with("sum")
        || (heading.starts_with("count") && !heading.ends_with('#'))
}

fn blocks(text: &Text, hints: &Hints) -> Vec<Block> {
    let lines =
        (0..text.len()).filter_map(|index| Some((index, numbers::values(text.line(index))?)));
    let lines: Vec<(usize, Vec<i32>)> = lines.collect();
    let steps = lines.windows(2).map(|pair| pair[1].0 - pair[0].0);
    let step = crate::tally::commonest(steps).map_or(1, |(step, _)| step.min(2));
    let width = |index: usize| text.line(index).trim_end_matches([']', ',']).len();
    let follows = |(above, a): &(usize, Vec<i32>), (below, b): &(usize, Vec<i32>)| {
        below - above <= step
            && a.len() == b.len()
            && width(*above) == width(*below)
            && !text.has_writing(above + 1..*below)
    };
    let assigned = hints.size();
    let is_packed =
        |index: usize| numbers::fields(text.line(index)).is_some_and(|it| it.count() == 1);
    let mut blocks = Vec::new();
    for run in lines.chunk_by(follows) {
        let cols = run[0].1.len();
        let is_large = match cols {
            1 => run.len() >= LEAST_FLAT,
            // Pairs are the organisms of the start, unless they are the inside of a 4 by 4 board.
            2 => run.len() == 2 && assigned.is_some_and(|size| size.cols == 4),
            // Rows such as 7878120 are symbols of several digits.
            _ if is_packed(run[0].0)
                && assigned.is_some_and(|size| cols > size.cols + 2 && cols != size.area()) =>
            {
                false
            }
            _ => {
                run.len() >= 3
                    || cols >= LEAST_FLAT
                    || assigned.is_some_and(|size| size.rows == run.len() + 2)
            }
        };
        // Nothing need stand between a board and its table.
        let height = assigned.filter(|size| size.cols == cols && run.len() % size.rows == 0);
        for rows in run.chunks(height.map_or(run.len(), |size| size.rows)).filter(|_| is_large) {
            let values = rows.iter().flat_map(|(_, values)| values).copied().collect();
            blocks.push(Block {
                lines: rows.iter().map(|&(index, _)| index).collect(),
                cols,
                values,
            });
        }
    }
    blocks
}

fn look(text: &Text, block: &Block) -> Look {
    // A bare number is a heading too, but a row of numbers is not.
    let is_row = |line: &str| line.trim().len() > 2 && numbers::fields(line).is_some();
    let above =
        (0..block.lines[0]).rev().take(HEADING_LINES).take_while(|&at| !is_row(text.line(at)));
    let is_heading = |line: &str| prose(line).next().is_some() || line.contains(char::is_numeric);
    let heading = above.into_iter().find(|&at| is_heading(text.line(at)));
    let heading = heading.map(|at| heading_key(text, at)).unwrap_or_default();
    (heading, block.cols, text.line(block.lines[0]).trim_end_matches([']', ',']).len())
}

/// A block as a table. Numbers that are not printed a row to a line are counted off.
fn table(text: &Text, block: &Block, hints: &Hints) -> SumTable {
    let inside = |size: Size| Size::new(size.rows.saturating_sub(2), size.cols.saturating_sub(2));
    let is_flat = block.cols == 1 || block.lines.len() == 1;
    let mut sizes = hints.size().into_iter().flat_map(|size| [size, inside(size)]);
    let counted_off = sizes.find(|size| is_flat && size.area() == block.values.len());
    SumTable {
        line: text.number(block.lines[0]),
        after: None,
        size: counted_off.unwrap_or(Size::new(block.lines.len(), block.cols)),
        values: block.values.iter().copied().map(Some).collect(),
    }
}
