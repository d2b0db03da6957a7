//! Patterns that repeat themselves, which courses set first and which many mistakes print alike.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Findings, Symbols, check};
use lifeteach_reference::{Board, Border, Rule, generations};

use crate::{check_boards, named, written};

fn blinker(generations: usize, printed: Printed) -> Case {
    let start = Board::from_picture("..... ..... .XXX. ..... .....");
    Case { printed, ..Case::new("Blinker", start, Rule::CONWAY, Border::Dead, generations) }
}

/// Checks the right boards of these generations, each under the heading beside it.
fn headed(case: &Case, boards: &[(usize, usize)]) -> Findings {
    let print = |&(generation, heading): &(usize, usize)| {
        let board = generations(&case.start, case.rule, case.border).nth(generation).unwrap();
        format!("Generation {heading}\n{board}\n")
    };
    check(boards.iter().map(print).collect::<String>().as_bytes(), case, &Symbols::default())
}

#[test]
fn a_blinker_that_never_changes_is_first_of_all_not_copied_back() {
    for (last, printed) in [
        (1, Printed::All),
        (5, Printed::All),
        (2, Printed::AfterStart),
        (1, Printed::Last),
        (3, Printed::Last),
    ] {
        let case = blinker(last, printed);
        let stuck: Vec<_> = case.printed_generations().into_iter().map(|it| (0, it)).collect();
        let unheaded = vec![case.start.clone(); stuck.len()];
        for findings in [headed(&case, &stuck), check_boards(&unheaded, &case)] {
            assert_eq!(named(&findings)[0], "not-copied-back", "{:?}", case.printed);
            assert!(findings.first_wrong().is_some());
        }
    }
}

#[test]
fn a_blinker_that_steps_before_it_prints_is_not_called_transposed() {
    let case = blinker(4, Printed::All);
    for boards in [&[(1, 1), (2, 2), (3, 3), (4, 4)][..], &[(1, 0), (2, 1), (3, 2), (4, 3), (5, 4)]]
    {
        assert_eq!(named(&headed(&case, boards))[0], "missing-start");
    }
}

#[test]
fn the_heading_says_which_phase_of_a_blinker_is_printed() {
    for (due, generation) in [(4, 3), (4, 5), (1, 0), (1, 2)] {
        let findings = headed(&blinker(due, Printed::Last), &[(generation, generation)]);
        assert_eq!(named(&findings)[0], "wrong-board-count");
        assert_eq!(findings.boards[0].generation, generation);
    }
}

#[test]
fn an_empty_last_board_is_blamed_on_nothing() {
    let start = Board::from_picture(".X.... ..X... XXX... ...... ...... ......");
    let glider = Case { start, ..blinker(4, Printed::Last) };
    let findings = check_boards(&[Board::empty(glider.size())], &glider);
    assert!(findings.first_wrong().is_some());
    assert_eq!(named(&findings), [""; 0]);
}

#[test]
fn an_empty_board_after_a_whole_still_life_does_not_make_a_due_board_wrong() {
    let start = Board::from_picture("..... .XX.. .XX.. ..... .....");
    for last in 1..=5 {
        let block = Case { start: start.clone(), ..blinker(last, Printed::All) };
        let mut boards = vec![start.clone(); last + 1];
        boards.push(Board::empty(block.size()));
        let findings = check_boards(&boards, &block);
        assert!(findings.first_wrong().is_none_or(|board| board.generation > last), "{last}");
    }
}

#[test]
fn a_board_that_fills_up_is_first_of_all_a_test_that_always_holds() {
    let case = blinker(3, Printed::All);
    let findings = check_boards(&written::boards(&case, |_, _, _| true), &case);
    assert_eq!(named(&findings)[0], "wrong-rule");
}
