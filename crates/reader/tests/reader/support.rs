//! The assigned run, ways to print it, and ways to read it back.

use lifeteach_reader::{Hints, Reading, Refusal, read_output};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};

/// An empty cell, an organism, and what stands between two cells.
pub type Style<'a> = (&'a str, &'a str, &'a str);

pub const PLAIN: Style = (".", "X", "");
pub const DIGITS: Style = ("0", "1", " ");
pub const BLANKS: Style = (" ", "*", "");
/// The styles that a reader finds in different ways.
pub const STYLES: [Style; 7] =
    [PLAIN, (".", "X", " "), ("0", "1", ""), DIGITS, ("-", "#", ""), BLANKS, (" ", "O", " ")];

/// The thirteen boards of the built-in assignment.
pub fn run() -> Vec<Board> {
    let gliders =
        [(3, 4), (4, 5), (5, 3), (5, 4), (5, 5), (11, 11), (11, 12), (11, 13), (12, 11), (13, 12)];
    let start =
        Board::with_organisms(Size::new(15, 15), gliders.map(|(row, col)| Cell::new(row, col)));
    generations(&start, Rule::CONWAY, Border::Infertile).take(13).collect()
}

/// So many boards on a square with a dead border.
pub fn small_run(side: usize, cells: &[(usize, usize)], count: usize) -> Vec<Board> {
    let cells = cells.iter().map(|&(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(Size::new(side, side), cells);
    generations(&start, Rule::CONWAY, Border::Dead).take(count).collect()
}

pub fn rows(board: &Board, (dead, alive, joint): Style) -> Vec<String> {
    let row = |row: String| {
        row.chars().map(|c| if c == 'X' { alive } else { dead }).collect::<Vec<_>>().join(joint)
    };
    board.rows().map(row).collect()
}

/// A board whose rows are each put through `line`, which is also given the row's index.
pub fn lines(board: &Board, style: Style, line: impl Fn(usize, &str) -> String) -> String {
    rows(board, style).iter().enumerate().map(|(index, row)| line(index, row) + "\n").collect()
}

pub fn picture(board: &Board, style: Style) -> String {
    lines(board, style, |_, row| row.to_owned())
}

/// The assigned run, each generation printed by `print`.
pub fn each(print: impl Fn(usize, &Board) -> String) -> String {
    run().iter().enumerate().map(|(number, board)| print(number, board)).collect()
}

/// Boards under numbered headings.
pub fn headed(boards: &[Board], style: Style) -> String {
    let print = |(number, board)| format!("Generation {number}\n{}", picture(board, style));
    boards.iter().enumerate().map(print).collect()
}

pub fn trimmed(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// `text` with one line, counted from 1, put through `edit`.
pub fn with_line(text: &str, number: usize, edit: impl Fn(&str) -> String) -> String {
    let line = |(at, line): (usize, &str)| if at == number { edit(line) } else { line.to_owned() };
    (1..).zip(text.split_inclusive('\n')).map(line).collect()
}

pub fn read(text: impl AsRef<[u8]>) -> Reading {
    read_from(text, &run()[0])
}

pub fn read_from(text: impl AsRef<[u8]>, start: &Board) -> Reading {
    read_output(text.as_ref(), &Hints::of_start(start))
}

/// The boards in `text`, for an assignment that asks for all of `run`.
pub fn read_run(text: &str, run: &[Board]) -> Result<Vec<Board>, Refusal> {
    boards(read_output(text.as_bytes(), &Hints { boards: run.len(), ..Hints::of_start(&run[0]) }))
}

pub fn boards(reading: Reading) -> Result<Vec<Board>, Refusal> {
    reading.boards.map(|boards| boards.into_iter().map(|printed| printed.board).collect())
}

#[track_caller]
pub fn assert_reads(text: impl AsRef<[u8]>, expected: &[Board]) {
    let found = boards(read(&text));
    let outline = found.as_ref().map(|boards| (boards.len(), boards[0].size()));
    assert!(
        found.as_deref() == Ok(expected),
        "{outline:?} from\n{}",
        String::from_utf8_lossy(text.as_ref())
    );
}

#[track_caller]
pub fn assert_right(text: impl AsRef<[u8]>) {
    assert_reads(text, &run());
}

/// Asserts that the run reads back in each of [`STYLES`].
#[track_caller]
pub fn assert_right_in_any_style(print: impl Fn(usize, &Board, Style) -> String) {
    for style in STYLES {
        assert_right(each(|number, board| print(number, board, style)));
    }
}

#[track_caller]
pub fn refusal(text: impl AsRef<[u8]>) -> Refusal {
    read(text).boards.map(|boards| boards.len()).expect_err("boards were read")
}

pub fn corner_glider() -> Vec<Board> {
    small_run(5, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)], 4)
}

pub fn blinker() -> Vec<Board> {
    small_run(5, &[(3, 2), (3, 3), (3, 4)], 3)
}

/// Reads `text` for an assignment that asks for the boards of `run` from `first` on.
pub fn read_due(text: &str, run: &[Board], first: usize) -> Reading {
    let hints =
        Hints { boards: run.len() - first, skips_start: first > 0, ..Hints::of_start(&run[0]) };
    read_output(text.as_bytes(), &hints)
}

#[track_caller]
pub fn assert_reads_due(text: &str, run: &[Board], first: usize) {
    assert_eq!(boards(read_due(text, run, first)).as_deref(), Ok(&run[first..]), "{text}");
}
