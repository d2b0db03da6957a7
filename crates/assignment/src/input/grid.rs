//! The `{grid}` and `{json}` fields of a start file.

use super::symbols::Symbols;
use super::text::{Cursor, Fault};
use crate::{Input, limits};

/// One row as it was written. It may be short.
pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<bool>,
}

/// Reads the rows of a `{grid}` from the beginning of a line.
pub(super) struct GridReader<'a> {
    input: &'a Input,
    symbols: Symbols,
    /// Whether the layout goes on after the grid, so that a line that is no row may be a field.
    has_more_fields: bool,
}

impl<'a> GridReader<'a> {
    pub fn new(input: &'a Input, has_more_fields: bool) -> Self {
        Self { input, symbols: Symbols::of(input), has_more_fields }
    }

    /// Whether short rows are to be expected, because editors drop the blanks at a line's end.
    pub fn has_blank_cell(&self) -> bool {
        self.symbols.has_blank_cell
    }

    /// Skips a title, comments and the empty lines among them.
    pub fn skip_heading(&self, cursor: &mut Cursor) {
        let mut ahead = *cursor;
        while let Some(line) = ahead.take_line() {
            if self.symbols.is_prose(line) {
                *cursor = ahead;
            } else if !line.trim().is_empty() {
                return;
            }
        }
    }

    /// At most `rows` rows. An empty line is an empty row, unless the board is whole without it.
    pub fn of_stated_size(
        &self,
        cursor: &mut Cursor,
        rows: usize,
        cols: Option<usize>,
    ) -> Result<Vec<Row>, Fault> {
        let whole = cols.and_then(|cols| {
            self.full_rows(cursor, rows, cols).or_else(|| self.numbers(cursor, rows, cols))
        });
        if let Some(whole) = whole {
            return Ok(whole);
        }
        let mut found = Vec::new();
        while found.len() < rows
            && let Some(row) = self.next_row(cursor, found.is_empty())?
        {
            found.push(row);
        }
        Ok(found)
    }

    /// Every row up to the first line that is none. Empty lines count only between rows.
    pub fn of_any_size(&self, cursor: &mut Cursor) -> Result<Vec<Row>, Fault> {
        let (mut found, mut empty, mut ahead) = (Vec::new(), Vec::new(), *cursor);
        loop {
            let row = match self.next_row(&mut ahead, found.is_empty()) {
                Ok(Some(row)) => row,
                Ok(None) => break,
                // After an empty line, anything may follow the grid.
                Err(_) if !found.is_empty() && !empty.is_empty() => break,
                Err(fault) => return Err(fault),
            };
            if row.cells.is_empty() {
                empty.extend((!found.is_empty() && empty.len() < limits::SIDE).then_some(row));
                continue;
            }
            found.append(&mut empty);
            found.push(row);
            *cursor = ahead;
            if found.len() > 2 * limits::SIDE {
                break;
            }
        }
        let is_double_spaced = found.len() > 2
            && found
                .iter()
                .enumerate()
                .all(|(index, row)| row.cells.is_empty() == (index % 2 == 1));
        if is_double_spaced && !self.symbols.has_blank_cell {
            found.retain(|row| !row.cells.is_empty());
        }
        if found.is_empty() {
            return Err(cursor.expected(&self.wanted()));
        }
        Ok(found)
    }

    /// Whether the next line is a row with an organism in it.
    pub fn has_another_row(&self, cursor: &Cursor) -> bool {
        let cells = cursor.peek_line().and_then(|line| self.symbols.row(line).ok());
        cells.is_some_and(|cells| cells.contains(&true) && cells.contains(&false))
    }

    /// Exactly `rows` rows of `cols` cells, with any empty lines among them.
    fn full_rows(&self, cursor: &mut Cursor, rows: usize, cols: usize) -> Option<Vec<Row>> {
        let (mut found, mut ahead) = (Vec::new(), *cursor);
        while found.len() < rows {
            let row = self.next_row(&mut ahead, false).ok()??;
            match row.cells.len() {
                0 => {}
                width if width == cols => found.push(row),
                _ => return None,
            }
        }
        *cursor = ahead;
        Some(found)
    }

    /// A board of numbers whose line ends fall anywhere, as in a PPM image.
    fn numbers(&self, cursor: &mut Cursor, rows: usize, cols: usize) -> Option<Vec<Row>> {
        if !Symbols::are_numbers(self.input) {
            return None;
        }
        let mut ahead = *cursor;
        for _ in 0..rows * cols * self.input.alive.split_whitespace().count() {
            ahead.take_number()?;
        }
        let cells = self.symbols.row(&cursor.rest[..cursor.rest.len() - ahead.rest.len()]).ok()?;
        if cells.len() != rows * cols || !ahead.finish_line() {
            return None;
        }
        let line = std::mem::replace(cursor, ahead).line;
        Some(cells.chunks(cols).map(|cells| Row { line, cells: cells.to_vec() }).collect())
    }

    /// The next line as a row, or `None` where the grid has ended.
    fn next_row(&self, cursor: &mut Cursor, is_first: bool) -> Result<Option<Row>, Fault> {
        let Some(text) = cursor.peek_line() else { return Ok(None) };
        let line = cursor.line;
        let stranger = match self.symbols.row(text) {
            Ok(cells) => {
                cursor.take_line();
                return Ok(Some(Row { line, cells }));
            }
            Err(stranger) => stranger,
        };
        let is_next_field = self.has_more_fields && text.trim_start().starts_with(stranger);
        let mut after = *cursor;
        after.take_line();
        // Words in the midst of the rows would otherwise cut the board short in silence.
        let is_closing_prose = self.symbols.is_prose(text) && !self.has_another_row(&after);
        if is_next_field || (is_closing_prose && !is_first) {
            return Ok(None);
        }
        let Input { alive, dead, .. } = self.input;
        let message = format!(
            "`{stranger}` is not a cell. A row has `{alive}` for an organism and `{dead}` for an \
             empty cell"
        );
        Err(Fault::at(line, message))
    }

    fn wanted(&self) -> String {
        format!("rows of `{}` and `{}`", self.input.alive, self.input.dead)
    }
}

/// Nested lists of 0 and 1, as JSON and Python write them, or in the braces of C and Java.
pub(super) fn nested_lists(cursor: &mut Cursor) -> Result<Vec<Row>, Fault> {
    let take = |cursor: &mut Cursor, any: [&str; 2]| any.iter().any(|one| cursor.take_literal(one));
    if !take(cursor, ["[", "{"]) {
        return Err(cursor.expected("`[`, to begin the list of rows"));
    }
    let mut rows = Vec::new();
    while !take(cursor, ["]", "}"]) && rows.len() <= limits::SIDE {
        if !take(cursor, ["[", "{"]) {
            return Err(cursor.expected("`[` to begin a row, or `]` to end the board"));
        }
        let mut row = Row { line: cursor.line, cells: Vec::new() };
        while !take(cursor, ["]", "}"]) {
            let before = *cursor;
            let alive = take(cursor, ["1", "true"]);
            let is_cell = alive || take(cursor, ["0", "false"]);
            if !is_cell || cursor.rest.starts_with(|c: char| c.is_ascii_digit()) {
                return Err(before.expected("0, 1 or `]`"));
            }
            row.cells.push(alive);
            cursor.take_literal(",");
        }
        rows.push(row);
        cursor.take_literal(",");
    }
    Ok(rows)
}
