//! Stage 1: takes out all that is known not to be cells.
//!
//! Each pass acts on its own evidence and hands its text to the next, so they work in any
//! combination. None knows the symbols, and none is undone.

mod cell_lines;
mod cell_sums;
mod color;
mod column_totals;
mod crash;
mod edge;
mod first_rows;
mod headings;
mod images;
mod line_marks;
mod listing;
mod lists;
mod log;
mod margin_kinds;
mod margins;
mod number_blocks;
mod numbers;
mod ornaments;
mod panels;
mod prompts;
mod repeated_heading;
mod row_numbers;
mod rulers;
mod screen;
mod side_notes;
mod slashes;
mod sums;
mod traces;
mod type_names;

use std::ops::Range;

use crate::hints::Hints;
use crate::place::Place;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::sum_table::SumTable;
use crate::tally::sorted_by;
use crate::text::Text;

/// A clean text, and what was learned in cleaning it.
#[derive(Default)]
pub struct Cleaned {
    pub text: Text,
    /// The first run-time error.
    pub crash: Option<Remark>,
    /// The kinds of source code in the file, as `code::signs` gives them.
    pub code_signs: u64,
    pub is_animated: bool,
    /// Where the cells of each row stood, if they were gathered from lines of their own.
    pub gathered: Vec<Vec<Place>>,
    /// Each table of sums, with the index of its first line.
    pub sums: Vec<(usize, SumTable)>,
    /// The first line of the file that had sums.
    pub first_sums: Option<usize>,
}

impl Cleaned {
    /// These lines alone, without the tables of sums.
    pub fn part(&self, lines: Range<usize>) -> Self {
        let (text, crash) = (self.text.part(lines), self.crash.clone());
        Self { text, crash, gathered: Vec::new(), sums: Vec::new(), ..*self }
    }
}

pub fn clean(decoded: &str, hints: &Hints) -> Result<Cleaned, Refusal> {
    let max_lines = hints.limits().lines;
    let screen::Shown { mut text, is_animated, pages } =
        screen::show(&type_names::blank_out(decoded), max_lines)?;
    screen::strip_padding(&mut text);
    if hints.size().is_none() {
        screen::divide_pages(&mut text, &pages);
    }
    let crash = crash::find(&text);
    text.has_crashed = crash.is_some();
    if images::are_in(&text) {
        let text = images::rewrite(&text, hints.size())?;
        return Ok(Cleaned { text, crash, ..Cleaned::default() });
    }
    let code_signs = listing::remove(&mut text, crash.as_ref().and_then(Remark::line));
    line_marks::peel(&mut text);
    log::peel(&mut text);
    // A listing may be quoted or logged along with the output.
    if !text.lines.is_empty() && !text.left_margin(0).is_empty() {
        listing::remove(&mut text, crash.as_ref().and_then(Remark::line));
    }
    let (mut text, gathered) = cell_lines::gather(&text).unwrap_or((text, Vec::new()));
    let cell_sums = cell_sums::take_out(&mut text);
    slashes::blank_out(&mut text);
    ornaments::undecorate(&mut text);
    prompts::split_off(&mut text);
    prompts::erase_typing(&mut text, hints);
    side_notes::blank_out(&mut text);
    ornaments::erase(&mut text);
    first_rows::unindent(&mut text);
    lists::erase(&mut text, hints);
    text = panels::restack(&text, hints).unwrap_or(text);
    headings::spell_out(&mut text, hints);
    let mut sums = hints.size().map_or(Vec::new(), |size| traces::erase(&mut text, size));
    margins::peel(&mut text, hints);
    column_totals::erase(&mut text);
    sums.extend(sums::erase(&mut text, hints));
    let sums = sorted_by(&sums, &|&(index, _)| index);
    let first_sums = cell_sums.into_iter().chain(sums.first().map(|(_, table)| table.line)).min();
    Ok(Cleaned { text, crash, code_signs, is_animated, gathered, sums, first_sums })
}
