//! Boards that are repeated, left out, transposed or of another size.

use fastrand::Rng;
use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Fact, Findings, Mistake, Part, Symbols, Verdict, check};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, step};
use lifeteach_trace::{Handover, Method};

use crate::{boards_of, check_boards, mp3, named, right, soup};

fn in_place() -> Method {
    let mut method = right(&mp3());
    method.handover = Handover::InPlace;
    method
}

/// Prints these generations of Machine Problem 3, and expects them to be recognized.
#[track_caller]
fn assert_numbered(method: Method, generations: impl IntoIterator<Item = usize>, ids: &str) {
    let (run, generations) = (boards_of(&mp3(), &method, 25), Vec::from_iter(generations));
    let boards: Vec<Board> =
        generations.iter().map(|&generation| run[generation].clone()).collect();
    let findings = check_boards(&boards, &mp3());
    assert_eq!(named(&findings).first().map(String::as_str), Some(ids));
    assert_eq!(
        findings.boards.iter().map(|board| board.generation).collect::<Vec<_>>(),
        generations
    );
}

#[test]
fn repeated_and_missing_boards_keep_their_generations() {
    let method = right(&mp3());
    assert_numbered(method, (0..=0).chain(0..=12), "wrong-board-count");
    assert_numbered(method, (0..=0).chain(0..=11), "wrong-board-count");
    assert_numbered(method, (0..=12).chain([12]), "wrong-board-count");
    assert_numbered(method, (0..=12).flat_map(|generation| [generation; 2]), "wrong-board-count");
    assert_numbered(method, (0..=12).filter(|&generation| generation != 5), "wrong-board-count");
    assert_numbered(method, (0..=12).step_by(3), "wrong-board-count");
    assert_numbered(method, (0..=24).step_by(2), "wrong-board-count");
    assert_numbered(method, [0], "wrong-board-count");
    assert_numbered(method, [12], "wrong-board-count");
    assert_numbered(method, 1..=12, "missing-start");
    assert_numbered(method, 1..=13, "missing-start");
    assert_numbered(method, 1..=5, "missing-start wrong-board-count");
}

#[test]
fn a_wrong_run_is_numbered_though_it_shares_no_later_board_with_the_reference() {
    assert_numbered(in_place(), (0..=0).chain(0..=12), "wrong-board-count in-place");
    assert_numbered(in_place(), [0, 12], "wrong-board-count in-place");
    assert_numbered(in_place(), 1..=12, "missing-start in-place");
}

#[test]
fn a_run_that_stops_changing_is_not_taken_for_repeated_printing() {
    let run = boards_of(&mp3(), &right(&mp3()), 13);
    let stuck: Vec<Board> = (0..13).map(|generation| run[generation.min(4)].clone()).collect();
    let findings = check_boards(&stuck, &mp3());
    assert_eq!((named(&findings), findings.first_wrong().unwrap().generation), (vec![], 5));
}

#[test]
fn boards_are_numbered_around_a_gap_even_where_nothing_explains_them() {
    let mut boards = boards_of(&mp3(), &right(&mp3()), 13);
    boards[9].set(Cell::new(2, 13), true);
    boards.remove(3);
    let findings = check_boards(&boards, &mp3());
    assert_eq!((named(&findings), findings.first_wrong().unwrap().generation), (vec![], 9));
}

#[test]
fn a_board_of_another_size_is_compared_where_it_overlaps() {
    for (size, shift) in [(13, -1), (14, 0), (16, 0), (16, 1), (17, 1)] {
        let moved = |cell: Cell| {
            Cell::new(cell.row.wrapping_add_signed(shift), cell.col.wrapping_add_signed(shift))
        };
        let reframed = |method| -> Vec<Board> {
            let reframe = |board: &Board| {
                Board::with_organisms(Size::new(size, size), board.organisms().map(moved))
            };
            boards_of(&mp3(), &method, 13).iter().map(reframe).collect()
        };
        let findings = check_boards(&reframed(right(&mp3())), &mp3());
        assert_eq!(named(&findings), ["wrong-size"], "{size} {shift}");
        assert!(findings.first_wrong().is_none());

        let findings = check_boards(&reframed(in_place()), &mp3());
        assert_eq!(named(&findings)[0], "wrong-size in-place", "{size} {shift}");
        assert_eq!(findings.first_wrong().unwrap().wrong[0], Cell::new(4, 3));
    }
}

#[test]
fn transposed_boards_are_right_only_where_the_assignment_accepts_them() {
    for case in [mp3(), soup(&mut Rng::with_seed(3), Size::new(8, 13), 5)] {
        let mut boards: Vec<Board> = case.boards().map(|board| board.transposed()).collect();
        assert_eq!(named(&check_boards(&boards, &case)), ["transposed"]);

        let lenient = Case { accept_transposed: true, ..case };
        assert_eq!(check_boards(&boards, &lenient).verdict, Verdict::Correct);
        assert_eq!(
            check_boards(&lenient.boards().collect::<Vec<_>>(), &lenient).verdict,
            Verdict::Correct
        );
        boards.remove(0);
        assert_eq!(named(&check_boards(&boards, &lenient)), ["missing-start"]);
    }
}

#[test]
fn the_output_of_another_assignment_raises_that_question() {
    let other = Case { start: soup(&mut Rng::with_seed(4), Size::new(15, 15), 12).start, ..mp3() };
    let findings = check_boards(&other.boards().collect::<Vec<_>>(), &mp3());
    assert_eq!(findings.observations[0].fact, Fact::FarStart);
}

#[test]
fn an_empty_board_before_the_start_raises_that_question() {
    let boards: Vec<Board> =
        [Board::empty(mp3().size())].into_iter().chain(mp3().boards()).collect();
    assert_eq!(check_boards(&boards, &mp3()).observations[0].fact, Fact::PrintedBeforeStart);
}

fn every_fifth() -> Case {
    Case { printed: Printed::Listed(vec![0, 5, 10]), generations: 10, ..mp3() }
}

fn check_generations(numbers: &[usize], case: &Case) -> Findings {
    let run = boards_of(case, &right(case), 40);
    check_boards(&numbers.iter().map(|&number| run[number].clone()).collect::<Vec<_>>(), case)
}

#[test]
fn as_many_boards_as_a_list_asks_for_are_taken_for_those_unless_they_are_right_as_others() {
    let case = every_fifth();
    let empty = Board::empty(case.size());
    let died = check_boards(&[case.start.clone(), empty.clone(), empty], &case);
    assert_eq!((died.first_wrong().unwrap().generation, named(&died)), (5, vec![]));
    for numbers in [[0, 1, 2], [0, 4, 9], [0, 6, 11], [0, 5, 9], [0, 1, 6], [0, 9, 18]] {
        let findings = check_generations(&numbers, &case);
        assert_eq!(named(&findings), ["wrong-board-count"], "{numbers:?}");
        assert_eq!(findings.diagnoses[0].generations, numbers);
    }
}

#[test]
fn a_step_before_the_first_printing_is_named_only_where_the_listed_boards_show_it() {
    let case = every_fifth();
    for numbers in [&[5, 10][..], &[1, 6, 11]] {
        assert_eq!(named(&check_generations(numbers, &case)), ["missing-start"]);
    }
    for numbers in [&[10][..], &[4, 9], &[1, 5, 10], &[0, 5, 10, 10]] {
        assert_eq!(named(&check_generations(numbers, &case)), ["wrong-board-count"]);
    }
}

#[test]
fn a_run_that_stops_as_stable_at_once_may_have_lost_its_start_or_its_step() {
    let case = Case { stop_when_stable: true, ..mp3() };
    let stuck = check_generations(&[0], &case);
    assert_eq!(stuck.diagnoses[0].parts(Mistake::WrongBoardCount)[0], Part::Copy);
    let empty = check_boards(&[Board::empty(case.size())], &case);
    assert_eq!(named(&empty)[0], "wrong-start");
}

#[test]
fn two_steps_in_each_round_are_a_miscount_where_the_start_is_not_printed() {
    let case = Case { printed: Printed::AfterStart, generations: 6, ..mp3() };
    let findings = check_generations(&[2, 4, 6, 8, 10, 12], &case);
    assert_eq!(findings.diagnoses[0].generations, [2, 4, 6, 8, 10, 12]);
}

#[test]
fn a_board_that_dies_too_soon_is_not_taken_for_a_later_generation() {
    let diagonal = [(4, 4), (5, 5), (6, 6), (7, 7), (8, 8)].map(|(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(mp3().size(), diagonal);
    let case = Case { start, printed: Printed::AfterStart, stop_when_stable: true, ..mp3() };
    let findings = check_boards(&[Board::empty(case.size())], &case);
    assert_eq!(findings.first_wrong().map(|board| board.generation), Some(1));
}

#[test]
fn a_board_that_is_due_is_not_taken_for_the_start_that_it_equals() {
    let blinker = [(5, 4), (5, 5), (5, 6)].map(|(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(mp3().size(), blinker);
    let case = Case { start, printed: Printed::Last, generations: 10, ..mp3() };
    assert_eq!(check_generations(&[0, 10], &case).diagnoses[0].generations, [0, 10]);
}

#[test]
fn one_gap_is_found_in_a_run_of_thousands() {
    let glider = Board::with_organisms(Size::new(6, 7), mp3().start.organisms().take(5));
    let case = Case { start: glider, border: Border::Wrap, generations: 2_500, ..mp3() };
    let mut boards = boards_of(&case, &right(&case), 2_501);
    boards.remove(5);
    assert_eq!(named(&check_boards(&boards, &case)), ["wrong-board-count"]);
}

#[test]
fn a_step_inside_the_loop_that_prints_the_rows_is_counted() {
    let case = Case { generations: 3, ..crate::written::soup(Border::Wrap) };
    let steps = [0, 11, 22, 33];
    assert_eq!(check_generations(&steps, &case).diagnoses[0].generations, steps);
}

#[test]
fn a_blinker_that_is_stuck_and_a_board_short_is_not_taken_for_every_other_generation() {
    let blinker = [(5, 4), (5, 5), (5, 6)].map(|(row, col)| Cell::new(row, col));
    let case =
        Case { start: Board::with_organisms(mp3().size(), blinker), generations: 4, ..mp3() };
    let findings = check_generations(&[0, 0, 0, 0], &case);
    assert_eq!(findings.first_wrong().map(|board| board.generation), Some(1));
}

#[test]
fn boards_before_and_after_each_step_of_a_dying_colony_are_repeats() {
    let diagonal = [(4, 4), (5, 5), (6, 6)].map(|(row, col)| Cell::new(row, col));
    let case =
        Case { start: Board::with_organisms(mp3().size(), diagonal), generations: 4, ..mp3() };
    let findings = check_generations(&[0, 1, 1, 2, 2, 3, 3, 4], &case);
    assert_eq!(named(&findings), ["wrong-board-count"]);
    for (shown, is_so) in [(&[0, 1, 2][..], true), (&[0, 1], true), (&[0], false)] {
        assert_eq!(check_generations(shown, &case).stops_on_dying_out(shown), is_so);
    }
}

fn small(picture: &str, generations: usize) -> Case {
    Case::new("Small", Board::from_picture(picture), Rule::CONWAY, Border::Dead, generations)
}

fn check_headed(boards: &[(usize, &Board)], case: &Case) -> Findings {
    let headed = |(number, board): &(usize, &Board)| format!("Generation {number}\n{board}");
    check(boards.iter().map(headed).collect::<String>().as_bytes(), case, &Symbols::default())
}

#[test]
fn a_lone_board_is_the_generation_that_it_is_headed_as_though_it_is_still_or_empty() {
    for start in ["..... .XX.. .X... ..... .....", "X.... .X... ..X.. ..... .....", BLINKER] {
        let case = small(start, 10);
        let findings = check_headed(&[(10, &boards_of(&case, &right(&case), 11)[10])], &case);
        assert_eq!(findings.diagnoses[0].generations, [10], "{start}");
    }
}

const BLINKER: &str = "..... ..... .XXX. ..... .....";

#[test]
fn a_blinker_that_is_a_step_behind_may_be_transposed() {
    let case = Case { printed: Printed::AfterStart, ..small(BLINKER, 4) };
    let boards = boards_of(&case, &right(&case), 4);
    let findings = check_headed(&(1..).zip(&boards).collect::<Vec<_>>(), &case);
    assert_eq!(named(&findings)[..2], ["wrong-board-count", "transposed"]);
}

#[test]
fn a_run_that_may_stop_is_told_from_one_that_is_a_round_short() {
    let case = Case { stop_when_stable: true, generations: 4, ..mp3() };
    let short = check_generations(&[0, 1, 2, 3], &case);
    assert_eq!(short.diagnoses[0].parts(Mistake::WrongBoardCount), [Part::Print]);
    assert_eq!(named(&check_generations(&[0, 1, 1], &case))[0], "not-copied-back");
}

#[test]
fn an_empty_last_board_shows_no_transposed_start() {
    let start = "........ ....XX.. ....XX.. ........";
    let case = Case { printed: Printed::Last, ..small(start, 5) };
    let findings = check_boards(&[Board::empty(case.size())], &case);
    assert!(!named(&findings).concat().contains("transposed"), "{:?}", named(&findings));
}

#[test]
fn a_start_that_is_upside_down_may_be_printed_so() {
    let case = small("..X... ...X.. .XXX.. ...... ...... ......", 4);
    let other = small("...... ...... ...... .XXX.. ...X.. ..X...", 4);
    let findings = check_boards(&boards_of(&other, &right(&other), 5), &case);
    assert_eq!(findings.diagnoses[0].parts(Mistake::WrongStart), [Part::Start, Part::Print]);
}

#[test]
fn changes_alone_that_are_written_to_arrays_that_trade_places_leave_old_values() {
    let case = crate::written::soup(Border::Dead);
    let (mut boards, mut work) = (vec![case.start.clone()], Board::empty(case.size()));
    for at in 0..case.generations {
        let (board, next) = (boards[at].clone(), step(&boards[at], case.rule, case.border));
        let changed = case.size().cells().filter(|&it| board.is_alive(it) != next.is_alive(it));
        changed.for_each(|cell| work.set(cell, next.is_alive(cell)));
        boards.push(std::mem::replace(&mut work, board));
    }
    assert_eq!(named(&check_boards(&boards, &case))[0], "stale-work-array");
}

#[test]
fn a_transposed_start_may_become_stable_sooner() {
    let start = ".......... ..X....... ...X...... .XXX...... .......... .......... ..........";
    let case = Case { stop_when_stable: true, ..small(start, 40) };
    let own = Board::with_organisms(case.size(), case.start.organisms().map(Cell::transposed));
    let own = Case { start: own, ..case.clone() };
    assert_ne!(own.stops_at(), case.stops_at());
    let boards: Vec<_> = own.expected().map(|(_, board)| board).collect();
    assert_eq!(named(&check_boards(&boards, &case))[0], "transposed");
}

#[test]
fn laws_are_found_whose_wrong_cases_come_up_only_between_the_listed_boards() {
    let case = Case { printed: Printed::Listed(vec![0, 1, 5, 10]), ..mp3() };
    let rules = [Rule::new(&[3, 4, 5, 6, 7, 8], &[2, 3]), Rule::new(&[3], &[2, 3, 4, 5, 6, 7, 8])];
    for rule in rules {
        let own = Case { rule, ..case.clone() };
        let boards: Vec<_> = own.expected().map(|(_, board)| board).collect();
        assert_eq!(named(&check_boards(&boards, &case))[0], "wrong-rule");
    }
}

#[test]
fn cells_that_lose_their_symbol_in_a_step_are_not_put_down_to_a_missing_copy() {
    let case = mp3();
    // Only the survivors get a result, so all that shows is as in the start.
    let next = lifeteach_reference::step(&case.start, case.rule, case.border);
    let symbol = |cell| match (case.start.is_alive(cell), next.is_alive(cell)) {
        (true, true) => 'X',
        (false, true) => '.',
        _ => '\0',
    };
    let symbols: Vec<char> = case.size().cells().map(symbol).collect();
    let later: String = symbols.chunks(15).flat_map(|row| row.iter().chain(&['\n'])).collect();
    let output = format!("Board\n{}{}", case.start, format!("Board\n{later}").repeat(12));
    let findings = lifeteach_check::check(output.as_bytes(), &case, &Default::default());
    assert_eq!(findings.boards.len(), 13);
    assert!(!named(&findings).concat().contains("not-copied-back"), "{:?}", named(&findings));
}
