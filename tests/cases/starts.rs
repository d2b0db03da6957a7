//! Start files as people save them, what is wrong with those that do not load, and the keys of a case.

use super::{BLINKER, assert_says, lab, loaded_start};
use crate::support::Scratch;

const SIZED: &str = "[input]\nlayout = \"{rows} {cols}\\n{grid}\"";
const PAIRS: &str = "[input]\nlayout = \"{rows} {cols}\\n{cells}\"";

fn with_start(keys: &str, file: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "assignment.toml",
        format!("border = 'dead'\ngenerations = 1\nstart = 's.txt'\n{keys}"),
    );
    scratch.write("s.txt", file);
    scratch
}

#[test]
fn a_start_keeps_its_size_and_position_however_it_is_saved() {
    for (keys, file) in [
        ("", ".X..\n..XX\n....\n"),
        ("", "My start\n\n-x--\n--xX\n----\n\nThat is all.\n"),
        ("", "!Name: three\n.O..\n..OO\n...."),
        ("", "0,1,0,0\n0,0,1,1\n0,0,0,0\n"),
        ("", "0\t*\t0\t0\n\n0\t0\t*\t*\n\n0\t0\t0\t0\n\n"),
        ("", ".#..\n..##\n....\n"),
        ("", "OXOO\nOOXX\nOOOO\n"),
        ("rows = 3\ncols = 4", ".X\n..XX\n"),
        ("rows = 3\ncols = 4", " *\n  **\n"),
        (SIZED, "3 4\n.X..\n..XX\n....\nXXXX\n"),
        (SIZED, "# by hand\n3\n4  \n\n. x . .\n. . x x\n. . . .\n"),
        (SIZED, "3, 4\n.X\n..XX\nThe rest is empty.\n"),
        (PAIRS, "3 4\n1 2\n2 3 2 4\n"),
        (PAIRS, "3,4\n(1, 2)\n\n(2, 3)\n(2, 4)\nend\n"),
        ("[input]\nlayout = '{rows} {cols}\\n{cells}\\n-1 -1'", "3 4\n1 2\n2 3\n2 4\n-1 -1\n"),
        ("[input]\nlayout = '{json}'", "[\n [0, 1, 0, 0],\n [0, 0, 1, 1],\n [0, 0, 0, 0],\n]"),
    ] {
        let windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [file.into(), file.replace('\n', "\r").into(), windows.into_bytes(), utf16] {
            assert_eq!(loaded_start(&with_start(keys, bytes), &[]), ".X.. ..XX ....", "{file:?}");
        }
    }
}

#[test]
fn a_fault_in_a_start_file_has_its_line() {
    for (keys, file, message) in [
        ("", "....\n.XO.\n.X..\n", "s.txt, line 2: `O` is not a cell"),
        ("", "3\n4\n....\n.XX.\n....\n", "describe it in an [input] table"),
        ("", "....\n.XX\n....\n", "s.txt, line 2: this row has 3 cells"),
        ("", "#.o#\n.##.\n....\n", "s.txt, line 1: `o` is not a cell"),
        ("", "n/a,1,0\n0,0,1\n1,1,1\n", "s.txt, line 1: `n` is not a cell"),
        ("", "pq\nqp\n", "could be the organism"),
        ("", "", "expected rows"),
        (SIZED, "2 3\n...\n.XX.\n", "s.txt, line 3: this row has 4 cells, but the board is 2 by 3"),
        (
            SIZED,
            "Title\n2 3\n...\n",
            "s.txt, line 1: expected the number of rows, but found `Title`",
        ),
        (SIZED, "2 3000\n", "s.txt, line 1: a board has from 1 to 1000 columns"),
        (PAIRS, "3 3\n1 1\n0 2\n", "s.txt, line 3: `0 2` is off the 3 by 3 board"),
        (PAIRS, "3 3\n1 1\n2\n", "s.txt, line 3: expected the column of an organism"),
        (&format!("rows = 4\n{PAIRS}"), "3 3\n", "the file has 3 rows, but the assignment says 4"),
        ("[input]\nlayout = '{cells}'", "1 1\n", "nothing gives the size of the board"),
        ("[input]\nlayout = '{json}'", "[[0,1],\n[2,0]]", "s.txt, line 2: expected 0, 1 or `]`"),
        ("[input]\nlayout = '{row} {grid}'", "", "Did you mean `{rows}`?"),
    ] {
        assert_says(&with_start(keys, file).run(&["run"]).refusal(), message);
    }
}

#[test]
fn what_is_left_out_of_a_start_file_is_named() {
    for (keys, file, message) in [
        (SIZED, "2 2\n..\n.X\nX.\n", "s.txt, line 4: this row is left out"),
        (PAIRS, "3 3\n1 1\nand\n2 2\n", "s.txt, line 4: this pair is left out"),
        ("rows = 9\ncols = 9", ".X\nX.\n", "was put at the top left"),
    ] {
        let outcome = with_start(keys, file).run(&["run"]);
        assert_says(&outcome.stderr, message);
        outcome.success();
    }
}

#[test]
fn a_pattern_that_may_be_a_whole_board_loads_with_a_warning() {
    let scratch = Scratch::new();
    let run = |file: &str| {
        scratch.write("p.txt", file).run(&["run", "--pattern", "p.txt", "--border", "dead"])
    };
    for (file, sign) in [
        ("10 10\n1 2\n2 3\n", "`10 10`, is an organism"),
        ("XX....\nXX....\n......\n......\n", "was moved to"),
    ] {
        let outcome = run(file);
        assert_says(&outcome.stderr, sign);
        assert_says(&outcome.stderr, "`start`");
        outcome.success();
    }
    for file in ["0 -1\n1 0\n", "#Life 1.06\n3 3\n1 1\n", ".O.\n..O\nOOO\n", "...\nXXX\n...\n"] {
        assert_eq!(run(file).stderr, "", "{file:?}");
    }
    assert_says(&run("3\n3\n-X-\n").refusal(), "`start`");
    assert_says(&run("[M2] (golly 4.2)\n#R B3/S23\n").refusal(), "a Macrocell file");
    assert_says(&run("#MCell 4.20\n#L .A$..A$3A\n").refusal(), "an MCell file");
}

#[test]
fn a_fault_in_the_keys_is_named() {
    let top = "rows = 5\ncols = 5\nborder = 'dead'\ngenerations = 4\n";
    let case = "[[case]]\npattern = 'block'\n";
    for (keys, message) in [
        (format!("{case}{case}"), "two cases are named `block`"),
        (format!("{case}start = 's'"), "`pattern` and `start` both give the start"),
        (format!("{case}weight = -1"), "a weight is a number from 0"),
        (format!("{case}printed = [0, 5]"), "a generation after the last, which is 4"),
        (format!("{case}printed = 'final'"), "`printed` is \"all\""),
        (format!("{case}name = '../up'"), "no slash"),
        (format!("{case}feedback = 'verdict'"), "`feedback` is for the whole assignment"),
        (format!("hidden = true\n{case}"), "`hidden` belongs to one case"),
        ("[case]\npattern = 'block'".to_owned(), "in double brackets"),
        ("[[case]]\nname = 'a'".to_owned(), "the start is missing"),
        ("[input]\nprinted = 'last'".to_owned(), "Move it above the [input] lines"),
        ("pattern\u{a0}= 'block'".to_owned(), "a no-break space"),
        ("pattern = “block”".to_owned(), "a curly quote"),
        (case.repeat(201), "at most 200 cases"),
    ] {
        let scratch = Scratch::new();
        assert_says(
            &scratch.write("assignment.toml", format!("{top}{keys}")).run(&["run"]).refusal(),
            message,
        );
    }
}

#[test]
fn a_case_is_chosen_by_name_and_a_hidden_one_is_never_suggested() {
    let scratch = lab("");
    assert_eq!(loaded_start(&scratch, &["--case", "Blinker"]), BLINKER);
    let error = scratch.run(&["run", "--case", "q"]).refusal();
    assert_says(&error, "The cases are glider, blinker.");
    for command in [&["explain", "--cell", "1,1", "--gen", "1"][..], &["audit"], &["fate"]] {
        assert_says(
            &scratch.run(&[command, &["--case", "blinker"]].concat()).success(),
            "case blinker",
        );
    }
}

#[test]
fn run_prints_only_what_is_to_be_printed() {
    for (printed, expected) in
        [("'after-start'", &[1, 2, 3, 4][..]), ("'last'", &[4]), ("[4, 0, 2]", &[0, 2, 4])]
    {
        let report = lab(&format!("printed = {printed}")).run(&["run", "--format", "json"]).json();
        let boards = report["boards"].as_array().unwrap();
        assert_eq!(
            boards.iter().map(|board| board["generation"].as_i64().unwrap()).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn a_probe_hides_little_and_never_changes() {
    let scratch = Scratch::new();
    scratch.write("assignment.toml", "rows = 8\ncols = 10\nborder = 'wrap'\ngenerations = 4\n[[case]]\nname = 'hard'\nprobe = true");
    // Students' outputs depend on this start, so a change to it would break a running course.
    let start =
        "XX..XXXXX. ....X.XXXX XXX...X.X. .....X.... ..XX...... XX.XXX.XX. .XX......X X.X..XXXX.";
    assert_eq!(loaded_start(&scratch, &[]), start);
    // Four generations do not try every single cell in a ring of spare ones.
    assert_eq!(
        scratch.run(&["audit", "--format", "json"]).json()["hidden"],
        serde_json::json!(["wrong-border"])
    );
}

#[test]
fn lines_to_paste_count_as_their_language_does() {
    for (form, line) in [
        ("fortran", "board(3, 4) = 1"),
        ("c", "board[2][3] = 1;"),
        ("java", "board[2][3] = 1;"),
        ("python", "board[2][3] = 1"),
    ] {
        let lines = Scratch::new().run(&["start", "--as", form]).success();
        assert_eq!(lines.lines().nth(3).map(str::trim), Some(line));
    }
}
