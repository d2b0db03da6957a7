//! What a program was given and what it printed is shown where that is the matter.

use super::{assert_says, program, test_in};
use crate::support::{Outcome, Scratch};

/// Tests a shell script on the glider of lab.toml, with `more` added to the assignment.
fn test_script(script: &str, more: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch
        .write("assignment.toml", program("lab.toml", &[("[input]", &format!("{more}\n[input]"))]));
    test_in(&scratch, &["--case=glider", "--", "sh", "-c", script])
}

/// Prints a board of ten rows, in which the fourth is `$1`.
const BOARD: &str = "board() { for row in 1 2 3 4 5 6 7 8 9 10; do \
    if [ $row = 4 ]; then echo $1; else echo ............; fi; done; echo; }";

/// Ends on any start but the glider, so that a script does not print the same from them all.
const READS_GLIDER: &str = "read generations; read count; [ $count = 5 ] || exit 1";

#[test]
fn a_complaint_about_a_file_is_quoted_and_told_where_the_start_is() {
    for status in [0, 1] {
        let script = format!("echo Could not open file; exit {status}");
        let phrases = ["The last that it printed: Could not open file", "the start is in no file"];
        assert_says(&test_script(&script, ""), 1, &phrases);
    }
    let named = test_script("echo Could not open file", "[program]\nstdin = \"{input}\\n\"");
    assert_says(&named, 1, &["it printed no board", "is typed at the program"]);
}

#[test]
fn a_menu_is_quoted_beside_what_the_input_holds() {
    let outcome = test_script("echo 1. Play; echo Invalid choice", "");
    let order = "the number of generations, the number of organisms and each organism's row";
    assert_says(&outcome, 1, &["1. Play Invalid choice", "no menu", order]);
}

#[test]
fn a_wrong_first_board_is_shown_beside_the_input() {
    let outcome = test_script(&format!("{BOARD}; board .XXX........"), "");
    let phrases = ["Is the start read rightly?", "its input what it printed 6 1 ....", "from 1"];
    assert_says(&outcome, 1, &phrases);
    assert!(!outcome.stdout.contains("smallest start"), "{outcome:#?}");

    let limited = test_script(&format!("{BOARD}; board .XXX........"), "feedback = \"verdict\"");
    assert!(!limited.stdout.contains("its input"), "{limited:#?}");
}

#[test]
fn a_later_line_that_cannot_be_read_is_quoted_as_text() {
    let script = format!("{BOARD}; board .XXX........; board .XXX........; board .X2X........");
    let outcome = test_script(&script, "");
    assert_says(&outcome, 1, &["Line 26", "What it printed there:", "26 .X2X........"]);
    let bell = test_script("printf 'Ring \\a now'", "");
    assert!(bell.stdout.contains("Ring") && !bell.stdout.contains('\x07'), "{bell:#?}");
}

#[test]
fn a_timeout_says_how_far_the_program_came() {
    let scratch = Scratch::new();
    scratch.write("assignment.toml", program("lab.toml", &[]));
    let script = format!("{BOARD}; board .XXX........; board .XXX........; sleep 60");
    let args = ["test", "--timeout=2", "--case=glider", "--", "sh", "-c", &script];
    let outcome = Outcome::of(&mut scratch.command(&args));
    assert_says(&outcome, 1, &["It had printed 2 boards, and the assignment asks for 7."]);
}

#[test]
fn an_output_file_that_is_left_empty_is_named() {
    let scratch = Scratch::new();
    let table = "[program]\nrun = [\"touch\", \"life.out\"]\noutput = \"life.out\"\n[input]";
    scratch.write("assignment.toml", program("lab.toml", &[("[input]", table)]));
    let outcome = test_in(&scratch, &["--case=glider"]);
    assert_says(&outcome, 1, &["it left life.out empty", "unless the file is closed"]);
}

#[test]
fn a_complaint_is_quoted_though_the_boards_are_due_in_a_file() {
    let table = "[program]\noutput = \"life.out\"";
    let usage = test_script("echo Usage: life in out; exit 1", table);
    assert_says(&usage, 1, &["Usage: life in out", "does not take the arguments"]);
    assert_says(&test_script("echo All done", table), 1, &["did not write life.out", "All done"]);
}

#[test]
fn the_last_screen_holds_the_verdict_and_the_cause_after_the_input() {
    let script =
        format!("{READS_GLIDER}; {BOARD}; for n in 0 1 2 3 4 5 6; do board ....XX...XX. ; done");
    let outcome = test_script(&script, "");
    let last_screen: Vec<&str> = outcome.stdout.lines().rev().take(23).collect();
    for lead in ["Incorrect: the start", "Look at"] {
        assert!(last_screen.iter().any(|line| line.contains(lead)), "{}", outcome.stdout);
    }
}

#[test]
fn boards_are_found_in_numbered_files_and_in_a_new_folder() {
    let each = "for n in 0 1 2 3 4 5 6 7 8 9 10 11 12; do \"$0\" run | \
                awk -v RS= -v n=$n 'NR == n + 1' > gen$n.txt; echo done > log$n.txt; done";
    let below = "mkdir -p out && \"$0\" run > out/life.txt";
    for (script, source) in [(each, "gen0.txt to gen12.txt"), (below, "out/life.txt")] {
        let scratch = Scratch::new();
        // A command leaves its files, and the second run writes over them.
        for _ in 0..2 {
            let outcome = scratch.run(&["test", "--", "sh", "-c", script, super::LIFETEACH]);
            assert_says(&outcome, 0, &["all 13 boards are right", source]);
        }
    }
}

#[test]
fn a_folder_that_one_case_makes_is_gone_before_the_next() {
    let scratch = Scratch::new();
    let table = "[program]\nrun = [\"sh\", \"-c\", \"mkdir out && echo made\"]\n[input]";
    scratch.write("assignment.toml", program("lab.toml", &[("[input]", table)]));
    let report = test_in(&scratch, &["--format=json"]).json();
    let endings = report["cases"].as_array().unwrap().iter().map(|case| &case["ended"]);
    assert!(endings.len() > 1 && endings.into_iter().all(|ended| ended == "exit"), "{report}");
}

#[test]
fn empty_boards_of_blanks_are_not_taken_for_no_output() {
    let script = "for row in 1 2 3 4 5 6 7 8 9 10; do echo '            '; done";
    let outcome = test_script(script, "printed = \"last\"");
    assert!(outcome.stdout.contains("differs"), "{outcome:#?}");
    assert!(!outcome.stdout.contains("printed nothing"), "{outcome:#?}");
}

/// A script that prints the start of the glider.
fn glider_start() -> String {
    let empty = "echo ............;";
    format!("{empty} echo ..X.........; echo ...X........; echo .XXX........; {}", empty.repeat(6))
}

#[test]
fn a_right_start_is_not_doubted_for_a_fault_just_below_it() {
    let rows = format!("echo; echo ..x.X.......; {}", "echo ............;".repeat(9));
    let outcome = test_script(&(glider_start() + &rows), "");
    assert_says(&outcome, 1, &["Line 12", "What it printed there:"]);
    assert!(!outcome.stdout.contains("start read rightly"), "{outcome:#?}");
}

#[test]
fn rows_as_long_as_a_board_are_put_down_to_a_list_that_is_never_emptied() {
    let row = format!("echo {}.X.X{};", ".".repeat(24), ".".repeat(92));
    let outcome = test_script(&format!("{} echo; {}", glider_start(), row.repeat(10)), "");
    assert_says(&outcome, 1, &["as many cells as a whole board", "begin empty for every row"]);
}

#[test]
fn a_run_that_stops_while_it_changes_is_sent_to_its_test_for_a_stable_board() {
    let script = format!("echo Generation 0; {} echo Stable after 1 generation", glider_start());
    let outcome = test_script(&script, "stop_when_stable = true");
    assert_says(&outcome, 1, &["were still changing", "test for a stable board"]);
    assert!(!outcome.stdout.contains("heading"), "{outcome:#?}");
}

#[test]
fn a_start_that_is_not_printed_may_have_been_misread() {
    let outcome =
        test_script(&format!("{READS_GLIDER}; {BOARD}; board .XXX........"), "printed = \"last\"");
    assert_says(&outcome, 1, &["does not print the start", "as soon as you have read it"]);
}

#[test]
fn a_program_that_reads_too_much_is_told_what_is_typed() {
    let script = "echo Fortran runtime error: End of file >&2; exit 2";
    let outcome = test_script(script, "[program]\nstdin = \"{input}\\n{generations}\\nq\\n\"");
    let typed = "given only the name of that file, the number of generations and \"q\".";
    assert_says(&outcome, 1, &[typed]);
}

#[test]
fn a_file_that_is_asked_for_without_end_is_not_blamed_on_the_menu() {
    let menu = "[program]\nstdin = \"{input}\\nt\\nq\\n\"";
    let outcome = test_script("yes File? Unable to open that file.", menu);
    assert_says(&outcome, 1, &["could not open a file", "no line end left on it"]);
}

#[test]
fn a_line_end_with_the_wrong_slash_is_pointed_out_without_screen_codes() {
    let outcome = test_script(r"printf '\033[2JBoard: ..X/n.../n'", "");
    assert_says(&outcome, 1, &["printed: Board: ..X/n", "backslash"]);
}

#[test]
fn a_question_for_yes_or_no_is_no_wrong_slash() {
    let outcome = test_script("echo 'Random? (y/n) Begin? (Y/N) Sure? (yes/no)'", "");
    assert_says(&outcome, 1, &["Is the code that does so ever reached?"]);
}
