//! The classic slips are named as one mistake, however the program keeps its border or tests its laws.

use lifeteach_assignment::Case;
use lifeteach_check::{Fact, Findings, Part};
use lifeteach_reference::{Board, Border, Cell};

use crate::written::*;
use crate::{check_boards, named};

/// A board with a ring of spare cells around it.
type Array = [[i32; COLS as usize + 2]; ROWS as usize + 2];

const LAST_ROW: usize = ROWS as usize;
const LAST_COL: usize = COLS as usize;

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (1..=LAST_ROW).flat_map(|i| (1..=LAST_COL).map(move |j| (i, j)))
}

fn count(board: &Array, i: usize, j: usize) -> i32 {
    around(i as i32, j as i32).map(|(row, col)| board[row as usize][col as usize]).sum()
}

fn laws(state: i32, sum: i32) -> i32 {
    (sum == 3 || sum == 2 && state == 1).into()
}

fn update_in_place(board: &mut Array) {
    cells().for_each(|(i, j)| board[i][j] = laws(board[i][j], count(board, i, j)));
}

fn fill_ring(board: &mut Array) {
    (board[0], board[LAST_ROW + 1]) = (board[LAST_ROW], board[1]);
    board.iter_mut().for_each(|row| (row[0], row[LAST_COL + 1]) = (row[LAST_COL], row[1]));
}

fn clear_border(board: &mut Array) {
    let on_border = |&(i, j): &(usize, usize)| i.min(j) == 1 || i == LAST_ROW || j == LAST_COL;
    cells().filter(on_border).for_each(|(i, j)| board[i][j] = 0);
}

fn case(border: Border) -> Case {
    let case = soup(border);
    let is_allowed = |cell| !border.forbids(case.size(), cell);
    let start = Board::from_fn(case.size(), |cell| case.start.is_alive(cell) && is_allowed(cell));
    Case { start, ..case }
}

/// `place` gives the element that an organism of the start goes to.
fn run_from(case: &Case, place: impl Fn(Cell) -> Cell, step: impl Fn(&mut Array)) -> Findings {
    let mut board = Array::default();
    case.start.organisms().map(place).for_each(|cell| board[cell.row][cell.col] = 1);
    let mut printed = Vec::new();
    for _ in 0..=case.generations {
        printed.push(Board::from_fn(case.size(), |cell| board[cell.row][cell.col] == 1));
        step(&mut board);
    }
    check_boards(&printed, case)
}

fn run(border: Border, step: impl Fn(&mut Array)) -> Findings {
    run_from(&case(border), |cell| cell, step)
}

fn up_and_left(cell: Cell) -> Cell {
    Cell::new(cell.row - 1, cell.col - 1)
}

#[test]
fn an_update_in_place_inside_a_ring_of_spare_cells() {
    let findings = run(Border::Wrap, |board| {
        fill_ring(board);
        update_in_place(board);
    });
    assert_eq!(named(&findings)[0], "in-place");
}

#[test]
fn an_update_in_place_before_the_border_is_cleared() {
    let findings = run(Border::Infertile, |board| {
        update_in_place(board);
        clear_border(board);
    });
    assert_eq!(named(&findings)[0], "in-place");
}

#[test]
fn a_sum_that_runs_on_from_the_border() {
    let findings = run(Border::Infertile, |board| {
        let (before, mut sum) = (*board, 0);
        for (i, j) in cells() {
            sum = if j == 1 { 0 } else { sum } + count(&before, i, j);
            board[i][j] = laws(before[i][j], sum);
        }
        clear_border(board);
    });
    assert_eq!(named(&findings)[0], "counter-not-reset");
}

#[test]
fn an_assignment_in_the_test_for_survival() {
    let findings = run(Border::Dead, |board| {
        let mut new = Array::default();
        for (i, j) in cells() {
            let sum = count(board, i, j);
            board[i][j] |= i32::from(sum == 2);
            new[i][j] = laws(board[i][j], sum);
        }
        *board = new;
    });
    assert_eq!(named(&findings)[0], "wrong-test");
}

#[test]
fn births_take_effect_at_once_while_deaths_are_listed() {
    let findings = run(Border::Dead, |board| {
        let mut deaths = Vec::new();
        for (i, j) in cells() {
            match laws(board[i][j], count(board, i, j)) {
                0 => deaths.push((i, j)),
                _ => board[i][j] = 1,
            }
        }
        deaths.into_iter().for_each(|(i, j)| board[i][j] = 0);
    });
    assert_eq!(named(&findings)[0], "wrong-result");
}

#[test]
fn each_row_copied_back_inside_a_ring_points_to_the_copy() {
    let findings = run(Border::Wrap, |board| {
        fill_ring(board);
        for i in 1..=LAST_ROW {
            let before = *board;
            (1..=LAST_COL).for_each(|j| board[i][j] = laws(before[i][j], count(&before, i, j)));
        }
    });
    assert_eq!(findings.observations[0].fact, Fact::AfterChange { by_column: false });
    assert_eq!(findings.look_at[0], Part::Copy);
}

#[test]
fn spare_rows_that_are_the_one_shared_row() {
    let case = Case { generations: 4, ..case(Border::Dead) };
    let case =
        Case { start: Board::with_organisms(case.size(), case.start.organisms().take(3)), ..case };
    let mut row = [0; LAST_COL + 2];
    case.start.organisms().for_each(|cell| row[cell.col] = 1);
    let mut printed = Vec::new();
    for _ in 0..=case.generations {
        printed.push(Board::from_fn(case.size(), |cell| row[cell.col] == 1));
        let before = [row; LAST_ROW + 2];
        (1..=LAST_COL).for_each(|j| row[j] = laws(before[1][j], count(&before, 1, j)));
    }
    assert_eq!(named(&check_boards(&printed, &case))[0], "shared-rows");
}

#[test]
fn a_count_that_stops_at_three_may_lie_in_the_sum() {
    let findings = with_sum(Border::Dead, |board, i, j| {
        around(i, j).map(|(row, col)| at(board, row, col)).sum::<i32>().min(3)
    });
    assert_eq!(parts(&findings), [Part::Laws, Part::Sum]);
}

#[test]
fn a_start_that_spills_into_the_ring_is_moved_and_not_another() {
    let findings = run_from(&case(Border::Dead), up_and_left, |board| {
        let before = *board;
        cells().for_each(|(i, j)| board[i][j] = laws(before[i][j], count(&before, i, j)));
    });
    assert_eq!(findings.observations[0].fact, Fact::StartMoved((-1, -1)));
    assert!(!lifeteach_check::is_far_from_start(&findings));
}

#[test]
fn a_first_result_that_cannot_be_printed_points_to_the_copy() {
    let case = case(Border::Dead);
    let parts_of = |ending: &str| {
        let output = format!("Generation 0\n{}\n{ending}", case.start);
        parts(&lifeteach_check::check(output.as_bytes(), &case, &Default::default()))
    };
    assert_eq!((parts_of("Generation 1\n")[0], parts_of("")[0]), (Part::Copy, Part::Loops));
}

#[test]
fn unknown_memory_makes_no_rival_to_loops_that_are_short() {
    let findings =
        with_decision(Border::Dead, |board, i, j| j <= ROWS && lives_rightly(board, i, j));
    assert_eq!(named(&findings)[0], "short-loops");
    assert!(findings.diagnoses.iter().all(|it| it.replay.surprises.is_empty()));
}
