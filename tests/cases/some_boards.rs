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
