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

use std::ops::Range;

use lifeteach_reference::{Board, Cell, Size};

use super::number_blocks::{Block, blocks, inside, width};
use super::numbers::{self, has_high_digit};
use crate::heading::names_generation;
use crate::hints::Hints;
use crate::sum_table::SumTable;
use crate::symbol::{has_letters, has_prose, is_plain_rule};
use crate::tally::{by_weight, commonest, sorted_by};
use crate::text::Text;
use crate::thresholds::{HEADING_DIGITS, LEAST_AREA, LEAST_SIDE, MAX_STEP, is_most};

/// One table by itself is known by having more values than a board has, or neither 0 nor 1.
const LEAST_VALUES: u32 = 3;
/// The bits of the two values that boards have too.
const ZERO_AND_ONE: u16 = 0b11;

/// The lines above a block in which its heading is looked for.
const HEADING_LINES: usize = 3;
/// A longer line among the tables is no heading.
const LONGEST_HEADING: usize = 60;
/// The letters of `Neighbor counts for cells`. A sentence has more.
const LONGEST_NAME: usize = 22;
/// The sum of eight cells, or of nine where the cell counts itself.
const HIGHEST_SUM: i32 = 9;

/// Where ages are kept to one digit, they stop at this.
const OLDEST_IN_A_DIGIT: i32 = 9;

/// Lone organisms die at once, so a longer output has other sums than the rings around them.
const MOST_BYTES_WITH_RINGS: usize = 64 << 10;

/// The blocks whose looks are counted, and how many of the commonest looks may be sums.
const SAMPLE_BLOCKS: usize = 1000;
const LOOKS: usize = 16;

/// The letters of a block's heading, the numbers in a line, the bytes of one, and its lines.
type Look = (String, usize, usize, usize);

/// Erases the tables, and gives each with the index of its first line.
pub fn erase(text: &mut Text, hints: &Hints) -> Vec<(usize, SumTable)> {
    if !may_have_sums(text, hints) {
        return Vec::new();
    }
    let mut blocks = blocks(text, hints);
    // Some rows of ages may have as many numbers as one another, but fewer than a table.
    if let Some((size, dead)) = hints.size().zip(hints.empty_cell_for_ages()) {
        let is_table = |own: Size| match dead.is_empty() {
            true => own == size || own == inside(size) && own.area() > LEAST_AREA,
            false => own.area() == inside(size).area() || is_most(own.area(), size.area()),
        };
        blocks.retain(|block| is_table(size_of(block, hints)));
    }
    let looks: Vec<Look> = blocks.iter().map(|block| look(text, block)).collect();
    let mut is_table = vec![false; blocks.len()];
    let sample = looks.iter().take(SAMPLE_BLOCKS).map(|look| (look, 1));
    for (look, _) in by_weight(sample).take(LOOKS) {
        let alike: Vec<usize> = (0..blocks.len()).filter(|&at| looks[at] == *look).collect();
        let tables = tables_among(text, &blocks, &alike, look, hints);
        tables.into_iter().for_each(|at| is_table[at] = true);
    }
    let tables = || blocks.iter().zip(&is_table).filter(|(_, is)| **is).map(|(block, _)| block);
    let found = tables().map(|block| (block.lines[0], table(text, block, hints))).collect();
    tables().flat_map(|block| &block.lines).for_each(|&index| text.erase(index));
    found
}

/// Those that are sums, of the blocks that are `alike` in having this `look`.
fn tables_among(
    text: &Text,
    blocks: &[Block],
    alike: &[usize],
    look: &Look,
    hints: &Hints,
) -> Vec<usize> {
    let heading = &look.0;
    // Boards that stood side by side may have been stacked column by column.
    let printed = sorted_by(alike, &|&at| text.number(blocks[at].lines[0]));
    let are_ages = are_ages(blocks, &printed, hints);
    if are_ages && !names_sums(heading) {
        return Vec::new();
    }
    let first = &blocks[alike[0]];
    let size = size_of(first, hints);
    let is_lone_ring =
        heading.is_empty() && (is_rings(first, size) || is_below_empty_board(text, first, size));
    // The laws, told above the first board, speak of neighbors too.
    let may_be_board =
        heading.len() > LONGEST_NAME && alike.len() == 1 && !first.values.contains(&2);
    let is_named = names_sums(heading) && !may_be_board;
    // Every step may print its sums, where only the last board is printed.
    let may_be_of_unprinted_steps = hints.prints_only_last()
        && alike.iter().any(|&at| blocks[at].values.contains(&2))
        && (hints.empty_cell_for_ages() != Some("0") || is_named && !are_ages);
    // With no headings at all, the tables are every other block.
    let every_other = alike.iter().copied().skip(1).step_by(2).filter(|_| heading.is_empty());
    let ways = [(alike.to_vec(), is_named || is_lone_ring), (every_other.collect(), false)];
    let are_sums = |(tables, is_known): &(Vec<usize>, bool)| {
        !tables.is_empty()
            && (*is_known || have_own_values(blocks, tables, hints))
            && take_turns(text, blocks, tables, may_be_of_unprinted_steps, hints)
    };
    ways.into_iter().find(are_sums).unwrap_or_default().0
}

/// A quick test that most outputs fail: some line of numbers beside another has one above 1, stands
/// under a word for sums, or may be a part of a ring.
///
/// ```text
/// 1 2 1        Neighbors        1 1 1
/// 2 3 2        0 0 0            1 0 1
/// ```
fn may_have_sums(text: &Text, hints: &Hints) -> bool {
    // Two organisms side by side in the start make a sum of 2.
    let has_pair = |start: &Board| start.rows().any(|row| row.contains("XX"));
    let may_have_rings = text.bytes() <= MOST_BYTES_WITH_RINGS
        && (hints.skips_start || !hints.start.is_some_and(has_pair));
    let is_numbers = |index: usize| numbers::fields(text.line(index)).is_some();
    (1..text.len()).filter(|&index| numbers::may_begin(text.line(index))).any(|index| {
        let is_telling =
            has_high_digit(text.line(index)) || is_heading(text, index - 1) || may_have_rings;
        let near = (index + 1).saturating_sub(MAX_STEP)..(index + MAX_STEP).min(text.len());
        is_telling
            && is_numbers(index)
            && (text.line(index).len() > LEAST_AREA
                || near.filter(|&at| is_numbers(at)).count() > 1)
    })
}

/// Whether each number is 0 or one more than in the block before, as the ages of organisms are.
///
/// ```text
/// 0 1 0        0 0 0        0 1 0
/// 0 1 0        1 2 1        0 3 0
/// 0 1 0        0 0 0        0 1 0
/// ```
fn are_ages(blocks: &[Block], alike: &[usize], hints: &Hints) -> bool {
    let values = |at: usize| blocks[at].values.iter().copied();
    let ages_by_one = |pair: &[usize]| {
        let mut cells = values(pair[0]).zip(values(pair[1]));
        cells.all(|(before, age)| [0, before + 1, OLDEST_IN_A_DIGIT].contains(&age))
    };
    // Under a title, the start has a look of its own. Tables may stand between the boards.
    let has = |at: usize| alike.contains(&at);
    let are_all_but_first = !has(0) && has(1) && has(2);
    let are_every_other_but_first = !has(0) && has(2) && has(4);
    let has_no_start = hints.skips_start || are_all_but_first || are_every_other_but_first;
    hints.empty_cell_for_ages() == Some("0")
        && values(alike[0]).all(|age| age <= 1 + i32::from(has_no_start))
        && alike.iter().any(|&at| blocks[at].values.contains(&2))
        && alike.windows(2).all(ages_by_one)
}

/// Whether these blocks hold a sum above 1 that the other blocks of their width do not.
///
/// ```text
/// 0 1 0        2 1 2
/// 0 1 0        3 2 3        only the second has 2 and 3
/// ```
fn have_own_values(blocks: &[Block], tables: &[usize], hints: &Hints) -> bool {
    // A bit for each sum, and one for all the numbers that are too large.
    let (mut own, mut others) = (0_u16, 0_u16);
    for (at, block) in blocks.iter().enumerate().filter(|it| it.1.cols == blocks[tables[0]].cols) {
        let bits = if tables.binary_search(&at).is_ok() { &mut own } else { &mut others };
        block.values.iter().for_each(|&value| *bits |= 1 << value.clamp(0, HIGHEST_SUM + 1));
    }
    let is_lone = tables.len() == 1;
    let sums = (own & !(1 << (HIGHEST_SUM + 1))).count_ones();
    // An age of two digits lengthens its row, which then seems a block by itself.
    let is_part = |size: Size| blocks[tables[0]].values.len() < inside(size).area();
    let may_be_ages = hints.empty_cell_for_ages() == Some("0")
        && (is_lone || others == 0 || hints.size().is_some_and(is_part));
    sums >= if is_lone && own & ZERO_AND_ONE != 0 { LEAST_VALUES } else { LEAST_VALUES - 1 }
        && own & !others & !ZERO_AND_ONE != 0
        && !may_be_ages
}

/// The sums around lone organisms are all 0s and 1s, but they are known by their shape.
///
/// ```text
/// 1 1 1 0
/// 1 0 1 0
/// 1 1 1 0
/// ```
fn is_rings(block: &Block, size: Size) -> bool {
    let value = |cell: Cell| block.values[(cell.row - 1) * size.cols + cell.col - 1];
    let around = |center: Cell| {
        let near =
            (0..9).map(move |at| Cell::new(center.row + at / 3 - 1, center.col + at % 3 - 1));
        near.filter(move |&cell| cell != center && size.contains(cell))
    };
    let is_center = |cell: Cell| value(cell) == 0 && around(cell).all(|it| value(it) == 1);
    let is_sum =
        |cell: Cell| around(cell).filter(|&it| is_center(it)).count() as i32 == value(cell);
    // One row or column has no rings, though its 1, 0, 1 adds up as one does.
    size.rows.min(size.cols) > 1 && block.values.contains(&1) && size.cells().all(is_sum)
}

/// The sums of an empty board are all 0, as another empty board would be in other symbols.
///
/// ```text
/// . . .
/// . . .
///
/// 0 0 0
/// 0 0 0
/// ```
fn is_below_empty_board(text: &Text, block: &Block, size: Size) -> bool {
    let above = (0..block.lines[0]).rev().take(size.rows + MAX_STEP);
    let row = || commonest(above.filter(|&at| !text.is_blank(at)).map(|at| text.line(at).trim()));
    size.rows >= LEAST_SIDE
        && block.values.iter().all(|&sum| sum == 0)
        && row().is_some_and(|(row, count)| {
            count >= size.rows && !row.contains(text.line(block.lines[0]).trim())
        })
}

/// Whether there is room for a board between every two tables, and before or after them all.
///
/// ```text
/// .X.
/// 1 1 1        a table
/// .X.
/// 2 2 2        a table
/// ```
fn take_turns(
    text: &Text,
    blocks: &[Block],
    tables: &[usize],
    may_be_of_unprinted_steps: bool,
    hints: &Hints,
) -> bool {
    let (first, last) = (&blocks[tables[0]], &blocks[tables[tables.len() - 1]]);
    let height = hints.size().map_or(first.lines.len(), |size| size.rows.min(size.cols));
    let height =
        if first.lines.len() > 1 { height.min(first.lines.len()) } else { height.max(LEAST_SIDE) };
    let has_room = |mut lines: Range<usize>| {
        let rows = lines.clone().filter(|&at| !has_prose(text.line(at)));
        // A board may be all on one line.
        let is_rule = |line: &str| is_plain_rule(line) && line.len() != first.values.len();
        let is_long = |line: &str| {
            line.len() >= first.values.len()
                && (line.len() >= LONGEST_HEADING
                    || first.lines.len() == 1 && !names_generation(line) && !is_rule(line))
        };
        rows.take(height).count() == height || lines.any(|at| is_long(text.line(at)))
    };
    let end = |block: &Block| block.lines[block.lines.len() - 1] + 1;
    let is_parted = |pair: &[usize]| has_room(end(&blocks[pair[0]])..blocks[pair[1]].lines[0]);
    (may_be_of_unprinted_steps || tables.windows(2).all(is_parted))
        && (has_room(0..first.lines[0]) || has_room(end(last)..text.len()))
}

/// Whether this line is the heading of a table of sums.
pub fn is_heading(text: &Text, index: usize) -> bool {
    has_letters(text.line(index)) && names_sums(&heading_key(text, index))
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

/// What a block has in common with the others that the same lines of a program print.
///
/// ```text
/// Neighbors        Generation 3
/// 1 2 1            0 1 0               two looks, by their headings
/// ```
fn look(text: &Text, block: &Block) -> Look {
    // A bare number is a heading too, unless each cell has a line. A row is none, even with a tag.
    let is_row = |line: &str| match numbers::fields(line) {
        Some(_) => line.trim().len() > HEADING_DIGITS || block.cols == 1,
        None => line.matches(['0', '1']).count() >= block.cols.max(LEAST_AREA),
    };
    let above =
        (0..block.lines[0]).rev().take(HEADING_LINES).take_while(|&at| !is_row(text.line(at)));
    let is_heading = |line: &str| {
        let is_numbered = line.contains(char::is_numeric) && !line.contains(['.', ',', ';', '|']);
        has_prose(line) || is_numbered && (line.trim().len() <= HEADING_DIGITS || has_letters(line))
    };
    let heading = above.into_iter().find(|&at| is_heading(text.line(at)));
    let heading = heading.map(|at| heading_key(text, at)).unwrap_or_default();
    (heading, block.cols, width(text, block.lines[0]), block.lines.len())
}

/// The size of a block's table. Numbers that are not printed a row to a line are counted off.
fn size_of(block: &Block, hints: &Hints) -> Size {
    let is_flat = block.cols == 1 || block.lines.len() == 1;
    let mut sizes = hints.size().into_iter().flat_map(|size| [size, inside(size)]);
    sizes.find(|size| is_flat && size.area() == block.values.len()).unwrap_or(block.size())
}

fn table(text: &Text, block: &Block, hints: &Hints) -> SumTable {
    SumTable {
        line: text.number(block.lines[0]),
        after: None,
        size: size_of(block, hints),
        values: block.values.iter().copied().map(Some).collect(),
    }
}
