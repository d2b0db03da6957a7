//! Source files, built by real compilers.

use serde_json::json;

use super::{assert_says, folder_with, program, test_in};
use crate::support::Scratch;

#[test]
#[ignore = "needs gfortran"]
fn right_fortran_passes_with_both_fillings() {
    let outcome = test_in(&folder_with("mp3.f90", &[]), &["mp3.f90", "--format=json"]);
    let report = outcome.json();
    assert_eq!(
        json!([outcome.status, report["verdict"], report["score"], report["reads_unset_memory"]]),
        json!([0, "correct", 100, false])
    );
    assert!(outcome.stderr.starts_with("$ gfortran -g -fcheck=all"), "{outcome:#?}");
}

#[test]
#[ignore = "needs gfortran"]
fn a_slip_is_found_in_the_file_that_the_program_wrote() {
    let edits = [
        ("  board = 0", "  open (7, file='mp3ou.out', status='new')\n  board = 0"),
        ("write (*,*)", "write (7,*)"),
        ("write (*,'", "write (7,'"),
        ("n == 2 .and. board(i,j) == 1", "n == 2"),
    ];
    let scratch = folder_with("mp3.f90", &edits);
    scratch.write("mp3ou.out", "last time's");
    let phrases =
        ["generation 1 is the first that differs", "read from mp3ou.out", "test mp3.f90 --debug"];
    assert_says(&test_in(&scratch, &["mp3.f90"]), 1, &phrases);
}

#[test]
#[ignore = "needs gfortran"]
fn unset_memory_is_proven_though_one_run_is_right() {
    let neither = folder_with("mp3.f90", &[("  board = 0\n  work = 0\n", "")]);
    let report = test_in(&neither, &["mp3.f90", "--format=json"]).json();
    assert_eq!(
        json!([report["reads_unset_memory"], report["verdict"], report["score"]]),
        json!([true, "incorrect", 90])
    );
    let work = test_in(&folder_with("mp3.f90", &[("  work = 0\n", "")]), &["mp3.f90"]);
    assert_says(
        &work,
        1,
        &["memory that it never set", "only by luck", "border of the work array"],
    );
}

#[test]
#[ignore = "needs gfortran"]
fn fortran_errors_are_quoted_and_explained() {
    let typo = test_in(&folder_with("mp3.f90", &[("board = work", "board = wrok")]), &["mp3.f90"]);
    assert_says(&typo, 1, &["does not compile, at line 23", "board = wrok", "not declared"]);
    let edge = test_in(&folder_with("mp3.f90", &[("do i = 2, 14", "do i = 1, 15")]), &["mp3.f90"]);
    let phrases = ["crashed at line 1", "board(i", "below lower bound of 1", "border is infertile"];
    assert_says(&edge, 1, &phrases);
    for (new, phrase) in [
        ("if (i != 2) board = work", "Not equal is written /=."),
        ("if (i == 2 and j == 2) board = work", ".and. and .or."),
        ("if (i = 2) board = work", "write == and not ="),
        ("if (i == 2)\nboard = work\nend if", "has to end in THEN"),
        ("board = work\n+ work", "end that line with &"),
        ("integer :: late", "All declarations have to stand before"),
        ("write (*,'(i2)') 'X'", "each character or text an A"),
        ("work(2 * j, 1) = 0", "in a line that stores a value"),
    ] {
        let outcome = test_in(&folder_with("mp3.f90", &[("board = work", new)]), &["mp3.f90"]);
        assert_says(&outcome, 1, &[phrase]);
        assert!(!outcome.stdout.contains("(1)"), "{outcome:#?}");
    }
    let half_a_test =
        folder_with("mp3.f90", &[("board = work", "if (i == 2 .or. 3) board = work")]);
    assert_says(&test_in(&half_a_test, &["mp3.f90"]), 1, &["has to be a whole test"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn right_c_and_cpp_read_each_start() {
    let scratch = folder_with("life.c", &[]);
    scratch.write("my life.cpp", program("life.c", &[]));
    for source in ["life.c", "my life.cpp"] {
        assert_says(&test_in(&scratch, &[source]), 0, &["correct, in 3 cases"]);
    }
}

#[test]
#[ignore = "needs gcc 12 or later"]
fn c_errors_and_unset_memory_are_explained() {
    for (edit, phrases) in [
        ((" = {{0}}", ""), &["memory that it never set", "from generation 0 on"][..]),
        (("r >= 0 && ", ""), &["crashed at line 19", "sum += board[r][c];", "outside its array"]),
        (("&organisms", "organisms"), &["scanf has to be given the address"]),
        (("<string.h>", "<conio.h>"), &["only on Windows"]),
        (("putchar('\\n');", "putchar('\\n')"), &["does not compile, at line 22", "A semicolon"]),
    ] {
        assert_says(&test_in(&folder_with("life.c", &[edit]), &["life.c"]), 1, phrases);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_header_beside_the_source_is_found() {
    let scratch = folder_with("life.c", &[("<string.h>", "\"life.h\"")]);
    scratch.write("life.h", "#include <string.h>\n");
    assert_says(&test_in(&scratch, &["life.c", "--case=glider"]), 0, &["all 7 boards are right"]);
}

#[test]
#[ignore = "needs Python"]
fn python_is_run_and_its_errors_are_explained() {
    assert_says(
        &test_in(&folder_with("life.py", &[]), &["life.py"]),
        0,
        &["correct, in 3 cases", "Not tested by these starts"],
    );
    for (edit, phrases) in [
        (
            ("r < 10", "r <= 10"),
            &["crashed at line 12", "IndexError", "beyond the edge is empty"][..],
        ),
        (("generations, _", "open(input())\ngenerations, _"), &["comes on standard input"]),
        (("board = [[0]", "name = sys.argv[1]\nboard = [[0]"), &["an argument that its command"]),
        (
            ("board = [[0] * 12 for _ in range(10)]", "board = []\ntop = board[0]"),
            &["before the start was"],
        ),
        (("for cell in line", "for cell in line[12]"), &["where the board is printed"]),
        (("map(int, ", "map(str, "), &["TypeError", "int() makes a number"]),
        (("[0] * 12", "'.' * 12"), &["TypeError", "list(line)"]),
        (("    return", "  return"), &["does not compile, at line 13", "The indent"]),
        (("board = [[0]", "input()\nboard = [[0]"), &["EOFError", "more than it was given"]),
    ] {
        assert_says(&test_in(&folder_with("life.py", &[edit]), &["life.py"]), 1, phrases);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_built_and_run_in_its_package() {
    let args = ["Life.java", "--case=glider"];
    assert_says(&test_in(&folder_with("Life.java", &[]), &args), 0, &["all 7 boards are right"]);
    let edge = test_in(&folder_with("Life.java", &[("row = 1", "row = 0")]), &args);
    assert_says(&edge, 1, &["crashed at line 19", "outside its array"]);
    let unknown = test_in(&folder_with("Life.java", &[("import java.util.Scanner;", "")]), &args);
    assert_says(&unknown, 1, &["cannot find symbol symbol: class Scanner", "an import in Java"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_doubtful_line_is_quoted_only_where_a_case_fails() {
    let decision = "next[row][col] = sum == 3 || (sum == 2 && board[row][col]);";
    let slipped = "next[row][col] = sum == 3;\nif (sum = 2) next[row][col] |= board[row][col];";
    let scratch = folder_with("life.c", &[(decision, slipped)]);
    let phrases = ["compiler doubts a line", "life.c, line 21: if (sum = 2)", "write =="];
    assert_says(&test_in(&scratch, &["life.c"]), 1, &phrases);
    assert_eq!(test_in(&scratch, &["life.c", "--format=json"]).json()["warning"]["line"], 21);

    let also_indented = format!("if (sum > 8)\n    sum = 8;\n    sum += 0;\n{slipped}");
    let scratch = folder_with("life.c", &[(decision, &also_indented)]);
    assert_says(&test_in(&scratch, &["life.c"]), 1, &["if (sum = 2)"]);

    let harmless = folder_with("life.c", &[("return 0;", "row == 0;")]);
    let report = test_in(&harmless, &["life.c", "--format=json"]).json();
    assert_eq!(json!([report["verdict"], report["warning"]]), json!(["correct", null]));
}

#[test]
#[ignore = "needs gcc"]
fn a_cell_that_is_compared_with_a_string_is_doubted() {
    let scratch = folder_with("life.c", &[("sum += board[r][c]", "sum += board[r][c] == \"X\"")]);
    assert_says(&test_in(&scratch, &["life.c"]), 1, &["compiler doubts a line", "single quotes"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_remainder_below_zero_is_explained_where_the_border_wraps() {
    let guarded = "if (r >= 0 && r < 10 && c >= 0 && c < 12) sum += board[r][c];";
    let scratch = folder_with("life.c", &[(guarded, "sum += board[r % 10][c % 12];")]);
    scratch.write("assignment.toml", program("lab.toml", &[("\"dead\"", "\"wrap\"")]));
    assert_says(&test_in(&scratch, &["life.c"]), 1, &["crashed at line 19", "-1 % n is -1"]);
}

#[test]
#[ignore = "needs gfortran"]
fn fixed_form_is_told_of_its_columns() {
    let scratch = Scratch::new();
    scratch.write("free.f", program("mp3.f90", &[]));
    assert_says(&test_in(&scratch, &["free.f"]), 1, &["read by columns", "end in .f90"]);
    scratch.write("long.f", format!("      N = 1{:61}+ 1\n      PRINT *, N\n      END\n", ""));
    assert_says(&test_in(&scratch, &["long.f"]), 1, &["long.f, line 1:", "past column 72"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_test_of_the_edge_that_comes_too_late_is_pointed_out() {
    let scratch = folder_with("life.c", &[("if (r >= 0 &&", "if (board[r][c] && r >= 0 &&")]);
    assert_says(&test_in(&scratch, &["life.c"]), 1, &["protects only what stands after it"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_missing_return_is_not_doubted_beside_a_sure_diagnosis() {
    let idle = ("int main", "int rule(void) { puts(\"\"); }\nint main");
    let scratch = folder_with("life.c", &[idle, ("sum = -board[row][col]", "sum = 0")]);
    let report = test_in(&scratch, &["life.c", "--format=json"]).json();
    let found = json!([report["diagnoses"][0]["mistakes"][0]["id"], report["warning"]]);
    assert_eq!(found, json!(["counts-itself", null]));
}

#[test]
#[ignore = "needs Python"]
fn a_subscript_off_the_array_is_explained_by_what_its_line_does() {
    let (placing, making) =
        ("board[row - 1][col - 1] = 1", "[int(lives(row, col)) for col in range(12)]");
    for (edit, phrase) in [
        ((placing, "board[row + 9][col - 1] = 1"), "in a line that stores a value"),
        ((making, "[1 for col in range(12) if lives(row, col)]"), "does every branch add one?"),
    ] {
        assert_says(&test_in(&folder_with("life.py", &[edit]), &["life.py"]), 1, &[phrase]);
    }
    let scratch = folder_with("life.py", &[("board[r][c] for", "board[r + 1 % 10][c] for")]);
    scratch.write("assignment.toml", program("lab.toml", &[("\"dead\"", "\"wrap\"")]));
    assert_says(&test_in(&scratch, &["life.py"]), 1, &["taken before + and -"]);
}
