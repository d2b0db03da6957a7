//! Assignments that print no start, or only the last board.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Fact, Findings, Part, narrow, soup};
use lifeteach_reference::{Board, Border, Cell, Size, generations};

use crate::{check_boards, mp3, named};

fn only_last(generations: usize) -> Case {
    Case { printed: Printed::Last, generations, border: Border::Dead, is_start_read: true, ..mp3() }
}

/// Checks the board that right steps make of this `start`.
fn check_from(start: &Board, steps: usize, case: &Case) -> Findings {
    check_boards(&[generations(start, case.rule, case.border).nth(steps).unwrap()], case)
}

fn placed(case: &Case, place: impl Fn(Cell) -> Cell) -> Board {
    Board::with_organisms(case.size(), case.start.organisms().map(place))
}

#[test]
fn a_misread_start_is_found() {
    let line_ends = |Cell { row, col }| {
        let read = (row - 1) * 16 + col - 1;
        Cell::new(read / 15 + 1, read % 15 + 1)
    };
    for case in [only_last(2), only_last(6)] {
        let from_zero = placed(&case, |cell| Cell::new(cell.row + 1, cell.col + 1));
        let mut one_short = case.start.clone();
        one_short.set(Cell::new(13, 12), false);
        for start in [from_zero, placed(&case, line_ends), one_short] {
            let findings = check_from(&start, case.generations, &case);
            let theirs = findings.diagnoses.iter().find(|it| *it.start() == start);
            assert!(theirs.is_some(), "{start}{:?}", named(&findings));
        }
    }
}

#[test]
fn a_start_that_is_misread_in_another_way_gets_no_part_of_the_step_blamed() {
    let case = only_last(1);
    let two_up = placed(&case, |cell| Cell::new(cell.row - 2, cell.col));
    let findings = check_from(&two_up, 1, &case);
    assert_eq!((named(&findings), findings.look_at), (vec![], vec![]));
}

#[test]
fn empty_boards_alone_are_blamed_on_nothing() {
    for case in [only_last(1), only_last(5), Case { printed: Printed::AfterStart, ..mp3() }] {
        let boards = vec![Board::empty(case.size()); case.printed_generations().len()];
        let findings = check_boards(&boards, &case);
        assert_eq!((named(&findings), &findings.look_at[..]), (vec![], &[][..]));
        assert_eq!(findings.observations[0].fact, Fact::AllEmpty);
    }
}

#[test]
fn a_much_later_generation_is_a_wrong_count() {
    let pentomino = [(9, 10), (9, 11), (10, 9), (10, 10), (11, 10)];
    let start = Board::with_organisms(Size::new(20, 20), pentomino.map(|(r, c)| Cell::new(r, c)));
    let case = Case { start, ..only_last(5) };
    let findings = check_from(&case.start, 30, &case);
    assert_eq!(
        (named(&findings), findings.boards[0].generation),
        (vec!["wrong-board-count".into()], 30)
    );
}

#[test]
fn a_second_case_rules_out_a_start_that_fits_one_by_chance() {
    // A glider that is four generations late is also one that began a cell further back.
    let glider = Board::with_organisms(mp3().size(), mp3().start.organisms().take(5));
    let mut all = [Case { start: glider, ..only_last(10) }, only_last(10)]
        .map(|case| check_from(&case.start, 6, &case));
    assert_eq!(named(&all[0]), ["wrong-board-count", "wrong-start"]);
    let unexplained = check_boards(&[soup(mp3().size(), Border::Dead, 0)], &only_last(10));
    let mut with_unexplained = [&all[..], &[unexplained]].concat();
    assert_eq!(narrow(&mut all).len(), 1);
    assert_eq!(named(&all[0]), ["wrong-board-count"]);

    // That holds even where a third output leaves no diagnosis of them all.
    assert!(narrow(&mut with_unexplained).is_empty());
    assert_eq!(named(&with_unexplained[0]), ["wrong-board-count"]);
}

#[test]
fn one_step_in_which_nothing_dies_is_blamed_on_the_laws() {
    let case = only_last(1);
    let next = generations(&case.start, case.rule, case.border).nth(1).unwrap();
    let kept = Board::with_organisms(case.size(), next.organisms().chain(case.start.organisms()));
    let ids = named(&check_boards(&[kept], &case));
    assert_eq!(ids[0], "wrong-rule");
    assert!(!ids.iter().any(|id| id == "start-reapplied" || id == "stale-print-array"), "{ids:?}");
}

#[test]
fn the_negative_of_the_last_board_is_called_that() {
    let case = only_last(4);
    let last = case.boards().last().unwrap();
    let findings = check_boards(&[Board::from_fn(case.size(), |it| !last.is_alive(it))], &case);
    assert_eq!(findings.observations[0].fact, Fact::Negative);
}

#[test]
fn a_start_that_is_stored_down_the_columns_is_found() {
    let cells = [(2, 3), (2, 4), (3, 2), (3, 3), (4, 3), (5, 7), (5, 8), (6, 7), (6, 9), (2, 9)];
    let start =
        Board::with_organisms(Size::new(7, 10), cells.map(|(row, col)| Cell::new(row, col)));
    let case = Case { start, ..only_last(1) };
    let theirs = placed(&case, |Cell { row, col }| {
        let read = (row - 1) * 10 + col - 1;
        Cell::new(read % 7 + 1, read / 7 + 1)
    });
    let findings = check_from(&theirs, 1, &case);
    assert_eq!(findings.diagnoses.first().map(|best| best.start()), Some(&theirs));
}

#[test]
fn right_steps_from_a_start_that_is_not_printed_point_to_the_start() {
    let case = Case { printed: Printed::AfterStart, ..only_last(8) };
    let moved = placed(&case, |cell| Cell::new(cell.row - 2, cell.col + 1));
    let boards: Vec<Board> = generations(&moved, case.rule, case.border).skip(1).take(8).collect();
    let findings = check_boards(&boards, &case);
    assert_eq!((named(&findings), findings.look_at[0]), (vec![], Part::Start));
}
