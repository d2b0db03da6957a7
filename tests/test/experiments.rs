//! Runs on starts of lifeteach's own.

use serde_json::{Value, json};

use super::{assert_says, folder_with, program, test_in};

const NO_SURVIVAL_ON_TWO: (&str, &str) = (" or total == 2 and board[row][col] == 1", "");

fn organisms(smallest: &Value) -> usize {
    smallest["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap().matches('X').count())
        .sum()
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_law_shrinks_to_three_organisms_and_keeps_its_score() {
    let scratch = folder_with("life.py", &[NO_SURVIVAL_ON_TWO]);
    let outcome = test_in(&scratch, &["life.py", "--format=json"]);
    let report = outcome.json();
    assert_eq!((organisms(&report["smallest"]), &report["smallest"]["generation"]), (3, &json!(1)));
    assert_eq!(report["diagnoses"].as_array().unwrap().len(), 1);
    assert!(outcome.stderr.contains("Experiment 1 of at most"), "{outcome:#?}");

    // An autograder makes no experiments.
    let results = test_in(&scratch, &["life.py", "--format=gradescope"]).json();
    assert_eq!(results["score"].as_f64().map(f64::floor), report["score"].as_f64());
    let phrases = ["The smallest start", "3 organisms, at", "lifeteach test life.py --debug"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &phrases);
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_prints_only_its_last_board_is_asked_for_fewer_generations() {
    let only_last = ("for line in board:", "for line in board * (generation == generations):");
    let unlabeled = ("print(\"Generation\", generation)", "pass");
    let scratch = folder_with("life.py", &[NO_SURVIVAL_ON_TWO, only_last, unlabeled]);
    scratch.write(
        "assignment.toml",
        program("lab.toml", &[("[input]", "printed = \"last\"\n[input]")]),
    );
    let report = test_in(&scratch, &["life.py", "--format=json"]).json();
    assert_eq!((organisms(&report["smallest"]), &report["smallest"]["generation"]), (3, &json!(1)));
}

#[test]
#[ignore = "needs Python"]
fn a_limit_on_feedback_withholds_the_smallest_start() {
    let scratch = folder_with("life.py", &[NO_SURVIVAL_ON_TWO]);
    scratch.write(
        "assignment.toml",
        program("lab.toml", &[("[input]", "feedback = \"verdict\"\n[input]")]),
    );
    let outcome = test_in(&scratch, &["life.py"]);
    assert_says(&outcome, 1, &["not the assigned boards"]);
    assert!(!outcome.stdout.contains("smallest") && !outcome.stdout.contains("generation"));
}
