//! `lifeteach check`: verdicts, messages and formats.

use std::fs;
use std::process::Stdio;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{Outcome, Scratch, lifeteach, project_file};

/// A folder in which `mp3ou.out` is this fixture.
pub fn with_output(fixture: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("mp3ou.out", fs::read(project_file(&format!("tests/fixtures/{fixture}"))).unwrap());
    scratch
}

fn with_right_output() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mp3ou.out", lifeteach(&["run"]).success());
    scratch
}

/// Each case of `fixtures/mistakes/expected.json`, in a folder with its assignment.
fn mistake_cases() -> Vec<(Value, Scratch)> {
    let read =
        |name: &str| fs::read(project_file(&format!("tests/fixtures/mistakes/{name}"))).unwrap();
    let cases: Vec<Value> = serde_json::from_slice(&read("expected.json")).unwrap();
    let set_up = |case: Value| {
        let scratch = with_output(&format!("mistakes/{}", case["file"].as_str().unwrap()));
        if let Some(assignment) = case["assignment"].as_str() {
            scratch.write("assignment.toml", read(assignment));
        }
        (case, scratch)
    };
    cases.into_iter().map(set_up).collect()
}

#[test]
fn each_example_gets_its_verdict_its_first_wrong_cells_and_its_mistakes() {
    for (case, scratch) in mistake_cases() {
        let outcome = scratch.run(&["check", "mp3ou.out", "--format", "json"]);
        let report = outcome.json();
        assert_eq!(
            (&report["schema"], &report["verdict"]),
            (&json!(1), &case["verdict"]),
            "{case}"
        );
        assert_eq!(outcome.status, i32::from(case["verdict"] == "incorrect"), "{case}");
        if let Some(first_wrong) = case.get("first_wrong") {
            assert_eq!(&report["first_wrong"], first_wrong, "{case}");
        }
        let best = report["diagnoses"][0]["mistakes"].as_array().cloned().unwrap_or_default();
        let mut ids: Vec<&str> =
            best.iter().map(|mistake| mistake["id"].as_str().unwrap()).collect();
        ids.sort();
        assert_eq!(json!(ids), case["mistakes"], "{case}");
        assert_eq!(report["cut_short"], false, "{case}");
        assert!(
            report["notes"].to_string().contains(case["says"].as_str().unwrap_or("")),
            "{case}"
        );
    }
}

#[test]
fn each_message_reads_as_it_should_and_fits_80_columns() {
    let printing = [
        "start-missing",
        "one-too-few",
        "crashed",
        "whole-array",
        "interior-only",
        "ghost-ring",
        "border-never-set",
    ];
    let printing =
        printing.map(|name| (name.to_owned(), with_output(&format!("printing/{name}.out"))));
    let name = |case: &Value| case["file"].as_str().unwrap().replace(".out", "");
    let mistakes = mistake_cases().into_iter().map(|(case, scratch)| (name(&case), scratch));
    let mut messages = String::new();
    for (name, scratch) in mistakes.chain(printing) {
        let report = scratch.run(&["check", "mp3ou.out"]).stdout;
        assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
        // The boards are left to the snapshot of a whole report.
        let words = report.split("\n\n").filter(|section| !section.contains("yours, from line"));
        messages += &format!("==== {name}\n{}\n", words.collect::<Vec<_>>().join("\n"));
    }
    assert_snapshot!(messages);
}

#[test]
fn a_whole_report() {
    assert_snapshot!(with_output("mistakes/in-place.out").run(&["check", "mp3ou.out"]).stdout);
}

#[test]
fn all_shows_every_wrong_generation() {
    let report = with_output("mistakes/in-place.out").run(&["check", "mp3ou.out", "--all"]).stdout;
    assert_eq!(report.matches("yours, from line").count(), 12);
    assert!(!report.contains("--all"));
}

#[test]
fn a_large_board_is_shown_around_the_wrong_cell() {
    let scratch = Scratch::new();
    let flags = ["--pattern", "acorn", "--size", "120x150", "--gens", "3"];
    scratch.write(
        "big.out",
        lifeteach(&[&["run", "--rule", "B3/S234"], &flags[..]].concat()).success(),
    );
    assert_snapshot!(scratch.run(&[&["check", "big.out"], &flags[..]].concat()).stdout);
}

#[test]
fn the_diff_is_of_the_boards_as_read() {
    assert_snapshot!(
        with_output("mistakes/no-known-cause.out")
            .run(&["check", "mp3ou.out", "--format", "diff"])
            .stdout
    );
    assert_eq!(
        with_output("layouts/logicals.out")
            .run(&["check", "mp3ou.out", "--format", "diff"])
            .success(),
        ""
    );
}

#[test]
fn the_page_stands_alone_and_keeps_a_file_name_as_text() {
    let scratch = with_output("mistakes/in-place.out");
    fs::rename(scratch.path("mp3ou.out"), scratch.path("a&b.out")).unwrap();
    let page = scratch.run(&["check", "a&b.out", "--format", "html"]).stdout;
    assert!(page.contains(r#"data-verdict="incorrect""#) && page.contains("a&amp;b.out"));
    assert!(!page.contains("<script") && !page.contains("stylesheet"));
    assert!(scratch.run(&["check", "a&b.out"]).stdout.contains("lifeteach debug 'a&b.out'"));
}

#[test]
fn standard_input_is_checked_too() {
    let scratch = with_right_output();
    let mut command = scratch.command(&["check", "-"]);
    let report =
        Outcome::of(command.stdin(fs::File::open(scratch.path("mp3ou.out")).unwrap())).success();
    assert!(report.starts_with("standard input: correct"), "{report}");
}

#[test]
fn an_unreadable_file_is_trouble_but_still_gets_its_json() {
    let scratch = Scratch::new();
    scratch.write("mp3ou.out", "");
    assert!(scratch.run(&["check", "mp3ou.out"]).refusal().contains("empty"));
    let outcome = scratch.run(&["check", "mp3ou.out", "--format", "json"]);
    assert_eq!((outcome.status, &outcome.json()["verdict"]), (2, &json!("unreadable")));
}

#[test]
fn a_missing_file_or_a_folder_is_refused() {
    assert_snapshot!(lifeteach(&["check", "mp3ou.out"]).refusal() + &lifeteach(&["check", "."]).refusal(), @r"
    error: there is no file mp3ou.out. Check its name, and which folder you are in.
    error: . is a folder. Name a file inside it.
    ");
}

#[test]
fn color_follows_the_flag_and_then_the_environment() {
    let scratch = with_right_output();
    let is_colored = |flag: &str, variables: &[&str]| {
        let mut command = scratch.command(&["check", "mp3ou.out", "--color", flag]);
        Outcome::of(command.envs(variables.iter().map(|name| (name, "1"))))
            .success()
            .contains('\x1b')
    };
    assert!(!is_colored("auto", &[]));
    assert!(is_colored("auto", &["CLICOLOR_FORCE"]));
    assert!(!is_colored("auto", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(is_colored("always", &["NO_COLOR"]));
    assert!(!is_colored("never", &["CLICOLOR_FORCE"]));
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let scratch = with_output("mistakes/in-place.out");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = Outcome::of(scratch.command(&["check", "mp3ou.out"]).stdout(Stdio::from(writer)));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (1, ""));
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(lifeteach(&["completions", shell]).success().contains("explain"), "{shell}");
    }
}
