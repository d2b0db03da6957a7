//! Outputs of planted mistakes get a diagnosis that reproduces them, and accidents get none.

mod classics;
mod damage;
mod edges;
mod observations;
mod one_sum;
mod other_ways;
mod planted;
mod printing;
mod slips;
mod small_patterns;
mod two_readings;
mod unseen_start;
mod untested;
mod written;

use fastrand::Rng;
use lifeteach_assignment::Case;
use lifeteach_check::{Findings, Symbols, Verdict, check};
use lifeteach_reference::{Board, Border, Cell, Rule, Size};
use lifeteach_trace::{Addends, Handover, Method, Offset, printed_boards};

use crate::planted::Program;

fn mp3() -> Case {
    let cells =
        [(3, 4), (4, 5), (5, 3), (5, 4), (5, 5), (11, 11), (11, 12), (11, 13), (12, 11), (13, 12)];
    let start =
        Board::with_organisms(Size::new(15, 15), cells.map(|(row, col)| Cell::new(row, col)));
    Case::new("Machine Problem 3", start, Rule::CONWAY, Border::Infertile, 12)
}

/// A crowded start, of any border, and now and then not square or under another rule.
fn soup(rng: &mut Rng, size: Size, generations: usize) -> Case {
    let border = [Border::Infertile, Border::Dead, Border::Wrap][rng.usize(..3)];
    let rule = if rng.u8(..4) == 0 { Rule::new(&[3, 6], &[2, 3]) } else { Rule::CONWAY };
    let start = Board::from_fn(size, |cell| rng.u8(..3) == 0 && !border.forbids(size, cell));
    Case::new("Soup", start, rule, border, generations)
}

fn any_assignment(rng: &mut Rng) -> Case {
    let size = Size::new(12, if rng.bool() { 12 } else { 17 });
    if rng.bool() { mp3() } else { soup(rng, size, 6) }
}

fn right(case: &Case) -> Method {
    Method::right(case.rule, case.border)
}

fn boards_of(case: &Case, method: &Method, count: usize) -> Vec<Board> {
    printed_boards(&case.start, method).take(count).collect()
}

fn check_boards(boards: &[Board], case: &Case) -> Findings {
    let output: String = boards.iter().map(|board| format!("Board\n{board}\n")).collect();
    check(output.as_bytes(), case, &Symbols::default())
}

/// The ids of each diagnosis, such as `["in-place wrong-rule"]`.
fn named(findings: &Findings) -> Vec<String> {
    let ids = |mistakes: &[lifeteach_check::Mistake]| {
        mistakes.iter().map(|m| m.id()).collect::<Vec<_>>().join(" ")
    };
    findings.diagnoses.iter().map(|diagnosis| ids(&diagnosis.mistakes)).collect()
}

#[test]
fn a_random_mistaken_program_is_reproduced_with_no_more_mistakes_than_it_has() {
    // For one, two and three mistakes: how many were diagnosed, and how many had enough to go on.
    let mut counts = [(0, 0); 3];
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let case = any_assignment(rng);
        let program = Program::mistaken(&case, rng);
        let boards = program.output();
        let findings = check_boards(&boards, &case);
        for diagnosis in &findings.diagnoses {
            let last = *diagnosis.generations.last().unwrap();
            let replay: Vec<Board> = diagnosis.replay.pictures().take(last + 1).collect();
            let printed: Vec<Board> =
                diagnosis.generations.iter().map(|&number| replay[number].clone()).collect();
            assert_eq!(printed, boards, "seed {seed}");
        }
        let is_thin = boards.iter().collect::<std::collections::HashSet<_>>().len() <= 3;
        if findings.verdict != Verdict::Correct && !is_thin {
            let fewest = findings.diagnoses.first().map(|best| best.mistakes.len());
            let (diagnosed, all) = &mut counts[program.mistakes - 1];
            *diagnosed += usize::from(fewest.is_some_and(|fewest| fewest <= program.mistakes));
            *all += 1;
        }
    }
    // A further slip is tried only on the nearest programs, so not every list is found.
    let percents = counts.map(|(diagnosed, all)| 100 * diagnosed / all);
    assert!(percents[0] == 100 && percents[1] >= 90 && percents[2] >= 55, "{counts:?}");
}

#[test]
fn a_stray_cell_midway_is_blamed_on_nothing() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let case = any_assignment(rng);
        let mut boards: Vec<Board> = case.boards().collect();
        let Size { rows, cols } = case.size();
        let (generation, cell) =
            (rng.usize(1..case.generations), Cell::new(rng.usize(1..=rows), rng.usize(1..=cols)));
        let flipped = !boards[generation].is_alive(cell);
        boards[generation].set(cell, flipped);
        let findings = check_boards(&boards, &case);
        let first = findings.first_wrong().unwrap();
        assert_eq!((first.generation, &first.wrong[..]), (generation, &[cell][..]), "seed {seed}");
        assert_eq!((named(&findings), findings.cut_short), (vec![], false), "seed {seed}");
    }
}

#[test]
fn three_mistakes_are_named_on_a_large_board() {
    let case = soup(&mut Rng::with_seed(1), Size::new(60, 60), 30);
    let mut method = right(&case);
    method.handover = Handover::InPlace;
    method.addends = Addends::NEIGHBORS.with(Offset { down: 1, right: -1 }, 0);
    method.table = Rule::new(&[3], &[2, 3, 4]).into();
    let findings = check_boards(&boards_of(&case, &method, 31), &case);
    assert_eq!(named(&findings), ["in-place wrong-rule wrong-neighbors"]);
}

#[test]
fn a_wrong_border_is_named_beside_two_other_mistakes_on_a_large_board() {
    let (size, mut rng) = (Size::new(100, 100), Rng::with_seed(1));
    let start = Board::from_fn(size, |cell| rng.u8(..3) == 0 && !size.is_on_border(cell));
    let case = Case::new("Soup", start, Rule::CONWAY, Border::Infertile, 10);
    let mut method = right(&case);
    method.edges = Border::Wrap.into();
    method.addends = Addends::NEIGHBORS
        .with(Offset { down: 1, right: 1 }, 2)
        .with(Offset { down: -1, right: 1 }, 0);
    method.table = Rule::new(&[3], &[2, 3, 4]).into();
    let findings = check_boards(&boards_of(&case, &method, 11), &case);
    assert_eq!(named(&findings), ["wrong-border wrong-rule wrong-neighbors"]);
}

#[test]
fn the_cell_itself_in_place_of_a_neighbor_is_one_typo() {
    let mut method = right(&mp3());
    method.addends =
        Addends::NEIGHBORS.with(Offset { down: 0, right: 1 }, 0).with(Offset::ITSELF, 1);
    assert_eq!(named(&check_boards(&boards_of(&mp3(), &method, 13), &mp3())), ["wrong-neighbors"]);
}

#[test]
fn a_whole_row_typed_for_another_is_found() {
    let case = soup(&mut Rng::with_seed(2), Size::new(12, 12), 6);
    let mut method = right(&case);
    for right in -1..=1 {
        method.addends =
            method.addends.with(Offset { down: -1, right }, 2).with(Offset { down: 1, right }, 0);
    }
    let findings = check_boards(&boards_of(&case, &method, 7), &case);
    assert_eq!(named(&findings), ["wrong-neighbors"]);
}

#[test]
fn a_rule_is_not_inferred_on_top_of_a_wrong_start_from_thin_evidence() {
    let mut start = mp3().start;
    start.set(Cell::new(8, 8), true);
    let mut method = right(&mp3());
    method.table = Rule::new(&[], &[2, 3]).into();
    let boards: Vec<Board> = printed_boards(&start, &method).take(13).collect();
    assert!(check_boards(&boards, &mp3()).diagnoses.is_empty());
}

#[test]
fn a_program_in_which_nothing_survives_has_a_wrong_rule_first_of_all() {
    let mut method = right(&mp3());
    method.table = Rule::new(&[3], &[]).into();
    assert_eq!(named(&check_boards(&boards_of(&mp3(), &method, 13), &mp3()))[0], "wrong-rule");
}

#[test]
fn loops_that_begin_and_end_a_line_early_are_a_wrong_border() {
    let case =
        Case { border: Border::Infertile, ..soup(&mut Rng::with_seed(5), Size::new(12, 12), 6) };
    let mut method = right(&case);
    for (side, skipped) in method.edges.sides.iter_mut().zip([0, 2, 0, 2]) {
        side.skipped = skipped;
    }
    assert_eq!(named(&check_boards(&boards_of(&case, &method, 7), &case)), ["wrong-border"]);
}

#[test]
fn a_start_cell_that_stays_on_the_border_is_not_a_second_mistake() {
    let mut start = mp3().start;
    start.set(Cell::new(1, 8), true);
    let mut method = right(&mp3());
    method.edges.keeps_skipped = true;
    let boards: Vec<Board> = printed_boards(&start, &method).take(13).collect();
    assert_eq!(named(&check_boards(&boards, &mp3())), ["wrong-start"]);
}

#[test]
fn a_border_drawn_as_organisms_does_not_get_the_loops_blamed() {
    let ringed = |board: Board| {
        Board::from_fn(board.size(), |cell| board.is_alive(cell) || board.size().is_on_border(cell))
    };
    let findings = check_boards(&mp3().boards().map(ringed).collect::<Vec<_>>(), &mp3());
    assert_eq!(named(&findings), [""; 0]);
}

#[test]
fn one_slip_on_thin_evidence_is_not_told_as_three() {
    // A birth is written to the board, all else to the work array.
    let step = |board: &Board| {
        let (mut board, mut work) = (board.clone(), Board::empty(board.size()));
        for cell in (2..15).flat_map(|row| (2..15).map(move |col| Cell::new(row, col))) {
            let near =
                |other: &Cell| other.row.abs_diff(cell.row).max(other.col.abs_diff(cell.col)) == 1;
            match board.organisms().filter(near).count() {
                3 => board.set(cell, true),
                2 => work.set(cell, board.is_alive(cell)),
                _ => {}
            }
        }
        Some(work)
    };
    let boards: Vec<Board> = std::iter::successors(Some(mp3().start), step).take(13).collect();
    let findings = check_boards(&boards, &mp3());
    assert_eq!((named(&findings)[0].as_str(), findings.diagnoses[0].thin), ("wrong-result", true));
}

#[test]
fn no_start_is_said_to_tell_an_early_copy_from_a_start_printed_twice() {
    let case = Case { border: Border::Wrap, ..soup(&mut Rng::with_seed(1), Size::new(9, 13), 10) };
    let late = [vec![case.start.clone()], boards_of(&case, &right(&case), 10)].concat();
    let output: String =
        late.iter().enumerate().map(|(nth, board)| format!("Generation {nth}\n{board}")).collect();
    let findings = check(output.as_bytes(), &case, &Symbols::default());
    assert_eq!(named(&findings), ["wrong-board-count", "misplaced-statement"]);
    assert!(findings.diagnoses.iter().all(|it| !it.differs_from_best), "{:?}", named(&findings));
}

#[test]
fn a_crash_after_a_whole_board_may_lie_in_the_copy() {
    let case = mp3();
    let output = format!("{}\nSegmentation fault (core dumped)\n", case.start);
    let best = &check(output.as_bytes(), &case, &Symbols::default()).diagnoses[0];
    assert!(best.parts(best.mistakes[0]).contains(&lifeteach_check::Part::Copy), "{best:?}");
}

#[test]
fn a_slip_that_goes_on_to_crash_the_program_is_one_mistake() {
    let case = written::soup(Border::Dead);
    let never_survives = written::boards(&case, |so_far, i, j| {
        let board = so_far.last().unwrap();
        written::at(board, i, j) == 0 && written::lives_rightly(board, i, j)
    });
    let printed: String = never_survives[..4].iter().map(|board| format!("{board}\n")).collect();
    let checked =
        |ending: &str| check(format!("{printed}{ending}").as_bytes(), &case, &Symbols::default());
    let score =
        |findings: &Findings| lifeteach_check::score::Score::of(findings, &Default::default());
    for ending in ["Segmentation fault (core dumped)\n", "..X...........\n"] {
        let findings = checked(ending);
        assert_eq!(named(&findings)[0], "wrong-rule");
        assert_eq!(findings.observations[0].fact, lifeteach_check::Fact::BreaksOff(3));
        assert_eq!(score(&findings), score(&checked("")));
    }
    assert_eq!(named(&checked(""))[0], "wrong-board-count wrong-rule");
}

#[test]
fn arrays_of_a_wrong_size_that_print_only_the_start_are_one_mistake() {
    let case = mp3();
    let start = Board::from_fn(Size::new(14, 15), |cell| case.start.is_alive(cell));
    let findings = check_boards(&[start], &case);
    assert_eq!(named(&findings), ["wrong-size"]);
    assert_eq!(findings.observations[0].fact, lifeteach_check::Fact::BreaksOff(0));
}
