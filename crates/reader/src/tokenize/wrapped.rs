//! Rows that are not lines: they are wrapped, or run together.
//!
//! The cells are counted off only if the count is exact and every row or board is broken in the
//! same way, so that a short row and a long one cannot make up for each other.
//!
//! ```text
//! 0 0 0 1 0 0        Generation 0
//! 0 0 0              ....X...X...XX..
//! ```

use std::rc::Rc;

use lifeteach_reference::Size;

use super::scan::{Cells, SLACK, Scan};
use super::whole::votes;
use crate::brackets;
use crate::heading::names_generation;
use crate::hints::Hints;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::rows::{Figure, Marks, OddLine, REJOINED, Row, RowKind, Rows};
use crate::symbol::SURE_CELLS;
use crate::tally::by_weight;
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, is_most};

/// Some lines of numbers may stand above the first list, such as the answers to prompts.
const LINES_ABOVE_A_LIST: usize = 10;

pub fn rows(scan: &Scan, hints: &Hints) -> Vec<Rows> {
    let plain = scan.lines.iter().filter(|cells| !cells.has_words || cells.len() >= SURE_CELLS);
    let Some((model @ (usual, ..), _)) =
        by_weight(plain.map(|it| ((it.len(), it.margin, it.is_packed), votes(it)))).next()
    else {
        return Vec::new();
    };
    let assigned = hints.size();
    // With no size to go by, a line may be all of a square board.
    let has_mixed = scan.lines.iter().any(|it| it.len() == usual && it.kind == RowKind::Certain);
    let square = Size::new(usual.isqrt(), usual.isqrt());
    let Some(size) = assigned
        .or(Some(square).filter(|it| it.area() == usual && it.rows >= LEAST_SIDE && has_mixed))
    else {
        return Vec::new();
    };
    if usual == size.cols || usual == size.rows && has_other_shape(scan, size) {
        return Vec::new();
    }
    let (lines, odd_lines) = lines_of_cells(scan, model, size);

    let mut all = Vec::new();
    // A list of lists shows its size, whatever is assigned.
    let listed = lines
        .iter()
        .take(LINES_ABOVE_A_LIST)
        .find_map(|it| brackets::first_list(scan.text.whole(it.line())));
    let others = [size].into_iter().chain(assigned.map(Size::transposed).filter(|it| *it != size));
    for other in listed.map_or(others.collect(), |(size, _)| vec![size]) {
        if other == size {
            all.extend(in_column_blocks(scan, &lines, size));
        }
        let Some(rows) = count_off(scan, &lines, other) else { continue };
        if other == size || rows.faults.is_empty() {
            all.push(Rows { odd_lines: odd_lines.clone(), ..rows });
        }
    }
    all
}

/// The lines whose cells are counted off, and those that look as if they should be and cannot. The usual
/// line has so many cells, such a margin, and cells that touch or do not.
///
/// ```text
/// 0 1 0 0 1 0 0 1 0                  counted
/// Generation 1: 0 0 0 1 1 1 0 0 0    counted, without the heading's 1
/// 10                                 a number
/// 0 0 0 1 ? 1 0 0 0                  odd
/// ```
fn lines_of_cells(
    scan: &Scan,
    (usual, margin, is_packed): (usize, u32, bool),
    size: Size,
) -> (Vec<Cells>, Vec<OddLine>) {
    let mixed = scan.lines.iter().filter(|it| it.kind == RowKind::Certain && !it.has_words);
    let longest = mixed.map(Cells::len).fold(usual, usize::max);
    let is_flat = longest == size.area();

    let is_rule = |line: &Cells| {
        line.kind == RowKind::Rule
            && (line.len() > longest
                || (is_flat && line.len().abs_diff(longest) > 1)
                || line.margin != margin
                || (line.is_packed && !is_packed && usual > 1))
    };
    let is_number = |line: &Cells| {
        scan.pair.has_digits() && line.is_packed && !is_packed && !follows_comma(scan, line)
    };
    // R prints a heading as a string: `"1"`.
    let is_string =
        |line: &Cells| line.len() == 1 && usual > 1 && scan.text.line(line.line()).contains('"');
    let is_beside_words = |line: &Cells| {
        line.len() >= SURE_CELLS.max(usual.min(size.cols)) && (line.has_words || line.is_apart)
        // What interrupts the only symbol is the other.
        && (line.is_one_strip() || scan.pair.figure != Figure::Absent)
        && (line.kind == RowKind::Certain || line.len() >= usual.min(size.area()))
    };
    let is_damaged = |line: &Cells| {
        // Other lines have digits too, but are not as long as a board.
        let is_board = is_flat
            && scan.text.line(line.line()).len() >= longest
            && line.others as usize <= SLACK;
        line.len() > line.others as usize
            && !line.has_words
            && (!scan.pair.has_digits() || is_board)
    };

    let (mut lines, mut odd_lines) = (Vec::new(), Vec::new());
    let odd = |it: &Cells| OddLine { line: it.line(), cells: it.len(), kind: RowKind::Certain };
    for line in scan.lines.iter().filter(|it| !is_rule(it) && !is_number(it) && !is_string(it)) {
        if line.margin == margin && line.is_one_strip() {
            lines.push(line.as_rows_of(size.area()).unwrap_or(*line));
        } else if is_beside_words(line) {
            let own = [size.area(), usual, size.cols]
                .into_iter()
                .find_map(|length| line.as_rows_of(length));
            // Numbers among the cells show where rows end, so uneven rows cannot be counted off.
            let is_uneven = own.is_none() && !line.is_one_strip() && line.len() == size.area();
            if is_uneven { odd_lines.push(odd(line)) } else { lines.push(own.unwrap_or(*line)) }
        } else if is_damaged(line) {
            odd_lines.push(odd(line));
        }
    }
    (lines, odd_lines)
}

/// Whether lines as long as a column are the rows of a transposed board. They are not if they divide
/// a row evenly, or if the rest of each row follows them, as here on a board of 3 by 5.
///
/// ```text
/// .X.
/// ..
/// ```
fn has_other_shape(scan: &Scan, size: Size) -> bool {
    let (pieces, rest) = (size.cols / size.rows, size.cols % size.rows);
    let count = |len| scan.lines.iter().filter(|it| it.len() == len && !it.has_words).count();
    rest > 0
        && !is_most(count(rest) * pieces, count(size.rows))
        && scan.lines.iter().all(|it| it.kind != RowKind::Certain || it.len() == size.rows)
}

fn count_off(scan: &Scan, lines: &[Cells], size: Size) -> Option<Rows> {
    let text = scan.text;
    // Whole rows that failed to be boards must not get a second chance here.
    if is_most(lines.iter().filter(|cells| cells.len() == size.cols).count(), lines.len())
        || lines.is_empty()
    {
        return None;
    }
    let mut remarks = vec![Remark::Rejoined { cols: size.cols }];
    let (mut whole, mut faults) = (Vec::new(), Vec::new());
    let is_one_paragraph = |above: &Cells, below: &Cells| {
        !below.has_words && !text.has_writing(above.line() + 1..below.line())
    };
    for paragraph in lines.chunk_by(is_one_paragraph) {
        if has_other_boards(paragraph, size) {
            return None;
        }
        let (found, line) = (total(paragraph), text.number(paragraph[0].line()));
        let is_last = paragraph[paragraph.len() - 1].line() == lines[lines.len() - 1].line();
        if found % size.area() == 0 {
            whole.extend_from_slice(paragraph);
        } else if is_last && text.has_crashed {
            let kept = lines_up_to(paragraph, found - found % size.area())?;
            whole.extend_from_slice(&paragraph[..kept]);
            remarks.insert(0, Remark::CutShort { line: text.number(paragraph[kept].line()) });
        } else if is_most(found, size.area())
            || paragraph.len() >= LEAST_SIDE
            || paragraph.iter().any(|it| it.kind == RowKind::Certain && it.len() >= LEAST_SIDE)
        {
            let fault = Refusal::UnevenCells { line, found, expected: size.area() };
            // Full stops and stray digits come to a few cells in any long text.
            faults.push((fault, if is_most(found, size.area()) { paragraph.len() } else { 0 }));
        }
    }
    let units = [size.cols, size.area(), total(&whole)];
    if !whole.is_empty() && !units.into_iter().any(|unit| is_regular(text, &whole, unit)) {
        return None;
    }
    Some(Rows { faults, remarks, ..rejoin(scan, &whole, size) })
}

/// Whether empty lines part a `paragraph` evenly into boards of another size. Their cells may add up
/// to a whole number of boards of this `size` by chance.
///
/// ```text
/// .....XX..XX.
///
/// .....XX..XX.        four of 3 by 4 would make three of 4 by 4
/// ```
fn has_other_boards(paragraph: &[Cells], size: Size) -> bool {
    let mut parts = paragraph.chunk_by(|above, below| below.line() == above.line() + 1).map(total);
    let first = parts.next().unwrap_or(0);
    total(paragraph).is_multiple_of(size.area())
        && is_most(first, size.area())
        && !first.is_multiple_of(size.area())
        && parts.all(|it| it == first)
}

/// The cells of these lines, in this order, as rows.
fn rejoin(scan: &Scan, lines: &[Cells], size: Size) -> Rows {
    let (mut marks, mut rows) = (Marks::default(), Vec::<Row>::new());
    for cells in lines {
        let first = marks.begin_line(cells.line()) as usize;
        marks.all.extend_from_slice(scan.marks(cells));
        for index in first / size.cols..marks.all.len().div_ceil(size.cols) {
            if index == rows.len() {
                let row = Row::new(cells.line(), (index * size.cols) as u32, 1, RowKind::Certain);
                rows.push(Row { weight: 0, ..row });
            }
            rows[index].last_line = cells.line() as u32;
        }
        rows[first / size.cols].weight += 1;
    }
    let rows = Rows::new(scan.pair, Rc::new(marks), rows, size.cols);
    Rows { height: Some(size.rows), assumptions: REJOINED, ..rows }
}

/// Whether the lines fall into groups of `unit` cells that are all broken alike, at one margin.
///
/// ```text
/// .X..        .X..
/// ..          ...
/// X...        X...
/// .X          .
/// regular     not
/// ```
fn is_regular(text: &Text, lines: &[Cells], unit: usize) -> bool {
    let Some(count) = lines_up_to(lines, unit).filter(|&count| count > 0) else { return false };
    let (last, full) = (lines[count - 1].len(), lines[0].len());
    // A margin that is counted in characters lets in a cell more on some lines.
    let is_wrapped =
        last <= full + 1 && lines[..count - 1].iter().all(|it| it.len().abs_diff(full) <= 1);
    // The total of a row that lacks a cell would take that cell's place.
    let shape = |it: &Cells| (it.len(), text.has_total(it.line()));
    is_wrapped && lines.iter().zip(lines[..count].iter().cycle()).all(|(a, b)| shape(a) == shape(b))
}

/// Octave, R and pandas print a wide matrix some columns at a time.
///
/// ```text
/// Columns 1 through 3:
/// 0 0 1
/// Columns 4 and 5:
/// 1 0
/// ```
fn in_column_blocks(scan: &Scan, lines: &[Cells], size: Size) -> Option<Rows> {
    let is_same_block = |above: &Cells, below: &Cells| {
        below.line() == above.line() + 1 && above.len() == below.len()
    };
    let blocks: Vec<&[Cells]> = lines.chunk_by(is_same_block).collect();
    let tops: Vec<Cells> = blocks.iter().map(|block| block[0]).collect();
    let count = lines_up_to(&tops, size.cols).filter(|&it| it > 1 && it < size.cols)?;
    // A block with a generation of its own is a board that is too narrow.
    let is_headed = |pair: &[&[Cells]]| {
        let mut between = pair[0][pair[0].len() - 1].line() + 1..pair[1][0].line();
        between.any(|at| names_generation(scan.text.whole(at)))
    };
    if blocks[..count].windows(2).any(is_headed)
        || blocks.iter().any(|block| block.len() != size.rows)
        || !blocks.len().is_multiple_of(count)
        || tops.iter().zip(&tops[count..]).any(|(one, next)| one.len() != next.len())
    {
        return None;
    }
    let in_rows = blocks.chunks(count).flat_map(|board| {
        (0..size.rows).flat_map(move |row| board.iter().map(move |block| block[row]))
    });
    let rows = rejoin(scan, &in_rows.collect::<Vec<_>>(), size);
    Some(Rows { remarks: vec![Remark::Rejoined { cols: size.cols }], ..rows })
}

/// A lone digit after a comma goes on with a list, and is no count or heading.
fn follows_comma(scan: &Scan, cells: &Cells) -> bool {
    cells.line() > 0 && scan.text.line(cells.line() - 1).ends_with(',')
}

/// How many of the first lines hold exactly so many cells.
fn lines_up_to(lines: &[Cells], cells: usize) -> Option<usize> {
    let sums = lines.iter().scan(0, |sum, line| {
        *sum += line.len();
        Some(*sum)
    });
    [0].into_iter().chain(sums).take_while(|&sum| sum <= cells).position(|sum| sum == cells)
}

fn total(lines: &[Cells]) -> usize {
    lines.iter().map(Cells::len).sum()
}
