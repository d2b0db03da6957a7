//! Assignments that print no start, or only the last board.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Fact, Findings, Part, Verdict, narrow, soup};
use lifeteach_reference::{Board, Border, Cell, Size, generations, step};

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

#[test]
fn a_start_that_lacks_one_organism_is_found() {
    let case = Case { printed: Printed::AfterStart, ..mp3() };
    let mut start = case.start.clone();
    start.set(Cell::new(11, 12), false);
    let boards: Vec<_> = Case { start: start.clone(), ..mp3() }.boards().skip(1).collect();
    assert_eq!(check_boards(&boards, &case).diagnoses[0].start(), &start);
}

#[test]
fn a_window_that_shows_nothing_of_the_start_is_only_too_small() {
    let glider =
        [(5, 12), (6, 13), (7, 11), (7, 12), (7, 13)].map(|(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(Size::new(8, 14), glider);
    let case = Case { start, border: Border::Wrap, ..mp3() };
    let square = |board: Board| Board::with_organisms(Size::new(8, 8), board.organisms());
    let findings = check_boards(&case.boards().map(square).collect::<Vec<_>>(), &case);
    assert_eq!(named(&findings)[0], "wrong-size");
    assert!(findings.first_wrong().is_none());
}

#[test]
fn a_colony_with_no_edge_is_not_replayed_as_an_array_that_is_overrun() {
    let cells = [
        (1, 3),
        (2, 4),
        (3, 2),
        (3, 3),
        (3, 4),
        (7, 13),
        (7, 14),
        (8, 12),
        (8, 13),
        (9, 13),
        (2, 18),
        (3, 18),
        (4, 18),
    ];
    let start =
        Board::with_organisms(Size::new(12, 18), cells.map(|(row, col)| Cell::new(row, col)));
    let case = Case { start, ..only_last(10) };
    // The test of each neighbor's column asks for the number of rows.
    let next = |board: &Board| {
        let counted =
            Board::with_organisms(case.size(), board.organisms().filter(|it| it.col <= 12));
        Some(Board::from_fn(case.size(), |cell| {
            let is_near = |it: &Cell| it.row.abs_diff(cell.row).max(it.col.abs_diff(cell.col)) == 1;
            case.rule.lives(board.is_alive(cell), counted.organisms().filter(is_near).count() as _)
        }))
    };
    let last = std::iter::successors(Some(case.start.clone()), next).nth(10).unwrap();
    let findings = check_boards(&[last], &case);
    assert!(!findings.diagnoses.is_empty());
    assert!(findings.diagnoses.iter().all(|it| !it.recipe.slips().any(|slip| slip.has_no_edge())));
}

#[test]
fn a_start_that_is_moved_onto_an_infertile_border_and_stays_there_is_found() {
    let case = Case { printed: Printed::AfterStart, ..mp3() };
    let lowest = case.start.organisms().map(|cell| cell.row).max().unwrap();
    let down = case.size().rows - lowest;
    let start = placed(&case, |cell| Cell::new(cell.row + down, cell.col));
    let keeps_border = |board: &Board| {
        let next = step(board, case.rule, case.border);
        let pick = |cell| if case.size().is_on_border(cell) { board } else { &next }.is_alive(cell);
        Some(Board::from_fn(case.size(), pick))
    };
    let run = std::iter::successors(Some(start.clone()), keeps_border);
    let findings = check_boards(&run.skip(1).take(case.generations).collect::<Vec<_>>(), &case);
    assert_eq!(
        (named(&findings), findings.diagnoses[0].start()),
        (vec!["wrong-start".into()], &start)
    );
}

#[test]
fn a_blinker_that_ends_early_has_the_first_boards_that_are_due() {
    let start = Board::from_picture("..... ..... .XXX. ..... .....");
    let case = Case { start, printed: Printed::Listed(vec![2, 5, 8]), ..only_last(8) };
    let boards: Vec<Board> = case.expected().take(2).map(|(_, board)| board).collect();
    assert_eq!(check_boards(&boards, &case).diagnoses[0].generations, [2, 5]);
}

#[test]
fn the_wrong_size_comes_first_where_nothing_is_named() {
    let size = Size::new(6, 11);
    let case = Case { start: soup(size, Border::Dead, 1), ..only_last(8) };
    let findings = check_boards(&[soup(size.transposed(), Border::Dead, 2)], &case);
    assert_eq!(findings.observations[0].fact, Fact::OtherSize(size.transposed()));
    assert_eq!(findings.look_at, [Part::Print, Part::Start]);
}

#[test]
fn a_blinker_has_its_rows_and_columns_exchanged_if_the_other_cases_have() {
    let blinker = Board::from_picture("..... ..... .XXX. ..... .....");
    let mut all = [blinker, soup(Size::new(6, 11), Border::Dead, 1)].map(|start| {
        let case = Case { start, ..only_last(2) };
        check_from(&case.start.transposed(), 2, &case)
    });
    narrow(&mut all);
    assert_eq!(all.map(|findings| named(&findings)), [["transposed"], ["transposed"]]);
}

#[test]
fn an_empty_last_board_is_not_blamed_on_a_start_that_dies_on_the_border() {
    let start = Board::from_picture("...... ..X... ...X.. .XXX.. ...... ......");
    let case = Case { start, border: Border::Infertile, ..only_last(4) };
    let findings = check_boards(&[Board::empty(case.size())], &case);
    assert_eq!(named(&findings), Vec::<String>::new());
}

#[test]
fn every_right_output_of_a_small_board_is_correct_whichever_boards_are_due() {
    for seed in 0..300 {
        let start = soup(Size::new(3 + seed % 3, 3 + seed % 4), Border::Dead, seed);
        for printed in [Printed::Last, Printed::AfterStart, Printed::Listed(vec![0, 2])] {
            let case =
                Case { start: start.clone(), printed, accept_transposed: true, ..only_last(2) };
            let boards: Vec<Board> = case.expected().map(|(_, board)| board).collect();
            let transposed: Vec<Board> = boards.iter().map(Board::transposed).collect();
            for boards in [boards, transposed] {
                let verdict = check_boards(&boards, &case).verdict;
                assert_eq!(verdict, Verdict::Correct, "{:?}\n{start}", case.printed);
            }
        }
    }
}
