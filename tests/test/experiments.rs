//! Runs on starts of lifeteach's own.

use serde_json::{Value, json};

use super::{assert_says, folder_with, program, test_in};
use crate::support::Scratch;

const NO_SURVIVAL_ON_TWO: (&str, &str) = (" or total == 2 and board[row][col] == 1", "");

fn organisms(smallest: &Value) -> usize {
    smallest["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap().matches('X').count())
        .sum()
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_law_shrinks_to_three_organisms_and_keeps_its_score() {
    let scratch = folder_with("life.py", &[NO_SURVIVAL_ON_TWO]);
    let outcome = test_in(&scratch, &["life.py", "--format=json"]);
    let report = outcome.json();
    assert_eq!((organisms(&report["smallest"]), &report["smallest"]["generation"]), (3, &json!(1)));
    assert_eq!(report["diagnoses"].as_array().unwrap().len(), 1);
    assert!(outcome.stderr.contains("Experiment 1 of at most"), "{outcome:#?}");

    // An autograder makes no experiments.
    let results = test_in(&scratch, &["life.py", "--format=gradescope"]).json();
    assert_eq!(results["score"].as_f64().map(f64::floor), report["score"].as_f64());
    let phrases = ["The smallest start", "3 organisms, at", "lifeteach test life.py --debug"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &phrases);
}

/// A folder with a program that prints only its last board, as its assignment asks.
fn printing_only_the_last(edits: &[(&str, &str)]) -> Scratch {
    let only_last = ("for line in board:", "for line in board * (generation == generations):");
    let unlabeled = ("print(\"Generation\", generation)", "pass");
    let scratch = folder_with("life.py", &[&[only_last, unlabeled], edits].concat());
    let assignment = program("lab.toml", &[("[input]", "printed = \"last\"\n[input]")]);
    scratch.write("assignment.toml", assignment);
    scratch
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_prints_only_its_last_board_is_asked_for_fewer_generations() {
    let scratch = printing_only_the_last(&[NO_SURVIVAL_ON_TWO]);
    let report = test_in(&scratch, &["life.py", "--format=json"]).json();
    assert_eq!((organisms(&report["smallest"]), &report["smallest"]["generation"]), (3, &json!(1)));
    assert_eq!(report["stepwise"]["first_wrong"]["generation"], 1);
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "wrong-rule");
    let phrases = ["generations set to 0, 1,", "generation 1 is the first that differs"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &phrases);
}

#[test]
#[ignore = "needs Python"]
fn a_run_of_no_generations_shows_a_start_that_is_misread() {
    let scratch = printing_only_the_last(&[("[col - 1] = 1", "[col - 1] == 1")]);
    let outcome = test_in(&scratch, &["life.py"]);
    assert_says(&outcome, 1, &["Your first board is empty", "Is the start read rightly?"]);
    assert!(!outcome.stdout.contains("every step is right"), "{outcome:#?}");
}

#[test]
#[ignore = "needs Python"]
fn an_empty_board_for_no_generations_is_not_taken_for_the_start() {
    let work_array =
        ("for line in board *", "for line in (board if generation else [[0] * 12] * 10) *");
    let scratch = printing_only_the_last(&[NO_SURVIVAL_ON_TWO, work_array]);
    let phrases = ["generations set to 1, 2", "the laws decide some cases wrongly"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &phrases);
}

#[test]
#[ignore = "needs Python"]
fn a_count_of_the_programs_own_is_not_blamed_on_its_steps() {
    let own_count = ("for generation in", "generations = 9\nfor generation in");
    let outcome = test_in(&printing_only_the_last(&[own_count]), &["life.py"]);
    assert_says(&outcome, 1, &["of another generation", "the right one for generation 9"]);
}

#[test]
#[ignore = "needs Python"]
fn a_limit_on_feedback_withholds_the_smallest_start() {
    let scratch = folder_with("life.py", &[NO_SURVIVAL_ON_TWO]);
    scratch.write(
        "assignment.toml",
        program("lab.toml", &[("[input]", "feedback = \"verdict\"\n[input]")]),
    );
    let outcome = test_in(&scratch, &["life.py"]);
    assert_says(&outcome, 1, &["not the assigned boards"]);
    assert!(!outcome.stdout.contains("smallest") && !outcome.stdout.contains("generation"));
}

#[test]
#[ignore = "needs Python"]
fn a_number_that_the_program_chooses_for_0_is_not_taken_for_a_misread_start() {
    let default = ("for generation in", "generations = generations or 2\nfor generation in");
    let scratch = printing_only_the_last(&[("total == 3 or", "total in (3, 4) or"), default]);
    let phrases = ["generations set to 1, 2", "the laws decide some cases wrongly"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &phrases);
}

#[test]
#[ignore = "needs Python"]
fn a_glider_that_begins_a_cell_off_does_not_hide_the_start_that_another_case_shows() {
    let scratch = printing_only_the_last(&[("[row - 1][col - 1]", "[row][col]")]);
    let outcome = test_in(&scratch, &["life.py"]);
    assert_says(&outcome, 1, &["the start, generation 0, differs", "1 row down and 1 column"]);
}

#[test]
#[ignore = "needs Python"]
fn a_misread_start_that_is_not_printed_is_debugged_on_its_own_case() {
    let own_count = ("for generation in", "generations = 6\nfor generation in");
    let scratch = printing_only_the_last(&[("[col - 1] = 1", "[col - 2] = 1"), own_count]);
    let outcome = test_in(&scratch, &["life.py"]);
    assert_says(&outcome, 1, &["begins from a different start"]);
    assert!(!outcome.stdout.contains("The smallest start"), "{outcome:#?}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_holds_a_start_of_its_own_is_told_so() {
    let own = ("board = [[0] * 12", "numbers = [2, 3, 3, 4, 4, 2, 4, 3, 4, 4]\nboard = [[0] * 12");
    let runs = [(folder_with("life.py", &[own]), 1), (printing_only_the_last(&[own]), 2)];
    for (scratch, experiments) in runs {
        let outcome = test_in(&scratch, &["life.py"]);
        assert_says(&outcome, 1, &["pentomino: it does not use the start that it is given"]);
        let report = test_in(&scratch, &["life.py", "--format=json"]).json();
        let found = json!([report["cases"][1]["ignores_start"], report["experiments"]]);
        assert_eq!(found, json!([true, experiments]));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_glider_that_begins_a_cell_off_is_not_listed_as_another_generation() {
    let scratch = printing_only_the_last(&[("[row - 1][col - 1]", "[row][col]")]);
    assert_says(&test_in(&scratch, &["life.py"]), 1, &["glider generation 6 differs"]);
}

#[test]
#[ignore = "needs Python"]
fn a_law_that_leads_from_any_start_to_one_board_is_not_taken_for_a_start_that_is_ignored() {
    let spreads = ("total == 3 or total == 2 and", "total > 0 and row < 6 and col % 5 > 0 or");
    let scratch = printing_only_the_last(&[spreads, ("board[row][col] == 1\n", "False\n")]);
    scratch.write(
        "assignment.toml",
        program("lab.toml", &[("generations = 6", "generations = 20\nprinted = \"last\"")]),
    );
    let outcome = test_in(&scratch, &["life.py"]);
    assert_says(&outcome, 1, &["generation 1 is the first that differs"]);
    assert!(!outcome.stdout.contains("does not use the start"), "{outcome:#?}");
}

#[test]
#[ignore = "needs Python"]
fn a_start_that_is_read_inverted_is_not_taken_for_other_symbols() {
    let scratch = printing_only_the_last(&[("[[0] * 12", "[[1] * 12"), ("- 1] = 1", "- 1] = 0")]);
    let report = test_in(&scratch, &["life.py", "--format=json"]).json();
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "wrong-start", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_uses_a_part_of_its_start_does_not_ignore_it() {
    let one_row = ("board[row - 1][col - 1] = 1", "board[row - 1][col - 1] = int(row == 4)");
    let outcome = test_in(&folder_with("life.py", &[one_row]), &["life.py"]);
    assert_says(&outcome, 1, &["the start, generation 0, differs"]);
    assert!(!outcome.stdout.contains("does not use the start"), "{outcome:#?}");
}

const NEVER_DIES: (&str, &str) = ("total == 2 and board", "board");

#[test]
#[ignore = "needs Python"]
fn laws_that_are_read_off_a_few_steps_stay_among_the_causes() {
    let report =
        test_in(&printing_only_the_last(&[NEVER_DIES]), &["life.py", "--format=json"]).json();
    assert_eq!(report["diagnoses"][0]["mistakes"][0]["id"], "wrong-rule");
}

#[test]
#[ignore = "needs Python"]
fn a_case_that_only_stops_early_gives_way_to_one_with_wrong_cells() {
    let stopping = (
        "    board = [[int(lives(row, col)) for col in range(12)] for row in range(10)]",
        "    last, board = board, [[int(lives(r, c)) for c in range(12)] for r in range(10)]\n    \
         if board == last: break",
    );
    let scratch = folder_with("life.py", &[NEVER_DIES, stopping]);
    let dying = "stop_when_stable = true\n[[case]]\nname = \"dying\"\ncells = [[2, 2], [3, 3], [4, 4]]\n[input]";
    scratch.write("assignment.toml", program("lab.toml", &[("[input]", dying)]));
    assert_says(&test_in(&scratch, &["life.py"]), 1, &["the laws decide some cases wrongly"]);
}

#[test]
#[ignore = "needs Python"]
fn a_blinker_does_not_lead_where_another_case_shows_the_cause() {
    let blinker = "[[case]]\nname = \"blinker\"\ncells = [[3, 2], [3, 3], [3, 4]]\n\n[[case]]\nname = \"glider\"";
    let with_blinker = ("[[case]]\nname = \"glider\"", blinker);

    let scratch = printing_only_the_last(&[
        ("* (generation == generations)", "* (generation == 7)"),
        ("generations + 1", "8"),
    ]);
    let last = ("[input]", "printed = \"last\"\n[input]");
    scratch.write("assignment.toml", program("lab.toml", &[with_blinker, last]));
    assert_says(&test_in(&scratch, &["life.py"]), 1, &["the right one for generation 7, and"]);

    // This start is turned, which for the blinker alone is also a step ahead.
    let scratch = folder_with("life.py", &[("board[row - 1][col - 1]", "board[col - 1][row - 1]")]);
    let shown = ("[[1, 1], [1, 2], [1, 3], [9, 11], [9, 12], [10, 12]]", "[[1, 1]]");
    scratch.write("assignment.toml", program("lab.toml", &[with_blinker, shown]));
    let outcome = test_in(&scratch, &["life.py"]);
    assert!(outcome.status == 1 && !outcome.stdout.contains("is not printed"), "{outcome:#?}");
}

#[test]
#[ignore = "needs Python"]
fn rows_and_columns_that_are_mixed_up_show_on_a_square() {
    let sized = [
        ("generations, _,", "rows, cols, generations, _,"),
        ("[[0] * 12 for _ in range(10)]", "[[0] * cols for _ in range(rows)]"),
        ("range(12)] for row in range(10)", "range(cols)] for row in range(rows)"),
    ];
    let tested = |guard: &str| {
        let scratch =
            folder_with("life.py", &[&sized[..], &[("r < 10 and 0 <= c < 12", guard)]].concat());
        scratch
            .write("assignment.toml", program("lab.toml", &[("\"{gen", "\"{rows} {cols} {gen")]));
        (test_in(&scratch, &["life.py"]), test_in(&scratch, &["life.py", "--format=json"]).json())
    };
    let (outcome, report) = tested("r < cols and 0 <= c < cols");
    assert_says(
        &outcome,
        1,
        &["crashed", "right on a crowded board of 12 by 12, and wrong on one of 10 by 12"],
    );
    assert_eq!(report["right_on_square"], true);

    let (outcome, report) = tested("r <= rows and 0 <= c < cols");
    assert!(outcome.status == 1 && !outcome.stdout.contains("square"), "{outcome:#?}");
    assert_eq!(report["right_on_square"], false);
}
