//! Walks through one board of a known size, from the start of a line to the end of one.

use lifeteach_reference::Size;

use super::cursor::{Cursor, Spacing};
use super::fields::{Field, LETTER};
use super::lexer::Lexer;
use crate::appearance::Lines;
use crate::rows::{Ink, Mark, Pair};
use crate::text::Text;

/// One way in which the boards of a text may be laid out.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    pub text: &'a Text,
    pub pair: &'a Pair,
    pub size: Size,
    pub numbers: Numbers,
    pub cells: Cells<'a>,
}

/// Where each row has a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Numbers {
    pub before: bool,
    pub after: bool,
}

#[derive(Clone, Copy)]
pub enum Cells<'a> {
    Visible(&'a Lexer<'a>),
    Blank(Spacing),
}

/// A cell, and the index of its line.
pub type Cell = (usize, Mark);

pub struct Walked {
    pub top: usize,
    pub cells: Vec<Cell>,
    /// The last line of each row.
    pub ends: Vec<usize>,
}

impl Numbers {
    pub const NONE: Self = Self { before: false, after: false };
    pub const SOME: [Self; 3] = [
        Self { before: true, after: false },
        Self { before: false, after: true },
        Self { before: true, after: true },
    ];
}

impl Walk<'_> {
    /// The board that begins with this line.
    pub fn board(&self, top: usize) -> Option<Walked> {
        let mut cursor = Cursor::new(self.text, top)?;
        let mut board = Walked { top, cells: Vec::new(), ends: Vec::new() };
        // What all rows have alike: their number less the rows above, what leads up to their cells,
        // and the label after them.
        let (mut first_number, mut first_lead, mut first_label) = (None, None, None);
        for row in 0..self.size.rows {
            if self.numbers.before {
                let field = cursor.field()?;
                let value = field.value?.checked_sub(row).filter(|&it| it <= 1)?;
                let own = Field { value: Some(value), ..field };
                // Cleaning may have taken the first label of a line for a tag.
                let is_peeled =
                    row == 0 && field.label.is_empty() && !self.text.left_margin(top).is_empty();
                (is_peeled || *first_number.get_or_insert(own) == own).then_some(())?;
            }
            if let (Cells::Blank(spacing), 1..) = (self.cells, row) {
                if spacing.lines != Lines::RunTogether && !self.numbers.before {
                    cursor.end_line()?;
                }
                let lead = cursor.ahead(spacing.lead);
                (*first_lead.get_or_insert(lead) == lead).then_some(())?;
            }
            self.add_row(row, &mut cursor, &mut board.cells)?;
            let label = self.end_row(row, &mut cursor, &board.cells[row * self.size.cols..])?;
            (*first_label.get_or_insert(label) == label).then_some(())?;
            board.ends.push(cursor.line);
        }
        cursor.is_at_line_end().then_some(board)
    }

    /// Adds the cells of a row, if it is broken just as the first row is.
    fn add_row(&self, row: usize, cursor: &mut Cursor, cells: &mut Vec<Cell>) -> Option<()> {
        let mut first_gap = None;
        for col in 0..self.size.cols {
            let mark = match &self.cells {
                Cells::Visible(lexer) => cursor.cell(lexer),
                Cells::Blank(spacing) => {
                    let skip = match (row, col, spacing.lines) {
                        (0, 0, Lines::RunTogether) if !self.numbers.before => spacing.indent,
                        (_, 0, _) => spacing.lead,
                        _ => spacing.gap,
                    };
                    let (line, gap) = (cursor.line, cursor.ahead(skip));
                    let mark = cursor.cell_after(skip, spacing, self.pair);
                    mark.filter(|_| {
                        col == 0 || cursor.line > line || *first_gap.get_or_insert(gap) == gap
                    })
                }
            }?;
            cells.push((cursor.line, mark));
        }
        let (first, own) = (&cells[..self.size.cols], &cells[row * self.size.cols..]);
        let is_alike = |(a, b): (&Cell, &Cell)| a.0 - first[0].0 == b.0 - own[0].0;
        // Whole rows that failed to be boards must not get a second chance here.
        let is_whole = own[0].0 == cursor.line && own[0].0 != first[0].0;
        (first.iter().zip(own).all(is_alike) && !is_whole).then_some(())
    }

    /// Takes what follows the cells of a row, and gives its label. Beside digits, a number has to be the
    /// row's own or its total.
    fn end_row<'t>(&self, row: usize, cursor: &mut Cursor<'t>, cells: &[Cell]) -> Option<&'t str> {
        if !self.numbers.after {
            let Cells::Blank(Spacing { lines, gap, .. }) = self.cells else { return Some("") };
            let goes_on = lines == Lines::RunTogether && row + 1 < self.size.rows;
            return (goes_on || cursor.has_no_room(gap)).then_some("");
        }
        let Field { label, value } = cursor.field()?;
        let figures = cells.iter().filter(|(_, mark)| mark.is(Ink::Figure)).count();
        let known = [figures, cells.len() - figures, row, row + 1];
        let is_known = !self.pair.has_digits() || value.is_none_or(|it| known.contains(&it));
        (is_known && (label != LETTER || value == Some(row))).then_some(label)
    }
}
