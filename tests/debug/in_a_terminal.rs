//! `lifeteach debug` as a user drives it.

use lifeteach_assignment::Case;
use lifeteach_trace::{Handover, Method, printed_boards};

use super::session::Session;
use crate::check::with_output;
use crate::support::{Scratch, project_file};

const RIGHT_ARROW: &str = "\x1b[C";

fn mp3() -> String {
    std::fs::read_to_string(project_file("lessons/assignments/mp3.toml")).unwrap()
}

/// A folder with the output of a program that updates in place.
fn with_mistake() -> Scratch {
    let Case { start, rule, border, .. } =
        lifeteach_assignment::parse(mp3().as_bytes(), &|_| Err(String::new()))
            .unwrap()
            .cases
            .remove(0);
    let mut method = Method::right(rule, border);
    method.handover = Handover::InPlace;
    let boards = printed_boards(&start, &method).take(13).map(|board| format!("{board}\n"));
    let scratch = Scratch::new();
    scratch.write("mp3ou.out", boards.collect::<String>());
    scratch
}

#[test]
fn a_mistake_is_stepped_through() {
    let scratch = with_mistake();
    let mut session = Session::start(&scratch, &["debug", "mp3ou.out"], &[]);
    session.expect("Generation 1 of 12, cell (4,3)").expect("q quit");
    session.press(&RIGHT_ARROW.repeat(3)).expect("at the upper right");
    session.press("]").expect("Generation 2 of 12, cell (4,3)");
    session.press("?").expect("go to a cell").press("x").expect("board: writing").press("q");
    assert!(session.end().success());
}

#[test]
fn the_screen_in_the_manual_is_the_real_one() {
    let manual = std::fs::read_to_string(project_file("docs/debugger.md")).unwrap();
    let screen = manual.split("```text\n").nth(1).and_then(|rest| rest.split("\n```").next());
    let scratch = with_output("debugger/i-for-j.out");
    let mut session = Session::start(&scratch, &["debug", "mp3ou.out"], &[]);
    session.expect("q quit").press(RIGHT_ARROW);
    for line in screen.unwrap().lines() {
        session.expect(line);
    }
}

#[test]
fn it_runs_by_itself_to_the_end() {
    let scratch = Scratch::new();
    let mut session = Session::start(&scratch, &["debug", "--gens", "1"], &[]);
    session.expect("q quit").press("g14,14\rr++++++\r").expect("The run ends here.");
}

#[test]
fn it_follows_the_size_of_the_window() {
    let scratch = with_mistake();
    let mut session = Session::start(&scratch, &["debug", "mp3ou.out"], &[]);
    session.expect("q quit").resize(5, 20).expect("Too small.");
    session.resize(50, 100).expect("15 ·").expect("q quit");
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    let scratch = Scratch::new();
    let start = || Session::start(&scratch, &["debug"], &[]);
    assert!(start().expect("q quit").press("\x03").end().success());
    assert!(start().expect("q quit").press("g1\x03").end().success());
    for signal in ["TERM", "HUP", "INT"] {
        assert!(start().expect("q quit").signal(signal).end().signal().is_some(), "{signal}");
    }
}

#[test]
fn color_is_as_asked() {
    let scratch = Scratch::new();
    let has_color =
        |args: &[&str], env| Session::start(&scratch, args, env).expect("q quit").has_color();
    assert!(has_color(&["debug"], &[]));
    assert!(!has_color(&["debug", "--color", "never"], &[]));
    assert!(!has_color(&["debug"], &[("NO_COLOR", "1")]));
    assert!(has_color(&["debug", "--color", "always"], &[("NO_COLOR", "1")]));
}

#[test]
fn a_file_that_cannot_be_replayed_is_refused() {
    let scratch = with_mistake();
    scratch
        .write("empty.out", "")
        .write("exam.toml", format!("feedback = \"diagnosis\"\n{}", mp3()));
    let refusal = |args: &[&str]| {
        let mut session = Session::start(&scratch, args, &[]);
        assert_eq!(session.end().exit_code(), 2);
        session.text()
    };
    assert!(refusal(&["debug", "lost.out"]).contains("there is no file lost.out"));
    assert!(refusal(&["debug", "empty.out"]).contains("lifeteach check empty.out"));
    let withheld = refusal(&["debug", "mp3ou.out", "--assignment", "exam.toml"]);
    assert!(withheld.contains("does not include the replay"), "{withheld}");
}
