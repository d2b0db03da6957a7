//! A command after `--`, and an assignment's `[program]`.

use serde_json::json;

use super::{LIFETEACH, assert_says, program, test_in};
use crate::support::{Outcome, Scratch};

#[test]
fn a_right_command_is_printed_first_and_then_passes() {
    let outcome = test_in(&Scratch::new(), &["--", LIFETEACH, "run"]);
    assert_says(&outcome, 0, &["correct, all 13 boards are right"]);
    assert!(outcome.stderr.starts_with("$ ") && outcome.stderr.ends_with(" run\n"), "{outcome:#?}");
}

#[test]
fn the_json_has_every_field_of_its_contract() {
    let outcome =
        test_in(&Scratch::new(), &["--format=json", "--", LIFETEACH, "run", "--rule=B3/S2"]);
    let report = outcome.json();
    assert_eq!(outcome.status, 1);
    assert_eq!(
        json!([report["schema"], report["verdict"], report["score"]]),
        json!([1, "incorrect", 75])
    );
    assert_eq!(
        (report.get("smallest"), report.get("reads_unset_memory")),
        (Some(&json!(null)), Some(&json!(null)))
    );
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "wrong-rule");
    let case = &report["cases"][0];
    assert_eq!(
        json!([case["case"], case["ended"], case["verdict"]]),
        json!(["main", "exit", "incorrect"])
    );
    assert_eq!(case["first_wrong"]["generation"], 1);
}

#[test]
fn what_cannot_be_tried_is_refused_with_what_to_do() {
    let scratch = Scratch::new();
    scratch.write("mp3.f90", "end\n").write("mp3ou.out", "");
    for (args, advice) in [
        (&[][..], "name the program to test"),
        (&["mp4.f90"], "there is no file mp4.f90"),
        (&["mp3ou.out"], "use `lifeteach check`"),
        (&["--", "./life"], "cannot start `./life`: there is no such program"),
        (&["mp3.f90", "--debug"], "needs a terminal"),
    ] {
        let message = test_in(&scratch, args).refusal();
        assert!(message.contains(advice), "{message}");
    }
    let no_compiler = Outcome::of(scratch.command(&["test", "mp3.f90"]).env("PATH", "")).refusal();
    assert!(no_compiler.contains("gfortran is not installed"), "{no_compiler}");
}

#[test]
fn a_hidden_case_is_scored_and_never_shown() {
    let scratch = Scratch::new();
    scratch.write("assignment.toml", program("lab.toml", &[("[input]\nlayout", "# ")]));
    let glider = ["--", LIFETEACH, "run", "--case=glider"];
    let text = test_in(&scratch, &glider);
    assert_says(&text, 1, &["right in 1 of 3 cases", "Right in 0 of 1 hidden case"]);
    assert!(!text.stdout.contains("secret") && !text.stderr.contains("secret"));

    let results = test_in(&scratch, &[&["--format=gradescope"], &glider[..]].concat()).json();
    let tests = results["tests"].as_array().unwrap().iter();
    let rows = tests
        .map(|test| json!([test["name"], test["status"], test["visibility"], test["max_score"]]));
    assert_eq!(
        json!(rows.collect::<Vec<_>>()),
        json!([
            ["glider", "passed", "visible", 25.0],
            ["secret", "failed", "hidden", 25.0],
            ["pentomino", "failed", "visible", 50.0]
        ])
    );
}

#[test]
fn a_program_that_fails_only_a_hidden_case_is_told_what_to_try() {
    let scratch = Scratch::new();
    let cases = "[[case]]\nname = 'a'\npattern = 'glider'\n[[case]]\nname = 'b'\npattern = 'block'\nhidden = true";
    scratch.write(
        "assignment.toml",
        format!("border = 'dead'\nrows = 8\ncols = 8\ngenerations = 2\n{cases}"),
    );
    let outcome = test_in(
        &scratch,
        &[
            "--",
            LIFETEACH,
            "run",
            "--assignment",
            &scratch.path("assignment.toml").to_string_lossy(),
        ],
    );
    assert_says(&outcome, 1, &["Only hidden cases go wrong"]);
}

/// Machine Problem 3 with a `[program]` table, and its right output in `right.txt`.
#[cfg(unix)]
fn with_program(table: &str) -> Scratch {
    let scratch = Scratch::new();
    let mp3 = std::fs::read_to_string(crate::support::project_file("lessons/assignments/mp3.toml"));
    scratch.write("right.txt", scratch.run(&["run"]).success());
    scratch.write("assignment.toml", format!("{}\n[program]\n{table}", mp3.unwrap()));
    scratch
}

#[cfg(unix)]
#[test]
fn the_assignments_program_is_built_in_a_copy_of_the_folder() {
    let scratch = with_program(
        r#"build = ["cp", "right.txt", "built"]
           run = ["cp", "built", "life.out"]
           output = "life.out""#,
    );
    scratch.write("life.out", "the student's own");
    assert_says(&test_in(&scratch, &[]), 0, &["read from life.out"]);
    assert_eq!(scratch.read("life.out"), "the student's own");
}

#[cfg(unix)]
#[test]
fn an_output_left_from_before_does_not_count() {
    let scratch = with_program("run = [\"true\"]\noutput = \"right.txt\"");
    for args in [&[][..], &["--", "true"]] {
        assert_says(&test_in(&scratch, args), 1, &["it did not write right.txt"]);
    }
}

#[cfg(unix)]
#[test]
fn placeholders_are_filled_in_the_command_and_in_what_is_typed() {
    let scratch = with_program(
        r#"run = ["sh", "-c", "read -r file && test $0 = 12 && grep -c X $file | grep -q 6 && cat right.txt", "{generations}"]
           stdin = "{input}\n""#,
    );
    assert_says(&test_in(&scratch, &[]), 0, &["correct"]);
}

#[cfg(unix)]
#[test]
fn a_failed_build_and_a_crash_are_the_programs_fault() {
    let scratch =
        with_program("build = [\"sh\", \"-c\", \"echo no rule >&2; exit 2\"]\nrun = [\"./life\"]");
    assert_says(&test_in(&scratch, &[]), 1, &["does not compile", "no rule"]);
    let report = test_in(&scratch, &["--format=json"]).json();
    assert_eq!(json!([report["cases"][0]["ended"], report["score"]]), json!(["no-build", 0]));

    let crash = test_in(&scratch, &["--", "sh", "-c", "cat right.txt; kill -KILL $$"]);
    assert_says(&crash, 1, &["it crashed", "SIGKILL", "the boards are right, but then it crashed"]);
    let odd_status = test_in(&scratch, &["--", "sh", "-c", "cat right.txt; exit 10"]);
    assert_says(&odd_status, 0, &["exit status 10"]);
}
