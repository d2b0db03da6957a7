//! `check` with several files: which case each is for, and the one report on them all.

use serde_json::json;

use super::{BLINKER, GLIDER, SECRET, assert_says, lab, life, life_by, printed};
use crate::support::Scratch;

fn right(picture: &str) -> String {
    printed(&life(picture, true, 4))
}

/// The output of a program in which an organism with two neighbors dies.
fn wrong(picture: &str) -> String {
    printed(&life_by(picture, true, 4, |_, sum| sum == 3))
}

#[test]
fn the_first_board_outweighs_the_name_of_the_file() {
    let scratch = lab("");
    scratch.write("glider.out", right(BLINKER)).write("b.out", right(GLIDER));
    let report = scratch.run(&["check", "glider.out", "b.out", "--format", "json"]).json();
    assert_eq!((&report["schema"], &report["verdict"]), (&json!(1), &json!("correct")));
    assert_eq!(
        (&report["cases"][0]["case"], &report["cases"][1]["case"]),
        (&json!("blinker"), &json!("glider"))
    );
    assert_eq!(scratch.run(&["check", "b.out", "--format", "json"]).json()["case"], "glider");
    assert_eq!(scratch.run(&["check", "b.out", "--case", "blinker"]).status, 1);
}

#[test]
fn a_right_last_board_does_not_tell_its_case() {
    let scratch = lab("printed = 'last'");
    let last = printed(&life(GLIDER, true, 4)[4..]);
    scratch.write("life.out", &last).write("my-glider.txt", &last);
    assert_says(
        &scratch.run(&["check", "life.out"]).refusal(),
        "glider or blinker. Or name the case with --case.",
    );
    assert_eq!(
        scratch.run(&["check", "life.out", "--format", "json"]).json()["verdict"],
        "unreadable"
    );
    scratch.run(&["check", "life.out", "--case", "glider"]).success();
    assert_says(
        &scratch.run(&["check", "my-glider.txt"]).success(),
        "No output was given for the case blinker.",
    );
}

#[test]
fn one_cause_is_told_once() {
    let scratch = lab("");
    let never_lonely =
        |picture| printed(&life_by(picture, true, 4, |alive, sum| sum == 3 || (alive && sum <= 2)));
    scratch.write("a.out", never_lonely(GLIDER)).write("b.out", never_lonely(BLINKER));
    let outcome = scratch.run(&["check", "a.out", "b.out"]);
    assert_eq!(
        (outcome.status, outcome.stdout.matches("By the laws").count()),
        (1, 1),
        "{}",
        outcome.stdout
    );
    assert_says(&outcome.stdout, "The same cause explains both wrong outputs.");
    assert_says(&outcome.stdout, "lifeteach debug a.out --case glider");
    let report = scratch.run(&["check", "a.out", "b.out", "--format", "json"]).json();
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "wrong-rule");
}

#[test]
fn a_shortfall_of_format_is_told_among_right_outputs() {
    let scratch = lab("format = { alive = 'X' }");
    scratch.write("a.out", right(GLIDER)).write("b.out", right(BLINKER).replace('X', "*"));
    let report = scratch.run(&["check", "a.out", "b.out"]).success();
    assert_eq!(report.matches("Before you hand in").count(), 1, "{report}");
}

#[test]
fn a_hidden_case_gets_a_verdict_and_nothing_else() {
    let scratch = lab("");
    scratch.write("a.out", right(GLIDER)).write("b.out", wrong(SECRET));
    for files in [&["a.out", "b.out"][..], &["b.out"]] {
        for format in ["text", "html", "diff"] {
            let outcome = scratch.run(&[&["check", "--all", "--format", format], files].concat());
            assert_eq!(outcome.status, 1, "{outcome:?}");
            assert!(!outcome.stdout.contains("zebra") && !outcome.stdout.contains("should be"));
        }
    }
    assert_says(&scratch.run(&["check", "b.out", "--case", "zebra"]).stdout, "should be alive");
}

#[test]
fn input_files_among_the_outputs_are_passed_over() {
    let scratch = lab("");
    let report =
        scratch.write("a.out", right(GLIDER)).run(&["check", "a.out", "inputs/glider.txt"]);
    assert_says(&report.success(), "an input file, not an output");
    // This one may as well be the output of a program that echoes its input.
    assert_ne!(scratch.run(&["check", "a.out", "inputs/blinker.txt"]).status, 0);
}

#[test]
fn an_input_file_by_itself_is_said_to_be_one() {
    let report = lab("printed = 'last'").run(&["check", "inputs/glider.txt"]).stdout;
    assert_says(&report, "the very text of an input file");
}

#[test]
fn the_output_of_the_probe_is_known_but_stays_incorrect() {
    let scratch = Scratch::new();
    scratch.write("p.out", scratch.run(&["run", "--assignment", "mp3-probe"]).success());
    let outcome = scratch.run(&["check", "p.out"]);
    assert_eq!(outcome.status, 1);
    assert_says(
        &outcome.stdout,
        "These are the probe's boards, and they are right. Put the assigned start back",
    );
    let report = scratch.run(&["check", "p.out", "--format", "json"]).json();
    assert_eq!(
        (&report["verdict"], &report["other_start"]["assignment"]),
        (&json!("incorrect"), &json!("mp3-probe"))
    );

    scratch.write(
        "p.out",
        scratch.run(&["run", "--assignment", "mp3-probe", "--rule", "B3/S2"]).success(),
    );
    assert_says(&scratch.run(&["check", "p.out"]).stdout, "they are not right either");
}

#[test]
fn an_assignment_names_its_own_probe() {
    let scratch = Scratch::new();
    scratch.write(
        "lab/a.toml",
        "rows = 6\ncols = 6\nborder = 'dead'\ngenerations = 2\npattern = 'block'\nprobe = 'p.toml'",
    );
    scratch.write(
        "lab/p.toml",
        "rows = 6\ncols = 6\nborder = 'dead'\ngenerations = 2\npattern = 'glider'",
    );
    for (file, words) in [("lab/a.toml", "lab/p.toml"), ("lab/p.toml", "the probe's boards")] {
        scratch.write("life.out", scratch.run(&["run", "--assignment", file]).success());
        assert_says(
            &scratch.run(&["check", "life.out", "--assignment", "lab/a.toml"]).stdout,
            words,
        );
    }
}

#[test]
fn a_last_board_that_is_the_start_of_another_case_tells_no_case() {
    let scratch = Scratch::new();
    let case =
        |name, cells| format!("[[case]]\nname = '{name}'\nrows = 5\ncols = 5\ncells = {cells}\n");
    let cases = case("across", "[[3,2],[3,3],[3,4]]") + &case("down", "[[2,3],[3,3],[4,3]]");
    scratch.write(
        "assignment.toml",
        format!("border = 'dead'\ngenerations = 5\nprinted = 'last'\n{cases}"),
    );
    scratch.write("life.out", printed(&life(BLINKER, false, 5)[5..]));
    assert_says(&scratch.run(&["check", "life.out"]).refusal(), "its case could not be told");
}

#[test]
fn boards_that_only_a_later_case_can_read_are_asked_for_their_case() {
    let scratch = Scratch::new();
    let case = |name, rows| {
        format!("[[case]]\nname = '{name}'\nrows = {rows}\ncols = 7\ncells = [[2,2]]\n")
    };
    let cases = case("tall", 20) + &case("low", 4);
    scratch.write(
        "assignment.toml",
        format!("border = 'dead'\ngenerations = 1\nprinted = 'last'\n{cases}"),
    );
    scratch.write("life.out", "0 0 0 0 0 0 0\n".repeat(4));
    assert_says(&scratch.run(&["check", "life.out"]).refusal(), "its case could not be told");
}

#[test]
fn the_outputs_of_two_cases_in_one_file_are_not_blamed_on_a_loop_alone() {
    let scratch = lab("");
    scratch.write("blinker.out", right(GLIDER) + &right(BLINKER));
    assert_says(&scratch.run(&["check", "blinker.out"]).stdout, "line 1");
    scratch.write("glider.out", right(GLIDER) + &right(BLINKER) + &right(GLIDER));
    assert_says(
        &scratch.run(&["check", "glider.out"]).refusal(),
        "several cases, check each by itself",
    );
}

#[test]
fn a_hidden_case_with_a_border_of_its_own_gets_a_warning() {
    let scratch = Scratch::new();
    let cases = "[[case]]\nname = 'a'\npattern = 'glider'\n\
                 [[case]]\nname = 'b'\npattern = 'block'\nhidden = true\nborder = 'wrap'\n";
    scratch.write(
        "assignment.toml",
        format!("border = 'dead'\nrows = 9\ncols = 9\ngenerations = 2\n{cases}"),
    );
    assert_says(&scratch.run(&["build"]).stderr, "the hidden case `b` has another border");
}
