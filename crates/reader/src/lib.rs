//! Bytes to printed boards, each with its place in the file.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

use lifeteach_reference::{Board, Cell};

/// The most bytes that are read. A caller need pass no more than one byte beyond it.
pub const MAX_BYTES: usize = 16 << 20;

/// Finds the boards in a program's output. `start` is all that the reader knows of the assignment.
pub fn read(bytes: &[u8], start: &Board, _symbols: &Symbols) -> Reading {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let rows: Vec<(usize, String)> = (1..)
        .zip(text.lines().map(|line| line.split_whitespace().collect::<String>()))
        .filter(|(_, row)| row.len() > 2 && row.chars().all(|c| c == '.' || c == 'X'))
        .collect();
    let width = rows.first().map_or(0, |(_, row)| row.len());
    let height = (start.size().rows + width).saturating_sub(start.size().cols).max(1);
    let printed = |rows: &[(usize, String)]| {
        let picture: Vec<&str> = rows.iter().map(|(_, row)| row.as_str()).collect();
        let board = Board::from_picture(&picture.join(" "));
        PrintedBoard { board, line: rows[0].0, label: None, unset: Vec::new() }
    };
    let boards: Vec<_> = rows.chunks_exact(height).map(printed).collect();
    let is_regular = !boards.is_empty() && rows.iter().all(|(_, row)| row.len() == width);
    let boards = if is_regular { Ok(boards) } else { Err(Refusal::Empty) };
    Reading { boards, remarks: Vec::new() }
}

/// The symbols that the user has named, to settle a file that has two readings.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Symbols {
    /// What an organism is printed as.
    pub alive: Option<String>,
    /// What an empty cell is printed as.
    pub dead: Option<String>,
}

/// What was found in a file.
#[derive(Debug, Clone)]
pub struct Reading {
    /// At least one board, all of one size and in printed order; or why there are none.
    pub boards: Result<Vec<PrintedBoard>, Refusal>,
    /// What the reader assumed or noticed. A run-time error comes first.
    pub remarks: Vec<Remark>,
}

/// A board as it stands in the file.
#[derive(Debug, Clone)]
pub struct PrintedBoard {
    /// The cells. Those in `unset` are empty.
    pub board: Board,
    /// The line of its first row, counted from 1.
    pub line: usize,
    /// The number in its heading. Only a hint: programs count from 0, from 1, or not at all.
    pub label: Option<usize>,
    /// The cells printed as neither symbol because the print array was never set there, sorted.
    pub unset: Vec<Cell>,
}

impl PrintedBoard {
    /// Where `cell` is printed.
    pub fn place(&self, cell: Cell) -> Place {
        Place { line: self.line + cell.row - 1, column: cell.col }
    }
}

/// A position in the file, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

/// Why no boards could be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// The file holds nothing.
    Empty,
}

/// Something that the reader assumed or noticed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remark {
    /// The program, or the system, reported that it stopped.
    RuntimeError {
        /// Where the message stands.
        line: usize,
        /// The message as printed.
        text: String,
    },
}
