//! Boards whose lines are not their rows: rows that are wrapped, or run together.
//!
//! The cells are counted off only if the count is exact and every row or board is broken in the
//! same way, so that a short row and a long one cannot make up for each other.

use lifeteach_reference::Size;

use super::scan::{Cells, Scan};
use crate::lattice::{Lattice, is_uniform, variety};
use crate::search::{Failure, Outcome};
use crate::{Refusal, Remark};

pub fn arrange(scan: &Scan) -> Outcome {
    let size = scan.hint.size;
    let mut lines: Vec<&Cells> = scan.filled().filter(|cells| !is_heading(scan, cells)).collect();
    if scan.alphabet.is_digits() {
        remove_bare_headings(scan, &mut lines);
    }
    let cells: usize = lines.iter().map(|cells| cells.len()).sum();
    if cells < size.area().min(64) {
        return None;
    }
    let ring = |rings: isize| {
        Size::new(size.rows.saturating_add_signed(rings), size.cols.saturating_add_signed(rings))
    };
    let mut best = in_column_blocks(scan, &lines).map(Ok);
    let mut sizes = vec![size, size.transposed(), ring(-2), ring(2), ring(1), ring(-1)];
    sizes.dedup();
    for size in sizes.into_iter().filter(|other| *other == size || other.rows.min(other.cols) >= 3)
    {
        if !matches!(&best, Some(Ok(lattice)) if scan.hint.is_met_by(lattice) && lattice.size == scan.hint.size)
        {
            best = scan.hint.better(best, count_off(scan, &lines, size).map(Ok));
        }
    }
    best.or_else(|| miscount(scan, &lines))
}

fn count_off(scan: &Scan, mut lines: &[&Cells], size: Size) -> Option<Lattice> {
    let mut remarks = vec![Remark::Rejoined { cols: size.cols }];
    let mut surplus = total(lines) % size.area();
    if surplus > 0 && scan.text.crash.is_some() && size == scan.hint.size {
        let mut line = 0;
        while surplus > 0 {
            let (last, rest) = lines.split_last()?;
            (surplus, lines, line) = (surplus.checked_sub(last.len())?, rest, last.line());
        }
        remarks.insert(0, Remark::CutShort { line: scan.text.number(line) });
    }
    let cells = total(lines);
    // Whole rows that failed to be boards must not get a second chance here.
    let are_rows = lines.iter().filter(|cells| cells.len() == size.cols).count() * 2 > lines.len();
    let is_regular =
        || [size.cols, size.area(), cells].into_iter().any(|unit| is_regular(lines, unit));
    let is_whole = |paragraph: &[&Cells]| total(paragraph) % size.area() == 0;
    let is_unbroken =
        |cells: &&Cells| cells.unit as usize == cells.len() || cells.unit as usize % size.cols == 0;
    if cells == 0
        || surplus > 0
        || are_rows
        || !is_regular()
        || !paragraphs(scan, lines).all(is_whole)
        || !lines.iter().all(is_unbroken)
    {
        return None;
    }
    let mut marks = Vec::with_capacity(cells);
    lines.iter().for_each(|cells| marks.extend_from_slice(scan.marks(cells)));
    Some(Lattice { remarks, ..Lattice::stacked(size, marks) })
}

/// Whether the lines fall into groups of `unit` cells that are all broken alike, at one margin.
fn is_regular(lines: &[&Cells], unit: usize) -> bool {
    let mut sums = lines.iter().scan(0, |sum, cells| {
        *sum += cells.len();
        Some(*sum)
    });
    let Some(last) = sums.position(|sum| sum == unit) else { return false };
    let group = &lines[..=last];
    // The first line of a list-directed record gives up a column to the leading blank.
    let full = group[1.min(last.saturating_sub(1))].len();
    let is_wrapped = group[0].len().abs_diff(full) <= 1
        && group[last].len() <= full + usize::from(last == 1)
        && (1..last).all(|index| group[index].len() == full);
    is_wrapped && lines.iter().zip(group.iter().cycle()).all(|(a, b)| a.len() == b.len())
}

/// Octave, R and pandas print a wide matrix some columns at a time.
fn in_column_blocks(scan: &Scan, lines: &[&Cells]) -> Option<Lattice> {
    let size = scan.hint.size;
    let blocks: Vec<&[&Cells]> = lines.chunks(size.rows).collect();
    let is_block = |block: &&[&Cells]| {
        block.len() == size.rows
            && block
                .windows(2)
                .all(|pair| pair[1].line() == pair[0].line() + 1 && pair[0].len() == pair[1].len())
    };
    let is_apart = |pair: &[&[&Cells]]| pair[1][0].line() > pair[0][size.rows - 1].line() + 1;
    if !blocks.iter().all(is_block) || !blocks.windows(2).all(is_apart) {
        return None;
    }
    let tops: Vec<&Cells> = blocks.iter().map(|block| block[0]).collect();
    let count = size.cols.div_ceil(tops.first()?.len());
    if count < 2 || tops.len() % count != 0 || !is_regular(&tops, size.cols) {
        return None;
    }
    let mut marks = Vec::new();
    for board in blocks.chunks(count) {
        for row in 0..size.rows {
            board.iter().for_each(|block| marks.extend_from_slice(scan.marks(block[row])));
        }
    }
    let remarks = vec![Remark::Rejoined { cols: size.cols }];
    (marks.len() == blocks.len() / count * size.area())
        .then(|| Lattice { remarks, ..Lattice::stacked(size, marks) })
}

fn miscount(scan: &Scan, lines: &[&Cells]) -> Outcome {
    let expected = scan.hint.size.area();
    // Full stops and stray digits come to as many cells in any long text.
    let is_sizable = |paragraph: &[&Cells]| total(paragraph) * 2 > expected;
    let cells = paragraphs(scan, lines).filter(|paragraph| is_sizable(paragraph)).map(total).sum();
    let odd = paragraphs(scan, lines).find(|paragraph| total(paragraph) % expected != 0);
    let first = lines[0];
    let refusal = match odd {
        _ if cells == 0 => return None,
        Some(odd) => Refusal::UnevenCells {
            line: scan.text.number(odd[0].line()),
            found: total(odd),
            expected,
        },
        None => {
            let odd = lines.iter().find(|cells| cells.len() != first.len())?;
            Refusal::RaggedRow {
                line: scan.text.number(odd.line()),
                found: odd.len(),
                expected: first.len(),
            }
        }
    };
    let usual = lines.iter().filter(|cells| cells.len() == scan.usual);
    Some(Err(Failure { refusal, variety: variety(usual.map(|cells| scan.marks(cells))), cells }))
}

/// The stretches of lines with no words between them.
fn paragraphs<'a, 'b>(
    scan: &Scan,
    lines: &'a [&'b Cells],
) -> impl Iterator<Item = &'a [&'b Cells]> {
    lines.chunk_by(|above, below| {
        !below.has_words() && !scan.text.has_words(above.line() + 1..below.line())
    })
}

fn total(lines: &[&Cells]) -> usize {
    lines.iter().map(|cells| cells.len()).sum()
}

/// Whether the symbols in this line are only its ornament.
fn is_heading(scan: &Scan, cells: &Cells) -> bool {
    cells.others > 0
        && cells.len() < scan.usual.min(scan.hint.size.cols)
        && is_uniform(scan.marks(cells))
        && cells.has_words()
}

/// Among wrapped rows of digits, the headings 0, 1, 10 and 11 are lines of a rare length.
fn remove_bare_headings(scan: &Scan, lines: &mut Vec<&Cells>) {
    let is_number = |cells: &&Cells| {
        scan.text.line(cells.line()).trim().len() == cells.len() && cells.len() <= 3
    };
    if lines.iter().filter(|cells| is_number(cells)).count() <= 8 && scan.usual > 3 {
        lines.retain(|cells| !is_number(cells));
    }
}
