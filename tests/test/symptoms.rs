//! Faults that no slip of the search prints, and whose kind experiments still show.

use serde_json::json;

use super::{assert_says, diagnoses, folder_with, program, test_in};

const STEP: &str = "    board = [[int(lives(row, col)) for col in range(12)] for row in range(10)]";

#[test]
#[ignore = "needs Python"]
fn a_picture_that_is_scrambled_is_not_blamed_on_the_start() {
    let scratch = folder_with("life.py", &[("for cell in line", "for cell in (line * 5)[::5]")]);
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["wrong-picture", ["print"]]]]));
    let outcome = test_in(&scratch, &["life.py"]);
    assert_says(&outcome, 1, &["the trouble is in the printing", "So your steps are right"]);
    assert!(!outcome.stdout.contains("Is the start read rightly?"), "{}", outcome.stdout);
}

#[test]
#[ignore = "needs Python"]
fn the_steps_of_an_output_that_cannot_be_read_are_called_right_only_if_they_are() {
    let garbled = ("\"\".join(\".X\"[cell] for cell in line)", "int(\"\".join(map(str, line)), 2)");
    let said = "So your steps are right";
    assert_says(&test_in(&folder_with("life.py", &[garbled]), &["life.py"]), 1, &[said]);
    let wrong = folder_with("life.py", &[garbled, ("total == 3", "total in (3, 6)")]);
    let outcome = test_in(&wrong, &["life.py"]);
    assert!(!outcome.stdout.contains("Likely cause"), "{}", outcome.stdout);
}

#[test]
#[ignore = "needs Python"]
fn a_step_that_is_right_after_a_restart_has_something_left_over() {
    let edits = [("total == 3 or", "total == 3 and (generation < 1 or row * col % 5 > 1) or")];
    let scratch = folder_with("life.py", &edits);
    let parts = ["copy", "laws", "sum"];
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["carried-over", parts]]]));
    assert_says(&test_in(&scratch, &["life.py"]), 1, &["Possible cause: something is left over"]);
}

#[test]
#[ignore = "needs Python"]
fn what_is_left_over_at_the_edge_points_to_the_cells_outside() {
    let odd = "total == 3 and (generation < 1 or row % 9 * (col % 11) + (row + col) % 3 > 0) or";
    let scratch = folder_with("life.py", &[("total == 3 or", odd)]);
    let crowded = ("cells = [[2, 3], [3, 4], [4, 2], [4, 3], [4, 4]]", "probe = true");
    scratch.write("assignment.toml", program("lab.toml", &[crowded]));
    let parts = ["loops", "copy", "sum"];
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["carried-over", parts]]]));
    assert_says(&test_in(&scratch, &["life.py"]), 1, &["just outside the board"]);
}

#[test]
#[ignore = "needs Python"]
fn a_last_board_that_is_never_made_has_nothing_left_over() {
    let last = format!("{STEP} if generation < generations - 1 else [[0] * 12] * 10");
    assert_eq!(diagnoses(&folder_with("life.py", &[(STEP, &last)]), "life.py"), json!([]));
}

#[test]
#[ignore = "needs Python"]
fn right_steps_that_are_printed_otherwise_later_on_have_nothing_left_over() {
    let blotted = (
        "\".X\"[cell] for cell in line",
        "\".X\"[cell or generation > 1 and line[4] > 0] for cell in line",
    );
    let hurried = format!("    for _ in range(generation + 1):\n    {STEP}");
    for edit in [blotted, (STEP, &hurried)] {
        let outcome = test_in(&folder_with("life.py", &[edit]), &["life.py"]);
        assert!(outcome.stdout.contains("wrong  glider"), "{}", outcome.stdout);
        assert!(!outcome.stdout.contains("left over"), "{}", outcome.stdout);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_cells_of_a_sum_that_no_slip_makes_are_named() {
    let scratch =
        folder_with("life.py", &[("for down in (-1, 0, 1)", "for down in (-1, 0, 1, 4)")]);
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["wrong-neighbors", ["sum"]]]]));
    let said = ["Your sum for (2,5) counts (6,", "which is not a neighbor"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &said);
}

#[test]
#[ignore = "needs Python"]
fn a_cell_that_is_neither_symbol_after_a_whole_start_has_no_result() {
    let edits = [
        ("sum(board[r][c] for", "sum(board[r][c] == 1 for"),
        ("- board[row][col]\n", "- (board[row][col] == 1)\n"),
        ("int(lives(row, col))", "2 if (row + col) % 3 == 0 else int(lives(row, col))"),
        ("\".X\"", "\".X\\0\""),
    ];
    let said = ["(1,1) in generation 1 is neither an organism", "Does every cell get a result?"];
    assert_says(&test_in(&folder_with("life.py", &edits), &["life.py"]), 1, &said);
}

#[test]
#[ignore = "needs Python"]
fn a_slip_that_fits_a_case_and_not_a_crowded_start_is_only_a_possible_cause() {
    let edits = [
        ("total == 2 and", "total in (1, 2) and"),
        ("total == 3 or", "(row == 9 or col == 11) and total == 4 or total == 3 or"),
    ];
    let scratch = folder_with("life.py", &edits);
    scratch
        .write("assignment.toml", program("lab.toml", &[("generations = 6", "generations = 14")]));
    let args = ["life.py", "--case", "pentomino", "--format", "gradescope"];
    // An autograder makes no experiments.
    assert_says(&test_in(&scratch, &args), 1, &["Likely cause"]);
    assert_says(&test_in(&scratch, &args[..3]), 1, &["Possible cause"]);
}
