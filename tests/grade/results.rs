//! The output folder: what is in it, and what a second or an interrupted run does to it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::*;
use crate::support::Outcome;

const ARGS: [&str; 4] = ["grade", "class", "--out", "out"];

fn files_below(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let contents = |path: PathBuf| {
        if path.is_dir() {
            files_below(&path)
        } else {
            [(path.clone(), fs::read(path).unwrap())].into()
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| contents(entry.unwrap().path())).collect()
}

fn small_class() -> Scratch {
    class(&[
        ("a/mp3ou.out", right()),
        ("a/life.f90", PROGRAM),
        ("b/mp3ou.out", wrong()),
        ("c/mp3ou.out", &mistaken("start-typo")),
        ("d/mp3ou.out", b""),
        ("e/life.f90", PROGRAM),
    ])
}

#[test]
fn the_summary_and_the_sheet() {
    let scratch = small_class();
    scratch
        .write("export.csv", "Student,ID,SIS Login ID,Life (7)\nStudent B,2,b,\nStudent F,6,f,\n");
    let printed = scratch.run(&[&ARGS[..], &["--gradebook", "export.csv"]].concat()).success();
    insta::assert_snapshot!(printed.replace('\\', "/") + "\n" + &scratch.read("out/grades.csv"));
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    let scratch = small_class();
    let [one, many] = ["1", "8"].map(|threads| {
        let printed =
            Outcome::of(scratch.command(&ARGS).env("RAYON_NUM_THREADS", threads)).success();
        let files = files_below(&scratch.path("out"));
        fs::remove_dir_all(scratch.path("out")).unwrap();
        (printed, files)
    });
    assert!(one == many);
}

#[test]
fn a_second_run_replaces_its_own_files_only() {
    let scratch = small_class();
    scratch.run(&ARGS).success();
    scratch.write("out/feedback/notes.txt", "mine").write("class/b/mp3ou.out", right());
    fs::remove_dir_all(scratch.path("class/c")).unwrap();
    scratch.run(&ARGS).success();
    assert_eq!(sheet(&scratch, "student|score"), ["a|100", "b|100", "d|", "e|"]);
    assert!(!scratch.path("out/feedback/c.html").exists());
    assert_eq!(scratch.read("out/feedback/notes.txt"), "mine");

    scratch.write("out/grades.csv", "corrected by hand").write("class/b/mp3ou.out", wrong());
    let before = files_below(&scratch.path("out"));
    assert!(scratch.run(&ARGS).refusal().contains("grades.csv has been edited"));
    assert!(files_below(&scratch.path("out")) == before);
}

#[test]
fn results_among_the_submissions_are_not_graded() {
    let scratch = small_class();
    for out in ["class/results", "class/results", "class/more/results"] {
        let outcome = scratch.run(&["grade", "class", "--out", out, "--format", "json"]);
        assert_eq!(outcome.json()["students"].as_array().unwrap().len(), 5, "{out}");
    }
    assert!(
        scratch.run(&["grade", "class", "--out", "class/."]).refusal().contains("of their own")
    );
}

#[test]
fn a_students_folder_is_no_place_for_the_results() {
    let scratch = small_class();
    fs::create_dir(scratch.path("class/f")).unwrap();
    let before = files_below(&scratch.path("class"));
    for out in ["class/b", "class/e", "class/f"] {
        assert!(
            scratch.run(&["grade", "class", "--out", out]).refusal().contains("holds a submission")
        );
        assert!(files_below(&scratch.path("class")) == before);
    }

    // A student whose folder has results in it all the same is still graded.
    scratch.write("class/b/.lifeteach/grade", "").write("class/b/grades.csv", "student");
    grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "student|score")[1], "b|75");
}

#[test]
fn excel_gets_a_sheet_of_its_own() {
    let scratch = class(&[("élève.out", wrong())]);
    grade(scratch.write("assignment.toml", mp3_with("[rubric]\npoints = 20")), "class", &[]);
    assert!(
        scratch
            .read("out/grades.csv")
            .starts_with("student,file,verdict,score,mistakes,id,late,look,page\n")
    );
    let excel = scratch.read("out/grades-excel.csv");
    assert!(
        excel.starts_with("\u{feff}student,")
            && excel
                .contains("\nélève,élève.out,incorrect,75,in-place,,,,feedback/élève.html,15,75,"),
        "{excel}"
    );
}

#[test]
fn an_interrupted_run_loses_nothing() {
    let scratch = small_class();
    scratch.run(&ARGS).success();
    let before = files_below(&scratch.path("out"));
    for number in 0..2000 {
        scratch.write(&format!("large/{number}.out"), wrong());
    }
    let mut run = scratch.command(&["grade", "large", "--out", "out"]).spawn().unwrap();
    let staging = scratch.path("out/.lifeteach/staging");
    while !staging.join("2").exists() {
        assert_eq!(run.try_wait().unwrap(), None, "it ended before it could be interrupted");
        std::thread::yield_now();
    }
    run.kill().unwrap();
    run.wait().unwrap();

    let mut after = files_below(&scratch.path("out"));
    after.retain(|path, _| !path.starts_with(&staging));
    assert!(after == before);
    scratch.run(&ARGS).success();
    assert!(files_below(&scratch.path("out")) == before);
}
