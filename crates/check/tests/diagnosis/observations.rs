//! Where no slip fits, what is observed of the boards, and which parts that points to.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Fact, Part};
use lifeteach_reference::{Board, Border, Cell};

use crate::written::*;
use crate::{check_boards, mp3};

#[test]
fn cells_that_are_never_reached_point_to_the_loops() {
    let findings =
        with_decision(Border::Dead, |board, i, j| (i + j) % 5 > 0 && lives_rightly(board, i, j));
    assert_eq!((&findings.observations[0].fact, findings.look_at[0]), (&Fact::Frozen, Part::Loops));
}

#[test]
fn steps_that_are_right_at_first_point_to_the_copy() {
    let case = soup(Border::Dead);
    let with_older_organisms = boards(&case, |so_far, i, j| match so_far {
        [.., older, _, _, last] if at(older, i, j) == 1 => !lives_rightly(last, i, j),
        _ => lives_rightly(so_far.last().unwrap(), i, j),
    });
    let findings = check_boards(&with_older_organisms, &case);
    assert_eq!(
        (&findings.observations[0].fact, findings.look_at[0]),
        (&Fact::RightAtFirst(3), Part::Copy)
    );
}

#[test]
fn large_numbers_that_are_not_printed_point_to_the_start() {
    let case = soup(Border::Dead);
    let is_near_unset_cell =
        |i, j| around(i, j).any(|place| [(2, 3), (4, 11), (7, 6), (10, 9)].contains(&place));
    let killed_at_first = boards(&case, |so_far, i, j| {
        lives_rightly(so_far.last().unwrap(), i, j)
            && !(so_far.len() == 1 && is_near_unset_cell(i, j))
    });
    let findings = check_boards(&killed_at_first, &case);
    assert_eq!(
        (&findings.observations[0].fact, findings.look_at[0]),
        (&Fact::OnlyFirstStep { may_be_unset: true }, Part::Start)
    );
}

#[test]
fn a_last_board_that_was_never_computed_points_to_the_loop_over_the_generations() {
    let case = soup(Border::Dead);
    let findings = printed_as(&case, |number, board| match number == case.generations {
        true => Board::empty(board.size()),
        false => board.clone(),
    });
    assert_eq!(
        (&findings.observations[0].fact, findings.look_at[0]),
        (&Fact::LastNotMade, Part::Print)
    );
}

#[test]
fn large_numbers_on_the_border_are_observed() {
    let mut case = soup(Border::Infertile);
    let size = case.size();
    case.start = Board::from_fn(size, |it| case.start.is_alive(it) && !size.is_on_border(it));
    let garbage = [(1, 4), (1, 9), (ROWS, 6), (ROWS, 11), (5, COLS)];
    let printed = boards(&case, |so_far, i, j| {
        let is_killed = so_far.len() > 1 && around(i, j).any(|place| garbage.contains(&place));
        !size.is_on_border(Cell::new(i as usize, j as usize))
            && !is_killed
            && lives_rightly(so_far.last().unwrap(), i, j)
    });
    let findings = check_boards(&printed, &case);
    assert_eq!(findings.observations[0].fact, Fact::KilledBesideBorder);
    assert_eq!(findings.look_at, [Part::Start, Part::Sum]);
}

#[test]
fn loops_that_take_every_second_column_are_observed() {
    let findings = with_decision(Border::Dead, |board, i, j| {
        if j % 2 == 1 { lives_rightly(board, i, j) } else { at(board, i, j) == 1 }
    });
    let facts: Vec<&Fact> = findings.observations.iter().map(|it| &it.fact).collect();
    assert!(facts.contains(&&Fact::InEverySecond { is_column: true }), "{facts:?}");
    assert_eq!(findings.look_at, [Part::Loops, Part::Copy]);
}

#[test]
fn a_step_for_each_printed_row_is_observed() {
    let case = soup(Border::Wrap);
    let run: Vec<Board> = Case { generations: 40, ..case.clone() }.boards().collect();
    let rows = ROWS as usize;
    let board =
        |nth: usize| Board::from_fn(case.size(), |it| run[nth * rows + it.row - 1].is_alive(it));
    let findings = check_boards(&[0, 1, 2].map(board), &Case { generations: 2, ..case });
    assert_eq!(findings.observations[0].fact, Fact::StepsWhilePrinting);
}

#[test]
fn a_start_whose_rows_are_alike_is_not_put_down_to_unset_memory() {
    let case = soup(Border::Dead);
    let has_organism = |col| case.start.organisms().any(|cell| cell.col == col);
    let findings = printed_as(&case, |generation, board| match generation {
        0 => Board::from_fn(board.size(), |cell| has_organism(cell.col)),
        _ => Board::from_fn(board.size(), |cell| {
            board.is_alive(cell) && (cell.row + cell.col) % 5 > 0
        }),
    });
    assert_eq!(findings.observations[0].fact, Fact::RowsAlike(0));
}

#[test]
fn a_text_that_is_never_emptied_points_to_the_printing() {
    let case = soup(Border::Dead);
    let right = boards(&case, |so_far, i, j| lives_rightly(so_far.last().unwrap(), i, j));
    for apart in [0, 1] {
        let piles = (apart + 1..=right.len()).flat_map(|end| &right[apart..end]);
        let printed: Vec<Board> = right[..apart].iter().chain(piles).cloned().collect();
        let findings = check_boards(&printed, &case);
        assert_eq!(findings.observations[0].fact, Fact::PrintingPilesUp);
        assert_eq!(findings.look_at[0], Part::Print);
    }
}

#[test]
fn wrong_decisions_of_one_kind_point_away_from_the_sum() {
    let now_and_then = |i: i32, j: i32, generation: usize| (i * j + generation as i32) % 3 == 0;
    let case = soup(Border::Dead);
    type Decide = fn(bool, bool) -> bool;
    let kinds: [(Fact, Decide); 4] = [
        (Fact::OnlyUnchanged, |was, _| was),
        (Fact::OnlyChanged, |was, _| !was),
        (Fact::OnlyOrganisms, |was, lives| lives != was),
        (Fact::OnlyEmptyCells, |was, lives| lives == was),
    ];
    for (fact, instead) in kinds {
        let printed = boards(&case, |so_far, i, j| {
            let board = so_far.last().unwrap();
            let (was, lives) = (at(board, i, j) == 1, lives_rightly(board, i, j));
            if now_and_then(i, j, so_far.len()) { instead(was, lives) } else { lives }
        });
        let findings = check_boards(&printed, &case);
        assert_eq!(findings.observations[0].fact, fact);
        assert!(!findings.look_at.contains(&Part::Sum));
    }
}

#[test]
fn a_first_step_that_also_gives_life_wrongly_points_to_the_sum() {
    let case = soup(Border::Dead);
    let printed = boards(&case, |so_far, i, j| {
        let board = so_far.last().unwrap();
        let is_counted = |&(row, col): &(i32, i32)| so_far.len() > 1 || (row + col) % 3 > 0;
        let counted = around(i, j).filter(is_counted);
        lives(board, i, j, counted.map(|(row, col)| at(board, row, col)).sum())
    });
    let findings = check_boards(&printed, &case);
    assert_eq!(
        (&findings.observations[0].fact, findings.look_at[0]),
        (&Fact::OnlyFirstStep { may_be_unset: false }, Part::Sum)
    );
}

#[test]
fn organisms_on_the_border_and_from_nowhere_point_to_the_work_array() {
    let case = crate::mp3();
    let is_left_over =
        |i: i32, j: i32, generation: usize| (i * i + 7 * j) % 23 == generation as i32;
    let printed = boards(&case, |so_far, i, j| {
        let is_inside = (2..15).contains(&i) && (2..15).contains(&j);
        is_inside && lives_rightly(so_far.last().unwrap(), i, j) || is_left_over(i, j, so_far.len())
    });
    let findings = check_boards(&printed, &case);
    assert_eq!(
        (&findings.observations[0].fact, findings.look_at[0]),
        (&Fact::OnBorder(lifeteach_check::Arrival::Unset), Part::Copy)
    );
}

#[test]
fn alike_rows_in_a_last_board_may_come_of_the_printing() {
    let case = Case { printed: Printed::Last, ..mp3() };
    let stripes = Board::from_fn(case.size(), |cell| [2, 3, 7, 12].contains(&cell.col));
    assert_eq!(check_boards(&[stripes], &case).look_at, [Part::Print, Part::Laws]);
}
