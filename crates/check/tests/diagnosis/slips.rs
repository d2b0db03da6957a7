//! Slips that are written out here as Rust, so that the model has no hand in their outputs.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Fact, Findings, Part, Verdict, narrow, soup, telling_start, widen};
use lifeteach_reference::{Board, Cell, Size};

use crate::{check_boards, mp3, named};

/// The boards of Machine Problem 3's laws and border, where `term` gives the cell that is read for
/// each of the eight neighbors and `lives` decides.
fn run(
    start: &Board,
    term: impl Fn(Cell, isize, isize) -> Cell,
    lives: impl Fn(Cell, bool, usize) -> bool,
) -> Vec<Board> {
    let step = |board: &Board| {
        Some(Board::from_fn(board.size(), |cell| {
            let block = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
            let terms = block.filter(|&offset| offset != (0, 0));
            let sum =
                || terms.filter(|&(down, right)| board.is_alive(term(cell, down, right))).count();
            !board.size().is_on_border(cell) && lives(cell, board.is_alive(cell), sum())
        }))
    };
    std::iter::successors(Some(start.clone()), step).take(13).collect()
}

fn neighbor(cell: Cell, down: isize, right: isize) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}

fn laws(_: Cell, alive: bool, sum: usize) -> bool {
    sum == 3 || alive && sum == 2
}

fn crowded() -> Case {
    let size = Size::new(15, 15);
    let start = Board::from_fn(size, |cell| {
        !size.is_on_border(cell)
            && (cell.row * cell.row + 5 * cell.col * cell.col + cell.row * cell.col) % 7 < 3
    });
    Case { start, ..mp3() }
}

/// `j-i` for `j-1`, where nothing lies off the array.
fn j_minus_i(cell: Cell, down: isize, right: isize) -> Cell {
    neighbor(cell, down, if (down, right) == (0, -1) { -(cell.row as isize) } else { right })
}

fn statements(findings: &Findings) -> Vec<String> {
    let slips = findings.diagnoses[0].recipe.slips();
    slips.filter_map(|slip| Some(slip.statements()?.1.to_string())).collect()
}

#[test]
fn a_mistyped_subscript_is_one_slip_in_the_sum() {
    let findings = check_boards(&run(&crowded().start, j_minus_i, laws), &crowded());
    assert_eq!(
        (named(&findings), statements(&findings)),
        (vec!["wrong-neighbors".into()], vec!["add board[i,j-i] to sum".into()])
    );
    let best = &findings.diagnoses[0];
    assert_eq!((best.parts(best.mistakes[0]), best.thin), (vec![Part::Sum], false));
}

#[test]
fn in_fortran_a_row_too_far_lies_in_the_next_column() {
    let i_plus_i = |cell: Cell, down, right| match (down, right) {
        (1, 0) => Cell::new((2 * cell.row - 1) % 15 + 1, cell.col + (2 * cell.row - 1) / 15),
        _ => neighbor(cell, down, right),
    };
    assert_eq!(
        statements(&check_boards(&run(&crowded().start, i_plus_i, laws), &crowded())),
        ["add board[i+i,j] to sum"]
    );
}

#[test]
fn memory_that_kills_every_cell_that_reads_it_does_not_hide_the_slip() {
    let before_the_array = |cell: Cell, alive, sum| cell.col > cell.row && laws(cell, alive, sum);
    let findings = check_boards(&run(&crowded().start, j_minus_i, before_the_array), &crowded());
    assert_eq!(statements(&findings), ["add board[i,j-i] to sum"]);
    assert!(!findings.diagnoses[0].replay.surprises.is_empty());
}

#[test]
fn a_slip_in_the_sum_and_one_in_the_laws_are_both_named() {
    let boards = run(&crowded().start, j_minus_i, |_, alive, sum| {
        sum == 3 || alive && (2..=4).contains(&sum)
    });
    assert_eq!(named(&check_boards(&boards, &crowded()))[0], "wrong-rule wrong-neighbors");
}

#[test]
fn a_last_board_alone_is_diagnosed() {
    let case = Case { printed: Printed::Last, generations: 4, ..crowded() };
    let boards =
        run(&case.start, neighbor, |_, alive, sum| sum == 3 || alive && (2..=4).contains(&sum));
    assert_eq!(named(&check_boards(&boards[4..5], &case)), ["wrong-rule"]);
    assert_eq!(
        check_boards(&run(&case.start, neighbor, laws)[4..5], &case).verdict,
        Verdict::Correct
    );
}

#[test]
fn what_no_slip_explains_gets_observations_and_two_parts_at_most() {
    let odd_rows = |cell: Cell, alive, sum| {
        laws(cell, alive, if [6, 9].contains(&cell.row) { sum + cell.col % 2 } else { sum })
    };
    let findings = check_boards(&run(&crowded().start, neighbor, odd_rows), &crowded());
    assert_eq!(
        (named(&findings), &findings.observations[0].fact),
        (vec![], &Fact::InRows(vec![6, 9]))
    );
    assert!(findings.look_at.len() == 2 && findings.look_at.contains(&Part::Sum));
}

#[test]
fn one_cell_changed_in_the_last_board_is_blamed_on_nothing() {
    for cell in mp3().size().cells().step_by(7) {
        let mut boards: Vec<Board> = mp3().boards().collect();
        let flipped = !boards[12].is_alive(cell);
        boards[12].set(cell, flipped);
        let findings = check_boards(&boards, &mp3());
        assert_eq!((named(&findings), findings.look_at), (vec![], vec![]), "{cell}");
    }
}

#[test]
fn a_second_start_settles_a_tie() {
    let no_births = |case: &Case| {
        check_boards(
            &run(&case.start, neighbor, |_, alive, sum| alive && (2..=3).contains(&sum)),
            case,
        )
    };
    let mut all = vec![no_births(&mp3())];
    assert!(all[0].diagnoses.len() > 1 && all[0].diagnoses[0].thin);
    all.push(no_births(&Case { start: telling_start(&all, 0).unwrap(), ..mp3() }));
    let shared = narrow(&mut all);
    // No start tells laws that give no births from a copy that takes none back.
    assert_eq!((shared.len(), named(&all[0])), (2, vec!["wrong-rule".into(), "wrong-copy".into()]));
}

#[test]
fn laws_that_one_start_leaves_open_are_read_again_off_all_the_runs() {
    let no_deaths = |case: &Case| {
        check_boards(&run(&case.start, neighbor, |_, alive, sum| alive || sum == 3), case)
    };
    let mut all = vec![no_deaths(&mp3())];
    all.push(no_deaths(&Case { start: telling_start(&all, 0).unwrap(), ..mp3() }));
    narrow(&mut all);
    assert_eq!(named(&all[0])[0], "wrong-rule");
}

#[test]
fn a_crowded_start_shows_a_slip_that_one_wrong_cell_does_not() {
    let without_last_row = |case: &Case| {
        let lives = |cell: Cell, alive, sum| cell.row < 14 && laws(cell, alive, sum);
        check_boards(&run(&case.start, neighbor, lives)[..2], case)
    };
    let blinker = [(13, 5), (13, 6), (13, 7)].map(|(row, col)| Cell::new(row, col));
    let case =
        Case { start: Board::with_organisms(mp3().size(), blinker), generations: 1, ..mp3() };
    let mut all = vec![without_last_row(&case)];
    assert!(all[0].diagnoses.is_empty());
    all.push(without_last_row(&Case { start: telling_start(&all, 0).unwrap(), ..case }));
    narrow(&mut all);
    assert_eq!(named(&all[0])[0], "wrong-border");
}

#[test]
fn the_wider_search_names_a_loop_that_is_short_only_in_a_pass_for_births() {
    let case = Case { start: soup(mp3().size(), mp3().border, 0), ..mp3() };
    let lives = |cell: Cell, alive, sum| (alive || cell.col < 12) && laws(cell, alive, sum);
    let mut all = vec![check_boards(&run(&case.start, neighbor, lives), &case)];
    assert!(all[0].diagnoses.is_empty());
    let diagnoses = widen(&mut all, None, &|| ()).unwrap();
    assert_eq!((diagnoses.len(), named(&all[0])), (1, vec!["short-loops".into()]));
}

#[test]
fn the_wider_search_names_nothing_where_no_slip_fits() {
    let case = Case { start: soup(mp3().size(), mp3().border, 0), ..mp3() };
    let lives = |cell: Cell, alive, sum| laws(cell, alive, sum) && (cell.row * cell.col) % 7 != 3;
    let mut all = vec![check_boards(&run(&case.start, neighbor, lives), &case)];
    let is_announced = std::cell::Cell::new(false);
    assert!(widen(&mut all, None, &|| is_announced.set(true)).is_none());
    assert!(is_announced.get() && all[0].diagnoses.is_empty());
}

#[test]
fn the_wider_search_is_not_announced_where_one_slip_fits() {
    let case = Case { start: soup(mp3().size(), mp3().border, 0), ..mp3() };
    let lives = |cell: Cell, alive, sum| laws(cell, alive, sum) && (!alive || sum != 2);
    let mut all = vec![check_boards(&run(&case.start, neighbor, lives), &case)];
    let best = all[0].diagnoses[0].clone();
    assert!(widen(&mut all, Some(&best), &|| panic!("nothing is searched")).is_none());
}
