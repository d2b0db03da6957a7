use insta::assert_snapshot;
use lifeteach_assignment::{Case, Printed};
use lifeteach_reference::{Board, Border, Cell, Rule, Size};
use lifeteach_report::step::Stepper;
use lifeteach_trace::{Handover, Method, printed_boards};

use super::{after, assert_fits_any_size, drawn, press};
use crate::Debugger;

fn gliders(size: Size) -> Case {
    let cells =
        [(3, 4), (4, 5), (5, 3), (5, 4), (5, 5), (11, 11), (11, 12), (11, 13), (12, 11), (13, 12)];
    let start = Board::with_organisms(size, cells.map(|(row, col)| Cell { row, col }));
    Case::new("Two gliders", start, Rule::CONWAY, Border::Infertile, 12)
}

fn alone() -> Debugger {
    Debugger::new(Stepper::new(&gliders(Size::new(15, 15))), None)
}

/// The debugger on the output of a program with this handover, after `change` to its boards.
fn output(handover: Handover, change: fn(&mut Vec<Board>)) -> Debugger {
    let case = gliders(Size::new(15, 15));
    let mut method = Method::right(case.rule, case.border);
    method.handover = handover;
    let mut boards = printed_boards(&case.start, &method).take(13).collect();
    change(&mut boards);
    on_boards(&case, &boards)
}

fn on_boards(case: &Case, boards: &[Board]) -> Debugger {
    let text: String = boards.iter().map(|board| format!("{board}\n")).collect();
    let findings = lifeteach_check::check(text.as_bytes(), case, &Default::default());
    Debugger::new(Stepper::with_findings(&findings, Default::default()).unwrap(), Some("mp3ou.out"))
}

/// The boards of a program whose term for the upper left has `i` for `j`.
fn with_mistyped_term(case: &Case) -> Vec<Board> {
    let next = |board: &Board| {
        Some(Board::from_fn(board.size(), |cell @ Cell { row, col }| {
            let at = |row, col| usize::from(board.is_alive(Cell { row, col }));
            let above = at(row - 1, row - 1) + at(row - 1, col) + at(row - 1, col + 1);
            let below = at(row + 1, col - 1) + at(row + 1, col) + at(row + 1, col + 1);
            let sum = above + at(row, col - 1) + at(row, col + 1) + below;
            !board.size().is_on_border(cell) && case.rule.lives(board.is_alive(cell), sum)
        }))
    };
    std::iter::successors(Some(case.start.clone()), next).take(case.generations + 1).collect()
}

fn in_place() -> Debugger {
    output(Handover::InPlace, |_| {})
}

#[test]
fn a_cell_is_counted_and_decided() {
    let mut debugger = alone();
    assert_snapshot!("counting", after(&mut debugger, "↓↓↓↓↓↓↓↓↓↓↓↓↓↓→→→"));
    assert_snapshot!("decided", after(&mut debugger, "→→→→→→"));
    assert_snapshot!("whole", after(&mut debugger, "e"));
}

#[test]
fn organisms_scatter() {
    assert_snapshot!(after(&mut alone(), "c0↓↓→→→→→"));
}

#[test]
fn help() {
    assert_snapshot!(after(&mut alone(), "?"));
}

#[test]
fn an_update_in_place_eats_its_neighbors() {
    let mut debugger = in_place();
    assert_snapshot!("in_place_opening", after(&mut debugger, ""));
    assert_snapshot!("in_place", after(&mut debugger, "d"));
    assert_snapshot!("in_place_addend", after(&mut debugger, "r→→→"));
    assert_snapshot!("in_place_narrow", drawn(&mut debugger, 50, 22));
    assert_snapshot!("in_place_tall", drawn(&mut debugger, 100, 46));
    assert_snapshot!("in_place_alone", after(&mut debugger, "\t"));
}

#[test]
fn boards_without_a_diagnosis_are_shown_as_printed() {
    assert_snapshot!(after(
        &mut output(Handover::Copied, |boards| boards[3].set(Cell::new(2, 13), true)),
        ""
    ));
}

#[test]
fn a_mistyped_term_is_shown_with_the_cell_that_it_reads() {
    let case = gliders(Size::new(15, 15));
    let mut debugger = on_boards(&case, &with_mistyped_term(&case));
    assert_snapshot!("mistyped_term", after(&mut debugger, "→"));
    assert_snapshot!("mistyped_term_narrow", drawn(&mut debugger, 50, 22));
    assert_fits_any_size(&mut debugger, "→→d\t↓o]");
}

#[test]
fn the_mistaken_side_follows_a_cell_that_is_read_far_away() {
    let case = gliders(Size::new(60, 60));
    let mut debugger = on_boards(&case, &with_mistyped_term(&case));
    assert_snapshot!(after(&mut debugger, "g12,40\nr→"));
}

#[test]
fn where_only_some_boards_are_printed_it_opens_where_the_replay_first_goes_wrong() {
    let case = Case { printed: Printed::Listed(vec![0, 3, 6]), ..gliders(Size::new(15, 15)) };
    let boards: Vec<Board> = with_mistyped_term(&case).into_iter().step_by(3).take(3).collect();
    let screen = after(&mut on_boards(&case, &boards), "");
    assert!(screen.contains("Generation 1 of") && screen.contains("first goes wrong"), "{screen}");
}

#[test]
fn a_wrong_last_board_with_no_cause_may_have_gone_wrong_earlier() {
    let case = Case { printed: Printed::Last, ..gliders(Size::new(15, 15)) };
    let (_, mut last) = case.expected().last().unwrap();
    last.set(Cell::new(2, 13), true);
    let screen = after(&mut on_boards(&case, &[last]), "");
    assert!(screen.contains("cell that is"), "{screen}");
}

#[test]
fn an_observation_is_shown_on_the_board() {
    let mut debugger = output(Handover::Copied, |boards| boards[3].set(Cell::new(2, 13), true));
    let screen = after(&mut debugger, "[o↓");
    assert!(screen.contains("Observation") && screen.contains("<+|·]"), "{screen}");
}

#[test]
fn a_replay_on_thin_evidence_is_not_called_the_student_s_program() {
    let screen = after(&mut output(Handover::NeverCopied, |_| {}), "");
    assert!(screen.contains("Only a guess") && !screen.contains("Your program"), "{screen}");
}

#[test]
fn a_replay_past_the_last_board_is_not_called_the_student_s_program() {
    let mut debugger = output(Handover::InPlace, |boards| boards.truncate(3));
    assert!(after(&mut debugger, "]").contains("Yours"));
    let screen = after(&mut debugger, "]e");
    assert!(screen.contains("your boards end at generation 2"), "{screen}");
    assert!(!screen.contains("Your"), "{screen}");
}

#[test]
fn an_output_without_a_wrong_cell_says_so() {
    assert!(after(&mut output(Handover::Copied, |_| {}), "").contains("Your output is correct."));
    let mut too_short = output(Handover::Copied, |boards| boards.truncate(12));
    assert!(after(&mut too_short, "").contains("No cell that you printed is wrong."));
}

#[test]
fn a_whole_generation_is_shown_where_it_is_wrong() {
    let screen = after(&mut in_place(), "e");
    assert!(screen.contains("gets 6 cells wrong") && screen.contains("- missing"), "{screen}");
}

#[test]
fn a_large_board_scrolls() {
    let mut debugger = Debugger::new(Stepper::new(&gliders(Size::new(120, 120))), None);
    assert_snapshot!(after(&mut debugger, "g(104, 110) 2\n"));
}

#[test]
fn a_cell_that_is_not_there_is_refused() {
    for typed in ["g16,1\n", "g4\n", "g4,3,13\n", "g99999999999999999999999,1\n"] {
        let screen = after(&mut alone(), typed);
        assert!(screen.contains("cell (3,4)") && screen.contains("from 1,1 to 15,15"), "{screen}");
    }
}

#[test]
fn a_title_and_a_file_name_stay_text() {
    let case = Case { title: "a\x1b[2J".to_owned(), ..gliders(Size::new(15, 15)) };
    let screen = after(&mut Debugger::new(Stepper::new(&case), Some("b\x07")), "");
    assert!(screen.contains("b\u{fffd} │ a\u{fffd}[2J"), "{screen}");
}

#[test]
fn any_size_of_terminal_will_do() {
    assert_fits_any_size(&mut in_place(), "d→\t]c?xeg1\n↓");
    let mut one_cell = Debugger::new(Stepper::new(&gliders(Size::new(1, 1))), None);
    assert_fits_any_size(&mut one_cell, "→c→");
    press(&mut one_cell, "→");
    assert!(drawn(&mut one_cell, 30, 10).starts_with("Too small."));
}
