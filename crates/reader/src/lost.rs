//! Finds a whole board that could not be read. To pass over it would blame the boards around it.
//!
//! Such a board stands in a gap that is wider than the others, and its lines have the shape of
//! rows. Unlike a banner or a table, it also has a board's heading, or holds junk.

use crate::lattice::Lattice;
use crate::text::{Text, is_junk};
use crate::{Refusal, foreign};

/// The places that are tried, and the lines that are compared in each.
const PLACES: usize = 2000;
const LINES: usize = 15;
/// The most lines of a heading.
const HEADING: usize = 3;
/// Any few words have the shape of a board with fewer cells.
const LEAST_AREA: usize = 25;

/// Refuses the first text that stands in the place of a board. If the start `is_apart`, it has
/// been read from the text above the lattice.
pub fn find(text: &Text, lattice: &Lattice, symbols: [&str; 2], is_apart: bool) -> Option<Refusal> {
    let spans = lattice.spans(text);
    let model = spans.last().filter(|_| lattice.size.area() >= LEAST_AREA)?;
    let gaps = spans.windows(2).map(|pair| pair[1].start.saturating_sub(pair[0].end));
    let gap = gaps.min().unwrap_or(0);
    let starts = spans.iter().map(|span| span.start).chain([text.len() + gap]);
    let ends = [0].into_iter().chain(spans.iter().map(|span| span.end + gap));
    let tops =
        ends.zip(starts).flat_map(|(end, next)| end..(next + 1).saturating_sub(model.len() + gap));

    let is_strange = |c: char| c != ' ' && !symbols.iter().any(|symbol| symbol.contains(c));
    let heading = |top: usize| {
        let lines = top.saturating_sub(gap.clamp(1, HEADING))..top;
        let chars = lines.flat_map(|line| text.line(line).chars().take(80));
        chars.filter(|&c| c.is_alphabetic() && is_strange(c))
    };
    tops.take(PLACES).find_map(|top| {
        let pairs = (top..).zip(model.clone()).take(LINES);
        let rows = pairs.clone().filter(|&(line, row)| has_shape(text.line(line), text.line(row)));
        if rows.clone().count() * 3 < pairs.count() * 2 {
            return None;
        }
        if let Some((line, _)) = rows.clone().find(|&(line, _)| text.line(line).contains(is_junk)) {
            return Some(Refusal::Garbled { line: text.number(line) });
        }
        if let Some(refusal) = foreign::junk_number(text, top..top + model.len()) {
            return Some(refusal);
        }
        // Above the first board, a program may echo its input.
        let is_headed = heading(top).eq(heading(model.start))
            && (top > spans[0].start || (!is_apart && heading(top).next().is_some()));
        let mut rows = rows.filter(|_| is_headed);
        let (line, _) = rows.find(|&(line, row)| {
            text.line(line).contains(|c| is_strange(c) && !text.line(row).contains(c))
        })?;
        Some(Refusal::NotARow { line: text.number(line) })
    })
}

/// Whether a line has as many characters as a row, or as many fields.
fn has_shape(line: &str, row: &str) -> bool {
    let [own, others] = [line, row].map(|line| {
        let line = &line[..line.floor_char_boundary(4000)];
        (line.chars().count(), line.split_ascii_whitespace().count())
    });
    own.1 > 0 && (own.0 == others.0 || (own.1 == others.1 && own.1 >= 5))
}
