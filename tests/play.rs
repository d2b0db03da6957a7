//! `lifeteach play`. The screens themselves are tested in the debugger's crate.

#[cfg(unix)]
use crate::debug::session::Session;
use crate::support::Scratch;

#[test]
fn without_a_terminal_it_points_to_run() {
    assert!(Scratch::new().run(&["play"]).refusal().contains("lifeteach run"));
}

#[cfg(unix)]
#[test]
fn a_start_is_drawn_run_and_saved_where_it_stands() {
    let scratch = Scratch::new();
    let mut session = Session::start(&scratch, &["play"], &[]);
    session.expect("q quit").press("aaa > z ").expect("3 organisms, cursor at (11,21)");
    session.press("\r").expect("no longer changes").expect("Generation 1: 4 organisms");
    session.press("s\r").expect("--pattern start.rle").press("q");
    assert!(session.end().success());

    let run = scratch.run(&["run", "--pattern", "start.rle", "--format", "json"]).json();
    let row = |number: usize| run["boards"][0]["rows"][number - 1].as_str().unwrap();
    assert_eq!([&row(10)[18..22], &row(11)[18..22]], [".XX.", "..X."]);
}

#[cfg(unix)]
#[test]
fn saving_replaces_no_file() {
    let scratch = Scratch::new();
    scratch.write("mine.rle", "dear to me");
    let mut session = Session::start(&scratch, &["play", "--pattern", "glider"], &[]);
    session.expect("q quit").press("smine\r").expect("mine.rle already exists");
    session.press("sno/folder\r").expect("cannot write no/folder.rle");
    assert_eq!(scratch.read("mine.rle"), "dear to me");
}

#[cfg(unix)]
#[test]
fn a_start_inside_an_infertile_border_comes_back_whole() {
    let scratch = Scratch::new();
    let mut session = Session::start(&scratch, &["play", "--assignment", "mp3"], &[]);
    session.expect("q quit").press("\x7faaaaaa<<< < < ").expect("3 organisms, cursor at (2,3)");
    session.press("s\r").expect("--pattern start.rle").press("q");
    assert!(session.end().success());

    let args = ["run", "--assignment", "comal", "--pattern", "start.rle", "--gens", "1"];
    let run = scratch.run(&[&args[..], &["--format", "json"]].concat()).json();
    assert_eq!(run["boards"][0]["rows"].as_array().unwrap().len(), 15);
    assert_eq!(run["boards"][0]["rows"][1], "..XXX..........");
    assert_eq!(run["boards"][1]["rows"][0], "...............");
}
