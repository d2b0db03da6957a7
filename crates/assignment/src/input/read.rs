//! A start file, read field by field.

use lifeteach_reference::Board;

use super::board::{self, KnownSize, Organisms, Stated};
use super::grid::{self, GridReader};
use super::pairs;
use super::symbols::{could_be_row, customary};
use super::text::{Cursor, Fault, decoded};
use super::{Field, Input, Piece};
use crate::{Case, limits};

/// What a start file holds.
pub(crate) struct StartFile {
    pub board: Board,
    pub generations: Option<usize>,
    /// What was left out or filled in, if its author may not have meant that.
    pub warning: Option<Fault>,
    /// Whether what follows the last field has rows in it, as an output that echoes its input does.
    is_followed_by_rows: bool,
}

/// Reads a file in the layout of `input`, or with none a plain grid of two symbols.
pub(crate) fn read_start(
    bytes: &[u8],
    input: Option<&Input>,
    known: KnownSize,
) -> Result<StartFile, Fault> {
    let text = decoded(bytes)?;
    let advised =
        |advice: &str, fault: Fault| Fault::at(fault.line, format!("{}. {advice}", fault.message));
    match input {
        Some(input) => read(&text, input, known).map_err(|fault| {
            let layout = input.layout.to_string();
            advised(&format!("The layout in [input] is {layout:?}."), fault)
        }),
        None => customary(&text).and_then(|input| read(&text, &input, known)).map_err(|fault| {
            advised("If the file is not a plain grid, describe it in an [input] table.", fault)
        }),
    }
}

impl Input {
    /// Whether `bytes` hold the start of `case` in this layout, and no other board after it.
    pub(crate) fn is_file_of(&self, bytes: &[u8], case: &Case) -> bool {
        let sides = [Some(case.size().rows), Some(case.size().cols)];
        let known = KnownSize { required: sides, default: sides };
        read_start(bytes, Some(self), known)
            .is_ok_and(|file| file.board == case.start && !file.is_followed_by_rows)
    }
}

fn read(text: &str, input: &Input, known: KnownSize) -> Result<StartFile, Fault> {
    let mut reader = Reader {
        input,
        known,
        cursor: Cursor::new(text),
        stated: Stated::default(),
        warning: None,
    };
    let (pieces, mut organisms) = (input.layout.pieces(), None);
    for (index, piece) in pieces.iter().enumerate() {
        let (before, after) = (&pieces[..index], &pieces[index + 1..]);
        match piece {
            Piece::Literal(literal) => reader.literal(literal)?,
            Piece::Field(Field::Text) => reader.text(),
            Piece::Field(Field::Grid) => organisms = Some(reader.grid(before, after)?),
            Piece::Field(Field::Cells) => organisms = Some(reader.cells(after)?),
            Piece::Field(Field::Json) => {
                let rows = grid::nested_lists(&mut reader.cursor)?;
                organisms = Some(Organisms::Rows { rows, may_be_short: false });
            }
            Piece::Field(Field::Rows) => reader.stated.rows = Some(reader.side("rows")?),
            Piece::Field(Field::Cols) => reader.stated.cols = Some(reader.side("columns")?),
            Piece::Field(Field::Count) => reader.stated.count = Some(reader.number("organisms")?),
            Piece::Field(Field::Generations) => {
                reader.stated.generations = Some(reader.number("generations")?);
            }
        }
    }
    let organisms = organisms.expect("a layout has a field for the organisms");
    let (board, padding) = board::assemble(organisms, &reader.stated, known)?;
    let generations = reader.stated.generations.map(|(generations, _)| generations);
    let is_followed_by_rows =
        reader.cursor.rest.lines().filter(|line| could_be_row(line)).count() >= board.size().rows;
    Ok(StartFile { board, generations, is_followed_by_rows, warning: reader.warning.or(padding) })
}

struct Reader<'a> {
    input: &'a Input,
    known: KnownSize,
    cursor: Cursor<'a>,
    stated: Stated,
    warning: Option<Fault>,
}

impl Reader<'_> {
    fn literal(&mut self, literal: &str) -> Result<(), Fault> {
        if self.cursor.take_literal(literal) {
            return Ok(());
        }
        self.cursor.skip_to_number();
        if self.cursor.take_literal(literal) {
            return Ok(());
        }
        let words = literal.split_whitespace().collect::<Vec<_>>().join(" ");
        Err(self.cursor.expected(&format!("`{words}`")))
    }

    /// The number of `what`, and its line.
    fn number(&mut self, what: &str) -> Result<(usize, usize), Fault> {
        let before = self.cursor;
        let number = self.cursor.take_number().filter(|&number| number >= 0);
        let number = number.ok_or_else(|| before.expected(&format!("the number of {what}")))?;
        Ok((usize::try_from(number).unwrap_or(usize::MAX), self.cursor.line))
    }

    fn side(&mut self, what: &str) -> Result<(usize, usize), Fault> {
        let (side, line) = self.number(what)?;
        if !(1..=limits::SIDE).contains(&side) {
            let message = format!("a board has from 1 to {} {what}, not {side}", limits::SIDE);
            return Err(Fault::at(line, message));
        }
        Ok((side, line))
    }

    fn text(&mut self) {
        self.cursor.finish_line();
        // An empty line is the text itself only if a number or the end comes after it.
        let mut ahead = self.cursor;
        ahead.skip(char::is_whitespace);
        if ahead.rest.starts_with(char::is_alphabetic) {
            self.cursor = ahead;
        }
        self.cursor.take_line();
    }

    fn grid(&mut self, before: &[Piece], after: &[Piece]) -> Result<Organisms, Fault> {
        if !self.cursor.finish_line() {
            return Err(self.cursor.expected("the grid to begin on a new line"));
        }
        let reader = GridReader::new(self.input, after.iter().any(Piece::is_visible));
        match before.last() {
            None => reader.skip_heading(&mut self.cursor),
            Some(Piece::Literal(literal)) => self.skip_empty_lines_of(literal),
            Some(Piece::Field(_)) => {}
        }
        let stated = |side: Option<(usize, usize)>| side.map(|(side, _)| side);
        let [required_rows, required_cols] = self.known.required;
        let rows = match stated(self.stated.rows).or(required_rows.filter(|&n| n <= limits::SIDE)) {
            Some(rows) => {
                let cols =
                    stated(self.stated.cols).or(required_cols.filter(|&n| n <= limits::SIDE));
                let found = reader.of_stated_size(&mut self.cursor, rows, cols)?;
                if reader.has_another_row(&self.cursor) && !after.iter().any(Piece::is_visible) {
                    let message = format!("this row is left out, since the board has {rows} rows");
                    let fault = Fault::at(self.cursor.line, message);
                    if self.stated.rows.is_none() {
                        return Err(fault);
                    }
                    self.warning = Some(fault);
                }
                found
            }
            None => reader.of_any_size(&mut self.cursor)?,
        };
        Ok(Organisms::Rows { rows, may_be_short: reader.has_blank_cell() })
    }

    /// Empty lines that the layout itself puts before the grid are no rows.
    fn skip_empty_lines_of(&mut self, literal: &str) {
        for _ in 1..literal[literal.trim_end().len()..].matches('\n').count() {
            if self.cursor.peek_line().is_some_and(|line| line.trim().is_empty()) {
                self.cursor.take_line();
            }
        }
    }

    fn cells(&mut self, after: &[Piece]) -> Result<Organisms, Fault> {
        let count = self.stated.count.map(|(count, _)| count);
        let pairs = pairs::read(&mut self.cursor, count, after)?;
        if !after.iter().any(Piece::is_visible) {
            let message =
                format!("this pair is left out, since the list ended after {}", pairs.len());
            self.warning =
                pairs::next_line_with_one(self.cursor).map(|line| Fault::at(line, message));
        }
        Ok(Organisms::Pairs { pairs, origin: self.input.origin })
    }
}
