//! Finds a whole board that could not be read. To pass over it would blame the boards around it.
//!
//! Such a board stands where no other is, and its lines have the shape of rows. Unlike a banner or
//! a table, it also has a board's heading, or holds junk.
//!
//! ```text
//! Generation 4        Generation 5
//! ..X..               anjfb
//! ```

use std::ops::Range;

use super::numbers;
use crate::grouping::Grouping;
use crate::refusal::Refusal;
use crate::symbol::is_junk;
use crate::text::Text;

/// The places that are tried, and the lines that are compared in each.
const PLACES: usize = 2000;
const LINES: usize = 15;
/// The most lines of a heading.
const HEADING_LINES: usize = 3;
/// It may have a rule or an empty line on each side.
const RULES_OF_A_HEADING: usize = 2;
/// Any few words have the shape of a board with fewer cells.
const LEAST_AREA: usize = 25;
/// So many fields make a row, whatever their widths.
const LEAST_FIELDS: usize = 5;
/// The bytes of a line that are looked at.
const LONGEST: usize = 4000;

/// Refuses the first text that stands in the place of a board. Otherwise, gives the line of any
/// other text that is shaped like one. `bands` are the boards' lines, and `gaps` the rest.
pub fn find(
    text: &Text,
    grouping: &Grouping,
    bands: &[Range<usize>],
    gaps: &[Range<usize>],
) -> Result<Option<usize>, Refusal> {
    let model = bands[bands.len() - 1].clone();
    let first_line = bands[0].start;
    let gap = bands.windows(2).map(|pair| pair[1].start.saturating_sub(pair[0].end)).min();
    let tops = gaps.iter().flat_map(|gap| gap.start..(gap.end + 1).saturating_sub(model.len()));

    let is_strange = |c: char| grouping.rows.pair.is_strange(c);
    let heading = |top: usize| {
        let lines = top.saturating_sub(gap.unwrap_or(1).clamp(1, HEADING_LINES))..top;
        lines.flat_map(|line| text.letters(line).take(LONGEST)).filter(|&c| is_strange(c))
    };
    let is_large = grouping.size().area() >= LEAST_AREA;
    let mut passed_over = None;
    for top in tops.take(PLACES).filter(|_| is_large && model.len() > 1) {
        let pairs = (top..).zip(model.clone()).take(LINES);
        let rows = pairs.clone().filter(|&(line, row)| has_shape(text.line(line), text.line(row)));
        // Two lines in three may be the rules around a heading.
        if rows.clone().count() * (RULES_OF_A_HEADING + 1) <= pairs.count() * RULES_OF_A_HEADING {
            continue;
        }
        if let Some((line, _)) = rows.clone().find(|&(line, _)| text.line(line).contains(is_junk)) {
            return Err(Refusal::Garbled { line: text.number(line) });
        }
        if let Some(refusal) = numbers::junk_number(text, top..top + model.len()) {
            return Err(refusal);
        }
        let is_other = |&(line, row): &(usize, usize)| {
            text.line(line).contains(|c| is_strange(c) && !text.line(row).contains(c))
        };
        let Some((line, _)) = rows.clone().find(is_other) else { continue };
        // Above the first board, a program may echo its input.
        let is_headed = heading(top).eq(heading(model.start))
            && (top > first_line || heading(top).next().is_some());
        if is_headed && gap.is_some_and(|gap| gap > 0 && gap <= HEADING_LINES + RULES_OF_A_HEADING)
        {
            return Err(Refusal::NotARow { line: text.number(line) });
        }
        passed_over = passed_over.or(Some(text.number(top))
            .filter(|_| top > first_line && rows.count() == model.len().min(LINES)));
    }
    Ok(passed_over)
}

/// Whether a line has as many characters as a row, or as many fields.
fn has_shape(line: &str, row: &str) -> bool {
    let [own, others] = [line, row].map(|line| {
        let line = &line[..line.floor_char_boundary(LONGEST)];
        (line.chars().count(), line.split_ascii_whitespace().count())
    });
    own.1 > 0 && (own.0 == others.0 || (own.1 == others.1 && own.1 >= LEAST_FIELDS))
}
