//! What a subscript finds when it leaves the array.

use lifeteach_reference::{Border, Cell, Size};

/// What lies past one side of the array.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Beyond {
    /// Empty cells, because the program tests for the edge or has a ring around its board.
    Nothing,
    /// The opposite side.
    Wraps,
    /// The line next to the opposite side, because the wrapping is off by one.
    WrapsShort,
    /// The edge itself, again.
    Repeats,
    /// Nothing, and the test for the edge is off by one, so a sum never counts the outermost line.
    Blind,
    /// A number: 1 where such a place counts as an organism, and -1 where an error code is added.
    Number(i8),
    /// What C finds there, because the remainder of -1 is -1, or a test lets the subscript by.
    RunsOn,
    /// An error that stops the program.
    Stops,
}

/// What lies past the four sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Edges {
    /// Top, bottom, left and right.
    Sides([Beyond; 4]),
    /// The array lies in memory row after row, as in C, so a column too far is in another row.
    RowAfterRow,
    /// It lies column after column, as in Fortran, so a row too far is in another column.
    ColumnAfterColumn,
    /// Each side wraps, but there is nothing past a corner, as in a ring that is filled side by side.
    WrapsWithoutCorners,
    /// Each side wraps, but the sum takes the remainder of its rows and of its columns by these.
    Remainders([Divisor; 2]),
}

/// What a row or a column is divided by, for the remainder that makes it wrap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Divisor {
    /// The length of its own side, which is right.
    Own,
    /// The length of the other side.
    Other,
    /// The last subscript, in a language that counts from 0.
    OneLess,
}

/// Where a pair of subscripts lands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landing {
    /// On this cell.
    Cell(Cell),
    /// On no cell. It reads as 0.
    Nothing,
    /// On no cell, and it reads as this.
    Number(i8),
    /// Past the whole array, in memory that could hold anything.
    Unknown,
    /// The program stops.
    Stops,
}

impl Edges {
    /// Python counts a negative index from the end, and stops at one that is too large.
    pub const PYTHON: Self =
        Self::Sides([Beyond::Wraps, Beyond::Stops, Beyond::Wraps, Beyond::Stops]);

    /// Where `[row,col]` lands in an array of this `size`.
    pub fn landing(self, size: Size, row: i32, col: i32) -> Landing {
        let (rows, cols) = (size.rows as i32, size.cols as i32);
        let cell = |row: i32, col: i32| Landing::Cell(Cell::new(row as usize, col as usize));
        let within = |index: i32| Some(index).filter(|index| (0..rows * cols).contains(index));
        match self {
            Self::RowAfterRow => within((row - 1) * cols + col - 1)
                .map_or(Landing::Unknown, |index| cell(index / cols + 1, index % cols + 1)),
            Self::ColumnAfterColumn => within((col - 1) * rows + row - 1)
                .map_or(Landing::Unknown, |index| cell(index % rows + 1, index / rows + 1)),
            Self::WrapsWithoutCorners if (1..=rows).contains(&row) || (1..=cols).contains(&col) => {
                Self::from(Border::Wrap).landing(size, row, col)
            }
            Self::WrapsWithoutCorners => Landing::Nothing,
            Self::Remainders(_) => Self::from(Border::Wrap).landing(size, row, col),
            Self::Sides([top, bottom, left, right]) => {
                match (line_read(row, rows, top, bottom), line_read(col, cols, left, right)) {
                    (Ok(row), Ok(col)) if row.min(col) >= 1 && row <= rows && col <= cols => {
                        cell(row, col)
                    }
                    (Ok(row), Ok(col)) => Self::RowAfterRow.landing(size, row, col),
                    (Err(Landing::Stops), _) | (_, Err(Landing::Stops)) => Landing::Stops,
                    (Err(off), _) | (_, Err(off)) => off,
                }
            }
        }
    }

    /// The subscripts that a term of the sum comes to and where they land, if these edges take a
    /// term elsewhere than any other access.
    pub(crate) fn term(self, size: Size, (row, col): (i32, i32)) -> Option<((i32, i32), Landing)> {
        let (rows, cols) = (size.rows as i32, size.cols as i32);
        match self {
            Self::Sides(sides) => {
                let is_at = [row == 1, row == rows, col == 1, col == cols];
                let is_unseen = |side: usize| sides[side] == Beyond::Blind && is_at[side];
                (0..4).any(is_unseen).then_some(((row, col), Landing::Nothing))
            }
            Self::Remainders([of_row, of_col]) => {
                let (row, col) = (of_row.wrap(row, rows, cols), of_col.wrap(col, cols, rows));
                Some(((row, col), Self::RowAfterRow.landing(size, row, col)))
            }
            _ => None,
        }
    }

    /// How many lines from each side [`Self::term`] has to be asked.
    pub(crate) fn reach_of_terms(self) -> u32 {
        match self {
            Self::Sides(sides) => sides.contains(&Beyond::Blind).into(),
            Self::Remainders(_) => u16::MAX.into(),
            _ => 0,
        }
    }
}

impl Divisor {
    fn wrap(self, line: i32, own: i32, other: i32) -> i32 {
        let divisor = match self {
            Self::Own => own,
            Self::Other => other,
            Self::OneLess => own - 1,
        };
        wrapped(line, divisor)
    }
}

impl From<Border> for Edges {
    fn from(border: Border) -> Self {
        Self::Sides([if border == Border::Wrap { Beyond::Wraps } else { Beyond::Nothing }; 4])
    }
}

/// `line`, brought round to lie from 1 to `last`.
pub(crate) fn wrapped(line: i32, last: i32) -> i32 {
    (line - 1).rem_euclid(last.max(1)) + 1
}

/// The row or column that `line` stands for, among those from 1 to `last`.
fn line_read(line: i32, last: i32, before: Beyond, after: Beyond) -> Result<i32, Landing> {
    if (1..=last).contains(&line) {
        return Ok(line);
    }
    match if line < 1 { before } else { after } {
        _ if last == 0 => Err(Landing::Nothing),
        Beyond::Nothing | Beyond::Blind => Err(Landing::Nothing),
        Beyond::Wraps => Ok(wrapped(line, last)),
        Beyond::WrapsShort => Ok(wrapped(if line < 1 { line - 1 } else { line + 1 }, last)),
        Beyond::Repeats => Ok(line.clamp(1, last)),
        Beyond::Number(number) => Err(Landing::Number(number)),
        Beyond::RunsOn => Ok(line),
        Beyond::Stops => Err(Landing::Stops),
    }
}
