//! `lifeteach test`. The tests that need a compiler or Python are ignored unless asked for.

mod commands;
mod compilers;
mod experiments;
mod languages;
#[cfg(unix)]
mod projects;
mod rare_slips;
#[cfg(unix)]
mod runaways;
mod symptoms;
#[cfg(unix)]
mod transcripts;
#[cfg(unix)]
mod watch;

use std::fs;

use serde_json::{Value, json};

use crate::support::{Outcome, Scratch, project_file};

/// The binary serves as a Life program where no compiler may be needed.
const LIFETEACH: &str = env!("CARGO_BIN_EXE_lifeteach");

/// A program in `tests/fixtures/programs/`, with each first text replaced by its second.
fn program(name: &str, edits: &[(&str, &str)]) -> String {
    let mut text = fs::read_to_string(project_file("tests/fixtures/programs").join(name)).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{name} does not hold {old}");
        text = text.replacen(old, new, 1);
    }
    text
}

/// A folder with that program, and with the assignment that it is for.
fn folder_with(name: &str, edits: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(name, program(name, edits));
    if name != "mp3.f90" {
        scratch.write("assignment.toml", program("lab.toml", &[]));
    }
    scratch
}

/// Runs `test` with time for a busy machine, and holds it to leaving nothing behind.
fn test_in(scratch: &Scratch, args: &[&str]) -> Outcome {
    let names = |scratch: &Scratch| {
        let entries = fs::read_dir(scratch.path("")).unwrap();
        entries.map(|entry| entry.unwrap().file_name()).collect::<std::collections::BTreeSet<_>>()
    };
    let (before, temp) = (names(scratch), Scratch::new());
    let mut command = scratch.command(&[&["test", "--timeout", "300"], args].concat());
    let outcome = Outcome::of(command.env("TMPDIR", temp.path("")));
    assert_eq!((names(scratch), names(&temp).len()), (before, 0), "{outcome:#?}");
    outcome
}

/// The id and the parts of each mistake, for each diagnosis of the program in `file`.
fn diagnoses(scratch: &Scratch, file: &str) -> Value {
    let report = test_in(scratch, &[file, "--format=json"]).json();
    let mistakes = |diagnosis: &Value| -> Vec<Value> {
        let mistakes = diagnosis["mistakes"].as_array().unwrap().iter();
        mistakes.map(|mistake| json!([mistake["id"], mistake["parts"]])).collect()
    };
    report["diagnoses"].as_array().unwrap().iter().map(mistakes).collect()
}

/// The report with its lines joined, so that a phrase is found wherever it was broken.
#[track_caller]
fn assert_says(outcome: &Outcome, status: i32, phrases: &[&str]) {
    let text = outcome.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(text.contains(phrase), "no `{phrase}` in\n{}{}", outcome.stderr, outcome.stdout);
    }
    assert_eq!(outcome.status, status, "{outcome:#?}");
}

#[cfg(unix)]
#[track_caller]
fn wait_until(what: &str, condition: impl Fn() -> bool) {
    use std::time::{Duration, Instant};

    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < Duration::from_secs(120), "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
