//! `lifeteach grade`, and what its tests share.

mod adjustments;
mod cases;
mod choice;
mod downloads;
mod exports;
mod feedback;
mod gradebooks;
mod limits;
mod overview;
mod results;
mod rubric;
mod term;

use std::fs;
use std::io::{Cursor, Write};
use std::sync::LazyLock;

use serde_json::Value;
use zip::write::SimpleFileOptions;

#[cfg(unix)]
pub use self::cases::THREE_CASES;
use crate::support::{Scratch, lifeteach, project_file};

pub const PROGRAM: &[u8] = b"program life\nimplicit none\nend program\n";

type Files<'a> = [(&'a str, &'a [u8])];

/// The output of a right program.
pub fn right() -> &'static [u8] {
    static RIGHT: LazyLock<String> = LazyLock::new(|| lifeteach(&["run"]).success());
    RIGHT.as_bytes()
}

/// The output of a program that updates in place.
pub fn wrong() -> &'static [u8] {
    static WRONG: LazyLock<Vec<u8>> = LazyLock::new(|| mistaken("in-place"));
    &WRONG
}

pub fn mistaken(name: &str) -> Vec<u8> {
    fs::read(project_file(&format!("tests/fixtures/mistakes/{name}.out"))).unwrap()
}

/// The assignment file of `mp3` with more `keys`.
pub fn mp3_with(keys: &str) -> String {
    fs::read_to_string(project_file("lessons/assignments/mp3.toml")).unwrap() + keys
}

/// A name that ends in `/` is a folder.
fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        if name.ends_with('/') {
            zip.add_directory(*name, SimpleFileOptions::default()).unwrap();
        } else {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(contents).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// A scratch folder with `files` in `class/`.
fn class(files: &Files) -> Scratch {
    let scratch = Scratch::new();
    for (name, contents) in files {
        if name.ends_with('/') {
            fs::create_dir_all(scratch.path(&format!("class/{name}"))).unwrap();
        } else {
            scratch.write(&format!("class/{name}"), contents);
        }
    }
    scratch
}

/// Grades `path` into `out/`, and returns the summary.
#[track_caller]
fn grade(scratch: &Scratch, path: &str, flags: &[&str]) -> Value {
    let outcome =
        scratch.run(&[&["grade", path, "--out", "out", "--format", "json"], flags].concat());
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    outcome.json()
}

/// Each row of `out/grades.csv`, as the cells under `headings` apart by `|`.
fn sheet(scratch: &Scratch, headings: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_path(scratch.path("out/grades.csv")).unwrap();
    let all = reader.headers().unwrap().clone();
    let column = |heading| all.iter().position(|known| known == heading).unwrap();
    let cells = |row: csv::StringRecord| {
        headings.split('|').map(|heading| &row[column(heading)]).collect::<Vec<_>>().join("|")
    };
    reader.records().map(|row| cells(row.unwrap())).collect()
}

/// A page without its styles, which name every mark whether it is used or not.
fn body(scratch: &Scratch, page: &str) -> String {
    scratch.read(&format!("out/{page}")).split_once("</style>").unwrap().1.to_owned()
}

/// The right boards as `change` leaves them.
fn edited(change: impl FnOnce(&mut Vec<Vec<String>>)) -> Vec<u8> {
    let run = lifeteach(&["run", "--format", "json"]).json();
    let rows = |board: &Value| serde_json::from_value(board["rows"].clone()).unwrap();
    let mut boards = run["boards"].as_array().unwrap().iter().map(rows).collect();
    change(&mut boards);
    boards.iter().map(|rows| rows.join("\n") + "\n\n").collect::<String>().into_bytes()
}

/// Each name in `out/feedback.zip`, with the student whose page it holds.
fn handed_back(scratch: &Scratch) -> Vec<String> {
    let file = fs::File::open(scratch.path("out/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let count = zip.len();
    let member = |index| {
        let member = zip.by_index(index).unwrap();
        let name = member.name().unwrap().into_owned();
        let page = std::io::read_to_string(member).unwrap();
        let student = page.split_once("<bdi>").unwrap().1.split_once('<').unwrap().0;
        format!("{name}: {student}")
    };
    (0..count).map(member).collect()
}

/// Each unused file as `file: reason`.
fn unused(summary: &Value) -> Vec<String> {
    let line = |file: &Value| {
        format!("{}: {}", file["file"].as_str().unwrap(), file["reason"].as_str().unwrap())
    };
    summary["unused"].as_array().unwrap().iter().map(line).collect()
}
