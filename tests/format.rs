//! Right boards in the wrong layout get a list of things to change before they are handed in.

use serde_json::Value;

use crate::support::{Outcome, Scratch, lifeteach};

const BLINKER: &str =
    "rows = 3\ncols = 3\nborder = \"dead\"\ngenerations = 1\ncells = [[2, 1], [2, 2], [2, 3]]\n";
const BOARDS: &str = "Generation 0\n...\nXXX\n...\nGeneration 1\n.X.\n.X.\n.X.\n";

/// The built-in assignment's boards, with each row put through `print`.
fn mp3(print: impl Fn(&str) -> String) -> String {
    let line =
        |line: &str| if line.starts_with('.') { print(line) } else { line.to_owned() } + "\n";
    lifeteach(&["run"]).success().lines().map(line).collect()
}

fn check(output: &str, assignment: Option<&str>, format: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch.write("life.out", output).write("expected.txt", BOARDS);
    scratch.write("own.toml", assignment.unwrap_or(""));
    let name = if assignment.is_some() { "own.toml" } else { "mp3" };
    scratch.run(&["check", "life.out", "--assignment", name, "--format", format])
}

fn ids(report: &Value) -> Vec<&str> {
    report["format"].as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap()).collect()
}

fn exact(required: bool) -> String {
    format!("{BLINKER}[format]\nrequired = {required}\n[[case]]\nname = \"blinker\"\nexact = \"expected.txt\"\n")
        .replace("cells = [[2, 1], [2, 2], [2, 3]]\n", "")
        + "cells = [[2, 1], [2, 2], [2, 3]]\n"
}

#[test]
fn each_shortfall_is_listed_apart_from_the_verdict() {
    let cells = |dead: &'static str, alive: &'static str, joint: &'static str| {
        mp3(|row| {
            row.chars().map(|c| if c == 'X' { alive } else { dead }).collect::<Vec<_>>().join(joint)
        })
    };
    let with_line = |line: &str| {
        cells(".", "X", "").replace("Generation 3\n", &format!("{line}\nGeneration 3\n"))
    };
    let outputs = [
        (cells(".", "X", ""), vec![]),
        (cells(".", "X", " "), vec![]),
        (with_line("Population: 10"), vec![]),
        (cells("X", ".", ""), vec!["exchanged-symbols"]),
        (cells(".", "x", ""), vec!["other-symbols"]),
        (cells("78", "120", ""), vec!["other-symbols"]),
        (cells(".", "7", " "), vec!["other-symbols"]),
        (cells(".", "X", "\n"), vec!["row-per-line"]),
        (cells("0", "1", "\n"), vec!["other-symbols", "row-per-line"]),
        (with_line("DEBUG: in step"), vec!["debug-lines"]),
        (with_line("i=3 j=4 n=2\ni=3 j=5 n=3\ni=3 j=6 n=1"), vec!["debug-lines"]),
    ];
    for (output, expected) in outputs {
        let report = check(&output, None, "json").json();
        assert_eq!(
            (report["verdict"].as_str(), ids(&report)),
            (Some("correct"), expected),
            "{output}"
        );
    }
}

#[test]
fn the_list_as_a_student_reads_it() {
    let output = mp3(|row| row.replace('.', "46").replace('X', "88")) + "got here\n";
    let report = check(&output, None, "text").success().replace("\n    ", " ");
    for said in ["Before you hand in:", "codes of characters", "left over from debugging"] {
        assert!(report.contains(said), "{report}");
    }
}

#[test]
fn an_assignment_with_no_format_asks_for_none() {
    let output = BOARDS.replace('X', "#") + "DEBUG\n";
    assert_eq!(ids(&check(&output, Some(BLINKER), "json").json()), [""; 0]);
}

#[test]
fn a_required_format_makes_right_boards_incorrect() {
    let assignment = format!("{BLINKER}[format]\nalive = \"#\"\nrequired = true\n");
    let outcome = check(BOARDS, Some(&assignment), "text");
    assert_eq!(outcome.status, 1);
    insta::assert_snapshot!(outcome.stdout);
    assert_eq!(check(&BOARDS.replace('X', "#"), Some(&assignment), "text").status, 0);
}

#[test]
fn an_exact_text_is_the_same_with_other_line_ends() {
    for output in [BOARDS.to_owned(), format!("\u{feff}{}", BOARDS.replace('\n', "\r\n"))] {
        let report = check(&output, Some(&exact(true)), "json").json();
        assert_eq!((report["verdict"].as_str(), ids(&report)), (Some("correct"), vec![]));
    }
}

#[test]
fn the_diff_shows_invisible_differences() {
    let output = BOARDS.replace("XXX", "XXX ").replace("Generation 1", "Generation\t1");
    let report = check(output.trim_end(), Some(&exact(false)), "json").json();
    assert_eq!((ids(&report), &report["format"][0]["line"]), (vec!["exact"], &Value::from(3)));
    insta::assert_snapshot!(check(output.trim_end(), Some(&exact(false)), "text").success());
}

#[test]
fn wrong_boards_get_no_diff_to_copy_from() {
    let report = check(&BOARDS.replace(".X.", "..."), Some(&exact(true)), "json").json();
    assert_eq!((report["verdict"].as_str(), ids(&report)), (Some("incorrect"), vec![]));
}
