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

use lifeteach_reference::Size;

use super::numbers;
use crate::hints::Hints;
use crate::sum_table::SumTable;
use crate::text::Text;

/// Boards have two values. Sums have more, unless the colony is very plain.
const LEAST_VALUES: usize = 3;
/// The lines above a block in which its heading is looked for.
const HEADING_LINES: usize = 3;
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
    let has_high_digit =
        |line: &str| line.bytes().fold(false, |has, b| has | matches!(b, b'2'..=b'9'));
    let may_be_sums = |line: &str| has_high_digit(line) && numbers::fields(line).is_some();
    // Bare headings are numbers too, but they do not stand together.
    let lines: Vec<bool> = text.iter().map(may_be_sums).collect();
    let is_in_block = |at: usize| {
        (at + 1..text.len()).take(2).chain((0..at).rev().take(2)).any(|near| {
            text.line(near).len() == text.line(at).len()
                && numbers::fields(text.line(near)).is_some()
        })
    };
    if !(0..text.len()).any(|at| lines[at] && is_in_block(at)) && !names_sums_somewhere(text) {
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

fn are_sums(text: &Text, heading: &str, tables: &[&Block], all: &[Block], hints: &Hints) -> bool {
    let (Some(first), Some(last)) = (tables.first(), tables.last()) else { return false };
    let is_table =
        |block: &&Block| tables.binary_search_by_key(&block.lines[0], |it| it.lines[0]).is_ok();
    let own: BTreeSet<i32> = tables.iter().flat_map(|block| block.values.iter().copied()).collect();
    let others = all.iter().filter(|block| !is_table(block) && block.cols == first.cols);
    let others: BTreeSet<i32> = others.flat_map(|block| block.values.iter().copied()).collect();

    let height = hints.size().map_or(first.lines.len(), |size| size.rows.min(size.cols));
    let least = height.min(first.lines.len());
    let end = |block: &Block| block.lines[block.lines.len() - 1] + 1;
    // A board may be all on one line.
    let has_room = |lines: std::ops::Range<usize>| {
        lines.len() >= least
            || lines.map(|at| text.line(at).len()).any(|len| len >= first.values.len())
    };
    let take_turns = tables.windows(2).all(|pair| has_room(end(pair[0])..pair[1].lines[0]))
        && (has_room(0..first.lines[0]) || has_room(end(last)..text.len()));
    let may_be_ages =
        hints.empty_cell_for_ages() == Some("0") && (tables.len() == 1 || others.is_empty());
    let has_own_values = own.iter().any(|value| *value > 1 && !others.contains(value))
        && own.iter().filter(|&&value| value <= HIGHEST_SUM).count()
            >= if others.is_empty() && !has_drawing(text, first) { LEAST_VALUES } else { 2 };
    take_turns
        && (names_sums(heading)
            || (has_own_values && !may_be_ages && stands_by_boards(text, tables, &others)))
}

/// Whether there is anything but these tables that could be the boards.
fn stands_by_boards(text: &Text, tables: &[&Block], other_values: &BTreeSet<i32>) -> bool {
    !other_values.is_empty() || tables.len() == 1 || {
        let between = tables[0].lines[tables[0].lines.len() - 1] + 1..tables[1].lines[0];
        between
            .filter(|&at| text.letters(at).nth(2).is_none() || is_row_of_letters(text.line(at)))
            .count()
            >= tables[0].lines.len().min(3)
            || has_drawing(text, tables[0])
    }
}

fn is_row_of_letters(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).all(crate::symbol::may_be_cells)
}

/// Whether a line above the block is drawn with something other than words, numbers and rules.
fn has_drawing(text: &Text, block: &Block) -> bool {
    let is_drawn = |line: &str| {
        is_row_of_letters(line)
            && line.contains(|c: char| {
                !c.is_numeric() && !crate::symbol::is_filler(c) && !"-=+─".contains(c)
            })
    };
    (0..block.lines[0]).any(|at| is_drawn(text.line(at)))
}

fn names_sums(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["neighb", "nbr"].iter().any(|word| heading.contains(word))
        || heading.starts_with("sum")
        || (heading.starts_with("count") && !heading.ends_with('#'))
}

fn names_sums_somewhere(text: &Text) -> bool {
    ["eighb", "EIGHB", "nbr", "Sum", "sum", "SUM", "Count", "count", "COUNT"]
        .iter()
        .any(|word| text.contains(word))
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
    let above = (0..block.lines[0]).rev().take(HEADING_LINES);
    let mut above = above.take_while(|&at| {
        text.line(at).trim().len() <= 3 || numbers::fields(text.line(at)).is_none()
    });
    let heading = above.find(|&at| {
        text.has_writing(at..at + 1)
            && (!is_row_of_letters(text.line(at)) || text.line(at).contains(char::is_numeric))
    });
    let letters = heading
        .map(|at| {
            text.letters(at)
                .chain(text.line(at).contains(char::is_numeric).then_some('#'))
                .collect()
        })
        .unwrap_or_default();
    (letters, block.cols, text.line(block.lines[0]).trim_end_matches([']', ',']).len())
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
