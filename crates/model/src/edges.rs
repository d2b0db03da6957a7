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
    /// The opposite side, which the sum takes for the outermost line too, as a test with `<=` does.
    WrapsEarly,
    /// The opposite side as it was at the start, in a ring of spare cells that is filled only once.
    WrapsToStart,
    /// Cells that are not printed, and that hold what is written to them.
    Spare,
    /// The end of the counting, by a `break`, a `return`, an exception or an empty slice.
    EndsSum,
    /// The line next to the edge, as the absolute value of -1 gives it.
    Mirrors,
    /// The edge itself, again.
    Repeats,
    /// Nothing, and the test for the edge is off by one, so a sum never counts the outermost line.
    Blind,
    /// The same where each neighbor has its own test, so that the outermost line still counts itself.
    BlindFromInside,
    /// Nothing, and one test guards both this side and the opposite one, so the outermost line counts
    /// only itself.
    GuardedAsOne,
    /// A number: 1 where such a place counts as an organism, and -1 where an error code is added.
    Number(i8),
    /// The memory beside the line, because the remainder of -1 is -1, or a test lets the subscript by.
    RunsOn {
        /// Whether the array lies column after column, as in Fortran.
        by_column: bool,
    },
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
    /// Nothing, and the sum's tests take the length of the shorter side for that of both.
    Square,
    /// Each side wraps, but the sum takes its remainders by these: for the rows above, at and below
    /// the cell, and for the columns to its left, at it and to its right.
    Remainders([[Divisor; 3]; 2]),
}

/// What a row or a column is divided by, for the remainder that makes it wrap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Divisor {
    /// The length of its own side, which is right.
    Own,
    /// The length of the other side.
    Other,
    /// The length of the other side, after that of its own has been added to keep it above 0.
    OtherAfterOwn,
    /// The length of its own side, after that of the other has been added.
    OwnAfterOther,
    /// The last subscript, in a language that counts from 0.
    OneLess,
    /// The same, after the length of its own side has been added.
    OneLessAfterOwn,
    /// Its own side, in a language that counts from 1, so that the last line comes to 0.
    Unshifted,
    /// Its own side, but with `/` for `%`.
    Quotient,
    /// The same, after the length of its own side has been added.
    QuotientAfterOwn,
    /// A test wraps it rightly at the edge, and elsewhere it lies so many lines off.
    OnlyAtEdge(i8),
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
    /// On a spare cell outside the board.
    Spare,
    /// On a spare cell that holds what this one did at the start.
    AsAtStart(Cell),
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
            Self::Square => Self::from(Border::Dead).landing(size, row, col),
            Self::Remainders(_) => Self::from(Border::Wrap).landing(size, row, col),
            // The search spends much of its time on this, the usual border.
            Self::Sides([Beyond::Nothing, Beyond::Nothing, Beyond::Nothing, Beyond::Nothing]) => {
                let is_on_board = (1..=rows).contains(&row) && (1..=cols).contains(&col);
                if is_on_board { cell(row, col) } else { Landing::Nothing }
            }
            Self::Sides([top, bottom, left, right]) => {
                let is_past = |beyond| self.is_past(beyond, size, (row, col));
                match (line_read(row, rows, top, bottom), line_read(col, cols, left, right)) {
                    (Ok(row), Ok(col)) if is_past(Beyond::WrapsToStart) => {
                        Landing::AsAtStart(Cell::new(row as usize, col as usize))
                    }
                    (Ok(row), Ok(col)) if row.min(col) >= 1 && row <= rows && col <= cols => {
                        cell(row, col)
                    }
                    (Ok(row), Ok(col)) if is_past(Beyond::RunsOn { by_column: true }) => {
                        Self::ColumnAfterColumn.landing(size, row, col)
                    }
                    (Ok(row), Ok(col)) => Self::RowAfterRow.landing(size, row, col),
                    (Err(Landing::Stops), _) | (_, Err(Landing::Stops)) => Landing::Stops,
                    (Err(off), _) | (_, Err(off)) => off,
                }
            }
        }
    }

    /// Whether `[row,col]` lies past a side that has this `beyond` it.
    fn is_past(self, beyond: Beyond, size: Size, (row, col): (i32, i32)) -> bool {
        let Self::Sides(sides) = self else { return false };
        let is_past = [row < 1, row > size.rows as i32, col < 1, col > size.cols as i32];
        (0..4).any(|side| is_past[side] && sides[side] == beyond)
    }

    /// Whether a sum that goes row by row around `cell` ends before it comes to `term`.
    fn has_ended(self, size: Size, cell: Cell, term: (i32, i32)) -> bool {
        let (row, col) = (cell.row as i32, cell.col as i32);
        // Of the places past each side, these come first.
        [(row - 1, col - 1), (row - 1, col + 1), (row + 1, col - 1)]
            .into_iter()
            .any(|first| first < term && self.is_past(Beyond::EndsSum, size, first))
    }

    /// The subscripts that a term in the sum of `cell` comes to and where they land, if these edges
    /// take a term elsewhere than any other access.
    pub(crate) fn term(
        self,
        size: Size,
        cell: Cell,
        (row, col): (i32, i32),
    ) -> Option<((i32, i32), Landing)> {
        let (rows, cols) = (size.rows as i32, size.cols as i32);
        match self {
            Self::Sides(sides) => {
                let is_at = [row == 1, row == rows, col == 1, col == cols];
                let has = |side: usize, beyond| is_at[side] && sides[side] == beyond;
                let is_cell_at =
                    [cell.row == 1, cell.row == size.rows, cell.col == 1, cell.col == size.cols];
                let is_missed = |side: usize| match sides[side] {
                    Beyond::Blind => is_at[side],
                    Beyond::BlindFromInside => is_at[side] && !is_cell_at[side],
                    Beyond::GuardedAsOne => is_cell_at[side] && !is_at[side],
                    _ => false,
                };
                if (0..4).any(is_missed) || self.has_ended(size, cell, (row, col)) {
                    return Some(((row, col), Landing::Nothing));
                }
                let early = |line: i32, last: i32, side: usize| match () {
                    () if has(side, Beyond::WrapsEarly) => last,
                    () if has(side + 1, Beyond::WrapsEarly) => 1,
                    () => line,
                };
                let moved = (early(row, rows, 0), early(col, cols, 2));
                (moved != (row, col)).then(|| (moved, self.landing(size, moved.0, moved.1)))
            }
            Self::Square => {
                (row.max(col) > rows.min(cols)).then_some(((row, col), Landing::Nothing))
            }
            Self::Remainders(divisors @ [of_rows, of_cols]) => {
                let which = |line: i32, own: usize| ((line - own as i32).signum() + 1) as usize;
                let row = of_rows[which(row, cell.row)].wrap(row, rows, cols);
                let col = of_cols[which(col, cell.col)].wrap(col, cols, rows);
                let is_fortran = divisors.as_flattened().contains(&Divisor::Unshifted);
                let array = if is_fortran { Self::ColumnAfterColumn } else { Self::RowAfterRow };
                Some(((row, col), array.landing(size, row, col)))
            }
            _ => None,
        }
    }

    /// Whether a term for the cell in hand itself may be taken elsewhere.
    pub(crate) fn can_miss_the_middle(self) -> bool {
        match self {
            Self::Remainders(divisors) => divisors.iter().any(|lines| lines[1] != Divisor::Own),
            Self::Sides(sides) => sides
                .iter()
                .any(|side| matches!(side, Beyond::Blind | Beyond::WrapsEarly | Beyond::EndsSum)),
            _ => false,
        }
    }

    /// How many lines from each side [`Self::term`] has to be asked.
    pub(crate) fn reach_of_terms(self) -> u32 {
        match self {
            Self::Sides(sides) => sides.map(Beyond::reach_of_terms).into_iter().fold(0, u32::max),
            Self::Square | Self::Remainders(_) => u16::MAX.into(),
            _ => 0,
        }
    }
}

impl Beyond {
    fn reach_of_terms(self) -> u32 {
        match self {
            Self::EndsSum | Self::GuardedAsOne => 2,
            Self::Blind | Self::BlindFromInside | Self::WrapsEarly => 1,
            _ => 0,
        }
    }
}

impl Divisor {
    fn wrap(self, line: i32, own: i32, other: i32) -> i32 {
        match self {
            Self::Own => wrapped(line, own),
            Self::Other => wrapped(line, other),
            Self::OtherAfterOwn => wrapped(line + own, other),
            Self::OwnAfterOther => wrapped(line + other, own),
            Self::OneLess => wrapped(line, own - 1),
            Self::OneLessAfterOwn => wrapped(line + own, own - 1),
            Self::Unshifted => line.rem_euclid(own.max(1)),
            Self::OnlyAtEdge(off) if (1..=own).contains(&line) => line + i32::from(off),
            Self::OnlyAtEdge(_) => wrapped(line, own),
            Self::Quotient => (line - 1) / own.max(1) + 1,
            Self::QuotientAfterOwn => (line - 1 + own) / own.max(1) + 1,
        }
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
        Beyond::Nothing
        | Beyond::Blind
        | Beyond::BlindFromInside
        | Beyond::GuardedAsOne
        | Beyond::EndsSum => Err(Landing::Nothing),
        Beyond::Spare => Err(Landing::Spare),
        Beyond::Wraps | Beyond::WrapsEarly | Beyond::WrapsToStart => Ok(wrapped(line, last)),
        Beyond::WrapsShort => Ok(wrapped(if line < 1 { line - 1 } else { line + 1 }, last)),
        Beyond::Mirrors => Ok(wrapped(if line < 1 { 2 - line } else { 2 * last - line }, last)),
        Beyond::Repeats => Ok(line.clamp(1, last)),
        Beyond::Number(number) => Err(Landing::Number(number)),
        Beyond::RunsOn { .. } => Ok(line),
        Beyond::Stops => Err(Landing::Stops),
    }
}
