//! `check` reads right answers in any layout, and says what keeps it from reading the rest.

use std::fmt::Write;
use std::fs;

use serde_json::Value;

use crate::support::{Scratch, lifeteach, project_file};

/// The names of the outputs in a folder of fixtures.
fn outputs(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project_file(&format!("tests/fixtures/{folder}"))).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name.ends_with(".out")).collect();
    names.sort();
    names
}

fn fixture(path: &str) -> String {
    project_file(&format!("tests/fixtures/{path}")).to_str().unwrap().to_owned()
}

/// The exit status and the report.
fn check(file: &str, flags: &[&str]) -> (i32, Value) {
    let outcome = lifeteach(&[&["check", file, "--format", "json"], flags].concat());
    (outcome.status, outcome.json())
}

fn check_text(text: impl AsRef<[u8]>, flags: &[&str]) -> (i32, Value) {
    let scratch = Scratch::new();
    check(scratch.write("life.out", text).path("life.out").to_str().unwrap(), flags)
}

fn plain() -> String {
    fs::read_to_string(fixture("layouts/plain.out")).unwrap()
}

/// The right boards, each on one line with a number before every row.
fn numbered_on_one_line() -> String {
    let text = plain();
    let rows: Vec<&str> = text.lines().map(str::trim).filter(|it| it.starts_with('.')).collect();
    let row = |(number, row): (usize, &&str)| format!(" {number}: {row}");
    rows.chunks(15).map(|rows| (1..).zip(rows).map(row).collect::<String>() + "\n").collect()
}

fn notes(report: &Value) -> Vec<&str> {
    report["notes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|note| note["message"].as_str().unwrap())
        .collect()
}

#[test]
fn every_layout_is_correct() {
    let torus = fixture("layouts/torus.toml");
    let names = outputs("layouts");
    assert_eq!(names.len(), 37);
    for name in names {
        let assignment = if name == "torus.out" { &torus } else { "mp3" };
        let (status, report) =
            check(&fixture(&format!("layouts/{name}")), &["--assignment", assignment]);
        assert_eq!((status, report["verdict"].as_str()), (0, Some("correct")), "{name}");
    }
}

#[test]
fn printing_mistakes_leave_the_boards_readable() {
    let cases = [
        ("border-never-set.out", 13, 15, "unset-print-array"),
        ("crashed.out", 4, 15, "wrong-board-count"),
        ("first-and-last.out", 2, 15, "wrong-board-count"),
        ("ghost-ring.out", 13, 17, "wrong-size"),
        ("interior-only.out", 13, 13, "wrong-size"),
        ("one-too-few.out", 12, 15, "wrong-board-count"),
        ("one-too-many.out", 14, 15, "wrong-board-count"),
        ("start-missing.out", 12, 15, "missing-start"),
        ("whole-array-one-line.out", 13, 15, "transposed"),
        ("whole-array.out", 13, 15, "transposed"),
    ];
    assert_eq!(outputs("printing"), cases.map(|(name, ..)| name));
    for (name, boards, rows, mistake) in cases {
        let (status, report) = check(&fixture(&format!("printing/{name}")), &[]);
        let len = |list: &Value| list.as_array().unwrap().len();
        let found = (status, len(&report["boards"]), len(&report["boards"][0]["rows"]));
        assert_eq!(found, (1, boards, rows), "{name}");
        assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], mistake, "{name}");
    }
}

#[test]
fn a_run_time_error_is_quoted_first() {
    let (_, report) = check(&fixture("printing/crashed.out"), &[]);
    assert!(
        notes(&report)[0].contains("At line 39 of file mp3.f90: Fortran runtime error: Index '0'")
    );
}

#[test]
fn a_refusal_says_what_the_file_looks_like_and_what_to_do() {
    let read = |name: String| (fs::read(fixture(&format!("unreadable/{name}"))).unwrap(), name);
    let damaged = [
        ("a third symbol", plain().replacen("..X.X", "..X.o", 1)),
        ("a row missing", plain().replacen("...XX..........\n", "", 1)),
        ("stars", plain().replace(".", " 0").replace("X", " 1").replacen(" 0 0\n", " 0**\n", 1)),
        ("a numbered row missing", numbered_on_one_line().replacen(" 9: ...............", "", 1)),
        ("an endless loop", "\n".repeat(2_000_000)),
    ];
    let damaged = damaged.map(|(name, text)| (text.into_bytes(), name.to_owned()));
    let mut messages = String::new();
    for (bytes, name) in outputs("unreadable").into_iter().map(read).chain(damaged) {
        let (status, report) = check_text(bytes, &[]);
        assert_eq!((status, report["verdict"].as_str()), (2, Some("unreadable")), "{name}");
        writeln!(messages, "{name}: {}", notes(&report).join(" ")).unwrap();
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn the_user_may_say_which_symbol_is_alive() {
    let text = plain().replace('.', "A").replace('X', "B");
    let (status, report) = check_text(&text, &[]);
    assert_eq!(status, 0);
    assert!(notes(&report).contains(&"Took \"B\" for an organism and \"A\" for an empty cell."));
    assert_eq!(check_text(&text, &["--alive", "B"]).0, 0);
    assert_eq!(check_text(&text, &["--dead", "B"]).0, 1);
}

#[test]
fn reversed_symbols_are_pointed_out() {
    let text = plain().replace('.', "_").replace('X', ".").replace('_', "X");
    let (status, report) = check_text(text, &[]);
    assert_eq!(status, 0);
    assert!(notes(&report)[0].contains("the other way around"));
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let scratch = Scratch::new();
    scratch.write("life.out", plain() + "Fortran runtime error: \x1b]52;c;\x07\x08\u{9b}\n");
    let report = scratch.run(&["check", "life.out"]).stdout;
    assert!(report.contains("runtime error"), "{report}");
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
}

#[test]
fn features_compose_and_nothing_is_dropped() {
    let verdicts = [
        ("boxes-side-by-side.out", "correct", ""),
        ("compiler-errors.out", "unreadable", "compiler's messages"),
        ("extra-narrow-boards.out", "unreadable", "has 14 cells"),
        ("extra-row-side-by-side.out", "unreadable", "there are 16 rows"),
        ("lone-cell-among-blanks.out", "correct", "do not show for certain"),
        ("row-numbers-on-tiny-board.out", "correct", ""),
        ("short-python-script.out", "unreadable", "python3 life.py"),
        ("stars-on-small-board.out", "correct", ""),
        ("stray-past-last-column.out", "unreadable", "past the last column"),
        ("tags-and-sums.out", "correct", "neighbor sums"),
        ("tags-and-wrong-size.out", "incorrect", ""),
        ("third-symbol-in-last-cell.out", "unreadable", "has \"?\""),
        ("utf16-without-mark.out", "unreadable", "byte-order mark"),
    ];
    assert_eq!(outputs("reading"), verdicts.map(|(name, ..)| name));
    for (name, verdict, said) in verdicts {
        let own = fixture(&format!("reading/{}", name.replace(".out", ".toml")));
        let assignment = if fs::exists(&own).unwrap() { &own } else { "mp3" };
        let (_, report) =
            check(&fixture(&format!("reading/{name}")), &["--assignment", assignment]);
        let notes = notes(&report).join("\n");
        assert!(report["verdict"] == verdict && notes.contains(said), "{name}: {notes}");
    }
}

#[test]
fn a_line_is_given_once_in_a_page() {
    let page =
        lifeteach(&["check", &fixture("unreadable/short-row.out"), "--format", "html"]).stdout;
    assert!(page.contains(" has 14 cells") && !page.contains("of the output:</span>"));
}

#[test]
fn a_cell_that_prints_nothing_or_both_symbols_is_told_from_a_loop_bound() {
    for (organism, empty, told) in [
        ("", ".", "an organism prints nothing and an empty cell \".\""),
        ("X ", "", "an organism prints \"X\" and an empty cell nothing"),
        (" * -", " -", "an organism prints \"*-\" and an empty cell \"-\""),
    ] {
        let cell = |cell| if cell == 'X' { organism } else { empty };
        let redraw = |line: &str| match line.contains(['.', 'X']) {
            true => line.replace(' ', "").chars().map(cell).collect::<String>() + "\n",
            false => format!("{line}\n"),
        };
        let (status, report) = check_text(plain().lines().map(redraw).collect::<String>(), &[]);
        assert!(status != 0 && notes(&report)[0].contains(told), "{report}");
        assert_eq!(report["look_at"], serde_json::json!(["print"]));
    }
}

#[test]
fn blank_cells_are_right_with_a_bar_after_each_row_or_a_dot_between_each_two() {
    for (after_cell, after_row) in [("", "|"), (".", "")] {
        let cell = |cell| format!("{}{after_cell}", if cell == 'X' { 'O' } else { ' ' });
        let redraw = |line: &str| match line.contains(['.', 'X']) {
            true => line.replace(' ', "").chars().map(cell).collect::<String>() + after_row + "\n",
            false => "-".repeat(15) + "\n",
        };
        let lines = plain().lines().filter(|line| !line.is_empty()).map(redraw).collect::<String>();
        let (status, report) = check_text(lines, &[]);
        assert_eq!(status, 0, "{report}");
    }
}

#[test]
fn a_print_in_the_wrong_loop_is_told_from_a_loop_bound_and_from_a_wrong_start() {
    let boards: Vec<Vec<String>> = check_text(plain(), &[]).1["boards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|board| serde_json::from_value(board["rows"].clone()).unwrap())
        .collect();
    type Print = fn(&[String]) -> Vec<String>;
    let prints: [(Print, &str); 9] = [
        (
            |rows| rows.iter().map(|row| row.replace('.', "") + ".").collect(),
            "line up with the for",
        ),
        (|rows| rows.iter().map(|row| row.replace('X', "X\n")).collect(), "after each organism"),
        (|rows| rows.iter().map(|row| row.replace('.', ".\n")).collect(), "after each empty cell"),
        (
            |rows| rows.iter().flat_map(|row| (1..=15).map(|to| row[..to].to_owned())).collect(),
            "one cell longer",
        ),
        (|rows| (1..=15).map(|to| rows[..to].concat()).collect(), "one row longer"),
        (
            |rows| vec![rows.iter().map(|it| format!("{}\n{}", &it[..1], &it[1..])).collect()],
            "first cell",
        ),
        (|rows| vec![rows[14].clone()], "one row for each board"),
        (|rows| rows.iter().map(|row| row[14..].to_owned()).collect(), "one cell for each row"),
        // A triangle has lines of the same lengths as a row that grows.
        (
            |rows| (0..15).map(|row| rows[row][..=row].to_owned()).collect(),
            "the bounds of the loop",
        ),
    ];
    for (print, told) in prints {
        for (heading, alive, dead) in [("", "X", "."), ("Next generation", "1 ", "0 ")] {
            let text = boards.iter().map(|rows| format!("{heading}\n{}\n", print(rows).join("\n")));
            let text = text.collect::<String>().replace('X', alive).replace('.', dead);
            let (status, report) = check_text(text, &[]);
            assert!(status == 2 && notes(&report)[0].contains(told), "{told}: {report}");
        }
    }
}

#[test]
fn a_board_that_changes_its_size_is_not_blamed_on_the_printing() {
    let folder = tempfile::tempdir().unwrap();
    let assignment = folder.path().join("wide.toml");
    let keys =
        "rows = 4\ncols = 6\nborder = \"dead\"\ngenerations = 2\ncells = [[2,2],[2,3],[2,4]]\n";
    std::fs::write(&assignment, keys).unwrap();
    let flags = ["--assignment", assignment.to_str().unwrap()];
    let start = "......\n.XXX..\n......\n......\n";
    let turned = "....\n....\nXXX.\n....\n....\n....\n";
    let square = "..X...\n..X...\n..X...\n......\n......\n......\n";
    let runs = [
        (vec![start, turned], "is 6 by 4. So rows and columns are exchanged"),
        (vec![start, turned, start], "is 6 by 4. So rows and columns are exchanged"),
        (vec![start, square, square], "is 6 by 6. Where the new board is made"),
    ];
    for (boards, told) in runs {
        for heading in ["", "Next generation", "Boards"] {
            let text: String = boards.iter().map(|board| format!("{heading}\n{board}")).collect();
            let (status, report) = check_text(text, &flags);
            assert!(status == 2 && notes(&report)[0].contains(told), "{report}");
            assert_eq!(report["look_at"], serde_json::json!(["copy", "loops"]));
        }
    }
    // One board with a row too many, among right ones, shows nothing of how the boards are made.
    // Neither does a row with a third symbol, or a rule of dots.
    let ruled = format!("{start}......\n");
    let spoiled = "......\n......\n......\n.X.?..\n";
    for boards in [[start, square, start], [start, spoiled, spoiled], [start, &ruled, &ruled]] {
        let (_, report) = check_text(boards.join("\n"), &flags);
        assert!(!notes(&report).concat().contains("new board"), "{report}");
    }
    // Under an echo of the input, a run that is all turned keeps its diagnosis.
    let upright = "....\n.X..\n.X..\n.X..\n....\n....\n";
    let (_, report) = check_text([start, upright, turned, upright].join("\n"), &flags);
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "transposed", "{report}");
}

#[test]
fn a_blank_in_the_place_of_a_cell_is_not_blamed_on_a_loop() {
    let spaced = plain().replace('.', ". ").replace('X', "X ");
    for (text, cells, with_blank) in [(plain(), ".X", " X"), (spaced, ". X", "  X")] {
        let at = text.rfind(cells).unwrap();
        let damaged = [&text[..at], with_blank, &text[at + cells.len()..]].concat();
        let (status, report) = check_text(damaged, &[]);
        assert!(status == 2 && notes(&report)[0].contains("has a blank in a board"), "{report}");
    }
}

#[test]
fn a_second_run_in_one_file_is_not_blamed_on_the_steps() {
    let headed: String = plain()
        .split_inclusive("\n\n")
        .enumerate()
        .map(|(number, board)| format!("Step {number}\n{board}"))
        .collect();
    for run in [plain(), headed] {
        let (status, report) = check_text(run.repeat(2), &[]);
        assert!(status == 2 && notes(&report)[0].contains("more than one run"), "{report}");
    }
}

#[test]
fn headings_that_never_count_up_show_no_second_run() {
    let start = plain().split_inclusive("\n\n").next().unwrap().to_owned();
    assert_eq!(check_text(start.repeat(26), &[]).0, 1);
}

#[test]
fn boards_are_read_among_lines_that_list_cells() {
    let listed = "\n(2,3) has the neighbors (1,2) (1,3) (1,4)".repeat(20);
    let output = plain().replace("\n\n", &format!("{listed}\n\n"));
    assert_eq!(check_text(output, &["--any-start"]).0, 0);
}

#[test]
fn lists_of_living_cells_are_not_taken_for_boards() {
    let cells = |board: &str| -> String {
        let rows = (1..).zip(board.lines());
        let of_row = |(row, line): (usize, &str)| {
            line.match_indices('X')
                .map(|(col, _)| format!("({row},{}) ", col + 1))
                .collect::<String>()
        };
        rows.map(of_row).collect()
    };
    for between in ["\nGeneration\n", "--- step 1 ---\n"] {
        let lists: Vec<_> = plain().split("\n\n").map(cells).collect();
        let (status, report) = check_text(lists.join(between), &[]);
        assert!(status == 2 && notes(&report)[0].contains("list of coordinates"), "{report}");
    }
}

#[test]
fn a_cell_that_prints_nothing_is_found_where_the_start_is_not_printed() {
    let scratch = Scratch::new();
    scratch.write(
        "assignment.toml",
        "border = 'dead'\nrows = 8\ncols = 9\ngenerations = 3\nprinted = 'last'\npattern = 'glider'\n",
    );
    scratch.write("life.out", scratch.run(&["run"]).success().replace('X', ""));
    let report = scratch.run(&["check", "life.out", "--format", "json"]).json();
    assert!(
        notes(&report)[0].contains("those of generation 3, but an organism prints nothing"),
        "{report}"
    );
}

#[test]
fn rows_that_end_in_a_bracket_may_be_addresses_too() {
    let row = |nth| format!("[Cell@6d6f6e2{nth:x}, Cell@135fbaa{nth:x}, Cell@45ee12a{nth:x}]\n");
    let (_, report) = check_text((0..15).map(row).collect::<String>().repeat(13), &[]);
    assert!(notes(&report)[0].contains("lies in memory"), "{report}");
}

#[test]
fn a_start_that_is_read_inverted_is_not_taken_for_exchanged_symbols() {
    let scratch = Scratch::new();
    let board = "rows = 5\ncols = 6\nborder = 'dead'\ngenerations = 2\n";
    scratch.write("start.txt", "......\n..X...\n...X..\n.XXX..\n......\n");
    scratch.write("negative.txt", "XXXXXX\nXX.XXX\nXXX.XX\nX...XX\nXXXXXX\n");
    scratch.write("assignment.toml", format!("{board}start = 'start.txt'\n"));
    scratch.write("negative.toml", format!("{board}start = 'negative.txt'\n"));
    scratch.write("life.out", scratch.run(&["run", "--assignment", "negative.toml"]).success());
    let report = scratch.run(&["check", "life.out", "--format", "json"]).json();
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "wrong-start", "{report}");
}

#[test]
fn an_empty_cell_that_prints_nothing_is_found_where_all_rows_have_as_many_organisms() {
    let scratch = Scratch::new();
    let toad = "cells = [[6,4],[6,5],[6,6],[7,3],[7,4],[7,5]]";
    scratch.write(
        "assignment.toml",
        format!("border = 'dead'\nrows = 8\ncols = 8\ngenerations = 4\n{toad}"),
    );
    scratch.write("life.out", scratch.run(&["run"]).success().replace(['.', ' '], ""));
    let report = scratch.run(&["check", "life.out", "--format", "json"]).json();
    assert!(notes(&report)[0].contains("and an empty cell nothing"), "{report}");
}

/// The observations on an `output` for a blinker, of which the boards are `printed`.
fn observations_of_blinker(printed: &str, output: &str) -> String {
    let keys =
        "rows = 5\ncols = 5\nborder = 'dead'\ngenerations = 2\ncells = [[3, 2], [3, 3], [3, 4]]";
    let scratch = Scratch::new();
    scratch.write("assignment.toml", format!("{keys}\nprinted = '{printed}'")).write("out", output);
    let report = scratch.run(&["check", "out", "--format", "json"]).json();
    assert_eq!(report["verdict"], "incorrect");
    report["observations"].to_string()
}

#[test]
fn sums_are_called_wrong_only_for_the_board_and_the_cells_that_they_are_of() {
    let start = "Generation 0\n.....\n.....\n.XXX.\n.....\n.....\n";
    let wrong = "Generation 2\n.....\n..X..\n.....\n..X..\n....X\n";
    let from_zero = |middle| format!("cell 2 1 nbrs 1\ncell 2 2 nbrs {middle}\ncell 2 3 nbrs 1\n");
    let run = |middle| format!("{start}{}{wrong}", from_zero(middle)).replace("n 2", "n 1");
    assert!(!observations_of_blinker("all", &run(2)).contains("sums-wrong"));
    assert!(observations_of_blinker("all", &run(7)).contains("sums-wrong"));

    let table = "Neighbors\n0 0 0 0 0\n1 2 3 2 1\n1 1 2 1 1\n1 2 3 2 1\n0 0 0 0 0\n";
    assert!(!observations_of_blinker("last", &format!("{table}{wrong}")).contains("sums-wrong"));
}

#[test]
fn a_blank_may_follow_the_bar_of_a_row_number_only_where_the_rows_have_room() {
    let scratch = Scratch::new();
    let keys = "rows = 5\ncols = 5\ngenerations = 1\ncells = [[3, 2], [3, 3], [3, 4]]";
    scratch.write("assignment.toml", format!("{keys}\nborder = 'dead'\nprinted = 'last'"));
    for (end, status) in [(" \n", 0), ("\n", 1)] {
        let rows = ["1 |     ", "2 |   * ", "3 |   * ", "4 |   * ", "5 |     ", ""];
        assert_eq!(scratch.write("out", rows.join(end)).run(&["check", "out"]).status, status);
    }
}

#[test]
fn of_two_readings_the_right_one_is_taken_and_told() {
    let scratch = Scratch::new();
    let keys = "rows = 3\ncols = 6\ngenerations = 1\ncells = [[2, 1], [2, 2], [2, 3]]";
    scratch.write("assignment.toml", format!("{keys}\nborder = 'dead'\nprinted = 'last'"));
    let check = |text| scratch.write("out", text).run(&["check", "out", "--format", "json"]).json();
    let wrapped = check(".X.\n...\n.X.\n...\n.X.\n...\n");
    assert_eq!(wrapped["verdict"], "correct");
    assert!(notes(&wrapped)[0].contains("counted off 6 to a row"), "{wrapped}");
    assert_eq!(check("...\nXXX\n...\n...\n...\n...\n")["verdict"], "incorrect");
}
