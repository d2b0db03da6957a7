//! How one board of a known size is laid out, in pieces of its own text. Every board has to be
//! laid out alike, so it does not matter what the pieces are, or whether a row is a line.
//!
//! ```text
//! Row 1: 0 1 0  1 Row 2: 0 0 0  0
//! ^^^^^^^                            the lead
//!         ^ ^                        the dividers
//!             ^^^^^^^^^^^            the gap from row to row
//!                             ^^^    the tail
//! ```

use lifeteach_reference::Size;

use super::margins::LONGEST_MARGIN;
use super::matcher::Matcher;
use super::page::{between, rest_of_line, short_rest_of_line};
use crate::rows::Ink;
use crate::symbol::is_packed_row;

#[derive(Clone)]
pub struct Stencil<'a> {
    pub matcher: &'a Matcher<'a>,
    pub size: Size,
    /// What stands before the first cell in its line.
    pub lead: &'a str,
    /// What stands after each cell of a row but the last. It holds a line end where the row is wrapped.
    pub dividers: Vec<&'a str>,
    pub gap: &'a str,
    /// What stands after the last cell in its line.
    pub tail: &'a str,
}

/// A total and a row number.
pub const MOST_NUMBERS: usize = 2;

/// For each of those, which of five things it may still stand for.
type Meanings = [[bool; 5]; MOST_NUMBERS];

/// A cell, and the text from it on.
pub type Cell<'a> = (Ink, &'a str);

impl<'a> Stencil<'a> {
    /// The cells of the board that begins `text`.
    pub fn board(&self, text: &'a str) -> Option<Vec<Cell<'a>>> {
        let (cells, tail) = self.cells_and_tail(text)?;
        self.matcher.skip(self.tail, tail)?.is_empty().then_some(cells)
    }

    /// The same for any tail, which is given too.
    pub fn cells_and_tail(&self, text: &'a str) -> Option<(Vec<Cell<'a>>, &'a str)> {
        let Self { matcher, size, .. } = *self;
        let mut rest = matcher.skip(self.lead, text)?;
        matcher
            .numbers(between(text, rest))
            .all(|number| matches!(number.parse(), Ok(0 | 1)))
            .then_some(())?;
        let (mut cells, mut meanings) = (Vec::new(), [[true; _]; _]);
        for row in 1..=size.rows {
            for divider in [""].iter().chain(&self.dividers) {
                let from = matcher.skip(divider, rest)?;
                let (ink, after) = matcher.cell(from)?;
                cells.push((ink, from));
                rest = after;
            }
            let margin = match row < size.rows {
                true => between(rest, matcher.skip(self.gap, rest)?),
                false => short_rest_of_line(rest, LONGEST_MARGIN)?,
            };
            self.explains(margin, row, &cells[(row - 1) * size.cols..], &mut meanings)
                .then_some(())?;
            rest = if row < size.rows { &rest[margin.len()..] } else { margin };
        }
        Some((cells, rest))
    }

    /// Whether each number in the `margin` after a row still has one of its `meanings`, which it has had
    /// after all the rows above. Any other number is a cell too many.
    fn explains(&self, margin: &str, row: usize, cells: &[Cell], meanings: &mut Meanings) -> bool {
        self.matcher.numbers(margin).zip(meanings).all(|(number, meanings)| {
            let figures = cells.iter().filter(|(ink, _)| *ink == Ink::Figure).count();
            // The number of this row or the next, from 0 or from 1, or a total of either symbol.
            let values = [row - 1, row, row + 1, figures, cells.len() - figures];
            // Three digits of 0 and 1 are a row, unless they count on from `001`.
            let value = number.parse().ok().filter(|&it| it > 0 || !is_packed_row(number));
            meanings.iter_mut().zip(values).for_each(|(holds, it)| *holds &= value == Some(it));
            meanings.contains(&true)
        })
    }

    /// Whether `line` is just like the first line of a row, or begins as a board on one line does.
    pub fn fits_line(&self, line: &str) -> bool {
        let matcher = self.matcher;
        let mut dividers =
            [&self.lead].into_iter().chain(&self.dividers).take_while(|it| !it.contains('\n'));
        let rest = dividers
            .try_fold(line, |rest, divider| Some(matcher.cell(matcher.skip(divider, rest)?)?.1));
        let end =
            rest.and_then(|rest| matcher.skip(rest_of_line(self.wrap().unwrap_or(self.gap)), rest));
        end.is_some_and(|end| end.is_empty() || self.is_flat())
    }

    /// What leads from one line of a row to the next, if it has several.
    pub fn wrap(&self) -> Option<&'a str> {
        self.dividers.iter().copied().find(|divider| divider.contains('\n'))
    }

    pub fn has_row_to_a_line(&self) -> bool {
        !self.is_flat() && self.wrap().is_none()
    }

    pub fn is_flat(&self) -> bool {
        !self.gap.contains('\n')
    }
}

/// The lines that stand by themselves between two rows, and so above the first or below the last.
pub fn lines_of_gap(gap: &str) -> impl Iterator<Item = &str> {
    let mut lines = gap.split('\n');
    lines.next_back();
    lines.skip(1)
}
