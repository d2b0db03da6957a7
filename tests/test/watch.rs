//! `--watch`.

use std::fs::{self, File};

use super::runaways::signal;
use super::{folder_with, program, wait_until};

#[test]
#[ignore = "needs Python"]
fn each_save_is_tested_and_compared_with_the_last() {
    let no_births = ("total == 3 or", "total == 3 and board[row][col] or");
    let no_survival = (" or total == 2 and board[row][col] == 1", "");
    let scratch = folder_with("life.py", &[no_births]);
    let log = File::create(scratch.path("log")).unwrap();
    let mut command =
        scratch.command(&["test", "life.py", "--watch", "--case=glider", "--timeout=300"]);
    let mut child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
    let wait_for_run = |number: usize| {
        wait_until("it has run", || scratch.read("log").matches("Watching").count() == number);
    };

    wait_for_run(1);
    let saves = [
        (&[no_births, ("import", "# A comment.\nimport")][..], "the same boards"),
        (&[no_survival], "a new first wrong cell, (4,4) in generation 1"),
        (&[], "mended"),
    ];
    for (number, (edits, _)) in (2..).zip(saves) {
        // Saved as editors do, so that no run sees half a file.
        scratch.write("draft", program("life.py", edits));
        fs::rename(scratch.path("draft"), scratch.path("life.py")).unwrap();
        wait_for_run(number);
    }
    assert!(signal("INT", &child.id().to_string()));
    assert_eq!(child.wait().unwrap().code(), Some(0));

    let log = scratch.read("log");
    let changes: Vec<_> = log.split("Since the last run: ").skip(1).collect();
    assert_eq!(changes.len(), saves.len(), "{log}");
    for (change, (_, expected)) in changes.iter().zip(saves) {
        assert!(change.starts_with(expected), "{change}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_change_is_told_though_the_case_to_mend_first_prints_as_before() {
    let crash = ("for generation", "assert board[1][2] == 0\nfor generation");
    let no_births = ("total == 3 or", "total == 3 and board[row][col] or");
    let no_survival = (" or total == 2 and board[row][col] == 1", "");
    let scratch = folder_with("life.py", &[crash, no_births]);
    let log = File::create(scratch.path("log")).unwrap();
    let mut command = scratch.command(&["test", "life.py", "--watch", "--timeout=300"]);
    let mut child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
    wait_until("it has run", || scratch.read("log").contains("First run: it crashed"));
    scratch.write("draft", program("life.py", &[crash, no_survival]));
    fs::rename(scratch.path("draft"), scratch.path("life.py")).unwrap();
    wait_until("it has run again", || scratch.read("log").contains("Since the last run"));
    assert!(signal("INT", &child.id().to_string()));
    child.wait().unwrap();
    assert!(scratch.read("log").contains("Since the last run: in case pentomino, "));
}

#[test]
#[ignore = "needs Python"]
fn a_save_stops_a_run_that_never_ends() {
    let scratch = folder_with("life.py", &[("import", "while True: pass\nimport")]);
    let log = File::create(scratch.path("log")).unwrap();
    let mut command = scratch.command(&["test", "life.py", "--watch", "--timeout=3000"]);
    let mut child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
    wait_until("it runs", || scratch.read("log").contains("life.py"));
    scratch.write("draft", program("life.py", &[]));
    fs::rename(scratch.path("draft"), scratch.path("life.py")).unwrap();
    wait_until("it has run again", || scratch.read("log").contains("correct"));
    assert!(signal("INT", &child.id().to_string()));
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
#[ignore = "needs Python"]
fn a_data_file_is_watched_and_a_faulty_assignment_sets_the_status() {
    let scratch = folder_with("life.py", &[("import", "assert open('key.txt').read()\nimport")]);
    scratch.write("key.txt", "");
    let log = File::create(scratch.path("log")).unwrap();
    let mut command = scratch.command(&["test", "life.py", "--watch", "--timeout=300"]);
    let mut child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
    let wait_for_run = |number: usize| {
        wait_until("it has run", || scratch.read("log").matches("Watching").count() == number);
    };
    wait_for_run(1);
    for (number, name) in (2..).zip(["key.txt", "assignment.toml"]) {
        scratch.write("draft", "bad =");
        fs::rename(scratch.path("draft"), scratch.path(name)).unwrap();
        wait_for_run(number);
    }
    assert!(signal("INT", &child.id().to_string()));
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(scratch.read("log").contains("Since the last run: mended"));
}
