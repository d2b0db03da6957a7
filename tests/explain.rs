//! `lifeteach explain`: one cell, with and without a student's output.

use insta::assert_snapshot;
use serde_json::json;

use crate::check::with_output;
use crate::support::{Outcome, lifeteach};

fn explain(cell: &str, generation: &str, more: &[&str]) -> Outcome {
    lifeteach(&[&["explain", "--cell", cell, "--gen", generation], more].concat())
}

fn against(fixture: &str, cell: &str, generation: &str, more: &[&str]) -> Outcome {
    with_output(fixture).run(
        &[&["explain", "--against", "mp3ou.out", "--cell", cell, "--gen", generation], more]
            .concat(),
    )
}

#[test]
fn a_death_by_overcrowding() {
    assert_snapshot!(explain("5,4", "2", &[]).success());
    for cell in ["5,4", "5, 4", "(5,4)"] {
        assert_eq!(
            explain(cell, "2", &["--format", "json"]).json(),
            json!({"schema": 1, "cell": [5, 4], "generation": 2, "was_alive": true, "alive": false, "sum": 4,
                   "neighbors": [[4, 3], [4, 5], [5, 5], [6, 4]], "law": "overcrowding"})
        );
    }
}

#[test]
fn every_law_has_its_name() {
    let law =
        |cell, generation| explain(cell, generation, &["--format", "json"]).json()["law"].clone();
    let laws = [
        law("4,3", "1"),
        law("4,5", "1"),
        law("3,4", "1"),
        law("8,8", "1"),
        law("1,4", "1"),
        law("3,4", "0"),
    ];
    assert_eq!(laws, ["birth", "survival", "loneliness", "stays-empty", "infertile", "start"]);
}

#[test]
fn the_start_the_border_and_a_wrapping_corner_get_their_own_answers() {
    let wrapping = ["--pattern", "glider", "--size", "4x4", "--border", "wrap", "--gens", "3"];
    let answers =
        [explain("3,4", "0", &[]), explain("1,1", "3", &[]), explain("1,1", "1", &wrapping)];
    assert_snapshot!(answers.map(Outcome::success).join("\n====\n"));
}

#[test]
fn a_generation_past_the_assigned_ones_is_computed() {
    assert_eq!(explain("8,8", "20", &["--format", "json"]).json()["alive"], false);
}

#[test]
fn a_cell_or_a_generation_out_of_range_is_refused() {
    assert_snapshot!(explain("16,4", "2", &[]).refusal() + &explain("5,4", "10001", &[]).refusal(), @r"
    error: (16,4) is not on the board. Rows run from 1 to 15, and columns from 1 to 15.
    error: generation 10001 is past the limit. On this board, choose one from 0 to 10000.
    ");
    assert!(explain("0,0", "2", &[]).refusal().contains("not on the board"));
    assert!(explain("five", "2", &[]).refusal().contains("such as 5,4"));
    assert!(explain("5,4", "-1", &[]).refusal().contains("whole number"));
}

#[test]
fn against_replays_the_diagnosis() {
    assert_snapshot!(against("mistakes/in-place.out", "4,3", "1", &[]).success());
    let report = against("mistakes/in-place.out", "4,3", "1", &["--format", "json"]).json();
    assert_eq!((&report["sum"], &report["against"]["replay"]["sum"]), (&json!(3), &json!(2)));
}

#[test]
fn against_an_unexplained_output_shows_only_what_was_printed() {
    assert_snapshot!(against("mistakes/no-known-cause.out", "3,12", "7", &[]).success());
    let report = against("mistakes/no-known-cause.out", "3,12", "7", &["--format", "json"]).json();
    assert_eq!(report["against"], json!({"printed_alive": true, "replay": null}));
}

#[test]
fn against_a_board_that_was_not_printed_says_so() {
    let answer = against("printing/first-and-last.out", "5,4", "2", &[]).success();
    assert!(answer.contains("Your output does not show (5,4) in generation 2."), "{answer}");
}

#[test]
fn against_alone_takes_the_first_wrong_cell() {
    let asked = |more: &[&str]| {
        let args = [&["explain", "--against", "mp3ou.out", "--format", "json"], more].concat();
        let report = with_output("mistakes/in-place.out").run(&args).json();
        json!([report["cell"], report["generation"]])
    };
    assert_eq!(asked(&[]), json!([[4, 3], 1]));
    assert_eq!(asked(&["--cell", "4,3"]), json!([[4, 3], 1]));
    assert_eq!(asked(&["--gen", "2"])[1], 2);
}

#[test]
fn with_no_wrong_cell_to_take_it_asks_for_one() {
    let refusal = |more: &[&str]| {
        let args = [&["explain", "--against", "mp3ou.out"], more].concat();
        with_output("mistakes/in-place.out").run(&args).refusal()
    };
    assert!(refusal(&["--gen", "0"]).contains("no wrong cell in generation 0"));
    assert!(refusal(&["--cell", "1,1"]).contains("give both --cell ROW,COL and --gen N"));
    assert!(lifeteach(&["explain", "--gen", "1"]).refusal().contains("--cell"));
}
