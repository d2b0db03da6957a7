//! What the tests need to write a program out as Rust, and to check what it prints.

use fastrand::Rng;
use lifeteach_assignment::Case;
use lifeteach_check::{Findings, Part};
use lifeteach_reference::{Board, Border, Cell, Rule, Size};

use crate::check_boards;

pub const ROWS: i32 = 11;
pub const COLS: i32 = 14;

pub fn soup(border: Border) -> Case {
    let (size, mut rng) = (Size::new(ROWS as usize, COLS as usize), Rng::with_seed(3));
    Case::new("Soup", Board::from_fn(size, |_| rng.u8(..3) == 0), Rule::CONWAY, border, 8)
}

/// 0 off the board.
pub fn at(board: &Board, row: i32, col: i32) -> i32 {
    (row > 0 && col > 0 && board.is_alive(Cell::new(row as usize, col as usize))).into()
}

pub fn around(i: i32, j: i32) -> impl Iterator<Item = (i32, i32)> {
    let block = (i - 1..=i + 1).flat_map(move |row| (j - 1..=j + 1).map(move |col| (row, col)));
    block.filter(move |&place| place != (i, j))
}

pub fn lives(board: &Board, i: i32, j: i32, sum: i32) -> bool {
    sum == 3 || sum == 2 && at(board, i, j) == 1
}

pub fn lives_rightly(board: &Board, i: i32, j: i32) -> bool {
    lives(board, i, j, around(i, j).map(|(row, col)| at(board, row, col)).sum())
}

/// `decide` is given the boards so far, and the row and column.
pub fn boards(case: &Case, decide: impl Fn(&[Board], i32, i32) -> bool) -> Vec<Board> {
    let mut boards = vec![case.start.clone()];
    for _ in 0..case.generations {
        boards.push(Board::from_fn(case.size(), |cell| {
            decide(&boards, cell.row as i32, cell.col as i32)
        }));
    }
    boards
}

pub fn with_sum(border: Border, sum: impl Fn(&Board, i32, i32) -> i32) -> Findings {
    with_decision(border, |board, i, j| lives(board, i, j, sum(board, i, j)))
}

pub fn with_decision(border: Border, decide: impl Fn(&Board, i32, i32) -> bool) -> Findings {
    let case = soup(border);
    check_boards(&boards(&case, |so_far, i, j| decide(so_far.last().unwrap(), i, j)), &case)
}

/// The parts that the best diagnosis gives for its one mistake.
pub fn parts(findings: &Findings) -> Vec<Part> {
    let best = &findings.diagnoses[0];
    assert_eq!(best.mistakes.len(), 1);
    best.parts(best.mistakes[0])
}

/// Right boards, each printed as `show` has it.
pub fn printed_as(case: &Case, show: impl Fn(usize, &Board) -> Board) -> Findings {
    let printed: Vec<Board> = case.expected().map(|(number, board)| show(number, &board)).collect();
    check_boards(&printed, case)
}
