//! Boards whose lines are not their rows: rows that are wrapped, or run together.
//!
//! The cells are counted off only if the count is exact and every row or board is broken in the
//! same way, so that a short row and a long one cannot make up for each other.

use lifeteach_reference::Size;

use super::rows::is_rule;
use super::scan::{Cells, Scan};
use crate::attempt::{Failure, Outcome};
use crate::lattice::{Lattice, is_uniform, variety};
use crate::{Refusal, Remark};

pub fn arrange(scan: &Scan) -> Outcome {
    let size = scan.hint.size;
    let mixed = scan.filled().filter(|cells| !is_uniform(scan.marks(cells)));
    let longest = mixed.map(Cells::len).fold(scan.usual, usize::max);
    let mut lines: Vec<&Cells> =
        scan.filled().filter(|cells| !is_heading(scan, cells, longest)).collect();
    if longest > 3 {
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
        if !scan.hint.is_settled_by(&best) {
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
    let is_whole = |paragraph: &[&Cells]| total(paragraph).is_multiple_of(size.area());
    let is_unbroken = |cells: &&Cells| {
        cells.unit as usize == cells.len() || (cells.unit as usize).is_multiple_of(size.cols)
    };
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
    let lattice = Lattice { remarks, ..Lattice::stacked(size, marks) };
    // The tops and bottoms of frames would look like boards too, if they were cut up.
    let is_ornament = scan.usual > 3 && variety(lines.iter().map(|cells| scan.marks(cells))) == 1;
    ((scan.hint.fits(size) && !is_ornament) || scan.hint.recognizes(&lattice)).then_some(lattice)
}

/// Whether the lines fall into groups of `unit` cells that are all broken alike, at one margin.
fn is_regular(lines: &[&Cells], unit: usize) -> bool {
    let mut sums = lines.iter().scan(0, |sum, cells| {
        *sum += cells.len();
        Some(*sum)
    });
    let Some(last) = sums.position(|sum| sum == unit) else { return false };
    let group = &lines[..=last];
    // A margin that is counted in characters lets in a cell more on some lines.
    let full = group[0].len();
    let is_wrapped = group[last].len() <= full + 1
        && group[..last].iter().all(|cells| cells.len().abs_diff(full) <= 1);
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
    if count < 2
        || count == size.cols
        || !tops.len().is_multiple_of(count)
        || !is_regular(&tops, size.cols)
    {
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
    let sizable = paragraphs(scan, lines).filter(|paragraph| is_sizable(paragraph));
    let rows =
        sizable.flatten().filter(|cells| cells.others == 0 || cells.len() * 2 > expected).count();
    let odd = paragraphs(scan, lines).find(|paragraph| !total(paragraph).is_multiple_of(expected));
    let first = lines[0];
    let refusal = match odd {
        _ if rows == 0 => return None,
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
    Some(Err(Failure { refusal, variety: variety(usual.map(|cells| scan.marks(cells))), rows }))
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

/// Whether the line is a rule, or a heading that its symbols only adorn.
fn is_heading(scan: &Scan, cells: &Cells, longest: usize) -> bool {
    let marks = scan.marks(cells);
    let is_odd = if cells.has_words() {
        cells.len() < scan.hint.size.cols
    } else {
        cells.len() > longest + 1 && is_rule(scan, marks[0])
    };
    is_odd && is_uniform(marks)
}

/// Where cells are digits, a heading such as 10 is a very short line just where a board begins.
fn remove_bare_headings(scan: &Scan, lines: &mut Vec<&Cells>) {
    let mut count = 0;
    lines.retain(|cells| {
        let is_number = || scan.text.line(cells.line()).trim().parse::<u8>().is_ok();
        let is_heading = count % scan.hint.size.area() == 0 && cells.len() <= 3 && is_number();
        count += if is_heading { 0 } else { cells.len() };
        !is_heading
    });
}
