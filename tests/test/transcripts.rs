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
