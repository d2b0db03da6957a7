//! Which board a refused output is damaged in.

use lifeteach_assignment::Case;
use lifeteach_check::{Damaged, Findings, Symbols, check};
use lifeteach_reference::{Board, Cell};

use crate::{boards_of, mp3, right};

/// Checks the `boards`, printed with 1 for an organism of the start and 2 for one that was born.
fn check_with_births(boards: &[Board], case: &Case) -> Findings {
    let mut text = String::new();
    for (generation, board) in boards.iter().enumerate() {
        let was_born = |cell: Cell| boards[..generation].iter().any(|it| !it.is_alive(cell));
        for cell in board.size().cells() {
            text += ["0", "1", "2"][usize::from(board.is_alive(cell)) << u8::from(was_born(cell))];
            text += if cell.col == board.size().cols { "\n" } else { " " };
        }
        text += "\n";
    }
    check(text.as_bytes(), case, &Symbols::default())
}

#[test]
fn a_start_whose_symbol_is_the_odd_one_is_not_the_damaged_board() {
    let output = include_str!("births-as-2.out");
    let rows: Vec<&str> = output.lines().skip(1).take(15).collect();
    let start =
        Board::from_fn(mp3().size(), |it| rows[it.row - 1].as_bytes()[2 * it.col - 2] == b'1');
    let findings = check(output.as_bytes(), &Case { start, ..mp3() }, &Symbols::default());
    assert!(findings.refusal.as_ref().unwrap().line().unwrap() <= 15, "{:?}", findings.refusal);
    assert_eq!(findings.damaged, Some(Damaged::Later));
}

#[test]
fn right_boards_with_a_third_symbol_are_not_damaged_in_any_accepted_form() {
    let case = Case { accept_transposed: true, ..mp3() };
    let boards = boards_of(&case, &right(&case), 13);
    for boards in [boards.iter().map(Board::transposed).collect(), boards] {
        let findings = check_with_births(&boards, &case);
        assert_eq!((findings.refusal.is_some(), findings.damaged), (true, None));
    }
}
