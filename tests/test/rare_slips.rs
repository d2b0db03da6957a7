//! Faults that one output leaves open, and that `test` goes on to name.

use serde_json::json;

use super::{assert_says, diagnoses, folder_with, program, test_in};

#[test]
#[ignore = "needs Python"]
fn a_division_in_the_place_of_a_remainder_is_named() {
    let guarded = "board[r][c] for r, c in around if 0 <= r < 10 and 0 <= c < 12";
    let dividing = "board[r // 10 if r > row else r % 10][c % 12] for r, c in around";
    let scratch = folder_with("life.py", &[(guarded, dividing)]);
    scratch.write("assignment.toml", program("lab.toml", &[("\"dead\"", "\"wrap\"")]));
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["wrong-border", ["sum"]]]]));
    let said = ["the row below with a division in the place of a remainder"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &said);
}

#[test]
#[ignore = "needs Python"]
fn a_start_that_is_moved_is_told_from_a_picture_that_is_moved() {
    // An organism in the last column stops this program, so the telling start must have none.
    let scratch = folder_with("life.py", &[("[col - 1] = 1", "[col] = 1")]);
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["wrong-start", ["start"]]]]));
}

#[test]
#[ignore = "needs Python"]
fn a_board_that_begins_full_is_put_down_to_its_start() {
    let scratch = folder_with("life.py", &[("[[0] * 12", "[[1] * 12")]);
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["wrong-start", ["start"]]]]));
}

#[test]
#[ignore = "needs Python"]
fn a_text_that_a_known_slip_prints_has_its_diagnosis() {
    let scratch = folder_with("life.py", &[("\".X\"[cell]", "[\".\", \"\"][cell]")]);
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["wrong-picture", ["print"]]]]));
}

#[test]
#[ignore = "needs Python"]
fn a_third_symbol_after_a_right_start_points_to_the_step() {
    let edits = [
        ("\".X\"[cell]", "\".X?\"[cell]"),
        (
            "int(lives(row, col))",
            "lives(row, col) + (row == col == generation == 2) * 2 * (1 - lives(row, col))",
        ),
    ];
    let outcome = test_in(&folder_with("life.py", &edits), &["life.py"]);
    assert_says(
        &outcome,
        1,
        &["has \"?\"", "The start is printed rightly", "Look at: the tests that decide a cell"],
    );
}

#[test]
#[ignore = "needs Python"]
fn steps_that_write_another_number_are_not_blamed_on_the_printing() {
    let laws = "total == 3 or total == 2 and board[row][col] == 1";
    let edits = [
        ("\".X\"[cell]", "str(cell)"),
        (laws, "2 if total in (3, 4, 6) else board[row][col] if total == 2 else 0"),
    ];
    let scratch = folder_with("life.py", &edits);
    assert_eq!(diagnoses(&scratch, "life.py"), json!([[["wrong-result", ["laws", "copy"]]]]));
}

#[test]
#[ignore = "needs Python"]
fn a_board_of_characters_that_gets_no_empty_cells_is_put_down_to_its_start() {
    let edits = [
        ("[[0] * 12", "[[2] * 12"),
        ("sum(board[r][c] for", "sum(board[r][c] == 1 for"),
        ("- board[row][col]\n", "- (board[row][col] == 1)\n"),
        ("total == 3 or", "total == 3 and board[row][col] < 2 or"),
        ("\".X\"", "\".X\\0\""),
    ];
    let said = ["The empty cells of the start get no symbol"];
    assert_says(&test_in(&folder_with("life.py", &edits), &["life.py"]), 1, &said);
}

#[test]
#[ignore = "needs Python"]
fn a_symbol_for_newborn_organisms_or_their_ages_is_not_blamed_on_the_step() {
    let sum = [
        ("sum(board[r][c] for", "sum(board[r][c] > 0 for"),
        ("- board[row][col]\n", "- (board[row][col] > 0)\n"),
        ("board[row][col] == 1", "board[row][col] > 0"),
    ];
    let newborn = [
        ("int(lives(row, col))", "lives(row, col) * (1 if board[row][col] else 2)"),
        ("\".X\"", "\".X@\""),
    ];
    let ages = [
        ("int(lives(row, col))", "lives(row, col) * (board[row][col] + 1)"),
        ("\".X\"[cell]", "str(cell)"),
    ];
    for edits in [newborn, ages] {
        let scratch = folder_with("life.py", &[&sum[..], &edits].concat());
        assert_eq!(diagnoses(&scratch, "life.py"), json!([]));
    }
}
