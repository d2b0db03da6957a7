//! Peels off what stands beside the rows: tags, times, row numbers, generations and totals.
//!
//! One field is peeled at a time, the one with the most evidence first, so they come in any order.

use std::cmp::Reverse;

use super::edge::{Edge, from_field};
use super::margin_kinds::{self, Edges};
use super::{row_numbers, rulers};
use crate::hints::Hints;
use crate::symbol::{is_packed_row, may_be_cells};
use crate::text::{Cleaning, Side, Text};
use crate::thresholds::{HEADING_DIGITS, is_nearly_all};

/// Rows make up one in this many lines at least, beside headings, rules and sums.
const LEAST_SHARE: usize = 5;
/// Two boards of one line each, unless only one is assigned.
const LEAST_LINES: usize = 2;
/// A date, a time, a level, a tag and a row number on each side.
const MAX_FIELDS: usize = 10;
/// The lines on which a margin has to show before all of a long file is searched for it. There is
/// room for a few boards, however high they are.
const SAMPLE_LINES: usize = 100;
const SAMPLE_BOARDS: usize = 6;
/// Every step may print some lines for debugging.
const LINES_ABOVE_A_LAST_BOARD: usize = 5000;

/// A kind of margin.
struct Kind {
    /// Finds the lines that have it.
    evidence: fn(&Edges, &Hints) -> Vec<usize>,
    cleaning: Cleaning,
    /// What a line that has it counts for.
    weight: usize,
    is_tag: bool,
}

/// Labels are known by themselves, and row numbers miss a few lines at the end of a sample. Totals
/// yield to all others, since cells cannot be counted until those are gone.
const KINDS: [Kind; 7] = [
    Kind { weight: USUAL_WEIGHT - 1, ..number(margin_kinds::totals) },
    number(margin_kinds::beside_other_cells),
    number(margin_kinds::set_apart),
    number(margin_kinds::generations),
    Kind { is_tag: true, ..number(margin_kinds::tags) },
    Kind { is_tag: true, weight: USUAL_WEIGHT + 1, ..number(margin_kinds::labels) },
    Kind { cleaning: Cleaning::Unnumbered, weight: USUAL_WEIGHT + 2, ..number(row_numbers::find) },
];
const USUAL_WEIGHT: usize = 20;

const fn number(evidence: fn(&Edges, &Hints) -> Vec<usize>) -> Kind {
    Kind { evidence, cleaning: Cleaning::Untagged, weight: USUAL_WEIGHT, is_tag: false }
}

/// Peels every field, and erases the rulers.
pub fn peel(text: &mut Text, hints: &Hints) {
    for _ in 0..MAX_FIELDS {
        // A ruler may have a tag before it, and its first number may pass for a row's.
        rulers::erase(text, hints);
        if !peel_one(text, hints) {
            break;
        }
    }
    // Between matrices, R's tag is on too few lines to be a margin, but its 1 is no cell: `[1] ""`
    // or `[1] 0`.
    for index in 0..text.len() {
        let value = text.line(index).strip_prefix("[1] ");
        let is_number = |it: &str| it.len() <= HEADING_DIGITS && it.parse::<u8>().is_ok();
        if value.is_some_and(|it| it.starts_with('"') || is_number(it)) {
            text.peel(index, Side::Left, "[1]".len(), Cleaning::Untagged);
        }
    }
}

/// Peels the one field that has the most evidence. Whether there was one.
///
/// ```text
/// [1]  1: .X.  1        first the tag, then the row number, then the total
/// [1]  2: XXX  3
/// ```
fn peel_one(text: &mut Text, hints: &Hints) -> bool {
    let height = hints.size().map_or(SAMPLE_LINES, |size| size.rows);
    let above = if hints.prints_only_last() { LINES_ABOVE_A_LAST_BOARD } else { SAMPLE_LINES };
    let sample = text.len().min(above + SAMPLE_BOARDS * height);
    let share = (0..sample).filter(|&index| !text.is_blank(index)).count().div_ceil(LEAST_SHARE);
    let least = if hints.boards == 1 { share.clamp(1, height) } else { share.max(LEAST_LINES) };
    let likeliest = |side: Side| {
        text.iter().take(sample).filter_map(|line| from_field(line, side)).nth(least - 1)?;
        let edges = edges(text, side, sample);
        let found = KINDS.iter().map(|kind| (kind, (kind.evidence)(&edges, hints)));
        // A number by itself may be a heading, and so is no evidence.
        let is_beside_row = |&&at: &&usize| edges[at].is_some_and(|edge| !edge.is_bare());
        // Among blanks, ages stand at the ends of many rows, but only a margin does at the ends of all.
        let is_numbered =
            |edge: &&Edge| edge.number().is_some() && edge.word.is_none() && !edge.is_bare();
        let numbered = edges.iter().flatten().filter(is_numbered).count();
        let may_be_ages = hints.empty_cell_for_ages() == Some("");
        let is_enough = |(kind, lines): &(&Kind, Vec<usize>)| {
            lines.len() >= least
                && (kind.is_tag
                    || !may_be_ages
                    || is_nearly_all(lines.iter().filter(is_beside_row).count(), numbered))
        };
        let (kind, lines) = found
            .filter(is_enough)
            .max_by_key(|(kind, lines)| kind.weight * lines.iter().filter(is_beside_row).count())?;
        // Beside a row of blanks, a field is seen from both ends. It belongs to the nearer.
        let reach = lines.iter().filter_map(|&index| Some(edges[index]?.reach)).max();
        let weight = if kind.cleaning == Cleaning::Unnumbered { USUAL_WEIGHT } else { kind.weight };
        Some(((lines.len() * weight, Reverse(reach)), side, kind))
    };
    let best = [Side::Right, Side::Left].into_iter().filter_map(likeliest).max_by_key(|it| it.0);
    let Some((_, side, kind)) = best else { return false };
    let edges = edges(text, side, text.len());
    let lines = (kind.evidence)(&edges, hints).into_iter();
    let peeled: Vec<_> = lines.filter_map(|index| Some((index, edges[index]?.bytes()))).collect();
    peeled.iter().for_each(|&(index, bytes)| text.peel(index, side, bytes, kind.cleaning));
    true
}

fn edges(text: &Text, side: Side, lines: usize) -> Vec<Option<Edge<'_>>> {
    let edge = |line| Edge::of(line, side).filter(|_| !is_statement(line));
    text.iter().take(lines).map(edge).collect()
}

/// Whether the line is one such as `Total alive in row 1 = 4`. Three of them would seem to be rows
/// between a tag and a total.
fn is_statement(line: &str) -> bool {
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let is_word =
        |word: &str| word.len() > 1 && word.bytes().skip(1).all(|it| it.is_ascii_lowercase());
    line.starts_with(char::is_alphabetic)
        && line.split_once(['=', ':']).is_some_and(|(name, value)| {
            let words = || name.trim_ascii_end().split(' ');
            is_number(value.trim_ascii())
                && !is_packed_row(value.trim_ascii())
                && words().nth(1).is_some_and(is_word)
                && words().filter(|word| may_be_cells(word)).count() <= 1
                && words().all(|word| is_word(word) || is_number(word))
        })
}
