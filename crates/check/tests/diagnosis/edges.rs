//! Programs that go wrong at the edge of the board, written out here as Rust.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Findings, Part};
use lifeteach_model::{Beyond, Edges};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, step};

use crate::written::*;
use crate::{check_boards, named};

fn is_on_board(&(row, col): &(i32, i32)) -> bool {
    (1..=ROWS).contains(&row) && (1..=COLS).contains(&col)
}

fn wrapped(board: &Board, (row, col): (i32, i32)) -> i32 {
    at(board, (row - 1).rem_euclid(ROWS) + 1, (col - 1).rem_euclid(COLS) + 1)
}

fn edges(findings: &Findings) -> Edges {
    assert_eq!(named(findings)[0], "wrong-border");
    findings.diagnoses[0].replay.program.edges
}

#[test]
fn a_remainder_in_c_does_not_wrap_below_the_array() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let term = |(row, col): (i32, i32)| {
            let index = (row - 1) % ROWS * COLS + (col - 1) % COLS;
            at(board, index.div_euclid(COLS) + 1, index.rem_euclid(COLS) + 1)
        };
        around(i, j).map(term).sum()
    });
    assert_eq!(named(&findings), ["wrong-border"]);
}

#[test]
fn a_ring_of_spare_cells_lacks_its_corners() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let is_filled =
            |(row, col): &(i32, i32)| (1..=ROWS).contains(row) || (1..=COLS).contains(col);
        let term = |(row, col): (i32, i32)| {
            at(board, (row - 1).rem_euclid(ROWS) + 1, (col - 1).rem_euclid(COLS) + 1)
        };
        around(i, j).filter(is_filled).map(term).sum()
    });
    assert_eq!(named(&findings), ["wrong-border"]);
}

#[test]
fn a_cell_off_the_board_counts_minus_one() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let term = |(row, col)| match (1..=ROWS).contains(&row) && (1..=COLS).contains(&col) {
            true => at(board, row, col),
            false => -1,
        };
        around(i, j).map(term).sum()
    });
    assert_eq!(named(&findings), ["wrong-border"]);
}

#[test]
fn a_remainder_is_taken_by_a_wrong_length() {
    for (by_rows, by_cols) in [(ROWS, ROWS), (COLS, COLS), (COLS, ROWS), (ROWS - 1, COLS - 1)] {
        let findings = with_sum(Border::Wrap, |board, i, j| {
            let term = |(row, col): (i32, i32)| {
                at(board, (row - 1).rem_euclid(by_rows) + 1, (col - 1).rem_euclid(by_cols) + 1)
            };
            around(i, j).map(term).sum()
        });
        assert_eq!(named(&findings), ["wrong-border"], "{by_rows} and {by_cols}");
    }
}

#[test]
fn a_guard_skips_the_first_row_of_a_block_that_takes_the_cell_off() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let block = around(i, j).chain([(i, j)]).filter(|&(row, _)| row > 1);
        block.map(|(row, col)| at(board, row, col)).sum::<i32>() - at(board, i, j)
    });
    let nothing = Beyond::Nothing;
    assert_eq!(edges(&findings), Edges::Sides([Beyond::Blind, nothing, nothing, nothing]));
}

#[test]
fn the_count_ends_at_the_first_neighbor_off_the_board() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).take_while(is_on_board).map(|(row, col)| at(board, row, col)).sum()
    });
    assert_eq!(edges(&findings), Edges::Sides([Beyond::EndsSum; 4]));
}

#[test]
fn an_empty_slice_prints_what_short_loops_do() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).filter(|_| i > 1 && j > 1).map(|(row, col)| at(board, row, col)).sum()
    });
    assert_eq!(parts(&findings), [Part::Loops, Part::Sum]);
}

#[test]
fn a_ring_of_spare_cells_is_filled_only_once() {
    let case = soup(Border::Wrap);
    let printed = boards(&case, |so_far, i, j| {
        let last = so_far.last().unwrap();
        let term = |place| wrapped(if is_on_board(&place) { last } else { &so_far[0] }, place);
        lives(last, i, j, around(i, j).map(term).sum())
    });
    assert_eq!(edges(&check_boards(&printed, &case)), Edges::Sides([Beyond::WrapsToStart; 4]));
}

#[test]
fn organisms_live_on_outside_the_board() {
    let case = soup(Border::Dead);
    for margin in [1, 20] {
        let moved = |cell: Cell| Cell::new(cell.row + margin, cell.col + margin);
        let size = Size::new(ROWS as usize + 2 * margin, COLS as usize + 2 * margin);
        let start = Board::with_organisms(size, case.start.organisms().map(moved));
        let window = |whole: Board| Board::from_fn(case.size(), |cell| whole.is_alive(moved(cell)));
        let printed: Vec<Board> = Case { start, ..case.clone() }.boards().map(window).collect();
        assert_eq!(edges(&check_boards(&printed, &case)), Edges::Sides([Beyond::Spare; 4]));
    }
}

#[test]
fn the_first_row_and_column_wrap_too() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let early = |line, last| if line <= 1 { last } else { line };
        around(i, j).map(|(row, col)| wrapped(board, (early(row, ROWS), early(col, COLS)))).sum()
    });
    let (early, wraps) = (Beyond::WrapsEarly, Beyond::Wraps);
    assert_eq!(edges(&findings), Edges::Sides([early, wraps, early, wraps]));
}

#[test]
fn one_remainder_alone_is_by_a_wrong_length() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let column = |col| if col > j { (col - 1) % ROWS + 1 } else { col };
        around(i, j).map(|(row, col)| wrapped(board, (row, column(col)))).sum()
    });
    assert!(matches!(edges(&findings), Edges::Remainders(_)));
}

#[test]
fn a_remainder_in_fortran_makes_the_last_line_zero() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let term = |(row, col): (i32, i32)| {
            let index = (col % COLS - 1) * ROWS + row % ROWS - 1;
            at(board, index.rem_euclid(ROWS) + 1, index.div_euclid(ROWS) + 1)
        };
        around(i, j).map(term).sum()
    });
    assert!(matches!(edges(&findings), Edges::Remainders(_)));
}

#[test]
fn each_organism_adds_to_counts_that_wrap_by_a_wrong_length() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let counted = board.organisms().flat_map(|cell| around(cell.row as i32, cell.col as i32));
        let is_here = |&(row, col): &(i32, i32)| {
            ((row - 1).rem_euclid(ROWS) + 1, (col - 1).rem_euclid(ROWS) + 1) == (i, j)
        };
        counted.filter(is_here).count() as i32
    });
    assert!(matches!(edges(&findings), Edges::Remainders(_)));
}

#[test]
fn no_start_tells_a_moved_picture_from_a_moved_start_where_the_border_wraps() {
    let case = soup(Border::Wrap);
    let moved = |board: Board| {
        Board::from_fn(case.size(), |it| wrapped(&board, (it.row as i32, it.col as i32 - 1)) == 1)
    };
    let findings = check_boards(&case.boards().map(moved).collect::<Vec<_>>(), &case);
    assert_eq!(named(&findings), ["wrong-start", "wrong-picture"]);
    assert!(!findings.diagnoses[1].differs_from_best);
}

#[test]
fn the_spare_row_below_is_filled_from_the_second_row() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let term = |(row, col)| wrapped(board, (if row > ROWS { 2 } else { row }, col));
        around(i, j).map(term).sum()
    });
    assert_eq!(named(&findings), ["wrong-border"]);
}

#[test]
fn the_spare_row_below_is_copied_to_the_board_and_not_from_it() {
    let findings = with_decision(Border::Wrap, |board, i, j| {
        // The first row is emptied, and the spare row stays so.
        let held = |place: (i32, i32)| match place.0 {
            1 => 0,
            row if row > ROWS => 0,
            _ => wrapped(board, place),
        };
        let sum: i32 = around(i, j).map(held).sum();
        sum == 3 || sum == 2 && held((i, j)) == 1
    });
    assert_eq!(named(&findings), ["wrong-border"]);
    assert!(findings.diagnoses[0].recipe.slips().all(|slip| slip.style.has_ring));
}

#[test]
fn one_spare_corner_is_never_filled() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        around(i, j).filter(|&place| place != (0, COLS + 1)).map(|it| wrapped(board, it)).sum()
    });
    assert_eq!(named(&findings)[0], "wrong-border");
    assert!(findings.diagnoses[0].recipe.slips().all(|slip| slip.style.has_ring));
}

#[test]
fn one_length_is_added_and_another_gives_the_remainder() {
    for (added, divisor) in [(COLS, ROWS), (ROWS, COLS), (COLS, COLS - 1)] {
        let findings = with_sum(Border::Wrap, |board, i, j| {
            let term =
                |(row, col): (i32, i32)| wrapped(board, (row, (col - 1 + added) % divisor + 1));
            around(i, j).map(term).sum()
        });
        assert!(matches!(edges(&findings), Edges::Remainders(_)));
        assert_eq!(findings.diagnoses[0].mistakes.len(), 1);
    }
}

#[test]
fn a_loop_from_minus_one_writes_over_the_end_of_the_row_before() {
    let findings = with_decision(Border::Dead, |board, i, j| {
        // In C, the cell before a row is the last of the row above.
        let (row, col) = if j == COLS && i < ROWS { (i + 1, 0) } else { (i, j) };
        let sum: i32 = around(row, col).map(|(row, col)| at(board, row, col)).sum();
        sum == 3 || sum == 2 && at(board, i, j) == 1
    });
    assert_eq!(named(&findings)[0], "wrong-border");
    assert_eq!(findings.diagnoses[0].parts(findings.diagnoses[0].mistakes[0])[0], Part::Loops);
}

#[test]
fn spare_cells_that_were_never_set_point_to_the_setting_up() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let is_junk = |row: i32, col: i32| !is_on_board(&(row, col)) && (row * 3 + col) % 7 == 0;
        around(i, j)
            .map(|(row, col)| if is_junk(row, col) { 999 } else { at(board, row, col) })
            .sum()
    });
    assert_eq!(findings.observations[0].fact.id(), "at-edge");
    assert_eq!(findings.look_at, [Part::Sum, Part::Start]);
}

#[test]
fn the_test_of_each_neighbor_keeps_out_the_first_row_and_column() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let passes = |&(row, col): &(i32, i32)| (row >= i || row > 1) && (col >= j || col > 1);
        around(i, j).filter(passes).map(|(row, col)| at(board, row, col)).sum()
    });
    let (blind, nothing) = (Beyond::BlindFromInside, Beyond::Nothing);
    assert_eq!(edges(&findings), Edges::Sides([blind, nothing, blind, nothing]));
}

#[test]
fn one_test_guards_two_opposite_edges() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let passes = |&(row, col): &(i32, i32)| {
            (row == i || 1 < i && i < ROWS) && (col == j || 1 < j && j < COLS)
        };
        around(i, j).filter(passes).map(|(row, col)| at(board, row, col)).sum()
    });
    assert_eq!(edges(&findings), Edges::Sides([Beyond::GuardedAsOne; 4]));
}

#[test]
fn one_test_guards_the_rows_above_and_below() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let passes = |&(row, _): &(i32, i32)| row == i || 1 < i && i < ROWS;
        around(i, j).filter(passes).map(|(row, col)| at(board, row, col)).sum()
    });
    let (as_one, nothing) = (Beyond::GuardedAsOne, Beyond::Nothing);
    assert_eq!(edges(&findings), Edges::Sides([as_one, as_one, nothing, nothing]));
}

#[test]
fn a_row_that_is_never_counted_is_not_put_down_to_one_typo() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).filter(|&(row, _)| row >= i).map(|(row, col)| at(board, row, col)).sum()
    });
    assert_eq!(named(&findings), ["wrong-neighbors"]);
}

#[test]
fn an_absolute_value_is_taken_before_the_remainder() {
    let findings = with_sum(Border::Wrap, |board, i, j| {
        let line = |line: i32| (line - 1).abs() + 1;
        around(i, j).map(|(row, col)| wrapped(board, (line(row), line(col)))).sum()
    });
    let (mirrors, wraps) = (Beyond::Mirrors, Beyond::Wraps);
    assert_eq!(edges(&findings), Edges::Sides([mirrors, wraps, mirrors, wraps]));
}

#[test]
fn one_length_for_rows_and_columns_is_one_slip() {
    let is_inside = |&(_, col): &(i32, i32)| col <= ROWS;
    let findings = with_decision(Border::Dead, |board, i, j| {
        let sum = around(i, j).filter(is_inside).map(|(row, col)| at(board, row, col)).sum();
        if j <= ROWS { lives(board, i, j, sum) } else { at(board, i, j) == 1 }
    });
    assert_eq!(named(&findings), ["short-loops"]);

    let findings = with_decision(Border::Wrap, |board, i, j| {
        let wrapped = |line: i32| (line + ROWS - 1) % ROWS + 1;
        let sum = around(i, j).map(|(row, col)| at(board, wrapped(row), wrapped(col))).sum();
        j <= ROWS && lives(board, i, j, sum)
    });
    assert_eq!(named(&findings), ["short-loops"]);
}

#[test]
fn a_last_row_that_is_left_out_of_a_long_run_may_be_in_the_loops_or_the_copy() {
    let size = Size::new(20, 30);
    let start = Board::from_fn(size, |Cell { row, col }| {
        let is_inside = (4..=17).contains(&row) && (4..=27).contains(&col);
        is_inside && (3 * row * row + col.pow(3) + row * col) % 11 < 3
    });
    let case = Case::new("Colony", start.clone(), Rule::CONWAY, Border::Dead, 40);
    let next = |board: &Board| {
        let stepped = step(board, case.rule, case.border);
        Some(Board::from_fn(size, |cell| cell.row < size.rows && stepped.is_alive(cell)))
    };
    let boards: Vec<Board> = std::iter::successors(Some(start), next).take(41).collect();
    for (printed, boards) in [(Printed::All, &boards[..]), (Printed::Last, &boards[40..])] {
        let findings = check_boards(boards, &Case { printed, ..case.clone() });
        let first_parts = findings.diagnoses.iter().map(|it| it.parts(it.mistakes[0])[0]);
        assert_eq!(first_parts.take(2).collect::<Vec<_>>(), [Part::Loops, Part::Copy]);
    }
}

#[test]
fn rows_that_are_counted_up_to_the_columns_let_the_colony_live_below_the_board() {
    let case = Case { generations: 14, ..soup(Border::Dead) };
    let square = Board::with_organisms(Size::new(14, 14), case.start.organisms());
    let run = lifeteach_reference::generations(&square, case.rule, case.border);
    let shown = |board: Board| Board::from_fn(case.size(), |cell| board.is_alive(cell));
    let findings = check_boards(&run.take(15).map(shown).collect::<Vec<_>>(), &case);
    assert_eq!(named(&findings), ["wrong-border"]);
    assert!(findings.diagnoses[0].recipe.slips().all(|slip| slip.mixes_up_lengths()));
}
