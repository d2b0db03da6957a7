//! Tells the damaged rows from the ornaments, among the lines that look like rows and are not.

use super::runs::Runs;
use crate::rows::{OddLine, RowKind, Rows};
use crate::tally::sorted_by;
use crate::text::{Cleaning, Text};
use crate::thresholds::{LEAST_SIDE, RING, is_most};

/// The least prime above any byte, so that short lines never share a checksum.
const CHECKSUM_BASE: usize = 257;

/// The odd lines of a text, by what they would mean beside whole boards.
#[derive(Default)]
pub struct OddLines {
    /// Those that no output with whole boards may have.
    pub damaged: Vec<OddLine>,
    /// Those that touch a row and may be rules, the rarest first.
    pub touching: Vec<OddLine>,
    /// The first line of a board of another size that stands above all the others.
    pub board_above: Option<usize>,
    /// A last row that the program was stopped in.
    pub unfinished: Option<usize>,
}

/// Sorts the odd lines by whether they touch rows, and whether they come with every board.
///
/// ```text
/// ..X..
/// ..X.         damaged
/// ---          an ornament, if every board has one
/// ```
pub fn sort(rows: &Rows, runs: &Runs, boards: usize) -> OddLines {
    let (text, odd) = (runs.text, &rows.odd_lines);
    let repeats = repeats(text, odd);
    let repeats = |it: &OddLine| repeats[odd.partition_point(|other| other.line < it.line)];
    let is_row = |line: usize| {
        let found = rows.rows.binary_search_by_key(&line, |row| row.line());
        found.is_ok_and(|row| rows.rows[row].kind != RowKind::Gap)
    };
    let first_row = runs.runs.first().map_or(0, |run| rows.rows[run.start].line());
    let last_row = rows.rows.last().map_or(0, |row| row.line());

    // A cell or two below every row are the rest of a wider row that is wrapped.
    let is_end_of_row = |it: &OddLine| {
        (1..=RING).contains(&it.cells)
            && repeats(it) >= LEAST_SIDE * boards
            && !text.line(it.line).contains(|c| rows.pair.is_strange(c))
    };
    let mut sorted = OddLines::default();
    let is_one_block = |above: &OddLine, below: &OddLine| {
        below.line - above.line <= runs.step && above.cells == below.cells
    };
    for block in odd.chunk_by(is_one_block) {
        for line in block {
            let touches =
                |step: usize| is_row(line.line + step) || is_row(line.line.wrapping_sub(step));
            let touches = touches(1) || touches(runs.step);
            let is_board = block.len() >= LEAST_SIDE
                && (line.kind != RowKind::Rule || line.cells.abs_diff(rows.width) <= RING);
            // An ornament comes with every board, or between every two.
            let recurs = repeats(line) >= boards.saturating_sub(1).max(2)
                && !has_third_symbol(text, rows, line)
                && !is_end_of_row(line);
            let is_above = line.line < first_row && !touches;
            let is_below = line.line > last_row && !touches;
            if is_above && is_board && line.kind == RowKind::Certain {
                sorted.board_above = sorted.board_above.or(Some(block[0].line));
            }
            let is_harmless = match line.kind {
                _ if is_above => true,
                _ if is_board
                    && !(recurs && is_row(line.line + 1) | is_row(line.line.wrapping_sub(1))) =>
                {
                    false
                }
                _ if touches && text.lines[line.line].cleaning == Cleaning::Unnumbered => false,
                _ if recurs => true,
                _ if is_below && block.len() == 1 && is_list_of_counts(text, rows, line) => true,
                RowKind::Rule => !touches || line.cells.abs_diff(rows.width) > 1 || boards == 1,
                RowKind::Uniform => !touches,
                _ => false,
            };
            let has_stopped =
                text.has_crashed || (text.is_unfinished && line.line + 1 == text.len());
            let is_last = line.line >= last_row && Some(line.line) == odd.last().map(|it| it.line);
            if is_last
                && has_stopped
                && line.cells < rows.width
                && (text.has_crashed || line.cells > 0)
            {
                sorted.unfinished = Some(line.line);
            } else if !is_harmless {
                sorted.damaged.push(*line);
            } else if touches {
                sorted.touching.push(*line);
            }
        }
    }
    sorted.touching = sorted_by(&sorted.touching, &repeats);
    sorted
}

/// Whether the line is a row but for a few strange symbols. In a still life, it recurs as ornaments do.
///
/// ```text
/// .XX..
/// .X?..
/// ```
fn has_third_symbol(text: &Text, rows: &Rows, line: &OddLine) -> bool {
    let own = text.line(line.line);
    line.kind == RowKind::Certain
        && is_most(line.cells, rows.width)
        && line.cells < rows.width
        && own.contains(|c| rows.pair.is_strange(c))
        && !own.contains(char::is_numeric)
}

/// The populations may close the output: `3 1 0 0 0`.
fn is_list_of_counts(text: &Text, rows: &Rows, line: &OddLine) -> bool {
    let line = text.line(line.line);
    line.chars().all(|c| c.is_numeric() || ", ".contains(c))
        && line.contains(|c| rows.pair.is_strange(c))
}

/// For each line, how many of them are just like it.
fn repeats(text: &Text, odd: &[OddLine]) -> Vec<usize> {
    let line = |at: usize| text.line(odd[at].line).trim();
    // Equal lines are brought together by a checksum, since there may be very many different ones.
    let checksum = |&at: &usize| {
        line(at)
            .bytes()
            .fold(0_usize, |sum, byte| sum.wrapping_mul(CHECKSUM_BASE).wrapping_add(byte.into()))
    };
    let mut repeats = vec![0; odd.len()];
    for alike in
        sorted_by(&Vec::from_iter(0..odd.len()), &checksum).chunk_by(|&a, &b| line(a) == line(b))
    {
        alike.iter().for_each(|&at| repeats[at] = alike.len());
    }
    repeats
}
