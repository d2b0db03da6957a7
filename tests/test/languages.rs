//! Advice that fits the language of the program.

use super::{assert_says, folder_with, test_in};

const PYTHON_STEP: &str =
    "board = [[int(lives(row, col)) for col in range(12)] for row in range(10)]";
/// An edit that leaves the rest of the input unread.
const READS_ONLY_THE_START: (&str, &str) = (
    "generations, _, *numbers = map(int, sys.stdin.read().split())",
    "generations = int(input())\n\
     numbers = [int(word) for _ in range(int(input())) for word in input().split()]",
);

#[test]
#[ignore = "needs Python"]
fn python_is_told_what_a_copy_shares_and_what_minus_one_is() {
    let shallow = "new = board.copy()\n    for row in range(10):\n        for col in range(12):\n            \
        new[row][col] = int(lives(row, col))\n    board = new";
    let outcome = test_in(&folder_with("life.py", &[(PYTHON_STEP, shallow)]), &["life.py"]);
    assert_says(&outcome, 1, &["while it is still being counted", "its rows are still shared"]);

    let unguarded = ("0 <= r < 10 and 0 <= c < 12", "r < 10 and c < 12");
    let scratch = folder_with("life.py", &[unguarded]);
    let cells = "cells = [[1, 4], [1, 5], [10, 4], [10, 5], [5, 1], [6, 1], [5, 12], [4, 12]]";
    let assignment =
        super::program("lab.toml", &[("cells = [[2, 3], [3, 4]", &format!("{cells}\n#"))]);
    scratch.write("assignment.toml", assignment);
    assert_says(&test_in(&scratch, &["life.py"]), 1, &["a subscript of -1 gives the last element"]);
}

#[test]
#[ignore = "needs gcc"]
fn c_is_told_nothing_of_other_languages() {
    let scratch = folder_with("life.c", &[("memcpy(board, next, sizeof board);", "")]);
    let outcome = test_in(&scratch, &["life.c"]);
    assert_says(&outcome, 1, &["never reaches the board", "its pointer parameter"]);
    assert!(!outcome.stdout.contains("Python") && !outcome.stdout.contains("ortran"));
}

#[test]
#[ignore = "needs gcc"]
fn the_line_that_reads_an_unset_variable_is_quoted() {
    let unset = ("int sum = -board[row][col];", "int sum;\nif (board[row][col]) sum = -1;");
    let outcome = test_in(&folder_with("life.c", &[unset]), &["life.c"]);
    assert_says(
        &outcome,
        1,
        &["memory that it never set", "sum", "before it has been given a value"],
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_count_with_no_test_that_can_fail_is_asked_about_that_test() {
    let always =
        ("sum += board[r][c];", "if (\".X\"[board[r][c]] && (r != row || c != col)) sum++;");
    let scratch = folder_with("life.c", &[always, ("-board[row][col]", "0")]);
    assert_says(&test_in(&scratch, &["life.c"]), 1, &["can that test fail?"]);
}

#[test]
#[ignore = "needs Java"]
fn java_is_told_of_a_second_scanner_and_of_an_array_that_was_never_made() {
    let second_scanner = ("left = in.nextInt()", "left = new Scanner(System.in).nextInt()");
    let never_made = ("board = new int[12][14]", "board = null");
    for (edit, phrase) in
        [(second_scanner, "two Scanners"), (never_made, "The array itself is null")]
    {
        assert_says(&test_in(&folder_with("Life.java", &[edit]), &["Life.java"]), 1, &[phrase]);
    }
}

#[test]
#[ignore = "needs Python and gfortran"]
fn a_pause_or_a_farewell_after_the_last_board_is_no_crash() {
    let python = |ending: &str| {
        let edits = [(PYTHON_STEP, &*format!("{PYTHON_STEP}\n{ending}")), READS_ONLY_THE_START];
        test_in(&folder_with("life.py", &edits), &["life.py"])
    };
    assert_says(&python("input('Press Enter to exit')"), 0, &["correct"]);
    assert_says(&python("while input('Again? ') != 'n':\n    pass"), 0, &["correct"]);
    assert_says(
        &python("while True:\n    input()"),
        1,
        &["then it crashed", "waits for an answer"],
    );

    assert_says(&python("sys.exit('Goodbye!')"), 0, &["correct"]);
    assert_says(&python("sys.exit('Error: no file')"), 1, &["then it crashed"]);
    assert_says(
        &python("    input('Press Enter')"),
        1,
        &["before it has printed all", "read only once"],
    );
    assert_says(&python("sys.exit('Cannot open a.txt')"), 1, &["Cannot open a.txt"]);

    let pause = ("end program", "read (*,*)\nend program");
    assert_says(&test_in(&folder_with("mp3.f90", &[pause]), &["mp3.f90"]), 0, &["correct"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_loop_that_waits_for_enter_after_the_last_board_is_no_runaway() {
    let waits = ("return 0;", "getchar();\nwhile (getchar() != '\\n') {}\nreturn 0;");
    let outcome = folder_with("life.c", &[waits]).run(&["test", "life.c", "--timeout=5"]);
    assert_says(&outcome, 0, &["correct"]);
}

#[test]
#[ignore = "needs Python"]
fn a_line_that_can_make_the_mistake_is_quoted_only_when_a_case_fails() {
    let scratch = folder_with("life.py", &[("total == 3 or total == 2", "total == 3 or 2")]);
    let phrases = ["This line of your program may be the cause", "life.py, line 13", "always true"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &phrases);

    let harmless = ("import sys", "import sys\nlen(sys.argv) == 1 or 2");
    let outcome = test_in(&folder_with("life.py", &[harmless]), &["life.py", "--format=json"]);
    assert!(outcome.status == 0 && outcome.json()["warning"].is_null(), "{outcome:#?}");
}
