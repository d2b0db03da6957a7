//! Slips are named in programs of other styles and on other borders.

use lifeteach_assignment::Case;
use lifeteach_check::{Findings, Part, Symbols, check};
use lifeteach_reference::{Board, Border, Cell, Rule, Size};

use crate::written::*;
use crate::{check_boards, named};

fn slipped_line(findings: &Findings) -> String {
    let slips: Vec<_> = findings.diagnoses[0].recipe.slips().collect();
    assert_eq!(slips.len(), 1);
    slips[0].statements().unwrap().1.to_string()
}

#[test]
fn a_range_of_columns_that_begins_at_the_row() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let row_sum = |row| (i - 1..=j + 1).map(|col| at(board, row, col)).sum::<i32>();
        (i - 1..=i + 1).map(row_sum).sum::<i32>() - at(board, i, j)
    });
    assert_eq!(slipped_line(&findings), "for c = i-1 to j+1:");
}

#[test]
fn the_row_is_counted_for_an_organism() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let weight = |place| if place == (i + 1, j) { i } else { 1 };
        around(i, j).map(|place| weight(place) * at(board, place.0, place.1)).sum()
    });
    assert_eq!(slipped_line(&findings), "add i*board[i+1,j] to sum");
}

#[test]
fn the_loops_cover_a_triangle() {
    let findings = with_decision(Border::Dead, |board, i, j| j >= i && lives_rightly(board, i, j));
    assert_eq!(slipped_line(&findings), "for j = i to cols-margin:");
}

#[test]
fn blanks_where_no_result_was_written_are_no_second_mistake() {
    let case = soup(Border::Dead);
    let never_emptied = boards(&case, |so_far, i, j| {
        let last = so_far.last().unwrap();
        lives_rightly(last, i, j) || so_far.len() > 1 && at(last, i, j) == 1
    });
    let text = |(generation, board): (usize, &Board)| {
        let empty = if generation == 0 { "." } else { "\0" };
        format!("Generation {generation}\n{}\n", board.to_string().replace('.', empty))
    };
    let output: String = never_emptied.iter().enumerate().map(text).collect();
    let findings = check(output.as_bytes(), &case, &Symbols::default());
    let best = &findings.diagnoses[0];
    assert_eq!((best.mistakes.len(), best.parts(best.mistakes[0])[0]), (1, Part::Laws));
}

#[test]
fn the_sum_is_added_to_itself() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).fold(0, |sum, (row, col)| sum + (sum + 1) * at(board, row, col))
    });
    // Two neighbors make 3, and no number of them makes 2, so other laws print the same boards.
    assert_eq!(named(&findings), ["wrong-rule", "wrong-arithmetic"]);
}

#[test]
fn the_cell_is_taken_off_once_for_each_row_of_the_block() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).map(|(row, col)| at(board, row, col)).sum::<i32>() - 2 * at(board, i, j)
    });
    assert!(findings.diagnoses.iter().any(|it| it.parts(it.mistakes[0])[0] == Part::Sum));
}

#[test]
fn a_copy_is_given_cells_for_bytes() {
    let findings = with_decision(Border::Dead, |board, i, j| {
        // The lowest byte of the last number is enough for a 0 or a 1.
        let is_copied = 4 * ((i - 1) * COLS + j - 1) < ROWS * COLS;
        if is_copied { lives_rightly(board, i, j) } else { at(board, i, j) == 1 }
    });
    assert_eq!(named(&findings), ["wrong-copy"]);
}

#[test]
fn a_return_stands_inside_the_loop_over_the_rows() {
    let findings = with_decision(Border::Dead, |board, i, j| i == 1 && lives_rightly(board, i, j));
    assert_eq!(slipped_line(&findings), "for i = margin+1 to margin+1:");
}

/// A start of a few small shapes, which shows little of a slip.
fn shapes() -> Case {
    let near_top = [(1, 2), (1, 3), (1, 4), (6, 8), (6, 9), (7, 7), (7, 8), (8, 8)];
    let toad = [(14, 13), (14, 14), (14, 15), (15, 12), (15, 13), (15, 14)];
    let cells = near_top.into_iter().chain(toad).map(|(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(Size::new(16, 16), cells);
    Case::new("Shapes", start, Rule::CONWAY, Border::Dead, 15)
}

#[test]
fn rare_slips_that_fit_thin_evidence_do_not_crowd_out_short_loops() {
    let case = shapes();
    let short = boards(&case, |so_far, i, j| {
        i < 16 && j < 16 && lives_rightly(so_far.last().unwrap(), i, j)
    });
    let best = &check_boards(&short, &case).diagnoses[0];
    assert_eq!(best.parts(best.mistakes[0])[0], Part::Loops);
}

#[test]
fn one_test_of_the_sum_alone_is_one_comparison() {
    let case = shapes();
    let three_kills = boards(&case, |so_far, i, j| {
        let last = so_far.last().unwrap();
        at(last, i, j) == 1 && around(i, j).map(|(row, col)| at(last, row, col)).sum::<i32>() == 2
    });
    assert_eq!(named(&check_boards(&three_kills, &case))[0], "wrong-rule");
}

#[test]
fn a_deep_copy_of_shared_rows_has_only_its_changes_written() {
    let case = shapes();
    let mut one_row = [false; 16];
    case.start.organisms().for_each(|cell| one_row[cell.col - 1] = true);
    let mut printed = Vec::new();
    for _ in 0..=case.generations {
        let board = Board::from_fn(case.size(), |cell| one_row[cell.col - 1]);
        for cell in case.size().cells() {
            if lives_rightly(&board, cell.row as i32, cell.col as i32) != board.is_alive(cell) {
                one_row[cell.col - 1] = !board.is_alive(cell);
            }
        }
        printed.push(board);
    }
    assert_eq!(named(&check_boards(&printed, &case)), ["shared-rows"]);
}

#[test]
fn lists_of_births_and_deaths_are_never_emptied() {
    for births_come_last in [false, true] {
        let case = soup(Border::Dead);
        let ever = |so_far: &[Board], i, j, was_alive| {
            let changes = |board: &Board| lives_rightly(board, i, j) != was_alive;
            so_far.iter().any(|board| (at(board, i, j) == 1) == was_alive && changes(board))
        };
        let printed = boards(&case, |so_far, i, j| {
            match (ever(so_far, i, j, false), ever(so_far, i, j, true)) {
                (true, true) => births_come_last,
                (false, false) => at(&so_far[0], i, j) == 1,
                (was_born, _) => was_born,
            }
        });
        assert_eq!(named(&check_boards(&printed, &case)), ["stale-work-array"]);
    }
}

#[test]
fn a_sum_that_no_test_takes_leaves_the_work_array_as_it_was() {
    let case = soup(Border::Dead);
    let printed = boards(&case, |so_far, i, j| {
        let last = so_far.last().unwrap();
        match around(i, j).map(|(row, col)| at(last, row, col)).sum() {
            4 => so_far.len() > 1 && at(last, i, j) == 1,
            sum => lives(last, i, j, sum),
        }
    });
    assert_eq!(slipped_line(&check_boards(&printed, &case)), "else if sum > 4:");
}

#[test]
fn both_shifts_go_along_one_axis() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(0, 0).map(|(down, right)| at(board, i + down + right, j)).sum()
    });
    assert_eq!(named(&findings), ["wrong-neighbors"]);
}

#[test]
fn survivors_that_are_lost_may_lie_in_the_copy() {
    let findings = with_decision(Border::Dead, |board, i, j| {
        at(board, i, j) == 0 && lives_rightly(board, i, j)
    });
    assert!(findings.diagnoses.iter().any(|it| it.parts(it.mistakes[0])[0] == Part::Copy));
}

#[test]
fn a_line_of_text_is_cleared_once_for_the_board() {
    let findings = printed_as(&crate::mp3(), |_, board| {
        let is_marked = |cell: Cell| (1..=cell.row).any(|row| board.is_alive(Cell { row, ..cell }));
        Board::from_fn(board.size(), is_marked)
    });
    assert_eq!(named(&findings), ["stale-print-array"]);
}

#[test]
fn only_the_boards_after_the_start_are_printed_by_columns() {
    let show = |number, board: &Board| if number == 0 { board.clone() } else { board.transposed() };
    assert_eq!(parts(&printed_as(&crate::mp3(), show)), [Part::Print]);
}

#[test]
fn the_numbers_of_rows_and_columns_are_read_in_the_wrong_order() {
    let case = soup(Border::Dead);
    let mut cells = case.size().cells().map(|cell| case.start.is_alive(cell));
    let start = Board::from_fn(case.size().transposed(), |_| cells.next().unwrap());
    let printed: Vec<Board> = Case { start, ..case.clone() }.boards().collect();
    assert_eq!(named(&check_boards(&printed, &case)), ["wrong-size"]);
}

#[test]
fn empty_boards_show_no_gap_in_the_generations() {
    let case = soup(Border::Dead);
    let findings = printed_as(&case, |number, _| Board::from_fn(case.size(), |_| number == 0));
    assert!(!named(&findings).concat().contains("wrong-board-count"));
    assert_eq!(findings.boards.last().unwrap().generation, case.generations);
}

#[test]
fn the_new_board_is_added_to_the_old() {
    let case = soup(Border::Dead);
    let mut numbers: Vec<i32> =
        case.size().cells().map(|it| case.start.is_alive(it).into()).collect();
    let mut printed = Vec::new();
    for _ in 0..=case.generations {
        let old = numbers.clone();
        let held =
            |(row, col): (i32, i32)| match (1..=ROWS).contains(&row) && (1..=COLS).contains(&col) {
                true => old[((row - 1) * COLS + col - 1) as usize],
                false => 0,
            };
        let place = |cell: Cell| (cell.row as i32, cell.col as i32);
        printed.push(Board::from_fn(case.size(), |cell| held(place(cell)) == 1));
        for (number, (i, j)) in numbers.iter_mut().zip(case.size().cells().map(place)) {
            let sum: i32 = around(i, j).map(held).sum();
            *number += i32::from(sum == 3 || sum == 2 && held((i, j)) == 1);
        }
    }
    assert_eq!(slipped_line(&check_boards(&printed, &case)), "add new to board");
}

#[test]
fn only_organisms_are_written_to_a_second_name_for_the_board() {
    let case = soup(Border::Dead);
    let (mut board, mut printed) = (case.start.clone(), Vec::new());
    for _ in 0..=case.generations {
        printed.push(board.clone());
        for cell in case.size().cells() {
            let lives = lives_rightly(&board, cell.row as i32, cell.col as i32);
            board.set(cell, lives || board.is_alive(cell));
        }
    }
    assert_eq!(named(&check_boards(&printed, &case))[0], "in-place");
}

#[test]
fn no_births_may_come_of_loops_over_the_organisms() {
    let findings = with_decision(Border::Dead, |board, i, j| {
        at(board, i, j) == 1 && lives_rightly(board, i, j)
    });
    assert_eq!(parts(&findings), [Part::Laws, Part::Loops]);
}

#[test]
fn columns_are_printed_in_a_loop_over_the_rows() {
    let square = Size::new(ROWS as usize, ROWS as usize);
    let show = |_, board: &Board| Board::from_fn(square, |cell| board.is_alive(cell.transposed()));
    assert_eq!(named(&printed_as(&soup(Border::Dead), show)), ["transposed"]);
}

#[test]
fn two_neighbors_count_as_one() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let all: i32 = around(i, j).map(|(row, col)| at(board, row, col)).sum();
        all - at(board, i, j - 1) * at(board, i, j + 1)
    });
    assert_eq!(slipped_line(&findings), "add (board[i,j+1] unless board[i,j-1]) to sum");
}

#[test]
fn one_test_sets_the_sum_to_one() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).fold(0, |sum, (row, col)| match at(board, row, col) {
            1 if (row, col) == (i, j + 1) => 1,
            held => sum + held,
        })
    });
    assert_eq!(slipped_line(&findings), "sum = 1 if board[i,j+1] is 1");
}

#[test]
fn an_offset_stands_outside_the_subscripts() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        let all: i32 = around(i, j).map(|(row, col)| at(board, row, col)).sum();
        all - at(board, i, j + 1) + at(board, i, j) + 1
    });
    assert_eq!(slipped_line(&findings), "add board[i,j]+1 to sum");
}

#[test]
fn a_flag_is_cleared_once_a_row() {
    let findings =
        with_decision(Border::Dead, |board, i, j| (1..=j).any(|col| lives_rightly(board, i, col)));
    assert_eq!(slipped_line(&findings), "new[i,j] = new[i,j-1]");
}

#[test]
fn each_row_is_built_backward() {
    let findings = with_decision(Border::Dead, |board, i, j| lives_rightly(board, i, COLS + 1 - j));
    assert_eq!(named(&findings), ["wrong-result"]);
}

#[test]
fn empty_boards_after_a_right_step_may_come_from_the_loops_or_the_copy() {
    let case = soup(Border::Dead);
    let printed =
        boards(&case, |so_far, i, j| so_far.len() == 1 && lives_rightly(&so_far[0], i, j));
    assert_eq!(named(&check_boards(&printed, &case)), ["wrong-copy", "short-loops"]);
}

#[test]
fn one_slip_that_two_rare_ones_imitate_is_not_told_as_two() {
    let start = Board::from_picture(
        "....X........
         ..XX.X...X..X
         ....X..XX...X
         ....X.X...XX.
         X..X.XX.XX...
         X......X.X...
         ..X.X..XX..X.
         .X.XX.X....X.
         XX..XX...X..X",
    );
    let case = Case::new("Soup", start.clone(), Rule::CONWAY, Border::Wrap, 10);
    // The sums are made first and one array is changed, but a lonely cell empties the diagonal.
    let step = |before: &Board| {
        let mut after = before.clone();
        let wrapped = |(row, col)| at(before, (row + 8) % 9 + 1, (col + 12) % 13 + 1);
        for cell in case.size().cells() {
            match around(cell.row as i32, cell.col as i32).map(wrapped).sum::<i32>() {
                0 | 1 => after.set(Cell::new(cell.row, cell.row), false),
                2 => {}
                sum => after.set(cell, sum == 3),
            }
        }
        Some(after)
    };
    let printed: Vec<Board> = std::iter::successors(Some(start), step).take(11).collect();
    let findings = check_boards(&printed, &case);
    assert!(findings.diagnoses.is_empty(), "{:?}", named(&findings));
    assert!(findings.look_at.contains(&Part::Laws));
}

#[test]
fn the_name_of_the_column_to_the_left_is_mistyped() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).map(|(row, col)| at(board, row, if col < j { i - 1 } else { col })).sum()
    });
    assert_eq!(slipped_line(&findings), "add board[i-1,i-1] to sum");
    assert_eq!(findings.diagnoses[0].recipe.slips().next().unwrap().changes.len(), 3);
}

#[test]
fn the_laws_stand_after_the_inner_loop_and_change_a_copy_of_the_board() {
    let findings = with_decision(Border::Dead, |board, i, j| match j {
        COLS => lives_rightly(board, i, j),
        _ => at(board, i, j) == 1,
    });
    assert_eq!(named(&findings)[0], "misplaced-statement");
    assert_eq!(parts(&findings)[0], Part::Laws);
}

#[test]
fn a_fresh_array_has_one_row_to_which_deaths_are_written_too() {
    let findings = with_decision(Border::Wrap, |board, _, j| {
        let around_on_torus = |i| {
            let wrapped = |(row, col)| ((row + ROWS - 1) % ROWS + 1, (col + COLS - 1) % COLS + 1);
            around(i, j).map(wrapped).map(|(row, col)| at(board, row, col)).sum()
        };
        let last_written = (1..=ROWS).rfind(|&i| at(board, i, j) == 1 || around_on_torus(i) == 3);
        last_written.is_some_and(|i| lives(board, i, j, around_on_torus(i)))
    });
    assert!(named(&findings).iter().all(|it| it == "shared-rows"), "{:?}", named(&findings));
    assert!(!findings.diagnoses.is_empty());
}

#[test]
fn an_else_that_belongs_to_the_loop_is_one_slip() {
    let case = soup(Border::Dead);
    // The work array still holds the board, and only its last column is ever emptied.
    let printed = boards(&case, |so_far, i, j| {
        let board = so_far.last().unwrap();
        j < COLS && (lives_rightly(board, i, j) || so_far.len() > 1 && at(board, i, j) == 1)
    });
    assert_eq!(named(&check_boards(&printed, &case))[0], "misplaced-statement");
}

#[test]
fn laws_that_are_all_moved_along_may_come_of_the_sum() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        1 + at(board, i, j) + around(i, j).map(|(row, col)| at(board, row, col)).sum::<i32>()
    });
    assert!(parts(&findings).contains(&Part::Sum), "{:?}", named(&findings));
}

#[test]
fn a_test_of_a_neighbor_that_assigns_is_one_slip() {
    let case = crate::mp3();
    let inside = || (2..15).flat_map(|i| (2..15).map(move |j| (i, j)));
    let cell = |i: i32, j: i32| Cell::new(i as usize, j as usize);
    let mut printed = vec![case.start.clone()];
    for _ in 0..case.generations {
        let (mut board, mut results) = (printed.last().unwrap().clone(), Vec::new());
        for (i, j) in inside() {
            board.set(cell(i + 1, j), true);
            results.push(lives_rightly(&board, i, j));
        }
        inside().zip(results).for_each(|((i, j), lives)| board.set(cell(i, j), lives));
        printed.push(board);
    }
    assert_eq!(named(&check_boards(&printed, &case))[0], "wrong-arithmetic");
}

#[test]
fn the_one_line_that_gives_life_may_be_mistyped() {
    let case = crate::mp3();
    let mut work = Board::empty(case.size());
    let mut printed = vec![case.start.clone()];
    for _ in 0..case.generations {
        let board = printed.last().unwrap();
        for (i, j) in (2..15).flat_map(|i| (2..15).map(move |j| (i, j))) {
            let lives = lives_rightly(board, i, j);
            work.set(Cell::new(if lives { j } else { i } as usize, j as usize), lives);
        }
        printed.push(work.clone());
    }
    assert_eq!(named(&check_boards(&printed, &case))[0], "wrong-result");
}
