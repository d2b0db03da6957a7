//! `check --any-start`.

use serde_json::json;

use super::{BLINKER, GLIDER, SECRET, assert_says, life, life_by, printed};
use crate::support::{Outcome, Scratch};

fn check(output: String, flags: &[&str]) -> Outcome {
    Scratch::new().write("life.out", output).run(&[&["check", "life.out"], flags].concat())
}

#[test]
fn any_border_that_fits_will_do_and_is_named() {
    for (picture, wraps, borders) in [
        (GLIDER, true, json!(["wrap"])),
        (GLIDER, false, json!(["dead"])),
        (BLINKER, false, json!(["dead", "infertile", "wrap"])),
    ] {
        let report =
            check(printed(&life(picture, wraps, 20)), &["--any-start", "--format", "json"]).json();
        assert_eq!((&report["verdict"], &report["borders"]), (&json!("correct"), &borders));
    }
    let wrapped = || printed(&life(GLIDER, true, 20));
    assert_says(&check(wrapped(), &["--any-start"]).success(), "The border that fits is wrap");
    assert_eq!(check(wrapped(), &["--any-start", "--border", "dead"]).status, 1);
}

#[test]
fn a_mistake_is_named_without_blaming_the_border() {
    let output =
        || printed(&life_by(SECRET, true, 8, |alive, sum| sum == 3 || (alive && sum <= 2)));
    let report = check(output(), &["--any-start", "--format", "json"]).json();
    assert_eq!((&report["verdict"], &report["border"]), (&json!("incorrect"), &json!("wrap")));
    assert_eq!(report["diagnoses"][0]["mistakes"].as_array().unwrap().len(), 1);
    check(output(), &["--any-start", "--rule", "B3/S0123"]).success();
}

#[test]
fn headings_may_skip_generations() {
    let boards = life(GLIDER, true, 10);
    let headed =
        |number: usize| format!("Generation {number}\n{}", printed(&boards[number..=number]));
    check([0, 5, 10].map(headed).concat(), &["--any-start"]).success();
}

#[test]
fn one_board_proves_nothing() {
    assert_says(
        &check(printed(&life(GLIDER, true, 0)), &["--any-start"]).refusal(),
        "no step to check",
    );
}

#[test]
fn a_start_far_from_the_assigned_one_suggests_it() {
    let report = check(printed(&life(GLIDER, false, 5)), &[]).stdout;
    assert_says(&report, "lifeteach check life.out --any-start");
    let near = Scratch::new().run(&["run", "--rule", "B3/S2"]).success();
    assert!(!check(near, &[]).stdout.contains("--any-start"));
}
