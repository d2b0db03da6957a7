//! The autograder's scripts, in a folder laid out as Gradescope's documentation describes.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::Value;

use crate::grade::{PROGRAM, THREE_CASES, mp3_with, right, wrong};
use crate::support::{Outcome, Scratch, project_file};

/// The zip unpacked, with `keys` added to its assignment.
fn autograder(keys: &str) -> Scratch {
    let root = Scratch::new();
    root.write("source/assignment.toml", mp3_with(keys));
    for script in ["source/setup.sh", "source/run_autograder", "run_autograder"] {
        let original =
            format!("templates/grade/gradescope/{}", script.trim_start_matches("source/"));
        root.write(script, fs::read(project_file(&original)).unwrap());
    }
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_lifeteach"), root.path("source/lifeteach"))
        .unwrap();
    fs::create_dir(root.path("submission")).unwrap();
    root
}

fn run(root: &Scratch, script: &str) -> Outcome {
    Outcome::of(Command::new("bash").arg(root.path(script)).current_dir(root.path("")))
}

fn results(keys: &str, upload: &[(&str, &[u8])]) -> Value {
    let root = autograder(keys);
    for (name, contents) in upload {
        root.write(&format!("submission/{name}"), contents);
    }
    run(&root, "source/setup.sh").success();
    run(&root, "run_autograder").success();
    serde_json::from_str(&root.read("results/results.json")).unwrap()
}

#[test]
fn a_right_output_gets_full_marks() {
    let results = results("", &[("life.f90", PROGRAM), ("my run/out.txt", right())]);
    assert_eq!(
        (&results["score"], &results["tests"][0]["status"]),
        (&100.0.into(), &"passed".into())
    );
}

#[test]
fn a_wrong_output_gets_the_report_and_the_rubrics_points() {
    let own_rubric = mp3_with("[rubric.costs]\nin-place = 0\n");
    let upload = [
        ("mp3ou.out", wrong()),
        ("expected.out", right()),
        ("assignment.toml", own_rubric.as_bytes()),
    ];
    let results = results("[rubric]\npoints = 10\n", &upload);
    assert_eq!((&results["score"], &results["tests"][1]["max_score"]), (&7.5.into(), &10.0.into()));
    assert_eq!(results["tests"][0]["status"], "failed");
    let report = results["tests"][0]["output"].as_str().unwrap();
    assert!(report.contains("Likely cause") && !report.contains('\x1b'), "{report}");
}

#[test]
fn check_prints_the_same_results() {
    let scratch = Scratch::new();
    let outcome =
        scratch.write("mp3ou.out", wrong()).run(&["check", "mp3ou.out", "--format", "gradescope"]);
    assert_eq!(outcome.json(), results("", &[("mp3ou.out", wrong())]));
}

#[test]
fn each_level_reveals_its_share_and_no_more() {
    for (rank, level) in
        ["verdict", "first-wrong-cell", "diagnosis", "everything"].iter().enumerate()
    {
        let results = results(&format!("feedback = \"{level}\"\n"), &[("mp3ou.out", wrong())]);
        for (sign, from) in [("failed", 0), ("(4,3)", 1), ("Likely cause", 2), ("expected", 3)] {
            assert_eq!(
                results.to_string().contains(sign),
                rank >= from,
                "{sign} at the level {level}"
            );
        }
        assert_eq!(results["tests"][0].get("score"), None);
        assert_eq!(results["tests"][1]["visibility"] == "visible", rank >= 2, "{level}");
    }
}

#[test]
fn an_upload_without_boards_is_told_what_to_do() {
    let empty = results("", &[("mp3ou.out", b"")]);
    assert!(empty["tests"][0]["output"].as_str().unwrap().contains("The file is empty."));
    for upload in [&[][..], &[("life.f90", PROGRAM)]] {
        let results = results("", upload);
        assert_eq!(results["score"], 0);
        assert!(results["output"].as_str().unwrap().starts_with("No output was found."));
    }
}

#[test]
fn a_faulty_assignment_fails_the_setup_and_blames_no_student() {
    let root = autograder("colour = 3\n");
    let setup = run(&root, "source/setup.sh");
    assert!(setup.status != 0 && setup.stderr.contains("colour"), "{setup:?}");
    run(root.write("submission/mp3ou.out", right()), "run_autograder").success();
    assert!(root.read("results/results.json").contains("The autograder failed"));
}

/// Reads its start, and plays Life in which an organism survives with the sums in `SURVIVES`.
const LIFE: &str = r#"
rows, cols = map(int, input().split())
board = {(r, c) for r in range(rows) for c, mark in enumerate(input()) if mark == "X"}
for generation in range(7):
    for r in range(rows):
        print("".join("X" if (r, c) in board else "." for c in range(cols)))
    print()
    near = lambda r, c: sum((r + a, c + b) in board for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)
    board = {(r, c) for r in range(rows) for c in range(cols) if near(r, c) in (SURVIVES if (r, c) in board else [3])}
"#;

/// The autograder that runs programs, in a folder that anyone may enter and write in.
fn program_autograder(keys: &str) -> Scratch {
    let root = autograder("");
    root.write("source/assignment.toml", THREE_CASES.to_owned() + keys);
    root.write("source/compilers.txt", "\u{feff}# For Life\r\n");
    fs::create_dir(root.path("results")).unwrap();
    for folder in ["", "source", "results"] {
        fs::set_permissions(root.path(folder), fs::Permissions::from_mode(0o777)).unwrap();
    }
    run(&root, "source/setup.sh").success();
    root
}

fn graded(root: &Scratch) -> Value {
    run(root, "run_autograder").success();
    serde_json::from_str(&root.read("results/results.json")).unwrap()
}

fn field_of_tests(results: &Value, field: &str) -> Vec<String> {
    let tests = results["tests"].as_array().unwrap_or_else(|| panic!("{results}"));
    tests.iter().map(|test| test[field].to_string().replace('"', "")).collect()
}

#[test]
#[ignore = "needs root and Python"]
fn a_program_gets_one_result_for_each_case() {
    let root = program_autograder("");
    root.write("submission/lab 5/life.py", format!("SURVIVES = [2, 3]{LIFE}"));
    root.write("submission/assignment.toml", mp3_with(""));
    let results = graded(&root);
    assert_eq!(field_of_tests(&results, "name"), ["glider", "pentomino", "secret"]);
    assert_eq!(field_of_tests(&results, "score"), ["10.0", "5.0", "5.0"]);
    assert_eq!(field_of_tests(&results, "visibility"), ["visible", "visible", "hidden"]);

    root.write("submission/lab 5/life.py", format!("SURVIVES = [2]{LIFE}"));
    assert_eq!(graded(&root)["score"], 15.0);
    root.write("submission/old.py", "");
    root.write("submission/a\"b.txt", "");
    let told = graded(&root)["output"].as_str().unwrap().to_owned();
    assert!(told.contains("ab.txt, assignment.toml, life.py, old.py.") && told.ends_with(": 2."));
}

#[test]
#[ignore = "needs root and Python"]
fn a_program_finds_the_files_beside_it_but_brings_no_assignment() {
    let root = program_autograder("");
    let laws = "SURVIVES = eval(open('data/laws.txt').read())";
    root.write("submission/lab/life.py", format!("{laws}{LIFE}"));
    root.write("submission/lab/data/laws.txt", "[2, 3]");
    assert_eq!(graded(&root)["score"], 20.0);

    for name in ["assignment.toml", "lessons/assignments/mp3.toml"] {
        root.write(&format!("submission/lab/{name}"), THREE_CASES);
    }
    fs::remove_file(root.path("source/assignment.toml")).unwrap();
    assert_eq!(field_of_tests(&graded(&root), "name"), ["Machine Problem 3"]);
}

#[test]
#[ignore = "needs root and Python"]
fn a_project_is_run_as_the_assignment_says_with_the_instructors_files() {
    let root = program_autograder("\n[program]\nrun = [\"python3\", \"main.py\"]\n");
    root.write("source/provided/main.py", format!("from laws import SURVIVES{LIFE}"));
    root.write("submission/lab5/laws.py", "SURVIVES = [2, 3]").write("submission/lab5/main.py", "");
    assert_eq!(graded(&root)["score"], 20.0);
}

#[test]
#[ignore = "needs root, Python and gcc"]
fn a_program_cannot_read_the_hidden_cases_or_write_the_results() {
    let root = program_autograder("");
    let (cases, results) = (root.path("source/assignment.toml"), root.path("results/mine.json"));
    // It plays Life only if both are refused.
    let program = format!(
        "import os\nassert os.getuid() != 0\nfor path, mode in [({cases:?}, 'r'), ({results:?}, 'w')]:\n\
         \x20try: open(path, mode); raise SystemExit\n except PermissionError: pass\n\
         SURVIVES = [2, 3]{LIFE}"
    );
    root.write("submission/life.py", program);
    assert_eq!(graded(&root)["score"], 20.0);
    assert!(!results.exists());

    fs::remove_file(root.path("submission/life.py")).unwrap();
    root.write("submission/life.c", format!("#include {cases:?}\n"));
    let results = graded(&root);
    let report = &field_of_tests(&results, "output")[0];
    assert!(results["score"] == 0.0 && report.contains("Permission denied"), "{results}");
}

#[test]
#[ignore = "needs root and Python"]
fn an_editors_hidden_folder_holds_no_second_source() {
    let root = program_autograder("");
    root.write("submission/life.py", format!("SURVIVES = [2, 3]{LIFE}"));
    root.write("submission/.ipynb_checkpoints/life-checkpoint.py", "");
    assert_eq!(graded(&root)["score"], 20.0);
}

#[test]
#[ignore = "needs root and Python"]
fn a_project_is_built_afresh_and_a_misnamed_program_is_the_students_to_mend() {
    let root = program_autograder("\n[program]\nbuild = [\"./build\"]\nrun = [\"./life\"]\n");
    let script = format!("#!/usr/bin/env python3\nSURVIVES = [2, 3]{LIFE}");
    root.write("submission/life.txt", script).write("submission/life", b"\x7fELF, left over");
    root.write("submission/build", "#!/bin/sh\n[ -e life ] || cp -p life.txt life");
    assert_eq!(graded(&root)["score"], 20.0);

    root.write("submission/build", "#!/bin/sh\ncp life.txt gol");
    let report = &field_of_tests(&graded(&root), "output")[0];
    assert!(report.contains("runs ./life, and the build has made no such program"), "{report}");
}
