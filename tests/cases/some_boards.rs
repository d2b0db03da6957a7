//! Reports and scores where only some boards are asked for, or the run stops when it is stable.

use super::{GLIDER, Rows, assert_says, life, printed};
use crate::support::Scratch;

/// A folder with a glider's assignment that has these `keys`, and this `output`.
fn folder(keys: &str, output: &str) -> Scratch {
    let scratch = Scratch::new();
    let glider = "rows = 6\ncols = 6\ncells = [[1, 2], [2, 3], [3, 1], [3, 2], [3, 3]]";
    scratch.write("assignment.toml", format!("{glider}\n{keys}")).write("class/ann.out", output);
    scratch
}

fn report(keys: &str, output: &str) -> String {
    let outcome = folder(keys, output).run(&["check", "class/ann.out"]);
    outcome.stdout + &outcome.stderr
}

const UNTIL_STABLE: &str = "generations = 60\nprinted = 'after-start'\nstop_when_stable = true";

#[test]
fn a_run_that_a_slip_makes_stable_loses_nothing_for_stopping_there() {
    let mut boards: Vec<Rows> = life(GLIDER, false, 60)[1..].to_vec();
    boards.dedup();
    let score = |boards: &[Rows]| {
        let scratch = folder(&format!("border = 'wrap'\n{UNTIL_STABLE}"), &printed(boards));
        scratch.run(&["grade", "class", "--out", "graded"]).success();
        let grades = scratch.read("graded/grades.csv");
        grades.lines().nth(1).unwrap().split(',').nth(3).unwrap().parse::<u8>().unwrap()
    };
    assert_eq!(score(&boards), 85);
    assert_eq!(score(&[&boards[..], &boards[boards.len() - 1..]].concat()), 85);
    assert!(score(&boards[..boards.len() - 1]) < 50);
}

#[test]
fn a_stable_run_that_prints_its_last_board_or_none_is_asked_why() {
    let keys = format!("border = 'dead'\n{UNTIL_STABLE}");
    assert_says(&report(&keys, "No more changes.\n"), "if it takes the start for stable");
    let mut run = life(GLIDER, false, 60);
    run.dedup();
    let last = format!("Generation {}\n{}", run.len(), printed(&run[run.len() - 1..]));
    assert_says(&report(&keys, &last), "is the board printed inside the loop");
}

#[test]
fn boards_under_the_right_headings_are_told_which_generation_they_are() {
    let run = life(GLIDER, true, 2);
    let headed = |at: usize| format!("Generation {}\n{}", 5 * at, printed(&run[at..=at]));
    let keys = "border = 'wrap'\ngenerations = 10\nprinted = [0, 5, 10]";
    let report = report(keys, &[0, 1, 2].map(headed).concat());
    assert_says(&report, "the board that is headed 5 is generation 1");
    assert!(!report.contains("Every board"), "{report}");
}

#[test]
fn nothing_past_the_end_of_an_output_is_told_as_done() {
    let scratch = folder("border = 'wrap'\ngenerations = 30", &printed(&life(GLIDER, false, 20)));
    let heading = |generation| {
        let cell = ["--cell", "5,5", "--gen", generation];
        scratch.run(&[&["explain", "--against", "class/ann.out"], &cell[..]].concat()).stdout
    };
    assert_says(&heading("25"), "would do if it went on");
    assert!(!heading("20").contains("would do"));
}

#[test]
fn boards_of_another_size_get_no_wrong_cell() {
    let wide = GLIDER.split(' ').map(|row| format!("{row}..")).collect::<Vec<_>>().join(" ");
    let report = report("border = 'wrap'\ngenerations = 30", &printed(&life(&wide, true, 30)));
    assert_says(&report, "Apart from the size, every step is right");
    assert!(!report.contains("should"), "{report}");
}

#[test]
fn with_no_start_printed_noughts_and_crosses_are_read_the_way_that_is_right() {
    let keys = "border = 'dead'\ngenerations = 2\nprinted = 'last'";
    let last = printed(&life(GLIDER, false, 2)[2..]);
    for (dead, alive) in [("O", "X"), ("X", "O"), ("⬛", "⬜"), ("⬜", "⬛")] {
        let output = last.replace('X', "@").replace('.', dead).replace('@', alive);
        let report = report(keys, &output);
        assert_says(&report, "correct, the board is right");
        assert_says(&report, &format!("Took \"{alive}\" for an organism"));
    }
    let negative = last.replace('X', "0").replace('.', "1");
    assert_says(&report(keys, &negative), "generation 2 differs");
}

/// A folder with several small cases of which only the last board is printed, and what a program
/// prints for each that always takes one step.
fn always_one_step() -> Scratch {
    let scratch = Scratch::new();
    let case = |name: &str| format!("[[case]]\nstart = 'in/{name}.txt'\n");
    let keys = "border = 'dead'\ngenerations = 2\nprinted = 'last'\n";
    scratch.write("assignment.toml", format!("{keys}{}{}", case("full"), case("glider")));
    for (name, start) in [("full", "XXX XXX XXX"), ("glider", GLIDER)] {
        let run = life(start, false, 1);
        scratch.write(&format!("in/{name}.txt"), start.replace(' ', "\n"));
        scratch.write(&format!("{name}.out"), format!("Generation 2\n{}", printed(&run[1..])));
    }
    scratch
}

#[test]
fn a_wrong_count_that_one_case_shows_is_not_blamed_on_the_laws_in_another() {
    let report =
        always_one_step().run(&["check", "full.out", "glider.out", "--format=json"]).json();
    for case in report["cases"].as_array().unwrap() {
        assert_eq!(case["diagnoses"][0]["mistakes"][0]["id"], "wrong-board-count", "{case}");
    }
}

#[test]
fn explain_does_not_guess_the_case() {
    let scratch = always_one_step();
    scratch.write("life.out", scratch.read("glider.out"));
    let refusal = scratch.run(&["explain", "--against", "life.out"]).refusal();
    assert_says(&refusal, "Name it with --case NAME. The cases are full and glider.");
}

#[test]
fn an_audit_says_what_all_the_cases_hide_together() {
    let audit = always_one_step().run(&["audit"]).success();
    let together = audit.split_once("That is the first case alone.").unwrap().1;
    assert!(audit.contains("(in-place)") && !together.contains("in-place"), "{audit}");
    assert_says(together, "wrong-rule");
}

#[test]
fn a_probe_asks_for_the_boards_that_its_assignment_does() {
    let scratch = always_one_step();
    scratch.run(&["audit", "--case", "glider", "--probe", "probe.toml"]).success();
    let run = scratch.run(&["run", "--assignment", "probe.toml"]).success();
    assert_eq!(Vec::from_iter(run.lines().filter(|it| it.starts_with("Gen"))), ["Generation 2"]);
}

#[test]
fn the_last_board_again_after_a_stable_run_is_counted_once() {
    let mut run = life(GLIDER, false, 60);
    run.dedup();
    let last = printed(&run[run.len() - 1..]);
    let output = format!("{}{last}Final board:\n{last}", printed(&run[1..]));
    assert_says(&report(&format!("border = 'dead'\n{UNTIL_STABLE}"), &output), ": correct");
}

#[test]
fn two_empty_boards_are_not_one_row_of_each_of_twelve() {
    let keys =
        "border = 'dead'\ngenerations = 12\nprinted = 'after-start'\nstop_when_stable = true";
    let empty = format!("Generation\n{}", "......\n".repeat(6));
    assert_says(&report(keys, &empty.repeat(2)), "generation 1 is the first that differs");
}

#[test]
fn a_start_that_is_moved_is_not_cut_to_another_size() {
    let scratch = Scratch::new();
    let block = "border = 'dead'\nrows = 6\ncols = 4\ncells = [[2, 2], [2, 3], [3, 2], [3, 3]]";
    let board = |at| format!("Generation {at}\n....\n....\n..XX\n..XX\n....\n....\n\n");
    scratch.write("assignment.toml", format!("generations = 2\n{block}"));
    scratch.write("life.out", [0, 1, 2].map(board).concat());
    let report = scratch.run(&["check", "life.out", "--format=json"]).json();
    assert_eq!(report["diagnoses"][0]["mistakes"].as_array().unwrap().len(), 1, "{report}");
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "wrong-start");
}
